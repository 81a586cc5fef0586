import json

import pytest
from jsonschema import Draft202012Validator

from tabletop import InputError
from tabletop.files import bundled
from tabletop.kit import Kit
from tabletop.wars import Layout

STANDARD = (bundled("boards") / "standard.json").read_text()


def test_a_file_saved_on_windows_reads_the_same(saved):
    assert Layout.load(saved(STANDARD.replace("\n", "\r\n").encode("utf-8-sig"))) == Layout.load()


def test_capitals_and_stray_spaces_read_the_same(saved):
    typed = STANDARD.replace('"k6"', '" K6"').replace('"f6"', '"F6"').replace('"pink"', '"Pink"')
    assert Layout.load(saved(typed)) == Layout.load()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"radius": 5,', '"radius": 5', "line 5, column 3: not JSON"),
        ('"pistols"', '"pistoles"', "unknown key 'pistoles' in setups.4; did you mean 'pistols'?"),
        ('"radius": 5,', '"radius": 5, "radius": 6,', "repeated key 'radius' in the top level"),
        ('"red": {', '"Blue": {', "repeated key 'Blue' in families"),
        ('"format": 1', '"format": 2', "format 2 is newer than this Tabletop reads (1); upgrade"),
        ('"radius": 5', '"radius": 12', "12 will not do in radius; the most allowed is 11"),
        ('"radius": 5', '"radius": 1', "the least allowed is 2"),
        ('"radius": 5', '"radius": "5"', "give a whole number"),
        ('"radius": 5', '"radius": NaN', "give a whole number"),
        ('"radius": 5,', "", "lacks 'radius'"),
        ('"k7"', '"7k"', 'in families.green.goons[0]; give a hex\'s name, such as "f6"'),
        ('"k7"', ", ".join(['"k7"'] * 50), "its length is 53, and the limit is 40"),
        ("Mafia Wars", "Mafia\\u0000", "without control characters"),
        ("Mafia Wars", "Mafia\\ud800", "half of a \\u character"),
        ('"3": {', '"7": {', "unknown key '7' in setups"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_file_is_refused_with_place_and_remedy(tabletop, saved, old, new, message):
    path = saved(STANDARD.replace(old, new, 1))
    run = tabletop("verify", path)
    assert (run.code, run.out) == (2, "")
    assert run.err.startswith(f"error: {path}")
    assert message in run.err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not JSON"),
        (b"[]", "not a board file"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * 1_000_001, "over the limit of 1,000,000 bytes"),
        (STANDARD.encode("utf-16"), "save it as UTF-8"),
    ],
    ids=["empty", "list", "deep", "huge", "utf-16"],
)
def test_something_else_altogether_is_refused(tabletop, saved, content, message):
    run = tabletop("verify", saved(content))
    assert run.code == 2
    assert message in run.err


@pytest.mark.parametrize("item", ['"k7"', "1"])
def test_an_endless_list_is_refused_before_its_items_are_judged(saved, monkeypatch, item):
    judged, keywords = [], Draft202012Validator.VALIDATORS
    of_type = keywords["type"]
    monkeypatch.setitem(keywords, "type", lambda *call: judged.append(1) or of_type(*call))
    with pytest.raises(InputError, match="its length is 20003, and the limit is 40"):
        Layout.load(saved(STANDARD.replace('"k7"', ",".join([item] * 20_000), 1)))
    assert 0 < len(judged) < 100


def test_a_missing_file_is_named(tabletop, tmp_path):
    run = tabletop("verify", tmp_path / "gone.json")
    assert run.code == 2
    assert "gone.json: no such file or folder" in run.err


def test_new_writes_the_standard_board(tabletop, tmp_path):
    assert tabletop("new", tmp_path / "mine.json").code == 0
    assert json.loads((tmp_path / "mine.json").read_text()) == json.loads(STANDARD)


@pytest.mark.parametrize("radius", range(4, 12))
def test_new_lays_out_a_faultless_board_of_any_radius(tabletop, tmp_path, radius):
    tabletop("new", tmp_path / "mine.json", "--radius", radius, "--name", "Docks")
    layout = Layout.load(tmp_path / "mine.json")
    assert (layout.name, layout.radius, set(layout.setups)) == ("Docks", radius, {3, 4})
    assert tabletop("verify", tmp_path / "mine.json", "--json").json == {"ok": True, "findings": []}


def test_new_refuses_a_radius_without_room(tabletop, tmp_path):
    run = tabletop("new", tmp_path / "mine.json", "--radius", 3)
    assert run.code == 2
    assert "choose 4 to 11" in run.err


def test_new_and_tokens_never_replace_a_file(tabletop, tmp_path):
    mine = tmp_path / "words.json"
    mine.write_text("my work")
    assert tabletop("new", mine).code == 2
    assert tabletop("tokens", tmp_path).code == 0
    assert mine.read_text() == "my work"
    assert (tmp_path / "pieces.json").exists()


def test_a_choice_in_a_token_file_reads_in_any_letter_case(tabletop, tmp_path):
    tabletop("tokens", tmp_path)
    families = tmp_path / "families.json"
    families.write_text(families.read_text().replace('"club"', '" Club"'))
    assert Kit.load(folder=tmp_path).liveries == Kit.load().liveries


@pytest.mark.parametrize(("players", "is_told"), [("5", True), ("2-6", True), ("2,6", False)])
def test_a_new_board_for_five_is_said_to_be_lopsided(tabletop, tmp_path, players, is_told):
    run = tabletop("new", tmp_path / "mine.json", "--players", players)
    assert (run.code, "one corner is empty" in run.err) == (0, is_told)
