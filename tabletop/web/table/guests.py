"""The invitation: how the host gives and withdraws it, and all that its link opens."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from flask import Blueprint, Response, abort, make_response, request

from tabletop.documents import Json
from tabletop.errors import RuleError
from tabletop.phrases import say, say_as
from tabletop.web import limits, pictures
from tabletop.web.asking import asked, body
from tabletop.web.guards import COOKIE_SECONDS
from tabletop.web.links import guests, key_for, qr_code
from tabletop.web.saves import new_id
from tabletop.web.site import site
from tabletop.web.table import games, playing
from tabletop.web.table.page import render_page
from tabletop.web.table.playing import View, change
from tabletop.web.table.seats import FREE, HOST, Seats
from tabletop.web.table.state import link_to
from tabletop.web.table.table import Table
from tabletop.web.words import translated

blueprint = Blueprint("guests", __name__, url_prefix="/table/<id:name>")

COOKIE = "tabletop-guest"  # A browser's secret. No script can read it, and no file holds it.


@blueprint.post("/invite")
def invite(name: str) -> Json:
    """A second press gives the same link. It may bring the host's name."""

    def open_up(table: Table) -> Table:
        seats = table.seats
        if not seats.invitation:
            seats = seats.inviting(new_id())
            if seats.holders and not seats.free and not table.game.plies:
                # The bots make room, or the guests could only watch.
                seats = seats.given(dict.fromkeys(seats.bots, FREE))
        usual = seats.names.get(HOST) or translated(say_as("a name", "Host"))
        typed = asked("name", str, "").strip()
        return table.seated(seats.named(HOST, typed or usual, games.present(name)))

    return change(name, HOST, open_up)


@blueprint.post("/withdraw")
def withdraw(name: str) -> Json:
    body()  # No other site's form may ask.
    return change(name, HOST, lambda table: table.seated(table.seats.without_guests()))


@blueprint.get("/invitation.svg")
def code(name: str) -> Response:
    seats = games.load(name).seats
    return qr_code(link_to(name, seats)) if seats.invitation else abort(404)


def for_guests(rule: str, method: str = "GET") -> Callable[[View], View]:
    """Offer `view(name, me)` under the link, for as long as that is not withdrawn."""

    def offer(view: View) -> View:
        @guests("table/{name}/{invitation}")
        @wraps(view)
        def admitted(name: str, invitation: str, **parts: str) -> Any:
            if not games.path_of(name).exists() or games.load(name).seats.invitation != invitation:
                abort(403, say("this invitation has been withdrawn; ask the host for a new link"))
            return view(name, _guest(), **parts)

        blueprint.add_url_rule(f"/<id:invitation>/<key>{rule}", None, admitted, methods=[method])
        return view

    return offer


for _view in playing.READING:
    for_guests(f"/{_view.__name__}")(_view)
for _view in playing.ACTING:
    for_guests(f"/{_view.__name__}", "POST")(_view)


@for_guests("")
def page(name: str, me: str) -> Response:
    response = make_response(render_page(request.path, host=False))
    secret = request.cookies.get(COOKIE) or secrets.token_urlsafe()
    response.set_cookie(
        COOKIE, secret, COOKIE_SECONDS, path="/table", httponly=True, samesite="Lax"
    )
    return response


@for_guests("/join", "POST")
def join(name: str, me: str) -> Json:
    """Give a "name", take the seat of a "family", or both."""

    def enter(table: Table) -> Table:
        seats = table.seats
        if "name" in body():
            seats = _with_room(name, seats, me).named(me, asked("name", str), games.present(name))
        return table.seated(seats.taken(asked("family", str), me) if "family" in body() else seats)

    if not me:
        raise RuleError(say("a cookie keeps your seat; allow cookies, and open the link again"))
    return change(name, me, enter)


@for_guests("/leave", "POST")
def leave(name: str, me: str) -> Json:
    body()  # No other site's form may ask.
    return change(name, me, lambda table: table.seated(table.seats.left(me)))


@for_guests("/pictures/<theme>/board.svg")
def board(name: str, me: str, theme: str) -> Response:
    """This game's alone, since any other would have to be drawn."""
    own = urlsplit(pictures.stage(games.load(name).game.record.layout)["picture"]).query
    if request.args.to_dict() != dict(parse_qsl(own, keep_blank_values=True)):
        abort(404)
    return pictures.board(site().kit.theme.name)


@for_guests("/pictures/<theme>/tokens/<slug>.svg")
def token(name: str, me: str, theme: str, slug: str) -> Response:
    return pictures.token(site().kit.theme.name, slug)


def _guest() -> str:
    """The id of whoever is asking, or nothing for a browser that keeps no cookie."""
    secret = request.cookies.get(COOKIE)
    return key_for(site().secret, f"person/{secret}".encode()) if secret else ""


def _with_room(name: str, seats: Seats, me: str) -> Seats:
    """When the list is full, those who have neither a seat nor a screen are forgotten."""
    if me in seats.names or len(seats.names) <= limits.GUESTS.most:
        return seats
    kept = {HOST, *games.present(name), *seats.holders.values()}
    names = {person: known for person, known in seats.names.items() if person in kept}
    limits.GUESTS.check(len(names) - 1)
    return replace(seats, names=names)
