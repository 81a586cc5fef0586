"""Where loose pieces lie on sheets: in rows, like sizes together."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, Size
from tabletop.render.sheet import FOOTER_MM

HEADER_MM = 12.0
AIR_MM = 3.0  # Below the header, if the sheet can spare it.
ALIKE = 0.7  # A piece this much of another's size shares its rows, if that saves a sheet.


class Spot(NamedTuple):
    piece: int  # Its place in the list of sizes.
    at: Point


def room_on(paper: Paper) -> Size:
    return paper.width - 2 * MARGIN_MM, paper.height - 2 * MARGIN_MM - HEADER_MM - FOOTER_MM


def pack(sizes: Sequence[Size], paper: Paper) -> list[list[Spot]]:
    """Each sheet's pieces. A size includes the space round the piece, and must fit the paper."""
    return min((_in_rows(_alike(sizes, share), paper) for share in (1, ALIKE)), key=len)


def _in_rows(groups: Sequence[tuple[Size, list[int]]], paper: Paper) -> list[list[Spot]]:
    across, down = room_on(paper)
    rows: list[tuple[Size, float, list[int]]] = []
    for cell, pieces in groups:
        # As few rows as can be, filled evenly.
        columns = ceil(len(pieces) / ceil(len(pieces) / (across // cell[0])))
        left = (paper.width - (columns - 1) * cell[0]) / 2
        rows += [(cell, left, pieces[n : n + columns]) for n in range(0, len(pieces), columns)]
    sheets: list[list[Spot]] = []
    y = bottom = MARGIN_MM + HEADER_MM + down
    for (width, height), left, pieces in rows:
        if y + height > bottom + 1e-6:
            y = bottom - down + min(down % height / 2, AIR_MM)
            sheets.append([])
        sheets[-1] += [Spot(p, (left + n * width, y + height / 2)) for n, p in enumerate(pieces)]
        y += height
    return sheets


def _alike(sizes: Sequence[Size], share: float) -> list[tuple[Size, list[int]]]:
    """The cells that pieces share, tallest first, and the pieces of each."""
    cells: dict[Size, Size] = {}
    for size in sorted(set(sizes), key=lambda size: size[::-1], reverse=True):
        holding = (
            cell
            for cell in cells.values()
            if all(share * most <= side <= most for side, most in zip(size, cell, strict=True))
        )
        cells[size] = next(holding, size)
    return [
        (cell, [n for n, size in enumerate(sizes) if cells[size] == cell])
        for cell in dict.fromkeys(cells.values())
    ]
