"""What is to be played: on which board, by which bots, and how often."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tabletop.errors import InputError
from tabletop.lab import settings
from tabletop.lab.settings import Bot
from tabletop.wars import HouseRules, Layout, Position

Progress = Callable[[int, int], None]  # Told the games played, and the games in all.


@dataclass(frozen=True)
class Match:
    """A run of games. Equal matches give equal results."""

    layout: Layout
    players: int
    games: int
    bot: Bot = Bot.GREEDY
    seed: int = settings.USUAL_SEED
    max_plies: int = settings.USUAL_MAX_PLIES
    budget: int = settings.USUAL_BUDGET
    """The trials that `search` makes for each move. `master` thinks longer in proportion."""
    rules: HouseRules = field(default_factory=HouseRules)
    guests: dict[str, Bot] = field(default_factory=dict)
    """The families that another bot plays."""
    only_starters: tuple[str, ...] = ()
    """The families that take turns to start, if not all of them."""
    seats: tuple[Bot, ...] = ()
    """A bot for each family, in place of `bot`. They shift a seat after each round of starters."""
    settle: bool = False
    """Whether to stop once the verdict is settled. Then `games` is the most to play."""

    def __post_init__(self) -> None:
        settings.GAMES.checked(self.games)
        settings.SEED.checked(self.seed)
        settings.MAX_PLIES.checked(self.max_plies)
        settings.BUDGET.checked(self.budget)
        Position.start(self.layout, self.players)  # Refuses a setup that cannot be laid out.
        if self.seats and len(self.seats) != self.players:
            raise InputError(
                f"{self.players} players need {self.players} bots, not {len(self.seats)}; "
                "name a bot once for each seat that it takes"
            )
        if self.seats and self.guests:
            raise InputError("bots that rotate leave no family for a guest; give one or the other")

    @property
    def families(self) -> tuple[str, ...]:
        return self.layout.setup(self.players).families

    @property
    def starters(self) -> tuple[str, ...]:
        return self.only_starters or self.families

    @property
    def bots(self) -> tuple[Bot, ...]:
        """Who plays each family in the first game."""
        return self.seats or tuple(self.guests.get(family, self.bot) for family in self.families)

    @property
    def rotations(self) -> int:
        """The number of seatings that the bots go through."""
        return len(self.seats) or 1

    def start(self, game: int = 0) -> Position:
        """The position in which this game begins."""
        first = self.starters[game % len(self.starters)]
        return Position.start(self.layout, self.players, first, self.rules)
