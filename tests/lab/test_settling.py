"""Playing until the verdict is settled, without the stopping making the intervals lie."""

from dataclasses import replace
from math import exp, pi, sqrt

import numpy as np
import pytest
from jsonschema import validate

from tabletop.documents import schema_of
from tabletop.lab.batches import thread_batch, worker_batch
from tabletop.lab.estimates import DOUBT, PRIOR_GAMES, Gap, Rate, z_score
from tabletop.lab.match import Match
from tabletop.lab.report import Report
from tabletop.lab.seats import Seats
from tabletop.lab.settings import Bot
from tabletop.lab.stopping import games_between_looks
from tabletop.lab.tally import Tally
from tabletop.lab.verdict import TOLERANCE, is_settled, judge
from tabletop.wars import Layout

DUEL = Match(Layout.load("duel"), 2, 10**9, settle=True)
RUNS = 400
LOOKS = np.geomspace(100, 200_000, 40).astype(int)


def simulated(chances, seed):
    """For each run, and each look at it, how often each outcome has come up so far."""
    draws = np.random.default_rng(seed).multinomial(
        np.diff(LOOKS, prepend=0), chances, (RUNS, len(LOOKS))
    )
    return draws.cumsum(axis=1).tolist()


def duel_tally(first, second, drawn):
    """The results of the games that blue starts, and the same again for red."""
    tally = Tally()
    for starter, other in (DUEL.families, DUEL.families[::-1]):
        tally.wins[starter].update({starter: first, other: second})
        tally.stalemates[starter] = drawn
    tally.lengths[100] = 2 * (first + second + drawn)
    return tally


def test_a_run_that_stops_at_its_verdict_errs_seldom_where_plain_intervals_err_often():
    """The true gap is the tolerance itself, so an interval that settles has missed it."""

    def settles(run, sequential):
        for first, second, drawn in run:
            games = first + second + drawn
            rates = {"a": Rate(first, games, sequential), "b": Rate(second, games, sequential)}
            gap = Gap.among(rates, 1)
            if not gap.low <= TOLERANCE < gap.high:
                return True
        return False

    runs = simulated([0.45 + TOLERANCE, 0.45, 0.1 - TOLERANCE], seed=1)
    ours, plain = (sum(settles(run, kind) for run in runs) / RUNS for kind in (True, False))
    assert 0 < ours <= DOUBT
    assert plain > 4 * DOUBT


def test_a_rates_interval_holds_at_every_look_where_the_plain_one_does_not():
    def misses(run, sequential):
        intervals = (Rate(times, times + rest, sequential).interval for times, rest in run)
        return any(not low <= 0.25 <= high for low, high in intervals)

    runs = simulated([0.25, 0.75], seed=2)
    ours, plain = (sum(misses(run, kind) for run in runs) / RUNS for kind in (True, False))
    assert 0 < ours <= DOUBT < plain / 4


def test_the_bound_is_where_the_mixed_likelihood_ratio_reaches_one_over_the_doubt():
    games, step = 5_000, 1e-4
    total = z_score(games, True, 3) * sqrt(games)
    ratios = (
        exp(drift * total - drift**2 * (games + PRIOR_GAMES) / 2)
        for drift in np.arange(-1, 1, step)
    )
    assert sum(ratios) * step * sqrt(PRIOR_GAMES / 2 / pi) == pytest.approx(3 / DOUBT)


@pytest.mark.parametrize(
    ("results", "settled", "headline"),
    [
        ((700, 300, 0), True, "Unfair"),
        ((50_000, 50_000, 0), True, "Fair"),
        ((51_500, 48_500, 0), False, "A seat is favoured"),
        ((50, 50, 0), False, "Too few games"),
        ((10_000, 10_000, 80_000), True, "Too many stalemates"),
        ((20, 10, 170), False, "Too many stalemates"),
        ((25_010, 25_010, 49_980), False, "Fair"),
        ((0, 0, 0), False, "No game"),
    ],
)
def test_a_verdict_is_settled_when_more_games_would_not_change_it(results, settled, headline):
    seats = Seats.of(DUEL, duel_tally(*results))
    assert is_settled(seats) == settled
    assert judge(seats).headline.startswith(headline)


def test_every_interval_of_a_settling_run_allows_for_its_stopping():
    def widths(node):
        if isinstance(node, dict):
            if interval := node.get("interval"):
                yield interval[1] - interval[0]
            for each in node.values():
                yield from widths(each)

    tally = duel_tally(600, 300, 100)
    tally.lengths.update({90: 500, 100: -500})
    tally.kills.update(dagger=900, pistol=900, sniper=900)
    tally.kills_squared.update(tally.kills)
    tally.sniper_taken = 100
    match = replace(DUEL, seats=(Bot.GREEDY, Bot.RANDOM))
    wide, plain = (
        list(widths(Report(replace(match, settle=settle), tally, 0, "duel").to_json()))
        for settle in (True, False)
    )
    assert len(wide) > 20
    assert all(ours > theirs for ours, theirs in zip(wide, plain, strict=True))


@pytest.mark.parametrize("bot", Bot)
def test_every_batch_ends_at_a_look_and_every_bot_has_had_every_seat(bot):
    match = Match(Layout.load(), 3, 1, seats=(bot, Bot.RANDOM, Bot.RANDOM))
    for size in (thread_batch(match), worker_batch(match), 3 * 3):
        assert games_between_looks(match) % size == 0


def test_the_same_seed_settles_at_the_same_game_whatever_the_jobs(tabletop):
    one, five = (tabletop("balance", "--settle", "--jobs", n, "--json") for n in (1, 5))
    assert one.json | {"play_seconds": 0} == five.json | {"play_seconds": 0}
    validate(one.json, schema_of("balance"))
    assert (one.code, one.json["stop"], one.json["interrupted"]) == (0, "settled", False)
    assert one.json["games"] < 20_000 < one.json["most_games"]
    assert one.json["verdict"]["kind"] == "unfair"


def test_a_run_that_reaches_its_most_says_that_it_is_not_settled(tabletop, tmp_path):
    page = tmp_path / "report.html"
    run = tabletop("balance", "--settle", "--games", 50, "--html", page)
    assert run.code == 0
    for text in (" ".join(run.out.split()), page.read_text()):
        assert "not settled within 50 games" in text
        assert "hold whenever the run stops" in text
