"""What a cluster's worker runs. Pickles go both ways, so the scheduler needs no Tabletop."""

import pickle
from functools import cache
from threading import Lock

from tabletop.lab.edition import edition
from tabletop.lab.selfplay import tally_of, warm_up
from tabletop.lab.settings import Bot

EDITION = edition()  # A client asks for it here, which shows that the kernel imports too.

_WAKING = Lock()  # A worker has many threads, and one of them compiles for all.


def play(their_edition: dict[str, str], order: bytes) -> bytes:
    """The tally of a batch. A worker may join after the others were checked, so it checks too."""
    if their_edition != EDITION:
        raise RuntimeError("this worker has another edition of Tabletop")
    match, numbers = pickle.loads(order)
    wake(*match.bots)
    return pickle.dumps(tally_of(match, numbers))


def wake(*bots: str) -> None:
    """Load these bots, or compile them."""
    with _WAKING:
        for bot in bots:
            _load(Bot(bot))


@cache
def _load(bot: Bot) -> None:
    warm_up(bots=[bot])
