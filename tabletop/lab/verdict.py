"""What the win rates show, in plain words and no more than they show."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from tabletop.lab.endings import Endings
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
    widest, endings, edges = seats.widest, seats.endings, tuple(_edges(seats))
    reasons = (*edges, *_without_a_winner(endings))
    if not endings.won.games:
        return Fairness("too-few-games", "No game was played.", ())
    if widest.low > TOLERANCE:
        return Fairness("unfair", f"Unfair: a seat is favoured by more than {POINTS}.", reasons)
    if endings.few_winners:
        drawn = endings.stalemate.times > endings.unfinished.times
        headline = "Too many stalemates to tell." if drawn else "Too few games were won to tell."
        return Fairness("too-few-games", headline, reasons)
    if widest.high <= TOLERANCE:
        return Fairness("fair", f"Fair: whoever starts, the seats are within {POINTS}.", reasons)
    if edges:
        headline = f"A seat is favoured, but perhaps by no more than {POINTS}."
        return Fairness("favoured", headline, reasons)
    doubt = f"No seat is clearly favoured, but the gap could be {100 * widest.high:.1f} points."
    return Fairness("too-few-games", "Too few games to tell.", (doubt, MORE_GAMES, *reasons))


def among_mixed_bots(fairness: Fairness, results: Iterable[str]) -> Fairness:
    """A strong bot wins from any seat, so an even result there does not clear the board."""
    if fairness.kind == "fair":
        fairness = fairness._replace(headline=f"Among these bots, the seats are within {POINTS}.")
    warning = "Unequal bots can hide a seat's edge. To judge the board, use one bot."
    return fairness._replace(reasons=(*fairness.reasons, *results, warning))


def is_settled(seats: Seats) -> bool:
    """Whether more games would leave the verdict as it is."""
    widest = seats.widest
    return widest.low > TOLERANCE or (widest.high <= TOLERANCE and seats.endings.is_settled)


def compare(boards: tuple[str, str], seats: tuple[Seats, Seats]) -> str:
    """Which of two boards is fairer. None earns that by having games that nobody wins."""
    if not all(each.endings.won.games for each in seats):
        return "The run stopped before both boards were played, so they cannot be compared."
    board, narrow = min(zip(boards, seats, strict=True), key=lambda pair: pair[1].widest.value)
    if narrow.endings.few_winners:
        why = f"only {narrow.endings.won.value:.1%} of those on {board} had a winner"
        return f"These games do not show which is fairer: {why}."
    return contrast(boards, (seats[0].widest, seats[1].widest))


def contrast(boards: tuple[str, str], gaps: tuple[Gap, Gap]) -> str:
    """Which of two gaps is narrower, if their intervals tell them apart."""
    (fairer, narrow), (other, wide) = sorted(
        zip(boards, gaps, strict=True), key=lambda pair: pair[1].value
    )
    figures = f"{narrow} points against {wide}"
    if narrow.high < wide.low:
        return f"{fairer} is fairer than {other}: its widest gap between seats is {figures}."
    return f"These games do not show which is fairer: {fairer} has a widest gap of {figures}."


def _without_a_winner(endings: Endings) -> Iterator[str]:
    """Why games had no winner, if there are enough of them to hide an edge."""
    won, stalemate, unfinished, max_plies = endings
    if endings.few_winners:
        few = f"Only {won.times:,}" if won.times else "None"
        yield f"{few} of {won.games:,} had a winner."
        if stalemate.times:
            yield f"{stalemate.value:.1%} ended in stalemate by rule 11, with only Dons left."
    if unfinished.value > TOLERANCE:
        advice = " Allow more plies with `tabletop balance --max-plies N`."
        cut_off = f"{unfinished.value:.1%} were cut off at {max_plies:,} plies."
        yield cut_off + advice * endings.needs_more_plies


def _edges(seats: Seats) -> Iterator[str]:
    """The gaps that chance does not explain."""
    if (gap := seats.by_family.gap).low > 0:
        yield f"{gap.best.capitalize()} wins more often than {gap.worst}, by {gap} points."
    if (gap := seats.by_place.gap).low > 0:
        yield f"Moving {gap.best} wins more often than moving {gap.worst}, by {gap} points."
    starter = max(seats.by_starter, key=lambda family: seats.by_starter[family].gap.low)
    if (gap := seats.by_starter[starter].gap).low > 0:
        yield f"When {starter} starts, {gap.best} leads {gap.worst} by {gap} points."
