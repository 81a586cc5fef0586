"""The odds of the game as played, held to games played by the rules."""

from math import sqrt
from random import Random

import pytest

from tabletop.party import HouseRules, Record, advice, town_chance
from tabletop.party.cast import chosen_roles
from tabletop.party.deal import Deal
from tabletop.party.moment import Moment
from tabletop.party.roles import Role, built_in
from tabletop.party.simulation import town_wins


def played_blind(deal, rules, rng):
    """Who wins under the stated assumptions, with roles that learn nothing."""
    now = Moment.following(Record(deal, rules))
    while now.step != "end":
        alive, family = now.standing.alive, now.standing.mafia
        rest = [name for name in alive if name not in family]
        if now.step == "vote":
            now = now.vote(alive[0], rng.choice(rest if len(family) > len(rest) else alive))
        elif now.step == "night":
            for member in family:
                now = now.vote(member, rng.choice(rest))
        elif now.pickable():
            now = now.pick(rng.choice(now.pickable()))
        now = now.next(rng.choice(now.outcomes() or [None]))
    return now.record.winner


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ("", HouseRules(first="night")),
        ("doctor vigilante barkeep", HouseRules(night="plurality", win="parity")),
    ],
)
def test_the_odds_agree_with_games_played_by_the_rules(keys, rules):
    rng, games, cast = Random(1), 1000, chosen_roles(keys.split(), built_in())
    deal = Deal.shuffled("ABCDEFG", rng, 2, cast)
    share = sum(played_blind(deal, rules, rng) == "town" for _ in range(games)) / games
    assert abs(share - advice.odds_as_played(7, 2, cast, rules).town) < 3 * sqrt(0.5 / games)


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(tie="nobody", night="plurality")])
def test_a_role_without_powers_is_simulated_to_the_exact_odds(rules):
    share = town_wins(9, 2, [Role("baker", "Baker")], rules, 4000, Random(1)) / 4000
    assert abs(share - advice.odds_as_played(9, 2, (), rules).town) < 3 * sqrt(0.25 / 4000)


def test_mafia_who_never_miss_have_the_published_odds():
    rules = HouseRules(night="plurality")
    assert advice.odds_as_played(9, 2, (), rules).town == pytest.approx(town_chance(9, 2))


def test_the_advice_labels_both_numbers_and_offers_sets_that_deal(tabletop):
    lines = tabletop("mafia", "odds", "--players", 15).out.splitlines()
    rows = {line.split("#")[-1].strip(): line.split()[:2] for line in lines if "#" in line}
    assert (rows["most even"], rows["rule of thumb"]) == (["3", "49.9%"], ["4", "40.1%"])
    sets = [line.split() for line in lines if line.startswith("  --roles")]
    assert [tabletop("mafia", "deal", *"ABCDEFGHIJKLM", *each).code for each in sets] == [0] * 3


def test_simulated_odds_carry_their_evidence(tabletop):
    odds = ("mafia", "odds", "--mafia", 2, "--roles", "detective", "--json", "--players")
    answer = tabletop(*odds, 8).json
    low, high = answer["interval"]
    assert advice.odds_as_played(8, 2).town < low < float(answer["town"]) < high < low + 0.07
    assert (answer["games"], answer["seed"], "\n" in answer["model"]) == (1000, 1, False)
    assert "at most 50 players" in tabletop(*odds, 51).err
