"""The hexes themselves, and marks on them. Drawn about the centre hex, each `HEX` wide."""

from collections.abc import Iterable, Sequence
from math import atan2, degrees, dist

from tabletop.art.wars.ground import CORNER as CORNER
from tabletop.art.wars.ground import HEX as HEX
from tabletop.art.wars.ground import Region
from tabletop.art.wars.ground import spot as spot
from tabletop.art.wars.streets import outlines as outlines
from tabletop.art.wars.streets import streets
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Group, Item, Shape, place, stroke
from tabletop.render.paths import Rect, line, polygon, rectangle

NAME_SIZE = 4.4
NAME_DEPTH = 11.2  # Where something takes a hex's middle, its name hangs from that.


def hex_field(kit: Kit, grid: Grid, hexes: Sequence[Hex] | None = None) -> list[Item]:
    """The streets and the terrain of a grid, or of just these hexes."""
    hexes = hexes or grid.hexes
    return [*streets(kit.theme, grid, [*filter(grid.is_open, hexes)]), *terrain(kit, grid, hexes)]


def terrain(kit: Kit, grid: Grid, hexes: Sequence[Hex], sea: "Region | None" = None) -> list[Item]:
    from tabletop.art.wars.blocks import blocks  # Both need Shapely, which is slow to import.
    from tabletop.art.wars.water import waters

    return [
        *waters(kit.theme, grid, [name for name in hexes if name in grid.water], sea),
        *blocks(kit.theme, grid, [name for name in hexes if name in grid.buildings]),
    ]


def hex_names(kit: Kit, grid: Grid, hexes: Iterable[Hex], size: float = NAME_SIZE) -> list[Item]:
    """The name of each open hex, in its middle, where it can belong to no other."""
    theme, named = kit.theme, filter(grid.is_open, hexes)
    fill = mix(theme.muted, theme.text, 0.2)
    return [kit.fonts.bold.line(name, *spot(grid, name), size, fill) for name in named]


def name_tag(
    kit: Kit, name: Hex, x: float, y: float, colours: tuple[Colour, Colour] | None = None
) -> Item:
    """A name on a plate, which hangs from whatever is in the middle of its hex, at (x, y)."""
    theme = kit.theme
    ink, ground = colours or (mix(theme.muted, theme.text, 0.5), mix(theme.hex, theme.ground, 0.6))
    half = 1.15 * len(name) + 1.3
    plate = Shape(rectangle(-half, -2.5, 2 * half, 5, 2.5), ground, mix(ground, ink, 0.55), 0.35)
    return place([plate, kit.fonts.bold.line(name, 0, 0, 3.9, ink)], x, y + NAME_DEPTH)


def name_box(hex_mm: float) -> Rect:
    """A sliver through the middle of a start space's name, from its hex's centre."""
    scale = hex_mm / HEX
    return -3 * scale, (NAME_DEPTH - 0.2) * scale, 6 * scale, 0.4 * scale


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
