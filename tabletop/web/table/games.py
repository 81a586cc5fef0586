"""Games in the data folder. Each is a plain record, with its board file beside it."""

import os
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from tabletop.documents import Json, format_json
from tabletop.errors import InputError
from tabletop.files import read_text, write_whole
from tabletop.lab.settings import Bot
from tabletop.phrases import say, say_n
from tabletop.wars import Layout, Record
from tabletop.wars.commentary import standing, then
from tabletop.wars.layout import built_in_boards
from tabletop.wars.record import STANDARD, built_in_board
from tabletop.web import bots, drafts
from tabletop.web.saves import STEADY, new_id, require, revision, shelf
from tabletop.web.site import site
from tabletop.web.table.game import Game

REMEMBERED = 40
TOPIC = "table/{name}"

# By revision, so that a long game is not refereed from its start at every request.
_recent: dict[tuple[Path, str], Game] = {}


def path_of(name: str) -> Path:
    return site().data / "games" / f"game-{name}.txt"


def board_path(name: str) -> Path:
    return site().data / "games" / f"board-{name}.json"


def load(name: str) -> Game:
    def board(header: str) -> Layout:
        own = board_path(name)
        return Layout.load(own) if header == own.name else built_in_board(header)

    with STEADY:
        require(path := path_of(name))
        if game := _recent.get(_key(name)):
            return game
        return _remembered(name, Game.parse(read_text(path), str(path), board))


def save(name: str, game: Game) -> None:
    with STEADY:
        _recent.pop(_key(name), None)
        write_whole(path_of(name), str(game))
        _remembered(name, game)
    changed(name)


def changed(name: str) -> None:
    site().hub.changed(TOPIC.format(name=name))


def create(game: Game) -> str:
    """A new game's id. It gets its own copy of the board, so a draft can change freely."""
    name, layout = new_id(), drafts.drawable(game.record.layout)
    board = STANDARD if layout == Layout.load() else board_path(name).name
    if board != STANDARD:
        write_whole(board_path(name), format_json(layout.to_json()))
    save(name, replace(game, record=replace(game.record, board=board)))
    return name


def set_aside(game: Game, beside: str) -> None:
    """Keep it as a game of its own, dated so that it is not taken for the newest."""
    then = path_of(beside).stat().st_mtime - 1
    os.utime(path_of(create(game)), (then, then))


def against_bots(record: Record) -> Game:
    """One person, who starts, and bots if there are any."""
    rivals = [] if bots.missing() else [f for f in record.start.order if f != record.start.turn]
    return Game.of(record).seated(dict.fromkeys(rivals, Bot.GREEDY))


def from_files(files: dict[str, str]) -> Game:
    """The game in a record that a person chose, along with its board file if it needs one."""
    boards = {name: text for name, text in files.items() if text.lstrip().startswith("{")}
    records = [name for name in files if name not in boards]
    if len(records) != 1 or len(boards) > 1:
        raise InputError(say("choose one game record and, if it names a board file, that file too"))

    def board(header: str) -> Layout:
        if header.lower() in built_in_boards():
            return built_in_board(header)
        for name, text in boards.items():
            return drafts.from_file(text, name)
        wanted = PureWindowsPath(header).name[:80]  # It splits at either kind of slash.
        raise InputError(
            say("this game has a board of its own; choose {file} along with it", file=wanted)
        )

    return Game.parse(files[records[0]], records[0], board)


def listing() -> list[Json]:
    return shelf(path_of, lambda name: _described(name, _key(name)))


@lru_cache(maxsize=4096)
def _described(name: str, _as_of: tuple[Path, str]) -> Json:
    record = (game := load(name)).record
    players = say_n("{n} player", "{n} players", len(record.start.order))
    length = say_n("{players}, {n} move.", "{players}, {n} moves.", game.plies, players=players)
    return {"name": record.layout.name, "about": then(length, standing(record.position))}


def _key(name: str) -> tuple[Path, str]:
    return path_of(name), revision(path_of(name), board_path(name))


def _remembered(name: str, game: Game) -> Game:
    _recent[_key(name)] = game
    if len(_recent) > REMEMBERED:
        del _recent[next(iter(_recent))]
    return game
