"""What only the host may ask: for other games, and for bots."""

from dataclasses import replace

from flask import Blueprint, Response, abort, send_file, url_for

from tabletop.documents import Json
from tabletop.phrases import say
from tabletop.wars import HouseRules, Layout, Record
from tabletop.wars.layout import built_in_boards
from tabletop.wars.record import STANDARD
from tabletop.web import bots, drafts
from tabletop.web.asking import asked, asked_files, asked_texts, body
from tabletop.web.boards import built_in
from tabletop.web.saves import asked_id, delete, opening, out_of_date
from tabletop.web.site import site
from tabletop.web.table import games, pace
from tabletop.web.table.page import render_page
from tabletop.web.table.playing import change, state
from tabletop.web.table.seats import HOST, Seats
from tabletop.web.table.table import Table

blueprint = Blueprint("routes", __name__, url_prefix="/table")


@blueprint.get("", strict_slashes=False)
@blueprint.get("/<id:name>")
def page(name: str | None = None) -> str:
    found, passed_over = opening(games.path_of, state, name)
    if not found:
        found = games.create(record := Record.new(4), games.against_bots(record))
    reach = "far" if site().public else "near" if site().lan else None
    return render_page(f"/table/{found}", True, game=found, passed_over=passed_over, reach=reach)


@blueprint.get("/games")
def listing() -> Json:
    return {"games": games.listing(), **boards()}


@blueprint.get("/boards")
def boards() -> Json:
    """Those that a new game can be played on."""
    return {"boards": [*built_in(), *(draft for draft in drafts.listing() if "setups" in draft)]}


@blueprint.post("/games")
def create() -> Json:
    """A game from files, or a new one. No game is ever replaced."""
    if "files" in body():
        table = games.from_files(asked_files())
        name = games.create(table.game.record, table.seats, table.game.undone)
        return {"url": url_for(".page", name=name, _anchor="setup")}
    first, rules = asked("first", str, "") or None, HouseRules.from_names(asked_texts("rules"))
    record = Record.new(asked("players", int), first, rules, boards=lambda _: _layout())
    seats = _given(Seats(record.start.order)) if "seats" in body() else games.against_bots(record)
    return {"url": url_for(".page", name=games.create(record, seats))}


@blueprint.post("/<id:name>/branch")
def branch(name: str) -> Json:
    """A copy of the game as it stood at one ply."""
    table = games.load(name)
    copy = games.create(table.game.back_to(asked("ply", int)).record, table.seats)
    return {"url": url_for(".page", name=copy)}


@blueprint.post("/<id:name>/delete")
def forget(name: str) -> Json:
    answer = delete(*games.paths(name))
    games.changed(name)
    return answer


@blueprint.post("/<id:name>/bot")
def bot(name: str) -> Json:
    """For a script: while no page follows a game, its bots move only when they are asked."""
    if not (seen := games.load(name)).has_moves_of(asked("revision", str)):
        out_of_date()
    move = pace.reply(name, seen)
    return change(
        name, HOST, lambda now: now.bot_moves(move), lambda now, _: now.revision == seen.revision
    )


@blueprint.post("/<id:name>/pause")
def pause(name: str) -> Json:
    paused = asked("paused", bool)
    return change(name, HOST, lambda table: table.seated(replace(table.seats, paused=paused)))


@blueprint.post("/<id:name>/seats")
def seats(name: str) -> Json:
    return change(name, HOST, lambda table: table.seated(_given(table.seats)), Table.has_seats_of)


@blueprint.get("/<id:name>/board")
def board(name: str) -> Response:
    if not games.board_path(name).exists():
        abort(404, say("this game is on the standard board, which needs no file"))
    return send_file(games.board_path(name), as_attachment=True)


def _layout() -> Layout:
    """Another game's, a draft's, or a built-in one."""
    if "game" in body():
        return games.load(asked_id("game")).game.record.layout
    if (name := asked("board", str, STANDARD)) in built_in_boards():
        return Layout.load(name)
    return drafts.playable(drafts.load(asked_id("board")))


def _given(before: Seats) -> Seats:
    after = before.given(asked("seats", dict))
    if after.bots.keys() - before.bots.keys():
        bots.require()
    return after
