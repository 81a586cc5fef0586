"""Two browsers at one table, on networks that fail."""

import pytest
from playwright.sync_api import expect

OPENING = ["i9-j9", "c6-c5", "f3-e3", "j9-k9"]


class Table:
    """A game that the test moves in, as another screen would."""

    def __init__(self, server, page):
        self.server, self.page, self.played = server, page, 0
        made = page.request.post(f"{server.url}/table/games", data={"players": 3, "seats": {}})
        self.path = made.json()["url"]

    def post(self, route, **body):
        url = self.server.url + self.path
        revision = self.page.request.get(f"{url}/state").json()["revision"]
        assert self.page.request.post(f"{url}/{route}", data={"revision": revision, **body}).ok

    def move(self):
        self.post("move", move=OPENING[self.played])
        self.played += 1

    def watch(self, way):
        with self.page.expect_websocket() as opening:
            self.page.goto(way.url + self.path)
        return opening.value

    def expect_moves(self, count):
        expect(self.page.locator("#log li[data-move]")).to_have_count(count)


@pytest.fixture
def table(module_server, visit):
    page = visit("about:blank", outages=True, allowed=["404"])
    page.clock.install()
    return Table(module_server, page)


def type_move(page, move):
    page.locator("#typed input").fill(move)
    page.keyboard.press("Enter")


def test_a_move_shows_in_another_browser_even_after_a_kill(table, module_server, visit):
    table.watch(module_server)
    other = visit(table.page.url, outages=True)
    expect(other.locator("#turn h1")).not_to_be_empty()
    type_move(other, OPENING[0])
    table.expect_moves(1)
    module_server.kill()
    expect(table.page.locator("#reconnecting")).to_have_text("Reconnecting…")
    module_server.restart()
    type_move(other, OPENING[1])
    table.expect_moves(2)
    expect(table.page.locator("#reconnecting")).to_be_hidden()


def test_a_page_catches_up_after_a_dropped_and_a_silent_link(table, module_server, relay):
    table.watch(way := relay(module_server))
    table.move()
    table.expect_moves(1)
    way.cut()
    table.move()
    with table.page.expect_websocket():
        way.mend()
    table.expect_moves(2)
    table.move()
    table.expect_moves(3)
    way.freeze()
    table.move()
    way.mend()
    while table.page.locator("#log li[data-move]").count() < 4:
        table.page.clock.run_for(5000)
        assert table.page.evaluate("performance.now()") < 1_000_000


def test_a_page_polls_where_no_socket_gets_through(table, module_server, relay):
    way = relay(module_server)
    way.sockets = False
    with table.page.expect_request("**/state?polling=1"):
        table.watch(way)
    table.move()
    table.expect_moves(1)
    expect(table.page.locator("#reconnecting")).to_be_hidden()
    table.post("delete")
    expect(table.page.locator("#toast")).to_contain_text("it was deleted")


def test_a_late_answer_does_not_put_an_older_game_back(table, module_server):
    socket, held = table.watch(module_server), []
    table.page.route("**/move", lambda route: held.append((route, route.fetch())))
    with socket.expect_event("framereceived", lambda frame: '"plies":1' in frame):
        type_move(table.page, OPENING[0])
    table.played = 1
    with socket.expect_event("framereceived", lambda frame: '"plies":2' in frame):
        table.move()
    with socket.expect_event("framereceived", lambda frame: '"turn":1' in frame):
        held[0][0].fulfill(response=held[0][1])
    table.expect_moves(2)
