"""A move on the board. Chevrons are a step, dots are a shot, and a cross is a kill.

Pictures are lists of stamps. A whole game needs only a few dozen motifs, each drawn once.
"""

from collections.abc import Container, Iterable, Iterator
from math import atan2, degrees, dist
from typing import Literal, NamedTuple

from tabletop.art.wars.field import HEX, spot
from tabletop.art.wars.positions import FIGURE, figure, lying
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.render.colour import Colour, clearest, mix
from tabletop.render.drawing import Group, Item, Shape, place, stroke
from tabletop.render.paths import circle, hexagon, line
from tabletop.wars import Move, Piece, Position, Weapon
from tabletop.wars.choices import landing

HEXES, FLOOR, FIGURES, MARKS = range(4)  # The layers, from the bottom.
MOTIF_MM = 2 * HEX  # Every motif fits a square this wide about its stamp's place.
DOT_GAP = 5.0
CROSS_AT = (-10, -9.5)  # Opposite a carried weapon.


class Pile(NamedTuple):
    weapons: tuple[Weapon, ...]
    beneath: bool


class Mark(NamedTuple):
    kind: Literal["mover", "victim", "step", "dot", "cross"]
    turn: int = 0


Motif = Piece | Pile | Mark


class Stamp(NamedTuple):
    """A motif, and where it goes from the board's centre."""

    layer: int
    x: float
    y: float
    motif: Motif


def position_stamps(position: Position, shown: Container[Hex] | None = None) -> Iterator[Stamp]:
    """The figures and weapons, or only those on the hexes `shown`."""
    grid, pieces = position.grid, position.pieces
    for at, weapons in position.floor.items():
        if shown is None or at in shown:
            yield Stamp(FLOOR, *spot(grid, at), Pile(weapons, at in pieces))
    for at, piece in pieces.items():
        if shown is None or at in shown:
            yield Stamp(FIGURES, *spot(grid, at), piece)


def move_stamps(grid: Grid, move: Move, *, played: bool = False) -> Iterator[Stamp]:
    """A move's marks, for the position before it or, once it is `played`, the one after."""
    if move.is_pass:
        return
    to = landing(grid, move)
    if to != move.target or not move.attack:
        yield Stamp(HEXES, *spot(grid, to or move.origin), Mark("mover"))
    if move.attack:
        yield Stamp(HEXES, *spot(grid, move.target), Mark("victim"))
        if to != move.target:
            yield from _shot(grid, move, FLOOR if played else MARKS)
        if to != move.target or not played:  # Never a cross on the killer.
            yield Stamp(MARKS, *spot(grid, move.target), Mark("cross"))
    if to:
        (x1, y1), (x2, y2) = spot(grid, move.origin), spot(grid, to)
        yield Stamp(MARKS, x1, y1, Mark("step", round(degrees(atan2(y2 - y1, x2 - x1)))))


def move_marks(
    kit: Kit, grid: Grid, move: Move, *, played: bool = False
) -> tuple[list[Group], list[Group]]:
    """A move's marks, drawn: those that go under the pieces, and those that go over them."""
    stamps = list(move_stamps(grid, move, played=played))
    return (
        stamped(kit, (stamp for stamp in stamps if stamp.layer < FIGURES)),
        stamped(kit, (stamp for stamp in stamps if stamp.layer > FIGURES)),
    )


def stamped(kit: Kit, stamps: Iterable[Stamp]) -> list[Group]:
    return [place(draw_motif(kit, motif), x, y) for _, x, y, motif in in_layers(stamps)]


def in_layers(stamps: Iterable[Stamp]) -> list[Stamp]:
    return sorted(stamps, key=lambda stamp: (stamp.layer, stamp.y, stamp.x))


def draw_motif(kit: Kit, motif: Motif) -> list[Item]:
    """A motif about the origin."""
    if isinstance(motif, Piece):
        return figure(kit, motif)
    if isinstance(motif, Pile):
        return lying(kit, motif.weapons, beneath=motif.beneath)
    theme = kit.theme
    match motif.kind:
        case "mover":
            return _ring(kit, theme.safe)
        case "victim":
            return _ring(kit, theme.danger)
        case "step":
            return [place(_chevrons(kit), turn=motif.turn)]
        case "dot":
            return [Shape(circle(0, 0, 1.9), theme.danger, theme.ground, 0.4)]
        case "cross":
            return [place(_cross(kit), *CROSS_AT)]


def _shot(grid: Grid, move: Move, layer: int) -> Iterator[Stamp]:
    (x1, y1), (x2, y2) = start, end = spot(grid, move.origin), spot(grid, move.target)
    length, clear = dist(start, end), FIGURE / 2 + 1
    gaps = round((length - 2 * clear) / DOT_GAP)
    for n in range(gaps + 1):
        share = (clear + (length - 2 * clear) * n / gaps) / length
        yield Stamp(layer, x1 + (x2 - x1) * share, y1 + (y2 - y1) * share, Mark("dot"))


def _ring(kit: Kit, colour: Colour) -> list[Item]:
    glow = stroke(hexagon(0, 0, HEX - 6), mix(kit.theme.hex, colour, 0.36), 4)
    return [glow, stroke(hexagon(0, 0, HEX - 2), colour, 1.3)]


def _chevrons(kit: Kit) -> list[Item]:
    """Across the hex's eastern edge."""
    path = "".join(line((x - 3.4, -4), (x, 0), (x - 3.4, 4)) for x in (16.4, 21))
    strokes = ((kit.theme.ground, 3.6), (kit.theme.safe, 2))
    return [stroke(path, colour, width, rounded=True) for colour, width in strokes]


def _cross(kit: Kit) -> list[Item]:
    theme, arms = kit.theme, line((-2.3, -2.3), (2.3, 2.3)) + line((-2.3, 2.3), (2.3, -2.3))
    return [
        Shape(circle(0, 0, 5.6), theme.danger, theme.ground, 0.8),
        stroke(arms, clearest(theme.danger, theme.paper, theme.ground), 1.6, rounded=True),
    ]
