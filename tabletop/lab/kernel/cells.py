"""Hexes as numbers. Every board lies in the middle of one frame, so a step is an addition."""

import numpy as np

from tabletop.lab.kernel.compiler import inlined

Cell = int

WIDTH = 32  # Room for radius 11, and for a pistol aimed off its edge.
CELLS = WIDTH * WIDTH
CENTRE = CELLS // 2 + WIDTH // 2
NOWHERE = 0  # A corner of the frame, which no board reaches.

STEPS = np.array([1, WIDTH, WIDTH - 1, -1, -WIDTH, 1 - WIDTH])  # Clockwise from the east.

# Each hex at distance 2, as the two steps that lead towards it. Straight ahead they are the same.
APPROACHES = np.array([(STEPS[i], STEPS[(i + turn) % 6]) for i in range(6) for turn in (0, 1)])
LEAPS = APPROACHES.sum(axis=1)


def cell_at(q: int, r: int) -> Cell:
    """The cell at these axial coordinates."""
    return CENTRE + q + r * WIDTH


@inlined
def at(index: int) -> np.uint64:
    """An index that numba need not test for being negative."""
    return np.uint64(index)


@inlined
def distance(start: Cell, end: Cell) -> int:
    q, r = end % WIDTH - start % WIDTH, end // WIDTH - start // WIDTH
    return max(abs(q), abs(r), abs(q + r))
