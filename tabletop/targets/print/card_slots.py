"""Where cards lie on a sheet, and where their backs must lie to be behind them."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tabletop.box.components import Deck
from tabletop.render.drawing import Shape, stroke
from tabletop.render.impose import Imprint
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, Rect, Size, around, corners, line
from tabletop.render.sheet import FOOTER_MM, INK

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
    def rect(self) -> Rect:
        return around((self.x, self.y), (self.width, self.height))

    def moved(self, right: float, down: float) -> "Slot":
        return self._replace(x=self.x + right, y=self.y + down)


class Leaf(NamedTuple):
    """One sheet of paper: the deck's number for each card on it, and where its two sides lie."""

    cards: Sequence[int]
    faces: Sequence[Slot]
    backs: Sequence[Slot]


def deck_path(key: str, paper: Paper, method: Method) -> str:
    return f"{key}-{paper.name}{'' if method == 'long-edge' else f'-{method}'}.pdf"


def leaves(deck: Deck, paper: Paper, method: Method, offset: Point) -> list[Leaf]:
    faces, cards = face_slots(paper, deck.outline.size, method), _in_print_order(deck)
    backs = [back_slot(face, paper, method, offset) for face in faces]
    sheets = (cards[n : n + len(faces)] for n in range(0, len(cards), len(faces)))
    return [Leaf(some, faces[: len(some)], backs[: len(some)]) for some in sheets]


def face_slots(paper: Paper, size: Size, method: Method) -> list[Slot]:
    """As many faces as a sheet holds, upright or on their sides. Neighbours share a cut."""
    upright = _grid(paper, method, *size, 0)
    sideways = _grid(paper, method, size[1], size[0], 90)
    return max(upright, sideways, key=len)


def back_slot(face: Slot, paper: Paper, method: Method, offset: Point) -> Slot:
    """The place that ends up behind a face. A fold needs no allowance for the printer."""
    if method == "short-edge":
        return face._replace(y=paper.height - face.y, turn=180 - face.turn).moved(*offset)
    back = face._replace(x=paper.width - face.x, turn=-face.turn)
    return back if method == "fold" else back.moved(*offset)


def pages_of(deck: Deck, leaf: Leaf, method: Method) -> list[list[Imprint]]:
    faces = imprints(leaf.faces, leaf.cards, BLEED_MM[method])
    backs = imprints(leaf.backs, [len(deck.cards)] * len(leaf.cards), BLEED_MM[method])
    return [faces + backs] if method == "fold" else [faces, backs]


def imprints(block: Sequence[Slot], art: Sequence[int], bleed: float) -> list[Imprint]:
    """These pages of artwork, in slots that share their cuts."""
    return [
        Imprint(page, (slot.x, slot.y), corners(_with_bleed(slot, block, bleed)), slot.turn)
        for slot, page in zip(block, art, strict=True)
    ]


def cut_marks(block: Sequence[Slot], bleed: float, right_of: float = 0) -> Shape:
    """A mark on the bare paper at each end of each cut."""
    marks = (line(start, end) for start, end in _mark_ends(block, bleed) if end[0] > right_of)
    return stroke("".join(marks), INK, 0.2)


def _in_print_order(deck: Deck) -> list[int]:
    """Secret roles are each spaced evenly among the rest, so that a sheet's flaw marks none.

    A card that is no secret is the one to leave alone on a last sheet.
    """
    places = [
        (not card.is_secret, (copy + 0.5) / card.copies if deck.hides_roles else 0, number)
        for number, card in enumerate(deck.cards)
        for copy in range(card.copies)
    ]
    return [number for _, _, number in sorted(places)]


def _with_bleed(slot: Slot, block: Sequence[Slot], bleed: float) -> Rect:
    """A slot's rectangle, grown on each side where no neighbour lies."""

    def reach(across: int, down: int) -> float:
        beside = slot.moved(across * slot.width, down * slot.height)
        is_taken = any(abs(s.x - beside.x) + abs(s.y - beside.y) < 1 for s in block)
        return 0.15 if is_taken else bleed  # Neighbours overlap, lest paper show between them.

    left, right, up, down = reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)
    x, y, width, height = slot.rect
    return x - left, y - up, width + left + right, height + up + down


def _mark_ends(block: Sequence[Slot], bleed: float) -> Iterator[tuple[Point, Point]]:
    points = {(round(x, 3), round(y, 3)) for slot in block for x, y in corners(slot.rect)}
    for x in sorted({x for x, _ in points}):
        ys = [v for u, v in points if u == x]
        for y, outward in ((min(ys), -1), (max(ys), 1)):
            yield (x, y + outward * bleed), (x, y + outward * (bleed + MARK_MM))
    for y in sorted({y for _, y in points}):
        xs = [u for u, v in points if v == y]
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
