from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from tabletop.party import HouseRules, Record, town_chance
from tabletop.party.deal import Deal
from tabletop.party.moment import Moment
from tabletop.party.rules import advised_mafia

PARITY = HouseRules(win="parity")


@pytest.mark.parametrize(
    ("players", "mafia", "expected"),
    [
        (8, 2, ["29/64", "5/32", "43/140"]),
        (9, 2, ["94/315", "94/315", "94/315"]),
        (10, 3, ["37/128", "11/160", "89/525"]),
    ],
)
def test_the_published_odds_are_reproduced(tabletop, players, mafia, expected):
    command = ("mafia", "odds", "--players", players, "--mafia", mafia, "--json")
    models = [(), ("--win", "parity"), ("--kill", "best")]
    assert [tabletop(*command, *model).json for model in models] == [{"town": x} for x in expected]


@pytest.mark.parametrize(("players", "mafia"), [(7, 2), (31, 9), (200, 60)])
def test_without_kills_parity_has_a_closed_form(players, mafia):
    expected = Fraction(players - 2 * mafia, players)
    assert town_chance(players, mafia, PARITY, kill="never") == expected


def test_one_against_two_at_night_does_better_by_sparing_both():
    at_night = HouseRules(first="night")
    chances = [town_chance(3, 1, at_night, kill=kill) for kill in ("always", "best")]
    assert chances == [Fraction(1, 2), Fraction(1, 3)]


def test_a_lone_mafia_member_never_misses():
    assert town_chance(8, 1, agree=Fraction(0)) == town_chance(8, 1)


def played_at_random(players, mafia, rules, agree, rng):
    now = Moment.following(Record(Deal.shuffled("ABCDEFGHIJ"[:players], rng, mafia), rules))
    while now.step != "end":
        alive, family = now.standing.alive, now.standing.mafia
        if now.step == "vote":
            now = now.vote(rng.choice(alive), rng.choice(alive))
        elif now.step == "night":
            victim = rng.choice([name for name in alive if name not in family])
            for member in family if rng.random() < agree else family[:1]:
                now = now.vote(member, victim)
        now = now.next(*now.outcomes())
    return now.record.winner


@pytest.mark.parametrize(
    ("players", "mafia", "rules", "agree"),
    [
        (8, 2, HouseRules(), Fraction(1)),
        (8, 2, HouseRules(), Fraction(1, 3)),
        (8, 2, PARITY, Fraction(1, 4)),
        (7, 2, HouseRules(first="night"), Fraction(1, 2)),
    ],
)
@pytest.mark.slow
def test_the_odds_agree_with_games_played_by_the_rules(players, mafia, rules, agree):
    rng, games = Random(1), 1500
    wins = sum(played_at_random(players, mafia, rules, agree, rng) == "town" for _ in range(games))
    exact = town_chance(players, mafia, rules, agree=agree)
    assert abs(wins / games - exact) < 3 * sqrt(exact * (1 - exact) / games)


def test_a_chance_is_read_in_any_usual_form(tabletop):
    command = ("mafia", "odds", "--players", 8, "--mafia", 2, "--json", "--agree")
    answers = {tabletop(*command, form).json["town"] for form in ("0.6", ",6", "60%", "3/5")}
    assert answers == {str(town_chance(8, 2, agree=Fraction(3, 5)))}


def test_the_advice_follows_rule_1_and_shows_each_choice(tabletop):
    assert [advised_mafia(n) for n in (3, 5, 8, 10, 12, 16)] == [1, 1, 2, 2, 3, 4]
    answer = tabletop("mafia", "odds", "--players", 8, "--json").json
    assert (answer["advised"], answer["choices"][1]) == (2, {"mafia": 2, "town": "29/64"})
    assert [choice["mafia"] for choice in answer["choices"]] == [1, 2, 3]


@pytest.mark.parametrize(
    "options",
    [
        "201",
        "2",
        "8 --mafia 0",
        "8 --mafia 8",
        "8 --agree 2",
        "8 --agree 1/0",
        "8 --agree 1e999999",
    ],
)
def test_odds_outside_the_model_are_refused(tabletop, options):
    run = tabletop("mafia", "odds", "--players", *options.split())
    assert (run.code, run.out) == (2, "")
    assert run.err.startswith("error: ")
