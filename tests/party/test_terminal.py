import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from party_games import record, saved

from tabletop.files import token_file
from tabletop.party import HouseRules, Record
from tabletop.party.lead import Lead
from tabletop.party.script import Script

TO_THE_VOTE = ("", "", "")


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def lead(tabletop):
    def run(*lines, options=("--record", "game.json")):
        return tabletop("mafia", "lead", *options, stdin="".join(f"{line}\n" for line in lines))

    return run


def test_a_whole_game_is_led_to_its_winner(tabletop, lead):
    saved(Path(), record(doctor="G"))
    tied_day = ("c 4", "", "a b", "done", "E > A", "done", "")
    saved_night = ("", "b", "done", "c", "", "")
    run = lead(*TO_THE_VOTE, *tied_day, *saved_night, "", "3 4", "done")
    for words in ("tie between A and C", "A, voted out yesterday, was mafia", "normal people win"):
        assert words in run.out
    assert tabletop("mafia", "check", "game.json", "--json").json == {"ok": True, "winner": "town"}


def test_a_killed_process_resumes_at_the_name_it_was_calling(lead):
    command = [sys.executable, "-u", "-m", "tabletop", "mafia", "lead", *"ABCDE"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"\n\n\n2 3\n")
        process.stdin.flush()
        assert any(b"So far" in line for line in process.stdout)
        process.kill()
    run = lead("undo", options=())
    assert run.out.index("A 2 (B, C)") < run.out.index("Hands for B?") < run.out.index("for A?")


def test_names_are_asked_for_when_none_are_given(lead):
    lead("Ann, Bo", "Cy", "", options=())
    assert Record.load("mafia-game.json").deal.players == ("Ann", "Bo", "Cy")


def test_a_name_typed_twice_costs_only_its_line(lead):
    run = lead("Ann", "ed", "ED", "Ed B", "", options=())
    assert "'ed' and 'ED'" in run.err
    assert Record.load("mafia-game.json").deal.players == ("Ann", "ed", "Ed B")


def test_a_second_hand_is_pointed_out(lead):
    saved(Path(), record())
    assert "C changes from A to B." in lead(*TO_THE_VOTE, "c d", "c").out


def test_a_new_game_never_overwrites_an_old_one(lead):
    before = saved(Path(), record()).read_text()
    assert lead(options=(*"XYZ", "--record", "game.json")).code == 2
    assert Path("game.json").read_text() == before
    lead(options="ABC")
    lead(options="XYZ")
    assert Record.load("mafia-game.json").deal.players == ("A", "B", "C")


def test_a_slip_is_explained_and_changes_nothing(lead):
    saved(Path(), record())
    run = lead(*TO_THE_VOTE, "2 Zed", "9", "leave", "again")
    for words in ("called 'Zed'", "no seat 9", "a player is missing", "cannot repeat"):
        assert words in run.err
    assert Lead.load(Path("game.json")).entries == ("next",) * 3


def test_with_real_cards_the_leader_enters_who_has_which(lead):
    options = (*"ABCDEFG", "--handout", "cards", "--detective", "--record", "game.json")
    run = lead("", "a", "f g", "c", options=options)
    deal = Record.load("game.json").deal
    assert (deal.mafia, deal.role_of("C").key) == (("F", "G"), "detective")
    assert "[mafia]" not in run.out


def test_a_player_may_be_called_undo(lead):
    saved(Path(), record(players=["A", "B", "Undo"], mafia="A"))
    lead(*TO_THE_VOTE, "undo", "1", "/undo")
    assert Lead.load(Path("game.json")).now.votes == {"Undo": "A"}


def translated(step, line):
    data = json.loads(token_file("script").read_bytes())
    data["steps"][step]["lines"] = [line]
    Path("script.json").write_text(json.dumps(data, sort_keys=True))
    return (*"ABC", "--tokens", ".")


def test_the_leader_speaks_a_translated_script(lead):
    assert '"Mafiosi: 1."' in lead("", options=translated("meet", {"say": "Mafiosi: {count}."})).out
    assert list(Script.load(Path()).passages) == list(Script.load().passages)


def test_an_unknown_blank_in_a_script_is_refused(lead):
    run = lead(options=translated("tie", {"say": "{name.__class__}"}))
    assert run.code == 2
    assert "steps.tie.lines[0]; this step takes {names}" in run.err


def test_a_printed_sheet_has_only_the_lines_of_its_house_rules():
    def tie(rules):
        return [line.text for step in Script.load().sheet(rules) for line in step.lines]

    assert "If the tie stands, nobody is out." in tie(HouseRules(tie="nobody"))
    assert "If the tie stands, nobody is out." not in tie(HouseRules())


def test_two_terminals_on_one_record_lose_no_entry(lead, monkeypatch):
    file = saved(Path(), record())
    lines = iter([*TO_THE_VOTE, "D > A", "E > A", "quit"])

    def type_a_line(_):
        if (line := next(lines)) == "D > A":
            Lead.load(file).enter("vote", "C", "B").save(file)
        return line

    monkeypatch.setattr("builtins.input", type_a_line)
    assert "your line was not entered" in lead().err
    assert Lead.load(file).now.votes == {"C": "B", "E": "A"}


def test_house_rules_are_told_in_words(tabletop):
    told = tabletop("mafia", "check", saved(Path(), record(rules={"tie": "nobody"}))).out
    assert told.startswith("7 players, with 2 mafia. A tie that stands puts out nobody.")


def test_a_hosts_spreadsheet_reaches_the_deal_the_aid_and_the_odds(tabletop, lead):
    Path("own").mkdir()
    rows = ("name,action,uses", "Ночной страж,shield,1")
    Path("own/roles.csv").write_text("\n".join(rows), "utf-8")
    own = ("--tokens", "own", "--roles", "ночной страж")
    assert "simulated" in tabletop("mafia", "odds", "--players", 5, "--mafia", 1, *own).out
    dealt = tabletop("mafia", "deal", *"ABCDE", "--evening", "e.json", *own).out
    assert "--record e-round-1.json --tokens own" in dealt
    # The evening and its records hold all that is needed.
    assert "Ночной страж" in tabletop("mafia", "deal", "--evening", "e.json").out
    run = lead(*TO_THE_VOTE, "done", "", "done", "A", options=("--record", "e-round-2.json"))
    assert "Ночной страж, wake up." in run.out
    assert "A is shielded." in run.out


def test_the_decks_roles_are_played_unless_others_are_chosen(tabletop, lead):
    def dealt(*more):
        run = tabletop("mafia", "deal", *"ABCDE", "--tokens", "own", "--json", *more)
        return sorted(run.json["tables"][0].get("roles", {}).values())

    Path("own").mkdir()
    Path("own/roles.csv").write_text("name,copies\nJester\nTwin,2\nMayor,0\nLeader", "utf-8")
    assert dealt() == ["jester", "twin", "twin"]
    assert dealt("--roles", "none", "--evening", "e.json") == dealt("--evening", "e.json") == []
    odds = tabletop("mafia", "odds", "--players", 5, "--tokens", "own")
    assert "simulated" in odds.out
    assert "choose among them with --roles jester,twin" in odds.err
    assert "2 × Twin" in lead("", options=(*"ABCDE", "--handout", "cards", "--tokens", "own")).out
    assert "roles of own" not in lead("", options=("--tokens", "own")).err
    Path("own/options.json").write_text('{"roles": "mayor"}', "utf-8")
    assert dealt() == ["mayor"]
    slip = tabletop("mafia", "deal", *"ABCDE", "--tokens", "own/roles.csv")
    assert "give the folder that holds it, own" in slip.err


def test_a_reskinned_game_lists_its_cards_and_a_slip_costs_one_answer(tabletop, lead):
    own = ("--tokens", Path(__file__).parents[2] / "examples/werewolf", "--roles", "seer,sister")
    marks, to_the_seer = ("", "A B", "C", "C D", "D E"), ("", "C > A", "done", "", "done")
    options = (*"ABCDEFGH", "--handout", "cards", "--record", "game.json", *own)
    run = lead(*marks, *to_the_seer, "B", "", "leave B", options=options)
    assert "2 × Werewolf, 3 × Villager, 1 × Seer and 2 × Sister" in run.out
    assert "C is given a role twice" in run.err
    assert "B is a werewolf: nod." in run.out
    told = run.out + tabletop("mafia", "odds", "--players", 8, *own).out
    assert "The villagers win!" in told
    assert re.findall("(?i)mafia|normal|detective", told) == []
