"""What each person at a shared table may do, and what a guest's link opens."""

import re

import pytest
from shared_table import Person, SharedTable
from wars_scenes import WON

from tabletop.web import bots, limits
from tabletop.web.app import create_app

MOVES = WON.split()[2:]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return create_app(tmp_path_factory.mktemp("data"), lan="127.0.0.1")


@pytest.fixture
def table(app, monkeypatch):
    monkeypatch.setattr(bots, "wake", lambda: None)  # None plays here.
    app.extensions["site"].rates = limits.Rates()
    return SharedTable(app)


@pytest.fixture
def players(table):
    """Those who play blue, pink and red."""
    return table.host, table.guest("Ann", "pink"), table.guest("Bo", "red")


def holders(person):
    return {family: each["name"] for family, each in person.state["company"]["holders"].items()}


def test_only_a_seats_holder_moves_for_it(table, players):
    everyone = [*players, table.guest("Cy"), table.guest(), Person(table.app, table.link)]
    for move, mover in zip(MOVES, players, strict=False):
        assert [each for each in everyone if each.state["moves"]] == [mover]
        for other in set(everyone) - {mover}:
            assert "not your seat" in other.refused("move", move=move, me="host")
            assert "only for whoever is to move" in other.refused("hint")
        table.play([move])
    assert table.host.state["plies"] == 3


def test_nobody_moves_for_a_free_seat(table):
    table.play(MOVES[:1])
    for person in (table.host, table.guest("Ann", "red")):
        assert "not your seat" in person.refused("move", move=MOVES[1])


def test_a_guest_can_take_only_a_free_seat_and_has_only_one(table):
    ann, bo = table.guest("Ann", "pink"), table.guest("Bo")
    table.host.post("seats", seats={"red": "greedy"})
    for family in ("blue", "pink", "red"):
        assert "is taken" in bo.refused("join", family=family)
    table.host.post("seats", seats={"red": "free"})
    ann.post("join", family="red")
    assert holders(bo) == {"blue": "Vito", "red": "Ann"}
    bo.post("leave")
    ann.post("leave")
    assert holders(bo) == {"blue": "Vito"}


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" \u200b", "type your name"),
        ("x" * 25, "up to 24"),
        ("ANN", "add an initial"),
        ("vito", "add an initial"),
        ("a\x1bb", "control character"),
    ],
)
def test_a_name_that_is_empty_long_or_anothers_is_refused(table, players, name, reason):
    assert reason in table.guest().refused("join", name=name)


def test_a_browser_that_keeps_no_cookie_is_told_why_it_cannot_sit(table):
    assert "allow cookies" in Person(table.app, table.link).refused("join", name="Ann")


def test_the_host_gives_an_abandoned_seat_away(table, players):
    host, ann, _ = players
    table.play(MOVES[:1])
    assert host.post("seats", seats={"pink": "greedy"}).json["bot"] == "greedy"
    assert "a bot plays" in ann.refused("move", move=MOVES[1])
    host.post("seats", seats={"pink": "free"})
    table.guest("Ann", "pink")  # From another phone.
    assert "not your seat" in ann.refused("move", move=MOVES[1])
    table.play(MOVES[1:2])


def test_undo_waits_for_everyone_else_who_is_seated(table, players):
    host, ann, bo = players
    table.play(MOVES[:3])
    assert ann.post("undo").json["company"]["wish"]["awaited"] == ["Vito", "Bo"]
    assert "seated" in table.guest("Cy").refused("answer", ply=1, agree=True)
    assert "no longer asked" in host.refused("answer", ply=0, agree=True)
    assert "answered first" in bo.refused("undo")
    agreeing = (ann, host, host, bo)
    assert [each.post("answer", ply=1, agree=True).json["plies"] for each in agreeing] == [
        3,
        3,
        3,
        1,
    ]
    assert "their own move again" in ann.refused("redo")


def test_one_refusal_or_a_move_ends_a_wish_to_undo(table, players):
    host, ann, bo = players
    table.play(MOVES[:2])
    host.post("undo")
    assert ann.post("answer", ply=0, agree=False).json["company"]["wish"]["refusedBy"] == "Ann"
    assert "no longer asked" in ann.refused("answer", ply=0, agree=True)
    host.post("undo")
    ann.post("answer", ply=0, agree=True)
    table.play(MOVES[2:3])
    assert "no longer asked" in bo.refused("answer", ply=0, agree=True)
    assert host.state["plies"] == 3


def test_a_rematch_keeps_the_seats_the_link_and_the_old_game_and_moves_the_start_on(table, players):
    host, ann, bo = players
    assert "not over" in ann.refused("rematch")
    table.play(MOVES)
    assert "seated" in table.guest("Cy").refused("rematch")
    assert [each.post("rematch").json["plies"] for each in (ann, bo, host)] == [12, 12, 0]
    assert (ann.state["first"], bool(ann.state["moves"])) == ("pink", True)
    assert holders(bo) == {"blue": "Vito", "pink": "Ann", "red": "Bo"}
    assert "12 moves. Blue wins" in host.client.get("/table/games").text


def test_a_withdrawn_link_opens_nothing_and_the_host_plays_every_seat_again(table, players):
    host, ann, _ = players
    table.play(MOVES[:1])
    assert host.post("withdraw").json["moves"]
    assert table.link not in host.post("invite").json["company"]["link"]
    assert (ann.client.get(table.link).status_code, ann.post("leave").status_code) == (403, 403)


def test_a_guests_link_opens_no_route_of_the_hosts_and_no_other_game(app, table, players):
    (_, ann, _), other = players, SharedTable(app)
    _, _, name, invitation, key = table.link.split("/")
    theirs = other.link.split("/")
    opened = set()
    for ids in ((name, invitation), (theirs[2], invitation), theirs[2:4]):
        parts = {
            "name": ids[0],
            "invitation": ids[1],
            "key": key,
            "theme": "noir",
            "slug": "pistol",
        }
        for rule in app.url_map.iter_rules():
            if rule.endpoint.startswith(("table.", "pictures.")) and rule.arguments <= {*parts}:
                path = rule.build({part: parts[part] for part in rule.arguments})[1]
                method = "POST" if "POST" in rule.methods else "GET"
                if ann.client.open(path, method=method, json={}).status_code != 403:
                    opened.add(path)
    assert {path.removeprefix(table.link) for path in opened} == {
        *("", "/state", "/record", "/pictures/noir/board.svg", "/pictures/noir/tokens/pistol.svg"),
        *("/join", "/leave", "/referee", "/move", "/undo", "/answer", "/redo", "/rematch"),
        *("/hint", "/review"),
    }
    assert {ann.client.get(path).status_code for path in ("/", "/studio", "/leader")} == {403}


def test_a_guest_can_have_no_other_board_drawn(table):
    guest = table.guest()
    picture = f"{table.link}/pictures/noir/{guest.state['stage']['picture']}"
    assert guest.client.get(picture.replace("radius=5", "radius=11")).status_code == 404


def test_a_guest_is_told_no_id_key_or_path(app, table, players):
    site, (_, ann, bo) = app.extensions["site"], players
    saved = (site.data / f"games/seats-{table.host.url[-10:]}.json").read_text()
    ids = re.findall(r'"([\w-]{20})"', saved)
    cookies = [each.client.get_cookie("tabletop-guest", path="/table").value for each in (ann, bo)]
    assert (len(set(ids)), any(cookie in saved for cookie in cookies)) == (2, False)
    told = "".join(ann.client.get(table.link + route).text for route in ("", "/state", "/record"))
    assert [
        secret for secret in (*ids, *cookies, str(site.data), "/studio") if secret in told
    ] == []


def test_a_full_game_forgets_those_who_have_left_and_else_refuses(table, players, monkeypatch):
    monkeypatch.setattr(limits.GUESTS, "most", 3)
    cy, di = table.guest("Cy"), table.guest("Di")
    assert (cy.state["company"]["name"], di.state["company"]["name"]) == (None, "Di")
    monkeypatch.setattr(limits.GUESTS, "most", 2)
    assert table.guest().post("join", name="Ed").status_code == 429


def test_a_page_is_sent_only_the_moves_that_it_lacks(table, players):
    def tail(cursor):
        answer = table.host.client.get(f"{table.host.url}/state?cursor={cursor}").json
        moves = [row["move"] for row in answer.get("tail", answer)["log"]]
        return answer.get("tail", {}).get("after"), moves

    table.play(MOVES[:2])
    cursor = table.host.state["cursor"]
    table.play(MOVES[2:4])
    assert tail(cursor) == (2, MOVES[2:4])
    assert tail("9" * 5000) == (None, MOVES[:4])
    cursor = table.host.state["cursor"]
    table.host.post("undo")
    for guest in players[1:]:
        guest.post("answer", ply=3, agree=True)
    table.play(["h8-h7"])
    assert tail(cursor) == (0, [*MOVES[:3], "h8-h7"])
