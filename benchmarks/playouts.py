"""Plies a second of uniform random play, beside OpenSpiel's rollouts inside C++.

Run `pip install open_spiel`, then `python benchmarks/playouts.py` on an idle machine. Both play a
four-player game on hexes, cut off at 400 moves. They take turns for several rounds, and each
one's best round counts. One core is timed in CPU seconds; two are compared with one by the clock.
"""

import platform
import random
import resource
import sys
from statistics import fmean
from time import process_time
from typing import NamedTuple

import pyspiel

from tabletop.lab.match import Match
from tabletop.lab.report import Report, measure
from tabletop.lab.selfplay import warm_up
from tabletop.lab.settings import Bot
from tabletop.wars import Layout

MAX_PLIES = 400
ROUNDS = 5
RANDOM_GAMES = 48_000
GREEDY_GAMES = 6_000
THEIR_GAMES = 2_000

CHECKERS = pyspiel.load_game("chinese_checkers", {"players": 4, "max_moves": MAX_PLIES})


class Speed(NamedTuple):
    plies_a_cpu_second: float
    plies_a_second: float
    games_a_cpu_second: float


def play(bot: Bot, games: int, jobs: int) -> Report:
    return measure(Match(Layout.load(), 4, games, bot, max_plies=MAX_PLIES), jobs)


def our_speed(bot: Bot, games: int, jobs: int) -> Speed:
    began = process_time()
    report = play(bot, games, jobs)
    cpu, plies = process_time() - began, report.tally.plies
    return Speed(plies / cpu, plies / report.play_seconds, games / cpu)


def their_length(rng: random.Random) -> int:
    """Each hop of a chain is a ply to OpenSpiel, so its 400 moves are more than 400 plies."""
    state = CHECKERS.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return len(state.history())


def their_games_a_cpu_second() -> float:
    """A search of one simulation is just the evaluator's rollouts from the start."""
    rollouts = pyspiel.RandomRolloutEvaluator(THEIR_GAMES, 1)
    bot = pyspiel.MCTSBot(CHECKERS, rollouts, 2.0, 1, 1_000, False, 1, False)
    began = process_time()
    bot.mcts_search(CHECKERS.new_initial_state())
    return THEIR_GAMES / (process_time() - began)


def peak_megabytes() -> float:
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


def compare_speeds() -> bool:
    """Whether every target is met."""
    length = fmean(their_length(random.Random(seed)) for seed in range(200))
    peer, ones, twos, greedy = 0.0, [], [], 0.0
    for _ in range(ROUNDS):
        peer = max(peer, length * their_games_a_cpu_second())
        ones.append(our_speed(Bot.RANDOM, RANDOM_GAMES, jobs=1))
        twos.append(our_speed(Bot.RANDOM, 2 * RANDOM_GAMES, jobs=2))
        greedy = max(greedy, our_speed(Bot.GREEDY, GREEDY_GAMES, jobs=1).games_a_cpu_second)
    one = max(speed.plies_a_cpu_second for speed in ones)
    two = max(speed.plies_a_second for speed in twos)
    scaling = two / max(speed.plies_a_second for speed in ones)
    print(f"OpenSpiel, one core  {peer:>12,.0f} plies/s ({length:.0f} plies a game)")
    print(f"Tabletop, one core   {one:>12,.0f} plies/s, {one / peer:.1f} × that (target 6)")
    print(f"Tabletop, two cores  {two:>12,.0f} plies/s, {scaling:.2f} × one core (target 1.7)")
    print(f"greedy, one core     {greedy:>12,.0f} games/s (target 500)")
    return one >= 6 * peer and scaling >= 1.7 and greedy >= 500


def show_memory() -> None:
    before = peak_megabytes()
    report = play(Bot.RANDOM, 10 * RANDOM_GAMES, jobs=2)
    print(f"{report.evidence}:")
    print(f"  {report.length:.1f} plies a game, {report.endings['unfinished']} unfinished")
    print(f"  peak memory {before:.0f} MB before, {peak_megabytes():.0f} MB after")


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}")
    warm_up()
    met = compare_speeds()
    show_memory()
    sys.exit(0 if met else 1)
