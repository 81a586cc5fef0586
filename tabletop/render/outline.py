"""The shape that a piece is cut to."""

from typing import Literal, NamedTuple

from tabletop.render.paths import Point, Size, circle, polar, polygon, rectangle

Form = Literal["rectangle", "circle", "hexagon"]

CARD_CORNER_MM = 3.175
_STEP = 5  # Degrees between the points that stand for an arc.


class Outline(NamedTuple):
    """A hexagon has a corner at the top, unless it is wider than it is high."""

    width: float
    height: float
    form: Form = "rectangle"
    corner: float = 0.0  # The radius of a rectangle's corners.

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def radius(self) -> float:
        """A circle is a square whose corners meet."""
        return self.width / 2 if self.form == "circle" else self.corner

    @property
    def is_plain(self) -> bool:
        """Whether it is just a rectangle, with nothing cut from its corners."""
        return self.form == "rectangle" and not self.corner

    def grown(self, by: float) -> "Outline":
        """The outline that lies this far outside every edge."""
        across = down = 2 * by
        if self.form == "hexagon":
            share = 2 * by / min(self.size)
            across, down = self.width * share, self.height * share
        corner = self.corner and self.corner + by
        return Outline(self.width + across, self.height + down, self.form, corner)

    def turned(self) -> "Outline":
        return self._replace(width=self.height, height=self.width)

    def points(self, x: float = 0.0, y: float = 0.0) -> list[Point]:
        """The outline as a polygon about (x, y), clockwise."""
        u, v, radius = self.width / 2, self.height / 2, self.radius
        if self.form == "hexagon" and u > v:
            half = [(u / 2, -v), (u, 0), (u / 2, v)]
        elif self.form == "hexagon":
            half = [(0, -v), (u, -v / 2), (u, v / 2)]
        else:
            arc = range(0, 91 if radius else 1, _STEP)
            half = [polar(radius, n, (u - radius, radius - v)) for n in arc]
            half += [polar(radius, 90 + n, (u - radius, v - radius)) for n in arc]
        return [(x + side * right, y + side * down) for side in (1, -1) for right, down in half]

    def path(self, x: float = 0.0, y: float = 0.0) -> str:
        """The outline about (x, y), with true arcs."""
        if self.form == "circle":
            return circle(x, y, self.radius)
        if self.form == "hexagon":
            return polygon(self.points(x, y))
        return rectangle(x - self.width / 2, y - self.height / 2, *self.size, self.corner)
