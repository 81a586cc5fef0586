"""The legal moves. Each `_add` function writes from `moves[count]` on and returns the new count."""

from typing import Any, TypeAlias

from numba.cpython.unsafe.numbers import trailing_zeros

from tabletop.lab.kernel.cells import APPROACHES, LEAPS, NOWHERE, STEPS, Cell, at
from tabletop.lab.kernel.compiler import inlined
from tabletop.lab.kernel.game import (
    DAGGER,
    GUNS,
    KEEP,
    MOST_PIECES,
    PASS,
    PIECES,
    PISTOL,
    SNIPER,
    WALL,
    Game,
    Move,
    enemies,
    is_enemy,
    is_free,
    is_walled_off,
    move_of,
)

SNIPER_MIN_RANGE = 3  # Rule 3.
MOST_MOVES = 48 * MOST_PIECES  # A pistol has 24 ways to land, each with a swap or without.

Moves: TypeAlias = Any


@inlined
def list_moves(game: Game, moves: Moves) -> int:
    """Fill `moves` with the legal moves of an unfinished game, and say how many there are."""
    count, targets, seat = 0, enemies(game), at(game.turn)
    for place in range(game.family_size[seat]):
        origin = game.family[seat, at(place)]
        count, beside = _add_plain_steps(game, origin, moves, count)
        if beside & (targets | GUNS):
            count = _add_encounters(game, origin, moves, count)
        if game.weapon[origin] == PISTOL and _contents_at_two(game, origin) & targets:
            count = _add_pistol_shots(game, origin, moves, count)
        elif game.weapon[origin] == SNIPER:
            count = _add_sniper_shots(game, origin, moves, count)
    if count == 0:
        moves[0] = PASS
    return max(count, 1)


@inlined
def _contents_at_two(game: Game, origin: Cell) -> int:
    found = 0
    for leap in LEAPS:
        found |= game.contents[at(origin + leap)]
    return found


@inlined
def _add(move: Move, is_legal: bool, moves: Moves, count: int) -> int:
    # Always written and sometimes counted: a branch here would often be mispredicted.
    moves[at(count)] = move
    return count + is_legal


@inlined
def _add_plain_steps(game: Game, origin: Cell, moves: Moves, count: int) -> tuple[int, int]:
    """Rule 1, onto a bare hex. Also gives all that the neighbouring cells contain."""
    beside = 0
    for step in STEPS:
        contents = game.contents[at(origin + step)]
        count = _add(move_of(origin, origin + step, NOWHERE, KEEP), contents == 0, moves, count)
        beside |= contents
    return count, beside


@inlined
def _add_encounters(game: Game, origin: Cell, moves: Moves, count: int) -> int:
    """Steps onto weapons (rule 3), and kills at distance 1 (rules 6 and 7)."""
    may_kill = game.weapon[origin] != SNIPER or game.sniper_keeps_dagger
    ways = 0  # As bits, since a branch for each way would often be mispredicted.
    for way in range(len(STEPS)):
        cell = origin + STEPS[way]
        has_guns = is_free(game, cell) & (game.contents[at(cell)] != 0)
        ways |= (is_enemy(game, cell) & may_kill | has_guns) << way
    while ways:
        cell = origin + STEPS[at(trailing_zeros(ways))]
        victim = cell if is_enemy(game, cell) else NOWHERE
        count = _add_landing(game, origin, cell, victim, moves, count)
        ways &= ways - 1
    return count


@inlined
def _add_landing(
    game: Game, origin: Cell, landing: Cell, victim: Cell, moves: Moves, count: int
) -> int:
    """One move for each thing that the piece may do about the weapons where it lands."""
    held, lying = game.weapon[origin], game.contents[landing]
    if landing == victim:
        lying |= 1 << game.weapon[victim]  # Rule 5.
    must_take = held == DAGGER and victim == NOWHERE and not game.optional_pickup  # Rule 3.
    count = _add(move_of(origin, landing, victim, KEEP), not must_take, moves, count)
    for weapon in (PISTOL, SNIPER):
        may_take = (lying & 1 << weapon != 0) & (weapon != held)  # Rule 4.
        count = _add(move_of(origin, landing, victim, weapon), may_take, moves, count)
    return count


@inlined
def _add_pistol_shots(game: Game, origin: Cell, moves: Moves, count: int) -> int:
    for way in range(len(LEAPS)):
        if is_enemy(game, origin + LEAPS[way]):
            count = _add_pistol_shot(game, origin, way, moves, count)
    return count


@inlined
def _add_pistol_shot(game: Game, origin: Cell, way: int, moves: Moves, count: int) -> int:
    """Rule 7 at distance 2: onto a free hex next to both, or else the attacker stays."""
    victim, before = origin + LEAPS[way], count
    left, right = origin + APPROACHES[way, 0], origin + APPROACHES[way, 1]
    if is_free(game, left):
        count = _add_landing(game, origin, left, victim, moves, count)
    if is_free(game, right) and right != left:
        count = _add_landing(game, origin, right, victim, moves, count)
    stays = count == before and not game.pistol_needs_step and not is_walled_off(game, origin, way)
    return _add(move_of(origin, origin, victim, KEEP), stays, moves, count)


@inlined
def _add_sniper_shots(game: Game, origin: Cell, moves: Moves, count: int) -> int:
    """Rules 3 and 8."""
    blockers = WALL if game.sniper_sees_through else WALL | PIECES
    for step in STEPS:
        distance = 0
        while distance == 0 or not game.contents[at(origin + distance * step)] & blockers:
            distance += 1
            cell = origin + distance * step
            hits = is_enemy(game, cell) & (distance >= SNIPER_MIN_RANGE)
            count = _add(move_of(origin, origin, cell, KEEP), hits, moves, count)
    return count
