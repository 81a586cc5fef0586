"""The search for a fair placement, and the board that it found."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from wars_scenes import city

from tabletop.lab.match import Match
from tabletop.lab.placements import distinct_starters
from tabletop.lab.report import measure
from tabletop.lab.selfplay import play_match
from tabletop.lab.settings import Bot
from tabletop.lab.tally import Tally
from tabletop.lab.tune import entrants, fairest_placement, finalists
from tabletop.wars import Layout
from tabletop.wars.symmetric import symmetric_layout
from tabletop.wars.verifier import verify_layout

STANDARD = Layout.load()
BRIEFLY = "--candidates", 4, "--games", 60, "--confirm-greedy", 48, "--confirm-search", 2
BRIEFLY += "--final-games", 1


def with_pistols(names):
    return replace(STANDARD.setups[4], pistols=tuple(names.split()))


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("layout", [STANDARD, symmetric_layout(7)], ids=["standard", "radius-7"])
def test_every_placement_keeps_the_weapons_and_passes_the_verifier(layout, players):
    field = entrants(Match(layout, players, 1), 20)
    assert len(set(field)) == 20
    for setup in field:
        assert len(setup.pistols) == len(layout.setups[players].pistols)
        assert verify_layout(replace(layout, setups={players: setup})) == []


@pytest.mark.parametrize("players", range(2, 7))
def test_no_placement_lies_on_terrain(players):
    field = entrants(Match(city(), players, 1), 5)
    assert len(field) > 1
    assert all(city().grid.is_open(at) for setup in field for at in setup.pistols + setup.snipers)


def test_of_two_placements_as_fair_the_one_with_fewer_stalemates_wins(monkeypatch):
    drawn, decisive = entrants(Match(STANDARD, 4, 1), 2)

    def play(match, jobs):
        tally, each = Tally(lengths=Counter({100: 100 * len(match.starters)})), 20
        if match.layout.setups[4] == decisive:
            each = 25
        for starter in match.starters:
            tally.wins[starter].update(dict.fromkeys(match.families, each))
            tally.stalemates[starter] = 100 - 4 * each
        return tally

    monkeypatch.setattr("tabletop.lab.tune.play_match", play)
    assert fairest_placement(Match(STANDARD, 4, 1), [drawn, decisive], 1) == decisive


def test_only_starters_that_no_rotation_exchanges_are_tried():
    assert distinct_starters(STANDARD, 4) == ("green", "blue")
    assert distinct_starters(STANDARD, 3) == ("blue",)


def test_the_fairest_placements_reach_the_final():
    match, fair = Match(STANDARD, 4, 600), Layout.load("tournament").setups[4]
    few = finalists(match, [*entrants(match, 12), fair])
    assert (len(few), fair in few) == (9, True)


def test_the_fairest_placement_wins():
    fair = Layout.load("tournament").setups[4]
    field = [with_pistols("a3 a4 e5 e6 g6 g7 k8 k9"), STANDARD.setups[4], fair]
    assert fairest_placement(Match(STANDARD, 4, 100, budget=1), field, 600) == fair


def test_a_fair_placement_loses_if_its_games_drag():
    field = [with_pistols("c2 c7 d2 d8 h10 h4 i10 i5"), STANDARD.setups[4]]
    assert fairest_placement(Match(STANDARD, 4, 40, budget=1), field, 100) == STANDARD.setups[4]


def test_the_final_heeds_the_search_bot(monkeypatch):
    """Real games would take minutes to show it, so here whoever starts wins those of `search`."""
    fair = Layout.load("tournament").setups[4]

    def rigged(match, jobs):
        tally = play_match(replace(match, bot=Bot.GREEDY), jobs)
        if match.bot is Bot.SEARCH and match.layout.setups[4] == fair:
            for starter, wins in tally.wins.items():
                won = wins.total()
                wins.clear()
                wins[starter] = won
        return tally

    monkeypatch.setattr("tabletop.lab.tune.play_match", rigged)
    field = [fair, STANDARD.setups[4]]
    assert fairest_placement(Match(STANDARD, 4, 100), field, 600) == STANDARD.setups[4]


def test_tune_writes_a_sound_board_and_confirms_it_with_both_bots(tabletop, tmp_path):
    out = tmp_path / "tuned.json"
    run = tabletop("tune", out, *BRIEFLY, "--budget", 5, "--name", "Harbour", "--json")
    assert tabletop("verify", out, "--strict").code == 0
    assert Layout.load(out).families == STANDARD.families
    assert run.json["board"] == json.loads(out.read_text())
    played = [(each["board"], each["players"], each["bot"]) for each in run.json["confirmations"]]
    assert played == [("Harbour", n, bot) for n in (4, 3) for bot in ("greedy", "search")]


def test_tune_replaces_a_file_only_when_forced(tabletop, tmp_path):
    out = tmp_path / "mine.json"
    out.write_text("mine")
    assert tabletop("tune", out).code == 2
    assert out.read_text() == "mine"
    assert "widest gap" in tabletop("tune", out, *BRIEFLY, "--budget", 5, "--force").out
    assert Layout.load(out).name == STANDARD.name


@pytest.mark.parametrize(
    ("part", "key", "change", "cause"),
    [
        ("families", "red", {"goons": ["g2"]}, "do not stand symmetrically"),
        ("setups", "3", {"pistols": ["j8"]}, "no symmetric place"),
        ("setups", "3", {"families": ["red", "pink", "blue"]}, "do not sit clockwise"),
    ],
)
def test_a_board_that_cannot_be_tuned_is_refused_before_any_game(
    tabletop, tmp_path, part, key, change, cause
):
    data, board, out = STANDARD.to_json(), tmp_path / "board.json", tmp_path / "out.json"
    data[part][key] |= change
    board.write_text(json.dumps(data))
    run = tabletop("tune", out, "--board", board, "--candidates", 3)
    assert (run.code, out.exists()) == (1, False)
    assert run.err.startswith("error:")
    assert cause in run.err


def test_the_tournament_board_differs_only_in_its_weapons():
    tournament = Layout.load("tournament")
    assert verify_layout(tournament) == []
    assert (tournament.radius, tournament.families) == (STANDARD.radius, STANDARD.families)


@pytest.mark.parametrize("players", [3, 4])
def test_the_tournament_board_shows_no_wide_gap(players):
    """A change to the bots that spoils the board, and so the docs' figures, fails here."""
    tournament = Layout.load("tournament")
    match = Match(tournament, players, 6_000, only_starters=distinct_starters(tournament, players))
    assert measure(match).seats.widest.value < 0.04
