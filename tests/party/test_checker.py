import json
from pathlib import Path

import pytest
from party_games import day, night, record, saved

from tabletop import InputError
from tabletop.party import HouseRules, Record, check

REAL_GAMES = Path(__file__).parents[3] / "shared/cases/llmafia/games.json"
ROLES = {"detective": "F", "doctor": "G"}
TIED = {"votes": {"A": "C", "C": "A"}}


def faults(data):
    return [(fault.scene, fault.code) for fault in check(Record.from_json(data)).faults]


SOUND = {
    "players may abstain or vote for themselves": record(day("C>C", "C")),
    "a day without a vote puts nobody out": record(day()),
    "a lot takes any of the tied": record(day("A>C C>A", "A")),
    "a tied vote may be repeated": record(day("A>D C>D", "D", earlier=[TIED, TIED])),
    "mafia who disagree kill nobody": record(day(), night("A>C B>D")),
    "one silent member stops the kill": record(day(), night("A>C")),
    "the mafia may kill their own": record(day(), night("A>B B>B", "B")),
    "only living mafia need agree": record(day("C>A", "A"), night("B>C", "C")),
    "night may come first": record(night("A>C B>C", "C"), day(), rules={"first": "night"}),
    "a tie may put nobody out": record(day("A>C C>A"), rules={"tie": "nobody"}),
    "plurality needs one signal": record(day(), night("A>C", "C"), rules={"night": "plurality"}),
    "the doctor may save themself": record(day(), night("A>G B>G", shielded="G"), **ROLES),
    "the detective works on their last night": record(
        day(), night("A>F B>F", "F", checked="A"), **ROLES
    ),
    "a shield may return after a night": record(
        day(), night(shielded="C"), day(), night(), day(), night(shielded="C"), **ROLES
    ),
    "leaving takes no turn": record(day(), {"kind": "leave", "out": "A"}, night("B>C", "C")),
    "names match in any spelling": record(day("a>c", " C"), mafia="ab"),
    "null abstains": record({"kind": "day", "votes": {"A": None}, "out": None}),
}
FAULTY = {
    "a vote by someone out": (record(day("A>C", "C"), night(), day("C>D")), 3, "already-out"),
    "a vote for someone out": (record(day("A>C", "C"), night(), day("D>C")), 3, "already-out"),
    "a signal by mafia who are out": (record(day("C>A", "A"), night("A>C")), 2, "already-out"),
    "a stranger's vote": (record(day("Z>C")), 1, "unknown-player"),
    "a stranger out": (record(day(out="Z")), 1, "unknown-player"),
    "the wrong player out": (record(day("A>C B>C C>D", "D")), 1, "wrong-out"),
    "nobody out after a vote": (record(day("A>C")), 1, "wrong-out"),
    "someone out without a vote": (record(day(out="C")), 1, "wrong-out"),
    "a lot outside the tied": (record(day("A>C C>A", "D")), 1, "wrong-tie"),
    "a tie without a lot": (record(day("A>C C>A")), 1, "wrong-tie"),
    "a lot against the house rule": (
        record(day("A>C C>A", "A"), rules={"tie": "nobody"}), 1, "wrong-tie",
    ),
    "a clear vote repeated": (record(day(earlier=[{"votes": {"A": "C"}}])), 1, "no-tie"),
    "a stranger in an earlier vote": (
        record(day(earlier=[{"votes": {"Z": "C"}}])), 1, "unknown-player",
    ),
    "a kill without agreement": (record(day(), night("A>C B>D", "C")), 2, "wrong-kill"),
    "a kill of someone else": (record(day(), night("A>C B>C", "D")), 2, "wrong-kill"),
    "a kill through the shield": (
        record(day(), night("A>C B>C", "C", shielded="C"), **ROLES), 2, "wrong-kill",
    ),
    "a missed kill": (record(day(), night("A>C B>C")), 2, "missed-kill"),
    "a missed kill by plurality": (
        record(day(), night("A>C B>D"), rules={"night": "plurality"}), 2, "missed-kill",
    ),
    "a normal person's signal": (record(day(), night("C>D")), 2, "not-mafia"),
    "night first": (record(night()), 1, "scene-order"),
    "two days running": (record(day(), day(), night()), 2, "scene-order"),
    "play after the end": (record(day("C>A", "A"), night(), mafia="A"), 2, "after-end"),
    "the wrong winner": (record(day("C>A", "A"), mafia="A", winner="mafia"), 1, "wrong-winner"),
    "a winner too early": (record(winner="town"), None, "wrong-winner"),
    "one voter in two spellings": (record(day("A>C a>C", "C")), 1, "voter-twice"),
    "one shield two nights running": (
        record(day(), night(shielded="C"), day(), night(shielded="C"), **ROLES), 4, "shield-twice",
    ),
    "a shield from a doctor who is out": (
        record(day("A>G", "G"), night(shielded="C"), **ROLES), 2, "already-out",
    ),
    "a check without a detective": (record(day(), night(checked="C")), 2, "no-such-role"),
    "a shield by day": (record(day(shielded="C"), **ROLES), 1, "misplaced"),
    "nobody leaves": (record({"kind": "leave", "out": None}), 1, "wrong-out"),
}  # fmt: skip


@pytest.mark.parametrize("rule", SOUND)
def test_the_rules_allow(rule):
    assert faults(SOUND[rule]) == []


@pytest.mark.parametrize("case", FAULTY)
def test_exactly_one_fault_is_found_in(case):
    data, scene, code = FAULTY[case]
    assert faults(data) == [(scene, code)]


@pytest.mark.parametrize("rule", SOUND)
def test_a_record_reads_back_as_it_was_written(rule):
    game = Record.from_json(SOUND[rule])
    assert Record.from_json(game.to_json()) == game


def test_a_level_table_plays_on_unless_parity_wins():
    level = record(day("A>C", "C"), players="ABCDE")
    assert check(Record.from_json(level)).winner is None
    assert check(Record.from_json(level | {"rules": {"win": "parity"}})).winner == "mafia"


def test_a_decided_game_may_stop_as_a_mafia_win_or_play_on():
    scenes = [day("A>C", "C"), night("A>D B>D", "D"), day("A>E", "E")]
    for length in (2, 3):
        verdict = check(Record.from_json(record(*scenes[:length], players="ABCDE", winner="mafia")))
        assert (verdict.ok, verdict.winner) == (True, "mafia")


def test_every_fault_is_named_with_its_scene_people_and_rule(tabletop, tmp_path):
    path = saved(tmp_path, record(day("A>C B>C", "D"), night("A>E", "E"), day("D>A")))
    run = tabletop("mafia", "check", path, "--json")
    assert (run.code, run.json["ok"]) == (1, False)
    assert [(found["scene"], found["message"]) for found in run.json["findings"]] == [
        (1, "D is out, but C has the most votes, with 2 (rule 4)"),
        (2, "E is out, but B did not signal for them (rule 7)"),
        (3, "D votes for A, but D is already out (rule 8)"),
    ]


def test_a_repeated_key_in_the_votes_is_a_fault(tabletop, tmp_path):
    text = json.dumps(record(day("A>C X>C", "C"))).replace('"X"', '"A"')
    run = tabletop("mafia", "check", saved(tmp_path, text))
    assert run.code == 1
    assert "scene 1: A is listed 2 times" in run.out


def test_an_unwise_number_of_mafia_is_only_advice(tabletop, tmp_path):
    run = tabletop("mafia", "check", saved(tmp_path, record(mafia="ABC")), "--json")
    assert (run.code, run.json) == (0, {"ok": True, "winner": None})
    assert "3 mafia among 7 players is many; rule 1 suggests 2" in run.err


def test_a_strangers_name_cannot_steer_the_terminal(tabletop, tmp_path):
    run = tabletop("mafia", "check", saved(tmp_path, record(day("\x1b[2J>C", "\x1b[2J"))))
    assert run.code == 1
    assert "\x1b" not in run.out + run.err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("{", "not JSON"),
        (record(players=["Ann", "Bo", "ANN "], mafia=["Bo"]), "'Ann' and 'ANN '"),
        (record(mafia=["Z"]), "no player is called 'Z'"),
        (record(mafia="AA"), "A is given a role twice"),
        (record(doctor="A"), "A is given a role twice"),
        (record(rules={"wins": "parity"}), "did you mean 'win'"),
        (record({"kind": "dusk", "out": None}), "scenes[0].kind"),
        (record(players=[f"P{n}" for n in range(201)]), "the limit is 200"),
    ],
)
def test_an_unreadable_record_exits_2_with_its_cause(tabletop, tmp_path, data, cause):
    run = tabletop("mafia", "check", saved(tmp_path, data))
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_an_unknown_house_rule_is_refused():
    with pytest.raises(InputError, match="did you mean 'parity'"):
        HouseRules(win="party")


@pytest.mark.skipif(not REAL_GAMES.exists(), reason="the LLMafia games are not beside the repo")
def test_real_games_get_their_known_verdicts(tabletop, tmp_path):
    cases = json.loads(REAL_GAMES.read_text())
    assert cases
    for case in cases:
        result = tabletop("mafia", "check", saved(tmp_path, case["record"]), "--json").json
        first = None if result["ok"] else result["findings"][0]["scene"]
        assert (first, result.get("winner")) == (case["first_fault_scene"], case["winner"]), case
