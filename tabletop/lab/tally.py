"""What happened in a match's games. Its size does not depend on how many there were."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tabletop.hexes import Hex
from tabletop.lab.settings import Bot
from tabletop.wars import Weapon

SAMPLE_CHOICES = 24


@dataclass
class Tally:
    """Counts that grow as games come in."""

    wins: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By the family that started, and then by the one that won."""
    wins_by_bot: Counter[Bot] = field(default_factory=Counter)
    stalemates: Counter[str] = field(default_factory=Counter)
    """By the family that started, as is `unfinished`."""
    unfinished: Counter[str] = field(default_factory=Counter)
    first_out: Counter[str] = field(default_factory=Counter)
    kills: Counter[Weapon] = field(default_factory=Counter)
    kills_squared: Counter[Weapon] = field(default_factory=Counter)
    """Squared game by game, which gives their spread."""
    sniper_taken: int = 0
    sniper_won: int = 0
    """The games won by the first family to take a sniper."""
    visits: Counter[Hex] = field(default_factory=Counter)
    deaths: Counter[Hex] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games lasted each number of plies."""
    first_lengths: list[int] = field(default_factory=list)
    """The plies of the first few games, from which a sample is chosen."""

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def plies(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    def add(self, later: "Tally") -> None:
        """Count in the games that came next."""
        for starter, wins in later.wins.items():
            self.wins[starter].update(wins)
        for name, counts in vars(later).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
        self.sniper_taken += later.sniper_taken
        self.sniper_won += later.sniper_won
        self.first_lengths += later.first_lengths[: SAMPLE_CHOICES - len(self.first_lengths)]

    def started_by(self, family: str) -> int:
        """The number of games in which this family moved first."""
        return self.wins[family].total() + self.stalemates[family] + self.unfinished[family]
