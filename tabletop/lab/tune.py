"""The search for the fairest placement of a board's weapons."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from tabletop.lab import settings
from tabletop.lab.estimates import Mean
from tabletop.lab.match import Match, Progress
from tabletop.lab.placements import distinct_starters, placements, with_setup
from tabletop.lab.seats import Seats
from tabletop.lab.selfplay import play_match
from tabletop.wars.layout import Setup

THINNING = 3  # Each round keeps a third of the placements, and plays each three times as often.
LENGTH_LEEWAY = 0.25  # A sensible game is within this share of the original's length.
SPACE_COST = 0.003  # Added to the gap for each printed space that only the smaller setup uses.


class Trial(NamedTuple):
    """How one placement played in one round."""

    placement: Setup
    cost: float
    length: float


def entrants(match: Match, candidates: int) -> list[Setup]:
    """The placements to try: all that are sound, or this many of them."""
    limit = settings.CANDIDATES.checked(candidates)
    return placements(match.layout, match.players, limit, Random(match.seed))


def fairest_placement(
    match: Match, field: Sequence[Setup], jobs: int | None = None, progress: Progress | None = None
) -> Setup:
    """The winner of a knock-out among placements, which each get `match.games` to begin with.

    Every round has a seed of its own, and none has `match.seed`, which is left to confirm with.
    """
    rng = Random(match.seed)
    match = replace(match, only_starters=distinct_starters(match.layout, match.players))
    usual_length = Mean.of(play_match(match, jobs).lengths).value
    rounds = [(size, match.games * THINNING**n) for n, size in enumerate(_field_sizes(len(field)))]
    count = _counter(progress, sum(size * games for size, games in rounds))
    for size, games in rounds:
        heat = replace(match, games=games, seed=rng.getrandbits(62))
        field = _ranked([_trial(heat, each, jobs, count) for each in field[:size]], usual_length)
    return field[0]


def _field_sizes(size: int) -> Iterator[int]:
    while size > 1:
        yield size
        size = ceil(size / THINNING)


def _trial(heat: Match, placement: Setup, jobs: int | None, count: Callable[[int], None]) -> Trial:
    match = replace(heat, layout=with_setup(heat.layout, heat.players, placement))
    tally = play_match(match, jobs)
    count(tally.games)
    cost = Seats.of(match, tally).widest.value + SPACE_COST * _own_spaces(match)
    return Trial(placement, cost, Mean.of(tally.lengths).value)


def _own_spaces(match: Match) -> int:
    """The weapons' spaces that this setup does not share with one for more players."""
    larger = [setup for players, setup in match.layout.setups.items() if players > match.players]
    own = match.layout.setup(match.players)
    pistols = set(own.pistols).difference(*(setup.pistols for setup in larger))
    return len(pistols) + len(set(own.snipers).difference(*(setup.snipers for setup in larger)))


def _ranked(trials: Sequence[Trial], usual_length: float) -> list[Setup]:
    """Cheapest first, but games of a sensible length before all others."""

    def merit(trial: Trial) -> tuple[bool, float]:
        return abs(trial.length / usual_length - 1) > LENGTH_LEEWAY, trial.cost

    return [trial.placement for trial in sorted(trials, key=merit)]


def _counter(progress: Progress | None, total: int) -> Callable[[int], None]:
    done = 0

    def count(games: int) -> None:
        nonlocal done
        done += games
        if progress:
            progress(done, total)

    return count
