"""A game that the server leads. Players are letters, and time is a number."""

import json
from random import Random

import pytest
from party_games import dealt, votes

from tabletop.errors import RuleError
from tabletop.party import HouseRules, Record
from tabletop.party.deadline import LONGEST_PAUSE
from tabletop.party.deal import Deal
from tabletop.party.lead import Lead
from tabletop.party.phone_game import MAKE_UP, SECOND_THOUGHTS, Pace, PhoneGame
from tabletop.party.phone_views import Check, own_view, table_view
from tabletop.party.roles import Role

PLAYERS = "ABCDEFG"


def at(step, deal=None, **rules):
    record = Record(deal or dealt(PLAYERS, "AB"), HouseRules(**rules))
    game = PhoneGame.begin(record, Pace(), 0)
    while game.step != step:
        game = run_out(game)
    return game


def run_out(game):
    return game.timed(game.deadline.ends, Random(0))


def began(game):
    return game.deadline.ends - game.deadline.length


def tapped(game, taps, question=0):
    for name, choice in votes(taps).items():
        game = game.tapped(name, choice or None, question, began(game))
    return game


def test_the_day_goes_on_once_all_are_ready_or_at_its_deadline():
    game = tapped(at("day"), "A> B> C> D> E> F>")
    assert game.timed(game.deadline.ends - 1, Random(0)) is game
    assert (tapped(game, "G>").step, run_out(game).step) == ("vote", "vote")


def test_a_vote_can_be_changed_until_it_closes_and_the_missing_abstain():
    game = run_out(tapped(tapped(at("vote"), "A>C C>A D>"), "A>A"))
    assert game.lead.record.scenes[0].votes == (("A", "A"), ("C", "A"))


def test_the_last_hand_leaves_a_moment_for_second_thoughts():
    game = at("vote")
    assert tapped(game, "A> B> C> D> E> F> G>A").deadline.left(began(game)) == SECOND_THOUGHTS


def test_a_tie_is_put_to_the_table_once():
    tie = run_out(tapped(at("vote"), "A>C C>A"))
    assert table_view(tie).table.tied == ("A", "C")
    (day,) = run_out(tapped(tie, "D>A")).lead.record.scenes
    assert (day.out, len(day.earlier)) == (("A",), 1)
    assert run_out(tie).lead.record.scenes[0].out in (("A",), ("C",))
    assert run_out(tapped(tie, "A>D")).lead.record.scenes[0].out in (("A",), ("D",))


def test_a_tie_that_stands_may_put_nobody_out():
    assert run_out(run_out(tapped(at("vote", tie="nobody"), "A>C C>A"))).alive == tuple(PLAYERS)


def test_a_game_that_everyone_has_left_waits_for_a_first_vote():
    waiting = run_out(at("vote"))
    assert waiting.timed(1e9, Random(0)) is waiting
    assert run_out(waiting.tapped("C", "A", 0, 1e9)).step == "verdict"


def test_no_tap_shortens_the_night_or_shows():
    night = at("night", first="night")
    assert table_view(tapped(night, "A>C B>C C>A D>A E>A F>A G>")) == table_view(night)
    with pytest.raises(RuleError, match="cut short"):
        night.skipped(0)


@pytest.mark.parametrize(
    ("taps", "rule", "dead"),
    [
        ("A>C B>C C>D E>D", "unanimous", "C"),
        ("A>C B>D", "unanimous", ""),
        ("A>C E>C", "unanimous", ""),
        ("A>C E>D F>D", "plurality", "C"),
    ],
)
def test_only_the_mafias_taps_are_signals(taps, rule, dead):
    morning = run_out(tapped(at("night", first="night", night=rule), taps))
    assert morning.lead.record.scenes[0].out == tuple(dead)


def test_a_choice_that_a_role_may_not_make_is_flagged_and_void():
    night = tapped(at("night", dealt(PLAYERS, "AB", detective="C"), first="night"), "C>C D>D")
    assert [name for name in PLAYERS if night.is_barred(name)] == ["C"]
    assert run_out(night).lead.record.scenes[0].actions == ()


def test_a_check_is_told_to_its_holder_alone_even_on_the_night_they_die():
    deal = dealt(PLAYERS, "AB", detective="C", barkeep="D")
    night = tapped(at("night", deal, first="night"), "A>C B>C C>A")
    told = {name: own_view(run_out(night), name).checks for name in PLAYERS}
    assert told == dict.fromkeys(PLAYERS, ()) | {"C": (Check(1, "A", "mafia"),)}
    assert own_view(run_out(tapped(night, "D>C")), "C").checks == (Check(1, "A", None),)


def test_the_mafia_and_those_who_meet_know_each_other():
    game = at("deal", dealt(PLAYERS, "AB", mason=["C", "D"]))
    known = ["".join((own := own_view(game, name)).partners + own.company) for name in PLAYERS]
    assert known == ["B", "A", "D", "C", "", "", ""]


def test_a_role_that_signals_and_acts_has_everyone_asked_twice():
    deal = Deal.named(PLAYERS, "AB", [("A", Role("gun", "Gun", side="mafia", action="shoot"))])
    night = tapped(tapped(at("night", deal, first="night"), "A>C B>C"), "A>D B>E", question=1)
    assert run_out(night).lead.record.scenes[0].out == ("C", "D")


def test_a_pause_keeps_the_time_left_and_ends_by_itself():
    game = at("day")
    paused = game.deadline.paused(now := began(game) + 80)
    assert paused.left(now + 200) == 100
    assert paused.resumed(now + 200).ends == now + 300
    assert paused.longer(now).ends == now + LONGEST_PAUSE + 160


def test_time_that_passed_while_the_server_was_away_is_made_up():
    night = tapped(at("night", first="night"), "A>C")
    saved = json.loads(json.dumps(night.to_json()))
    resumed = PhoneGame.from_json(saved, Lead.from_json(saved, "test"), 9000)
    assert resumed == night
    later = resumed.timed(9000, Random(0))
    assert (later.taps, later.deadline.left(9000)) == (night.taps, MAKE_UP)


def test_whoever_chose_a_leaver_may_choose_again():
    night = tapped(at("night", first="night"), "A>C B>D C>A")
    after = night.without("C", now := night.deadline.ends - 1)
    assert (after.taps, after.deadline.left(now)) == (({"B": "D"},), MAKE_UP)
    with pytest.raises(RuleError, match="already out"):
        after.tapped("C", "A", 0, now)
