"""What the learned evaluation must be given: its weights, and how a board's hexes lie."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from tabletop.hexes import GRIDS_KEPT, Grid
from tabletop.lab.encoding import cells_of, mind_for, walks_of
from tabletop.lab.kernel import net
from tabletop.lab.kernel.cells import APPROACHES, CELLS, LEAPS
from tabletop.lab.kernel.compiler import blank
from tabletop.lab.kernel.lanes import LANES
from tabletop.lab.kernel.mind import Mind
from tabletop.lab.kernel.moves import SNIPER_MIN_RANGE

WEIGHTS = Path(__file__).with_name("weights.npy")  # Written by `python -m training`.


def weight_table(values: Any = 0) -> Any:
    """Weights as the kernel reads them. A mind has only their address, so keep them alive."""
    table = blank(np.dtype([("rows", "f4", (net.ROWS, LANES))]))["rows"]
    table[:] = values
    return table


# Read at once: of two tables that racing threads made, one would be freed while a mind used it.
SHIPPED = weight_table(np.load(WEIGHTS))


def learned_mind(grid: Grid, weights: Any = None) -> Mind:
    """A fresh mind that can evaluate positions on this grid, by our weights unless given others."""
    mind, cells = mind_for(grid), _open_cells(grid)
    mind["net"]["weights"] = (SHIPPED if weights is None else weights).ctypes.data
    mind["net"]["spacing"][np.ix_(cells, cells)] = _spacings(grid)
    mind["net"]["exits"][cells] = (walks_of(grid) == 1).sum(axis=1)
    mind["net"]["zone"][cells] = _zones(grid)
    return mind


def _open_cells(grid: Grid) -> Any:
    return np.array([cells_of(grid)[name] for name in grid.open])


def _zones(grid: Grid) -> Any:
    """By the total of a hex's walks to all the others."""
    remoteness = np.minimum(walks_of(grid), 4 * grid.radius).sum(axis=1, dtype=np.int64)
    remoteness -= remoteness.min()
    return remoteness * net.ZONES // (remoteness.max() + 1)


@lru_cache(GRIDS_KEPT)
def _spacings(grid: Grid) -> Any:
    walks, shots = walks_of(grid), _pistol_shots(grid)
    ways = (walks == 1).astype(np.float32) @ (walks == 1)
    near = (walks == 1).astype(np.float32) @ shots > 0  # A step from a pistol shot.
    near |= near.T
    cases = {
        net.SAME: walks == 0,
        net.BESIDE: walks == 1,
        net.TWO_WAYS: ways == 2,
        net.ONE_WAY: ways == 1,
        net.OVER_WATER: shots,
        net.NEAR: walks == 3,
        net.NEAR_OVER_WATER: near,
    }
    apart = np.minimum(net.APART + walks.astype(int), net.SPACINGS - 1)
    spacings = np.select(list(cases.values()), list(cases), apart)
    return (spacings + net.IN_LINE * _sniper_lines(grid)).astype(np.uint8)


def _pistol_shots(grid: Grid) -> Any:
    """Whether each open hex has a shot at each other at distance 2."""
    cells, built = _open_cells(grid), np.zeros(CELLS, bool)
    built[[cells_of(grid)[name] for name in grid.buildings]] = True
    shots = np.zeros((len(cells), len(cells)), bool)
    for leap, (left, right) in zip(LEAPS, APPROACHES, strict=True):
        walled = built[cells + left] & built[cells + right]
        shots |= (cells[:, None] + leap == cells) & ~walled[:, None]
    return shots


def _sniper_lines(grid: Grid) -> Any:
    number = {name: index for index, name in enumerate(grid.open)}
    lines = np.zeros((len(number), len(number)), bool)
    for name, index in number.items():
        seen = (to for ray in grid.clear_rays[name] for to in ray[SNIPER_MIN_RANGE - 1 :])
        lines[index, [number[to] for to in seen if to in number]] = True
    return lines
