"""The party game as widgets: a place for each player, and the leader's desk in the middle."""

from collections.abc import Iterator

from tabletop.art.party import mat
from tabletop.art.party.mat import Place, around
from tabletop.documents import Json
from tabletop.export.online.guide import PARTY_GOAL, Section
from tabletop.export.party_table import MatPictures, PartyTable
from tabletop.export.screen_cards import CardPictures
from tabletop.export.virtualtabletop import party_play
from tabletop.export.virtualtabletop.party_play import LEADER
from tabletop.export.virtualtabletop.party_script import COUNT, desk_script
from tabletop.export.virtualtabletop.routines import call, when
from tabletop.export.virtualtabletop.widgets import (
    FIXED,
    HEIGHT,
    WIDTH,
    Furniture,
    widget,
    with_home,
)
from tabletop.render.paths import Point, Rect

HOW_TO = Section(
    "At this table",
    [
        PARTY_GOAL,
        "One of you takes the leader’s seat, and the others click a numbered one. The leader "
        "presses Deal. You then see your own card, and the mafia see each other’s. Point at "
        "a card to enlarge it.",
        "To vote, drag your numbered chip to a player’s place. At night only you and the leader "
        "see your chip: the mafia signal with it, and so do the doctor and the detective.",
        "The leader sees every card, and puts an Out marker on each player who is out. By day the "
        "leader clicks a card to show it to everybody or to hide it again, and at night to answer "
        "the detective.",
    ],
)

SCALE = WIDTH / mat.WIDTH
ROOM: Rect = (0, 0, WIDTH, HEIGHT)
CARD_WIDTH, CARD_HEIGHT = (side * SCALE for side in mat.CARD)
LEADERS_OWN: Json = {"onlyVisibleForSeat": [LEADER]}


def party_room(
    make: Furniture,
    table: PartyTable,
    mats: MatPictures,
    cards: CardPictures,
    script: dict[str, Section],
) -> Iterator[Json]:
    picture, routines = make.image(mats.mats[table.seats].png), party_play.table_routines(table)
    ground = widget("table", ROOM, image=picture, layer=-5, **FIXED, **routines)
    yield with_home(ground, "hidePlayerCursors")
    dark = widget("dark", ROOM, layer=-4, css={"background": "#000418a8"}, display=False, **FIXED)
    yield with_home(dark, "display")
    yield from _desk(make, table, script)
    yield from _deck(make, table, cards)
    for place in table.places:
        yield from _place(make, place, make.image(cards.back.png))
        yield from _markers(make, place, mats)


def _box(centre: Point, size: tuple[float, float]) -> Rect:
    x, y, width, height = around(centre, size)
    return x * SCALE, y * SCALE, width * SCALE, height * SCALE


def _desk(make: Furniture, table: PartyTable, script: dict[str, Section]) -> Iterator[Json]:
    theme = make.theme
    yield make.seat(LEADER, (480, 690, 420, 44), "Leader", theme.metal, index=0, seat=LEADER)
    yield make.reader("rules", (912, 690, 208, 44), "How to play", [HOW_TO, *script.values()])
    yield make.label("phase", (600, 584, 140, 44), "", 36)
    yield make.label("numbers", (740, 584, 260, 44), "", 22)
    whisper = make.label("whisper", (480, 584, 640, 44), "", 26, display=False, z=1)
    whisper["css"] |= {"background": theme.paper, "color": theme.ink}
    yield with_home(whisper, "text", "display")
    buttons = {
        "deal": ("Deal", party_play.deal(table)),
        "day-or-night": ("Start the night", party_play.day_or_night()),
        "clear-votes": ("Clear votes", party_play.clear_votes()),
    }
    for n, (name, (text, routine)) in enumerate(buttons.items()):
        box = (480 + 216 * n, 636, 208, 44)
        yield with_home(make.button(name, box, text, routine, **LEADERS_OWN), "text")
    page = {
        "background": theme.paper,
        "color": theme.ink,
        "border": f"2px solid {theme.metal}",
        "box-sizing": "border-box",
        "font": "17px/1.3 Roboto, sans-serif",
        "padding": "0 18px 12px",
        "overflow-y": "scroll",
    }
    css = {"default": page, " h3": {"margin": "12px 0 2px"}, " p": {"margin": "4px 0"}}
    html, passages = desk_script(script, (card.key for card in table.optional))
    words = {"html": html, "mafia": COUNT, **passages}
    sheet = widget("script", (480, 268, 640, 310), css=css, **words, **FIXED, **LEADERS_OWN)
    yield with_home(sheet, *passages)


def _deck(make: Furniture, table: PartyTable, cards: CardPictures) -> Iterator[Json]:
    """All the cards lie in the box. Deal picks some into the unseen draw pile."""
    face = {"type": "image", "x": 0, "y": 0, "width": CARD_WIDTH, "height": CARD_HEIGHT}
    face["color"] = "transparent"
    box = _box(mat.DECK, mat.CARD)
    yield _holder("box", box, onEnter={"activeFace": 0})
    yield _holder("draw", box, display=False)
    click = call("cardClicked", hand="${PROPERTY parent}", side="${PROPERTY side}")
    dealt_card = when("${PROPERTY parent}", "!=", "box", click)
    yield {
        "id": "roles",
        "type": "deck",
        "parent": "box",
        "cardDefaults": {
            "width": CARD_WIDTH,
            "height": CARD_HEIGHT,
            "movable": False,
            "enlarge": 4,
            "clickRoutine": when("${seatID}", "==", LEADER, dealt_card),
        },
        "cardTypes": {
            card.key: {
                "art": make.image(picture.png),
                "side": "mafia" if card.key == "mafia" else "not mafia",
            }
            for card, picture in cards.faces.items()
            if card.key in table.box
        },
        "faceTemplates": [
            {"objects": [{**face, "value": make.image(cards.back.png)}]},
            {"objects": [{**face, "dynamicProperties": {"value": "art"}}]},
        ],
    }
    for n, key in enumerate(table.box.elements(), start=1):
        card = {"type": "card", "deck": "roles", "cardType": key, "parent": "box", "z": n}
        yield {"id": f"card-{n}", **card}


def _holder(name: str, box: Rect, /, **keys: object) -> Json:
    plain = {"classes": "transparent", "dropOffsetX": 0, "dropOffsetY": 0, "preventPiles": True}
    return widget(name, box, type="holder", **plain, **keys)


def _place(make: Furniture, place: Place, back: str) -> Iterator[Json]:
    """Whoever may not see into a hand sees the card's back that lies under it."""
    seat, hand, cover = (f"{part}-{place.number}" for part in ("seat", "hand", "back"))
    links = {"role": "player", "index": place.number, "hand": hand, "back": cover}
    yield make.seat(seat, _box(place.name, mat.NAME), str(place.number), make.theme.paper, **links)
    box, confidants = _box(place.card, mat.CARD), [seat, LEADER]
    yield with_home(widget(cover, box, image=back, layer=-3, display=False, **FIXED), "display")
    private = _holder(
        hand,
        box,
        layer=-2,
        name=f"Player {place.number}",
        seat=seat,
        confidants=confidants,
        onlyVisibleForSeat=confidants,
        onEnter={"activeFace": 1},
    )
    yield with_home(private, "onlyVisibleForSeat")


def _markers(make: Furniture, place: Place, mats: MatPictures) -> Iterator[Json]:
    number = place.number
    disc = {"borderRadius": "50%", "css": {"box-shadow": "0 1px 4px #000"}, "clickable": False}
    vote = widget(
        f"vote-{number}",
        _box(place.own_vote, (mat.VOTE_MM,) * 2),
        image=make.image(mats.votes[number].png),
        role="vote",
        layer=2,
        confidants=[f"seat-{number}", LEADER],
        **disc,
    )
    box = _box(mat.BAG, (mat.OUT_MM,) * 2)
    out = widget(f"out-{number}", box, image=make.image(mats.out.png), role="out", **disc)
    yield from (with_home(marker, "x", "y") for marker in (vote, out))
