"""A box before it is folded: panels, each joined to an earlier one by a fold.

Every fold is a right angle, away from the printed side.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from tabletop.render.paths import Point, Rect, Size, bounds, corners, polar

if TYPE_CHECKING:
    from shapely import Polygon

TONGUE_MM = 14.0
GLUE_MM = 10.0
NOTCH_MM = 7.0  # Its radius.
EASE_MM = 0.5  # A flap is this much narrower at each end, to pass between two walls.
TAPER_MM = 3.0

# A wall's role says what is printed on it. The `front` has the cover.
Role = Literal["front", "back", "spine", "end", "tongue", "flap", "glue"]
Fold = tuple[Point, Point]
Inside = tuple[float, float, float]  # The front's width and height, and the depth behind it.

UP, RIGHT, DOWN, LEFT = range(4)


class Panel(NamedTuple):
    """`outline` runs clockwise. Its print is turned clockwise by `turn`, to be upright in use."""

    role: Role
    outline: tuple[Point, ...]
    fold: Fold | None = None
    turn: int = 0
    notch: float = 0.0  # The radius of a bite out of its top, for a thumb.

    @property
    def rect(self) -> Rect:
        return bounds((x, y, 0, 0) for x, y in self.outline)

    @property
    def is_wall(self) -> bool:
        return self.role not in ("tongue", "flap", "glue")

    def wall(self, side: int, depth: float, role: Role, turn: int = 0) -> "Panel":
        """A panel along the whole of one of this one's sides."""
        return self._beside(side, role, [(0, 0), (0, depth)])._replace(turn=turn)

    def flap(self, side: int, depth: float, role: Role = "flap") -> "Panel":
        """One that narrows, so that a single cut parts it from its neighbours."""
        taper = min(TAPER_MM, self._length(side) / 4)
        return self._beside(side, role, [(EASE_MM, 0), (taper, depth)])

    def tongue(self, side: int, depth: float) -> "Panel":
        radius = min(0.7 * depth, self._length(side) / 3)
        centre = EASE_MM + radius, depth - radius
        arc = (polar(radius, bearing, centre) for bearing in range(270, 179, -10))
        return self._beside(side, "tongue", [(EASE_MM, 0), *arc])

    def notched(self, radius: float) -> "Panel":
        first, *others = corners(self.rect)
        middle = first[0] + self.rect[2] / 2, first[1]
        bite = (polar(radius, bearing, middle) for bearing in range(270, 89, -10))
        return self._replace(outline=_rounded([first, *bite, *others]), notch=radius)

    def _length(self, side: int) -> float:
        return self.rect[2 + side % 2]

    def _beside(self, side: int, role: Role, half: list[Point]) -> "Panel":
        """`half` of its outline: each point is so far along the side, and so far out from it."""
        x, y = corners(self.rect)[side]
        (along_x, along_y), (out_x, out_y) = polar(1, 90 * side + 90), polar(1, 90 * side)
        whole = [*half, *((self._length(side) - along, out) for along, out in reversed(half))]
        outline = _rounded(
            (x + a * along_x + o * out_x, y + a * along_y + o * out_y) for a, o in whole
        )
        return Panel(role, outline, (outline[0], outline[-1]))


class Net(NamedTuple):
    panels: tuple[Panel, ...]

    @property
    def rect(self) -> Rect:
        return bounds(panel.rect for panel in self.panels)

    @property
    def size(self) -> Size:
        return self.rect[2:]

    @property
    def folds(self) -> list[Fold]:
        return [panel.fold for panel in self.panels if panel.fold]

    @property
    def walls(self) -> list[Panel]:
        return [panel for panel in self.panels if panel.is_wall]

    def shape(self, without: Role | None = None) -> "Polygon":
        """All the panels as one piece."""
        from shapely import Polygon, union_all  # It is slow to import, and planning needs none.

        shapes = [Polygon(panel.outline) for panel in self.panels if panel.role != without]
        whole = union_all(shapes)
        assert isinstance(whole, Polygon), "every panel hangs on another"
        return whole


def tuck_box(inside: Inside, at: Point = (0, 0)) -> Net:
    """Side, front, side, back and glue tab, with both lids on the front, whose corner is `at`."""
    width, height, depth = inside
    tongue = min(TONGUE_MM, height / 3)
    front = Panel("front", _rounded(corners((*at, width, height))))
    left, right = front.wall(LEFT, depth, "spine", 90), front.wall(RIGHT, depth, "spine", 90)
    back = right.wall(RIGHT, width, "back")
    panels = [front, left, right, back.notched(min(NOTCH_MM, tongue * 0.6, width / 4))]
    for end in (UP, DOWN):
        lid = front.wall(end, depth, "end")
        dust = (side.flap(end, min(max(depth, tongue), width / 2)) for side in (left, right))
        panels += [lid, lid.tongue(end, tongue), *dust]
    return Net((*panels, back.flap(RIGHT, min(GLUE_MM, depth - 2 * EASE_MM), "glue")))


def chest(inside: Inside) -> Net:
    """A tray with glued corners, and the front as a lid on its rear wall."""
    width, height, depth = inside
    tuck = min(TONGUE_MM, depth - 2 * EASE_MM)
    lid = Panel("front", _rounded(corners((0, 0, width, height))))
    rear = lid.wall(UP, depth, "spine", 180)
    floor = rear.wall(UP, height, "back")
    near = floor.wall(UP, depth, "spine")
    tab = min(TONGUE_MM, depth - 2 * EASE_MM, height / 2)
    panels = [lid, rear, floor, near.notched(min(NOTCH_MM, depth / 6)), lid.tongue(DOWN, tuck)]
    for side, turn in ((LEFT, 270), (RIGHT, 90)):
        panels += [floor.wall(side, depth, "end", turn), lid.flap(side, tuck)]
        panels += [wall.flap(side, tab, "glue") for wall in (rear, near)]
    return Net(tuple(panels))


def wrap(face: Rect, depth: float, role: Role) -> Net:
    """Half of a rigid box. A lid's walls hang from its face, and a base's stand on it."""
    middle, feet = Panel(role, _rounded(corners(face))), 180 if role == "front" else 0
    walls = (middle.wall(side, depth, "spine", (90 * side + feet) % 360) for side in range(4))
    return Net((middle, *walls))


def _rounded(points: Iterable[Point]) -> tuple[Point, ...]:
    """So that two panels agree exactly about the line between them."""
    return tuple((round(x, 3) + 0.0, round(y, 3) + 0.0) for x, y in points)
