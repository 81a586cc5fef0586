"""One game of self-play, and what it says about each weight: TD(lambda), by backpropagation."""

import numpy as np

from tabletop.lab.kernel.cells import NOWHERE
from tabletop.lab.kernel.compiler import compiled, entry, inlined
from tabletop.lab.kernel.evaluation import evaluate
from tabletop.lab.kernel.features import (
    NO_LINE,
    family_rows,
    line_of_fire,
    line_row,
    own_rows,
    pair_row,
    spacing,
)
from tabletop.lab.kernel.game import MOST_PIECES, is_over, parts_of, play
from tabletop.lab.kernel.greedy import nearest_don
from tabletop.lab.kernel.lanes import LANES, gated, put, row, spread, total
from tabletop.lab.kernel.mind import below, fraction
from tabletop.lab.kernel.net import (
    DELAY,
    DELAY_SCORE,
    FAMILY_SCORE,
    FROM_DON,
    FROM_GOONS,
    OUTCOMES,
    PIECES_SCORE,
    ROWS,
    STALEMATE,
    STALEMATE_SCORE,
)
from tabletop.lab.kernel.trained import best_safe, judge_moves

MAX_PLIES = 300
WEAR = 0.003  # What each ply takes off a result, so that waiting is never free.
TRACE = 0.8  # Lambda: how far a position's target trusts the game over the next evaluation.
EXPLORING = 0.03  # The share of moves that are made at random.
STUDIED = 0.12  # The share of a game's positions that one step learns from.
OPENING = 5  # Rounds. Their positions decide much, and are studied three times as often.

# As in `kernel/trained.py`, but calmer. Games between restless bots teach weaker play.
WHIM, URGE, URGE_A_ROUND, MOST_URGE, PATIENCE = 0.08, 0.04, 0.02, 2.0, 3

RECORD = np.dtype(  # A game that was played, and what each position in it should be worth.
    [
        ("starter", "i8"),
        ("plies", "i8"),
        ("moves", "i8", MAX_PLIES),
        ("explored", "u1", MAX_PLIES),
        ("targets", "f4", (MAX_PLIES, OUTCOMES)),
    ],
    align=True,
)
LESSON = np.dtype(
    [
        ("slopes", "f4", (ROWS, LANES)),  # Of the loss, by each weight.
        ("blame", "f4", (MOST_PIECES, LANES)),
        ("back", "f4", (2, LANES)),
    ],
    align=True,
)


@entry
def play_game(start, mind, record):
    """Fill the record with a new game, and say whether anyone won it."""
    mind.trial = start
    game, ply = mind.trial, 0
    game.turn = record.starter = below(mind, game.seats)
    while ply < MAX_PLIES and not is_over(game):
        count = judge_moves(game, mind)
        _add_slight_whims(game, mind, count)
        best = best_safe(game, mind, count)
        for outcome in range(OUTCOMES):
            record.targets[ply, outcome] = mind.prospects[best, outcome]
        record.explored[ply] = fraction(mind) < EXPLORING
        record.moves[ply] = mind.moves[below(mind, count) if record.explored[ply] else best]
        play(game, record.moves[ply])
        ply += 1
    record.plies = ply
    _look_back(record)
    return game.living_dons == 1


@compiled
def _add_slight_whims(game, mind, count):
    waited = max(0.0, game.quiet / game.living_dons - PATIENCE)
    urge = 1.0 + min(URGE + URGE_A_ROUND * waited, MOST_URGE)
    for index in range(count):
        origin, landing, victim, _ = parts_of(mind.moves[index])
        odds = mind.scores[index] * (1.0 + WHIM * fraction(mind))
        if victim != NOWHERE:
            odds *= urge * urge
        elif origin != game.don[game.turn]:
            gain = nearest_don(game, mind, origin) - nearest_don(game, mind, landing)
            odds *= urge if gain > 0 else 1.0 / urge if gain < 0 else 1.0
        mind.scores[index] = odds


@compiled
def _look_back(record):
    """Mix each target with the next, unless a random move lies between them."""
    targets = record.targets
    for ply in range(record.plies - 1, -1, -1):
        for outcome in range(OUTCOMES):
            if ply + 1 < record.plies and not record.explored[ply]:
                targets[ply, outcome] += TRACE * (targets[ply + 1, outcome] - targets[ply, outcome])
            targets[ply, outcome] *= 1.0 - WEAR
        targets[ply, DELAY] += WEAR


@entry
def study(start, mind, record, lesson):
    """Add the slopes of some of a game's positions to the lesson."""
    mind.trial = start
    game = mind.trial
    game.turn = record.starter
    for ply in range(record.plies):
        if fraction(mind) < STUDIED * (3.0 if ply < OPENING * game.seats else 1.0):
            evaluate(game, mind)
            _blame_families(game, mind.net, lesson, record.targets[ply])
            _blame_features(game, mind, lesson)
        play(game, record.moves[ply])


@inlined
def _add(table, index, lanes):
    put(table, index, row(table, index) + lanes)


@compiled
def _blame_families(game, net, lesson, target):
    """The cross-entropy's slopes, from the chances down to each piece's sum."""
    slopes, weights, share = lesson.slopes, net.weights, 1.0 / game.living_dons
    stalemate = spread(share * (net.chances[STALEMATE] - target[STALEMATE]))
    delay = spread(share * (net.chances[DELAY] - target[DELAY]))
    shared = stalemate * row(weights, STALEMATE_SCORE) + delay * row(weights, DELAY_SCORE)
    for place in range(game.living_dons):
        miss = spread(net.chances[net.seat[place]] - target[net.seat[place]])
        family = row(net.families, place)
        _add(slopes, STALEMATE_SCORE, stalemate * family)
        _add(slopes, DELAY_SCORE, delay * family)
        _add(slopes, FAMILY_SCORE, miss * family)
        _add(slopes, PIECES_SCORE, miss * (row(net.dons, place) + row(net.goons, place)))
        blame = gated(shared + miss * row(weights, FAMILY_SCORE), family)
        for feature in family_rows(game, net, place):
            _add(slopes, feature, blame)
        for lane in range(LANES):
            _add(slopes, FROM_DON + lane, blame * spread(net.dons[place, lane]))
            _add(slopes, FROM_GOONS + lane, blame * spread(net.goons[place, lane]))
            lesson.back[0, lane] = total(blame * row(weights, FROM_DON + lane))
            lesson.back[1, lane] = total(blame * row(weights, FROM_GOONS + lane))
        for piece in range(net.first[place], net.first[place + 1]):
            back = row(lesson.back, int(piece > net.first[place]))
            back += miss * row(weights, PIECES_SCORE)
            put(lesson.blame, piece, gated(back, row(net.pieces, piece)))


@compiled
def _blame_features(game, mind, lesson):
    net, slopes = mind.net, lesson.slopes
    for piece in range(net.count):
        blame = row(lesson.blame, piece)
        for feature in own_rows(game, mind, piece):
            _add(slopes, feature, blame)
        for other in range(net.count):
            _add(slopes, pair_row(net.pair[piece, other], spacing(net, piece, other)), blame)
    for index in range(net.sniper_count):
        sniper = net.snipers[index]
        for target in range(net.count):
            line = line_of_fire(game, net, sniper, target)
            if line != NO_LINE:
                for piece, other in ((sniper, target), (target, sniper)):
                    _add(slopes, line_row(net, piece, other, line), row(lesson.blame, piece))
