"""A hexagon of pointy-top hexes with its terrain: names, distances, walks, lines and symmetries.

A hex is known by its name, such as "f6". Axial coordinates stay inside this module.
"""

from functools import cached_property, lru_cache
from itertools import takewhile
from math import atan2, degrees, sqrt
from typing import Any, NamedTuple

Hex = str
Symmetry = dict[Hex, Hex]

# East first, then clockwise. q grows to the east and r to the south-east.
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
ROW_HEIGHT = sqrt(3) / 2  # In hex widths, as are all lengths here.
GRIDS_KEPT = 32  # By any cache of tables, since every stroke of terrain makes another grid.


class Terrain(NamedTuple):
    """Where nothing can stand. A building also blocks a shot; water does not."""

    buildings: frozenset[Hex] = frozenset()
    water: frozenset[Hex] = frozenset()

    @property
    def hexes(self) -> frozenset[Hex]:
        return self.buildings | self.water


NO_TERRAIN = Terrain()


class Grid:
    """The hexes within `radius` steps of the centre, and their terrain. Get one from `grid_of`.

    Terrain outside the radius is left out, and a hex given as both kinds is a building.
    """

    def __init__(self, radius: int, terrain: Terrain = NO_TERRAIN) -> None:
        self.radius = radius
        span = range(-radius, radius + 1)
        self._axial = {
            self.name(q, r): (q, r) for r in reversed(span) for q in span if abs(q + r) <= radius
        }
        self.hexes: tuple[Hex, ...] = tuple(self._axial)
        self.centre = self.name(0, 0)
        self.buildings = terrain.buildings.intersection(self.hexes)
        self.water = terrain.water.intersection(self.hexes) - self.buildings
        self.terrain = Terrain(self.buildings, self.water)
        taken = self.terrain.hexes
        self.open = tuple(name for name in self.hexes if name not in taken)
        self._hash = hash((radius, self.terrain))

    def __contains__(self, name: object) -> bool:
        """Whether this hex is within the radius, open or not."""
        return name in self._axial

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return grid_of, (self.radius, self.terrain)

    @property
    def bare(self) -> "Grid":
        """The same hexes without terrain."""
        return grid_of(self.radius)

    def is_open(self, name: Hex) -> bool:
        """Whether a piece or a weapon could be on this hex."""
        return name in self._axial and name not in self.buildings and name not in self.water

    def name(self, q: int, r: int) -> Hex:
        """The name of the hex at these axial coordinates."""
        return f"{chr(ord('a') + self.radius - r)}{q + self.radius + 1}"

    def distance(self, start: Hex, end: Hex) -> int:
        """The range between two hexes, straight across any terrain."""
        (q1, r1), (q2, r2) = self._axial[start], self._axial[end]
        return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))

    def walks(self, *starts: Hex) -> dict[Hex, int]:
        """The steps from the nearest start to every hex that a walk round the terrain reaches."""
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for name in queue:
            for beside in self.open_neighbours[name]:
                if beside not in steps:
                    steps[beside] = steps[name] + 1
                    queue.append(beside)
        return steps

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
        if self.terrain.hexes:
            return self.bare.rays
        return {name: tuple(self._ray(name, *way) for way in DIRECTIONS) for name in self.hexes}

    @cached_property
    def clear_rays(self) -> dict[Hex, tuple[tuple[Hex, ...], ...]]:
        """The same lines, each stopping short of its first building."""

        def clear(ray: tuple[Hex, ...]) -> tuple[Hex, ...]:
            return tuple(takewhile(lambda name: name not in self.buildings, ray))

        return {name: tuple(map(clear, rays)) for name, rays in self.rays.items()}

    @cached_property
    def neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        """The hexes that touch each hex, open or not."""
        return {name: tuple(ray[0] for ray in rays if ray) for name, rays in self.rays.items()}

    @cached_property
    def open_neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        """The hexes that a piece could step to from each hex."""
        return {name: tuple(filter(self.is_open, near)) for name, near in self.neighbours.items()}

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
    def rotations(self) -> tuple[Symmetry, ...]:
        """The symmetries that are not mirrors."""
        return tuple(filter(self._keeps_terrain, self.bare.symmetries[:6]))

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The rotations, starting with none, and then the mirrors that leave the terrain alike."""
        if self.terrain.hexes:
            return tuple(filter(self._keeps_terrain, self.bare.symmetries))
        turns = [{name: self.rotated(name, n) for name in self.hexes} for n in range(6)]
        mirrors = [{name: self.mirrored(to) for name, to in turn.items()} for turn in turns]
        return (*turns, *mirrors)

    def _keeps_terrain(self, symmetry: Symmetry) -> bool:
        return all(symmetry[name] in kind for kind in self.terrain for name in kind)

    def _ray(self, start: Hex, dq: int, dr: int) -> tuple[Hex, ...]:
        q, r = self._axial[start]
        line = ((q + dq * n, r + dr * n) for n in range(1, 2 * self.radius + 1))
        return tuple(
            self.name(q, r) for q, r in line if max(abs(q), abs(r), abs(q + r)) <= self.radius
        )


@lru_cache(GRIDS_KEPT)
def grid_of(radius: int, terrain: Terrain = NO_TERRAIN) -> Grid:
    """The shared grid of this radius and terrain, so that its tables are worked out once."""
    return Grid(radius, terrain)
