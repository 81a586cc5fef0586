"""A PDF's content as the marks that it makes, each with the state that it is made in."""

from collections.abc import Iterator, Mapping
from math import inf, sqrt
from typing import Any, Literal, NamedTuple

from pypdf import Transformation
from pypdf.generic import ContentStream

Operation = tuple[list[Any], bytes]

SMALL_TEXT_PT = 18

_BUILDS = {b"m", b"l", b"c", b"v", b"y", b"h", b"re", b"W", b"W*"}
_FILLS = {b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}
_STROKES = {b"S", b"s", b"B", b"B*", b"b", b"b*"}
_DEVICES = {b"g": "/DeviceGray", b"rg": "/DeviceRGB", b"k": "/DeviceCMYK"}


class Paint(NamedTuple):
    space: Any = "/DeviceGray"
    values: tuple[Any, ...] = (0,)


class State(NamedTuple):
    matrix: Transformation = Transformation()
    fill: Paint = Paint()
    stroke: Paint = Paint()
    effects: Mapping[str, Any] = {}  # Such as opacity.


class Mark(NamedTuple):
    """A "setting" shows nothing: it moves, clips or changes the pen for the marks that follow."""

    kind: Literal["path", "text", "object", "setting"]
    operations: list[Operation]
    state: State
    end: int  # How many of the content's operations it takes to get this far.

    @property
    def paints(self) -> dict[bytes, Paint]:
        """The paints that it uses, each by the operator that would set it in CMYK."""
        operator = self.operations[-1][1]
        fills, strokes = operator in _FILLS, operator in _STROKES
        if self.kind == "text":
            modes = {operands[0] % 4 for operands in self.operands(b"Tr")} or {0}
            fills, strokes = bool(modes & {0, 2}), bool(modes & {1, 2})
        used = (b"k", self.state.fill, fills), (b"K", self.state.stroke, strokes)
        return {operator: paint for operator, paint, is_used in used if is_used}

    @property
    def scale(self) -> float:
        """How many points one of its units is."""
        return _scale(self.state.matrix.ctm)

    @property
    def type_size(self) -> float:
        """Of its smallest letters, in points. What has none is never small text."""
        scale = self.scale * next(map(_scale, self.operands(b"Tm")), 1)
        return min((size * scale for _, size in self.operands(b"Tf")), default=inf)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """A path's left, bottom, right and top on the page, or a little more."""
        points: list[tuple[float, float]] = []
        for numbers, operator in self.operations:
            if operator == b"re":
                x, y, width, height = numbers
                numbers = [x, y, x + width, y, x, y + height, x + width, y + height]
            points += zip(numbers[::2], numbers[1::2], strict=True)
        xs, ys = zip(*map(self.state.matrix.apply_on, points or [(0, 0)]), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def operands(self, wanted: bytes) -> list[list[Any]]:
        return [operands for operands, operator in self.operations if operator == wanted]


def marks_in(stream: Any, resources: Any, state: State = State()) -> Iterator[Mark]:  # noqa: B008
    """In order. What only chooses a paint or an effect is in their states, and is not given."""
    saved: list[State] = []
    waiting: list[Operation] = []
    for end, (operands, operator) in enumerate(ContentStream(stream, None).operations, 1):
        if painted := _painted(state, operands, operator, resources):
            state = painted
            continue
        waiting.append((operands, operator))
        is_text = waiting[0][1] == b"BT"
        if operator in _BUILDS or (is_text and operator != b"ET"):
            continue
        if operator == b"q":
            saved.append(state)
        elif operator == b"Q":
            state = saved.pop()
        elif operator == b"cm":
            state = state._replace(matrix=Transformation(tuple(operands)).transform(state.matrix))
        if is_text or operator in _FILLS or operator in _STROKES:
            yield Mark("text" if is_text else "path", waiting, state, end)
        else:
            is_object = operator in (b"Do", b"sh", b"INLINE IMAGE")
            yield Mark("object" if is_object else "setting", waiting, state, end)
        waiting = []


def _painted(state: State, operands: list[Any], operator: bytes, resources: Any) -> State | None:
    """The state after an operation that chooses a paint or an effect."""
    if operator == b"gs":
        return state._replace(effects={**state.effects, **resources["/ExtGState"][operands[0]]})
    is_fill, verb = operator.islower(), operator.lower()
    if verb in _DEVICES:
        paint = Paint(_DEVICES[verb], tuple(operands))
    elif verb == b"cs":
        named = resources.get("/ColorSpace", {})
        paint = Paint(named[operands[0]] if operands[0] in named else operands[0])
    elif verb in (b"sc", b"scn"):
        paint = Paint((state.fill if is_fill else state.stroke).space, tuple(operands))
    else:
        return None
    return state._replace(fill=paint) if is_fill else state._replace(stroke=paint)


def _scale(matrix: Any) -> float:
    a, b, c, d, *_ = matrix
    return sqrt(abs(a * d - b * c))
