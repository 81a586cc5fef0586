"""The party game in VASSAL: a place for each player, and the leader's desk in the middle."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from PIL import Image, ImageOps

from tabletop.art.party import mat
from tabletop.box import Section
from tabletop.box.components import Deck
from tabletop.box.tables import Table
from tabletop.games.party import SUMMARY
from tabletop.games.party.table import SIZES, PartyTable
from tabletop.party.deal import most_mafia
from tabletop.party.roles import MAFIA, NORMAL
from tabletop.phrases import say
from tabletop.plays import words
from tabletop.plays.vassal import party_play as play
from tabletop.render.paths import Point
from tabletop.targets.vassal import traits as trait
from tabletop.targets.vassal import tree
from tabletop.targets.vassal.module import Module, card_markers
from tabletop.targets.vassal.sequences import Field
from tabletop.targets.vassal.traits import Piece, Trait
from tabletop.targets.vassal.tree import pile, stack

HOW_TO = Section(
    say("At this table"),
    [
        SUMMARY,
        say(
            "One of you joins as Leader, and the others as Player 1, Player 2 and so on, leaving "
            "no gap. The leader clicks the numbers to change them, and presses Deal. You then see "
            "your own card, and the mafia see each other’s. Point at a card to enlarge it."
        ),
        words.VOTING,
        say(
            "The leader sees every card, right-clicks one to show it or to answer a check, "
            "and puts an Out marker on each player who is out."
        ),
    ],
)

BUTTON_MM = (104, 24)
LETTERS = 15  # Longer words than this are set smaller, to fit a button.


class PartyModule(Module):
    tables: tuple[PartyTable, ...]
    how_to = HOW_TO
    guide_title = say("Rules and script")
    layers = ("hand", "button", "card", "out", "vote")

    def margins(self) -> tuple[int, int]:
        return 0, 0

    def sides(self) -> list[str]:
        return [self.language(words.LEADERS_SEAT), *(seat.name for seat in self.tables[-1].seats)]

    def parts(self) -> Iterator[Element]:
        """Deal takes the place of Reset, and a place on the mat that of a hand's window."""
        yield tree.global_properties(play.starting_values(self.tables[-1]))
        # A report would tell who moved at night.
        yield self.table_map(moveWithinFormat="", moveToFormat="")

    def magnification(self, deck: Deck) -> float:
        return 2.4

    def things(self, table: Table) -> Iterator[Element]:
        assert isinstance(table, PartyTable)
        yield from self._cards(table, table.decks[0])
        for place in table.places:
            hand = Piece("", "", play.hand(table, place.number))
            yield stack(table.name, self.pixel(place.card), hand)
        for component, at, _ in table.placements[1:]:
            (sprite,), (kind, _, number) = (
                self.stage.sprites[component.key],
                component.key.partition("-"),
            )
            image, home = self.whole(component.key, sprite), self.pixel(at)
            scale = round(component.outline.width * self.per_mm / sprite.px[0], 4)
            traits = (
                play.vote(table.seats[int(number) - 1].name, image, scale, home)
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
            role = table.roles.cards[card.key].role
            back_image = self.whole("back", back)
            told = {"mafia": faces[MAFIA], "town": faces[NORMAL]}.get(role.appears, back_image)
            images = [back_image, faces[card.key], told]
            scale = round(mat.CARD[0] * self.per_mm / back.px[0], 4)
            traits = [*card_markers(card), *play.card(table, role, images, scale)]
            pieces += [
                Piece(self.language(say("Card")), "", [trait.marker("Copy", n + 1), *traits])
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
        ink = tree.rgb(self.theme.text)

        def caption(texts: Mapping[int, str], number: Field = 0, size: int = 26) -> list[Trait]:
            translated = {n: self.language(text) for n, text in texts.items()}
            longest = max(LETTERS, *map(len, translated.values()))
            return trait.caption(translated, number, size * LETTERS // longest, ink)

        def thing(at: Point, image: str, traits: list[Trait]) -> Element:
            piece = Piece("", image, [trait.marker("Kind", "button"), *traits])
            return stack(table.name, self.pixel(at), piece)

        players = {n: words.players(n) for n in range(1, max(SIZES) + 1)}
        mafia = {n: words.mafia(n) for n in range(1, most_mafia(max(SIZES)) + 1)}
        buttons = [
            caption(players, "Players") + play.choose_players(table),
            caption(mafia, "Mafia") + play.choose_mafia(table),
            caption({0: say("Extra roles")}) + play.choose_roles(table),
            caption({0: words.DEAL}) + play.deal(table),
            caption({0: words.START_NIGHT, 1: words.START_DAY}, "Night") + play.day_or_night(),
            caption({0: words.CLEAR_VOTES}) + play.clear_votes(),
        ]
        for n, traits in enumerate(buttons):
            across, down = (n % 3 - 1) * (BUTTON_MM[0] + 4), n // 3 * (BUTTON_MM[1] + 4)
            yield thing((mat.WIDTH / 2 + across, 322 + down), self._button(), traits)
        # The roles' names are users' text, so they stay in markers and out of the expression.
        names = [
            trait.marker(f"Name{n}", f"+ {role.name} ") for n, role in enumerate(table.optional)
        ]
        chosen = "".join(f'+(With{n}==1 ? Name{n} : "")' for n in range(len(names)))
        letters = sum(len(role.name) + 3 for role in table.optional)
        extras = trait.label(f'{{" "{chosen}}}', max(12, 28 * 60 // max(60, letters)), ink)
        yield thing((mat.WIDTH / 2, 292), "", [extras, *names, trait.FIXED])
        phase = caption({0: say("D A Y"), 1: say("N I G H T")}, "Night", 64)
        yield thing((mat.WIDTH / 2, 258), "", [*phase, trait.FIXED])
