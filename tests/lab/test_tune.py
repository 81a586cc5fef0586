"""The search for a fair placement, and the board that it found."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest
from wars_scenes import city

from tabletop.lab.match import Match
from tabletop.lab.placements import distinct_starters, with_setup
from tabletop.lab.settings import USUAL_GAMES, Bot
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


def rig(monkeypatch, results):
    """Have `results(match)` give each starter's wins by seat, and stalemates, in 100 games."""

    def play(match):
        tally, (*wins, drawn) = (
            Tally(lengths=Counter({100: 100 * len(match.starters)})),
            results(match),
        )
        for starter in match.starters:
            tally.wins[starter].update(dict(zip(match.families, wins, strict=True)))
            tally.stalemates[starter] = drawn
        return tally

    monkeypatch.setattr("tabletop.lab.tune.play_match", lambda match, crew: play(match))
    monkeypatch.setattr("tabletop.lab.tune.play_matches", lambda matches, crew: map(play, matches))


@pytest.mark.parametrize(
    ("bot", "worse", "better"),
    [
        (Bot.GREEDY, (20, 20, 20, 20, 20), (25, 25, 25, 25, 0)),
        (Bot.GREEDY, (28, 25, 25, 22, 0), (20, 20, 20, 20, 20)),
        (Bot.TRAINED, (20, 20, 20, 20, 20), (28, 25, 25, 22, 0)),
    ],
)
def test_stalemates_count_against_a_placement_and_most_among_strong_bots(
    monkeypatch, bot, worse, better
):
    field = entrants(Match(STANDARD, 4, 1), 2)
    rig(monkeypatch, lambda match: better if match.layout.setups[4] == field[1] else worse)
    assert fairest_placement([Match(STANDARD, 4, 1, bot)], field) == field[1]


def test_the_final_heeds_both_bots(monkeypatch):
    field = entrants(Match(STANDARD, 4, 1), 3)
    leads = {Bot.GREEDY: (0, 9, 2), Bot.TRAINED: (9, 0, 2)}

    def results(match):
        lead = leads[match.bot][field.index(match.layout.setups[4])]
        return 25 + lead, 25, 25, 25 - lead, 0

    rig(monkeypatch, results)
    layout = with_setup(STANDARD, 4, field[0])
    assert fairest_placement([Match(layout, 4, 1, bot) for bot in leads], field) == field[2]


def test_only_starters_that_no_rotation_exchanges_are_tried():
    assert distinct_starters(STANDARD, 4) == ("green", "blue")
    assert distinct_starters(STANDARD, 3) == ("blue",)
    lopsided = with_setup(STANDARD, 4, with_pistols("a3"))
    assert distinct_starters(lopsided, 4) == STANDARD.setups[4].families


def test_the_fairest_placements_reach_the_final():
    match, fair = Match(STANDARD, 4, 600), Layout.load("tournament").setups[4]
    few = finalists(match, [*entrants(match, 12), fair], 9)
    assert (len(few), fair in few) == (9, True)


def test_the_fairest_placement_wins():
    fair = Layout.load("tournament").setups[4]
    field = [with_pistols("a3 a4 e5 e6 g6 g7 k8 k9"), STANDARD.setups[4], fair]
    assert fairest_placement([Match(STANDARD, 4, 2_700)], field) == fair


def test_a_fair_placement_loses_if_its_games_drag():
    field = [with_pistols("c2 c7 d2 d8 h10 h4 i10 i5"), STANDARD.setups[4]]
    assert fairest_placement([Match(STANDARD, 4, 1_000)], field) == STANDARD.setups[4]


def test_tune_writes_a_sound_board_and_confirms_it(tabletop, tmp_path):
    out = tmp_path / "tuned.json"
    run = tabletop("tune", out, *BRIEFLY, "--budget", 5, "--name", "Harbour", "--json")
    assert tabletop("verify", out, "--strict").code == 0
    assert Layout.load(out).families == STANDARD.families
    assert run.json["board"] == json.loads(out.read_text())
    played = [(each["board"], each["players"], each["bot"]) for each in run.json["confirmations"]]
    released = [("Harbour", n, bot) for n in (4, 3) for bot in ("greedy", "search")]
    assert played == [*released, ("Harbour", 4, "trained"), ("Harbour", 3, "trained")]


@pytest.mark.parametrize(
    ("options", "judge", "confirmers"),
    [
        ([], "trained", ["greedy", "trained"]),
        (["--bot", "search"], "search", ["greedy", "search"]),
        (["--bot", "search", "--json"], "search", ["greedy", "search"]),
        (["--json"], "trained", ["greedy", "search", "trained"]),  # Search, as in the release.
    ],
)
def test_who_judges_and_who_confirms(tabletop, tmp_path, monkeypatch, options, judge, confirmers):
    monkeypatch.setitem(USUAL_GAMES, Bot.SEARCH, 3)
    briefly = "--players", 3, "--candidates", 2, "--games", 9, "--final-games", 1, "--budget", 1
    run = tabletop("tune", tmp_path / "b.json", *briefly, "--confirm-greedy", 9, *options)
    assert f"with {judge} too" in run.err
    if "--json" in options:
        assert [each["bot"] for each in run.json["confirmations"]] == confirmers
    else:
        assert re.findall(r"games?, (\w+) bots", run.out) == confirmers


@pytest.mark.parametrize("option", [("--bot", "random"), ("--confirm-trained", 0)])
def test_a_bad_option_is_refused_before_any_game(tabletop, tmp_path, option):
    run = tabletop("tune", tmp_path / "out.json", *option)
    assert (run.code, run.err[:6], list(tmp_path.iterdir())) == (2, "error:", [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["file/out.json"], "cannot write it"),
        (["folder"], "would replace a folder"),
        (["out.json", "--confirm-search", 0], "--confirm-search must be from 1"),
    ],
)
def test_a_slip_is_named_before_any_game(tabletop, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    run = tabletop("tune", *BRIEFLY, *words)
    assert (run.code, run.err[:6]) == (2, "error:")
    assert cause in run.err


def test_tune_says_what_it_leaves_alone(tabletop, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data, board = STANDARD.to_json(), tmp_path / "board.json"
    data["setups"]["3"] |= {"pistols": [], "snipers": []}
    data["setups"]["4"] |= {"pistols": []}  # One sniper can lie only in the middle.
    board.write_text(json.dumps(data))
    briefly = "--games", 1, "--confirm-greedy", 1, "--budget", 5
    run = tabletop("tune", "classic", "--board", board, *briefly)
    assert "to tune classic, add --board classic" in run.err
    assert "warning: --budget changes nothing here" in run.err
    assert "warning: the setup for 3 players has no weapons to move" in run.err
    assert "4 players: pistols none; snipers f6 (unchanged" in run.err
    assert "--bot trained --settle" in run.out


def test_tune_says_so_when_it_replaces_its_own_input(tabletop, tmp_path):
    mine, alias = tmp_path / "mine.json", tmp_path / "alias.json"
    mine.write_text(json.dumps(STANDARD.to_json()))
    alias.symlink_to(mine)
    assert "is the board being tuned" in tabletop("tune", mine, "--board", alias).err
    run = tabletop("tune", mine, "--board", alias, *BRIEFLY, "--budget", 1, "--force")
    assert run.err.startswith(f"warning: {mine} is the board being tuned, and will be replaced")
    assert f"Replaced the original {mine}" in run.err
    assert f"pistols {' '.join(STANDARD.setups[4].pistols)};" in run.err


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
