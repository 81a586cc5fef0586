"""What the server does by itself: it plays the bots, and thinks about hints and finished games."""

from queue import Queue
from random import Random

import pytest
from shared_table import SharedTable
from wars_scenes import WON

from tabletop.errors import InputError
from tabletop.wars import Record
from tabletop.web import bots
from tabletop.web.table import pace

MOVES = WON.split()[2:]
BOTS = {"pink": "random", "red": "random"}


@pytest.fixture(autouse=True)
def _without_the_kernel(monkeypatch):
    monkeypatch.setattr(bots, "wake", lambda: None)
    monkeypatch.setattr(bots, "reply", lambda position, *_: bots.stand_in(position, Random(1)))


@pytest.fixture
def follow(hasty, listen):
    """`follow(game)(wanted)` is the next answer that is wanted."""

    def open_feed(game):
        feed = listen(f"{hasty.url}{game.url}/state")
        return lambda wanted: next(answer for answer in iter(feed.next, None) if wanted(answer))

    return open_feed


def test_the_server_plays_the_bots_for_whoever_follows(begin, follow):
    game = begin("/table/games", players=3, seats=BOTS)
    game.post("move", move=MOVES[0])
    assert game.state["plies"] == 1
    assert follow(game)(lambda state: state["moves"])["plies"] == 3


def test_a_bots_move_is_dropped_if_the_game_changed_while_it_thought(begin, follow, monkeypatch):
    asked, answers = Queue(), Queue()
    monkeypatch.setattr(bots, "reply", lambda position, *_: asked.put(position) or answers.get())
    game = begin("/table/games", players=3, seats={"pink": "random"})
    until = follow(game)
    game.post("move", move="i9-h8")
    asked.get(timeout=30)
    game.post("undo")
    game.post("move", move="i9-j9")
    for move in ("c6-c5", "c6-d6"):
        answers.put(move)
    until(lambda state: state["plies"] == 2)
    assert [row["move"] for row in game.state["log"]] == ["i9-j9", "c6-d6"]


def test_a_bot_that_cannot_move_says_why_and_tries_again(begin, follow, monkeypatch):
    def broken(*_):
        raise InputError("no bots today")

    monkeypatch.setattr(pace, "RETRY_SECONDS", 0.05)
    game = begin("/table/games", players=3, seats={"blue": "random"})
    with monkeypatch.context() as patch:
        patch.setattr(bots, "reply", broken)
        until = follow(game)
        assert until(lambda state: state["botFault"])["botFault"] == "no bots today"
    assert until(lambda state: state["plies"])["botFault"] is None


def test_a_hint_is_for_the_mover_alone_and_everyone_sees_that_it_was_taken(hasty, follow):
    table = SharedTable(hasty.app)
    ann, _ = table.guest("Ann", "pink"), table.guest("Bo", "red")
    table.play(MOVES[:9])
    assert "not over" in ann.refused("review")
    for _ in range(2):
        table.host.post("hint")
    hint = follow(table.host)(lambda state: "thinking" not in state["hint"])["hint"]
    assert hint["move"] in ("f6xf1", "f6xa6")  # Either shoots a Don.
    assert (ann.state["hint"], ann.state["company"]["hints"]) == (None, {"blue": 1})


def test_a_review_finds_the_move_that_lost_a_don(begin, follow):
    game = begin("/table/games", {"won.txt": WON.encode()})
    game.post("review")
    points = follow(game)(lambda state: "thinking" not in state["review"])["review"]["points"]
    (blunder,) = (point for point in points if point["ply"] == 8)
    assert blunder["before"]["pink"] > 0.1 > blunder["after"]["pink"]
    assert (
        Record.parse(WON).up_to(7).play(blunder["better"]).moves[-1] != Record.parse(WON).moves[7]
    )


def test_without_numba_people_still_play_and_are_told_what_is_missing(begin, client, monkeypatch):
    monkeypatch.setattr(bots, "find_spec", lambda _: None)
    game = begin("/table/games", players=3)
    assert "the bots need the lab extra" in client.get(game.url).text
    assert "lab extra" in game.post("seats", seats=BOTS).json["error"]
    assert "needs the bots" in game.post("hint").json["error"]
    assert [game.post("move", move=move).status_code for move in MOVES[:3]] == [200] * 3
