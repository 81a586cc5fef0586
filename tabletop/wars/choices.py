"""What a piece may do on its turn: step or attack, and take a weapon where it lands."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop.hexes import GRIDS_KEPT, Grid, Hex
from tabletop.wars.move import Move
from tabletop.wars.pieces import DAGGER, PISTOL, SNIPER, Piece, Weapon
from tabletop.wars.reach import pistol_steps, reach
from tabletop.wars.situation import Situation


def moves_of(position: Situation, family: str) -> list[Move]:
    """Every step and attack of this family's pieces, supposing it is its turn."""
    grid, pieces = position.grid, position.pieces
    own = sorted([at for at, piece in pieces.items() if piece.family == family])
    enemies = set(pieces).difference(own)
    moves = _steps(position, own)
    for origin in own:
        within = reach(grid, origin, pieces[origin].weapon, pieces, position.rules)
        if not enemies.isdisjoint(within):
            for target in sorted(enemies.intersection(within)):
                moves += _attacks(position, origin, target)
    return moves


def landing(grid: Grid, move: Move) -> Hex | None:
    """Rules 1, 6, 7 and 8: where a legal move takes its piece, or None if the piece stays."""
    return move.target if move.target in grid.neighbours[move.origin] else move.step


def deadly_weapon(position: Situation, move: Move) -> Weapon:
    """What a legal attack kills with. By house rule a sniper's carrier may stab a neighbour."""
    held = position.pieces[move.origin].weapon
    return DAGGER if held is SNIPER and landing(position.grid, move) else held


def dropped(piece: Piece) -> tuple[Weapon, ...]:
    """Rules 4 and 5: what a piece leaves behind when it swaps or dies."""
    return () if piece.weapon is DAGGER else (piece.weapon,)


def _steps(position: Situation, origins: list[Hex]) -> list[Move]:
    """Rule 1: one hex in any direction, onto open ground with no other piece."""
    pieces, floor, plain_steps = position.pieces, position.floor, _plain_steps(position.grid)
    not_empty = {*pieces, *floor}
    moves = []
    for origin in origins:
        for target, step in plain_steps[origin]:
            if target not in not_empty:
                moves.append(step)
            elif target not in pieces:
                held = pieces[origin].weapon
                if held is not DAGGER or position.rules.optional_pickup:  # Rule 3.
                    moves.append(step)
                moves += _takings(step, held, floor[target])
    return moves


def _attacks(position: Situation, origin: Hex, target: Hex) -> Iterator[Move]:
    """Each way to kill the enemy on `target`. Taking a weapon is always optional here."""
    grid, pieces, floor = position.grid, position.pieces, position.floor
    held = pieces[origin].weapon
    kill = Move(origin, target, attack=True)
    if target in grid.neighbours[origin]:  # Rules 6 and 7: onto the victim's hex.
        yield kill
        yield from _takings(kill, held, floor.get(target, ()) + dropped(pieces[target]))
    elif held is PISTOL and (steps := pistol_steps(grid, origin, target, pieces)):  # Rule 7.
        for step in steps:
            shot = Move(origin, target, attack=True, step=step)
            yield shot
            yield from _takings(shot, held, floor.get(step, ()))
    else:  # Rule 8, or a pistol with nowhere to step.
        yield kill


def _takings(move: Move, held: Weapon, pile: tuple[Weapon, ...]) -> Iterator[Move]:
    """Rules 3 and 4: the same move, taking each kind of weapon that differs from the one held."""
    for gun in (PISTOL, SNIPER):
        if gun in pile and gun is not held:
            yield Move(move.origin, move.target, move.attack, move.step, gun)


@lru_cache(GRIDS_KEPT)
def _plain_steps(grid: Grid) -> dict[Hex, list[tuple[Hex, Move]]]:
    """Most moves are these, so they are made once for each board."""
    return {at: [(to, Move(at, to)) for to in grid.open_neighbours[at]] for at in grid.open}
