"""Browsers at one table, on networks that fail."""

import pytest
from playwright.sync_api import expect

from tabletop.web import bots

OPENING = ["i9-j9", "c6-c5", "f3-e3", "j9-k9", "c5-c6"]


@pytest.fixture
def served(here, monkeypatch):
    monkeypatch.setattr(bots, "wake", lambda: None)  # None plays here.
    return here


@pytest.fixture
def game(begin):
    game = begin("/table/games", players=3, seats={})
    game.move = lambda: game.post("move", move=OPENING[game.state["plies"]])
    return game


@pytest.fixture
def page(visit):
    page = visit("about:blank", outages=True, allowed=["404", "429"])
    page.emulate_media(reduced_motion="reduce")
    page.clock.install()
    return page


def moves(page):
    return page.locator("#log li[data-move]")


def frame(socket, words):
    return socket.expect_event("framereceived", lambda text: words in text)


def test_a_page_keeps_up_through_a_late_answer_a_drop_and_a_silence(served, game, page, relay):
    way, held = relay(served), []
    with page.expect_websocket() as opening:
        page.goto(way.url + game.url)

    # Its own move is answered only after the next one has been pushed.
    page.route("**/move?*", lambda route: held.append((route, route.fetch())))
    with frame(opening.value, '"plies":1'):
        page.locator("#typed input").fill(OPENING[0])
        page.keyboard.press("Enter")
    with frame(opening.value, '"plies":2'):
        game.move()
    held[0][0].fulfill(response=held[0][1])
    expect(moves(page)).to_have_count(2)

    way.cut()
    game.move()
    expect(page.locator("#reconnecting")).to_have_text("Reconnecting…")
    with page.expect_websocket() as opening:
        way.mend()
    with frame(opening.value, '"plies":4'):
        game.move()
    expect(moves(page)).to_have_count(4)
    expect(page.locator("#reconnecting")).to_be_hidden()

    way.freeze()
    game.move()
    way.mend()
    for _ in range(200):
        if moves(page).count() == 5:
            break
        page.clock.run_for(5000)
    expect(moves(page)).to_have_count(5)


def test_a_page_polls_where_no_socket_gets_through(served, game, page, relay):
    way = relay(served)
    way.sockets = False
    with page.expect_request("**/state?polling=1*"):
        page.goto(way.url + game.url)
    game.move()
    expect(moves(page)).to_have_count(1)
    expect(page.locator("#reconnecting")).to_be_hidden()

    page.route("**/state*", lambda route: route.fulfill(status=429, json={"error": "wait"}))
    expect(page.locator("#reconnecting")).to_have_text("wait")
    page.unroute("**/state*")
    game.post("delete")
    expect(page.locator("#toast")).to_contain_text("it was deleted")
