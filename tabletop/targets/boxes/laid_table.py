"""A game laid out to play, for the camera."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from tabletop.box import Box
from tabletop.box.components import Board, Component, Deck, Standee, Token
from tabletop.box.tables import Table
from tabletop.render.paths import Point, Size
from tabletop.render.perspective import Pile, Solid
from tabletop.targets.boxes.cartons import CARD_MM
from tabletop.targets.boxes.faces import Faces
from tabletop.targets.boxes.models import Piece, Pose

MOST_BESIDE = 6  # Kinds of thing beside the board.
HEAP = ((0.0, -0.5), (0.55, 0.55), (-0.55, 0.5))  # Its stacks, in widths of a token.
MOST_HEAPED = 9
THICKEST_DECK_MM = 30.0
CARD_EDGE = "#d9d2c3"
GAP_MM = 14.0


class LaidTable(NamedTuple):
    """What starts on the board, and a heap of each thing that does not, about the origin."""

    board: Board | None
    placed: tuple[tuple[Component, Point], ...]
    heaps: tuple[tuple[Component, Point], ...]

    @classmethod
    def of(cls, box: Box) -> "LaidTable":
        """Its fullest setup, with standees in place of any tokens that have them."""
        table = max(box.tables, key=lambda table: len(_on_board(table)))
        placed = _on_board(table)
        loose = (each for each in table.components if isinstance(each, Token | Deck))
        beside = [each for each in loose if each not in dict(placed)][:MOST_BESIDE]
        heaps = _beside(beside, table.size[0] if table.board else 0)
        standees = {each.stands_for: each for each in box.extras if isinstance(each, Standee)}
        standing = tuple((standees.get(thing.key, thing), at) for thing, at in placed)
        return cls(table.board, standing, tuple(heaps))

    @property
    def components(self) -> list[Component]:
        things = [self.board, *(thing for thing, _ in (*self.placed, *self.heaps))]
        return [thing for thing in dict.fromkeys(things) if thing]

    def layers(self, faces: Faces, across_px: int) -> list[list[Pile]]:
        reaches = (2 * abs(x) + max(_room(thing)) for thing, (x, _) in self.heaps)
        span = max([*reaches, *(self.board.outline.size if self.board else ())])
        hand = _Hand(faces, 0.9 * across_px / span)
        board = hand.put(self.board, (0, 0), 0) if self.board else []
        piles: dict[Point, list[Solid]] = defaultdict(list)
        for thing, at in self.placed:
            under = [*board, *piles[at]][-1]
            piles[at] += hand.put(thing, at, max(z for *_, z in under.spots))
        heaps = (pile for thing, at in self.heaps for pile in hand.heap(thing, at))
        return [[board] if board else [], [*piles.values(), *heaps]]


class _Hand:
    """It puts things down a little askew, and the same way every time."""

    def __init__(self, faces: Faces, px_per_mm: float) -> None:
        self.faces, self.px_per_mm, self.rng = faces, px_per_mm, Random(1928)
        self.pieces: dict[tuple[str, int], Piece] = {}

    def put(self, thing: Component, at: Point, z: float) -> list[Solid]:
        if isinstance(thing, Standee):
            pose = Pose(at, z, self.rng.uniform(-6, 18))
            return self._piece(thing).standing(pose, thing.foot_mm, thing.foot_colour)
        if isinstance(thing, Deck):
            thickness = min(max(thing.thickness_mm, CARD_MM) * thing.count, THICKEST_DECK_MM)
            return [self._piece(thing, -1).lying(Pose(at, z), thickness, CARD_EDGE)]
        return [self._piece(thing).lying(Pose(at, z), thing.thickness_mm)]

    def heap(self, thing: Component, at: Point) -> Iterator[Pile]:
        """A deck and a card from it, or a few short stacks."""
        (x, y), (width, height) = at, thing.outline.size
        if isinstance(thing, Deck):
            if thing.count > 1:
                yield self.put(thing, (x, y - 0.55 * height), 0)
            yield [self._piece(thing).lying(Pose((x, y + 0.55 * height), 0, 5), CARD_MM)]
            return
        shown = min(thing.count, len(HEAP) if isinstance(thing, Standee) else MOST_HEAPED)
        for n, (right, down) in enumerate(HEAP[:shown] if shown > 1 else [(0, 0)]):
            pile: list[Solid] = []
            for level, _ in enumerate(range(n, shown, len(HEAP))):
                u, v = (self.rng.uniform(-1, 1) for _ in at)
                spot = x + right * width + u, y + down * height + v
                pile += self.put(thing, spot, level * thing.thickness_mm)
            yield pile

    def _piece(self, thing: Component, side: int = 0) -> Piece:
        if (thing.key, side) not in self.pieces:
            self.pieces[thing.key, side] = Piece.of(self.faces[thing.key][side], self.px_per_mm)
        return self.pieces[thing.key, side]


def _on_board(table: Table) -> list[tuple[Component, Point]]:
    width, height = table.size
    return [
        (each.component, table.from_centre(each.at))
        for each in table.placements
        if table.board and 0 <= each.at[0] <= width and 0 <= each.at[1] <= height
    ]


def _room(thing: Component) -> Size:
    """What a heap of these takes."""
    width, height = thing.outline.size
    if isinstance(thing, Deck):
        return width, 2.15 * height
    return (2.2 * width, 2.2 * height) if thing.count > 1 else (width, height)


def _beside(things: Sequence[Component], board_mm: float) -> Iterator[tuple[Component, Point]]:
    """In columns, to the right and the left of the board by turns."""
    columns = min(len(things), 2 if board_mm else ceil(sqrt(2 * len(things))))
    edges = [board_mm / 2, -board_mm / 2]
    for n in range(columns):
        column, outward = things[n::columns], -1 if n % 2 else 1
        across = max(_room(thing)[0] for thing in column) + GAP_MM
        lengths = [_room(thing)[1] + GAP_MM for thing in column]
        x, y = edges[n % 2] + outward * across / 2, -sum(lengths) / 2
        for thing, length in zip(column, lengths, strict=True):
            yield thing, (x, y + length / 2)
            y += length
        edges[n % 2] += outward * across
