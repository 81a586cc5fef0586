"""Intervals hold as often as they claim to, and verdicts say no more than they show."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from tabletop.lab.estimates import Mean, Rate, quantile
from tabletop.lab.match import Match
from tabletop.lab.seats import Seats
from tabletop.lab.tally import Tally
from tabletop.lab.verdict import compare, contrast, judge
from tabletop.wars import Layout

MATCH = Match(Layout.load(), 4, 1)


def seats(wins_by_starter, unfinished=0, stalemates=0, match=MATCH):
    tally = Tally()
    for starter, wins in zip(MATCH.families, wins_by_starter, strict=True):
        tally.wins[starter].update(dict(zip(MATCH.families, map(int, wins), strict=True)))
        tally.unfinished[starter] = unfinished
        tally.stalemates[starter] = stalemates
        tally.lengths[100] += int(sum(wins)) + unfinished + stalemates
    return Seats.of(match, tally)


def test_a_rate_has_wilsons_interval():
    assert Rate(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert str(Rate(81, 263)) == "30.8% (25.5–36.6)"


def test_a_mean_has_its_standard_error():
    mean = Mean.of(Counter({10: 50, 20: 50}))
    assert f"{mean:.2f}" == "15.00 (14.02–15.98)"


def test_a_handful_of_games_gives_a_mean_no_interval():
    assert f"{Mean.of(Counter([10, 20])):.1f}" == "15.0"


def test_quantiles_count_games():
    lengths = Counter({5: 1, 7: 8, 90: 1})
    assert [quantile(lengths, share) for share in (0.1, 0.5, 0.9, 1)] == [5, 7, 7, 90]


@pytest.mark.parametrize("games", [10, 20_000])
def test_an_even_board_is_seldom_said_to_favour_a_seat(games):
    draws = np.random.default_rng(1).multinomial(games, [0.25] * 4, (300, 4))
    alarms = sum(seats(wins).widest.low > 0 for wins in draws)
    assert alarms <= 21  # One in twenty would be 15, give or take 4.


def test_a_gaps_interval_covers_the_true_gap():
    draws = np.random.default_rng(2).multinomial(2_000, [0.28, 0.25, 0.24, 0.23], (300, 4))
    gaps = [seats(wins).widest for wins in draws]
    assert sum(gap.low <= 0.05 <= gap.high for gap in gaps) >= 0.95 * len(gaps)


def test_family_and_place_are_told_apart():
    starter_leads = seats(np.eye(4) * 400 + 1_000)
    assert starter_leads.by_family.gap.value == 0
    assert starter_leads.by_place.gap.best == "first"
    blue_leads = seats([[1_000, 1_400, 1_000, 1_000]] * 4)
    assert blue_leads.by_place.gap.value == 0
    assert blue_leads.by_family.gap.best == "blue"


def test_places_run_clockwise_from_the_starter():
    left_hand_leads = seats(np.roll(np.eye(4), 1, axis=1) * 400 + 1_000)
    assert left_hand_leads.by_place.gap.best == "second"


@pytest.mark.parametrize(
    ("wins", "unfinished", "kind"),
    [
        ([3, 2, 2, 1], 0, "too-few-games"),
        ([25_000] * 4, 0, "fair"),
        ([2_700, 2_400, 2_450, 2_450], 0, "favoured"),
        ([3_500, 2_000, 2_500, 2_000], 0, "unfair"),
        ([1] * 4, 100_000, "too-few-games"),
    ],
)
def test_the_verdict_follows_the_interval(wins, unfinished, kind):
    assert judge(seats([wins] * 4, unfinished)).kind == kind


def test_one_board_is_called_fairer_only_when_the_intervals_part():
    even, skewed, unsure = (
        [wins] * 4 for wins in ([900] * 4, [1_500, 700, 700, 700], [3, 1, 1, 1])
    )
    clear = contrast(("A", "B"), (seats(skewed).widest, seats(even).widest))
    assert clear.startswith("B is fairer than A")
    assert "do not show" in contrast(("A", "B"), (seats(unsure).widest, seats(even).widest))


def test_an_even_share_leaves_out_the_games_that_nobody_won():
    assert seats(
        [[30, 20, 20, 18]] * 4, unfinished=1, stalemates=11
    ).by_place.even == pytest.approx(0.22)


@pytest.mark.parametrize(
    ("wins", "unfinished", "stalemates", "headline", "more_plies"),
    [
        (9_250, 0, 63_000, "Too many stalemates", False),
        (5_000, 17_000, 63_000, "Too many stalemates", False),
        (7_500, 30_000, 40_000, "Too many stalemates", True),
        (9_250, 63_000, 0, "Too few games were won", True),
        (15_000, 40_000, 0, "Fair", True),
        (22_000, 1_000, 11_000, "Fair", False),
        (0, 0, 0, "No game was played", False),
    ],
)
def test_more_plies_are_advised_only_where_they_could_help(
    wins, unfinished, stalemates, headline, more_plies
):
    fairness = judge(seats([[wins] * 4] * 4, unfinished, stalemates))
    assert fairness.headline.startswith(headline)
    assert ("Allow more plies" in str(fairness)) == more_plies


def test_more_plies_than_the_most_are_not_advised():
    longest = replace(MATCH, max_plies=10_000)
    fairness = judge(seats([[10] * 4] * 4, unfinished=60, match=longest))
    assert fairness.reasons[-1] == "60.0% were cut off at 10,000 plies."


def test_stalemates_do_not_make_a_board_the_fairer():
    lively = seats([[3_000, 2_400, 2_300, 2_300]] * 4)
    dull = seats([[100, 0, 0, 0]] * 4, stalemates=9_900)
    assert compare(("A", "B"), (lively, dull)).endswith("only 1.0% of those on B had a winner.")


def test_a_board_that_was_not_played_is_not_compared():
    assert "cannot be compared" in compare(("A", "B"), (seats([[9] * 4] * 4), seats([[0] * 4] * 4)))
