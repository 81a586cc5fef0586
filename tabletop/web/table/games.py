"""Games in the data folder. Each is a plain record, with its seats and its board beside it."""

import os
from collections import OrderedDict
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from tabletop.documents import Json, format_json, read_document
from tabletop.errors import InputError
from tabletop.files import read_text, write_whole
from tabletop.lab.settings import Bot
from tabletop.phrases import say, say_n
from tabletop.wars import Layout, Record
from tabletop.wars.commentary import standing, then
from tabletop.wars.layout import built_in_boards
from tabletop.wars.record import STANDARD, built_in_board
from tabletop.web import bots, drafts
from tabletop.web.saves import STEADY, new_id, require, shelf
from tabletop.web.site import site
from tabletop.web.table.game import Game
from tabletop.web.table.seats import Seats
from tabletop.web.table.table import Table

TOPIC = "table/{name}"
# So that no game in play is refereed from its start again. A ply takes about 4 kB.
REMEMBERED_GAMES, REMEMBERED_PLIES = 400, 50_000

Stamps = tuple[tuple[int, int, int] | None, ...]

_recent: OrderedDict[Path, tuple[Stamps, Table]] = OrderedDict()  # The last used is last.


def path_of(name: str) -> Path:
    return site().data / f"games/game-{name}.txt"


def seats_path(name: str) -> Path:
    return site().data / f"games/seats-{name}.json"


def board_path(name: str) -> Path:
    return site().data / f"games/board-{name}.json"


def paths(name: str) -> tuple[Path, Path, Path]:
    return path_of(name), seats_path(name), board_path(name)


def load(name: str) -> Table:
    with STEADY:
        path, stamps = path_of(name), _stamps(name)
        if path not in _recent or _recent[path][0] != stamps:
            _recent[path] = stamps, _read(name)
            _recent.move_to_end(path)
            _forget_the_oldest()
        _recent.move_to_end(path)
        return _recent[path][1]


def advance(name: str, before: Table, after: Table) -> bool:
    """Save a change, and say whether the game that it gives up was kept as one of its own."""
    if old := before.given_up_for(after):
        then = path_of(name).stat().st_mtime - 1  # So that it is not taken for the newest.
        os.utime(path_of(create(old, before.seats)), (then, then))
    _save(name, after, before)
    return bool(old)


def changed(name: str) -> None:
    site().hub.changed(TOPIC.format(name=name))


def present(name: str) -> set[str]:
    return site().hub.present(TOPIC.format(name=name))


def create(record: Record, seats: Seats, undone: tuple[str, ...] = ()) -> str:
    """A new game's id. It gets its own copy of the board, so a draft can change freely."""
    name, layout = new_id(), drafts.drawable(record.layout)
    board = STANDARD if layout == Layout.load() else board_path(name).name
    if board != STANDARD:
        write_whole(board_path(name), format_json(layout.to_json()))
    game = replace(Game.of(replace(record, board=board)), undone=undone)
    _save(name, Table(game, seats.without_guests()))
    with STEADY:
        _forget_the_oldest()
    return name


def against_bots(record: Record) -> Seats:
    """One person, who starts, and bots if there are any."""
    rivals = [] if bots.missing() else [f for f in record.start.order if f != record.start.turn]
    return Seats(record.start.order).given(dict.fromkeys(rivals, Bot.GREEDY))


def from_files(files: dict[str, str]) -> Table:
    """The game in a record that a person chose, along with its board file if it needs one."""
    boards = {name: text for name, text in files.items() if text.lstrip().startswith("{")}
    records = [name for name in files if name not in boards]
    if len(records) != 1 or len(boards) > 1:
        raise InputError(say("choose one game record and, if it names a board file, that file too"))

    def board(header: str) -> Layout:
        if header.lower() in built_in_boards():
            return built_in_board(header)
        for name, own in boards.items():
            return drafts.from_file(own, name)
        wanted = PureWindowsPath(header).name[:80]  # It splits at either kind of slash.
        raise InputError(
            say("this game has a board of its own; choose {file} along with it", file=wanted)
        )

    game = Game.parse(text := files[records[0]], records[0], board)
    return Table(game, Seats.from_remarks(text, game.position.order))


def listing() -> list[Json]:
    return shelf(path_of, lambda name: _described(name, (path_of(name), _stamps(name))))


@lru_cache(maxsize=4096)
def _described(name: str, _as_of: tuple[Path, Stamps]) -> Json:
    """A game that is only listed takes no other's place in memory."""
    record = (game := (load if path_of(name) in _recent else _read)(name).game).record
    players = say_n("{n} player", "{n} players", len(record.start.order))
    length = say_n("{players}, {n} move.", "{players}, {n} moves.", game.plies, players=players)
    return {"name": record.layout.name, "about": then(length, standing(record.position))}


def _save(name: str, table: Table, before: Table | None = None) -> None:
    """The seats go first, since a record that named its bots no longer will."""
    with STEADY:
        unwritten = table.seats.bots and not seats_path(name).exists()
        if unwritten or (before and before.seats != table.seats):
            write_whole(seats_path(name), format_json(table.seats.to_json()))
        if not before or before.game is not table.game:
            write_whole(path_of(name), str(table.game))
        _recent[path_of(name)] = _stamps(name), table
    changed(name)


def _read(name: str) -> Table:
    def board(header: str) -> Layout:
        own = board_path(name)
        return Layout.load(own) if header == own.name else built_in_board(header)

    require(path := path_of(name))
    game = Game.parse(text := read_text(path), str(path), board)
    order, file = game.position.order, seats_path(name)
    if not file.exists():
        return Table(game, Seats.from_remarks(text, order))
    return Table(game, Seats.from_json(read_document(file, "seats"), order, str(file)))


def _stamps(name: str) -> Stamps:
    """They change with the files, whoever changes those, and cost the same for any length."""

    def stamp(path: Path) -> tuple[int, int, int] | None:
        try:
            found = path.stat()
        except OSError:
            return None
        return found.st_ino, found.st_mtime_ns, found.st_size

    return tuple(map(stamp, paths(name)))


def _forget_the_oldest() -> None:
    plies = sum(table.game.plies for _, table in _recent.values())
    while len(_recent) > REMEMBERED_GAMES or plies > REMEMBERED_PLIES:
        _, (_, table) = _recent.popitem(last=False)
        plies -= table.game.plies
