"""The one link that every player opens: to join, to see their card, and to play.

A request never says whom it is for. That is whoever the lobby has for the phone's cookie.
"""

from collections.abc import Callable
from time import time

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from tabletop.documents import Json
from tabletop.errors import InputError, RuleError, suggestion
from tabletop.party.lobby import Lobby
from tabletop.party.phone_game import PhoneGame
from tabletop.phrases import say
from tabletop.web.asking import asked
from tabletop.web.leader.deadlines import save_and_keep
from tabletop.web.leader.evenings import EveningTable
from tabletop.web.leader.guests import JOIN, guest_page
from tabletop.web.leader.lobbies import change_lobby, give_a_cookie, required_lobby, required_phone
from tabletop.web.leader.lobby import removed
from tabletop.web.leader.screens import Visitor, phone_state, turn_of
from tabletop.web.leader.topics import GUESTS
from tabletop.web.links import guests
from tabletop.web.live.feeds import feed
from tabletop.web.saves import STEADY

blueprint = Blueprint("phone", __name__, url_prefix="/<id:evening>")


@blueprint.get("/join/<key>")
@guests(JOIN)
def page(evening: str) -> ResponseReturnValue:
    required_lobby(evening)
    give_a_cookie()
    return guest_page("leader/phone.html")


@blueprint.get("/join/<key>/state")
@guests(JOIN)
@feed(GUESTS, shows_company=False)
def state(evening: str) -> Json:
    return phone_state(evening)


@blueprint.post("/join/<key>/place")
@guests(JOIN)
def place(evening: str) -> Json:
    """A change to this phone's own place in the lobby."""
    action, name, phone = asked("action", str), asked("name", str, ""), required_phone(evening)

    def own_name(lobby: Lobby) -> str:
        return (lobby.holder(phone) or abort(409, say("this phone has not joined"))).name

    changes: dict[str, Callable[[Lobby], Lobby]] = {
        "join": lambda lobby: lobby.joined(name, phone),
        "knock": lambda lobby: lobby.knocked(name, phone),
        "give-up": lambda lobby: lobby.unknocked(phone),
        "leave": lambda lobby: removed(evening, lobby, own_name(lobby)),
        "return": lambda lobby: lobby.added(own_name(lobby)),
    }
    if action not in changes:
        raise InputError(f"a phone has no such action; {suggestion(action, changes)}")
    change_lobby(evening, changes[action])
    return phone_state(evening)


@blueprint.post("/join/<key>/tap")
@guests(JOIN)
def tap(evening: str) -> Json:
    """The "seat" that this player chooses. Without one it is nobody, or "ready"."""
    required_phone(evening)
    with STEADY:
        visitor = Visitor.of(evening)
        if not (visitor.table and visitor.seated):
            raise RuleError(say("you are not in this round"))
        game = _game_as_seen(visitor.table)
        choice = _player(game) if asked("seat", int, 0) else None
        after = game.tapped(visitor.seated, choice, asked("question", int, 0), time())
        save_and_keep(visitor.table, after)
    return phone_state(evening)


@blueprint.post("/<int:number>/pace")
def pace(evening: str, number: int) -> Json:
    """All that the host may do to a game that the server leads. The whole table sees each."""
    with STEADY:
        table, action, now = EveningTable.open(evening, number), asked("action", str), time()
        game = _game_as_seen(table)
        changes: dict[str, Callable[[], PhoneGame]] = {
            "pause": lambda: game.paced(game.deadline.paused(now)),
            "resume": lambda: game.paced(game.deadline.resumed(now)),
            "more": lambda: game.paced(game.deadline.longer(now)),
            "skip": lambda: game.skipped(now),
            "leave": lambda: game.without(_player(game), now),
        }
        if action not in changes:
            raise InputError(f"the host has no such action; {suggestion(action, changes)}")
        save_and_keep(table, changes[action]())
    return {}


def _game_as_seen(table: EveningTable) -> PhoneGame:
    """A tap that was meant for one step must not land in the next."""
    if not (game := table.phone_game):
        raise RuleError(say("this round has a leader, and is not played on phones"))
    if asked("turn", str) != turn_of(table, game.turn):
        abort(409, say("The game moved on meanwhile, so that was not done."))
    return game


def _player(game: PhoneGame) -> str:
    players = game.lead.deal.players
    if not 1 <= (seat := asked("seat", int)) <= len(players):
        raise InputError(f"there is no such seat; they run from 1 to {len(players)}")
    return players[seat - 1]
