"""What anyone at a table may ask. These are the host's routes, and guests.py lends them out."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response

from tabletop.documents import Json
from tabletop.web.asking import asked, body
from tabletop.web.live.feeds import feed, listening
from tabletop.web.saves import STEADY, out_of_date
from tabletop.web.table import coach, games, pace
from tabletop.web.table.seats import HOST
from tabletop.web.table.state import state_of
from tabletop.web.table.table import Table
from tabletop.web.table.view import ruling

blueprint = Blueprint("playing", __name__, url_prefix="/table/<id:name>")

Check = Callable[[Table, str], bool]
View = Callable[..., Any]


@blueprint.get("/state")
@feed(games.TOPIC)
def state(name: str, me: str = HOST) -> Json:
    table = games.load(name)
    listening(me or None)
    pace.cue(name, table)
    return state_of(name, table, me)


@blueprint.post("/referee")
def referee(name: str, me: str = HOST) -> Json:
    """Nothing is played."""
    return ruling(games.load(name).game.position, asked("move", str))


@blueprint.post("/move")
def move(name: str, me: str = HOST) -> Json:
    return change(name, me, lambda table: table.move(me, asked("move", str)), Table.has_moves_of)


@blueprint.post("/undo")
def undo(name: str, me: str = HOST) -> Json:
    return change(name, me, lambda table: table.undo(me), Table.only_bots_moved_since)


@blueprint.post("/answer")
def answer(name: str, me: str = HOST) -> Json:
    ply, agrees = asked("ply", int), asked("agree", bool)
    return change(
        name, me, lambda table: table.answer(me, ply, agrees), Table.only_bots_moved_since
    )


@blueprint.post("/redo")
def redo(name: str, me: str = HOST) -> Json:
    return change(name, me, lambda table: table.redo(me), Table.has_moves_of)


@blueprint.post("/rematch")
def rematch(name: str, me: str = HOST) -> Json:
    """At the same address, so every screen follows and the link holds. The last game is kept."""
    return change(name, me, lambda table: table.rematch(me), Table.has_moves_of)


@blueprint.post("/hint")
def hint(name: str, me: str = HOST) -> Json:
    """In a shared game the others see that it was taken."""

    def take(table: Table) -> Table:
        counted, known = table.hinted(me), coach.HINT.answer(table.game)
        coach.HINT.ask(name, table.game)
        return table if known else counted

    return change(name, me, take, Table.has_moves_of)


@blueprint.post("/review")
def review(name: str, me: str = HOST) -> Json:
    """Only of a finished game, or it would be a hint that nobody saw."""
    body()  # No other site's form may ask.
    table = games.load(name)
    table.require_an_end()
    coach.REVIEW.ask(name, table.game)
    games.changed(name)
    return state_of(name, table, me)


@blueprint.get("/record")
def record(name: str, me: str = HOST) -> Response:
    """It travels alone, so it names its bots."""
    table = games.load(name)
    response = Response(table.seats.remarks() + str(table.game.record), mimetype="text/plain")
    response.headers.set("Content-Disposition", "attachment", filename=games.path_of(name).name)
    return response


READING: tuple[View, ...] = (state, record)
ACTING: tuple[View, ...] = (referee, move, undo, answer, redo, rematch, hint, review)


def change(name: str, me: str, act: Callable[[Table], Table], fresh: Check | None = None) -> Json:
    """Save what `act` makes of the table, if the request's "revision" is `fresh` enough for it."""
    seen = asked("revision", str) if fresh else ""
    with STEADY:
        before = games.load(name)
        if fresh and not fresh(before, seen):
            out_of_date()
        kept = games.advance(name, before, after := act(before))
    return {**state_of(name, after, me), **({"kept": True} if kept and me == HOST else {})}
