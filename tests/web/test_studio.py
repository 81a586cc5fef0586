"""What the studio's routes answer, and the board files that they leave."""

import json
from xml.etree import ElementTree

import pytest
from werkzeug.http import parse_options_header

from tabletop.wars import Layout
from tabletop.wars.symmetric import symmetric_layout

STANDARD = Layout.load().to_json()


@pytest.fixture
def draft(begin):
    return begin("/studio/drafts")


def move(draft, origin, target, symmetric=False, players=4, route="edit"):
    asked = {"from": origin, "at": target, "players": players, "symmetric": symmetric}
    return draft.post(route, action="move", **asked)


def test_with_symmetry_kept_a_pistol_takes_its_twins_along(draft):
    state = move(draft, "j8", "i7", symmetric=True, players=3).json
    before, after = (set(board["setups"]["3"]["pistols"]) for board in (STANDARD, state["board"]))
    assert (len(after), "i7" in after, before & after) == (6, True, set())
    assert state["board"]["setups"]["4"] == STANDARD["setups"]["4"]
    assert state["findings"] == []


def test_without_symmetry_the_verifier_reports_what_the_command_does(draft, data, tabletop):
    findings = move(draft, "j8", "i7").json["findings"]
    (saved,) = data.glob("drafts/*.json")
    reported = tabletop("verify", saved, "--json").json["findings"]
    assert [f["message"] for f in findings] == [f["message"] for f in reported]
    assert "asymmetric" in [finding["code"] for finding in findings]


def test_a_preview_shows_an_edit_without_making_it(draft):
    things = move(draft, "f6", "f7", route="preview").json["things"]
    assert {(t["at"], t["players"]) for t in things if t["kind"] == "sniper"} == {
        ("f7", 4),
        ("f6", 3),
    }
    assert draft.state["board"] == STANDARD


@pytest.mark.parametrize("radius", [4, 8, 11])
def test_the_standard_layout_grows_as_tabletop_new_would_make_it(draft, radius):
    board = Layout.from_json(draft.post("edit", action="resize", radius=radius).json["board"])
    assert board.families == symmetric_layout(radius).families


def test_lines_of_sight_stop_at_this_setups_figures(draft, client):
    three, four = (client.get(f"{draft.url}/sight/{players}/f6").json for players in (3, 4))
    assert ("f2" in three["blocked"], "f2" in four["sniper"]) == (True, True)
    assert "f7" in four["pistol"]
    assert "f7" not in four["sniper"]


def test_a_stale_tab_changes_nothing(draft):
    stale = draft.state["revision"]
    board = move(draft, "f6", "f7").json["board"]
    assert draft.post("edit", action="resize", radius=6, revision=stale).status_code == 409
    assert draft.state["board"] == board


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"action": "resize", "radius": 12}, "from 2 to 11"),
        ({"action": "resize", "radius": "6"}, "'radius', as a whole number"),
        ({"action": "add", "kind": "goon", "at": "f6"}, "f6 is taken"),
        ({"action": "add", "kind": "don", "at": "f7", "family": "teal"}, "teal"),
        ({"action": "move", "from": "f7", "at": "f8"}, "nothing stands on f7"),
        ({"action": "move", "from": "f6", "at": "z9"}, "no hex 'z9'"),
        ({"action": "restore", "board": {"format": 2}}, "format"),
        ({"action": "rename", "name": "x" * 201}, "200"),
    ],
)
def test_a_refused_edit_names_its_cause_and_loses_nothing(draft, edit, cause):
    assert cause in draft.post("edit", players=4, **edit).json["error"]
    assert draft.state["board"] == STANDARD


@pytest.mark.parametrize(
    ("route", "body"), [("build", {}), ("balance", {"players": 4})], ids=["build", "balance"]
)
def test_a_layout_with_errors_is_neither_built_nor_played(draft, route, body):
    draft.post("edit", action="seat", players=4, families=["blue", "pink"])
    assert "cannot be played until it is mended" in draft.post(route, **body).json["error"]


def test_a_board_file_from_windows_opens_and_is_saved_clean(begin, client):
    windows = json.dumps(STANDARD, indent=1).replace("\n", "\r\n").replace("f6", "F6")
    draft = begin("/studio/drafts", {"C:\\mine.json": windows.encode("utf-8-sig")})
    assert client.get(f"{draft.url}/file").json == STANDARD


def test_a_broken_board_file_is_refused_by_name_and_place(begin):
    assert begin("/studio/drafts", {"mine.json": b'{"format": 1,\n]'}).startswith(
        "mine.json, line 2"
    )


def test_a_name_stays_text_in_the_picture_and_the_file_name(draft, client):
    state = draft.post("edit", action="rename", name='../<b a="&">').json
    picture = ElementTree.fromstring(client.get(f"/pictures/noir/{state['stage']['picture']}").text)
    assert not [node for node in picture.iter() if node.tag.endswith("}b")]
    saved = client.get(f"{draft.url}/file")
    assert saved.headers["Content-Disposition"] == "attachment; filename=b-a.json"
    assert saved.json["name"] == '../<b a="&">'


def test_a_file_name_keeps_the_letters_of_any_script(draft, client):
    draft.post("edit", action="rename", name="Sévérine, 東京")
    header = client.get(f"{draft.url}/file").headers["Content-Disposition"]
    assert parse_options_header(header)[1]["filename"] == "sévérine-東京.json"


def moving(origin, target, players=4):
    return {"action": "move", "from": origin, "at": target, "players": players}


RENAME = {"action": "rename", "name": "Docks"}
RESIZE = {"action": "resize", "radius": 6}
DROP_THREE = {"action": "seat", "players": 3, "families": []}


def undo_after(draft, mine, theirs):
    """One tab edits, then another, and then the first undoes."""
    after = draft.post("edit", **mine).json["board"]
    assert draft.post("edit", **theirs).status_code == 200
    return draft.post("edit", action="revert", before=STANDARD, after=after)


def things(state):
    return sorted(map(str, state["things"])), state["board"]["name"], list(state["setups"])


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (moving("h4", "g4"), RENAME),
        (moving("h4", "g4"), moving("d8", "e8")),
        (moving("h7", "g7"), moving("f6", "h7", players=3)),
        (RENAME, RESIZE),
        (RESIZE, RENAME),
        (DROP_THREE, moving("h4", "g4")),
    ],
)
def test_undo_keeps_what_another_tab_did(draft, begin, mine, theirs):
    theirs_alone = begin("/studio/drafts").post("edit", **theirs).json
    assert things(undo_after(draft, mine, theirs).json) == things(theirs_alone)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (moving("h4", "g4"), moving("g4", "g5")),
        (moving("h4", "g4"), moving("f6", "h4")),
        (moving("h4", "g4"), RESIZE),
        (moving("h4", "g4", players=3), DROP_THREE),
        (RENAME, RENAME | {"name": "Quay"}),
        (
            {"action": "remove", "at": "f2", "players": 3},
            {"action": "remove", "at": "f1", "players": 3},
        ),
    ],
)
def test_undo_refuses_an_edit_that_another_tab_built_on(draft, mine, theirs):
    assert "another tab" in undo_after(draft, mine, theirs).json["error"]


def test_a_damaged_draft_is_named_and_the_one_before_it_opens(draft, client, data):
    (data / "drafts" / "board-0123456789.json").write_text('{"format"')
    page = client.get("/studio/0123456789").text
    assert "board-0123456789.json</b> cannot be read" in page
    assert f'data-draft="{draft.url[-10:]}"' in page


def test_every_draft_is_listed_and_a_deleted_one_is_gone(begin, client):
    first, *_ = (begin("/studio/drafts") for _ in range(22))
    first.post("delete")
    assert len(client.get("/studio/drafts").json["drafts"]) == 21
    assert (client.get(first.url).status_code, first.state["saved"]) == (404, False)
