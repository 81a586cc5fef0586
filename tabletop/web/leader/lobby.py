"""The host's side of the lobby: who has come, in which order, and who asks to be let back in."""

from collections.abc import Callable
from zlib import crc32

from flask import Blueprint, Response, render_template, url_for

from tabletop.documents import Json
from tabletop.errors import InputError, suggestion
from tabletop.party.deal import seating
from tabletop.party.lobby import Lobby
from tabletop.party.name_list import parse_names
from tabletop.party.names import find, new_roster
from tabletop.party.rules import MIN_PLAYERS
from tabletop.phrases import say
from tabletop.web.asking import asked
from tabletop.web.leader.evenings import has_played, rounds_dealt
from tabletop.web.leader.guests import join_link
from tabletop.web.leader.lobbies import (
    change_lobby,
    lobby_of,
    required_lobby,
    save_lobby,
    this_phone,
)
from tabletop.web.leader.topics import GUESTS, connected
from tabletop.web.links import qr_code
from tabletop.web.live.feeds import feed, listening
from tabletop.web.saves import STEADY

blueprint = Blueprint("lobby", __name__, url_prefix="/<id:evening>/lobby")

NAMES = say("the names")


@blueprint.app_template_filter()
def knock_number(phone: str) -> str:
    """It is on the knocking phone and on the host's, so that the host lets the right one in."""
    return f"{crc32(phone.encode()) % 10_000:04}"


@blueprint.post("/open")
def open_lobby(evening: str) -> Json:
    """Those whose names are typed so far are in it, without phones."""
    names = players_so_far(parse_names(asked("names", str, ""), NAMES))
    with STEADY:
        lobby = (lobby_of(evening) or Lobby()).including(names)
        save_lobby(evening, lobby.including(has_played(evening), away=True))
    return {"url": url_for("leader.setup.next_round", evening=evening)}


@blueprint.get("/state")
@feed(GUESTS)
def state(evening: str) -> Json:
    lobby = required_lobby(evening)
    me = lobby.holder(this_phone(evening))
    listening(me.name if me else None)
    there = connected(evening)
    html = render_template("leader/lobby.html", id=evening, lobby=lobby, me=me, connected=there)
    return {"html": html, "players": lobby.names, "plays": me in lobby.here}


@blueprint.post("")
def change(evening: str) -> Json:
    action, name, phone = asked("action", str), asked("name", str, ""), asked("phone", str, "")
    changes: dict[str, Callable[[Lobby], Lobby]] = {
        "add": lambda lobby: lobby.added(name),
        "remove": lambda lobby: removed(evening, lobby, name),
        "up": lambda lobby: lobby.moved(name, -1),
        "down": lambda lobby: lobby.moved(name, 1),
        "let-in": lambda lobby: lobby.let_in(phone, connected(evening), rounds_dealt(evening)),
        "refuse": lambda lobby: lobby.unknocked(phone),
    }
    if action not in changes:
        raise InputError(f"a lobby has no such action; {suggestion(action, changes)}")
    change_lobby(evening, changes[action])
    return {}


@blueprint.get("/code.svg")
def code(evening: str) -> Response:
    return qr_code(join_link(evening))


def removed(evening_id: str, lobby: Lobby, name: str) -> Lobby:
    is_known = find(name, has_played(evening_id))
    return lobby.marked(name, away=True) if is_known else lobby.without(name)


def players_so_far(names: list[str]) -> tuple[str, ...]:
    players = new_roster(names)
    return players if len(players) < MIN_PLAYERS else seating(players)
