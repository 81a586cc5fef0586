"""How a match's games ended, which decides how much its win rates can show."""

from typing import NamedTuple, Self

from tabletop.lab.estimates import Rate
from tabletop.lab.match import Match
from tabletop.lab.settings import MAX_PLIES
from tabletop.lab.tally import Tally


class Endings(NamedTuple):
    """A stalemate ends a game by rule 11. An unfinished game was cut off at `max_plies`."""

    won: Rate
    stalemate: Rate
    unfinished: Rate
    max_plies: int

    @classmethod
    def of(cls, match: Match, tally: Tally) -> Self:
        drawn, cut_off, games = tally.stalemates.total(), tally.unfinished.total(), tally.games
        won = games - drawn - cut_off
        rates = [Rate(times, games, match.settle) for times in (won, drawn, cut_off)]
        return cls._make([*rates, match.max_plies])

    @property
    def few_winners(self) -> bool:
        """With a winner in under half of the games, even a lopsided board has small gaps."""
        return 2 * self.won.times < self.won.games

    @property
    def is_settled(self) -> bool:
        """Whether more games would leave `few_winners` as it is."""
        low, high = self.won.interval
        return not low < 0.5 <= high

    @property
    def needs_more_plies(self) -> bool:
        """Whether a higher ply limit is allowed, and could give half of the games a winner."""
        return self.max_plies < MAX_PLIES.most and self.stalemate.value <= 0.5
