"""Where cards lie on a sheet, and where their backs must lie to be behind them."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tabletop.art.party.roles import CardSize
from tabletop.export.print.sheet import FOOTER_MM
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, Rect

Method = Literal["long-edge", "short-edge", "fold"]
METHODS: tuple[Method, ...] = ("long-edge", "short-edge", "fold")

BLEED_MM: dict[Method, float] = {"long-edge": 3.0, "short-edge": 3.0, "fold": 2.0}
MARK_MM = 2.0  # The least room for a cut mark, beyond the bleed.


class Slot(NamedTuple):
    """The place of one side of a card: its centre, its extent on the page and its turn."""

    x: float
    y: float
    width: float
    height: float
    turn: int

    @property
    def box(self) -> Rect:
        return self.x - self.width / 2, self.y - self.height / 2, self.width, self.height

    def moved(self, right: float, down: float) -> "Slot":
        return self._replace(x=self.x + right, y=self.y + down)


def roles_path(paper: Paper, method: Method) -> str:
    return f"roles-{paper.name}{'' if method == 'long-edge' else f'-{method}'}.pdf"


def face_slots(paper: Paper, size: CardSize, method: Method) -> list[Slot]:
    """As many faces as a sheet holds, upright or on their sides. Neighbours share a cut."""
    upright = _grid(paper, method, size.width, size.height, 0)
    sideways = _grid(paper, method, size.height, size.width, 90)
    return max(upright, sideways, key=len)


def back_slot(face: Slot, paper: Paper, method: Method, offset: Point) -> Slot:
    """The place that ends up behind a face. A fold needs no allowance for the printer."""
    if method == "short-edge":
        return face._replace(y=paper.height - face.y, turn=180 - face.turn).moved(*offset)
    back = face._replace(x=paper.width - face.x, turn=-face.turn)
    return back if method == "fold" else back.moved(*offset)


def with_bleed(slot: Slot, block: Sequence[Slot], bleed: float) -> Rect:
    """A slot's box, grown on each side where no neighbour lies."""

    def reach(across: int, down: int) -> float:
        beside = slot.moved(across * slot.width, down * slot.height)
        is_taken = any(abs(s.x - beside.x) + abs(s.y - beside.y) < 1 for s in block)
        return 0.15 if is_taken else bleed  # Neighbours overlap, lest paper show between them.

    left, right, up, down = reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)
    x, y, width, height = slot.box
    return x - left, y - up, width + left + right, height + up + down


def cut_marks(block: Sequence[Slot], bleed: float) -> Iterator[tuple[Point, Point]]:
    """A mark on the bare paper at each end of each cut."""
    boxes = [slot.box for slot in block]
    corners = {
        (round(x + right, 3), round(y + down, 3))
        for x, y, width, height in boxes
        for right in (0, width)
        for down in (0, height)
    }
    for x in sorted({x for x, _ in corners}):
        ys = [v for u, v in corners if u == x]
        for y, outward in ((min(ys), -1), (max(ys), 1)):
            yield (x, y + outward * bleed), (x, y + outward * (bleed + MARK_MM))
    for y in sorted({y for _, y in corners}):
        xs = [u for u, v in corners if v == y]
        for x, outward in ((min(xs), -1), (max(xs), 1)):
            yield (x + outward * bleed, y), (x + outward * (bleed + MARK_MM), y)


def _grid(paper: Paper, method: Method, width: float, height: float, turn: int) -> list[Slot]:
    bleed, middle = BLEED_MM[method], paper.width / 2
    edge = MARGIN_MM + bleed + MARK_MM
    room = paper.height - 2 * edge - FOOTER_MM
    rows = int(room // height)
    top = edge + (room - rows * height) / 2
    if method == "fold":  # The crease is cut away, so every card has four cut edges.
        columns = int((middle - bleed - edge) // width)
        left = middle - bleed - columns * width
    else:
        columns = int((paper.width - 2 * edge) // width)
        left = middle - columns * width / 2
    return [
        Slot(left + (column + 0.5) * width, top + (row + 0.5) * height, width, height, turn)
        for row in range(rows)
        for column in range(columns)
    ]
