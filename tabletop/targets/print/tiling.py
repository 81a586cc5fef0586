"""Splitting a board among sheets that overlap, with the seams off its landmarks."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from tabletop.box.components import Landmark
from tabletop.render.paper import CLEAR_MM, MARGIN_MM, Paper
from tabletop.render.paths import Point, Rect, Size

OVERLAP_MM = 10.0
WASTE_MM = 1.0  # Of the overlap: what is cut off the upper sheet. The rest takes the glue.
PANEL_MM = 42.0  # Room beside the board, or below it, for the map, the steps and the ruler.
NARROW_MM = CLEAR_MM + 0.15  # A margin for the long edges, where printers reach furthest.
STEP_MM = 0.5  # Between the places that are tried for a seam.
STRAY = 0.25  # The furthest that a seam moves, as a share of a piece.
BERTH = 1.15  # In radii: how far a seam likes to keep from a landmark's middle.

Harm = tuple[int, float]  # How many landmarks are cut, and how near the seams come to them.


class Tile(NamedTuple):
    column: int
    row: int
    window: Rect  # The part of the board that this sheet shows.
    corner: Point = (MARGIN_MM, MARGIN_MM)  # Where that starts on the sheet.

    @property
    def place(self) -> Rect:
        return *self.corner, *self.window[2:]

    def on_sheet(self, point: Point) -> Point:
        """Where a point of the board lies on this sheet."""
        (x, y), (left, top, _, _) = self.corner, self.window
        return point[0] - left + x, point[1] - top + y


class Tiling(NamedTuple):
    sheet: Paper
    panel_below: bool
    columns: int
    rows: int
    tiles: list[Tile]
    cuts: int  # How often a seam crosses a landmark.

    def number(self, tile: Tile) -> int:
        """Sheets are numbered as one reads, since letters would be taken for hexes or papers."""
        return tile.row * self.columns + tile.column + 1


def tile(width: float, height: float, paper: Paper, landmarks: Sequence[Landmark] = ()) -> Tiling:
    """The arrangement that takes the fewest sheets, and of those, cuts the fewest landmarks."""
    ways = [
        partial(_tiling, (width, height), sheet, margins, panel_below)
        for edge in (MARGIN_MM, NARROW_MM)
        for sheet, margins in ((paper.turned, (MARGIN_MM, edge)), (paper, (edge, MARGIN_MM)))
        for panel_below in (False, True)
    ]
    sheets = [len(way(()).tiles) for way in ways]
    fewest = (way(landmarks) for way, n in zip(ways, sheets, strict=True) if n == min(sheets))
    return min(fewest, key=lambda tiling: tiling.cuts)


def _tiling(
    size: Size, sheet: Paper, margins: Size, panel_below: bool, landmarks: Sequence[Landmark]
) -> Tiling:
    def spans(axis: int) -> tuple[list[tuple[float, float]], int]:
        far = MARGIN_MM + PANEL_MM if axis == panel_below else margins[axis]
        marks = Counter((round(mark.at[axis], 2), mark.radius) for mark in landmarks)
        return _spans(size[axis], sheet.size[axis] - margins[axis] - far, marks)

    (columns, upright), (rows, level) = spans(0), spans(1)
    tiles = [
        Tile(column, row, (x, y, across, down), margins)
        for row, (y, down) in enumerate(rows)
        for column, (x, across) in enumerate(columns)
    ]
    return Tiling(sheet, panel_below, len(columns), len(rows), tiles, upright + level)


def _spans(
    length: float, room: float, marks: Counter[tuple[float, float]]
) -> tuple[list[tuple[float, float]], int]:
    """The start and length of the fewest pieces within `room` that cover `length`.

    They are as nearly equal as they can be while cutting the fewest marks, whose number follows.
    """
    longest = room - OVERLAP_MM
    count = max(1, ceil(round((length - OVERLAP_MM) / longest, 6)))
    even = (length - OVERLAP_MM) / count
    steps = ceil(min(STRAY * even, count * (longest - even)) / STEP_MM) if marks else 0
    # The best run of seams that ends at each place: its harm, how far they stray, and the seams.
    runs: list[tuple[Harm, int, tuple[float, ...]]] = [((0, 0), 0, (WASTE_MM,))]
    for n in range(1, count + 1):
        earlier, runs = sorted(runs), []
        for step in range(-steps, steps + 1) if n < count else [0]:
            seam = WASTE_MM + n * even + step * STEP_MM
            if run := next((run for run in earlier if seam - run[2][-1] <= longest + 1e-6), None):
                harm = _both(run[0], _harm(seam, marks)) if n < count else run[0]
                runs.append((harm, run[1] + abs(step), (*run[2], seam)))
    (((cuts, _), _, seams),) = runs
    return [(start - WASTE_MM, end - start + OVERLAP_MM) for start, end in pairwise(seams)], cuts


def _harm(seam: float, marks: Counter[tuple[float, float]]) -> Harm:
    gaps = [(round(abs(seam - at) / radius, 6), n) for (at, radius), n in marks.items()]
    nearness = sum(n * sqrt(1 - (gap / BERTH) ** 2) for gap, n in gaps if gap < BERTH)
    return sum(n for gap, n in gaps if gap < 1), nearness


def _both(one: Harm, other: Harm) -> Harm:
    return one[0] + other[0], round(one[1] + other[1], 3)
