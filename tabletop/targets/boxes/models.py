"""Pieces and folded boxes as solids, for the camera."""

from collections.abc import Callable, Sequence
from math import cos, radians, sin
from typing import NamedTuple

from PIL import Image

from tabletop.render.colour import BLACK, Colour, mix
from tabletop.render.outline import Outline
from tabletop.render.paths import Point, corners
from tabletop.render.pdf import Page
from tabletop.render.perspective import Print, Solid, Spot
from tabletop.render.pixels import page_image, pixels
from tabletop.targets.base.sprites import edge_of
from tabletop.targets.boxes.faces import Face
from tabletop.targets.boxes.walls import Flat

FOOT = 0.25  # Of a standee's height: how far its base reaches each way.
FOOT_MM = 0.8
PAPER = "#e4ded2"


class Pose(NamedTuple):
    """Where a thing's middle is on the table, how high it rests, and its clockwise turn."""

    at: Point
    z: float = 0.0
    turn: float = 0.0

    def __call__(self, spot: Spot) -> Spot:
        (x, y, z), angle = spot, radians(self.turn)
        across, down = x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
        return self.at[0] + across, self.at[1] + down, self.z + z


class Piece(NamedTuple):
    """A face as pixels."""

    image: Image.Image
    outline: Outline
    edge: Colour

    @classmethod
    def of(cls, face: Face, px_per_mm: float) -> "Piece":
        image = face.image(max(8, px_per_mm * max(face.outline.size)))
        return cls(image, face.outline, mix(edge_of(image, face.outline), BLACK, 0.35))

    def lying(self, pose: Pose, thickness: float, edge: Colour | None = None) -> Solid:
        return self._solid(lambda x, y, depth: pose((x, y, thickness - depth)), thickness, edge)

    def standing(self, pose: Pose, foot_mm: float | None, colour: Colour | None) -> list[Solid]:
        """Upright on its two feet, and facing the viewer."""
        width, height = self.outline.size
        feet = Outline(width, 2 * (foot_mm or FOOT * height)).points()
        spots = [pose((x, y, z)) for x, y in feet for z in (0, FOOT_MM)]
        base = Solid(spots, mix(colour, BLACK, 0.15) if colour else PAPER)
        return [base, self._solid(lambda x, y, depth: pose((x, -depth, height / 2 - y)), FOOT_MM)]

    def _solid(
        self,
        placed: Callable[[float, float, float], Spot],
        thick: float,
        edge: Colour | None = None,
    ) -> Solid:
        (width, height), points = self.outline.size, self.outline.points()
        points = points[:: 2 if self.outline.form == "circle" else 1]
        first, right, _, below = corners((-width / 2, -height / 2, width, height))
        face = [placed(x, y, 0) for x, y in points]
        frame = placed(*first, 0), placed(*right, 0), placed(*below, 0)
        behind = [placed(x, y, thick) for x, y in points]
        return Solid([*face, *behind], edge or self.edge, [Print(self.image, frame, face)])


def folded(flat: Flat, art: Page, px_per_mm: float, pose: Pose, *, upright: bool) -> Solid:
    """The box that this net makes, with its own print. It stands up, or lies with its front up."""
    from shapely import Polygon  # It is slow to import.

    from tabletop.targets.boxes.folding import fold_up

    walls, (left, top, *size) = flat.net.walls, flat.page
    places = fold_up([Polygon(wall.outline) for wall in walls], [w.fold for w in walls if w.fold])
    sheet = page_image(art.pdf, art.number, pixels((size[0], size[1]), px_per_mm))
    sides = [[places[n]((*at, 0)) for at in corners(wall.rect)] for n, wall in enumerate(walls)]
    x, y, width, height = walls[0].rect
    depth = max(behind for side in sides for *_, behind in side)

    def placed(spot: Spot) -> Spot:
        right, down, behind = spot[0] - x - width / 2, spot[1] - y - height / 2, spot[2]
        if upright:
            return pose((right, depth / 2 - behind, height / 2 - down))
        return pose((right, down, depth - behind))

    def printed(rect: Sequence[float], side: Sequence[Spot]) -> Print:
        edges = rect[0] - left, rect[1] - top, rect[0] + rect[2] - left, rect[1] + rect[3] - top
        a, b, c, d = (round(edge * px_per_mm) for edge in edges)
        first, right, _, below = outline = [placed(spot) for spot in side]
        return Print(sheet.crop((a, b, c, d)), (first, right, below), outline)

    prints = [printed(wall.rect, side) for wall, side in zip(walls, sides, strict=True)]
    ground = "#{:02x}{:02x}{:02x}".format(*sheet.getpixel((0, 0)))  # type: ignore[misc]
    return Solid(
        [spot for each in prints for spot in each.outline], mix(ground, "#808080", 0.4), prints
    )
