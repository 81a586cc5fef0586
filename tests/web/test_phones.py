"""Joining by one link, and what a phone or a playing host can do and learn."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import combinations
from random import Random
from time import sleep, time
from unittest.mock import patch

import party_languages
import pytest
from led_evening import NAMES
from network import PATIENCE_SECONDS, serving
from party_games import dealt
from phone_party import Party

from tabletop.errors import RuleError
from tabletop.party import HouseRules, Record, check
from tabletop.party.deal import Deal
from tabletop.party.lead import Lead
from tabletop.party.phone_game import MAKE_UP
from tabletop.party.roles import Role, built_in
from tabletop.party.rules import CHOICES
from tabletop.party.views import news_of
from tabletop.web.app import create_app
from tabletop.web.leader.guests import player_id
from tabletop.web.links import guest_path

FIVE = NAMES[:5]
HOME_MADE = (
    Role("spy", "Spy", side="mafia", action="check"),
    Role("twin", "Twin", copies=2, side="alone", action="shield", uses=1, meets=True),
)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return create_app(tmp_path_factory.mktemp("data"), lan="127.0.0.1")


@pytest.fixture
def party(app):
    return Party(app, FIVE)


def test_the_host_arranges_the_lobby_and_nobody_else(party):
    party.arrange("add", name="Gran")
    party.arrange("up", name="Cy")
    party.arrange("remove", name="Di")
    assert party.lobby["players"] == ["Ann", "Cy", "Bo", "Ed", "Gran"]
    assert "What is your name?" in party.phones["Di"].state["html"]
    guest, key = party.phones["Bo"].client, party.link.rpartition("/")[2]
    for path in ("lobby", "lobby/open", "1/pace", "1/rematch", "rounds", "delete"):
        assert guest.post(f"{party.url}/{path}?key={key}", json={}).status_code == 403
    for path in ("lobby/state", "lobby/code.svg", "next", f"screen/1/{key}/state"):
        assert guest.get(f"{party.url}/{path}").status_code == 403


def test_a_lobby_is_listed_before_its_deal_and_deleted_with_its_evening(party):
    assert f'href="{party.url}/next"' in party.host.get("/leader").text
    party.host.post(f"{party.url}/delete", json={})
    assert party.host.get(party.link).status_code == 404


def test_one_with_no_phone_needs_a_leader_who_shows_them_their_card(party):
    party.arrange("add", name="Gran")
    assert "and so not Gran" in party.deal().json["error"]
    party.deal(leader="host", handout="links")
    html = party.host.get(f"{party.url}/1/state").json["html"]
    assert re.findall(r"<h1><bdi>(.*?)<", html) == ["Gran"]
    deal = Record.load(party.record.path).deal
    assert [phone.state["own"]["role"] for phone in party.phones.values()] == [
        deal.role_of(name).key for name in FIVE
    ]
    assert "has a leader" in party.phones["Bo"].tap().json["error"]
    party.deal(leader="host", handout="taps")
    assert party.phones["Bo"].state["own"] is None


def test_a_late_joiner_watches_and_a_leaver_sits_out_until_the_rematch(party):
    party.deal()
    party.record.fix(dealt(FIVE, ["Ed"]))
    (late := party.phone()).place("join", "Zed")
    assert (late.state["own"], late.tap().status_code) == (None, 422)
    assert "from the next round" in late.state["html"]
    party.pace("leave", seat=4)
    party.pace("leave", seat=5)
    party.phones["Di"].place("return")
    seen = re.search('data-revision="(.*?)"', party.phones["Ann"].state["html"])[1]
    party.host.post(f"{party.url}/1/rematch", json={"revision": seen})
    assert party.record.game.alive == ("Ann", "Bo", "Cy", "Di", "Zed")


def test_a_place_in_a_round_is_had_only_from_the_host_and_in_full_view(party):
    party.deal()
    card, stranger = party.phones["Bo"].state["own"], party.phone()
    party.arrange("remove", name="Bo")
    assert "Bo is taken" in stranger.place("join", "bo").json["error"]
    assert stranger.place("knock", "bo").json["own"] is None
    assert stranger.tap(turn="1 1 1").status_code == 422
    party.arrange("let-in", phone=party.knocking()[0])
    assert (stranger.state["own"], party.phones["Bo"].state["own"]) == (card, None)
    assert "a new phone play as <bdi>Bo" in party.phones["Cy"].state["html"]


def test_a_tap_is_the_phones_own_whatever_it_says_and_only_for_the_step_that_it_saw(party):
    party.deal()
    party.pace("skip")
    by_day = party.phones["Bo"].state["turn"]
    party.pace("skip")
    assert party.phones["Bo"].tap(turn=by_day).status_code == 409
    for wrong in ({"seat": -1}, {"seat": 6}, {"seat": "1"}, {"question": 1}, {"question": -1}):
        assert party.phones["Bo"].tap(**wrong).status_code in (400, 422)
    party.phones["Bo"].tap(3, name="Di", voter="Di", phone=party.phones["Di"].cookie)
    assert party.record.game.taps == ({"Bo": "Cy"},)
    turn = {"turn": party.phones["Bo"].state["turn"]}
    assert party.phone().tap(**turn).status_code == 422
    cookieless = party.app.test_client().post(f"{party.link}/tap", json=turn)
    assert "reload the page" in cookieless.json["error"]


def test_the_leaders_routes_are_shut_while_the_server_leads(party):
    party.deal()
    table, before = f"{party.url}/1", party.record.path.read_text()
    assert party.host.get(table).location == party.link
    assert party.host.get(f"{table}/state").json == {"elsewhere": party.link}
    answers = [party.host.get(f"{table}/record.json")]
    for route in ("entry", "undo", "cast", "timer"):
        answers.append(party.host.post(f"{table}/{route}", json={"entry": "next", "revision": ""}))
    assert all("keeps its secrets" in answer.json["error"] for answer in answers)
    assert party.record.path.read_text() == before
    assert 'class="card"' not in party.host.get(own_link(party, "Bo")).json["card"]


def test_a_host_who_plays_may_look_in_on_another_table_until_the_next_deal(app):
    party = Party(app, NAMES[:6])

    def cards(query):
        pages = (party.host.get(f"{party.url}/{table}{query}").location for table in (1, 2))
        states = (party.host.get(page.replace("?", "/state?")).json for page in pages)
        return sum(state["own"] is not None for state in states)

    party.deal(tables=2)
    assert (cards(""), cards("?round=1")) == (2, 1)
    party.deal(tables=2, stop_others=True)
    assert cards("?round=1") == 2


def own_link(party, name):
    """The link of one player that a leader hands out, and that a host can make."""
    with party.app.test_request_context():
        evening = party.url.rpartition("/")[2]
        return guest_path("leader.guests.player_state", evening=evening, who=player_id(name))


def random_game(rng):
    offered = [role for role in (*built_in().values(), *HOME_MADE) if role.is_optional]
    rules = HouseRules(**{key: rng.choice(values) for key, values in CHOICES.items()})
    return Deal.shuffled(NAMES, rng, 3, rng.sample(offered, 4)), rules


def swapped(deal, one, other):
    swap = {one: other, other: one}
    holders = [(swap.get(name, name), role) for name, role in deal.holders]
    return Deal.named(NAMES, [swap.get(name, name) for name in deal.mafia], holders)


def all_that_is_told(party, name):
    """Each answer that this player can get without changing the game, less the time left."""
    phone = party.phones[name]
    answers = [phone.client.get(f"{phone.link}/state"), phone.tap(99), phone.tap(question=2)]
    answers += [phone.client.get(own_link(party, NAMES[-1])), phone.place("knock", NAMES[-1])]
    if phone.client is party.host:
        paths = ("1", "1/state", "1/record.json", "next", "lobby/state")
        answers += [party.host.get(f"{party.url}/{path}") for path in paths]
        screen = re.search(rf'{party.url}/screen/[^"?]+', answers[0].json["html"])[0]
        answers.append(party.host.get(f"{screen}/state"))
        assert answers[-1].status_code == 200
    return [(each.status_code, re.sub(r'"left":[\d.]+', "", each.text)) for each in answers]


def other_worlds(game, name, known, rng):
    """The same game with two strangers' cards swapped, where all that was announced still holds."""
    lead, deal = game.lead, game.lead.deal
    pairs = list(combinations([other for other in NAMES if other not in known], 2))
    for one, other in rng.sample(pairs, len(pairs)):
        start = replace(lead.start, deal=swapped(deal, one, other))
        with suppress(RuleError):
            world = reduce(Lead.play, lead.entries, Lead.begin(start, "links"))
            if start.deal != deal and heard(world, name) == heard(lead, name):
                yield world


def heard(lead, name):
    """What a leader would have told the table, and on which nights this player was blocked."""
    now = lead.now
    blocked = [
        name in now.standing.night({}, dict(scene.actions)).blocked for scene in lead.record.scenes
    ]
    return now.step, now.tied, news_of(lead.record), blocked


def assert_blind_to_the_others(party, name, rng):
    """With other cards, and without the others' night taps, the answers are the same."""
    saved, told = party.record, all_that_is_told(party, name)
    game, known = saved.game, " ".join([name, *party.phones[name].state["own"]["notes"]])
    own = tuple({by: at for by, at in each.items() if by == name} for each in game.taps)
    world = next(other_worlds(game, name, known, rng), game.lead)
    assert world is not game.lead or game.lead.record.scenes
    saved.save(replace(game, lead=world, taps=own if game.step == "night" else game.taps))
    assert all_that_is_told(party, name) == told
    saved.save(game)


def assert_all_look_alike(party, living):
    answers = [party.phones[name].client.get(f"{party.link}/state") for name in living[1:]]
    public = [{**each.json, "own": None, "clock": None} for each in answers]
    assert all(each == public[0] for each in public)
    assert len({len(re.sub(rb'"left":[\d.]+', b"", each.data)) for each in answers}) == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_tells_no_secret_and_its_record_is_sound(app, seed):
    party, rng = Party(app), Random(seed)
    party.deal()
    deal, rules = random_game(rng)
    party.record.fix(deal, rules=rules)
    while (game := party.record.game).step != "end":
        seats, turn = [NAMES.index(name) + 1 for name in game.alive], f"1 1 {game.turn}"
        if game.step in ("vote", "tie", "night"):
            for name in rng.sample(game.alive, min(4, len(seats))):
                question = rng.randrange(len(game.taps))
                answer = party.phones[name].tap(rng.choice(seats), question=question, turn=turn)
                assert answer.status_code == 200
        if game.step == "night":
            assert_all_look_alike(party, game.alive)
        if game.step == "night" or game.turn < 8:
            assert_blind_to_the_others(party, rng.choice(["Ann", rng.choice(NAMES)]), rng)
        party.record.run_out()
    record = Record.from_json(json.loads(party.host.get(f"{party.url}/1/record.json").get_data()))
    assert check(record).winner == record.winner is not None


def test_the_mafia_see_their_partners_and_nobody_sees_more(app):
    party = Party(app)
    party.deal()
    party.record.fix(dealt(NAMES, ["Bo", "Ed"], mason=["Cy", "Di"], vigilante="Flo"))
    notes = {name: " ".join(phone.state["own"]["notes"]) for name, phone in party.phones.items()}
    assert notes == dict.fromkeys(NAMES, "You know nothing of the others.") | {
        "Bo": "On your side: Ed.",
        "Ed": "On your side: Bo.",
        "Cy": "With the same card: Di.",
        "Di": "With the same card: Cy.",
        "Flo": "You have 1 use left.",
    }


def test_nothing_is_pushed_in_the_night_and_the_server_ends_it(party, listen):
    party.deal()
    party.record.fix(dealt(FIVE, ["Bo", "Ed"], doctor="Cy"), rules=HouseRules(first="night"))
    party.pace("skip")
    party.record.leave(1000)
    with serving(party.app) as served:
        cookie = {"Cookie": f"tabletop-phone={party.phones['Ed'].cookie}"}
        partner = listen(f"{served.url}{party.link}/state", cookie)
        partner.next()
        with patch.object(hub := served.site.hub, "changed", wraps=hub.changed) as woken:
            for name in ("Bo", "Cy", "Di"):
                party.phones[name].tap(1)
        assert [call.args[0].endswith("guests") for call in woken.call_args_list] == [False] * 3
        assert partner.news() == []
        party.phone().place("knock", "Ed")
        assert "still connected" in party.arrange("let-in", phone=party.knocking()[0]).json["error"]
        party.record.leave(0.5)
        assert party.phones["Bo"].state["clock"]["left"] <= 0.5
        while "Everyone lived" not in partner.next()["html"]:
            pass


@pytest.mark.parametrize("left", [-2, 1])
def test_a_restart_leaves_time_to_tap_however_near_the_deadline(party, left):
    party.deal()
    party.record.fix(dealt(FIVE, ["Bo"]), rules=HouseRules(first="night"))
    party.record.run_out()
    party.record.leave(left)  # No phone has asked yet, so this server has kept no clock for it.
    saved, before = party.record, party.record.game
    party.phones["Bo"].client.get(f"{party.link}/state")
    for _ in range(20 * PATIENCE_SECONDS):
        if saved.game != before:
            break
        sleep(0.05)
    assert (saved.game.step, round(saved.game.deadline.left(time()), -1)) == ("night", MAKE_UP)


def test_a_damaged_record_is_not_quoted_to_a_phone(party):
    party.deal()
    party.record.path.write_text('{"format": 1, "mafia": ["Bo"] ,,')
    for answer in (party.phones["Cy"].state, party.phones["Cy"].tap(turn="1 1 1").json):
        assert answer == {"error": "this game cannot be shown just now; the leader’s page says why"}


def test_names_stay_text(app):
    party = Party(app, ["Ann", '"><i>{{ 7*7 }}', "Cy"])
    party.phone().place("knock", '"><i>{{ 7*7 }}')
    pages = [party.lobby["html"], party.phones["Cy"].state["html"]]
    party.deal()
    for _ in range(2):
        party.pace("skip")
        pages.append(party.phones["Ann"].state["html"])
    assert all("<i>" not in html and "&lt;i&gt;{{ 7*7 }}" in html for html in pages)


def test_a_whole_game_shows_no_english(app):
    names = party_languages.NAMES
    party = Party(app, names)
    party.host.set_cookie("tabletop-language", "ru")
    host = party.phones[names[0]]
    shown = [host.state["html"], party.lobby["html"]]
    party.deal()
    party.record.fix(dealt(names, names[1:2], detective=names[0], doctor=names[2]))
    seats = iter([3, 4, 2])
    while (step := party.record.game.step) != "end":
        if step in ("vote", "night"):
            host.tap(next(seats))
        party.record.run_out()
        shown += [(state := host.state)["html"], *state["own"]["notes"]]
    text = re.sub("<select.*?</select>|<.*?>", " ", " ".join(shown), flags=re.S)
    assert party_languages.english_in(text) == set()
