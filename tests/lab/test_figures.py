"""The published figures are those of today's boards and weights, and the advice follows them."""

from pathlib import Path

import pytest

from benchmarks.boards import digest, matches, table
from tabletop.wars import choosing
from tabletop.wars.choosing import Figures, advice, fair_boards, published

DOCS = Path(__file__).parents[2] / "docs"


def test_every_setup_was_measured_as_it_now_is():
    wanted = [(name, match.players, match.bot, digest(match)) for name, match in matches()]
    found = [(row.board, row.players, row.bot, row.digest) for row in published()]
    assert found == wanted, "run python benchmarks/boards.py"


def test_the_manual_gives_the_same_figures():
    assert "\n".join(table(published())) in (DOCS / "balance.md").read_text("utf-8")


@pytest.fixture
def _three_boards(monkeypatch):
    rows = [
        Figures(board, 4, bot, 1_000, gap, 0, 0, 0, 0, verdict, "")
        for board, bot, gap, verdict in [
            ("even", "trained", 0.2, "fair"),
            ("even", "greedy", 2.0, "fair"),
            ("doubtful", "trained", 1.6, "fair"),
            ("doubtful", "greedy", 2.9, "favoured"),
            ("lopsided", "greedy", 1.0, "fair"),
            ("lopsided", "trained", 12.4, "unfair"),
        ]
    ]
    monkeypatch.setattr(choosing, "published", lambda: rows)


@pytest.mark.usefixtures("_three_boards")
def test_a_board_is_advised_only_if_both_bots_found_it_fair():
    assert (fair_boards(4), fair_boards(3)) == (["even"], [])
    assert advice("even", 4, str.title)[1] == "That is fair."
    lead, choice = advice("lopsided", 4, str.title)
    assert "about 12 more" in lead
    assert choice == "For a fair game, choose Even."
