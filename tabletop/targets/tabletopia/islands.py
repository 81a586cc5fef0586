"""The separate shapes in a mask of 0 and 255, to the pixel."""

import re
from typing import NamedTuple

from PIL import Image

from tabletop.render.paths import Point

_RUN = re.compile(b"\xff+")


class Run(NamedTuple):
    row: int
    left: int
    right: int  # The first column past it.


class Island(list[Run]):
    @property
    def area(self) -> int:
        return sum(run.right - run.left for run in self)

    @property
    def size(self) -> tuple[int, int]:
        rows, lefts, rights = zip(*self, strict=True)
        return max(rights) - min(lefts), max(rows) - min(rows) + 1

    @property
    def centre(self) -> Point:
        x = sum((run.right**2 - run.left**2) / 2 for run in self)
        y = sum((run.row + 0.5) * (run.right - run.left) for run in self)
        return x / self.area, y / self.area


def islands(mask: Image.Image) -> list[Island]:
    data, width = mask.tobytes(), mask.width
    joined: dict[Run, Run] = {}  # Each run leads, perhaps by others, to one that names its island.

    def first(run: Run) -> Run:
        while joined[run] != run:
            run = joined[run]
        return run

    above: list[Run] = []
    for row, at in enumerate(range(0, len(data), width)):
        found = _RUN.finditer(data, at, at + width)
        runs = [Run(row, each.start() - at, each.end() - at) for each in found]
        for run in runs:
            joined[run] = run
            for other in above:
                if other.left < run.right and run.left < other.right:
                    joined[first(run)] = first(other)
        above = runs
    shapes: dict[Run, Island] = {}
    for run in joined:
        shapes.setdefault(first(run), Island()).append(run)
    return list(shapes.values())
