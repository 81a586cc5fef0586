"""What a reader found in a module, and how that differs from the table it should hold."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from tabletop.errors import listed
from tabletop.export.edition import Edition
from tabletop.export.online.archive import Problem
from tabletop.export.party_table import standard_cards
from tabletop.export.table import Table, lay_table
from tabletop.hexes import ROW_HEIGHT, Grid, Hex
from tabletop.render.paths import Point

TOLERANCE = 0.02  # Of a hex's width. VASSAL's whole pixels are the coarsest unit.
_SHOWN = 4


class Found(NamedTuple):
    name: str
    at: Point


@dataclass(frozen=True)
class WarsReading:
    """One setup, in the platform's own units, with y running down."""

    board_centre: Point
    board_width: float
    pieces: Sequence[Found]
    snap_points: Sequence[Point]
    spares: Sequence[Found]  # Each at the place of its bag.
    seats: Sequence[str]


@dataclass(frozen=True)
class PartyReading:
    hands: int  # Those that a seat of their own can see into.
    cards: Iterable[str]
    votes: int
    outs: int
    endless: Collection[str] = ()  # The roles that never run out.


def compare_setups(found: Mapping[int, WarsReading], edition: Edition) -> Iterator[Problem]:
    """Each way in which the setups, by number of players, are not those of the board file."""
    for players in sorted(found.keys() - edition.layout.setups.keys()):
        yield "setup", f"has a setup for {players} players, which the board has not"
    for players in edition.layout.setups:
        if players not in found:
            yield "setup", f"has no setup for {players} players"
            continue
        table = lay_table(edition.layout, edition.kit, players)
        for code, problem in compare_setup(found[players], table):
            yield code, f"for {players} players, {problem}"


def compare_party(found: PartyReading, seats: int) -> Iterator[Problem]:
    counts = [
        ("seat", "private hands", found.hands),
        ("marker", "vote markers", found.votes),
        ("marker", "out markers", found.outs),
    ]
    for code, things, count in counts:
        if count != seats:
            yield code, f"has {count} {things} for {seats} players"
    needed = Counter({k: n for k, n in standard_cards(seats).items() if k not in found.endless})
    cards = (key for key in found.cards if key in needed)
    yield from _differences("deck", "cards", cards, needed.elements())


def compare_setup(found: WarsReading, table: Table) -> Iterator[Problem]:
    """Works out which hex each piece and snap point is on, and holds that to the table."""
    hex_width = found.board_width * table.plan.hex_mm / table.plan.width

    def hex_at(point: Point) -> str:
        x, y = ((a - b) / hex_width for a, b in zip(point, found.board_centre, strict=True))
        return _hex_at(table.plan.grid, x, y) or f"no hex's centre ({point[0]:g}, {point[1]:g})"

    pieces = (f"{name} on {hex_at(at)}" for name, at in found.pieces)
    starts = (f"{table.components[p.token].name} on {p.hex}" for p in table.placements)
    yield from _differences("piece", "pieces", pieces, starts)
    snaps = map(hex_at, found.snap_points)
    yield from _differences("snap", "snap points", snaps, table.plan.grid.hexes)

    left = found.board_centre[0] - found.board_width / 2
    spares = (name for name, (x, _) in found.spares if x < left)
    bagged = (bag.name for bag in table.bags for _ in range(bag.spares))
    yield from _differences("bag", "goons in bags on the left", spares, bagged)

    seats = [seat.name for seat in table.seats]
    if list(found.seats) != seats:
        yield "seat", f"the seats are {listed(found.seats)}, not {listed(seats)}"


def _hex_at(grid: Grid, x: float, y: float) -> Hex | None:
    """The hex whose centre is here, in hex widths from the board's centre."""
    row = round(y / ROW_HEIGHT)
    column = round(x - row / 2)
    if abs(row) > grid.radius or (name := grid.name(column, row)) not in grid:
        return None
    return name if dist(grid.point(name), (x, y)) <= TOLERANCE else None


def _differences(
    code: str, things: str, found: Iterable[str], wanted: Iterable[str]
) -> Iterator[Problem]:
    have, want = Counter(found), Counter(wanted)
    for state, odd in (("missing", want - have), ("wrong", have - want)):
        if names := list(odd.elements()):
            more = [f"{len(names) - _SHOWN} more"] if len(names) > _SHOWN else []
            yield code, f"these {things} are {state}: {listed([*names[:_SHOWN], *more])}"
