import pytest

from tabletop import InputError
from tabletop.party.name_list import format_names, parse_names
from tabletop.party.names import find, roster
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


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nMary Lou\n李雷",
        "\r\nAnn \r\n\r\nMary Lou\r\n\r\n李雷\r\n",
        "Ann, Mary Lou, 李雷",
        "Ann\tMary Lou\t李雷\n",
        "Tonight:\n1. Ann\n2. Mary Lou\n3. 李雷",
        "1,Ann\n2,Mary Lou\n3,李雷",
        "Friday night\n\nName\nAnn\nMary Lou\n李雷",
        "Players,,\n,,\n#,NAME ,Paid\n1,Ann,yes\n2,Mary Lou,\n,,\n3,李雷,no\n4,,",
        'sep=;\nAge;Player\n"3,5";Ann\n4;"Mary Lou"\n5;李雷\nTotal;',
        "First name,Last name\nAnn,\nMary,Lou\n李雷,",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text):
    assert parse_names(text, "list") == NAMES


def test_a_comma_may_be_part_of_a_name_under_a_header():
    assert parse_names('Name\nLee, Ann\n"Ray, Bo"', "list") == ["Lee, Ann", "Ray, Bo"]


def test_a_stray_quote_swallows_no_name():
    assert parse_names('Ann\n"Bo\nCy\nDi', "list") == ["Ann", '"Bo', "Cy", "Di"]


def test_another_header_can_be_named():
    assert parse_names("Ort;Vorname\nUlm;Ann\nGraz;Bo", "list", "vorname") == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,Ulm\nBo,Graz", "which column"),
        ("Friday night\n\nAnn\nBo\nCy", "a title or a player"),
        ("Name,Town,Paid\n,Ulm,yes", "has no name"),
    ],
)
def test_an_ambiguous_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_names(text, "list")


@pytest.mark.parametrize("line", ["ann mary lou 3", "1, Mary Lou, 李", "a m 李雷 ann"])
def test_players_are_typed_by_name_beginning_or_seat(line):
    assert players_typed(line, NAMES) == NAMES


def test_a_name_wins_over_a_seat_or_a_longer_name():
    assert player_typed("1", ["Ann", "1"]) == "1"
    assert player_typed("ann", ["Anna", "Ann"]) == "Ann"
    with pytest.raises(InputError, match="Anna or Ann"):
        player_typed("an", ["Anna", "Ann"])


@pytest.mark.parametrize("odd", ["Lee, Ann", "Total", "Name", 'Al "Scar" C;', "# 1", "7"])
def test_a_written_list_reads_back(odd):
    for names in ([odd, "Bo", "Cy"], ["Bo", "Cy", odd]):
        assert parse_names(format_names(names), "list") == names
