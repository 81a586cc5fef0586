"""Which built-in board to choose, by how self-play found it."""

import csv
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tabletop.files import bundled
from tabletop.phrases import Phrase, listed, say

FIGURES = bundled("boards") / "figures.csv"  # Written by benchmarks/boards.py.
JUDGE = "trained"


class Figures(NamedTuple):
    """One bot's games on one setup. Gaps are in points, and stalemates in per cent."""

    board: str
    players: int
    bot: str
    games: int
    gap: float
    low: float
    high: float
    stalemates: float
    plies: int
    verdict: str
    digest: str  # Of the setup and the bot's weights, so that a test can tell if either changed.


@cache
def published() -> list[Figures]:
    kinds = Figures.__annotations__
    rows = csv.DictReader(FIGURES.read_text("utf-8").splitlines())
    return [Figures(**{name: kind(row[name]) for name, kind in kinds.items()}) for row in rows]


def fair_boards(players: int) -> list[str]:
    """Those that every bot found fair for so many."""
    rows = [row for row in published() if row.players == players]
    doubted = {row.board for row in rows if row.verdict != "fair"}
    return list(dict.fromkeys(row.board for row in rows if row.board not in doubted))


def advice(board: str, players: int, called: Callable[[str], str]) -> list[Phrase]:
    """How even this board is for so many, and which to choose if it is not fair."""
    row = next(row for row in published() if row[:3] == (board, players, JUDGE))
    lead = say(
        "In 100 games among {players} strong bots, the best seat wins about {lead} more than the "
        "worst.",
        players=players,
        lead=max(1, round(row.gap)),
    )
    if board in (fair := fair_boards(players)):
        return [lead, say("That is fair.")]
    names = listed(map(called, fair), "or")
    return [lead, say("For a fair game, choose {boards}.", boards=names)] if fair else [lead]
