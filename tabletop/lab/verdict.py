"""What the win rates show, in plain words and no more than they show."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tabletop.lab.estimates import Gap
from tabletop.lab.seats import Seats

TOLERANCE = 0.03  # A board is fair if no seat wins this much more often than another.
POINTS = f"{100 * TOLERANCE:.0f} points"
MORE_GAMES = "Four times as many games would make the intervals half as wide."


class Fairness(NamedTuple):
    """`favoured` lies between `fair` and `unfair`: an edge is proved, but not that it matters."""

    kind: Literal["fair", "favoured", "unfair", "too-few-games"]
    headline: str
    reasons: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join((self.headline, *self.reasons))


def judge(seats: Seats) -> Fairness:
    """Whether a seat is favoured."""
    widest, edges = seats.widest, tuple(_edges(seats))
    won = sum(rate.times for rate in seats.by_family.rates.values())
    if widest.low > TOLERANCE:
        return Fairness("unfair", f"Unfair: a seat is favoured by more than {POINTS}.", edges)
    if 2 * won < seats.by_family.games:
        reason = f"Only {won:,} of {seats.by_family.games:,} had a winner. Allow more plies."
        return Fairness("too-few-games", "Too few games were won to tell.", (reason, *edges))
    if widest.high <= TOLERANCE:
        return Fairness("fair", f"Fair: whoever starts, the seats are within {POINTS}.", edges)
    if edges:
        headline = f"A seat is favoured, but perhaps by no more than {POINTS}."
        return Fairness("favoured", headline, edges)
    reason = f"No seat is clearly favoured, but the gap could be {100 * widest.high:.1f} points."
    return Fairness("too-few-games", "Too few games to tell.", (reason, MORE_GAMES))


def contrast(boards: tuple[str, str], gaps: tuple[Gap, Gap]) -> str:
    """Which of two boards is fairer, if their intervals tell them apart."""
    (fairer, narrow), (other, wide) = sorted(
        zip(boards, gaps, strict=True), key=lambda pair: pair[1].value
    )
    figures = f"{narrow} points against {wide}"
    if narrow.high < wide.low:
        return f"{fairer} is fairer than {other}: its widest gap between seats is {figures}."
    return f"These games do not show which is fairer: {fairer} has a widest gap of {figures}."


def _edges(seats: Seats) -> Iterator[str]:
    """The gaps that chance does not explain."""
    if (gap := seats.by_family.gap).low > 0:
        yield f"{gap.best.capitalize()} wins more often than {gap.worst}, by {gap} points."
    if (gap := seats.by_place.gap).low > 0:
        yield f"Moving {gap.best} wins more often than moving {gap.worst}, by {gap} points."
    starter = max(seats.by_starter, key=lambda family: seats.by_starter[family].gap.low)
    if (gap := seats.by_starter[starter].gap).low > 0:
        yield f"When {starter} starts, {gap.best} leads {gap.worst} by {gap} points."
