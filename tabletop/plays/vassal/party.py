"""The party game in VASSAL: a place for each player, and the leader's desk in the middle."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from PIL import Image, ImageOps

from tabletop.art.party import mat
from tabletop.box import Section
from tabletop.box.components import Deck
from tabletop.box.tables import Table
from tabletop.games.party import SUMMARY
from tabletop.games.party.table import PartyTable
from tabletop.plays.vassal import party_play as play
from tabletop.render.paths import Point
from tabletop.targets.vassal import traits as trait
from tabletop.targets.vassal import tree
from tabletop.targets.vassal.module import Module, card_markers
from tabletop.targets.vassal.traits import Piece, Trait
from tabletop.targets.vassal.tree import pile, stack

HOW_TO = Section(
    "At this table",
    [
        SUMMARY,
        "One of you joins as Leader, and the others as Player 1, Player 2 and so on, leaving no "
        "gap. The leader clicks the numbers to change them, and presses Deal. You then see your "
        "own card, and the mafia see each other’s. Point at a card to enlarge it.",
        "To vote, drag your numbered chip to a player’s place. At night only you and the leader "
        "see your chip: the mafia signal with it, and so do the doctor and the detective.",
        "The leader sees every card, right-clicks one to show it or to answer the detective, and "
        "puts an Out marker on each player who is out.",
    ],
)

BUTTON_MM = (104, 24)


class PartyModule(Module):
    tables: tuple[PartyTable, ...]
    how_to = HOW_TO
    guide_title = "Rules and script"
    layers = ("hand", "button", "card", "out", "vote")

    def margins(self) -> tuple[int, int]:
        return 0, 0

    def sides(self) -> list[str]:
        return [play.LEADER, *(seat.name for seat in self.tables[-1].seats)]

    def parts(self) -> Iterator[Element]:
        """Deal takes the place of Reset, and a place on the mat that of a hand's window."""
        yield tree.global_properties(play.starting_values(self.tables[-1]))
        yield self.table_map(
            moveWithinFormat="", moveToFormat=""
        )  # They would tell who moved at night.

    def magnification(self, deck: Deck) -> float:
        return 2.4

    def things(self, table: Table) -> Iterator[Element]:
        assert isinstance(table, PartyTable)
        yield from self._cards(table, table.decks[0])
        for place in table.places:
            hand = Piece("Hand", "", play.hand(table, place.number))
            yield stack(table.name, self.pixel(place.card), hand)
        for component, at, _ in table.placements[1:]:
            (sprite,), (kind, _, number) = (
                self.stage.sprites[component.key],
                component.key.partition("-"),
            )
            image, home = self.whole(component.key, sprite), self.pixel(at)
            scale = round(component.outline.width * self.per_mm / sprite.px[0], 4)
            traits = (
                play.vote(int(number), image, scale, home)
                if kind == "vote"
                else play.out(image, scale, home)
            )
            yield stack(table.name, home, Piece(component.name, "", traits))
        yield from self._desk(table)

    def _cards(self, table: PartyTable, deck: Deck) -> Iterator[Element]:
        """Every card has the same name, which is all that the chat or a menu could give away."""
        back, cards, pieces = self.stage.sprites[deck.key][-1], self.stage.cards(deck), []
        faces = {card.key: self.whole(f"role-{card.key}", face) for card, face in cards}
        for card, _ in cards:
            side = "mafia" if card.key == "mafia" else "normal"
            images = [self.whole("back", back), faces[card.key], faces[side]]
            scale = round(mat.CARD[0] * self.per_mm / back.px[0], 4)
            traits = [*card_markers(card), *play.card(table, card.key, images, scale)]
            pieces += [
                Piece("Card", "", [trait.marker("Copy", n + 1), *traits])
                for n in range(card.copies)
            ]
        (box, draw), size = play.pile_names(table), self.pixel(mat.CARD)
        yield pile(table.name, self.pixel(mat.DECK), box, size, pieces)
        yield pile(table.name, (trait.OUT_OF_SIGHT,) * 2, draw, size, [], shuffled=True)

    def _button(self) -> str:
        width, height = self.pixel(BUTTON_MM)
        inside = Image.new("RGB", (width - 4, height - 4), self.theme.sky)
        return self.image("button", ImageOps.expand(inside, 2, self.theme.metal))

    def _desk(self, table: PartyTable) -> Iterator[Element]:
        def thing(at: Point, image: str, text: str, size: int, traits: list[Trait]) -> Element:
            looks = [
                trait.marker("Kind", "button"),
                trait.label(text, size, tree.rgb(self.theme.text)),
            ]
            return stack(table.name, self.pixel(at), Piece("Desk", image, [*looks, *traits]))

        buttons = {
            "$Players$ players": play.choose_players(table),
            "$Mafia$ mafia": play.choose_mafia(table),
            "Extra roles": play.choose_roles(table),
            "Deal": play.deal(table),
            '{Night==1 ? "Start the day" : "Start the night"}': play.day_or_night(),
            "Clear votes": play.clear_votes(),
        }
        for n, (text, traits) in enumerate(buttons.items()):
            at = (
                mat.WIDTH / 2 + (n % 3 - 1) * (BUTTON_MM[0] + 4),
                322 + n // 3 * (BUTTON_MM[1] + 4),
            )
            yield thing(at, self._button(), text, 26, traits)
        # The roles' names are users' text, so they stay in markers and out of the expression.
        names = [
            trait.marker(f"Name{n}", f"+ {role.name} ") for n, role in enumerate(table.optional)
        ]
        chosen = "".join(f'+(With{n}==1 ? Name{n} : "")' for n in range(len(names)))
        yield thing((mat.WIDTH / 2, 292), "", f'{{" "{chosen}}}', 28, [*names, trait.FIXED])
        yield thing(
            (mat.WIDTH / 2, 258), "", '{Night==1 ? "N I G H T" : "D A Y"}', 64, [trait.FIXED]
        )
