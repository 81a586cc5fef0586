"""Rates, means and gaps, each with the interval that its games support."""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate, permutations
from math import log, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple, Self

from tabletop.documents import Json

DOUBT = 0.05  # Every interval is a 95% one.
PRIOR_GAMES = 200  # Sequential intervals are tightest at 10 to 100 times as many games as this.


def z_score(games: int, sequential: bool, comparisons: int = 1) -> float:
    """How many standard errors let this many intervals all hold at once (Bonferroni).

    Sequential intervals hold after every game at once, so a run may stop for what they show.
    Their bound is Robbins's normal mixture.
    """
    doubt = DOUBT / comparisons
    if not sequential:
        return NormalDist().inv_cdf(1 - doubt / 2)
    growth = max(games, 1) / PRIOR_GAMES
    return sqrt((1 + 1 / growth) * (log(1 + growth) - 2 * log(doubt)))


class Rate(NamedTuple):
    """The share of games in which something happened."""

    times: int
    games: int
    sequential: bool = False

    @property
    def value(self) -> float:
        return self.times / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays sound for few games and for rates near 0 or 1."""
        z, spread = z_score(self.games, self.sequential), self.times * (1 - self.value)
        centre, reach = self.times + z**2 / 2, z * sqrt(spread + z**2 / 4)
        weight = self.games + z**2
        return max(0, (centre - reach) / weight), min(1, (centre + reach) / weight)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({100 * low:.1f}–{100 * high:.1f})" if self.games else "no games"

    def to_json(self) -> Json:
        return {
            "count": self.times,
            "games": self.games,
            "rate": round(self.value, 6) if self.games else None,
            "interval": [round(bound, 6) for bound in self.interval],
        }


class Mean(NamedTuple):
    """How much of something a game has on average."""

    total: int
    squares: int
    games: int
    sequential: bool = False

    @classmethod
    def of(cls, games_by_amount: Counter[int], sequential: bool = False) -> Self:
        total = sum(amount * games for amount, games in games_by_amount.items())
        squares = sum(amount**2 * games for amount, games in games_by_amount.items())
        return cls(total, squares, games_by_amount.total(), sequential)

    @property
    def value(self) -> float:
        return self.total / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float] | None:
        """By the normal approximation, so none for a handful of games."""
        if self.games < 30:
            return None
        variance = (self.games * self.squares - self.total**2) / self.games / (self.games - 1)
        reach = z_score(self.games, self.sequential) * sqrt(variance / self.games)
        return max(0, self.value - reach), self.value + reach

    def __format__(self, digits: str) -> str:
        bounds = "–".join(format(bound, digits) for bound in self.interval or ())
        return format(self.value, digits) + (f" ({bounds})" if bounds else "")

    def to_json(self) -> Json:
        return {
            "total": self.total,
            "games": self.games,
            "mean": round(self.value, 6) if self.games else None,
            "interval": self.interval and [round(bound, 6) for bound in self.interval],
        }


class Gap(NamedTuple):
    """How far the best seat's win rate lies above the worst's."""

    best: str
    worst: str
    value: float
    low: float
    high: float

    @classmethod
    def among(cls, rates: Mapping[str, Rate], comparisons: int) -> Self:
        """The gap among rates from the same games, when this many pairs are compared in all.

        The best and worst were picked after the fact, so the bounds come from every pair.
        """
        worst, *_, best = sorted(rates, key=lambda seat: rates[seat].times)
        z = z_score(rates[best].games, rates[best].sequential, comparisons)
        lows, highs = zip(
            *(_lead(*pair, z) for pair in permutations(rates.values(), 2)), strict=True
        )
        value = rates[best].value - rates[worst].value
        return cls(best, worst, value, max(0, *lows), min(1, max(highs)))

    def __str__(self) -> str:
        return f"{100 * self.value:.1f} ({100 * self.low:.1f}–{100 * self.high:.1f})"

    def to_json(self) -> Json:
        return {
            "best": self.best,
            "worst": self.worst,
            "gap": round(self.value, 6),
            "interval": [round(self.low, 6), round(self.high, 6)],
        }


def even_share(rates: Mapping[str, Rate]) -> float:
    """The rate that each would have if all were equal. A game that none had lowers it."""
    return fmean(rate.value for rate in rates.values())


def quantile(games_by_amount: Counter[int], share: float) -> int:
    """The least amount that this share of the games do not exceed."""
    amounts = sorted(games_by_amount)
    totals = accumulate(games_by_amount[amount] for amount in amounts)
    wanted = share * games_by_amount.total()
    return next((a for a, total in zip(amounts, totals, strict=True) if total >= wanted), 0)


def _lead(one: Rate, other: Rate, z: float) -> tuple[float, float]:
    """The interval for one seat's lead over another: a score interval, as Wilson's is."""
    either = (one.times + other.times + 2) / (one.games + 2)  # Two added wins steady few games.
    centre, weight = one.times - other.times, one.games + z**2
    reach = z * sqrt(weight * either - centre * (one.value - other.value))
    return (centre - reach) / weight, (centre + reach) / weight
