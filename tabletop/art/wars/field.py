"""The hexes themselves, and marks on them. Drawn about the centre hex, each `HEX` wide."""

from collections.abc import Iterable, Sequence
from math import atan2, degrees, dist

from tabletop.hexes import ROW_HEIGHT, Grid, Hex
from tabletop.kit import Kit
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Group, Item, Shape, place, stroke
from tabletop.render.paths import Point, Rect, hexagon, line, polygon

HEX = 34.0
CORNER = HEX / 3**0.5  # From a hex's centre to its corner.
NAME_SIZE = 3.1


def spot(grid: Grid, name: Hex) -> Point:
    x, y = grid.point(name)
    return x * HEX, y * HEX


def outlines(grid: Grid, hexes: Iterable[Hex], inset: float = 0.0) -> str:
    return "".join(hexagon(*spot(grid, name), HEX - 2 * inset) for name in hexes)


def hex_field(kit: Kit, grid: Grid, hexes: Sequence[Hex] | None = None) -> list[Item]:
    """Quiet hexes in three tones. A dash crosses every edge, to lead the eye along a line."""
    theme, hexes = kit.theme, hexes or grid.hexes
    tones = [mix(theme.hex, theme.hex_accent, share) for share in (1, 0, 0.5)]
    edge = mix(theme.hex, theme.metal, 0.75 if theme.line_art else 0.5)
    items: list[Item] = []
    for n, tone in enumerate(tones):
        if path := outlines(grid, (name for name in hexes if _tone(grid, name) == n)):
            items.append(Shape(path, tone))
    items.append(stroke(outlines(grid, hexes), edge, 0.45))
    if crossings := _crossings(grid, hexes):
        items.append(stroke(crossings, edge, 0.55, rounded=True))
    return items


def hex_names(
    kit: Kit,
    grid: Grid,
    hexes: Iterable[Hex],
    size: float = NAME_SIZE,
    colour: Colour | None = None,
) -> list[Item]:
    """Each name in its hex's lowest corner, where a piece does not cover it."""
    down = _name_depth(size)
    spots = ((name, spot(grid, name)) for name in hexes)
    fill = colour or kit.theme.muted
    return [kit.fonts.bold.line(name, x, y + down, size, fill) for name, (x, y) in spots]


def name_box(hex_mm: float) -> Rect:
    """A sliver through the middle of a printed name, from its hex's centre."""
    scale = hex_mm / HEX
    return -3 * scale, (_name_depth(NAME_SIZE) - 0.2) * scale, 6 * scale, 0.4 * scale


def tint(
    kit: Kit, grid: Grid, hexes: Iterable[Hex], colour: Colour, *, dashed: bool = False
) -> list[Item]:
    """Hexes lit in a colour."""
    path = outlines(grid, hexes, inset=1.3)
    fill = mix(kit.theme.hex, colour, 0.14 if dashed or kit.theme.line_art else 0.36)
    return [Shape(path, fill, colour, 1.0, (2.6, 2.0) if dashed else ())] if path else []


def arrow(
    kit: Kit,
    grid: Grid,
    start: Hex,
    end: Hex,
    colour: Colour,
    *,
    clear: tuple[float, float] = (9, 9),
) -> Group:
    """An arrow between two hexes that stops short of their centres by `clear`."""
    (x1, y1), (x2, y2) = spot(grid, start), spot(grid, end)
    tail, tip = clear[0], dist((x1, y1), (x2, y2)) - clear[1]
    upper = [(tail, -1.1), (tip - 7, -1.1), (tip - 8, -4.4)]
    path = polygon([*upper, (tip, 0), *((x, -y) for x, y in reversed(upper))])
    halo = stroke(path, kit.theme.ground, 1.4, rounded=True)
    return place([halo, Shape(path, colour)], x1, y1, turn=degrees(atan2(y2 - y1, x2 - x1)))


def cross(kit: Kit, x: float, y: float, size: float, colour: Colour) -> Group:
    path = line((-1, -1), (1, 1)) + line((-1, 1), (1, -1))
    halo = stroke(path, kit.theme.ground, 0.62, rounded=True)
    return place([halo, stroke(path, colour, 0.38, rounded=True)], x, y, scale=size / 2)


def _name_depth(size: float) -> float:
    return CORNER - 2.2 - size * 0.95


def _tone(grid: Grid, name: Hex) -> int:
    """0, 1 or 2, never the same for neighbours."""
    x, y = grid.point(name)
    return round(x - 1.5 * y / ROW_HEIGHT) % 3


def _crossings(grid: Grid, hexes: Sequence[Hex]) -> str:
    def between(one: Hex, other: Hex, share: float) -> Point:
        (x1, y1), (x2, y2) = spot(grid, one), spot(grid, other)
        return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share

    shown = set(hexes)
    edges = ((a, b) for a in hexes for b in grid.neighbours[a] if a < b and b in shown)
    return "".join(line(between(a, b, 0.43), between(a, b, 0.57)) for a, b in edges)
