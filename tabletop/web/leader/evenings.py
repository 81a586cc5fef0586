"""The evenings in the data folder, each in the files that `tabletop mafia` reads."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from random import SystemRandom
from typing import Self

from flask import abort

from tabletop.errors import InputError
from tabletop.files import read_text
from tabletop.party.evening import Evening
from tabletop.party.evening_file import save_evening
from tabletop.party.lead import Handout, Lead
from tabletop.party.sitting import Sitting
from tabletop.party.views import public_view
from tabletop.phrases import say
from tabletop.web.leader.reading import Overview, Reading, Stamp, reading, stamp
from tabletop.web.saves import STEADY, revision
from tabletop.web.site import site

# The topics of an evening's feeds. Guests are not woken for a secret, so no timing tells of one.
LEADERS, GUESTS = "leader/{evening}", "leader/{evening}/guests"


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
        if self.game.problem:
            raise InputError(self.game.problem)
        return _lead(self.record_path, self.stamp)

    def save(self, lead: Lead) -> None:
        """Write the game, and tell those who may know of the change."""
        before = self.lead
        lead.save(self.record_path)
        is_public = (public_view(lead.now), lead.timer) != (public_view(before.now), before.timer)
        changed(self.id, is_public)

    def _path_of(self, game: Sitting) -> Path:
        return evening_path(self.id).with_name(str(game.file))


def opened(evening_id: str) -> Reading:
    """An evening that has been dealt. Hold `STEADY`."""
    if not (path := evening_path(evening_id)).exists():
        abort(404, say("there is no such evening"))
    if not (read := reading(path)).evening.rounds:
        abort(404, say("this evening has no round yet"))
    return read


def changed(evening_id: str, is_public: bool = True) -> None:
    for topic in (LEADERS, GUESTS) if is_public else (LEADERS,):
        site().hub.changed(topic.format(evening=evening_id))


def evening_path(evening_id: str) -> Path:
    return site().data / "leader" / f"evening-{evening_id}.json"


def evening_files(evening_id: str) -> list[Path]:
    """Its records and then its own file, found by name since that file may be damaged."""
    path = evening_path(evening_id)
    return [*path.parent.glob(f"{path.stem}-round-*.json"), path]


def deal_round(evening_id: str, evening: Evening, handout: Handout) -> None:
    dealt = evening.dealt(SystemRandom())
    save_evening(dealt, evening_path(evening_id), lambda game: Lead.begin(game, handout).to_json())
    changed(evening_id)


@lru_cache(maxsize=256)  # Every phone at a table asks for the same game.
def _lead(path: Path, _: Stamp) -> Lead:
    return Lead.parse(read_text(path), path.name)
