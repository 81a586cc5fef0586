"""Our games, played in a language whose every sentence is full of each platform's syntax."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from jobs import files_of, stock_order
from platforms.test_tts_script import SEATS
from platforms.test_tts_script import Game as Saved
from platforms.vassal_stand_in.game import Game
from platforms.vtt_room import Room

from tabletop.language import Language
from tabletop.targets import tts, vassal, virtualtabletop
from tabletop.targets.online.stage import stage

ODD = '<b>"$Mafia$ ${players.} ]=] %1 \\'


class Awkward(Language):
    """English, with each sentence back to front and something odd after it."""

    def lookup(self, english, context=None):
        if context == "script":  # Its file allows no braces but its blanks.
            return english
        return " ".join(reversed(english.split())) + ODD


def seen(text):
    return text.replace("\N{ZERO WIDTH SPACE}", "").replace("\N{FULLWIDTH DOLLAR SIGN}", "$")


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    """The art stays English, which has room on the cards. Only the modules' own words change."""
    order, folder, language = stock_order(), tmp_path_factory.mktemp("awkward"), Awkward()
    sprites = stage(order.on_screen[-1], order.look).arguments[-1]  # Drawn once for all three.
    for platform in (virtualtabletop, vassal, tts):
        *_, job = platform.jobs(order)
        staged = job.arguments[0]
        box, look, _ = staged.arguments
        tables = tuple(replace(t, kit=replace(t.kit, language=language)) for t in box.tables[:1])
        arguments = replace(box, tables=tables), replace(look, language=language), sprites
        job = replace(job, arguments=(replace(staged, arguments=arguments), *job.arguments[1:]))
        for path, data in files_of([job]).items():
            (folder / Path(path).name).write_bytes(data)
    return folder


def test_a_room_deals_and_answers_the_detective_in_the_translations_own_order(party):
    room = Room(party / "mafia-party.vtt")
    for number in ("leader", "seat-1", "seat-2", "seat-3"):
        room.sit("Ann" if number == "leader" else number, number)
    room.click("deal", {"with-detective": True})
    room.click("day-or-night")
    (card,) = (c for c in room.find(cardType="mafia") if room.get(c, "parent") != "box")
    name = room.get(room.get(card, "parent"), "name")
    room.click(card)
    assert seen(room.get("whisper", "text")) == f"mafia is {name}{ODD}"


def test_vassal_knows_its_leader_and_deals_whatever_the_words(party):
    game = Game(party / "mafia-party.vmod", "Up to 10 players").sit(f"Leader{ODD}")
    (deal,) = (piece for piece in game.in_sight() if piece.words == f"Deal{ODD}")
    deal.click()
    assert seen(game.chat[-1]) == f"2. Mafia: 8. to 1 Players to deals Ann{ODD}"
    assert sum(piece.name == f"Card{ODD}" for piece in game.in_sight()) == 8


def test_the_lua_script_holds_its_words_as_data(party):
    game = Saved(json.loads((party / "mafia-party.json").read_bytes()), SEATS[:5])
    game.click(f"Deal{ODD}")
    (gangster,) = (seat for seat, role in game.cards.items() if role == "mafia")
    assert (gangster, f"{gangster} mafia: The{ODD.replace(']', ')')}") in game.told


def test_german_modules_verify_and_say_that_they_are_german(tabletop, tmp_path):
    only = "virtualtabletop,vassal,tts"
    assert tabletop("build", "--only", only, "--language", "de", "--out", tmp_path).code == 0
    assert tabletop("verify", tmp_path, "--json").json == {"ok": True, "findings": []}
    room = Room(tmp_path / "virtualtabletop/mafia-wars.vtt")
    room.click("next-turn")
    assert (room.info["language"], room.get("status", "text")) == ("de", "Blau ist am Zug")
