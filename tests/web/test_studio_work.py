"""Measuring and building in the background: asked twice, stopped, and kept across a restart."""

import io
import json
import time
from itertools import count
from threading import Event
from zipfile import ZipFile

import pytest

from tabletop.web.app import create_app
from tabletop.web.studio import work

ENDLESS = 10**9


@pytest.fixture
def draft(begin):
    return begin("/studio/drafts")


@pytest.fixture
def press(monkeypatch):
    """In place of the real build, one that makes progress until this event is set."""
    finish = Event()

    def build_into(out, tokens, images_url, progress):
        out.mkdir(parents=True, exist_ok=True)
        parts = count(1)
        while not finish.wait(0.01):
            progress(next(parts), ENDLESS)
        return []

    monkeypatch.setattr(work, "_build_into", build_into)
    yield finish
    finish.set()


def followed(draft, job, to_the_end=True):
    """The task once it has ended, or else once it has begun."""
    while (task := draft.client.get(f"{draft.url}/{job}").json["task"])["running"]:
        if task["done"] and not to_the_end:
            break
        time.sleep(0.02)
    return task


def download(draft):
    """The zip file's name, and that of the board inside it."""
    answer = draft.client.get(f"{draft.url}/build/file")
    board = json.loads(ZipFile(io.BytesIO(answer.data)).read("board.json"))
    return answer.headers["Content-Disposition"].partition("=")[2], board["name"]


def test_a_second_tap_finds_the_same_build(draft, press):
    assert draft.post("build").json["task"]["id"] == draft.post("build").json["task"]["id"]


def test_a_build_of_an_edited_board_takes_the_place_of_the_first(draft, press):
    draft.post("build")
    first = followed(draft, "build", to_the_end=False)
    draft.post("edit", action="rename", name="Docks")
    assert draft.post("build").json["task"]["replaces"] == first["id"]
    press.set()
    followed(draft, "build")
    assert download(draft) == ("docks-build.zip", "Docks")


def test_a_build_keeps_its_boards_name_and_outlasts_a_stopped_one(draft, press):
    press.set()
    draft.post("build")
    followed(draft, "build")
    press.clear()
    draft.post("edit", action="rename", name="Docks")
    draft.post("build")
    draft.post("build/stop")
    assert "stopped" in followed(draft, "build")["error"]
    assert download(draft) == ("mafia-wars-build.zip", "Mafia Wars")


def test_deleting_a_draft_stops_its_build_and_leaves_no_file(draft, press, data):
    draft.post("build")
    followed(draft, "build", to_the_end=False)
    draft.post("delete")
    assert list(data.glob("*/*")) == []


def test_a_second_measurement_replaces_the_first_and_a_stopped_one_is_kept(draft, data):
    draft.post("balance", players=4, games=ENDLESS)
    draft.post("balance", players=3, games=ENDLESS)
    followed(draft, "balance", to_the_end=False)
    draft.post("balance/stop")
    result = followed(draft, "balance")["result"]
    assert list(result["wins"]) == ["blue", "pink", "red"]

    restarted = create_app(data).test_client()
    assert restarted.get(f"{draft.url}/balance").json["task"]["result"] == result
    even = sum(share["rate"] for share in result["wins"].values()) / 3
    assert result["even"]["rate"] == pytest.approx(even)
    assert f"even share is <b>{even:.1%}" in restarted.get(f"{draft.url}/balance/file").text


def test_a_measurement_plays_until_its_verdict_is_settled(draft):
    draft.post("balance", players=4)
    task = followed(draft, "balance")
    result = task["result"]
    assert (result["stop"], result["verdict"]["kind"]) == ("settled", "unfair")
    assert result["gap"]["interval"][0] > result["fair"]["value"]
    assert f"settled after {task['done']:,} of at most {task['total']:,}" in result["evidence"]
    assert "trained bots" in result["evidence"]


def test_a_number_of_games_that_is_asked_for_is_played(draft):
    draft.post("balance", players=4, games=500)
    task = followed(draft, "balance")
    assert (task["done"], task["result"]["stop"]) == (500, "planned")


def test_a_report_with_no_note_and_no_draft_file_is_still_offered(client, data):
    """As the first release left them."""
    (data / "made").mkdir()
    (data / "made" / "balance-0123456789.html").write_text("The report")
    assert client.get("/studio/0123456789").status_code == 200
    assert client.get("/studio/0123456789/balance").json["made"]["revision"] is None
    assert client.get("/studio/0123456789/balance/file").text == "The report"
