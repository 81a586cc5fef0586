"""Snap points, as the lattices that VirtualTabletop keeps on each piece."""

from collections.abc import Iterable, Iterator
from math import ceil, floor

from tabletop.documents import Json
from tabletop.render.paths import Point, Size
from tabletop.targets.virtualtabletop.widgets import HEIGHT, WIDTH

FAR = 10_000  # A pitch that puts only one point of a lattice in the room.


def lattices(points: Iterable[Point], cell: float, size: Size) -> list[Json]:
    """One for each row of neighbouring points, which ends where the row does."""
    rows: list[list[Point]] = []
    for x, y in ((x - size[0] / 2, y - size[1] / 2) for x, y in points):
        if rows and rows[-1][-1][1] == y and abs(x - rows[-1][-1][0] - cell) < 0.01:
            rows[-1].append((x, y))
        else:
            rows.append([(x, y)])

    def axis(name: str, first: float, last: float) -> Json:
        reach = cell / 2 - 0.25  # Short of the next point.
        keys = (name.lower(), f"offset{name}", f"min{name}", f"max{name}")
        values = (FAR if first == last else cell, first, first - reach, last + reach)
        # A bound of 0 would count as none.
        return {key: round(value, 3) or 0.001 for key, value in zip(keys, values, strict=True)}

    return [axis("X", row[0][0], row[-1][0]) | axis("Y", row[0][1], row[0][1]) for row in rows]


def snap_points(grid: Iterable[Json], size: Size) -> Iterator[Point]:
    """Every place in the room where the centre of a piece with these lattices can come to rest."""
    for lattice in grid:
        for x in _stops(lattice, "X", WIDTH):
            yield from ((x + size[0] / 2, y + size[1] / 2) for y in _stops(lattice, "Y", HEIGHT))


def _stops(lattice: Json, axis: str, room: int) -> list[float]:
    """The lattice's points along one axis that are the nearest to somewhere in its bounds."""
    pitch, offset = lattice[axis.lower()], lattice[f"offset{axis}"]
    low, high = lattice.get(f"min{axis}") or 0, lattice.get(f"max{axis}") or room
    first, last = ceil((low - offset) / pitch - 0.5), floor((high - offset) / pitch + 0.5)
    return [offset + n * pitch for n in range(first, last + 1)]
