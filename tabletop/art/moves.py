"""A move on the board. An arrow is movement, a dotted line is a shot, and a red hex is a kill."""

from math import atan2, degrees, dist
from typing import NamedTuple

from tabletop.art.field import arrow, cross, spot, tint
from tabletop.art.positions import FIGURE
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.render.colour import Colour
from tabletop.render.drawing import Group, place, stroke
from tabletop.render.paths import line
from tabletop.wars import Move
from tabletop.wars.choices import landing


class Marks(NamedTuple):
    """What goes under the pieces and what goes over them. Each is placed at a hex's centre."""

    under: list[Group]
    over: list[Group]


def coming_move(kit: Kit, grid: Grid, move: Move) -> Marks:
    """Marks for the position in which this move is about to be played."""
    under, over = _marks(kit, grid, move, (10, 15 if move.attack and not move.step else 8))
    if move.attack:
        x, y = spot(grid, move.target)
        over.append(cross(kit, x - 9.5, y - 9.5, 7, kit.theme.danger))
    return Marks(under, over)


def past_move(kit: Kit, grid: Grid, move: Move) -> Marks:
    """Marks for the position that this move has led to."""
    return Marks([], []) if move.is_pass else _marks(kit, grid, move, (0, FIGURE / 2 - 1))


def _marks(kit: Kit, grid: Grid, move: Move, clear: tuple[float, float]) -> Marks:
    theme, to = kit.theme, landing(grid, move)
    lit = {to or move.origin: theme.safe} | ({move.target: theme.danger} if move.attack else {})
    over = []
    if move.attack and to != move.target:
        over.append(_shot(kit, grid, move.origin, move.target))
    if to:
        over.append(arrow(kit, grid, move.origin, to, theme.safe, clear=clear))
    return Marks([_lit(kit, grid, name, colour) for name, colour in lit.items()], over)


def _lit(kit: Kit, grid: Grid, name: Hex, colour: Colour) -> Group:
    return place(tint(kit, grid, [grid.centre], colour), *spot(grid, name))


def _shot(kit: Kit, grid: Grid, origin: Hex, target: Hex) -> Group:
    (x1, y1), (x2, y2) = start, end = spot(grid, origin), spot(grid, target)
    path = line((FIGURE / 2, 0), (dist(start, end) - FIGURE / 2 + 2, 0))
    dots = [
        stroke(path, colour, width, 1.6, 3.8, rounded=True)
        for colour, width in ((kit.theme.ground, 3.2), (kit.theme.danger, 2))
    ]
    return place(dots, x1, y1, turn=degrees(atan2(y2 - y1, x2 - x1)))
