"""Saved games: which one the page opens, and listing and deleting them."""

import json
import os
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def saved(begin, data):
    """Makes a game, newer than any before it, and gives its file."""
    files = []

    def save(**options):
        name = begin("/table/games", **{"players": 3, **options}).url.split("/")[-1]
        files.append(data / "games" / f"game-{name}.txt")
        os.utime(files[-1], (len(files), len(files)))
        return files[-1]

    return save


def address(file):
    return f"/table/{file.stem.removeprefix('game-')}"


DAMAGE = {"empty": b"", "binary": b"\xff\0", "illegal": b"Players: 3\ni9-a1", "huge": b" " * 2**20}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_named_and_the_next_one_opened(saved, client, damage):
    older, newer = saved(), saved()
    newer.write_bytes(DAMAGE[damage])
    for url in ("/table", address(newer)):
        page = client.get(url).text
        assert f"<b>{newer.name}</b> cannot be read" in page
        assert f"{address(older)}/record" in page
    assert "cannot be read" not in client.get(address(older)).text
    assert newer.read_bytes() == DAMAGE[damage]


def test_with_only_a_damaged_game_a_new_one_begins(saved, client):
    saved().write_text("?")
    assert "cannot be read" in client.get("/table").text
    abouts = {game["about"] for game in client.get("/table/games").json["games"]}
    assert abouts == {"cannot be read", "4 players, 0 moves. Green to move."}


@pytest.mark.parametrize("route", ["", "/state", "/record"])
def test_an_unknown_games_address_shows_no_game(client, route):
    answer = client.get(f"/table/0123456789{route}")
    assert (answer.status_code, "game-0123456789.txt is not" in answer.json["error"]) == (404, True)


def test_open_lists_every_game_newest_first(saved, client):
    files = [saved() for _ in range(25)]
    listed = [f"/table/{game['id']}" for game in client.get("/table/games").json["games"]]
    assert listed == [address(file) for file in reversed(files)]


def test_deleting_a_game_takes_its_board_and_seats_and_nothing_else(saved, begin, client, data):
    draft = begin("/studio/drafts")
    draft.post("edit", action="resize", radius=4)
    kept, doomed = saved(seats={}), saved(board=draft.url.split("/")[-1])
    doomed.write_text("damaged, too")
    assert client.post(f"{address(doomed)}/delete", data={}).status_code == 415
    assert len(list(data.glob("games/*"))) == 4
    assert client.post(f"{address(doomed)}/delete", json={}).status_code == 200
    assert list(data.glob("games/*")) == [kept]


def test_a_game_saved_by_the_first_release_opens_whole(client, data):
    shutil.copytree(Path(__file__).parents[1] / "cases/7fce83e/table", data, dirs_exist_ok=True)
    (file,) = data.glob("games/*.txt")
    state = client.get(f"{address(file)}/state").json
    assert (state["plies"], state["bot"], state["ownBoard"]) == (2, "search", True)
    assert client.get(f"{address(file)}/record").text == file.read_text()


@pytest.fixture
def released(data):
    """A game's file as the first release wrote it, and the state that it answered."""
    case = Path(__file__).parents[1] / "cases/7fce83e/table-answers"
    shutil.copytree(case / "games", data / "games")
    return *data.glob("games/*.txt"), json.loads((case / "state.json").read_text())


def kept_of(old, new):
    """As much of a new answer as the old one had. Pictures may be drawn otherwise."""
    if isinstance(old, dict):
        drawn = ("revision", "stage", "marks", "under", "over", "floor", "figure")
        return {key: type(new[key]) if key in drawn else kept_of(old[key], new[key]) for key in old}
    return [kept_of(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


def test_a_script_for_the_first_release_gets_the_answers_that_it_did(released, client):
    file, old = released
    new = client.get(f"{address(file)}/state").json
    assert kept_of(old, {**new, "standIn": False}) == kept_of(old, old)


def test_bots_that_a_record_names_keep_their_seats_once_it_is_played_on(released, client, data):
    file, old = released
    seen = client.get(f"{address(file)}/state").json["revision"]
    client.post(f"{address(file)}/move", json={"revision": seen, "move": "h8-g7"})
    file.write_text(file.read_text() + "\n")  # So that it is read again, and not remembered.
    state = client.get(f"{address(file)}/state").json
    assert [seat["sitter"] for seat in state["seats"]] == [seat["sitter"] for seat in old["seats"]]
    assert (state["plies"], state["bot"]) == (4, "greedy")
    assert "# red is the random bot" in client.get(f"{address(file)}/record").text


@pytest.mark.parametrize(
    ("seats", "fault"),
    [
        ({"bots": {"green": "greedy"}}, "'green' is not playing"),
        ({"bots": {"red": "clever"}}, "'clever' is no bot"),
        ({"holders": {"red": "host"}}, "'host' has no name"),
        ({"bot": {}}, "bot"),
    ],
)
def test_damaged_seats_are_reported_and_left_alone(saved, client, seats, fault):
    file = saved()
    (beside,) = file.parent.glob("seats-*.json")
    beside.write_text(text := json.dumps({"format": 1, **seats}))
    error = client.get(f"{address(file)}/state").json["error"]
    assert (beside.name in error, fault in error, beside.read_text()) == (True, True, text)
