"""An evening on disk: one file, and beside it an ordinary record for each game."""

import os
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import count
from pathlib import Path

from tabletop.documents import FORMAT, Json, format_json, parse_json, read_document
from tabletop.errors import InputError, TabletopError
from tabletop.files import read_text, write_whole
from tabletop.party.cast import definitions, in_order, known_role
from tabletop.party.checker import require_sound
from tabletop.party.deal import seating
from tabletop.party.evening import Evening, Plan
from tabletop.party.names import find
from tabletop.party.record import Record
from tabletop.party.rules import HouseRules
from tabletop.party.sitting import Sitting

Writer = Callable[[Record], Json]

STEM_BYTES = 220  # With its round and table, a record's name then fits in 255.


def load_evening(path: Path) -> Evening:
    """The evening, with each game as far as its record has come, or can be read."""
    data = read_document(path, "evening")
    plan = dict(data.get("plan", {}))
    defined = plan.pop("definitions", {})
    try:
        players = seating(data["players"])
        roles = in_order(known_role(key, defined) for key in plan.get("roles", ()))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    parsed: Json = {"roles": roles, "rules": HouseRules(**plan.get("rules", {}))}
    rounds = tuple(tuple(_game(table, path.parent) for table in games) for games in data["rounds"])
    return Evening(players, Plan(**plan | parsed), rounds)


def save_evening(evening: Evening, path: Path, written: Writer = Record.to_json) -> Evening:
    """Write the evening and its newly dealt games. Records already there are their leaders'."""
    rounds = tuple(
        tuple(_filed(games, path, number, written))
        for number, games in enumerate(evening.rounds, 1)
    )
    plan = asdict(evening.plan) | {
        "roles": [role.key for role in evening.plan.roles],
        "rules": evening.plan.rules.to_json(),
        "definitions": definitions(evening.plan.roles),
    }
    data = {
        "format": FORMAT,
        "players": evening.players,
        "plan": {key: value for key, value in plan.items() if value},
        "rounds": [[_table(game) for game in games] for games in rounds],
    }
    write_whole(path, format_json(data))
    return replace(evening, rounds=rounds)


def reread(game: Sitting, folder: Path) -> Sitting:
    """One game of a loaded evening, as its record is now."""
    return _game(_table(game), folder)


def _game(table: Json, folder: Path) -> Sitting:
    try:
        record, problem = _record(folder, table["record"]), None
    except TabletopError as error:
        record, problem = None, str(error)
    players = record.deal.players if record else ()
    found_out, also_won = (
        tuple(find(name, players) or name for name in table.get(key, ()))
        for key in ("found_out", "also_won")
    )
    return Sitting(record, table["record"], table.get("winner"), found_out, problem, also_won)


def _record(folder: Path, name: str) -> Record:
    path = folder / name
    if path.name != name:  # What makes a path differs: "C:x" is one on Windows alone.
        raise InputError(f"{name}: not in the evening's folder; give its name without a path")
    if not os.path.lexists(path):  # `Path.exists` would raise for a name that is too long.
        raise InputError(f"{name}: missing; put it back beside the evening's file")
    return _sound_record(read_text(path), name)


@lru_cache(maxsize=256)  # A server reads the finished rounds again at every deal.
def _sound_record(text: str, source: str) -> Record:
    return require_sound(Record.from_json(parse_json(text, source), source), source)


def _table(game: Sitting) -> Json:
    table = {
        "record": game.file,
        "winner": game.reported_winner,
        "found_out": game.reported_found_out,
        "also_won": game.reported_also_won,
    }
    return {key: value for key, value in table.items() if value}


def _filed(
    games: tuple[Sitting, ...], evening: Path, number: int, written: Writer
) -> Iterator[Sitting]:
    for table, game in enumerate(games, 1):
        if game.record and game.file is None:
            stem = f"{_stem(evening)}-round-{number}" + (f"-table-{table}" if games[1:] else "")
            path = unused_path(evening.parent, stem)
            write_whole(path, format_json(written(game.record)))
            game = replace(game, file=path.name)
        yield game


def _stem(evening: Path) -> str:
    return evening.stem.encode(errors="replace")[:STEM_BYTES].decode(errors="ignore")


def unused_path(folder: Path, stem: str) -> Path:
    """A place for a new record that overwrites no other."""
    paths = (folder / f"{stem}{f'-{copy}' if copy > 1 else ''}.json" for copy in count(1))
    return next(path for path in paths if not path.exists())
