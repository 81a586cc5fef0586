"""A hexagon of pointy-top hexes: names, distances, straight lines and symmetries.

A hex is known by its name, such as "f6". Axial coordinates stay inside this module.
"""

from functools import cache, cached_property
from math import atan2, degrees, sqrt

Hex = str

# East first, then clockwise. q grows to the east and r to the south-east.
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
ROW_HEIGHT = sqrt(3) / 2  # In hex widths, as are all lengths here.


class Grid:
    """The hexes within `radius` steps of the centre. Get one from `grid_of`."""

    def __init__(self, radius: int) -> None:
        self.radius = radius
        span = range(-radius, radius + 1)
        self._axial = {
            self.name(q, r): (q, r) for r in reversed(span) for q in span if abs(q + r) <= radius
        }
        self.hexes: tuple[Hex, ...] = tuple(self._axial)
        self.centre = self.name(0, 0)

    def __contains__(self, name: object) -> bool:
        return name in self._axial

    def name(self, q: int, r: int) -> Hex:
        """The name of the hex at these axial coordinates."""
        return f"{chr(ord('a') + self.radius - r)}{q + self.radius + 1}"

    def distance(self, start: Hex, end: Hex) -> int:
        """The number of steps between two hexes."""
        (q1, r1), (q2, r2) = self._axial[start], self._axial[end]
        return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))

    def point(self, name: Hex) -> tuple[float, float]:
        """A hex's centre, measured right and down from the board's centre."""
        q, r = self._axial[name]
        return q + r / 2, r * ROW_HEIGHT

    def bearing(self, name: Hex) -> float:
        """A hex's direction from the centre, in degrees clockwise from the top."""
        x, y = self.point(name)
        return round(degrees(atan2(x, 0.0 - y)), 6) % 360

    @cached_property
    def rays(self) -> dict[Hex, tuple[tuple[Hex, ...], ...]]:
        """Each hex's six straight lines to the edge, nearest hex first. Some may be empty."""
        return {name: tuple(self._ray(name, *way) for way in DIRECTIONS) for name in self.hexes}

    @cached_property
    def neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        """The hexes one step from each hex."""
        return {name: tuple(ray[0] for ray in rays if ray) for name, rays in self.rays.items()}

    def ring(self, centre: Hex, distance: int) -> tuple[Hex, ...]:
        """The hexes exactly this far from `centre`."""
        return tuple(name for name in self.hexes if self.distance(centre, name) == distance)

    def rotated(self, name: Hex, sixths: int) -> Hex:
        """Where a hex goes when the board turns clockwise by sixths of a circle."""
        q, r = self._axial[name]
        for _ in range(sixths % 6):
            q, r = -r, q + r
        return self.name(q, r)

    def mirrored(self, name: Hex) -> Hex:
        """Where a hex goes when left and right change places."""
        q, r = self._axial[name]
        return self.name(-q - r, r)

    @cached_property
    def symmetries(self) -> tuple[dict[Hex, Hex], ...]:
        """The six rotations, starting with none, and then the six mirrors."""
        turns = [{name: self.rotated(name, n) for name in self.hexes} for n in range(6)]
        mirrors = [{name: self.mirrored(to) for name, to in turn.items()} for turn in turns]
        return (*turns, *mirrors)

    def _ray(self, start: Hex, dq: int, dr: int) -> tuple[Hex, ...]:
        q, r = self._axial[start]
        line = ((q + dq * n, r + dr * n) for n in range(1, 2 * self.radius + 1))
        return tuple(
            self.name(q, r) for q, r in line if max(abs(q), abs(r), abs(q + r)) <= self.radius
        )


@cache
def grid_of(radius: int) -> Grid:
    """The shared grid of this radius, so that its tables are worked out once."""
    return Grid(radius)
