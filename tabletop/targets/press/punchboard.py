"""Where pieces lie on a punchboard: in rows, far enough apart for the die to leave a web."""

from collections.abc import Sequence

from tabletop.render.paper import PAPERS
from tabletop.render.paths import Point, Size

PIECE_BLEED_MM = 3.0
GAP_MM = 2 * PIECE_BLEED_MM
EDGE_MM = 10.0  # From the sheet's trim to the nearest cut.


def punchboards(sizes: Sequence[Size]) -> tuple[Size, list[dict[int, Point]]]:
    """The size of a sheet, and on each the centres of its pieces, by their places in `sizes`.

    A sheet is A4, unless a piece needs more.
    """
    width, height = (
        max(side, *(size[axis] + 2 * EDGE_MM for size in sizes))
        for axis, side in enumerate(PAPERS["a4"].size)
    )
    sheets: list[dict[int, Point]] = []
    top = height
    for row in _rows(sizes, width - 2 * EDGE_MM):
        tallest = sizes[row[0]][1]
        if top + tallest > height - EDGE_MM + 1e-6:
            sheets.append({})
            top = EDGE_MM
        left = (width - _length(row, sizes)) / 2
        for piece in row:
            sheets[-1][piece] = left + sizes[piece][0] / 2, top + tallest / 2
            left += sizes[piece][0] + GAP_MM
        top += tallest + GAP_MM
    return (width, height), sheets


def _rows(sizes: Sequence[Size], room: float) -> list[list[int]]:
    """The tallest pieces come first."""
    rows: list[list[int]] = []
    for piece in sorted(range(len(sizes)), key=lambda piece: -sizes[piece][1]):
        if not rows or _length([*rows[-1], piece], sizes) > room:
            rows.append([])
        rows[-1].append(piece)
    return rows


def _length(row: Sequence[int], sizes: Sequence[Size]) -> float:
    return sum(sizes[piece][0] + GAP_MM for piece in row) - GAP_MM
