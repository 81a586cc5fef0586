"""Terrain, and setups for two to six, as the studio's routes make them."""

import json

import pytest

from tabletop.wars import Layout
from tabletop.wars.layout import built_in_boards

STANDARD = Layout.load().to_json()
RING = ["e5", "e6", "f5", "f7", "g6", "g7"]


@pytest.fixture
def draft(begin):
    return begin("/studio/drafts")


def painting(kind, *hexes, symmetric=False):
    return {"action": "paint", "kind": kind, "hexes": hexes, "symmetric": symmetric}


def paint(draft, *stroke, **how):
    return draft.post("edit", **painting(*stroke, **how)).json


def codes(state):
    return {finding["code"] for finding in state["findings"]} - {"item-list"}


def test_a_stroke_paints_over_terrain_and_rubs_it_out(draft):
    paint(draft, "buildings", "f7", "f8")
    terrain = paint(draft, "water", "f8", "f9")["board"]["terrain"]
    assert terrain == {"buildings": ["f7"], "water": ["f8", "f9"]}
    assert paint(draft, "open", "f6", "f7", "f8", "f9")["board"] == STANDARD


def test_with_symmetry_kept_a_stroke_leaves_every_setup_even(draft):
    state = paint(draft, "buildings", "f8", symmetric=True)
    assert (len(state["board"]["terrain"]["buildings"]), state["findings"]) == (6, [])


def test_paint_goes_round_the_tokens_of_every_setup_and_says_so(draft):
    state = paint(draft, "water", "f6", "f7", "f3", "h7")
    assert state["board"] == {**STANDARD, "terrain": {"water": ["f7"]}}
    assert "f3 holds a red goon and h7 holds a pistol in the setup for 4" in state["note"]


def test_a_hex_whose_twin_holds_a_token_stays_open(draft):
    state = paint(draft, "water", "f9", symmetric=True)
    assert state["board"] == STANDARD
    assert "the twin of f9" in state["note"]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"action": "move", "from": "f6", "at": "f7"}, "f7 is a building"),
        ({"action": "add", "kind": "goon", "at": "f7"}, "f7 is a building"),
        (painting("lava", "f8"), "no paint called 'lava'"),
        (painting("water", "f8", "z9"), "no hex 'z9'"),
        ({"action": "setup"}, "already has a setup for 4"),
        ({"action": "setup", "players": 7}, "5 or 6 players"),
    ],
)
def test_a_refused_edit_keeps_the_terrain(draft, edit, cause):
    board = paint(draft, "buildings", "f7")["board"]
    assert cause in draft.post("edit", **{"players": 4, **edit}).json["error"]
    assert draft.state["board"] == board


def test_terrain_off_the_board_can_be_rubbed_out(begin):
    file = json.dumps({**STANDARD, "terrain": {"water": ["z9"]}}).encode()
    assert paint(begin("/studio/drafts", {"a.json": file}), "open", "z9")["board"] == STANDARD


@pytest.mark.parametrize(("kind", "lost"), [("buildings", {"f9", "f10", "f11"}), ("water", set())])
def test_a_stroke_is_shown_to_block_shots_only_if_it_builds(draft, kind, lost):
    seen = draft.post("cover", players=4, **{"from": "f6"}, **painting(kind, "f8")).json
    before, after = (set(seen[when]["sight"]["sniper"]) for when in ("before", "after"))
    assert (before - after, seen["after"]["covered"] > 0) == (lost, bool(lost))
    assert draft.state["board"] == STANDARD


def test_a_pistols_reach_may_be_in_patches(draft, client):
    paint(draft, "water", *RING)
    assert len(client.get(f"{draft.url}/sight/4/f6").json["pistol"]) == 12


def test_undo_takes_back_a_stroke_and_keeps_another_tabs(draft):
    mine = paint(draft, "buildings", "f7", "f8")["board"]
    paint(draft, "water", "e5")
    board = draft.post("edit", action="revert", before=STANDARD, after=mine).json["board"]
    assert board["terrain"] == {"water": ["e5"]}


def test_undo_puts_no_token_on_another_tabs_terrain(draft):
    mine = draft.post("edit", action="remove", at="h7", players=4).json["board"]
    paint(draft, "water", "h7")
    answer = draft.post("edit", action="revert", before=STANDARD, after=mine).json
    assert "another tab" in answer["error"]


@pytest.mark.parametrize("radius", [6, 9])
def test_terrain_grows_with_the_board_and_shrinks_back(draft, radius):
    paint(draft, "buildings", "f8", symmetric=True)
    terrain = paint(draft, "water", "a3", symmetric=True)["board"]["terrain"]
    larger = draft.post("edit", action="resize", radius=radius).json
    assert all(len(larger["board"]["terrain"][kind]) >= len(terrain[kind]) for kind in terrain)
    assert larger["findings"] == []
    assert draft.post("edit", action="resize", radius=5).json["board"]["terrain"] == terrain


@pytest.mark.parametrize("players", [2, 5, 6])
def test_a_new_setup_can_be_played_and_changes_no_other(draft, begin, players):
    state = draft.post("edit", action="setup", players=players).json
    setups = state["board"]["setups"]
    assert {n: setups[n] for n in "43"} == STANDARD["setups"]
    assert players == 5 or not codes(state)  # Five cannot sit alike.
    game = begin("/table/games", board=draft.url[-10:], players=players)
    assert [seat["family"] for seat in game.state["seats"]] == setups[str(players)]["families"]


def test_boards_that_differ_only_in_terrain_have_pictures_of_their_own(draft, client):
    stages = [draft.state, paint(draft, "water", "f7"), paint(draft, "buildings", "f7")]
    assert len({state["stage"]["picture"] for state in stages}) == 3


@pytest.mark.parametrize("name", built_in_boards())
def test_every_built_in_board_begins_a_draft_and_a_game(begin, client, name):
    layout = Layout.load(name)
    for shelf in ("/studio/drafts", "/table/boards"):
        (offer,) = (board for board in client.get(shelf).json["boards"] if board["id"] == name)
    assert client.get(f"/pictures/noir/{offer['thumbnail']}").mimetype == "image/svg+xml"
    assert begin("/studio/drafts", board=name).state["board"] == layout.to_json()
    assert begin("/table/games", board=name, players=min(layout.setups)).state["builtIn"] == name
