"""Werewolf, the re-skin that the manual shows, and its further roles dealt in each module."""

import json
import re
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from jobs import files_of, stock_order, unzipped
from platforms import test_tts_script as saved
from platforms.test_virtualtabletop_play import Party
from platforms.vassal_stand_in import Game
from test_pseudo_language import Page, values_of

from tabletop.art.findings import findings
from tabletop.art.party.face import window_height
from tabletop.art.party.own import evening
from tabletop.art.party.roles import POKER, Roles
from tabletop.box.components import Aid, Document
from tabletop.kit import Kit
from tabletop.render.drawing import texts_in
from tabletop.render.pixels import page_sizes, texts_within
from tabletop.targets import tts, vassal, virtualtabletop

FOLDER = Path(__file__).parents[2] / "examples" / "werewolf"
DECK = Counter(mafia=1, godfather=1, normal=2, detective=1, doctor=1, vigilante=1, mason=2)
OURS = re.compile(r"\b(mafi|normal pe|town\b|detective|doctor|godfather|vigilante|mason)", re.I)


@pytest.fixture(scope="module")
def order():
    whole = stock_order("forest", FOLDER, players=DECK.total())
    party = whole.boxes[-1]
    return replace(whole, boxes=(replace(party, tables=party.tables[:1]),))


@pytest.fixture(scope="module")
def modules(order, tmp_path_factory):
    folder = tmp_path_factory.mktemp("werewolf")
    for platform in (virtualtabletop, vassal, tts):
        for path, data in files_of([*platform.jobs(order)][-1:]).items():
            (folder / Path(path).name).write_bytes(data)
    return folder


def assert_reskinned(texts):
    words = [re.sub(r"\$?\{.*?\}|\$\w+\$", "", each) for t in texts for each in Page(t).words]
    assert "werewol" in "".join(words).lower()
    assert [each for each in words if OURS.search(each)] == []


def test_the_example_has_no_finding(order):
    assert findings(order.look) == []


def test_the_crest_of_an_added_role_is_matched_to_the_pictures(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "mine")
    with (folder / "roles.csv").open("a", encoding="utf-8") as sheet:
        sheet.write(",Witch\n")
    kit = Kit.load("forest", folder)
    roles = Roles.load(kit)
    assert findings(kit) == []
    assert evening(kit, roles, roles.cards["witch"], window_height(POKER)) < 0


def test_none_of_our_words_is_left_on_paper(order):
    deck, *rest = order.boxes[0].contents
    faces = [deck.back, *(each.face for each in (*deck.cards, *rest) if hasattr(each, "face"))]
    assert any(isinstance(each, Aid) for each in rest)
    texts = [text.setting.text for face in faces for text in texts_in(face(0).items)]
    for pdf in (next(each.typeset(order.papers)) for each in rest if isinstance(each, Document)):
        for number, size in enumerate(page_sizes(pdf)):
            texts += texts_within(pdf, number, [(0, 0, *size)])
    assert_reskinned(texts)


def test_none_of_our_words_is_left_in_a_module(modules):
    room = json.loads(unzipped(modules / "mafia-party.vtt")["0.json"])
    keys = {"text", "html", "name", "description", "ruleText", "helpText", "label", "header"}
    assert_reskinned(values_of(room, keys))
    save = json.loads((modules / "mafia-party.json").read_bytes())
    assert_reskinned(values_of(save, {"SaveName", "Nickname", "Note", "Rules", "body", "XmlUI"}))
    files = unzipped(modules / "mafia-party.vmod")
    assert_reskinned(data.decode() for name, data in files.items() if name.endswith(".html"))
    game = Game(modules / "mafia-party.vmod", "Up to 10 players").sit("Storyteller")
    assert_reskinned(piece.words for piece in game.in_sight())


def test_a_room_deals_the_printed_deck_and_each_club_sees_its_own(modules):
    party = Party(modules, range(1, DECK.total() + 1))
    party.deal()
    assert Counter(map(party.role, party.players)) == DECK
    (alpha,), sisters = party.cast("godfather"), party.cast("mason")
    assert party.audience(party.card(alpha)) == sorted([alpha, *party.cast("mafia")])
    assert party.audience(party.card(sisters[0])) == sisters
    party.click("day-or-night")
    party.click(party.card(alpha))
    assert party.get("whisper", "text") == f"Player {alpha} is not a werewolf"


def test_vassal_deals_the_printed_deck_and_a_check_takes_the_alpha_for_a_villager(modules):
    game = Game(modules / "mafia-party.vmod", "Up to 10 players").sit("Storyteller")
    next(piece for piece in game.in_sight() if piece.words == "Deal").click()
    files = unzipped(modules / "mafia-party.vmod")
    keys = {data: key for key in DECK for name, data in files.items() if f"role-{key}." in name}
    cards = [piece for piece in game.in_sight() if piece.name == "Card"]

    def seen_by(side):
        game.sit(side)
        return Counter(keys[card.images[-1]] for card in cards if card.images[-1] in keys)

    assert seen_by("Storyteller") == DECK
    alpha = next(card for card in cards if keys[card.images[-1]] == "godfather")
    alpha.choose(next(entry for entry in alpha.menu if "its side" in entry))
    views = [seen_by(f"Player {n + 1}") for n in range(DECK.total())]
    assert views.count(Counter(mafia=1, godfather=1)) == views.count(Counter(mason=2)) == 2
    assert Counter(detective=1, normal=1) in views


def test_tabletop_simulator_deals_the_printed_deck_and_tells_each_club(modules):
    save = json.loads((modules / "mafia-party.json").read_bytes())
    game = saved.Game(save, saved.SEATS[: DECK.total()])
    game.click("Deal")
    assert Counter(game.cards.values()) == DECK
    told = {
        game.cards[seat]: text.partition(":")[0] for seat, text in game.told if seat in game.cards
    }
    pack = dict.fromkeys(["mafia", "godfather"], "The werewolves")
    assert told == pack | {"mason": "With the same card as you"}
    assert game.told[-1] == ("all", "9 players, 2 of them werewolves.")
