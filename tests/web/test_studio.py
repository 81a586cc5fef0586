"""What the studio's routes answer, and the board files that they leave."""

import json
import time
from xml.etree import ElementTree

import pytest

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


def test_a_long_measurement_can_be_stopped_and_reports_what_was_played(draft, client):
    def task():
        time.sleep(0.1)
        return client.get(f"{draft.url}/balance").json["task"]

    draft.post("balance", players=3, games=10**9)
    while task()["running"] and not task()["done"]:
        pass
    draft.post("balance/stop")
    while task()["running"]:
        pass
    assert list(task()["result"]["wins"]) == ["blue", "pink", "red"]
    assert "Wins by family" in client.get(f"{draft.url}/balance/file").text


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
