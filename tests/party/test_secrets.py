from itertools import combinations

import pytest
from party_games import day, led, night, record, saved, then

from tabletop.party.script import Script
from tabletop.party.speech import speech
from tabletop.party.views import player_view, public_view

SCRIPT = Script.load()
C_VOTED_OUT = "next, vote D C, next"


def said(lead):
    return [line.text for line in speech(lead, SCRIPT).lines if line.spoken]


def one_round(mafia, detective, doctor):
    """The leader's games at each step of a round in which C is voted out and D is killed."""
    lead = led(players="ABCDEFGHI", mafia=mafia, detective=detective, doctor=doctor)
    signals = ", ".join(f"vote {name} D" for name in mafia if name != "C")
    shield = "next" if doctor == "C" else "next, pick E"
    question = "next" if detective == "C" else f"next, pick {max({*mafia} - {'C'})}"
    for entries in ("", "next", "vote D C", "next", "next", signals, shield, question, "next"):
        lead = then(lead, entries)
        yield lead


def test_the_public_view_is_the_same_for_deals_that_differ_only_in_secrets():
    rounds = {}
    for mafia in set(combinations("ABCDEFGHI", 2)) - {("C", "D")}:  # That game would end.
        others = [name for name in "CDABEFGHI" if name not in mafia]
        for helpers in (others[:2], others[1::-1], others[-2:]):
            rounds[mafia, *helpers] = [public_view(lead.now) for lead in one_round(mafia, *helpers)]
    first = next(iter(rounds.values()))
    assert all(views[:-1] == first[:-1] for views in rounds.values())
    mornings = {("C" in deal[0], repr(views[-1])) for deal, views in rounds.items()}
    assert len(mornings) == len({view for _, view in mornings}) == 2  # Only C's side is told.


def test_a_players_view_does_not_change_with_the_others_roles():
    one, other = one_round("AB", "F", "G"), one_round("AH", "I", "B")
    for lead, twin in zip(one, other, strict=True):
        assert player_view(lead.now, "A") == player_view(twin.now, "A")
        assert player_view(lead.now, "B") != player_view(twin.now, "B")


@pytest.mark.parametrize(
    ("reveal", "at_dusk", "at_dawn"),
    [("morning", {}, {"C": "town"}), ("at-once", {"C": "town"}, {"C": "town"}), ("never", {}, {})],
)
def test_a_side_is_revealed_when_the_rules_say_and_a_victims_never(reveal, at_dusk, at_dawn):
    dusk = led(C_VOTED_OUT, reveal=reveal)
    dawn = then(dusk, "next, vote A D, vote B D, next")
    assert (public_view(dusk.now).sides, public_view(dawn.now).sides) == (at_dusk, at_dawn)


def test_a_save_sounds_and_looks_like_a_miss():
    dusk = led(f"{C_VOTED_OUT}, next", doctor="G")
    save = then(dusk, "vote A D, vote B D, next, pick D, next")
    miss = then(dusk, "vote A D, vote B E, next, next")
    assert public_view(save.now) == public_view(miss.now)
    assert said(save) == said(miss)
    assert said(save)[1:] == [
        "Everyone lived through the night.",
        "C, voted out yesterday, was a normal person.",
    ]


def test_all_is_revealed_at_the_end():
    lead = led("next, vote D A, next", mafia="A", doctor="G")
    assert public_view(lead.now).roles["G"].key == "doctor"
    assert said(lead) == [
        "A is voted out.",
        "No mafia are left. The normal people win!",
        "Our mafia: A.",
    ]


def test_votes_are_told_in_seat_order_however_they_were_written(tabletop, tmp_path):
    path = saved(tmp_path, record(day("D>A C>E B>E A>D", "E")))
    assert "Votes: E 2 (B, C), D 1 (A), A 1 (D)." in tabletop("mafia", "check", path).out


def test_the_story_of_an_open_game_gives_nothing_away(tabletop, tmp_path):
    def told(mafia, signals):
        data = record(day("A>C", "C"), night(signals), day("A>D", "D"), mafia=mafia)
        return tabletop("mafia", "check", saved(tmp_path, data)).out

    assert told("AB", "A>E") == told("DG", "D>E G>F")
    assert "C, voted out yesterday, was a normal person." in told("AB", "")
