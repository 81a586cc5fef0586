"""The printed board: hexes in a framed night scene."""

from dataclasses import dataclass

from shapely import Point as Dot
from shapely import Polygon, union_all
from shapely.affinity import scale, translate

from tabletop.art import city
from tabletop.art.deco import frame, inside_frame
from tabletop.art.wars.field import CORNER, HEX, hex_field, spot
from tabletop.art.wars.legend import FOOTPRINT, legend, masthead
from tabletop.art.wars.spaces import start_spaces
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.render.colour import mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.look import Theme
from tabletop.render.paths import Point, Rect, inset, polar, polygon, rectangle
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
    scene = _scene(kit, layout, plan.height / plan.scale)
    ground = Shape(rectangle(0, 0, width, height), kit.theme.ground)
    return Drawing(
        width, height, (ground, place(scene, bleed_mm, bleed_mm, scale=plan.scale)), layout.name
    )


def district(kit: Kit, grid: Grid) -> list[Item]:
    """The hexes within their gilded edge, drawn about the centre hex."""
    weight = min(1, 1 / _zoom(grid))  # On a small board it would otherwise reach the frame.
    edge = _silhouette(grid).buffer(1.9 * weight, join_style="mitre").exterior.coords[:-1]
    kerb = Shape(polygon((x, y) for x, y in edge), kit.theme.ground, kit.theme.metal, 0.8 * weight)
    return [kerb, *hex_field(kit, grid)]


def _zoom(grid: Grid) -> float:
    return MIDDLE_ROW / (2 * grid.radius + 1) / HEX


def _scene(kit: Kit, layout: Layout, height: float) -> list[Item]:
    box: Rect = inset((0, 0, WIDTH, height), MARGIN)
    zoom = _zoom(layout.grid)
    hexes = translate(
        scale(_silhouette(layout.grid), zoom, zoom, origin=(0, 0)), WIDTH / 2, height / 2
    )
    size = _corner_scale(hexes)
    return [
        place(_night(kit.theme, height, size), clip=inside_frame(box)),
        *frame(box, kit.theme.metal),
        place(masthead(kit, layout), MARGIN, MARGIN, scale=size),
        place(legend(kit), WIDTH - MARGIN, MARGIN, scale=size),
        place(
            [*district(kit, layout.grid), *start_spaces(kit, layout)],
            WIDTH / 2,
            height / 2,
            scale=zoom,
        ),
    ]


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
