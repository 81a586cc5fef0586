"""Positions and moves, into the kernel's numbers and back."""

from functools import cache

from tabletop.hexes import Grid, Hex
from tabletop.lab.kernel import game as kernel
from tabletop.lab.kernel.cells import NOWHERE, Cell, cell_at
from tabletop.lab.kernel.compiler import blank
from tabletop.wars import Move, Position, Rank, Weapon
from tabletop.wars.move import PASS

WEAPONS = (Weapon.DAGGER, Weapon.PISTOL, Weapon.SNIPER)  # In the kernel's order.


@cache
def cells_of(grid: Grid) -> dict[Hex, Cell]:
    """Each hex's cell."""
    span = range(-grid.radius, grid.radius + 1)
    cells = {grid.name(q, r): cell_at(q, r) for q in span for r in span}
    return {name: cells[name] for name in grid.hexes}


@cache
def hexes_of(grid: Grid) -> dict[Cell, Hex]:
    """Each cell's hex."""
    return {cell: name for name, cell in cells_of(grid).items()}


def encode(position: Position) -> kernel.Game:
    """The kernel's record of a position. Seats are numbered as in `position.order`."""
    game = blank(kernel.GAME)
    game["seats"], game["turn"] = len(position.order), position.order.index(position.turn)
    game["clock"], game["living_dons"] = position.clock, len(position.living)
    game["living_goons"] = len(position.pieces) - len(position.living)
    game["contents"] = kernel.OFF_BOARD
    game["contents"][list(hexes_of(position.grid))] = 0
    for rule, applies in vars(position.rules).items():
        game[rule] = applies
    _set_out_pieces(game, position)
    _set_out_weapons(game, position)
    return game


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
