# mypy: warn-return-any=false
"""The learned evaluation: from a position to everyone's chances, in `mind.net.chances`."""

from math import exp

from tabletop.lab.kernel.cells import Cell, at
from tabletop.lab.kernel.compiler import compiled, inlined
from tabletop.lab.kernel.features import (
    NO_LINE,
    arms,
    family_rows,
    line_of_fire,
    line_row,
    list_pieces,
    own_rows,
    pair_row,
    pairing,
    spacing,
)
from tabletop.lab.kernel.game import PIECE, Game, is_over
from tabletop.lab.kernel.lanes import LANES, Lanes, gated, put, row, spread, total
from tabletop.lab.kernel.mind import Mind
from tabletop.lab.kernel.net import (
    DELAY,
    DELAY_SCORE,
    DON,
    FAMILY_SCORE,
    FROM_DON,
    FROM_GOONS,
    IN_LINE,
    KINDS,
    OUTCOMES,
    PIECES_SCORE,
    STALEMATE,
    STALEMATE_SCORE,
    Net,
)

SUREST = 40.0  # Scores are held within this, so that no chance is ever quite 0.


@compiled
def evaluate(game: Game, mind: Mind) -> None:
    """Judge a position afresh."""
    net = mind.net
    list_pieces(game, net)
    net.effort += net.count**2
    for piece in range(net.count):
        found = _own_sum(game, mind, piece)
        for other in range(net.count):
            pair = net.pair[at(piece), at(other)] = pairing(net, piece, other)
            found += row(net.weights, pair_row(pair, spacing(net, piece, other)))
        put(net.sums, piece, found)
        put(net.pieces, piece, found)
    for place in range(game.living_dons):
        found = spread(0.0)
        for feature in family_rows(game, net, place):
            found += row(net.weights, feature)
        put(net.standing, place, found)
    _conclude(game, net)


@compiled
def evaluate_step(game: Game, mind: Mind, origin: Cell, landing: Cell) -> None:
    """Judge the position last given to `evaluate`, had one piece stood on another free hex.

    Only that piece's pairs are looked up again, which is several times quicker.
    """
    net = mind.net
    mover = net.listed[at(origin)]
    rekind = arms(game, game.weapon[at(origin)], landing) - net.kind[at(mover)] % DON
    net.cell[at(mover)] = landing
    net.kind[at(mover)] += rekind
    found = _own_sum(game, mind, mover)
    for other in range(net.count):
        before = net.spacing[at(origin), at(net.cell[at(other)])] % IN_LINE
        after = net.spacing[at(landing), at(net.cell[at(other)])] % IN_LINE
        theirs, ours = net.pair[at(other), at(mover)], net.pair[at(mover), at(other)]
        rest = row(net.sums, other) - row(net.weights, pair_row(theirs, before))
        put(net.pieces, other, rest + row(net.weights, pair_row(theirs + rekind, after)))
        ours += rekind * (KINDS + (other == mover))
        found += row(net.weights, pair_row(ours, after))
    put(net.pieces, mover, found)
    body = PIECE << game.owner[at(origin)]
    game.contents[at(origin)] ^= body
    game.contents[at(landing)] ^= body
    _conclude(game, net)
    game.contents[at(origin)] ^= body
    game.contents[at(landing)] ^= body
    net.cell[at(mover)] = origin
    net.kind[at(mover)] -= rekind


@inlined
def _own_sum(game: Game, mind: Mind, piece: int) -> Lanes:
    found = spread(0.0)
    for feature in own_rows(game, mind, piece):
        found += row(mind.net.weights, feature)
    return found


@compiled
def _conclude(game: Game, net: Net) -> None:
    for outcome in range(OUTCOMES):
        net.chances[outcome] = 0.0
    if is_over(game):
        net.chances[game.turn if game.living_dons == 1 else STALEMATE] = 1.0
        return
    net.effort += 3 * net.count + 2 * LANES * game.living_dons
    _add_lines_of_fire(game, net)
    together, whole = spread(0.0), 0.0
    for place in range(game.living_dons):
        whole += _set_odds(net, net.seat[at(place)], _family_score(net, place))
        together += row(net.families, place)
    together = together * spread(1.0 / game.living_dons)
    whole += _set_odds(net, STALEMATE, total(together * row(net.weights, STALEMATE_SCORE)))
    whole += _set_odds(net, DELAY, total(together * row(net.weights, DELAY_SCORE)))
    share = 1.0 / whole
    for outcome in range(OUTCOMES):
        net.chances[outcome] *= share


@inlined
def _set_odds(net: Net, outcome: int, score: float) -> float:
    odds = net.chances[at(outcome)] = exp(min(max(score, -SUREST), SUREST))
    return odds


@inlined
def _add_lines_of_fire(game: Game, net: Net) -> None:
    for index in range(net.sniper_count):
        sniper = net.snipers[at(index)]
        for target in range(net.count):
            line = line_of_fire(game, net, sniper, target)
            if line != NO_LINE:
                for piece, other in ((sniper, target), (target, sniper)):
                    seen = row(net.weights, line_row(net, piece, other, line))
                    put(net.pieces, piece, row(net.pieces, piece) + seen)


@inlined
def _family_score(net: Net, place: int) -> float:
    first = net.first[at(place)]
    don, goons = gated(row(net.pieces, first), row(net.pieces, first)), spread(0.0)
    for piece in range(first + 1, net.first[at(place + 1)]):
        goons += gated(row(net.pieces, piece), row(net.pieces, piece))
    put(net.dons, place, don)
    put(net.goons, place, goons)
    by_don, by_goons = row(net.standing, place), spread(0.0)
    for lane in range(LANES):
        by_don += spread(net.dons[at(place), lane]) * row(net.weights, FROM_DON + lane)
        by_goons += spread(net.goons[at(place), lane]) * row(net.weights, FROM_GOONS + lane)
    family = gated(by_don + by_goons, by_don + by_goons)
    put(net.families, place, family)
    return total(
        family * row(net.weights, FAMILY_SCORE) + (don + goons) * row(net.weights, PIECES_SCORE)
    )
