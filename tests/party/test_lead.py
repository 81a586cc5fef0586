import json
from contextlib import suppress
from random import Random

import pytest
from party_games import day, dealt, led, night, record, then

from tabletop import InputError, RuleError
from tabletop.party import HouseRules, Record, check
from tabletop.party.deal import Deal
from tabletop.party.lead import Lead
from tabletop.party.roles import built_in
from tabletop.party.rules import CHOICES

TIE = "next, vote A C, vote C A, next"
NIGHT = "next, next, next"


def test_the_leader_calls_each_living_name_and_counts_hands():
    lead = led("next, hands C D, hands, hands A")
    assert (lead.now.votes, lead.now.called) == ({"C": "A", "D": "A", "A": "C"}, "D")


def test_a_second_hand_moves_the_vote():
    assert led("next, vote A C, vote A D").now.votes == {"A": "D"}


def test_a_lot_can_fall_on_each_of_the_tied_and_no_other():
    tied = led(TIE)
    assert {tied.advance(Random(seed)).record.scenes[0].out[0] for seed in range(20)} == {"A", "C"}
    with pytest.raises(RuleError, match="between C and A"):
        tied.enter("next", "D")


def test_a_repeated_vote_keeps_the_hands_and_records_the_tie():
    (scene,) = led(f"{TIE}, again, vote D C, next").record.scenes
    assert (scene.out, scene.earlier) == (("C",), ((("A", "C"), ("C", "A")),))


def test_only_the_mafia_signal():
    with pytest.raises(RuleError, match="only the mafia signal"):
        led(f"{NIGHT}, vote C D")


def test_a_role_is_called_though_its_holder_is_out():
    lead = led("next, vote A G, next, next, next", doctor="G")
    assert (lead.now.step, lead.now.pickable()) == ("act", [])


def test_the_doctor_is_not_offered_last_nights_player():
    lead = led(f"{NIGHT}, next, pick C, next, next, {NIGHT}, next", doctor="G")
    assert lead.now.pickable() == [*"ABDEFG"]


def test_votes_by_and_for_a_leaver_are_void_until_undone():
    before = led("next, vote A C, vote C D, vote E D")
    after = then(before, "leave C")
    assert after.now.votes == {"E": "D"}
    assert after.undo() == before


def test_the_game_ends_when_the_last_mafia_member_leaves():
    assert led("leave A", mafia="A").record.winner == "town"


def test_a_decided_game_ends_or_plays_on_as_the_leader_chooses():
    lead = led("next, vote A C, next, next, vote A D, vote B D, next, next", players="ABCDE")
    assert lead.now.step == "decided"
    assert then(lead, "next").record.winner == "mafia"
    assert then(lead, "play-on, next, next, next").now.step == "night"


def test_cards_fix_the_roles_only_before_play():
    other = dealt("ABCDEFG", "FG")
    assert led().undo().recast(other).record.deal.mafia == ("F", "G")
    with pytest.raises(RuleError, match="fixed"):
        led().recast(other)


def unmarked(players="ABCDE", **rules):
    return Lead.begin(Record(dealt(players, "A", doctor="B"), HouseRules(**rules)), "cards")


@pytest.mark.parametrize("entries", ["leave {}, next", "next, leave {}"])
@pytest.mark.parametrize("leaver", "ABC")
def test_cards_are_still_marked_whoever_leaves_first(entries, leaver):
    lead = then(unmarked(), entries.format(leaver))
    assert (lead.asks_roles, lead.record.standing.winner) == (True, None)
    with pytest.raises(RuleError, match="first mark"):
        lead.enter("next", "D")
    with pytest.raises(RuleError, match="deal the cards again"):
        lead.recast(dealt("ABCDE", leaver, doctor="E"))
    marked = lead.recast(dealt("ABCDE", "D", doctor=leaver))
    assert (marked.now.step, marked.deal.mafia, marked.record.leavers) == ("day", ("D",), [leaver])


def test_unmarked_cards_never_give_a_winner():
    with pytest.raises(RuleError, match="too few for these cards"):
        then(unmarked("ABC", win="parity"), "leave C")


def test_a_handwritten_record_is_taken_up_after_its_last_scene():
    lead = Lead.from_json(record(day("A>C", "C"), night()), "game")
    resumed = Lead.from_json(then(lead, "next, next, vote A D").to_json(), "game")
    assert (resumed.now.step, resumed.now.votes) == ("vote", {"A": "D"})


@pytest.mark.parametrize("edit", [{"scenes": [day("A>D", "D")]}, {"players": [*"GFEDCBA"]}])
def test_an_edited_record_wins_over_its_stale_entries(edit):
    data = led("next, vote A C, next").to_json() | edit
    assert Lead.from_json(data, "game").record == Record.from_json(data)


def test_a_faulty_record_is_not_taken_up():
    with pytest.raises(RuleError, match="mafia check"):
        Lead.from_json(record(night()), "game")


@pytest.mark.parametrize("entry", ["", "dance", "vote 0 1", "vote 1 2 3", "leave", "leave A"])
def test_a_malformed_entry_is_refused(entry):
    with pytest.raises(InputError):
        led("next").play(entry)


def any_entry(lead, rng):
    verbs = {"next": 0, "vote": 2, "hands": 1, "call": 1, "pick": 1, "again": 0, "play-on": 0}
    verb = "leave" if rng.random() < 0.015 else rng.choice([*verbs, "vote", "vote"])
    if verb == "next":
        return lead.advance(rng)
    return lead.enter(verb, *rng.choices(lead.deal.players, k=verbs.get(verb, 1)))


@pytest.mark.parametrize("seed", range(25))
def test_whatever_is_entered_the_save_is_sound_resumes_and_undoes(seed):
    rng = Random(seed)
    rules = HouseRules(**{key: rng.choice(values) for key, values in CHOICES.items()})
    roles = [built_in()[key] for key in rng.sample(["detective", "doctor"], rng.randrange(3))]
    lead = Lead.begin(Record(Deal.shuffled("ABCDEFG", rng, roles=roles), rules))
    while lead.now.step != "end":
        before = lead
        with suppress(RuleError):
            lead = any_entry(lead, rng)
        assert check(lead.record).ok
        if lead is not before and rng.random() < 0.3:
            assert Lead.from_json(json.loads(json.dumps(lead.to_json())), "game") == lead
            assert lead.undo() == before
    assert lead.record.winner == check(lead.record).winner is not None
