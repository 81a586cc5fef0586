"""The leader's script for Tabletop Simulator, run in Lua 5.2 against a stand-in for the game."""

import json
from collections import Counter
from xml.etree import ElementTree

import pytest
from lupa.lua52 import LuaRuntime

SEATS = ["White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink"]


class Game:
    def __init__(self, save, seated):
        self.cards, self.told, self.lua = {}, [], LuaRuntime()
        things = {thing["GUID"]: thing for thing in save["ObjectStates"]}
        hands = {seat: {"position": seat, "rotation": {"y": 0}} for seat in seated}
        self.panel = ElementTree.fromstring(save["XmlUI"])
        self.players = {s: self.methods(getHandTransform=hands[s]) for s in seated}
        self.players |= {"Black": self.table({}), "Grey": self.table({})}
        functions = {
            "JSON": self.table({"decode": lambda text: self.table(json.loads(text))}),
            "Player": self.lua.table_from(self.players),
            "getSeatedPlayers": lambda: self.table([*seated, "Black", "Grey"]),
            "getObjects": lambda: self.table([{"type": "Card", "seat": s} for s in self.cards]),
            "destroyObject": lambda card: self.cards.pop(card.seat),
            "getObjectFromGUID": lambda guid: self.bag(things[guid]),
            "spawnObjectData": self.spawn,
            "broadcastToColor": lambda text, seat, _: self.told.append((seat, text)),
            "broadcastToAll": lambda text, _: self.told.append(("all", text)),
        }
        for name, function in functions.items():
            self.lua.globals()[name] = function
        self.lua.execute(save["LuaScript"])

    def table(self, data):
        return self.lua.table_from(data, recursive=True)

    def methods(self, **results):
        found = self.table(results)
        return self.table({name: lambda name=name: found[name] for name in results})

    def bag(self, bag):
        return self.methods(getData=bag, getName=bag["Nickname"])

    def spawn(self, card):
        assert card.position not in self.cards
        self.cards[card.position] = card.data.GMNotes

    def press(self, function, *values, seat="Black"):
        self.lua.globals()[function](self.table({"color": seat}), *values)

    def click(self, words, seat="Black"):
        (button,) = (button for button in self.panel.iter("Button") if button.text == words)
        self.press(button.get("onClick"), seat=seat)

    def blindfolded(self):
        return [seat for seat, player in self.players.items() if player.blindfolded]


@pytest.fixture
def game(built):
    save = json.loads((built / "tts/mafia-party.json").read_bytes())
    return lambda players: Game(save, SEATS[:players])


def test_only_the_mafia_and_the_leader_are_told_anything_secret(game):
    eight = game(8)
    eight.click("Deal")
    assert Counter(eight.cards.values()) == {"mafia": 2, "normal": 6}
    gang = {seat for seat, role in eight.cards.items() if role == "mafia"}
    assert {seat for seat, _ in eight.told} == {"Black", "all", *gang}
    assert eight.told[-1] == ("all", "8 players, 2 of them mafia.")


def test_a_second_deal_replaces_the_first_with_the_chosen_roles(game):
    seven = game(7)
    seven.click("Deal")
    seven.press("chooseMafia", "3")
    seven.press("chooseExtra", "True", "with-doctor")
    seven.click("Deal")
    assert Counter(seven.cards.values()) == {"mafia": 3, "doctor": 1, "normal": 3}


@pytest.mark.parametrize(
    ("players", "mafia", "seat"), [(2, "1", "Black"), (5, "3", "Black"), (5, "1", "Red")]
)
def test_nothing_is_dealt_for_bad_numbers_or_by_a_player(game, players, mafia, seat):
    table = game(players)
    table.press("chooseMafia", mafia)
    table.click("Deal", seat=seat)
    assert table.cards == {}


@pytest.mark.parametrize("players", range(3, 11))
def test_the_mafia_are_dealt_only_as_a_minority(game, players):
    most = max(n for n in range(players) if n < players - n)
    table = game(players)
    table.press("chooseMafia", str(most + 1))
    table.click("Deal")
    refusal = ("Black", f"{players} players can have {most} mafia at most.")
    assert (table.cards, table.told) == ({}, [refusal])
    table.press("chooseMafia", str(most))
    table.click("Deal")
    assert Counter(table.cards.values()) == {"mafia": most, "normal": players - most}


def test_the_panel_is_the_leaders_and_offers_no_number_that_is_never_allowed(game):
    panel = game(10).panel
    assert panel.get("visibility") == "Black"
    assert [option.text for option in panel.iter("Option")][1:] == ["1", "2", "3", "4"]


@pytest.mark.parametrize("waking", ["Start the day", "Deal"])
def test_the_leader_blindfolds_every_player_for_the_night(game, waking):
    five = game(5)
    five.click("Start the night", seat="Red")
    assert five.blindfolded() == []
    five.click("Start the night")
    five.click(waking, seat="Red")
    assert five.blindfolded() == SEATS[:5]
    five.click(waking)
    assert five.blindfolded() == []


def test_the_table_says_who_can_seat_the_leader(built):
    save = json.loads((built / "tts/mafia-party.json").read_bytes())
    assert "Black, which only the host can take or give" in save["Note"]
    assert "Only the host can take Black" in save["TabStates"]["0"]["body"]
