"""What a reader found in a module, and how that differs from the table that it should hold."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import dist
from typing import NamedTuple

from tabletop.box.components import Deck
from tabletop.box.tables import Table
from tabletop.phrases import listed
from tabletop.render.paths import Point
from tabletop.targets.online.archive import Problem

TOLERANCE = 1 / 600  # Of the table's width. A platform's whole pixels are coarser than our mm.
_SHOWN = 4


class Found(NamedTuple):
    name: str
    at: Point


@dataclass(frozen=True)
class Reading:
    """One table, in the platform's own units, with y running down."""

    board_centre: Point
    board_width: float
    pieces: Sequence[Found]
    snap_points: Sequence[Point]
    spares: Sequence[Found]  # Each at the place of its bag.
    cards: Sequence[Found]  # By their keys, each at the place of its deck.
    seats: Sequence[str]
    hands: int  # Those that no other player can see into.
    endless: Collection[str] = ()  # The cards that never run out.


def compare_tables(
    found: Sequence[Reading], tables: Sequence[Table], written: Callable[[str], str] = str
) -> Iterator[Problem]:
    """`written` gives a name as the platform has to write it."""
    if len(found) != len(tables):
        yield "setup", f"has {len(found)} setups, not {len(tables)}"
    for reading, table in zip(found, tables, strict=False):
        for code, problem in _compare(reading, table, written):
            yield code, f"for {table.name.lower()}, {problem}"


def _compare(found: Reading, table: Table, written: Callable[[str], str]) -> Iterator[Problem]:
    snaps = table.board.snaps if table.board else {}
    scale, leeway = table.size[0] / found.board_width, max(table.bounds[2:]) * TOLERANCE

    spots = {at: name for name, at in snaps.items()}
    for _, at, _ in table.placements:  # Places too near to tell apart share a name.
        near = (name for other, name in spots.items() if dist(other, at) <= 2 * leeway)
        spots.setdefault(at, next(near, _coordinates(at)))

    def in_mm(point: Point) -> Point:
        x, y = ((a - b) * scale for a, b in zip(point, found.board_centre, strict=True))
        return x + table.size[0] / 2, y + table.size[1] / 2

    @cache
    def spot(point: Point) -> str:
        at = in_mm(point)
        nearest = min(spots, key=lambda each: dist(each, at), default=None)
        is_there = nearest and dist(nearest, at) <= leeway
        return spots[nearest] if nearest and is_there else f"no place {_coordinates(at)}"

    pieces, cards = [], []
    for component, at, _ in table.placements:
        if isinstance(component, Deck):
            dealt = (card for card in component.cards if card.key not in found.endless)
            cards += [f"{card.key} on {spots[at]}" for card in dealt for _ in range(card.copies)]
        else:
            pieces.append(f"{written(component.name)} on {spots[at]}")
    yield from _differences(
        "piece", "pieces", (f"{n} on {spot(at)}" for n, at in found.pieces), pieces
    )
    if table.placements or table.bags:  # A platform may keep the snap points on the pieces.
        yield from _differences("snap", "snap points", map(spot, found.snap_points), snaps)
    dealt_cards = (f"{key} on {spot(at)}" for key, at in found.cards if key not in found.endless)
    yield from _differences("deck", "cards", dealt_cards, cards)

    spares = (name for name, at in found.spares if not _is_on_board(in_mm(at), table))
    bagged = (written(bag.token.name) for bag in table.bags for _ in range(bag.copies))
    yield from _differences("bag", "pieces in bags beside the board", spares, bagged)

    seats = [seat.name for seat in table.seats]
    if list(found.seats) != seats:
        yield "seat", f"the seats are {listed(found.seats)}, not {listed(seats)}"
    if table.decks and found.hands != len(seats):
        yield "seat", f"there are {found.hands} private hands for {len(seats)} players"


def _is_on_board(at: Point, table: Table) -> bool:
    return all(0 <= along <= side for along, side in zip(at, table.size, strict=True))


def _coordinates(at: Point) -> str:
    return "({:.1f}, {:.1f})".format(*at)


def _differences(
    code: str, things: str, found: Iterable[str], wanted: Iterable[str]
) -> Iterator[Problem]:
    have, want = Counter(found), Counter(list(wanted))
    for state, odd in (("missing", want - have), ("wrong", have - want)):
        if names := list(odd.elements()):
            more = [f"{len(names) - _SHOWN} more"] if len(names) > _SHOWN else []
            yield code, f"these {things} are {state}: {listed([*names[:_SHOWN], *more])}"
