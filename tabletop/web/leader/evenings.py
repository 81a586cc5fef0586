"""The evenings in the data folder, each in the files that `tabletop mafia` reads."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from random import SystemRandom
from typing import Self

from flask import abort

from tabletop.errors import InputError
from tabletop.files import read_text
from tabletop.party.evening import Evening
from tabletop.party.evening_file import load_evening, save_evening
from tabletop.party.lead import Handout, Lead
from tabletop.party.sitting import Sitting
from tabletop.phrases import say
from tabletop.web.saves import revision
from tabletop.web.site import site


@dataclass(frozen=True)
class EveningTable:
    """One table of an evening's latest round. Tables count from 1."""

    id: str
    evening: Evening
    number: int

    @classmethod
    def open(cls, evening_id: str, number: int = 1) -> Self:
        """That table, or the nearest: a round may have fewer tables than the one before."""
        if not (path := evening_path(evening_id)).exists():
            abort(404, say("there is no such evening"))
        if not (evening := load_evening(path)).rounds:
            abort(404, say("this evening has no round yet"))
        return cls(evening_id, evening, min(max(number, 1), len(evening.rounds[-1])))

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
        return _lead(read_text(self.record_path), self.record_path.name)

    def _path_of(self, game: Sitting) -> Path:
        return evening_path(self.id).with_name(str(game.file))


def evening_path(evening_id: str) -> Path:
    return site().data / "leader" / f"evening-{evening_id}.json"


def evening_files(evening_id: str) -> list[Path]:
    """Its records and then its own file, found by name since that file may be damaged."""
    path = evening_path(evening_id)
    return [*path.parent.glob(f"{path.stem}-round-*.json"), path]


def deal_round(evening_id: str, evening: Evening, handout: Handout) -> None:
    dealt = evening.dealt(SystemRandom())
    save_evening(dealt, evening_path(evening_id), lambda game: Lead.begin(game, handout).to_json())


@lru_cache(maxsize=32)  # Every phone in the room asks for the same game.
def _lead(text: str, source: str) -> Lead:
    return Lead.parse(text, source)
