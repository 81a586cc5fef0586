"""The bots' names, and the numbers that a run takes. Light enough for `--help` to import."""

from enum import StrEnum
from typing import NamedTuple

from tabletop.errors import InputError, suggestion


class Bot(StrEnum):
    """The players on offer, weakest first."""

    RANDOM = "random"
    GREEDY = "greedy"
    SEARCH = "search"
    TRAINED = "trained"
    MASTER = "master"

    @property
    def is_learned(self) -> bool:
        return self in (Bot.TRAINED, Bot.MASTER)

    @property
    def has_budget(self) -> bool:
        return self in (Bot.SEARCH, Bot.MASTER)

    @classmethod
    def named(cls, name: str) -> "Bot":
        """The bot of this name, in either letter case."""
        known = [bot.value for bot in cls]
        if name.lower() not in known:
            raise InputError(f"unknown bot {name[:40]!r}; {suggestion(name, known)}")
        return cls(name.lower())


class Setting(NamedTuple):
    """A whole number that the user may choose."""

    name: str
    least: int
    most: int

    def checked(self, value: int) -> int:
        if not self.least <= value <= self.most:
            raise InputError(f"{self.name} must be from {self.least:,} to {self.most:,}")
        return value


GAMES = Setting("the number of games", 1, 1_000_000_000)
SEED = Setting("the seed", 0, 2**63 - 1)
MAX_PLIES = Setting("the ply limit", 1, 10_000)
BUDGET = Setting("the search budget", 1, 100_000)
JOBS = Setting("the number of jobs", 1, 256)
CANDIDATES = Setting("the number of candidates", 2, 2_000)

NOT_INSTALLED = 'the bots need the lab extra; in your clone, run: pip install ".[lab]"'

USUAL_GAMES = {
    Bot.RANDOM: 48_000,
    Bot.GREEDY: 48_000,
    Bot.SEARCH: 600,
    Bot.TRAINED: 24_000,
    Bot.MASTER: 48,
}
SETTLING_TIMES = 20
MOST_TO_SETTLE = {bot: SETTLING_TIMES * games for bot, games in USUAL_GAMES.items()}
USUAL_SEED = 1
USUAL_MAX_PLIES = 1_000
USUAL_BUDGET = 50


class Final(NamedTuple):
    """How many placements a bot has time to judge in `tune`, and its first games on each."""

    places: int
    games: int


FINALS = {Bot.TRAINED: Final(81, 240), Bot.SEARCH: Final(9, 1_200)}
