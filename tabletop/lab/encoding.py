"""Positions and moves, into the kernel's numbers and back."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from tabletop.hexes import GRIDS_KEPT, Grid, Hex
from tabletop.lab.kernel import game as kernel
from tabletop.lab.kernel.cells import NOWHERE, Cell, cell_at
from tabletop.lab.kernel.compiler import blank
from tabletop.lab.kernel.mind import MIND, NO_WALK, Mind
from tabletop.wars import Move, Position, Rank, Weapon
from tabletop.wars.move import PASS

WEAPONS = (Weapon.DAGGER, Weapon.PISTOL, Weapon.SNIPER)  # In the kernel's order.


@lru_cache(GRIDS_KEPT)
def cells_of(grid: Grid) -> dict[Hex, Cell]:
    """Each hex's cell."""
    span = range(-grid.radius, grid.radius + 1)
    cells = {grid.name(q, r): cell_at(q, r) for q in span for r in span}
    return {name: cells[name] for name in grid.hexes}


@lru_cache(GRIDS_KEPT)
def hexes_of(grid: Grid) -> dict[Cell, Hex]:
    """Each cell's hex."""
    return {cell: name for name, cell in cells_of(grid).items()}


def encode(position: Position) -> kernel.Game:
    """The kernel's record of a position. Seats are numbered as in `position.order`."""
    game = blank(kernel.GAME)
    game["seats"], game["turn"] = len(position.order), position.order.index(position.turn)
    game["clock"], game["living_dons"] = position.clock, len(position.living)
    game["living_goons"] = len(position.pieces) - len(position.living)
    game["contents"] = kernel.WALL
    game["contents"][_cells(position.grid, position.grid.open)] = 0
    game["contents"][_cells(position.grid, position.grid.water)] = kernel.WATER
    game["has_terrain"] = bool(position.grid.terrain.hexes)
    for rule, applies in vars(position.rules).items():
        game[rule] = applies
    _set_out_pieces(game, position)
    _set_out_weapons(game, position)
    return game


def mind_for(grid: Grid) -> Mind:
    """A fresh mind, which knows the way round this grid's terrain."""
    mind = blank(MIND)
    if grid.terrain.hexes:
        cells = _cells(grid, grid.open)
        mind["walks"][np.ix_(cells, cells)] = walks_of(grid)
    return mind


def decode(move: kernel.Move, grid: Grid) -> Move:
    """A kernel's move in its full written form."""
    if move == kernel.PASS:
        return PASS
    hexes = hexes_of(grid)
    origin, landing, victim, take = kernel.parts_of.py_func(int(move))  # type: ignore[attr-defined]
    return Move(
        origin=hexes[origin],
        target=hexes[landing if victim == NOWHERE else victim],
        attack=victim != NOWHERE,
        step=hexes[landing] if victim != NOWHERE and landing not in (origin, victim) else None,
        take=None if take == kernel.KEEP else WEAPONS[take],
    )


def _cells(grid: Grid, hexes: Iterable[Hex]) -> list[Cell]:
    return list(map(cells_of(grid).__getitem__, hexes))


@lru_cache(GRIDS_KEPT)
def walks_of(grid: Grid) -> Any:
    """The steps between open hexes. Where no walk leads, a bot can still close the range."""

    def row(start: Hex) -> list[int]:
        steps = grid.walks(start)
        return [
            steps[to] if to in steps else NO_WALK + grid.distance(start, to) for to in grid.open
        ]

    return np.array([row(start) for start in grid.open], np.uint16)


def _set_out_pieces(game: kernel.Game, position: Position) -> None:
    for name, piece in sorted(position.pieces.items()):
        cell, seat = cells_of(position.grid)[name], position.order.index(piece.family)
        game["owner"][cell], game["weapon"][cell] = seat, WEAPONS.index(piece.weapon)
        game["contents"][cell] = kernel.PIECE << seat
        game["place"][cell] = place = game["family_size"][seat]
        game["family"][seat, place] = cell
        game["family_size"][seat] += 1
        if piece.rank is Rank.DON:
            game["don"][seat] = cell


def _set_out_weapons(game: kernel.Game, position: Position) -> None:
    game["pile_count"] = len(position.floor)
    for pile, (name, weapons) in enumerate(sorted(position.floor.items())):
        game["piles"][pile] = cell = cells_of(position.grid)[name]
        for weapon in map(WEAPONS.index, weapons):
            game["stock"][cell, weapon - kernel.PISTOL] += 1
            game["contents"][cell] |= 1 << weapon
