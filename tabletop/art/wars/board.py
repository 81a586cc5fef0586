"""The printed board: hexes in a framed night scene."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tabletop.art import city
from tabletop.art.deco import frame, inside_frame
from tabletop.art.theirs import backdrop
from tabletop.art.wars.field import terrain
from tabletop.art.wars.ground import HEX, Region, path_of, shrunk, silhouette
from tabletop.art.wars.legend import FOOTPRINT, legend, masthead
from tabletop.art.wars.spaces import start_spaces
from tabletop.art.wars.streets import streets
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Drawing, Item, Shape, layer, place
from tabletop.render.look import Theme
from tabletop.render.paths import Point, Rect, bounds, inset, rectangle
from tabletop.wars.layout import Layout

# Shapely is slow to import and only drawing needs it, so each function imports its own.
if TYPE_CHECKING:
    from shapely import Polygon

# The scene is composed at this size, which is true size for radius 5 and 34 mm hexes.
WIDTH, HEIGHT, MIDDLE_ROW = 400.0, 370.0, 374.0
MARGIN = 4.0  # Plain colour outside the frame, wider than any printer's safe zone.


@dataclass(frozen=True)
class BoardPlan:
    """A board's measurements, for whatever must line up with its picture."""

    grid: Grid
    hex_mm: float
    square: bool = False

    @classmethod
    def of_width(cls, grid: Grid, width_mm: float, *, square: bool = False) -> BoardPlan:
        return cls(grid, width_mm * MIDDLE_ROW / WIDTH / (2 * grid.radius + 1), square)

    @property
    def scale(self) -> float:
        return self.hex_mm * (2 * self.grid.radius + 1) / MIDDLE_ROW

    @property
    def width(self) -> float:
        return WIDTH * self.scale

    @property
    def height(self) -> float:
        return (WIDTH if self.square else HEIGHT) * self.scale

    def centre(self, name: Hex) -> Point:
        """A hex's centre, in mm from the board's top left corner."""
        x, y = self.grid.point(name)
        return self.width / 2 + x * self.hex_mm, self.height / 2 + y * self.hex_mm


def draw_board(kit: Kit, layout: Layout, plan: BoardPlan, bleed_mm: float = 0.0) -> Drawing:
    """The board at the plan's size, with this much more of its ground on every side."""
    width, height = plan.width + 2 * bleed_mm, plan.height + 2 * bleed_mm
    layers = (
        layer(name, [place(items, bleed_mm, bleed_mm, scale=plan.scale)])
        for name, items in _layers(kit, layout, plan).items()
    )
    ground = Shape(rectangle(0, 0, width, height), kit.theme.ground)
    return Drawing(width, height, (layer("Ground", [ground]), *layers), layout.name)


def covered(grid: Grid, colour: Colour) -> list[Item]:
    """Whatever lies over the backdrop, in one colour."""
    hexes = _on_page(silhouette(grid), grid, HEIGHT)
    return [Shape(path_of(shape), colour) for shape in (hexes, *_corners(_corner_scale(hexes)))]


def _zoom(grid: Grid) -> float:
    return MIDDLE_ROW / (2 * grid.radius + 1) / HEX


def _layers(kit: Kit, layout: Layout, plan: BoardPlan) -> dict[str, list[Item]]:
    """The scene from the bottom up, by the names that a drawing program shows."""
    from shapely import box

    from tabletop.art.wars.water import open_sea

    theme, grid, height = kit.theme, layout.grid, plan.height / plan.scale
    page, zoom = (0, 0, WIDTH, height), _zoom(grid)
    border, hexes = inset(page, MARGIN), _on_page(silhouette(grid), grid, height)
    size = _corner_scale(hexes)
    across, down = WIDTH / 2 / zoom + HEX, height / 2 / zoom + HEX
    sea = open_sea(grid, box(-across, -down, across, down))
    flooded = _on_page(sea, grid, height)
    words = {_bounds(corner): path_of(corner) for corner in _corners(size)}
    night = partial(_night, theme, grid, height, size, flooded)
    scenery = backdrop(kit, page, night, list(words), mm=plan.scale, plaque=words.__getitem__)
    centred = partial(place, x=WIDTH / 2, y=height / 2, scale=zoom)
    framed = partial(place, clip=inside_frame(border))
    plaques = [
        Shape(path_of(corner), theme.sky, theme.metal, 0.6)
        for corner in _corners(size)
        if corner.intersects(flooded)
    ]
    layers: dict[str, list[Item]] = {
        "Backdrop": [framed(scenery)],
        "Hexes": [centred([_kerb(theme, grid), *streets(theme, grid, grid.open)])],
        "Terrain": [framed([centred(terrain(kit, grid, grid.hexes, sea)), *plaques])],
        "Frame": frame(border, theme.metal),
        "Title": [place(masthead(kit, layout), MARGIN, MARGIN, scale=size)],
        "Legend": [place(legend(kit, grid), WIDTH - MARGIN, MARGIN, scale=size)],
        "Spaces and names": [centred(start_spaces(kit, layout))],
    }
    if not grid.terrain.hexes:
        del layers["Terrain"]
    return layers


def _kerb(theme: Theme, grid: Grid) -> Item:
    """The gilded edge round the hexes, which hide its inner side."""
    weight = min(1, 1 / _zoom(grid))  # On a small board it would otherwise reach the frame.
    hexes = silhouette(grid)
    edge = hexes.buffer(1.9 * weight, join_style="mitre")
    return Shape(path_of(edge - shrunk(hexes, 2)), theme.ground, theme.metal, 0.8 * weight)


def _on_page(shape: Region, grid: Grid, height: float) -> Region:
    from shapely.affinity import scale, translate

    zoom = _zoom(grid)
    return translate(scale(shape, zoom, zoom, origin=(0, 0)), WIDTH / 2, height / 2)


def _corners(size: float) -> list[Polygon]:
    """The title's corner and the legend's."""
    from shapely.affinity import scale

    left = _footprint(size).buffer(2.5 * size, join_style="mitre")
    return [left, scale(left, -1, 1, origin=(WIDTH / 2, 0))]


def _bounds(shape: Polygon) -> Rect:
    return bounds((x, y, 0, 0) for x, y in shape.exterior.coords)


def _night(theme: Theme, grid: Grid, height: float, size: float, sea: Region) -> list[Item]:
    """The skyline, which keeps out of the way of the sea. `size` is that of the corners."""
    from shapely import Point as Dot
    from shapely import box

    street, words = height - MARGIN - 4, _footprint(size)
    lamps = (((x, street), aim) for x, aim in ((62, -15), (20, 14), (338, 15), (380, -14)))
    beams = [beam for beam in lamps if not sea.intersects(Dot(beam[0]))]

    def clear(x: float, y: float) -> bool:
        return not words.contains(Dot(min(x, WIDTH - x), y))

    def roof(left: float, way: int, x: float) -> float:
        tallest, middle = max(height - 345, height - 188 - 1.45 * x), left + way * x
        above = sea & box(middle - 8, street - tallest, middle + 8, street)
        dry = 0.0 if above.is_empty else street - float(above.bounds[3])
        return dry if dry > 1 else tallest  # With their feet in it, they stand on its far bank.

    paving = theme.ground if theme.line_art else mix(theme.ground, theme.muted, 0.12)
    car = city.sedan(theme.ground, theme.metal, theme.muted if theme.line_art else theme.metal)
    sides = ((MARGIN, 1, 3), (WIDTH - MARGIN, -1, 8))  # Where each starts, its way and its seed.
    items = [
        *city.sky(theme, WIDTH, height, beams),
        *city.stars(theme, WIDTH, height * 0.5, 420, clear),
    ]
    inward, down, radius = (18, 108, 6) if grid.terrain.hexes else (22, 91, 9)  # Below the legend.
    moon = (WIDTH - MARGIN - inward * size, MARGIN + down * size)
    if not sea.intersects(Dot(moon).buffer(1.8 * radius * size)):
        items.append(place(city.moon(theme, radius), *moon, scale=size))
    for x, way, seed in sides:
        towers = city.skyline(theme, WIDTH / 2, partial(roof, x, way), seed)
        items.append(place(towers, x, street, mirror=way < 0))
    items.append(Shape(rectangle(0, street, WIDTH, 10), paving, theme.metal, 0.25))
    return items + [
        place(car, x + 20 * way, street, scale=0.46, mirror=way < 0)
        for x, way, _ in sides
        if not sea.intersects(box(x + 18 * way, street - 22, x + 68 * way, street))
    ]


def _footprint(size: float) -> Polygon:
    from shapely import Polygon

    return Polygon([(MARGIN + x * size, MARGIN + y * size) for x, y in FOOTPRINT])


def _corner_scale(hexes: Region) -> float:
    """The largest size at which the title and the legend keep clear of the hexes."""
    sizes = (n / 50 for n in range(60, 0, -1))
    return next(size for size in sizes if _footprint(size).distance(hexes) > 3)
