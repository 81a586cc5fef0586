"""What the table's page may ask."""

from collections.abc import Callable
from dataclasses import replace
from zlib import crc32

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from tabletop.documents import Json
from tabletop.errors import InputError, RuleError
from tabletop.phrases import say
from tabletop.wars import HouseRules, IllegalMoveError, Layout, Record
from tabletop.wars.layout import built_in_boards
from tabletop.wars.names import family_name
from tabletop.wars.record import STANDARD
from tabletop.wars.symmetric import SEATS
from tabletop.wars.wording import Wording
from tabletop.web import bots, drafts
from tabletop.web.asking import asked, asked_files, asked_texts, body
from tabletop.web.boards import built_in, built_in_name, offered
from tabletop.web.live.feeds import feed
from tabletop.web.saves import STEADY, asked_id, changing, delete, opening, revision
from tabletop.web.site import site
from tabletop.web.table import games
from tabletop.web.table.game import SITTERS, Game
from tabletop.web.table.view import option, view

blueprint = Blueprint("routes", __name__, url_prefix="/table")


@blueprint.get("", strict_slashes=False)
@blueprint.get("/<id:name>")
def page(name: str | None = None) -> str:
    bots.wake()
    kit = site().kit
    found, passed_over = opening(games.path_of, state, name)
    return render_template(
        "table/page.html",
        game=found or games.create(games.against_bots(Record.new(4))),
        passed_over=passed_over,
        kit=kit,
        wording=Wording.load(kit.folder, kit.language),
        sitters=SITTERS,
        player_counts=list(SEATS),
        names={
            "families": {key: livery.name for key, livery in kit.liveries.items()},
            "pieces": {key: kind.name for key, kind in kit.kinds.items()},
        },
        no_bots=bots.missing(),
    )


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
        name = games.create(games.from_files(asked_files()))
        return {"url": url_for(".page", name=name, _anchor="setup")}
    return {"url": url_for(".page", name=games.create(_new_game()))}


@blueprint.post("/<id:name>/branch")
def branch(name: str) -> Json:
    """A copy of the game as it stood at one ply."""
    return {"url": url_for(".page", name=games.create(games.load(name).up_to(asked("ply", int))))}


@blueprint.post("/<id:name>/delete")
def forget(name: str) -> Json:
    answer = delete(games.path_of(name), games.board_path(name))
    games.changed(name)
    return answer


@blueprint.get("/<id:name>/state")
@feed(games.TOPIC)
def state(name: str) -> Json:
    with STEADY:
        game, seen = games.load(name), revision(games.path_of(name))
    return {
        "revision": seen,
        "ownBoard": game.record.board != STANDARD,
        "builtIn": built_in_name(game.record.layout),
        **offered(game.record.layout),
        "standIn": bots.standing_in(),
        **view(game, min(request.args.get("ply", game.plies, int), game.plies)),
    }


@blueprint.post("/<id:name>/referee")
def referee(name: str) -> Json:
    """The legal moves that some words could mean, or why there are none. Nothing is played."""
    position = games.load(name).record.position
    try:
        return {"moves": [option(position, position.resolve(asked("move", str)))]}
    except IllegalMoveError as error:
        moves = [option(position, move) for move in error.choices]
        return {"moves": moves, "reason": error.reason, "rule": error.rule}
    except InputError as error:
        return {"moves": [], "reason": error.phrase, "rule": None}


@blueprint.post("/<id:name>/move")
def move(name: str) -> Json:
    def play(game: Game) -> Game:
        if game.bot_to_move:
            family = family_name(game.record.position.turn)
            raise RuleError(say("a bot plays {family}; take its seat to move", family=family))
        return game.play(asked("move", str))

    return _change(name, play)


@blueprint.post("/<id:name>/bot")
def bot(name: str) -> Json:
    """The bot thinks while others may read. Its move counts only if the game has not changed."""
    with changing(games.path_of(name)):
        game = games.load(name)
    if not game.bot_to_move:
        raise RuleError(say("it is not a bot's turn"))
    seed = crc32(f"{name} {game.plies}".encode())
    reply = bots.reply(game.record.position, game.bot_to_move, seed)
    return _change(name, lambda game: game.play(str(reply)))


@blueprint.post("/<id:name>/undo")
def undo(name: str) -> Json:
    return _change(name, Game.undo)


@blueprint.post("/<id:name>/redo")
def redo(name: str) -> Json:
    return _change(name, Game.redo)


@blueprint.post("/<id:name>/seats")
def seats(name: str) -> Json:
    return _change(name, _seated)


@blueprint.get("/<id:name>/record")
def record(name: str) -> Response:
    response = Response(str(replace(games.load(name), undone=())), mimetype="text/plain")
    response.headers.set("Content-Disposition", "attachment", filename=games.path_of(name).name)
    return response


@blueprint.get("/<id:name>/board")
def board(name: str) -> Response:
    if not games.board_path(name).exists():
        abort(404, say("this game is on the standard board, which needs no file"))
    return send_file(games.board_path(name), as_attachment=True)


def _change(name: str, change: Callable[[Game], Game]) -> Json:
    with changing(games.path_of(name)):
        after = change(before := games.load(name))
        if old := before.given_up_for(after):
            games.set_aside(old, name)
        games.save(name, after)
        return {**state(name), "kept": True} if old else state(name)


def _layout() -> Layout:
    """Another game's, a draft's, or a built-in one."""
    if "game" in body():
        return games.load(asked_id("game")).record.layout
    if (name := asked("board", str, STANDARD)) in built_in_boards():
        return Layout.load(name)
    return drafts.playable(drafts.load(asked_id("board")))


def _new_game() -> Game:
    first, rules = asked("first", str, "") or None, HouseRules.from_names(asked_texts("rules"))
    record = Record.new(asked("players", int), first, rules, boards=lambda _: _layout())
    return _seated(Game.of(record)) if "seats" in body() else games.against_bots(record)


def _seated(game: Game) -> Game:
    seated = game.seated(asked("seats", dict))
    if seated.bots.keys() - game.bots.keys():
        bots.require()
    return seated
