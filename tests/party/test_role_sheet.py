"""A host's roles and names, as spreadsheets save them."""

import csv
import io
import re

import pytest
from xlsxwriter import Workbook

from tabletop.art.party.roles import Roles
from tabletop.errors import InputError
from tabletop.games.party.deck import DeckOrder
from tabletop.kit import Kit
from tabletop.party.name_list import read_name_file
from tabletop.party.role_sheet import starter
from tabletop.party.roles import Role, built_in, load_roles, role_entries

HEADERS = ["name", "copies", "side", "action", "uses", "meets"]
ROWS = [["Espía, the spy", 1, "mafia", "check", 2, "no"], ["Twin", 2, "", "", "", "yes"]]
ROLES = {
    "espia-the-spy": Role("espia-the-spy", "Espía, the spy", 1, "mafia", "check", 2),
    "twin": Role("twin", "Twin", 2, meets=True),
}
MESSY = [
    ["Roles for Friday"],
    [],
    ["", " Role ", "QTY", "Team", "Action:", "USES", "Meets", "Remarks"],
    ["", "Espía,  the spy", "1,0", "MAFIA", "Checks", "2.0", "", "Ask Bo"],
    ["", "", "", "", "", "", "", ""],
    ["", "Twin", "2", "-", "n/a", "–", "X"],
    ["", "Total", "3"],
]


def as_csv(rows, delimiter=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(**sheets):
    with Workbook(file := io.BytesIO()) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name.replace("_", " "))
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


@pytest.fixture
def folder(tmp_path):
    def write(data, name="roles.csv"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path

    return write


SAVED = {
    "clean": ("roles.csv", as_csv([HEADERS, *ROWS])),
    "excel": ("Roles.CSV", b"\xef\xbb\xbfsep=;\r\n" + as_csv(MESSY, ";")),
    "unicode text": ("roles.tsv", as_csv(MESSY, "\t", "utf-16")),
    "from a chat": ("roles.csv", b"```csv\n" + as_csv([HEADERS, *ROWS]) + b"```\n"),
    "typed cells": (
        "roles.xlsx",
        as_workbook(S=[HEADERS, ROWS[0], ["Twin", 2.0, *[""] * 3, True]]),
    ),
    "numbers": ("roles.xlsx", as_workbook(Export_Summary=[["From Numbers"]], Sheet_1=MESSY)),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_reads_alike_however_it_was_saved(folder, way):
    name, data = SAVED[way]
    assert load_roles(folder(data, name)) == built_in() | ROLES


def test_the_sheet_to_start_from_changes_nothing_until_a_row_is_taken_up(folder):
    assert role_entries(folder(starter())) == role_entries()
    roles = load_roles(folder(re.sub(rb"(?m)^# ", b"", starter())))
    assert roles.keys() - built_in().keys() == {"nurse", "spy", "twin"}
    assert roles["vigilante"].uses == 2


def test_a_dash_keeps_what_our_role_has_and_none_takes_it_away(folder):
    roles = load_roles(folder("name,side,seems\nGodfather,-,none"))
    assert (roles["godfather"].side, roles["godfather"].appears) == ("mafia", "mafia")


def test_faults_are_listed_together_by_row_and_column(folder):
    text = "Title\nname,copies,actoin,side,picture\nSpy,many,,mafai\n\n,2\nSPY\nBo,,,,gangstr"
    tokens = folder(text)
    with pytest.raises(InputError) as refusal:
        Roles.load(Kit.load(folder=tokens))
    assert [
        line.partition(", ")[2].partition(":")[0] for line in str(refusal.value).splitlines()
    ] == [
        "row 2, column C",
        "row 3, column B (copies)",
        "row 3, column D (side)",
        "row 5, column A (name)",
        "row 6, column A (name)",
        "row 7, column E (picture)",
    ]
    assert all(f"mean '{word}'" in str(refusal.value) for word in ("action", "mafia", "gangster"))


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("roles.csv", as_csv([HEADERS, *ROWS], encoding="cp1252"), 'line 2: .* "CSV UTF-8"'),
        ("roles.csv", "Spy,mafia", "no column is headed 'name'"),
        ("roles.csv", "name,goal\nSpy,Lie, and win", "row 2, column C: .* put quotes round"),
        ("roles.csv", "name,copies\nMafia,3", "set the numbers of players and mafia"),
        ("roles.xlsx", b"PK\x03\x04 cut short", "not a workbook that we can read"),
        ("roles.xlsx", as_workbook(A=[HEADERS], B=[HEADERS]), "call the one that you mean 'Roles'"),
        ("roles.xlsx", as_workbook(A=[["name"], *[[]] * 5000, ["Spy"]]), "A5002 lies beyond"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sheet_that_cannot_be_read_says_what_to_do(folder, name, data, message):
    with pytest.raises(InputError, match=message):
        load_roles(folder(data, name))


def test_a_workbook_may_lie_beside_the_untouched_csv_but_not_beside_a_filled_one(folder):
    folder(as_workbook(Roles=[HEADERS, *ROWS]), "roles.xlsx")
    assert load_roles(folder(starter())) == built_in() | ROLES
    with pytest.raises(InputError, match="both hold roles"):
        load_roles(folder("name\nSpy"))


def test_a_sheets_roles_are_in_the_deck_with_their_own_picture_or_an_emblem(folder, tmp_path):
    (tmp_path / "art").mkdir()
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
    folder(svg, "art/Cloak.svg")
    tokens = folder("name,picture,side,copies\nSpy,cloak.svg,mafia\nNurse\nJester\nDoctor,,,0")
    roles = Roles.load(Kit.load(folder=tokens))
    added = {"spy": 1, "nurse": 1, "jester": 1, "leader": 1}
    assert DeckOrder(players=9).counts(roles) == {"mafia": 1, "normal": 5} | added
    assert DeckOrder().counts(roles) == {"mafia": 4, "normal": 12, "detective": 1} | added
    assert [roles.cards[key].picture for key in added][:3] == ["cloak", "emblem", "jester"]


def test_no_two_new_roles_are_given_one_colour(folder):
    cards = Roles.load(Kit.load(folder=folder("name\nSpy\nBodyguard\nNurse\nTwin"))).cards
    assert len({cards[key].colour for key in ("spy", "bodyguard", "nurse", "twin")}) == 4


def test_our_words_give_way_when_a_role_is_changed(folder):
    card = Roles.load(Kit.load(folder=folder("name,uses\nVigilante,2"))).cards["vigilante"]
    assert "2 uses in a game" in card.night


def test_names_come_from_the_first_sheet_of_a_workbook(folder):
    guests = [
        ["Friday"],
        [],
        ["No.", "Name", "Phone"],
        [1, "Zoë  Lee", 5550101],
        [2, "Bo", 5550102],
    ]
    data = as_workbook(Export_Summary=[["From Numbers"]], Guests=guests, Snacks=[["Olives"]])
    found = read_name_file(folder(data, "guests.xlsx") / "guests.xlsx")
    assert found.names == ["Zoë Lee", "Bo"]
    assert "Snacks" in found.note
