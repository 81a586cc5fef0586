"""The search for the fairest placement of a board's weapons."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from tabletop.lab import settings
from tabletop.lab.cluster import Crew
from tabletop.lab.estimates import Mean
from tabletop.lab.match import Match, Progress
from tabletop.lab.placements import distinct_starters, placements, with_setup
from tabletop.lab.seats import Seats
from tabletop.lab.selfplay import play_match, play_matches
from tabletop.lab.settings import Bot
from tabletop.lab.tally import Tally
from tabletop.wars.layout import Setup

THINNING = 3  # Each round keeps a third of the placements, and plays each three times as often.
LENGTH_LEEWAY = 0.25  # A sensible game is within this share of the original's length.
UNDECIDED_COST = 0.25  # Added to the gap, times the share of games that nobody wins.
MOST_STALEMATES = 0.1  # Among strong bots, any more are added to the gap in full.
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


def finalists(
    match: Match,
    field: Sequence[Setup],
    places: int,
    crew: Crew = None,
    progress: Progress | None = None,
) -> list[Setup]:
    """The placements that are fairest to the match's bot, which is quick enough to try them all."""
    return _knock_out([match], field, places, crew, progress)


def fairest_placement(
    matches: Sequence[Match],
    field: Sequence[Setup],
    crew: Crew = None,
    progress: Progress | None = None,
) -> Setup:
    """The fairest to the bots of all these matches together.

    What is fair to a weak bot can hand the game to whoever starts among strong ones.
    """
    return _knock_out(matches, field, 1, crew, progress)[0]


def _knock_out(
    matches: Sequence[Match],
    field: Sequence[Setup],
    places: int,
    crew: Crew,
    progress: Progress | None,
) -> list[Setup]:
    """The best few, over rounds in which each placement plays all of these matches.

    Every round has a seed of its own, so the matches' seed is left to confirm with.
    """
    first = matches[0]
    rng, starters = Random(f"{first.seed} {places}"), distinct_starters(first.layout, first.players)
    usual_length = Mean.of(play_match(first, crew).lengths).value
    rounds = [(size, THINNING**n) for n, size in enumerate(_field_sizes(len(field), places))]
    count = _counter(
        progress, sum(size * times * m.games for size, times in rounds for m in matches)
    )
    for size, times in rounds:
        heats = [
            replace(m, games=m.games * times, seed=rng.getrandbits(62), only_starters=starters)
            for m in matches
        ]
        field = _ranked(list(_trials(heats, field[:size], crew, count)), usual_length)
    return list(field[:places])


def _field_sizes(size: int, places: int) -> list[int]:
    """Each round's entrants: the whole field, and then such as 81 and 27 for nine places."""
    if size <= places:
        return []
    return [*_field_sizes(size, places * THINNING), min(size, places * THINNING)]


def _trials(
    heats: Sequence[Match], field: Sequence[Setup], crew: Crew, count: Callable[[int], None]
) -> Iterator[Trial]:
    layouts = [with_setup(heats[0].layout, heats[0].players, placement) for placement in field]
    entries = [[replace(heat, layout=layout) for heat in heats] for layout in layouts]
    played = play_matches([match for matches in entries for match in matches], crew)
    for placement, matches in zip(field, entries, strict=True):
        tallies = list(islice(played, len(matches)))
        count(sum(tally.games for tally in tallies))
        cost = sum(map(_unfairness, matches, tallies)) + SPACE_COST * _own_spaces(matches[0])
        yield Trial(placement, cost, Mean.of(tallies[0].lengths).value)


def _unfairness(match: Match, tally: Tally) -> float:
    """The widest gap. Games that nobody wins narrow it, and are dull, so they have a cost too."""
    seats = Seats.of(match, tally)
    undecided = 1 - seats.endings.won.value
    excess = 0 if match.bot is Bot.GREEDY else max(0, undecided - MOST_STALEMATES)
    return seats.widest.value + UNDECIDED_COST * undecided + excess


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
