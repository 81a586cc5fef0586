import pytest

from tabletop import InputError
from tabletop.party import Record, check
from tabletop.party.names import find, new_roster, roster
from tabletop.party.typed import player_typed, players_typed

NAMES = ["Ann", "Mary Lou", "李雷"]


@pytest.mark.parametrize(
    ("one", "other"),
    [("Zoë", "ZOE\u0308"), ("Ann", " ann\u00a0"), ("Strauß", "STRAUSS"), ("\uff22o", "Bo")],
)
def test_two_spellings_match_and_cannot_both_play(one, other):
    assert find(other, [one]) == one
    with pytest.raises(InputError) as refusal:
        roster([one, other])
    assert f"{one!r} and {other!r}" in str(refusal.value)


def test_any_script_is_a_name():
    names = ("Zoe", "Zoë", "Фёдор", "ليلى", "अनु", "👩\u200d🎨", "<b>", "=1+1")
    assert roster(names) == names


@pytest.mark.parametrize("name", [" ", "\u200b", "\x1b[31m", "a\u202eb", "x" * 101])
def test_what_cannot_be_shown_as_text_is_no_name(name):
    with pytest.raises(InputError, match="name 2"):
        roster(["Ann", name])


@pytest.mark.parametrize("line", ["ann mary lou 3", "1, Mary Lou, 李", "a m 李雷 ann"])
def test_players_are_typed_by_name_beginning_or_seat(line):
    assert players_typed(line, NAMES) == NAMES


def test_a_name_wins_over_a_seat_or_a_longer_name():
    assert player_typed("1", ["Ann", "1"]) == "1"
    assert player_typed("ann", ["Anna", "Ann"]) == "Ann"
    with pytest.raises(InputError, match="Anna or Ann"):
        player_typed("an", ["Anna", "Ann"])


@pytest.mark.parametrize(
    ("one", "other"),
    [("İpek", "ipek"), ("I\u015f\u0131k", "\u0131\u015f\u0131k"), ("Ann", "A\u200dnn\u3164")],
)
def test_a_dot_or_an_unseen_character_makes_no_new_player(one, other):
    assert find(other, [one]) == one
    with pytest.raises(InputError, match="count as the same name"):
        new_roster([one, other])


def test_a_stored_game_keeps_apart_two_who_now_count_as_one():
    votes = {"İpek": "ipek", "ipek": "İpek", "Bo": "IPEK"}
    scene = {"kind": "day", "votes": votes, "out": "ipek"}
    data = {"format": 1, "players": ["İpek", "ipek", "Bo"], "mafia": ["ipek"], "scenes": [scene]}
    assert check(Record.from_json(data)).winner == "town"
