"""Games with any set of roles: the night's order, the checker, the aid and what it gives away."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from party_games import day, led, night, record, saved, then, votes

from tabletop import InputError, RuleError
from tabletop.party import HouseRules, Record, check, prompts
from tabletop.party.cast import fits
from tabletop.party.deal import Deal
from tabletop.party.evening import Evening
from tabletop.party.lead import Lead
from tabletop.party.moment import NIGHT_STEPS
from tabletop.party.roles import Action, Role, Side, built_in
from tabletop.party.rules import CHOICES
from tabletop.party.script import Script
from tabletop.party.sitting import Sitting
from tabletop.party.speech import speech
from tabletop.party.views import player_view, public_view

ROOT = Path(__file__).parents[2]
SCRIPT = Script.load()
PLAYERS = "ABCDEFGHIJ"
HELD = {"A": "godfather", "C": "barkeep", "D": "doctor", "E": "vigilante", "F": "detective"}
HELD |= {"G": "mayor", "H": "jester"}
HOLDERS = {role: name for name, role in HELD.items()}


def verdict(*scenes, **more):
    return check(Record.from_json(record(*scenes, **{"players": PLAYERS, "roles": HELD} | more)))


def acts(signals, actions, out=None):
    return night(signals, out, actions=votes(actions))


def test_games_from_another_implementation_have_the_same_winners(tabletop, tmp_path):
    cases = json.loads((ROOT / "tests/cases/party-roles.json").read_bytes())
    assert len(cases) == 24
    for case in cases:
        answer = tabletop("mafia", "check", saved(tmp_path, case["record"]), "--json").json
        lone = {"also_won": case["also_won"]} if case["also_won"] else {}
        assert answer == {"ok": True, "winner": case["winner"], **lone}


@pytest.mark.parametrize(
    ("signals", "actions", "out"),
    [
        ("A>J B>J", "C>B", []),
        ("A>J B>J", "D>J E>J", []),
        ("A>J B>J", "C>D D>J", ["J"]),
        ("A>E B>E", "E>A", ["A", "E"]),
        ("A>J B>J", "C>E E>I", ["J"]),
    ],
)
def test_a_night_goes_blocks_then_shields_then_kills(signals, actions, out):
    tried = ([], ["J"], ["I"], ["I", "J"], ["E"], ["A", "E"])
    assert [each for each in tried if verdict(day(), acts(signals, actions, each)).ok] == [out]


def test_a_voided_signal_is_just_not_counted_under_plurality():
    assert verdict(day(), acts("A>I B>J", "C>B", "I"), rules={"night": "plurality"}).ok


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ("C>E E>J", "E>J", "no-use-left"),
        ("D>J", "D>J", "shield-twice"),
        ("", "F>F", "self-target"),
        ("", "G>J", "no-action"),
    ],
)
def test_an_action_that_the_role_does_not_allow_is_a_fault(first, second, code):
    found = verdict(day(), acts("", first), day(), acts("", second)).faults
    assert [(fault.scene, fault.code) for fault in found] == [(4, code)]


def test_the_mayors_hand_counts_twice():
    assert [verdict(day("G>I J>B", out)).ok for out in "IB"] == [True, False]


@pytest.mark.parametrize(
    ("role", "winner"), [("doctor", "mafia"), ("mayor", None), ("vigilante", None)]
)
def test_a_shot_or_an_extra_vote_keeps_a_game_undecided(role, winner):
    scenes = day("A>D", "D"), night("A>E B>E", "E")
    assert verdict(*scenes, players="ABCDE", roles={"C": role}).winner == winner


def test_nobody_wins_an_empty_table():
    scenes = day("A>C", "C"), acts("A>B", "B>A", ["A", "B"])
    assert verdict(*scenes, players="ABC", mafia="A", roles={"B": "vigilante"}).winner == "nobody"


@pytest.mark.parametrize(("first", "wins"), [("H", 1), ("J", 0)])
def test_a_jester_scores_by_being_voted_out_and_shares_no_win(first, wins):
    scenes = day(f"A>{first}", first), night(), day("B>A", "A")
    game = Record.from_json(record(*scenes, players=PLAYERS, mafia="A", roles=HELD))
    scores = Evening(tuple(PLAYERS), rounds=((Sitting(game),),)).scoreboard()
    assert [score.wins for score in scores if score.name == "H"] == [wins]


@pytest.mark.parametrize(
    ("busy", "suspect", "answer"),
    [("J", "A", "shake"), ("J", "B", "nod"), ("J", "H", "shake"), ("F", "B", "cross your arms")],
)
def test_the_leader_is_told_what_a_check_reports(busy, suspect, answer):
    entries = f"next, next, next, next, pick {busy}, next, next, next, pick {suspect}"
    assert prompts.answer(led(entries, PLAYERS, **HOLDERS).now, SCRIPT).endswith(f": {answer}.")


def test_a_record_defines_each_role_that_is_not_ours():
    own = [Role("spy", "Spy", side="mafia"), replace(built_in()["vigilante"], uses=2)]
    game = Record(Deal.shuffled(PLAYERS, Random(1), roles=[*own, built_in()["mayor"]]))
    data = game.to_json()
    assert data["definitions"].keys() == {"spy", "vigilante"}
    assert Record.from_json(data) == game
    with pytest.raises(InputError, match="'spy' is neither ours nor in 'definitions'"):
        Record.from_json(data | {"definitions": {}})


def any_roles(rng):
    """Some of ours, and two made at random from the same parts."""
    sides, ours = get_args(Side), [role for role in built_in().values() if role.is_optional]
    roles = rng.sample(ours, rng.randrange(5))
    for key in ("spy", "night"):  # The second is also the name of a step.
        action = rng.choice([None, *get_args(Action)])
        columns = {
            "copies": [1, 1, 2],
            "side": sides,
            "uses": [None, 1, 2] if action else [None],
            "seems": [None, *sides],
            "votes": [0, 1, 1, 3],
            "meets": [False, True],
            "wins": [None, "voted-out"],
        }
        chosen = {column: rng.choice(values) for column, values in columns.items()}
        roles.append(Role(key, key.title(), action=action, **chosen))
    return roles if fits(len(PLAYERS), 3, roles) else any_roles(rng)


def steps_of_a_game(seed):
    """Each of the aid's states in a game with random roles, rules and entries."""
    rng = Random(seed)
    rules = HouseRules(**{key: rng.choice(values) for key, values in CHOICES.items()})
    lead = Lead.begin(Record(Deal.shuffled(PLAYERS, rng, 3, any_roles(rng)), rules))
    while lead.now.step != "end":
        now, alive = lead.now, lead.now.standing.alive
        if rng.random() < 0.02:
            lead = lead.enter("leave", rng.choice(alive))
        elif now.called and not now.votes:
            favourite = rng.choice(alive)
            for voter in now.voters:
                lead = lead.enter("vote", voter, rng.choice([favourite] * 8 + [*alive]))
        elif now.actor and not now.picked and rng.random() < 0.8:
            with suppress(RuleError):
                lead = lead.enter("pick", target := rng.choice(PLAYERS))
            assert (lead.now.picked == target) == (target in now.pickable())
        else:
            lead = lead.advance(rng)
        yield lead


@pytest.mark.parametrize("seed", range(20))
def test_a_game_with_any_roles_is_sound_and_resumes(seed):
    *steps, last = steps_of_a_game(seed)
    assert check(last.record).winner == last.record.winner is not None
    for lead in (last, Random(seed).choice(steps)):
        assert Lead.from_json(json.loads(json.dumps(lead.to_json())), "game") == lead


def with_roles_swapped(lead, one, other):
    """The same game, had two living players held each other's cards, and done nothing at night."""
    deal, twin = lead.deal, {one: other, other: one}
    mafia = [twin.get(name, name) for name in deal.mafia]
    swapped = Deal.named(PLAYERS, mafia, [(twin.get(n, n), role) for n, role in deal.holders])

    def hushed(scene):
        return replace(scene, votes=(), actions=()) if scene.kind == "night" else scene

    now = lead.now
    game = replace(now.record, deal=swapped, scenes=tuple(map(hushed, now.record.scenes)))
    moment = replace(
        now, record=game, draft=hushed(now.draft), actor=twin.get(now.actor, now.actor)
    )
    return replace(lead, start=replace(lead.start, deal=swapped), now=moment)


@pytest.mark.parametrize("seed", range(20, 30))
def test_no_view_and_no_speech_changes_with_a_secret(seed):
    rng, (*steps, _) = Random(seed), steps_of_a_game(seed)
    script = SCRIPT.with_roles(steps[0].deal.cast)
    for lead in steps:
        # What a hand counts shows in a vote's result, at any table.
        plain = [name for name in lead.now.standing.alive if lead.deal.role_of(name).votes == 1]
        if len(plain) > 2:
            me, *pair = rng.sample(plain, 3)
            twin = with_roles_swapped(lead, *pair)
            assert player_view(lead.now, me) == player_view(twin.now, me)
            assert speech(lead, script) == speech(twin, script)


@pytest.mark.parametrize("seed", range(30, 35))
def test_every_night_sounds_and_looks_the_same_whoever_is_out_or_spent(seed):
    nights = {}
    for lead in steps_of_a_game(seed):
        if lead.now.step in NIGHT_STEPS:
            calls = nights.setdefault(public_view(lead.now).number, {})
            calls[lead.now.actor] = public_view(lead.now).step
    *finished, _ = nights.values()
    assert finished
    assert all(calls == dict.fromkeys([None, *lead.deal.actors], "night") for calls in finished)


def test_the_dead_are_named_in_seat_order_without_causes():
    dusk = led("next, next, next", PLAYERS, vigilante="E")
    one = then(dusk, "vote A I, vote B I, next, pick J, next")
    other = then(dusk, "vote A J, vote B J, next, pick I, next")
    assert speech(one, SCRIPT) == speech(other, SCRIPT)
    assert [line.text[0] for line in speech(one, SCRIPT).lines[1:]] == ["I", "J"]


def test_only_former_keys_and_flags_name_the_doctor_or_the_detective():
    code = (
        p for p in ROOT.glob("tabletop/**/*") if p.suffix in (".py", ".js", ".html", ".typ", ".lua")
    )
    naming = {
        path.relative_to(ROOT / "tabletop").as_posix()
        for path in code
        if re.search("doctor|detective", re.sub('^""".*', "", path.read_text("utf-8")), re.I)
    }
    flags = {f"cli/mafia/{name}.py" for name in ("options", "lead", "evening")}
    assert naming == {"party/former.py", "token_files.py", *flags}
