"""When a run stops, and how its report says so."""

from enum import StrEnum
from math import lcm

from tabletop.lab.batches import worker_batch
from tabletop.lab.match import Match
from tabletop.lab.seats import Seats
from tabletop.lab.tally import Tally
from tabletop.lab.verdict import is_settled


class Stop(StrEnum):
    """Why a run played no more games."""

    PLANNED = "planned"
    SETTLED = "settled"
    UNSETTLED = "unsettled"
    INTERRUPTED = "interrupted"

    @classmethod
    def of(cls, match: Match, tally: Tally) -> "Stop":
        if settles(match, tally):
            return cls.SETTLED
        if tally.games < match.games:
            return cls.INTERRUPTED
        return cls.UNSETTLED if match.settle else cls.PLANNED


GAMES_PLAYED = {
    Stop.PLANNED: "{played:,} game{s}",
    Stop.SETTLED: "settled after {played:,} of at most {most:,} game{s}",
    Stop.UNSETTLED: "not settled within {most:,} game{s}",
    Stop.INTERRUPTED: "stopped after {played:,} of {most:,} game{s}",
}


def settles(match: Match, tally: Tally) -> bool:
    """Whether a match that plays until its verdict is settled ends with these games."""
    due = tally.games % games_between_looks(match) == 0 or tally.games == match.games
    return match.settle and due and is_settled(Seats.of(match, tally))


def games_between_looks(match: Match) -> int:
    """Every batch ends at a look, here or on a cluster, and every bot has had every seat."""
    return lcm(worker_batch(match), len(match.starters) * match.rotations)
