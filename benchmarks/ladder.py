"""Each bot against three of the one below, and how often the bots finish their games.

    python benchmarks/ladder.py

The stronger bot plays every family in turn, and every family takes its turn to start.
"""

from itertools import pairwise

from tabletop.lab.estimates import Rate
from tabletop.lab.match import Match
from tabletop.lab.selfplay import play_match
from tabletop.lab.settings import USUAL_BUDGET, Bot
from tabletop.wars import Layout

GAMES = {Bot.GREEDY: 12_000, Bot.SEARCH: 1_200}
MAX_PLIES = 400


def rung(weaker: Bot, stronger: Bot) -> Rate:
    layout, games = Layout.load(), GAMES[stronger]
    wins = 0
    for seed, family in enumerate(layout.setup(4).families, 1):
        match = Match(layout, 4, games // 4, weaker, seed, MAX_PLIES, guests={family: stronger})
        wins += sum(winners[family] for winners in play_match(match).wins.values())
    return Rate(wins, games)


def finished(bot: Bot, players: int) -> Rate:
    tally = play_match(Match(Layout.load(), players, GAMES[bot], bot, max_plies=MAX_PLIES))
    return Rate(tally.games - tally.unfinished.total(), tally.games)


def main() -> None:
    print(f"Standard board, ply limit {MAX_PLIES}, search budget {USUAL_BUDGET}, 95% intervals")
    for weaker, stronger in pairwise(Bot):
        rate = rung(weaker, stronger)
        print(f"{stronger} against three {weaker}: wins {rate} of {rate.games:,}, seeds 1 to 4")
    for bot in GAMES:
        for players in (4, 3):
            rate = finished(bot, players)
            print(f"{players} {bot} bots: {rate} of {rate.games:,} end by the rules, seed 1")


if __name__ == "__main__":
    main()
