"""The party game in Tabletop Simulator: endless bags of roles, and a panel for the leader."""

import json
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from tabletop.art.party import mat
from tabletop.box import Section
from tabletop.box.components import Deck, Single
from tabletop.box.tables import Seat
from tabletop.documents import Json
from tabletop.games.party import SUMMARY
from tabletop.games.party.table import PartyTable
from tabletop.party.deal import most_mafia
from tabletop.party.roles import MAFIA
from tabletop.party.rules import MIN_PLAYERS
from tabletop.phrases import say, say_n
from tabletop.plays import words
from tabletop.render.look import Theme
from tabletop.render.paths import Point
from tabletop.targets.tts.objects import CARD_HEIGHT, PLAYER_COLOURS, Triple, plain
from tabletop.targets.tts.save import Save

HOW_TO = Section(
    say("At this table"),
    [
        SUMMARY,
        say(
            "The leader sits as Black, the game master’s colour, and the others in any seat. Only "
            "the host can take Black, or seat another player there."
        ),
        say(
            "The leader presses Deal on the panel. Flip the card in your hand to see it. The mafia "
            "are told each other’s colours, and the leader is told every role."
        ),
        say(
            "To deal without the panel, make up the deck from the bags, right-click it, and choose "
            "Shuffle and then Deal."
        ),
        say(
            "By day, vote by putting your chip on a player’s place. The leader puts Out markers on "
            "those who are out."
        ),
        say(
            "Start the night blindfolds every player, and Start the day lets them see again. The "
            "chat still shows: signal by whispering to the leader, such as “/black Red”. The list "
            "of names tells the leader who has taken a blindfold off."
        ),
    ],
)

BAGS_IN_A_ROW = 8
BUTTONS = {"dealRoles": words.DEAL, "startNight": words.START_NIGHT, "startDay": words.START_DAY}


class PartySave(Save):
    table: PartyTable
    how_to = HOW_TO

    def title(self) -> str:
        return self.stage.box.name

    def note(self) -> list[str]:
        return [
            say("The leader sits as Black, which only the host can take or give."),
            say("The rules and the script are in the Notebook."),
        ]

    def notebook(self) -> list[Section]:
        upper = self.stage.look.fonts.heading.upper
        passages = ["\n".join([upper(title), *lines]) for title, lines in self.stage.rules]
        return [HOW_TO, Section(say("The leader’s script"), passages)]

    def settings(self) -> Json:
        """Nobody takes turns."""
        theme = self.stage.look.theme
        return {"LuaScript": _lua(self.table, self.bags), "XmlUI": _panel(theme, self.table)}

    def seat_colours(self) -> list[str]:
        return list(PLAYER_COLOURS)

    def hand_place(self, seat: Seat) -> Point:
        place = self.table.places[self.table.seats.index(seat)]
        return self.flat((place.x, place.y))

    def piece(self, component: Single, at: Triple, **keys: Any) -> Json:
        kind, _, number = component.key.partition("-")
        if number:
            owner = self.colours[int(number) - 1]
            keys = {
                "colour": PLAYER_COLOURS[owner],
                "Description": plain(self.language(say("{colour}’s", colour=owner))),
            }
        return super().piece(component, at, Tags=["piece", kind], **keys)

    def deck(self, deck: Deck, at: Triple) -> Iterator[Json]:
        """The cards for the numbers first offered, and an endless bag of each role."""
        looks, offer = self.card_looks(deck), self.table.offer
        scale, across = mat.CARD[1] * self.per_mm / CARD_HEIGHT, min(len(looks), BAGS_IN_A_ROW)
        name = ", ".join(
            map(
                self.language, [words.players(offer.total()), words.mafia(self.table.offered_mafia)]
            )
        )
        yield self.stack(name, [looks[key] for key in offer.elements()], at, scale)
        self.bags = {}
        for n, (key, look) in enumerate(looks.items()):
            (row, column), role = divmod(n, across), self.table.roles.cards[key]
            at = self.point((mat.WIDTH / 2 + (column - (across - 1) / 2) * 48, 340 - row * 48))
            card = self.stack("", [look], at, scale)
            self.bags[key] = self.make.bag(role.name, at, role.colour, [card], "Infinite_Bag")
        yield from self.bags.values()


def _lua(table: PartyTable, bags: Mapping[str, Json]) -> str:
    """Words go into the script only as data, and with no square bracket that could end it."""

    def worded(**phrases: str) -> Json:
        return {key: plain(table.kit.language(phrase)) for key, phrase in phrases.items()}

    def for_players(n: int) -> Json:
        most = most_mafia(n)
        return {"suggested": table.suggested_mafia(n), "most": most} | worded(
            tooMany=say_n(
                "{n} player can have {most} mafia at most.",
                "{n} players can have {most} mafia at most.",
                n,
                most=most,
            ),
            dealt=say_n(
                "{n} player, {mafia} of them mafia.", "{n} players, {mafia} of them mafia.", n
            ),
        )

    setup = {
        "words": worded(
            tooFew=words.TOO_FEW,
            tooManyRoles=words.TOO_MANY_ROLES,
            tooFewMafia=words.TOO_FEW_MAFIA,
            gang=say("The mafia: {colours}"),
            lodge=say("With the same card as you: {colours}"),
        ),
        "fewest": MIN_PLAYERS,
        "mafia": {n: for_players(n) for n in range(MIN_PLAYERS, len(table.seats) + 1)},
        "bags": {key: bag["GUID"] for key, bag in bags.items()},
        "clubs": dict.fromkeys([MAFIA, *(role.key for role in table.family)], MAFIA)
        | {role.key: role.key for role in table.lodges},
        "extras": [
            {"key": card.key, "copies": card.copies, "chosen": card.key in table.offer}
            for card in table.optional
        ],
    }
    script = (files(__package__) / "party.lua").read_text(encoding="utf-8")
    return f"SETUP = JSON.decode([=[{json.dumps(setup, ensure_ascii=False)}]=])\n{script}"


def _panel(theme: Theme, table: PartyTable) -> str:
    language = table.kit.language
    size = {"width": "240", "height": str(202 + 36 * len(table.optional))}
    corner = {"rectAlignment": "MiddleRight", "offsetXY": "-20 0", "visibility": "Black"}
    looks = {"color": theme.sky, "padding": "10 10 10 10", "spacing": "6"}
    panel = Element("VerticalLayout", size | corner | looks)
    SubElement(panel, "Text", color=theme.text).text = language(words.HOW_MANY)
    numbers = SubElement(panel, "Dropdown", onValueChanged="chooseMafia(selectedIndex)")
    SubElement(numbers, "Option", selected="true").text = language(say("To suit the players"))
    for n in range(1, most_mafia(len(table.seats)) + 1):
        SubElement(numbers, "Option").text = str(n)
    for card in table.optional:
        state = {"id": f"with-{card.key}", "isOn": str(card.key in table.offer).lower()}
        toggle = SubElement(panel, "Toggle", state, onValueChanged="chooseExtra")
        toggle.set("textColor", theme.text)
        toggle.text = card.name
    for function, text in BUTTONS.items():
        SubElement(panel, "Button", onClick=function).text = language(text)
    return tostring(panel, encoding="unicode")
