"""The evenings in the data folder, each in the files that `tabletop mafia` reads."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from pathlib import Path
from random import SystemRandom
from time import time
from typing import Self

from flask import abort

from tabletop.documents import Json, format_json, parse_json
from tabletop.errors import InputError
from tabletop.files import read_text, write_whole
from tabletop.party.evening import Evening
from tabletop.party.evening_file import save_evening
from tabletop.party.lead import Handout, Lead
from tabletop.party.lobby import Lobby
from tabletop.party.phone_game import Pace, PhoneGame
from tabletop.party.phone_views import table_view
from tabletop.party.record import Record
from tabletop.party.sitting import Sitting
from tabletop.party.views import public_view
from tabletop.phrases import listed, say
from tabletop.web.leader.lobbies import change_lobby, lobby_of, lobby_path
from tabletop.web.leader.reading import Overview, Reading, Stamp, reading, stamp
from tabletop.web.leader.topics import changed
from tabletop.web.saves import STEADY, revision
from tabletop.web.site import site

Way = Handout | Pace  # How a leader hands out the roles, or how fast the server leads.


@dataclass(frozen=True)
class EveningTable:
    """One table of an evening's latest round. Tables count from 1. Equal ones look the same."""

    id: str
    number: int
    overview: Overview
    stamp: Stamp  # Of its record.
    evening: Evening = field(compare=False)

    @classmethod
    def open(cls, evening_id: str, number: int = 1) -> Self:
        """That table, or the nearest: a round may have fewer tables than the one before."""
        with STEADY:
            read = opened(evening_id)
            games = read.evening.rounds[-1]
            number = min(max(number, 1), len(games))
            record = read.folder / str(games[number - 1].file)
            return cls(evening_id, number, read.overview, stamp(record), read.evening)

    @property
    def round(self) -> int:
        return len(self.evening.rounds)

    @property
    def tables(self) -> range:
        return range(1, len(self.games) + 1)

    @property
    def games(self) -> tuple[Sitting, ...]:
        return self.evening.rounds[-1]

    @property
    def game(self) -> Sitting:
        return self.games[self.number - 1]

    @property
    def playing(self) -> list[int]:
        """The tables whose game is not over."""
        return [number for number, game in enumerate(self.games, 1) if game.is_running]

    @property
    def record_path(self) -> Path:
        return self._path_of(self.game)

    @property
    def paths(self) -> list[Path]:
        """What a leader's page must have seen: its own game, and after that the others' results."""
        shown = [self.game] if self.game.is_running else [g for g in self.games if g.winner]
        return [evening_path(self.id), *map(self._path_of, shown)]

    @property
    def revision(self) -> str:
        return revision(*self.paths)

    @property
    def lead(self) -> Lead:
        return saved.lead if isinstance(saved := self._saved, PhoneGame) else saved

    @property
    def phone_game(self) -> PhoneGame | None:
        """The game, if the server leads it. Then not even the host may see its secrets."""
        return saved if isinstance(saved := self._saved, PhoneGame) else None

    @property
    def way(self) -> Way:
        return game.pace if (game := self.phone_game) else self.lead.handout

    def save(self, game: Lead | PhoneGame) -> None:
        """Write the game, and tell those who may know of the change."""
        before, left = self._saved, set(self.game.leavers)
        write_whole(self.record_path, format_json(game.to_json()))
        changed(self.id, is_public=_public(game) != _public(before))
        leavers = set((game.lead if isinstance(game, PhoneGame) else game).record.leavers)
        for name in left ^ leavers if lobby_of(self.id) else ():  # An undo brings one back.
            change_lobby(self.id, partial(Lobby.marked, name=name, away=name in leavers))

    @cached_property
    def _saved(self) -> Lead | PhoneGame:
        if self.game.problem:
            raise InputError(self.game.problem)
        return _parsed(self.record_path, self.stamp)

    def _path_of(self, game: Sitting) -> Path:
        return evening_path(self.id).with_name(str(game.file))


def opened(evening_id: str) -> Reading:
    """An evening that has been dealt. Hold `STEADY`."""
    if not (path := evening_path(evening_id)).exists():
        abort(404, say("there is no such evening"))
    if not (read := reading(path)).evening.rounds:
        abort(404, say("this evening has no round yet"))
    return read


def rounds_dealt(evening_id: str) -> int:
    return len(_rounds(evening_id))


def has_played(evening_id: str) -> list[str]:
    games = (game for games in _rounds(evening_id) for game in games)
    return list(dict.fromkeys(name for game in games for name in game.players))


def evening_path(evening_id: str) -> Path:
    return site().data / "leader" / f"evening-{evening_id}.json"


def evening_files(evening_id: str) -> list[Path]:
    """Its records and then its own file, found by name since that file may be damaged."""
    path = evening_path(evening_id)
    return [*path.parent.glob(f"{path.stem}-round-*.json"), lobby_path(evening_id), path]


def deal_round(evening_id: str, evening: Evening, way: Way) -> None:
    def begun(record: Record) -> Json:
        if isinstance(way, Pace):
            return PhoneGame.begin(record, way, time()).to_json()
        return Lead.begin(record, way).to_json()

    lobby, dealt = lobby_of(evening_id), evening.dealt(SystemRandom())
    if isinstance(way, Pace) and (names := (lobby or Lobby()).phoneless(evening.players)):
        raise InputError(
            say(
                "the server can lead only those with a phone, and so not {names}; "
                "let them join, remove them, or lead the game yourself",
                names=listed(names),
            )
        )
    if lobby:
        change_lobby(evening_id, lambda lobby: lobby.including(evening.players))
    save_evening(dealt, evening_path(evening_id), begun)
    changed(evening_id)


def _rounds(evening_id: str) -> tuple[tuple[Sitting, ...], ...]:
    with STEADY:
        return reading(path).evening.rounds if (path := evening_path(evening_id)).exists() else ()


def _public(game: Lead | PhoneGame) -> object:
    return table_view(game) if isinstance(game, PhoneGame) else (public_view(game.now), game.timer)


@lru_cache(maxsize=256)  # Every phone at a table asks for the same game.
def _parsed(path: Path, _: Stamp) -> Lead | PhoneGame:
    lead = Lead.from_json(data := parse_json(read_text(path), path.name), path.name)
    return PhoneGame.from_json(data, lead, time()) if "phones" in data.get("leader", ()) else lead
