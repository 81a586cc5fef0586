"""Plies a second of uniform random play, beside OpenSpiel's rollouts inside C++.

    pip install open_spiel
    python benchmarks/playouts.py

Both play a four-player game on hexes, cut off at 400 plies. Rounds alternate between the two,
and the best of each counts, so a busy moment on the machine tells against neither.
"""

import resource
import sys
from time import perf_counter

import pyspiel

from tabletop.lab.match import Match
from tabletop.lab.report import Report, measure
from tabletop.lab.settings import Bot
from tabletop.wars import Layout

MAX_PLIES = 400
ROUNDS = 5
OUR_GAMES = 48_000
THEIR_GAMES = 4_000


def ours(bot: Bot, games: int, jobs: int) -> Report:
    return measure(Match(Layout.load(), 4, games, bot, max_plies=MAX_PLIES), jobs)


def plies_a_second(report: Report) -> float:
    return report.tally.plies / report.play_seconds


def open_spiel_plies_a_second() -> float:
    """A search of one simulation is just the evaluator's rollouts from the start.

    Each is counted at the full 400 plies, which can only flatter OpenSpiel.
    """
    game = pyspiel.load_game("chinese_checkers", {"players": 4, "max_moves": MAX_PLIES})
    rollouts = pyspiel.RandomRolloutEvaluator(THEIR_GAMES, 1)
    bot = pyspiel.MCTSBot(game, rollouts, 2.0, 1, 1_000, False, 1, False)
    began = perf_counter()
    bot.mcts_search(game.new_initial_state())
    return THEIR_GAMES * MAX_PLIES / (perf_counter() - began)


def peak_megabytes() -> float:
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


def main() -> None:
    theirs, one, two, greedy = [], [], [], []
    for _ in range(ROUNDS):
        theirs.append(open_spiel_plies_a_second())
        one.append(plies_a_second(ours(Bot.RANDOM, OUR_GAMES, jobs=1)))
        two.append(plies_a_second(ours(Bot.RANDOM, 2 * OUR_GAMES, jobs=2)))
        greedy.append(6_000 / ours(Bot.GREEDY, 6_000, jobs=1).play_seconds)
    print(f"OpenSpiel, one core  {max(theirs):>12,.0f} plies/s")
    print(f"Tabletop, one core   {max(one):>12,.0f} plies/s, {max(one) / max(theirs):.1f} × that")
    print(f"Tabletop, two cores  {max(two):>12,.0f} plies/s, {max(two) / max(one):.2f} × one core")
    print(f"greedy, one core     {max(greedy):>12,.0f} games/s")
    before = peak_megabytes()
    report = ours(Bot.RANDOM, 10 * OUR_GAMES, jobs=2)
    print(f"{report.evidence}:")
    print(f"  {report.length:.1f} plies a game, {report.endings['unfinished']} unfinished")
    print(f"  peak memory {before:.0f} MB before, {peak_megabytes():.0f} MB after")


if __name__ == "__main__":
    main()
