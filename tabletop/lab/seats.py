"""The ways to ask who wins: by family, by place in the turn order, and with one family starting."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import comb
from typing import Self

from tabletop.documents import Json
from tabletop.lab.endings import Endings
from tabletop.lab.estimates import Gap, Rate, even_share
from tabletop.lab.match import Match
from tabletop.lab.tally import Tally

PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


@dataclass(frozen=True)
class Standings:
    """The seats' win rates over the same games, and the gap between them."""

    rates: Mapping[str, Rate]
    gap: Gap

    @property
    def games(self) -> int:
        return self.rates[self.gap.best].games

    @property
    def even(self) -> float:
        """What each seat would win on a fair board, with these stalemates and unfinished games."""
        return even_share(self.rates)

    def to_json(self) -> Json:
        wins = {seat: rate.to_json() for seat, rate in self.rates.items()}
        return {"wins": wins, "even_share": round(self.even, 6), "gap": self.gap.to_json()}


@dataclass(frozen=True)
class Seats:
    """All the standings of a match. The intervals of their gaps hold together, 95 times in 100."""

    by_family: Standings
    by_place: Standings
    by_starter: Mapping[str, Standings]
    endings: Endings

    @classmethod
    def of(cls, match: Match, tally: Tally) -> Self:
        families = match.families
        comparisons = comb(match.players, 2) * (2 + len(match.starters))

        def standings(seats: tuple[str, ...], wins: Counter[str], games: int) -> Standings:
            rates = {seat: Rate(wins[seat], games, match.settle) for seat in seats}
            return Standings(rates, Gap.among(rates, comparisons))

        return cls(
            standings(families, sum(tally.wins.values(), Counter()), tally.games),
            standings(PLACES[: match.players], _wins_by_place(families, tally), tally.games),
            {s: standings(families, tally.wins[s], tally.started_by(s)) for s in match.starters},
            Endings.of(match, tally),
        )

    @property
    def widest(self) -> Gap:
        """The widest gap, whoever starts. No average over the starters can be wider."""
        gaps = [standings.gap for standings in self.by_starter.values()]
        low = max(gap.low for gap in (*gaps, self.by_family.gap, self.by_place.gap))
        widest = max(gaps, key=lambda gap: gap.value)
        return widest._replace(low=low, high=max(gap.high for gap in gaps))


def _wins_by_place(families: tuple[str, ...], tally: Tally) -> Counter[str]:
    wins: Counter[str] = Counter()
    for first, starter in enumerate(families):
        for seat, family in enumerate(families):
            wins[PLACES[(seat - first) % len(families)]] += tally.wins[starter][family]
    return wins
