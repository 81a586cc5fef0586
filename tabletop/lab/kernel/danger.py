"""Where the family to move could be hit, and where its sniper would have a shot."""

from typing import Any, TypeAlias

from tabletop.lab.kernel.cells import LEAPS, STEPS, Cell, at
from tabletop.lab.kernel.compiler import compiled, inlined
from tabletop.lab.kernel.game import (
    PIECES,
    PISTOL,
    SNIPER,
    WALL,
    Game,
    enemies,
    is_enemy,
    is_walled_off,
)
from tabletop.lab.kernel.moves import SNIPER_MIN_RANGE

Danger: TypeAlias = Any  # 1 or 0 for each cell.


@compiled
def survey(game: Game, victim: Cell, danger: Danger) -> None:
    """Mark the cells within an enemy's reach, once the victim (if any) is dead."""
    danger[:] = 0
    for seat in range(game.seats):
        recruited = game.don[seat] == victim  # Rule 10.
        if seat == game.turn or recruited:
            continue
        for enemy in game.family[seat, : game.family_size[seat]]:
            if enemy != victim:
                _mark_reach(game, enemy, victim, danger)


@compiled
def has_a_shot(game: Game, cell: Cell) -> bool:
    """Whether our sniper could kill from here."""
    blockers = WALL if game.sniper_sees_through else WALL | PIECES
    for step in STEPS:
        distance = 0
        while distance == 0 or not game.contents[at(cell + distance * step)] & blockers:
            distance += 1
            if is_enemy(game, cell + distance * step) & (distance >= SNIPER_MIN_RANGE):
                return True
    return False


@inlined
def _mark_reach(game: Game, enemy: Cell, victim: Cell, danger: Danger) -> None:
    weapon = game.weapon[enemy]
    if weapon != SNIPER or game.sniper_keeps_dagger:
        for step in STEPS:
            danger[at(enemy + step)] = 1
    if weapon == PISTOL:
        for way in range(len(LEAPS)):
            if not (game.has_terrain and is_walled_off(game, enemy, way)):
                danger[at(enemy + LEAPS[way])] = 1
    if weapon == SNIPER:
        _mark_lines_of_fire(game, enemy, victim, danger)


@inlined
def _mark_lines_of_fire(game: Game, enemy: Cell, victim: Cell, danger: Danger) -> None:
    """Our own pieces do not count as cover, since they may move away."""
    cover = WALL if game.sniper_sees_through else WALL | enemies(game)
    for step in STEPS:
        cell, distance = enemy + step, 1
        while cell == victim or not game.contents[at(cell)] & cover:
            danger[at(cell)] |= distance >= SNIPER_MIN_RANGE
            cell, distance = cell + step, distance + 1
