"""How a match is cut into batches of games. The cuts never depend on who plays them."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from tabletop.lab.match import Match
from tabletop.lab.settings import Bot

Sent = TypeVar("Sent")


class Starts(NamedTuple):
    """The games that each family starts in a batch."""

    for_a_thread: int
    for_a_worker: int  # A multiple of the first. The trip to another machine must be worth it.


STARTS = {
    Bot.RANDOM: Starts(150, 1_500),
    Bot.GREEDY: Starts(50, 500),
    Bot.SEARCH: Starts(1, 1),
    Bot.TRAINED: Starts(12, 120),
    Bot.MASTER: Starts(1, 1),
}


def thread_batch(match: Match) -> int:
    """The games that a thread plays at a time."""
    return len(match.starters) * _starts(match).for_a_thread


def worker_batch(match: Match) -> int:
    """The games that a cluster's worker plays at a time."""
    return len(match.starters) * _starts(match).for_a_worker


def cut(match: Match, size: int) -> Iterator[range]:
    """The numbers of the games in each batch."""
    return (range(n, min(n + size, match.games)) for n in range(0, match.games, size))


def sent_ahead(sending: Iterator[Sent], wanted: Callable[[], int]) -> Iterator[Sent]:
    """Batches in their order, with as many under way as are wanted.

    Taken as they finished, a run that stops early would pick out the short games.
    """
    under_way = deque(islice(sending, wanted()))
    while under_way:
        yield under_way.popleft()
        under_way.extend(islice(sending, max(0, wanted() - len(under_way))))


def _starts(match: Match) -> Starts:
    return min(STARTS[bot] for bot in match.bots)
