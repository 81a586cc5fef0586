"""The printed board: hexes in a framed night scene."""

from dataclasses import dataclass
from functools import partial

from shapely import Point as Dot
from shapely import Polygon, union_all
from shapely.affinity import scale, translate

from tabletop.art import city
from tabletop.art.deco import frame, inside_frame
from tabletop.art.theirs import backdrop
from tabletop.art.wars.field import CORNER, HEX, hex_field, spot
from tabletop.art.wars.legend import FOOTPRINT, legend, masthead
from tabletop.art.wars.spaces import start_spaces
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Drawing, Item, Shape, layer, place, stroke
from tabletop.render.look import Theme
from tabletop.render.paths import Point, Rect, bounds, inset, polar, polygon, rectangle
from tabletop.wars.layout import Layout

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
    def of_width(cls, grid: Grid, width_mm: float, *, square: bool = False) -> "BoardPlan":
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


def district(kit: Kit, grid: Grid) -> list[Item]:
    """The hexes within their gilded edge, drawn about the centre hex."""
    weight = min(1, 1 / _zoom(grid))  # On a small board it would otherwise reach the frame.
    edge = _silhouette(grid).buffer(1.9 * weight, join_style="mitre").exterior.coords[:-1]
    kerb = Shape(polygon((x, y) for x, y in edge), kit.theme.ground, kit.theme.metal, 0.8 * weight)
    return [kerb, *hex_field(kit, grid)]


def covered(grid: Grid, colour: Colour) -> list[Item]:
    """Whatever lies over the backdrop, in one colour."""
    hexes = _hexes(grid, HEIGHT)
    outline = polygon((x, y) for x, y in hexes.exterior.coords[:-1])
    return [Shape(path, colour) for path in (outline, *_corners(_corner_scale(hexes)).values())]


def _zoom(grid: Grid) -> float:
    return MIDDLE_ROW / (2 * grid.radius + 1) / HEX


def _layers(kit: Kit, layout: Layout, plan: BoardPlan) -> dict[str, list[Item]]:
    """The scene from the bottom up, by the names that a drawing program shows."""
    height, grid = plan.height / plan.scale, layout.grid
    box, size = inset((0, 0, WIDTH, height), MARGIN), _corner_scale(_hexes(grid, height))
    words = _corners(size)
    scenery = backdrop(
        kit,
        (0, 0, WIDTH, height),
        partial(_night, kit.theme, height, size),
        list(words),
        mm=plan.scale,
        plaque=words.__getitem__,
    )
    centred = partial(place, x=WIDTH / 2, y=height / 2, scale=_zoom(grid))
    return {
        "Backdrop": [place(scenery, clip=inside_frame(box))],
        "Frame": frame(box, kit.theme.metal),
        "Title": [place(masthead(kit, layout), MARGIN, MARGIN, scale=size)],
        "Legend": [place(legend(kit), WIDTH - MARGIN, MARGIN, scale=size)],
        "Hexes": [centred(district(kit, grid))],
        "Spaces and names": [centred(start_spaces(kit, layout))],
    }


def _hexes(grid: Grid, height: float) -> Polygon:
    zoom = _zoom(grid)
    return translate(scale(_silhouette(grid), zoom, zoom, origin=(0, 0)), WIDTH / 2, height / 2)


def _corners(size: float) -> dict[Rect, str]:
    """The outlines of the title's corner and the legend's, by their bounds."""
    left = _footprint(size).buffer(2.5 * size, join_style="mitre")
    return {
        bounds((x, y, 0, 0) for x, y in points): polygon(points)
        for shape in (left, scale(left, -1, 1, origin=(WIDTH / 2, 0)))
        for points in [[(x, y) for x, y in shape.exterior.coords[:-1]]]
    }


def _night(theme: Theme, height: float, corner_scale: float) -> list[Item]:
    street, half = height - MARGIN - 4, WIDTH / 2
    beams = [((x, street), aim) for x, aim in ((62, -15), (20, 14), (338, 15), (380, -14))]
    words = _footprint(corner_scale)

    def clear(x: float, y: float) -> bool:
        return not words.contains(Dot(min(x, WIDTH - x), y))

    def roof(x: float) -> float:
        return max(height - 345, height - 188 - 1.45 * x)

    paving = theme.ground if theme.line_art else mix(theme.ground, theme.muted, 0.12)
    glass = theme.muted if theme.line_art else theme.metal
    return [
        *city.sky(theme, WIDTH, height, beams),
        *city.stars(theme, WIDTH, height * 0.5, 420, clear),
        place(
            city.moon(theme, 9),
            WIDTH - MARGIN - 22 * corner_scale,
            MARGIN + 91 * corner_scale,
            scale=corner_scale,
        ),
        place(city.skyline(theme, half, roof, seed=3), MARGIN, street),
        place(city.skyline(theme, half, roof, seed=8), WIDTH - MARGIN, street, mirror=True),
        Shape(rectangle(0, street, WIDTH, 10), paving),
        stroke(rectangle(0, street, WIDTH, 10), theme.metal, 0.25),
        place(city.sedan(theme.ground, theme.metal, glass), 24, street, scale=0.46),
        place(
            city.sedan(theme.ground, theme.metal, glass),
            WIDTH - 24,
            street,
            scale=0.46,
            mirror=True,
        ),
    ]


def _silhouette(grid: Grid) -> Polygon:
    # A hair too large, so that rounding leaves no cracks between the hexes.
    cells = (
        Polygon([polar(CORNER + 0.001, 60 * n, spot(grid, name)) for n in range(6)])
        for name in grid.ring(grid.centre, grid.radius)
    )
    rim = union_all(list(cells))
    assert isinstance(rim, Polygon)
    return Polygon(rim.exterior.simplify(0.01).coords)


def _footprint(size: float) -> Polygon:
    return Polygon([(MARGIN + x * size, MARGIN + y * size) for x, y in FOOTPRINT])


def _corner_scale(hexes: Polygon) -> float:
    """The largest size at which the title and the legend keep clear of the hexes."""
    sizes = (n / 50 for n in range(60, 0, -1))
    return next(size for size in sizes if _footprint(size).distance(hexes) > 3)
