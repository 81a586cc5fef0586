"""An evening's files, read again only where they change: no request grows with the rounds."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from tabletop.party.evening import Evening, Score
from tabletop.party.evening_file import load_evening, reread
from tabletop.party.names import name_key
from tabletop.party.sitting import Sitting

Stamp = tuple[int, int, int] | None


@dataclass(frozen=True, eq=False)
class Overview:
    """What changes only with a deal or a result. Each part is worked out once."""

    _evening: Evening

    @cached_property
    def scores(self) -> list[Score]:
        return self._evening.scoreboard()

    @cached_property
    def unread(self) -> list[tuple[int, Sitting]]:
        return self._evening.unread()

    @cached_property
    def moves(self) -> dict[int, list[str]]:
        return self._evening.moves()

    @cached_property
    def seats(self) -> dict[str, tuple[int, str]]:
        """The table and the name of each player in the latest round, by the key of the name."""
        tables = enumerate(self._evening.rounds[-1], 1)
        return {name_key(name): (table, name) for table, game in tables for name in game.players}


class Reading:
    """It watches the latest round's records, and any earlier one that could not be read."""

    def __init__(self, path: Path) -> None:
        self.folder, self.evening = path.parent, load_evening(path)
        self.overview = Overview(self.evening)
        rounds = self.evening.rounds
        self._watched = {
            (number, table): self.folder / str(game.file)
            for number, games in enumerate(rounds)
            for table, game in enumerate(games)
            if game.problem or games is rounds[-1]
        }
        self._stamps: dict[Path, Stamp] = {}

    def catch_up(self) -> None:
        for place, file in self._watched.items():
            if (found := stamp(file)) != self._stamps.get(file, ()):
                self._stamps[file] = found
                self._reread(*place)

    def _reread(self, number: int, table: int) -> None:
        rounds = [list(games) for games in self.evening.rounds]
        before = rounds[number][table]
        after = rounds[number][table] = reread(before, self.folder)
        self.evening = replace(self.evening, rounds=tuple(map(tuple, rounds)))
        if not (before.is_running and after.is_running and before.players == after.players):
            self.overview = Overview(self.evening)


def reading(path: Path) -> Reading:
    """The evening as its files are now. Hold `STEADY`."""
    (current := _begun(path, stamp(path))).catch_up()
    return current


def stamp(path: Path) -> Stamp:
    """It changes with each save, however soon after the last: a save makes a new file."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_ino, found.st_mtime_ns, found.st_size


@lru_cache(maxsize=256)
def _begun(path: Path, _: Stamp) -> Reading:
    return Reading(path)
