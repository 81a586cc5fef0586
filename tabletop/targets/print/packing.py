"""Where loose pieces lie on sheets: in rows, like sizes together."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, Size
from tabletop.render.sheet import FOOTER_MM

HEADER_MM = 12.0
ALIKE = 0.7  # A piece this much of another's size shares its rows and columns.


class Spot(NamedTuple):
    piece: int  # Its place in the list of sizes.
    at: Point


def room_on(paper: Paper) -> Size:
    return paper.width - 2 * MARGIN_MM, paper.height - 2 * MARGIN_MM - HEADER_MM - FOOTER_MM


def pack(sizes: Sequence[Size], paper: Paper) -> list[list[Spot]]:
    """Each sheet's pieces. A size includes the space round the piece, and must fit the paper."""
    across, down = room_on(paper)
    rows: list[tuple[Size, list[int]]] = []
    for cell, pieces in _alike(sizes):
        columns = int(across // cell[0])
        rows += [(cell, pieces[n : n + columns]) for n in range(0, len(pieces), columns)]
    sheets: list[list[Spot]] = []
    y = bottom = MARGIN_MM + HEADER_MM + down
    for (width, height), pieces in rows:
        if y + height > bottom + 1e-6:
            y = bottom - down + down % height / 2
            sheets.append([])
        left = (paper.width - (across // width - 1) * width) / 2
        sheets[-1] += [Spot(p, (left + n * width, y + height / 2)) for n, p in enumerate(pieces)]
        y += height
    return sheets


def _alike(sizes: Sequence[Size]) -> list[tuple[Size, list[int]]]:
    """The cells that pieces share, tallest first, and the pieces of each."""
    cells: dict[Size, Size] = {}
    for size in sorted(set(sizes), key=lambda size: size[::-1], reverse=True):
        holding = (
            cell
            for cell in cells.values()
            if all(ALIKE * most <= side <= most for side, most in zip(size, cell, strict=True))
        )
        cells[size] = next(holding, size)
    return [
        (cell, [n for n, size in enumerate(sizes) if cells[size] == cell])
        for cell in dict.fromkeys(cells.values())
    ]
