"""Splitting a board among sheets that overlap."""

from math import ceil
from typing import NamedTuple

from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, Rect

OVERLAP_MM = 10.0
PANEL_MM = 42.0  # Room beside the board, or below it, for the map, the steps and the ruler.


class Tile(NamedTuple):
    column: int
    row: int
    window: Rect  # The part of the board that this sheet shows.

    def on_sheet(self, point: Point) -> Point:
        """Where a point of the board lies on this sheet."""
        return point[0] - self.window[0] + MARGIN_MM, point[1] - self.window[1] + MARGIN_MM


class Tiling(NamedTuple):
    sheet: Paper
    panel_below: bool
    columns: int
    rows: int
    tiles: list[Tile]

    def number(self, tile: Tile) -> int:
        """Sheets are numbered as one reads, since letters would be taken for hexes or papers."""
        return tile.row * self.columns + tile.column + 1


def tile(width: float, height: float, paper: Paper) -> Tiling:
    """The arrangement that takes the fewest sheets."""
    choices = (
        _tiling(width, height, sheet, panel_below)
        for sheet in (paper.turned, paper)
        for panel_below in (False, True)
    )
    return min(choices, key=lambda tiling: len(tiling.tiles))


def _tiling(width: float, height: float, sheet: Paper, panel_below: bool) -> Tiling:
    columns = _spans(width, sheet.width - 2 * MARGIN_MM - (0 if panel_below else PANEL_MM))
    rows = _spans(height, sheet.height - 2 * MARGIN_MM - (PANEL_MM if panel_below else 0))
    tiles = [
        Tile(column, row, (x, y, across, down))
        for row, (y, down) in enumerate(rows)
        for column, (x, across) in enumerate(columns)
    ]
    return Tiling(sheet, panel_below, len(columns), len(rows), tiles)


def _spans(length: float, room: float) -> list[tuple[float, float]]:
    """The start and length of equal pieces, each within `room`, that cover `length`."""
    count = max(1, ceil(round((length - OVERLAP_MM) / (room - OVERLAP_MM), 6)))
    step = (length - OVERLAP_MM) / count
    return [(n * step, step + OVERLAP_MM) for n in range(count)]
