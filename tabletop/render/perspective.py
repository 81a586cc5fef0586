"""Things on a table, as a camera would see them.

Places are in mm: x runs to the right, y towards the viewer and z up from the table.
"""

from collections.abc import Iterable, Sequence
from math import ceil, cos, dist, floor, hypot, radians, sin
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from tabletop.render.colour import Colour
from tabletop.render.paths import Point, bounds
from tabletop.render.pixels import Pixels

Spot = tuple[float, float, float]

BACKDROP, SHADE, HAZE = "#e9e4da", "#2b2019", "#6d7180"
SLANT = 0.75, -0.1  # How far a shadow falls, right and forward, for each mm of height.
SHADOW_PX = 500  # Across the picture.
MARGIN = 0.06  # Of the picture, on each side.


class Print(NamedTuple):
    """A picture on a flat side. `corners` are its top left, its top right and its bottom left."""

    image: Image.Image
    corners: tuple[Spot, Spot, Spot]
    outline: Sequence[Spot]


class Solid(NamedTuple):
    """A convex thing. It has the colour `edge` wherever it has no print."""

    spots: Sequence[Spot]
    edge: Colour
    prints: Sequence[Print] = ()


Pile = Sequence[Solid]  # From the bottom up.


class Camera(NamedTuple):
    """It has walked `turn` degrees to the right round the origin, and looks `tilt` degrees down."""

    turn: float
    tilt: float
    distance: float
    zoom: float = 1.0
    centre: Point = (0.0, 0.0)

    def rays(self, spot: Spot) -> Spot:
        """A spot's pixel, times its depth; and its depth."""
        (x, y, z), turn, tilt = spot, radians(self.turn), radians(self.tilt)
        right, near = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
        down = near * sin(tilt) - z * cos(tilt)
        depth = self.distance - near * cos(tilt) - z * sin(tilt)
        u, v = self.centre
        return self.zoom * right + u * depth, self.zoom * down + v * depth, depth

    def see(self, spot: Spot) -> Point:
        x, y, depth = self.rays(spot)
        return x / depth, y / depth

    def framing(self, spots: Iterable[Spot], px: Pixels) -> "Camera":
        """The same view, with all of these in a picture of this size."""
        x, y, width, height = bounds((*self.see(spot), 0, 0) for spot in spots)
        zoom = (1 - 2 * MARGIN) * min(px[0] / width, px[1] / height)
        centre = px[0] / 2 - zoom * (x + width / 2), px[1] / 2 - zoom * (y + height / 2)
        return self._replace(zoom=zoom, centre=centre)


def photograph(
    layers: Sequence[Sequence[Pile]], px: Pixels, turn: float, tilt: float
) -> Image.Image:
    """Piles of things about the origin. Each layer casts its shadows on those before it."""
    spots = [spot for layer in layers for pile in layer for solid in pile for spot in solid.spots]
    camera = Camera(turn, tilt, 5 * max(hypot(*spot) for spot in spots)).framing(spots, px)
    image = _backdrop(px)
    for layer in filter(None, layers):
        image.paste(SHADE, mask=_shadows(layer, camera, px))
        for pile in sorted(layer, key=lambda pile: -camera.rays(_foot(pile[0]))[2]):
            for solid in pile:
                _paint(image, solid, camera)
    return image


def _backdrop(px: Pixels) -> Image.Image:
    """A pool of light."""
    pool = Image.radial_gradient("L").crop((24, 64, 256, 232)).point(lambda far: far**2 // 1400)
    ground = Image.new("RGB", pool.size, BACKDROP)
    ground.paste(SHADE, mask=pool)
    return ground.resize(px, Image.Resampling.BILINEAR)


def _shadows(layer: Sequence[Pile], camera: Camera, px: Pixels) -> Image.Image:
    """A long soft shadow, and a dark one close by. Being soft, they need few pixels."""
    solids = [solid for pile in layer for solid in pile]
    ground = min(z for solid in solids for *_, z in solid.spots)
    tallest = max(z for solid in solids for *_, z in solid.spots) - ground
    share = SHADOW_PX / px[0]
    whole = Image.new("L", (SHADOW_PX, round(px[1] * share)))
    per_mm = share * camera.zoom / camera.distance
    for reach, blur_mm, dark in ((1, 2 + tallest / 24, 105), (0.12, 1 + tallest / 140, 170)):
        mask = Image.new("L", whole.size)
        for solid in solids:
            rises = ((x, y, reach * (z - ground)) for x, y, z in solid.spots)
            fallen = ((x + SLANT[0] * up, y + SLANT[1] * up + 1, ground) for x, y, up in rises)
            outline = [(u * share, v * share) for u, v in _hull(map(camera.see, fallen))]
            ImageDraw.Draw(mask).polygon(outline, dark)
        whole.paste(255, mask=mask.filter(ImageFilter.GaussianBlur(max(1.5, blur_mm * per_mm))))
    return whole.resize(px, Image.Resampling.BILINEAR)


def _paint(image: Image.Image, solid: Solid, camera: Camera) -> None:
    corner, mask = _stencil(_hull(map(camera.see, solid.spots)))
    image.paste(solid.edge, corner, mask)
    for each in solid.prints:
        (x, y), right, below = start, *_ = [camera.see(spot) for spot in each.corners]
        if (area := (right[0] - x) * (below[1] - y) - (right[1] - y) * (below[0] - x)) < 1:
            continue  # It faces away.
        corner, mask = _stencil([camera.see(spot) for spot in each.outline])
        lit = _lit(
            _no_finer(each.image, (area / dist(start, below), area / dist(start, right))),
            each.corners,
        )
        seen = lit.transform(
            mask.size,
            Image.Transform.PERSPECTIVE,
            _back_to_print(each.corners, lit.size, camera, corner),
            Image.Resampling.BILINEAR,
            fillcolor=solid.edge,
        )
        image.paste(seen, corner, mask)


def _no_finer(image: Image.Image, seen: Point) -> Image.Image:
    """Pillow's transform skips pixels that it has no room for, which makes fine lines flicker."""
    across, down = (
        max(1, round(px / room - 0.1)) for px, room in zip(image.size, seen, strict=True)
    )
    return image.reduce((across, down)) if across * down > 1 else image


def _lit(image: Image.Image, corners: Sequence[Spot]) -> Image.Image:
    """A side that faces left or right is greyed, so that it shows on a dark box and a pale one."""
    normal = _cross(_minus(corners[1], corners[0]), _minus(corners[2], corners[0]))
    share = 0.22 * (normal[0] / hypot(*normal)) ** 2
    return Image.blend(image, Image.new("RGB", image.size, HAZE), share) if share > 0.01 else image


def _back_to_print(
    corners: Sequence[Spot], size: Pixels, camera: Camera, corner: Pixels
) -> list[float]:
    """The eight numbers that take a pixel, counted from `corner`, to the print's own pixel."""
    start, right, below = (
        (x - corner[0] * depth, y - corner[1] * depth, depth)
        for x, y, depth in map(camera.rays, corners)
    )
    across, down = _minus(right, start), _minus(below, start)
    rows = (
        (size[0], _cross(down, start)),
        (size[1], _cross(start, across)),
        (1, _cross(across, down)),
    )
    *numbers, last = (scale * number for scale, row in rows for number in row)
    return [number / last for number in numbers]


def _stencil(outline: Sequence[Point]) -> tuple[Pixels, Image.Image]:
    """A polygon with smooth edges, and where its mask's corner lies."""
    x, y, width, height = bounds((*point, 0, 0) for point in outline)
    left, top, size = floor(x), floor(y), (ceil(width) + 2, ceil(height) + 2)
    fine = 2 if width * height > 500_000 else 4
    mask = Image.new("L", (size[0] * fine, size[1] * fine))
    ImageDraw.Draw(mask).polygon([((u - left) * fine, (v - top) * fine) for u, v in outline], 255)
    return (left, top), mask.reduce(fine)


def _hull(points: Iterable[Point]) -> list[Point]:
    from shapely import LineString, get_coordinates  # It is slow to import.

    return [(x, y) for x, y in get_coordinates(LineString(list(points)).convex_hull).tolist()]


def _foot(solid: Solid) -> Spot:
    x, y, width, depth = bounds((x, y, 0, 0) for x, y, _ in solid.spots)
    return x + width / 2, y + depth / 2, 0


def _minus(a: Spot, b: Spot) -> Spot:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _cross(a: Spot, b: Spot) -> Spot:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
