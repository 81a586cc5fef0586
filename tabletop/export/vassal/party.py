"""The party game as a VASSAL module. Each size of table is a board, with its own cards."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from PIL import Image, ImageOps

from tabletop.art.party import mat
from tabletop.export.file import Picture
from tabletop.export.online.guide import PARTY_GOAL, Section
from tabletop.export.party_table import MAT_PX_PER_MM, MatPictures, PartyTable
from tabletop.export.screen_cards import CardPictures
from tabletop.export.vassal import party_play as play
from tabletop.export.vassal import traits as trait
from tabletop.export.vassal import tree
from tabletop.export.vassal.traits import Piece, Trait
from tabletop.export.vassal.tree import image_of, node, pile, stack
from tabletop.render.look import Theme
from tabletop.render.paths import Point
from tabletop.render.pixels import to_png

HOW_TO = Section(
    "At this table",
    [
        PARTY_GOAL,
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


def party_images(theme: Theme, mats: MatPictures, cards: CardPictures) -> dict[str, bytes]:
    inside = [round(side * MAT_PX_PER_MM) - 4 for side in BUTTON_MM]
    button = ImageOps.expand(Image.new("RGB", (inside[0], inside[1]), theme.sky), 2, theme.metal)
    return {
        image_of("button"): to_png(button),
        image_of("back"): cards.back.png,
        image_of("out"): mats.out.png,
        **{image_of("mat", str(seats)): picture.png for seats, picture in mats.mats.items()},
        **{image_of("vote", str(number)): picture.png for number, picture in mats.votes.items()},
        **{image_of("role", card.key): picture.png for card, picture in cards.faces.items()},
    }


def components(
    theme: Theme, tables: Sequence[PartyTable], mats: MatPictures, cards: CardPictures
) -> Iterator[Element]:
    yield tree.global_properties(play.starting_values(tables[-1]))
    boards = (
        node(tree.BOARD, name=_name(table), image=image_of("mat", str(table.seats)))
        for table in tables
    )
    things = [_magnifier(theme)]
    for table in tables:
        things += [*_cards(table, cards), *_places(table, mats), *_desk(theme, table)]
    yield tree.table_map(
        boards,
        things,
        ("hand", "button", "card", "out", "vote"),
        zoom=0.6,
        backgroundcolor=tree.rgb(theme.ground),
        color=tree.rgb(theme.metal),
        moveWithinFormat="",  # A report would tell who moved at night.
        moveToFormat="",
    )


def _name(table: PartyTable) -> str:
    return f"Up to {table.seats} players"


def _pixel(at: Point) -> tuple[int, int]:
    return round(at[0] * MAT_PX_PER_MM), round(at[1] * MAT_PX_PER_MM)


def _scale(picture: Picture, width_mm: float) -> float:
    return round(width_mm * MAT_PX_PER_MM / picture.px[0], 4)


def _magnifier(theme: Theme) -> Element:
    return node(
        ".map.CounterDetailViewer",
        version=4,
        display="by using a property filter",
        propertyFilter='{Kind=="card"}',
        minDisplayPieces=1,
        showgraph=True,
        showtext=False,
        showNoStack=True,
        showNonMovable=True,
        graphicsZoom=2.4,
        summaryReportFormat="",
        bgColor=tree.rgb(theme.ground),
    )


def _cards(table: PartyTable, cards: CardPictures) -> Iterator[Element]:
    """Every card has the same name, which is all that the chat or a menu could give away."""
    pieces = []
    for key, count in table.box.items():
        side = "mafia" if key == "mafia" else "normal"
        images = [image_of("back"), image_of("role", key), image_of("role", side)]
        traits = play.card(table, key, images, _scale(cards.back, mat.CARD[0]))
        pieces += [Piece("Card", "", [trait.marker("Copy", n + 1), *traits]) for n in range(count)]
    (box, deck), size = play.pile_names(table), _pixel(mat.CARD)
    yield pile(_name(table), _pixel(mat.DECK), box, size, pieces)
    yield pile(_name(table), (trait.OUT_OF_SIGHT,) * 2, deck, size, [], shuffled=True)


def _places(table: PartyTable, mats: MatPictures) -> Iterator[Element]:
    board, bag = _name(table), _pixel(mat.BAG)
    out = Piece("Out", "", play.out(image_of("out"), _scale(mats.out, mat.OUT_MM), bag))
    for place in table.places:
        number, home = place.number, _pixel(place.own_vote)
        chip = image_of("vote", str(number)), _scale(mats.votes[number], mat.VOTE_MM)
        yield stack(board, _pixel(place.card), Piece("Hand", "", play.hand(table, number)))
        yield stack(board, home, Piece("Vote", "", play.vote(number, *chip, home)))
        yield stack(board, bag, out)


def _desk(theme: Theme, table: PartyTable) -> Iterator[Element]:
    def thing(at: Point, image: str, text: str, size: int, traits: list[Trait]) -> Element:
        looks = [trait.marker("Kind", "button"), trait.label(text, size, tree.rgb(theme.text))]
        return stack(_name(table), _pixel(at), Piece("Desk", image, [*looks, *traits]))

    buttons = {
        "$Players$ players": play.choose_players(table),
        "$Mafia$ mafia": play.choose_mafia(table),
        "Extra roles": play.choose_roles(table),
        "Deal": play.deal(table),
        '{Night==1 ? "Start the day" : "Start the night"}': play.day_or_night(),
        "Clear votes": play.clear_votes(),
    }
    for n, (text, traits) in enumerate(buttons.items()):
        at = (mat.WIDTH / 2 + (n % 3 - 1) * (BUTTON_MM[0] + 4), 322 + n // 3 * (BUTTON_MM[1] + 4))
        yield thing(at, image_of("button"), text, 26, traits)
    # The roles' names are users' text, so they stay in markers and out of the expression.
    names = [trait.marker(f"Name{n}", f"+ {role.name} ") for n, role in enumerate(table.optional)]
    chosen = "".join(f'+(With{n}==1 ? Name{n} : "")' for n in range(len(names)))
    yield thing((mat.WIDTH / 2, 292), "", f'{{" "{chosen}}}', 28, [*names, trait.FIXED])
    yield thing((mat.WIDTH / 2, 258), "", '{Night==1 ? "N I G H T" : "D A Y"}', 64, [trait.FIXED])
