import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from party_games import day, record

from tabletop.party import Record
from tabletop.party.deal import Deal
from tabletop.party.evening import Evening, Plan
from tabletop.party.evening_file import load_evening
from tabletop.party.lead import Lead
from tabletop.party.roles import built_in
from tabletop.party.sitting import Sitting

EIGHT = tuple("ABCDEFGH")


def crowd(size):
    return tuple(f"P{number}" for number in range(size))


def tables(evening):
    return [set(game.record.deal.players) for game in evening.rounds[-1]]


@pytest.fixture
def deal(tabletop, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *options: tabletop("mafia", "deal", "--json", *options)


def test_deals_differ_unless_a_seed_is_given(deal):
    assert len({deal(*crowd(40)).out for _ in range(3)}) == 3
    assert len({deal(*crowd(40), "--seed", 0).out for _ in range(3)}) == 1


def test_every_seat_is_as_likely_to_get_each_role():
    rng = Random(1)
    deals = [Deal.shuffled(EIGHT, rng, 2, [built_in()["doctor"]]) for _ in range(1600)]
    mafia = Counter(name for dealt in deals for name in dealt.mafia)
    doctor = Counter(name for dealt in deals for name, _ in dealt.holders)
    assert all(340 < mafia[name] < 460 and 155 < doctor[name] < 245 for name in EIGHT)


@pytest.mark.parametrize("size", [8, 10, *range(16, 21), *range(24, 31), *range(32, 45), 200])
def test_a_large_group_sits_at_tables_of_eight_to_ten(size):
    seated = tables(Evening(crowd(size)).dealt(Random(size)))
    assert all(8 <= len(table) <= 10 for table in seated)
    assert sorted(name for table in seated for name in table) == sorted(crowd(size))


def test_each_table_sends_players_to_every_other():
    first = Evening(crowd(27)).dealt(Random(1))
    second = first.dealt(Random(2))
    assert {len(old & new) for old in tables(first) for new in tables(second)} == {3}


def test_mafia_found_out_on_the_first_day_rest_for_two_rounds():
    caught = Sitting(Record.from_json(record(day("C>A", "A"), players=EIGHT)))
    later = set()
    for seed in range(30):
        evening, rng = Evening(EIGHT, Plan(rest=True), ((caught,),)), Random(seed)
        _, *rested, (free,) = evening.dealt(rng).dealt(rng).dealt(rng).rounds
        assert all("A" not in game.record.deal.mafia for (game,) in rested)
        later.update(free.record.deal.mafia)
    assert "A" in later
    assert Evening(EIGHT, rounds=((caught,),)).resting() == []


def test_the_scoreboard_counts_no_game_that_still_has_secrets():
    assert {score.as_mafia for score in Evening(EIGHT).dealt(Random(1)).scoreboard()} == {0}


def test_an_evening_remembers_players_options_and_results(tabletop, deal):
    options = ("--evening", "e.json", "--mafia", 1, "--doctor", "--rest", "--tie", "nobody")
    (first,) = deal(*EIGHT, *options).json["tables"]
    (culprit,) = first["mafia"]
    typed = f"\n\n\nA > {culprit}\ndone\n"
    tabletop("mafia", "lead", "--record", first["record"], stdin=typed)

    second = deal("--evening", "e.json").json
    (table,) = second["tables"]
    assert (second["round"], second["resting"], len(table["mafia"])) == (2, [culprit], 1)
    assert table["doctor"]
    assert Record.load(table["record"]).rules.tie == "nobody"

    scores = tabletop("mafia", "score", "e.json", "--winner", "mafia", "--json").json["scores"]
    wins = {score["name"]: score["wins"] for score in scores}
    assert wins == dict.fromkeys(EIGHT, 1) | {culprit: 0, table["mafia"][0]: 2}
    assert [score["place"] for score in scores] == [1, 2, 2, 2, 2, 2, 2, 8]


def test_players_come_and_go_between_rounds_and_keep_their_scores(tabletop, deal):
    deal(*EIGHT, "--evening", "e.json")
    tabletop("mafia", "score", "e.json", "--winner", "town")
    assert deal(*"bcdefgz", "--evening", "e.json").json["tables"][0]["players"] == [*"bcdefgz"]
    scores = tabletop("mafia", "score", "e.json", "--json").json["scores"]
    played = {score["name"]: score["played"] for score in scores}
    assert played == dict.fromkeys("AbcdefgH", 1) | {"z": 0}


def test_a_leaver_is_dealt_in_only_when_named_again(tabletop, deal):
    deal(*EIGHT, "--evening", "e.json")
    tabletop("mafia", "lead", "--record", "e-round-1.json", stdin="leave C\n")
    run = deal("--evening", "e.json")
    assert run.json["tables"][0]["players"] == [*"ABDEFGH"]
    assert "without C, who left" in run.err
    assert deal(*EIGHT, "--evening", "e.json").json["tables"][0]["players"] == [*EIGHT]


def test_only_those_who_change_tables_are_told_to_move():
    first = Evening(crowd(16)).dealt(Random(1))
    second = first.dealt(Random(2))
    (one, two), (new_one, new_two) = tables(first), tables(second)
    assert [set(names) for names in first.moves().values()] == [one, two]
    assert [set(names) for names in second.moves().values()] == [new_one - one, new_two - two]
    assert Evening(EIGHT).dealt(Random(1)).moves() == {}


@pytest.mark.parametrize("damage", [None, b"{", b"\xff", json.dumps(record(day("", "A"))).encode()])
def test_a_lost_round_is_left_out_of_the_score_until_it_is_back(tabletop, deal, damage):
    for _ in range(2):
        deal(*EIGHT, "--evening", "e.json", "--rest")
        tabletop("mafia", "score", "e.json", "--winner", "town")
    kept = Path("e-round-1.json").replace("kept")
    if damage:
        Path("e-round-1.json").write_bytes(damage)
    run = tabletop("mafia", "score", "e.json", "--json")
    assert {score["played"] for score in run.json["scores"]} == {1}
    assert run.json["unread"] == [{"round": 1, "record": "e-round-1.json"}]
    assert "round 1 is not counted: e-round-1.json" in run.err
    assert deal("--evening", "e.json").json["round"] == 3
    kept.replace("e-round-1.json")
    assert tabletop("mafia", "score", "e.json", "--json").json["scores"][0]["played"] == 2


@pytest.mark.parametrize("name", ["Fri 19:30.json", "a\\b\tc", "é" * 125 + ".json"])
def test_an_evening_reads_back_whatever_its_file_is_called(deal, name):
    deal(*EIGHT, "--evening", name)
    run = deal("--evening", name)
    assert (run.json["round"], "not counted" in run.err) == (2, False)


def test_an_evening_of_the_first_release_opens_whole():
    folder = Path(__file__).parents[1] / "cases/7fce83e/evening"
    (first,), (second,) = load_evening(folder / "friday.json").rounds
    assert (first.winner, second.is_running, second.leavers) == ("town", True, ["A"])
    lead = Lead.load(folder / second.file)
    assert (lead.now.step, lead.undo().asks_roles) == ("day", True)


def test_dealing_overwrites_no_other_file(deal):
    Path("e-round-1.json").write_text("mine")
    assert deal(*EIGHT, "--evening", "e.json").json["tables"][0]["record"] == "e-round-1-2.json"
    assert Path("e-round-1.json").read_text() == "mine"


def test_an_evening_names_no_file_outside_its_folder(tabletop, deal):
    data = {"format": 1, "players": EIGHT, "rounds": [[{"record": "../other.json"}]]}
    Path("e.json").write_text(json.dumps(data))
    assert "without a path" in tabletop("mafia", "score", "e.json").err


def test_names_come_from_a_spreadsheet(deal):
    Path("guests.csv").write_bytes("\ufeffName;Paid\r\nZoë;yes\r\nBo;no\r\n".encode())
    assert deal("--names", "guests.csv", "Cy").json["tables"][0]["players"] == ["Zoë", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("A B", "3 to 200 players"),
        ("A B a", "'A' and 'a'"),
        ("A B C D --mafia 2", "from 1 to 1"),
        ("A B C D --tables 2", "too few"),
    ],
)
def test_a_deal_that_makes_no_game_is_refused_and_leaves_no_file(deal, options, cause):
    run = deal(*options.split(), "--evening", "e.json")
    assert (run.code, list(Path().iterdir())) == (2, [])
    assert cause in run.err
