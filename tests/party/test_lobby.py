"""Who may take which name and which place."""

import pytest

from tabletop.documents import check_document
from tabletop.errors import InputError, RuleError
from tabletop.party.lobby import MOST_KNOCKS, Lobby
from tabletop.party.lookalikes import look_alike

LOBBY = Lobby().joined("Ann", "a").joined(" Bo  B ", "b").added("Cy")


@pytest.mark.parametrize(
    ("one", "other"),
    [("Ann", "\u0410nn"), ("José", "jose"), ("Bill", "BiII"), ("BO", "B0"), ("Jo-Ann", "Joann.")],
)
def test_names_that_look_the_same_are_refused(one, other):
    with pytest.raises(InputError, match="looks too much like"):
        Lobby().joined(one, "a").joined(other, "b")


@pytest.mark.parametrize(
    ("one", "other"), [("Ian", "Lan"), ("Ann", "Anna"), ("राम", "रोम"), ("🙂", "🙃"), ("?", "!")]
)
def test_names_that_a_reader_tells_apart_are_not(one, other):
    assert not look_alike(one, other)


@pytest.mark.parametrize("typed", ["", " \u200b ", "x" * 25, "a\x00b"])
def test_a_name_must_be_short_and_seen(typed):
    with pytest.raises(InputError):
        LOBBY.joined(typed, "z")


def test_a_taken_name_and_a_second_name_for_one_phone_are_refused():
    with pytest.raises(RuleError, match="Cy is taken"):
        LOBBY.joined("CY", "z")
    with pytest.raises(InputError, match="already, as Ann"):
        LOBBY.joined("Di", "a")


def test_a_place_changes_phones_only_when_the_host_lets_a_knock_in():
    knocking = LOBBY.knocked("ann", "z")
    assert knocking.holder("z") is None
    with pytest.raises(RuleError, match="still connected"):
        knocking.let_in("z", {"Ann"}, 1)
    after = knocking.let_in("z", {"Cy"}, 1)
    assert (after.holder("z").name, after.holder("a"), after.knocks) == ("Ann", None, ())


def test_a_knock_goes_with_its_place_and_only_so_many_wait():
    assert LOBBY.knocked("Ann", "z").without("Ann").knocks == ()
    lobby = LOBBY
    for phone in range(MOST_KNOCKS):
        lobby = lobby.knocked("Ann", f"phone {phone}")
    with pytest.raises(InputError, match="too many"):
        lobby.knocked("Ann", "z")


def test_seats_go_round_the_table_and_pass_over_those_who_are_away():
    assert LOBBY.moved("Ann", -1).names == ("Bo B", "Cy", "Ann")
    assert LOBBY.marked("Bo B", away=True).moved("Ann", 1).names == ("Cy", "Ann")


def test_a_lobby_is_read_back_from_its_file():
    lobby = LOBBY.marked("Cy", away=True).knocked("Ann", "y").knocked("Cy", "z").let_in("y", (), 2)
    assert Lobby.from_json(check_document(lobby.to_json(), "lobby", "test")) == lobby
