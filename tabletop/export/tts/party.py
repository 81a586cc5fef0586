"""The party game as a save: the mat, a hand beside each place, and a panel for the leader."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image

from tabletop.art.party import mat
from tabletop.documents import Json
from tabletop.export.online.guide import PARTY_GOAL, Section
from tabletop.export.party_table import MatPictures, PartyTable
from tabletop.export.screen_cards import CardPictures
from tabletop.export.tts.images import Images, card_sheet
from tabletop.export.tts.objects import BOARD_TOP, PLAYER_COLOURS, Triple, Workshop, above, save
from tabletop.party.deal import most_mafia
from tabletop.party.rules import MIN_PLAYERS
from tabletop.render.look import Theme
from tabletop.render.paths import Point

HOW_TO = Section(
    "At this table",
    [
        PARTY_GOAL,
        "The leader sits as Black, the game master’s colour, and the others in any seat. Only the "
        "host can take Black, or seat another player there.",
        "The leader presses Deal on the panel. Flip the card in your hand to see it. The mafia "
        "are told each other’s colours, and the leader is told every role.",
        "To deal without the panel, make up the deck from the bags, right-click it, and choose "
        "Shuffle and then Deal.",
        "By day, vote by putting your chip on a player’s place. The leader puts Out markers on "
        "those who are out.",
        "Start the night blindfolds every player, and Start the day lets them see again. The chat "
        "still shows: signal by whispering to the leader, such as “/black Red”. The list of names "
        "tells the leader who has taken a blindfold off.",
    ],
)

PER_MM = 0.06
CARD_SCALE = (1.5, 1, 1.5)
FACE_DOWN = (0, 180, 180)
SHEET = 1
MARKER_THICKNESS = 0.12
BAGS_IN_A_ROW = 8
BUTTONS = {"dealRoles": "Deal", "startNight": "Start the night", "startDay": "Start the day"}


def party_save(
    theme: Theme,
    table: PartyTable,
    script: Sequence[Section],
    pictures: tuple[MatPictures, CardPictures],
    images: Images,
) -> bytes:
    make, (mats, cards) = Workshop(), pictures
    # The game's rule for an oblong image is unclear, so a square one is stretched to shape.
    picture = mats.mats[table.seats]
    square = picture.image().resize((picture.px[1],) * 2, Image.Resampling.HAMMING)
    size = (mat.WIDTH * PER_MM, mat.HEIGHT * PER_MM)
    deck = Cards(make, table, cards, images)
    bags = deck.bags()
    things = [
        make.board(table.roles.title, images.jpeg("mat", square), size, theme.ground),
        *_places(make, theme, table, mats, images),
        deck.deck(),
        *bags.values(),
    ]
    return save(
        table.roles.title,
        "The leader sits as Black, which only the host can take or give.\n"
        "The rules and the script are in the Notebook.",
        [HOW_TO, Section("The leader’s script", [_passage(section) for section in script])],
        things,
        LuaScript=_lua(table, bags),
        XmlUI=_panel(theme, table),
    )


class Cards:
    """Every role on one sheet, so that sharing the deck's images shares the bags' too."""

    def __init__(
        self, make: Workshop, table: PartyTable, pictures: CardPictures, images: Images
    ) -> None:
        self.make, self.table = make, table
        faces = {card.key: face for card, face in pictures.faces.items() if card.key in table.box}
        self.ids = {key: 100 * SHEET + cell for cell, key in enumerate(faces)}
        sheet, columns, rows = card_sheet(list(faces.values()))
        look = {
            "FaceURL": images.jpeg("roles", sheet),
            "BackURL": images.jpeg("back", pictures.back.image()),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,  # Or other players would see the sheet's last card.
            "UniqueBack": False,
            "Type": 0,
        }
        self.shared: Json = {"CustomDeck": {str(SHEET): look}, "HideWhenFaceDown": True}

    def deck(self) -> Json:
        """The cards for the numbers first offered."""
        table, at = self.table, _on_mat(mat.DECK, 0.3)
        cards = [self._card(key, at) for key in table.deck.elements()]
        inside: Json = {"DeckIDs": [card["CardID"] for card in cards], "ContainedObjects": cards}
        name = f"{table.players} players, {table.mafia} mafia"
        return self.make.thing(
            "DeckCustom", name, at, CARD_SCALE, FACE_DOWN, **self.shared, **inside
        )

    def bags(self) -> dict[str, Json]:
        """An endless bag of each role."""
        bags, across = {}, min(len(self.ids), BAGS_IN_A_ROW)
        for n, key in enumerate(self.ids):
            row, column = divmod(n, across)
            at = _on_mat((mat.WIDTH / 2 + (column - (across - 1) / 2) * 48, 340 - row * 48), 0)
            role = self.table.roles.cards[key]
            bags[key] = self.make.bag(
                role.name, at, role.colour, [self._card(key, at)], "Infinite_Bag"
            )
        return bags

    def _card(self, key: str, at: Triple) -> Json:
        """A card has no name, which a pointer could give away."""
        own: Json = {"CardID": self.ids[key], "GMNotes": key, "Hands": True}
        return self.make.thing("Card", "", at, CARD_SCALE, FACE_DOWN, **self.shared, **own)


def _passage(section: Section) -> str:
    return "\n".join([section.title.upper(), *section.paragraphs])


def _from_centre(at: Point) -> Point:
    return (at[0] - mat.WIDTH / 2) * PER_MM, (at[1] - mat.HEIGHT / 2) * PER_MM


def _on_mat(at: Point, height: float) -> Triple:
    return above(_from_centre(at), BOARD_TOP + height)


def _places(
    make: Workshop, theme: Theme, table: PartyTable, mats: MatPictures, images: Images
) -> Iterator[Json]:
    out = images.png("out", mats.out)
    vote_size, out_size = ((mm * PER_MM, MARKER_THICKNESS) for mm in (mat.VOTE_MM, mat.OUT_MM))
    for place, (name, colour) in zip(table.places, PLAYER_COLOURS.items(), strict=True):
        n, home = place.number, _on_mat(place.own_vote, 0.1)
        yield make.hand(name, _from_centre((place.x, place.y)), 6.5)
        chip = images.png(f"vote-{n}", mats.votes[n])
        yield make.disc(f"{name}’s vote", chip, home, vote_size, colour, Tags=["vote"])
        heap = _on_mat(mat.BAG, n * (MARKER_THICKNESS + 0.02))
        yield make.disc("Out", out, heap, out_size, theme.danger, Tags=["out"])


def _lua(table: PartyTable, bags: Mapping[str, Json]) -> str:
    """Only numbers, ids and the roles' keys go into the script, never users' words."""
    setup = {
        "fewest": MIN_PLAYERS,
        "mafia": {
            players: {"suggested": table.suggested_mafia(players), "most": most_mafia(players)}
            for players in range(MIN_PLAYERS, table.seats + 1)
        },
        "bags": {key: bag["GUID"] for key, bag in bags.items()},
        "extras": [
            {"key": card.key, "copies": card.copies, "chosen": card.key in table.extras}
            for card in table.optional
        ],
    }
    script = (files(__package__) / "party.lua").read_text(encoding="utf-8")
    return f"SETUP = JSON.decode([=[{json.dumps(setup)}]=])\n{script}"


def _panel(theme: Theme, table: PartyTable) -> str:
    size = {"width": "240", "height": str(202 + 36 * len(table.optional))}
    corner = {"rectAlignment": "MiddleRight", "offsetXY": "-20 0", "visibility": "Black"}
    looks = {"color": theme.sky, "padding": "10 10 10 10", "spacing": "6"}
    panel = Element("VerticalLayout", size | corner | looks)
    SubElement(panel, "Text", color=theme.text).text = "How many are mafia?"
    numbers = SubElement(panel, "Dropdown", onValueChanged="chooseMafia")
    SubElement(numbers, "Option", selected="true").text = "To suit the players"
    for n in range(1, most_mafia(table.seats) + 1):
        SubElement(numbers, "Option").text = str(n)
    for card in table.optional:
        state = {"id": f"with-{card.key}", "isOn": str(card.key in table.extras).lower()}
        toggle = SubElement(panel, "Toggle", state, onValueChanged="chooseExtra")
        toggle.set("textColor", theme.text)
        toggle.text = card.name
    for function, words in BUTTONS.items():
        SubElement(panel, "Button", onClick=function).text = words
    return tostring(panel, encoding="unicode")
