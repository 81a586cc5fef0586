"""How fair each built-in board is. It writes boards/figures.csv, which the product's advice reads.

    python benchmarks/boards.py

It plays only the setups that have changed since they were measured, or all if the weights have,
and prints the table in docs/balance.md. All of them take about 20 minutes on two cores.
"""

import csv
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256

from tabletop.lab.edition import edition
from tabletop.lab.estimates import Mean
from tabletop.lab.match import Match
from tabletop.lab.placements import distinct_starters
from tabletop.lab.seats import Seats
from tabletop.lab.selfplay import play_match
from tabletop.lab.settings import Bot
from tabletop.lab.verdict import judge
from tabletop.wars import Position
from tabletop.wars.choosing import FIGURES, Figures, published
from tabletop.wars.layout import built_in_layouts

SEED = 1929  # No board was chosen with it.
GAMES_A_STARTER = {Bot.TRAINED: 90_000, Bot.GREEDY: 120_000}
GLANCE = 6_000  # Games a starter on another seed, to spare a plainly unfair setup the long run.
PLAINLY_UNFAIR = 0.06


def matches() -> Iterator[tuple[str, Match]]:
    for name, layout in built_in_layouts().items():
        for players in layout.setups:
            starters = distinct_starters(layout, players)
            for bot, games in GAMES_A_STARTER.items():
                match = Match(layout, players, games * len(starters), bot, SEED)
                yield name, replace(match, only_starters=starters)


def digest(match: Match) -> str:
    weights = edition()["weights"] if match.bot.is_learned else ""
    start = Position.start(match.layout, match.players)
    return sha256(f"{start} {weights}".encode()).hexdigest()[:8]


def measured(name: str, match: Match) -> Figures:
    glance = replace(match, games=GLANCE * len(match.starters), seed=SEED + 1)
    if Seats.of(glance, play_match(glance)).widest.low > PLAINLY_UNFAIR:
        match = replace(match, games=glance.games)
    tally = play_match(match)
    seats = Seats.of(match, tally)
    shares = seats.widest.value, seats.widest.low, seats.widest.high, seats.endings.stalemate.value
    return Figures(
        *(name, match.players, match.bot.value, match.games),
        *(round(100 * share, 2) for share in shares),
        *(round(Mean.of(tally.lengths).value), judge(seats).kind, digest(match)),
    )


def table(rows: list[Figures]) -> Iterator[str]:
    """A line for each setup, with the trained bot's figures and then the greedy one's."""
    for trained, greedy in zip(rows[::2], rows[1::2], strict=True):
        gaps = [f"{row.gap:.1f} ({row.low:.1f}–{row.high:.1f})" for row in (trained, greedy)]
        cells = [f"`{trained.board}`", trained.players, gaps[0], f"{trained.stalemates:.1f}%"]
        cells += [trained.plies, f"{trained.games:,}", gaps[1], f"{greedy.stalemates:.1f}%"]
        yield f"| {' | '.join(map(str, cells))} |"


def save(rows: list[Figures]) -> None:
    with FIGURES.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([Figures._fields, *rows])


if __name__ == "__main__":
    known = {(row.board, row.digest): row for row in published()}
    wanted = {(name, digest(match)): match for name, match in matches()}
    for key, match in wanted.items():
        known[key] = known.get(key) or measured(key[0], match)
        save([known[each] for each in wanted if each in known])  # So Ctrl-C loses little.
    print(*table([known[key] for key in wanted]), sep="\n")
