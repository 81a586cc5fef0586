"""How strong each bot is, how quick, and how often it finishes its games.

    python benchmarks/ladder.py [--full GAMES]

One seat plays against the rest, and goes through every seat and every starter. It takes about
three CPU-minutes, and fails if a target is missed. `--full` adds games of the master at the budget
that it has at the table, which take about 20 CPU-seconds each.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from time import process_time
from typing import NamedTuple

from tabletop.lab.advice import HINT_BUDGET
from tabletop.lab.estimates import Rate
from tabletop.lab.match import Match
from tabletop.lab.selfplay import bot_move, play_match, warm_up
from tabletop.lab.settings import Bot
from tabletop.wars import HouseRules, Layout

STANDARD = Match(Layout.load(), 4, 1)
EVERY_RULE = HouseRules(**dict.fromkeys(vars(HouseRules()), True))

# Training has only random boards, no table of five and no house rule.
UNSEEN = {
    "standard, 3": replace(STANDARD, players=3),
    "duel, 2": Match(Layout.load("duel"), 2, 1),
    "harbour, 4": Match(Layout.load("harbour"), 4, 1),
    "downtown, 3": Match(Layout.load("downtown"), 3, 1),
    "big-city, 5": Match(Layout.load("big-city"), 5, 1),
    "standard, 4, every house rule": replace(STANDARD, rules=EVERY_RULE),
}


class Pace(NamedTuple):
    games_a_cpu_second: float
    finished: Rate


def wins(bot: Bot, rivals: Bot, games: int, match: Match = STANDARD) -> Rate:
    seats = (bot, *[rivals] * (match.players - 1))
    return Rate(play_match(replace(match, games=games, seats=seats)).wins_by_bot[bot], games)


def pace(bot: Bot, games: int, match: Match = STANDARD) -> Pace:
    began = process_time()
    tally = play_match(replace(match, games=games, bot=bot), 1)
    return Pace(games / (process_time() - began), Rate(games - tally.unfinished.total(), games))


def paces() -> Iterator[bool]:
    games = {Bot.GREEDY: 12_000, Bot.SEARCH: 96, Bot.TRAINED: 2_400}
    found = {bot: pace(bot, count) for bot, count in games.items()}
    for bot, (speed, finished) in found.items():
        print(f"{bot}: {speed:,.0f} games a CPU-second; {finished} of {games[bot]:,} finish")
    ratio = found[Bot.TRAINED].games_a_cpu_second / found[Bot.SEARCH].games_a_cpu_second
    print(f"trained plays {ratio:.0f} times as many games as search (target 10)")
    yield ratio >= 10 and found[Bot.TRAINED].finished.value >= 0.95


def rungs() -> Iterator[bool]:
    for bot, rivals, games, target in (
        (Bot.GREEDY, Bot.RANDOM, 4_800, 0.25),
        (Bot.SEARCH, Bot.GREEDY, 160, 0.25),
        (Bot.TRAINED, Bot.SEARCH, 640, 0.25),
        (Bot.MASTER, Bot.SEARCH, 96, 0.5),
    ):
        rate = wins(bot, rivals, games)
        print(f"{bot} against three {rivals}: wins {rate} of {games:,} (target {target:.0%})")
        yield rate.value >= target


def unseen() -> Iterator[bool]:
    for name, match in UNSEEN.items():
        games = -(-96 // match.players**2) * match.players**2
        rate, own = wins(Bot.TRAINED, Bot.SEARCH, games, match), pace(Bot.TRAINED, 600, match)
        print(f"{name}: trained wins {rate} of {games}; {own.finished} of its own 600 finish")
        yield rate.value >= 1 / match.players and own.finished.value >= 0.95


def master_at_the_table(games: int) -> Iterator[bool]:
    """A match has one budget for all, so this plays move by move."""
    won, thoughts = 0, []
    for game in range(games):
        position, master = STANDARD.start(game), STANDARD.families[game // 4 % 4]
        for ply in range(STANDARD.max_plies):
            if position.outcome() or master not in position.living:
                break
            seed, began = game * STANDARD.max_plies + ply, process_time()
            if position.turn == master:
                position = position.play(bot_move(position, Bot.MASTER, seed, HINT_BUDGET))
                thoughts.append(process_time() - began)
            else:
                position = position.play(bot_move(position, Bot.SEARCH, seed, STANDARD.budget))
        won += list(position.living) == [master]
    seconds = f"{sum(thoughts) / len(thoughts):.2f} CPU-seconds a move, {max(thoughts):.2f} at most"
    print(f"master at a budget of {HINT_BUDGET:,}: wins {Rate(won, games)} of {games}; {seconds}")
    yield 2 * won >= games


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", type=int, default=0, metavar="GAMES")
    full = parser.parse_args().full
    warm_up()
    print(f"Seed 1, ply limit {STANDARD.max_plies:,}, budget {STANDARD.budget}, 95% intervals")
    met = [*paces(), *rungs(), *unseen(), *(master_at_the_table(full) if full else ())]
    sys.exit(0 if all(met) else 1)
