"""Feeds, on real sockets to a server in this process, with a small game made for the purpose."""

import json
import signal
import socket
from http.client import HTTPConnection
from queue import Queue
from threading import Event
from types import SimpleNamespace

import pytest
from flask import abort
from network import serving
from websockets.exceptions import ConnectionClosed

from tabletop.phrases import say
from tabletop.web import limits
from tabletop.web.app import create_app
from tabletop.web.live import feeds, hub
from tabletop.web.saves import new_id
from tabletop.web.site import site


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    app, rooms = create_app(tmp_path_factory.mktemp("data")), {}

    @app.get("/room/<name>/<who>")
    @feeds.feed("room/{name}")
    def room(name, who):
        room = rooms.get(name) or abort(404)
        feeds.listening(None if who == "nobody" else who)
        answer = {
            "word": say("Close"),
            "here": sorted(site().hub.present(room.topic)),
            "cursor": len(room.log),
            "tail": room.log[int(feeds.cursor() or 0) :],
        }
        room.asked.put(who)
        room.open.wait()
        return answer

    with serving(app) as served:
        served.rooms = rooms
        yield served


@pytest.fixture
def room(served):
    name, shared = new_id(), served.site.hub
    room = SimpleNamespace(log=["a", "b"], topic=f"room/{name}", asked=Queue(), open=Event())
    room.url, room.hub = f"{served.url}/{room.topic}", shared
    room.changed = lambda *more: (room.log.extend(more), shared.changed(room.topic))
    room.end = lambda: (served.rooms.pop(name), room.changed())
    room.open.set()
    served.rooms[name] = room
    return room


def test_a_log_is_sent_once_and_then_only_its_tail(room, listen):
    feed = listen(f"{room.url}/nobody")
    assert feed.next()["tail"] == ["a", "b"]
    room.changed("c")
    assert feed.next()["tail"] == ["c"]
    assert listen(f"{room.url}/nobody?cursor=1").next()["tail"] == ["b", "c"]


def test_a_change_that_does_not_show_sends_nothing(room, listen):
    feed = listen(f"{room.url}/nobody")
    feed.next()
    room.changed()
    assert [room.asked.get(timeout=30) for _ in range(2)] == ["nobody"] * 2
    room.changed("c")
    assert feed.next()["tail"] == ["c"]


def test_a_burst_during_an_asking_makes_one_more(room, listen):
    room.open.clear()
    feed = listen(f"{room.url}/nobody")
    room.asked.get(timeout=30)
    for letter in "cdefg":
        room.changed(letter)
    room.open.set()
    assert [feed.next()["tail"], feed.next()["tail"]] == [["a", "b"], list("cdefg")]


def test_someone_is_present_until_their_last_socket_closes(room, listen):
    watcher = listen(f"{room.url}/nobody")
    assert watcher.next()["here"] == []
    tabs = [listen(f"{room.url}/ann") for _ in range(2)]
    assert [feed.next()["here"] for feed in (*tabs, watcher)] == [["ann"]] * 3
    tabs[0].close()
    assert (watcher.news(), room.hub.present(room.topic)) == ([], {"ann"})
    tabs[1].close()
    assert watcher.next()["here"] == []


def test_someone_who_polls_is_present_for_a_while(served, room, listen, monkeypatch):
    watcher, client = listen(f"{room.url}/nobody"), served.app.test_client()
    watcher.next()
    assert client.get(f"/{room.topic}/ann").json["here"] == []
    monkeypatch.setattr(hub, "POLLER_SECONDS", 0.3)
    assert client.get(f"/{room.topic}/ann?polling=1").json["here"] == ["ann"]
    assert [watcher.next()["here"], watcher.next()["here"]] == [["ann"], []]


def test_a_refusal_is_passed_on_and_closes_the_socket(room, listen):
    feed = listen(f"{room.url}/ann")
    feed.next()
    room.end()
    assert (feed.next(), feed.status) == ({"error": "there is no such page"}, 404)
    with pytest.raises(ConnectionClosed):
        feed.next()
    assert room.hub.present(room.topic) == set()


def test_a_socket_from_another_site_is_refused(room, listen):
    feed = listen(f"{room.url}/ann", {"Origin": "http://example.org"})
    assert (list(feed.next()), feed.status, room.asked.qsize()) == (["error"], 403, 0)


def test_a_socket_runs_no_route_but_a_feed(served, listen):
    feed = listen(f"{served.url}/table")
    assert (list(feed.next()), feed.status) == (["error"], 404)
    assert not (served.site.data / "games").exists()


def test_a_socket_speaks_its_pages_language_or_else_its_browsers(room, listen):
    cookie = {"Cookie": "tabletop-language=de"}
    assert listen(f"{room.url}/ann", cookie).next()["word"] == "Schließen"
    assert listen(f"{room.url}/ann?Tabletop-Language=en", cookie).next()["word"] == "Close"


@pytest.mark.parametrize(
    "message",
    ["[", "[]", '{"turn": null}', b"\0", json.dumps({"turn": 1, "x": "x" * limits.MESSAGE_BYTES})],
    ids=lambda message: repr(message[:14]),
)
def test_a_message_that_no_page_sends_closes_the_socket(room, listen, message, caplog):
    feed = listen(f"{room.url}/ann")
    feed.next()
    feed.link.send(message)
    with pytest.raises(ConnectionClosed):
        feed.next()
    assert caplog.records == []


def test_one_who_reads_nothing_holds_up_nobody(room, listen):
    stuck = listen(f"{room.url}/nobody", compression=None, max_size=None, max_queue=1)
    stuck.link.close_timeout = 0
    feed = listen(f"{room.url}/nobody", compression=None, max_size=None)
    feed.next()
    for letter in "cdefghijkl":
        room.changed(letter * 2_000_000)
        assert feed.next()["tail"][0][0] == letter


def test_those_who_never_finish_a_request_hold_up_nobody(served):
    head = b"POST /table/games HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    slow = [socket.create_connection(("127.0.0.1", served.port)) for _ in range(20)]
    for each in slow:
        each.sendall(head + b"Content-Length: 9\r\n\r\n{")
    assert _status(served, "GET", "/static/live.js") == 200
    for each in slow:
        each.close()


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("padding", "status"), [(0, 200), (limits.BODY_BYTES, 413)])
def test_a_body_keeps_its_limit_however_it_is_sent(served, chunked, padding, status):
    body = b"{}" + b" " * padding
    assert _status(served, "POST", "/studio/drafts", iter([body]) if chunked else body) == status


def test_a_connection_too_many_is_turned_away(served, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    with serving(served.app) as small, socket.create_connection(("127.0.0.1", small.port)):
        assert _status(small, "GET", "/static/live.js") == 503


def _status(served, method, path, body=None):
    asking = HTTPConnection("127.0.0.1", served.port, timeout=30)
    asking.request(method, path, body, {"Content-Type": "application/json"})
    with asking.getresponse() as answer:
        asking.close()
        return answer.status


def test_of_the_work_under_one_key_only_the_soonest_runs(room):
    done = Queue()
    for seconds, name in ((0.3, "slow"), (0.1, "soon"), (0.2, "late")):
        room.hub.later(seconds, lambda name=name: done.put((name, site().hub)), key=room.topic)
    room.hub.later(0.4, lambda: done.put("another"), key="another")
    assert [done.get(timeout=30), done.get(timeout=30)] == [("soon", room.hub), "another"]


def test_ctrl_c_stops_a_server_that_has_sockets_open(server, begin, listen):
    game = begin("/table/games", players=3)
    assert listen(f"{server.start().url}{game.url}/state").next() == game.state
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0
