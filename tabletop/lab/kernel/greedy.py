# mypy: warn-return-any=false
"""The greedy bot: it scores each move by what it wins at once, and looks no further."""

from tabletop.lab.kernel.cells import CELLS, NOWHERE, Cell
from tabletop.lab.kernel.compiler import compiled, inlined, spliced
from tabletop.lab.kernel.danger import Danger, has_a_shot, survey
from tabletop.lab.kernel.game import DAGGER, KEEP, SNIPER, Game, Move, parts_of
from tabletop.lab.kernel.mind import NO_WALK, Mind, best_scored, fraction, steps
from tabletop.lab.kernel.moves import list_moves

# What things are worth, in steps towards a goal.
GOON = 20.0
WEAPONS = (0.0, 10.0, 12.0)  # Dagger, pistol, sniper.
ENEMY_DON = 200.0
OWN_DON = 1000.0
FETCHING = 1.5  # A step towards a weapon.
AIMING = 1.5  # The sniper, lined up on an enemy.
WHIM = 2.0  # The most that chance adds, so that games differ and no direction is preferred.

CAUTION = 0.8  # How much of a threatened goon counts as lost.
DARING = 0.1  # On this share of turns none does; otherwise a stand-off would never end.


@spliced
def greedy_move(game: Game, mind: Mind) -> Move:
    """The move with the best score."""
    caution = 0.0 if fraction(mind) < DARING else CAUTION
    return mind.moves[best_scored(mind, score_moves(game, mind, caution))]


@compiled
def score_moves(game: Game, mind: Mind, caution: float) -> int:
    """Fill the mind with the legal moves and their scores, and say how many there are."""
    count = list_moves(game, mind.moves)
    survey(game, NOWHERE, mind.danger)
    piece, staying = NOWHERE, 0.0
    for index in range(count):
        origin, landing, victim, take = parts_of(mind.moves[index])
        if origin != piece:  # A piece's moves are listed together.
            piece, staying = origin, _standing(game, mind, origin, origin, mind.danger, caution)
        if victim != NOWHERE:
            survey(game, victim, mind.danger_after_kill)
        danger = mind.danger if victim == NOWHERE else mind.danger_after_kill
        gain = _standing(game, mind, origin, landing, danger, caution) - staying
        mind.scores[index] = gain + _spoils(game, origin, victim, take) + WHIM * fraction(mind)
    return count


@inlined
def worth(game: Game, cell: Cell) -> float:
    """What a piece adds to its family's strength."""
    return GOON + WEAPONS[game.weapon[cell]]


@inlined
def _spoils(game: Game, origin: Cell, victim: Cell, take: int) -> float:
    spoils = 0.0
    if take != KEEP:
        spoils += WEAPONS[take] - WEAPONS[game.weapon[origin]]
    if victim != NOWHERE:
        spoils += ENEMY_DON if game.don[game.owner[victim]] == victim else worth(game, victim)
    return spoils


@inlined
def _standing(
    game: Game, mind: Mind, origin: Cell, cell: Cell, danger: Danger, caution: float
) -> float:
    """How well things would stand with the piece from `origin` on `cell`."""
    don = game.don[game.turn]
    score = -OWN_DON * danger[cell if origin == don else don]
    if origin != don:
        score -= danger[cell] * caution * worth(game, origin)
    to_weapon = _nearest_weapon(game, mind, cell) if game.weapon[origin] == DAGGER else NO_WALK
    if to_weapon < NO_WALK:
        score -= FETCHING * to_weapon
    elif origin != don or game.family_size[game.turn] == 1:
        score -= nearest_don(game, mind, cell)
    if game.weapon[origin] == SNIPER and has_a_shot(game, cell):
        score += AIMING
    return score


@inlined
def _nearest_weapon(game: Game, mind: Mind, cell: Cell) -> int:
    nearest = CELLS
    for index in range(game.pile_count):
        nearest = min(nearest, steps(game, mind, cell, game.piles[index]))
    return nearest


@inlined
def nearest_don(game: Game, mind: Mind, cell: Cell) -> int:
    nearest = CELLS
    for seat in range(game.seats):
        if seat != game.turn and game.don[seat] != NOWHERE:
            nearest = min(nearest, steps(game, mind, cell, game.don[seat]))
    return nearest
