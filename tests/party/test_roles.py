"""Roles as data: reading them, seating them and calling them."""

import json
from pathlib import Path

import pytest

from tabletop.errors import InputError
from tabletop.language import Language
from tabletop.party.cast import check_fit, chosen_roles, fits, night_order, role_counts
from tabletop.party.roles import Role, built_in, load_roles

RELEASED = Path(__file__).parent.parent / "cases" / "7fce83e" / "tokens"
CARD = {"picture": "sleuth", "colour": "teal", "goal": "Win.", "day": "Talk.", "night": "Sleep."}


def cast(keys):
    return chosen_roles(keys.split(), built_in())


def folder_with(folder, **roles):
    (folder / "roles.json").write_text(json.dumps({"format": 1, "roles": roles}))
    return folder


def test_our_roles_are_those_of_the_rules():
    assert {key: role.to_json() for key, role in built_in().items() if role.is_optional} == {
        "detective": {"name": "Detective", "action": "check"},
        "doctor": {"name": "Doctor", "action": "shield"},
        "godfather": {"name": "Godfather", "side": "mafia", "seems": "town"},
        "vigilante": {"name": "Vigilante", "action": "shoot", "uses": 1},
        "barkeep": {"name": "Barkeep", "action": "block"},
        "mayor": {"name": "Mayor", "votes": 2},
        "mason": {"name": "Mason", "copies": 2, "meets": True},
        "jester": {"name": "Jester", "side": "alone", "wins": "voted-out"},
    }


def test_a_language_changes_only_the_name():
    jester = Role("jester", "Narr", side="alone", wins="voted-out")
    assert load_roles(None, Language("de"))["jester"] == jester


def test_a_released_folder_keeps_its_detective_and_gains_no_role():
    roles = load_roles(RELEASED)
    assert list(roles) == ["mafia", "normal", "detective"]
    assert roles["detective"].action == "check"


def test_an_older_card_does_not_take_on_the_rules_of_our_namesake(tmp_path):
    roles = load_roles(folder_with(tmp_path, mason={"name": "Mason", **CARD}, mayor={"name": "X"}))
    assert roles["mason"] == Role("mason", "Mason")
    assert roles["mayor"] == Role("mayor", "X", votes=2)


@pytest.mark.parametrize(
    ("roles", "fault"),
    [({"normal": {"votes": 2}}, "takes no 'votes'"), ({"mayor": {"uses": 2}}, "no 'action'")],
)
def test_a_column_that_would_be_ignored_is_refused(tmp_path, roles, fault):
    with pytest.raises(InputError, match=fault):
        load_roles(folder_with(tmp_path, **roles))


def test_a_mafia_role_is_one_of_the_announced_mafia():
    counts = role_counts(8, 2, cast("godfather mason"))
    assert counts == {"mafia": 1, "normal": 4, "godfather": 1, "mason": 2}


def test_roles_fit_while_each_side_has_seats():
    assert fits(4, 1, cast("godfather mason jester"))
    with pytest.raises(InputError, match="too few seats for Mason and Jester"):
        check_fit(3, 1, cast("godfather mason jester"))
    with pytest.raises(InputError, match="too few for Wolf"):
        check_fit(9, 1, [Role("wolf", "Wolf", 2, "mafia")])


def test_a_block_is_called_first_and_a_check_last():
    order = night_order(cast("detective doctor vigilante barkeep mayor"))
    assert [role.key for role in order] == ["barkeep", "doctor", "vigilante", "detective"]
