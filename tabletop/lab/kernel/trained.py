# mypy: warn-return-any=false
"""The trained bot: it judges the position after each of its moves by the learned evaluation."""

from math import exp
from typing import Any

from tabletop.lab.kernel.cells import NOWHERE, at
from tabletop.lab.kernel.compiler import compiled, inlined
from tabletop.lab.kernel.evaluation import evaluate, evaluate_step
from tabletop.lab.kernel.game import KEEP, PASS, Game, Move, is_over, parts_of, play
from tabletop.lab.kernel.greedy import nearest_don
from tabletop.lab.kernel.mind import Mind, best_scored, fraction
from tabletop.lab.kernel.moves import list_moves
from tabletop.lab.kernel.net import OUTCOMES, STALEMATE

STALEMATE_WORTH = 0.1  # Of a win. Better than losing, and worse than an even fight.

# Waiting for the others to fight is often best, so a table of good players would wait for ever.
# These are added to the logarithm of a move's odds, and they grow as a peace drags on.
WHIM, WHIM_A_ROUND = 0.2, 0.08  # The most that chance adds.
URGE, URGE_A_ROUND = 0.1, 0.01  # For a goon's step towards an enemy Don, and twice for a kill.
DONS_URGE_A_ROUND = 0.04
PATIENCE = 4  # The rounds without a kill before they begin to grow.
MOST_ROUNDS = 60


def trained_move(game: Game, mind: Mind, _budget: int) -> Move:
    """The move with the best odds, give or take a whim."""
    count = judge_moves(game, mind)
    add_whims(game, mind, count)
    return mind.moves[best_safe(game, mind, count)]


@compiled
def best_safe(game: Game, mind: Mind, count: int) -> int:
    """Where the best move stands of those that leave the Don out of reach, if any does."""
    favourite = best = best_scored(mind, count)
    while mind.scores[best] >= 0.0:
        mind.imagined = game
        play(mind.imagined, mind.moves[best])
        if not _is_in_reach(mind.imagined, mind, game.turn):
            return best
        mind.scores[best] = -1.0
        best = best_scored(mind, count)
    return favourite


@inlined
def _is_in_reach(game: Game, mind: Mind, seat: int) -> bool:
    """Whether any family could kill this seat's Don, were it their turn."""
    if is_over(game):
        return False
    for other in range(game.seats):
        if other != seat and game.don[other] != NOWHERE:
            game.turn = other
            for index in range(_list(game, mind.replies)):
                if parts_of(mind.replies[at(index)])[2] == game.don[seat]:
                    return True
    return False


@compiled
def _list(game: Game, moves: Any) -> int:
    return list_moves(game, moves)


@compiled
def add_whims(game: Game, mind: Mind, count: int) -> None:
    """Add chance, so that games differ and no direction is preferred, and the urge to fight."""
    waited = min(max(0.0, game.quiet / game.living_dons - PATIENCE), MOST_ROUNDS)
    whim, urge = WHIM + WHIM_A_ROUND * waited, URGE + URGE_A_ROUND * waited
    for index in range(count):
        origin, landing, victim, _ = parts_of(mind.moves[index])
        if victim != NOWHERE:
            push = 2.0 * urge
        else:
            gain = nearest_don(game, mind, origin) - nearest_don(game, mind, landing)
            push = gain * (DONS_URGE_A_ROUND * waited if origin == game.don[game.turn] else urge)
        mind.scores[index] *= exp(push + whim * fraction(mind))


@compiled
def judge_moves(game: Game, mind: Mind) -> int:
    """Fill the mind with the legal moves, the chances after each and the mover's odds."""
    count = _list(game, mind.moves)
    _imagine(game, mind, PASS)  # A plain step differs from a pass by one piece's hex.
    for index in range(count):
        origin, landing, _, _ = parts_of(mind.moves[at(index)])
        if _is_plain_step(mind.moves[at(index)]):
            evaluate_step(mind.imagined, mind, origin, landing)
            _note(mind, index, game.turn)
    for index in range(count):
        if not _is_plain_step(mind.moves[at(index)]):
            _imagine(game, mind, mind.moves[at(index)])
            _note(mind, index, game.turn)
    return count


@inlined
def worth(chances: Any, seat: int) -> float:
    """What these chances are worth to a seat, from 0 to 1."""
    return chances[at(seat)] + STALEMATE_WORTH * chances[STALEMATE]


@inlined
def _is_plain_step(move: Move) -> bool:
    _, _, victim, take = parts_of(move)
    return victim == NOWHERE and take == KEEP and move != PASS


@compiled
def _imagine(game: Game, mind: Mind, move: Move) -> None:
    mind.imagined = game
    play(mind.imagined, move)
    evaluate(mind.imagined, mind)


@inlined
def _note(mind: Mind, index: int, seat: int) -> None:
    for outcome in range(OUTCOMES):
        mind.prospects[at(index), outcome] = mind.net.chances[outcome]
    value = worth(mind.net.chances, seat)
    mind.scores[at(index)] = value / (1.0 + 1e-9 - value)
