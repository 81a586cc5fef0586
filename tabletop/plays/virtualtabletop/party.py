"""The party game in a room: a place for each player, and the leader's desk in the middle."""

from collections.abc import Iterator, Sequence
from typing import Any

from tabletop.art.party import mat
from tabletop.box import Section
from tabletop.box.components import Deck, Single
from tabletop.box.tables import Placement, Seat
from tabletop.documents import Json
from tabletop.games.party import SUMMARY
from tabletop.games.party.table import PartyTable
from tabletop.party.roles import LEADER
from tabletop.phrases import say
from tabletop.plays import words
from tabletop.plays.virtualtabletop import party_play
from tabletop.plays.virtualtabletop.party_script import COUNT, desk_script, table_script
from tabletop.render.paths import Point, around
from tabletop.targets.online.stage import Stage
from tabletop.targets.virtualtabletop.room import Room
from tabletop.targets.virtualtabletop.routines import call, when
from tabletop.targets.virtualtabletop.widgets import (
    FIXED,
    HEIGHT,
    WIDTH,
    Furniture,
    holder,
    widget,
    with_home,
)

HOW_TO = Section(
    say("At this table"),
    [
        SUMMARY,
        say(
            "One of you takes the leader’s seat, and the others click a numbered one. The leader "
            "presses Deal. You then see your own card, and the mafia see each other’s. Point at "
            "a card to enlarge it."
        ),
        words.VOTING,
        say(
            "The leader sees every card, and puts an Out marker on each player who is out. By day "
            "the leader clicks a card to show it to everybody or to hide it again, and at night to "
            "answer a check."
        ),
    ],
)

LEADERS_OWN: Json = {"onlyVisibleForSeat": [LEADER]}


class PartyRoom(Room):
    table: PartyTable
    how_to = HOW_TO
    mode = "teams"

    def __init__(self, make: Furniture, stage: Stage, table: PartyTable) -> None:
        super().__init__(make, stage, table)
        self.rules = list(table_script(table.kit, table.optional, COUNT).values())

    def fit(self) -> tuple[float, Point]:
        return WIDTH / mat.WIDTH, (0, 0)

    def ground(self) -> Json:
        """It also keeps the shared routines."""
        ground = super().ground() | party_play.table_routines(self.table)
        return with_home(ground, "hidePlayerCursors")

    def id_of(self, number: int, placed: Placement) -> str:
        """The deck comes first, then each player's vote, and then as many Out markers."""
        outs = number - 1 - len(self.table.seats)
        return f"out-{outs}" if outs > 0 else placed.component.key

    def piece(self, name: str, component: Single, at: Point, **keys: Any) -> Json:
        role, _, number = name.partition("-")
        voter = {"layer": 2, "confidants": [f"seat-{number}", LEADER]} if role == "vote" else {}
        return super().piece(name, component, at, role=role, clickable=False, **voter)

    def deck(self, name: str, deck: Deck, at: Point) -> Iterator[Json]:
        """All the cards lie in the box. Deal picks some into the unseen draw pile."""
        rect = self.rect(around(mat.DECK, mat.CARD))
        yield holder("box", rect, preventPiles=True, onEnter={"activeFace": 0})
        yield holder("draw", rect, preventPiles=True, display=False)
        types = self.card_types(name, "box", deck, rect[2:])
        click = call("cardClicked", hand="${PROPERTY parent}", seems="${PROPERTY seems}")
        if_dealt = when("${PROPERTY parent}", "!=", "box", click)
        leaders_click = when("${seatID}", "==", LEADER, if_dealt)
        types["cardDefaults"] |= {"movable": False, "enlarge": 4, "clickRoutine": leaders_click}
        for key, looks in types["cardTypes"].items():
            role = self.table.roles.cards[key].role
            looks |= {"side": role.side, "seems": role.appears, "action": role.action}
        yield types
        yield from self.cards(name, "box", deck)

    def seat(self, number: int, seat: Seat) -> Iterator[Json]:
        """Whoever may not see into a hand sees the card's back that lies under it."""
        place = self.table.places[number]
        name, hand, cover = (f"{part}-{seat.key}" for part in ("seat", "hand", "back"))
        links = {"role": "player", "index": place.number, "hand": hand, "back": cover}
        rect = self.rect(around(place.name, mat.NAME))
        yield self.make.seat(name, rect, seat.key, seat.colour, **links) | {"name": seat.name}
        rect, back = self.rect(around(place.card, mat.CARD)), self.image(self.table.decks[0], -1)
        yield with_home(
            widget(cover, rect, image=back, layer=-3, display=False, **FIXED), "display"
        )
        private = holder(
            hand,
            rect,
            preventPiles=True,
            layer=-2,
            name=seat.name,
            seat=name,
            confidants=[name, LEADER],
            onlyVisibleForSeat=[name, LEADER],
            onEnter={"activeFace": 1},
        )
        yield with_home(private, "onlyVisibleForSeat")

    def controls(self) -> Iterator[Json]:
        css = {"background": "#000418a8"}
        dark = widget("dark", (0, 0, WIDTH, HEIGHT), layer=-4, z=1, css=css, display=False, **FIXED)
        yield with_home(dark, "display")
        yield from _desk(self.make, self.table, self.rules)


def _desk(make: Furniture, table: PartyTable, script: Sequence[Section]) -> Iterator[Json]:
    theme = make.theme
    yield make.seat(
        LEADER, (480, 690, 420, 44), words.LEADERS_SEAT, theme.metal, index=0, seat=LEADER
    )
    yield make.reader("rules", (912, 690, 208, 44), say("How to play"), [HOW_TO, *script])
    yield make.label("phase", (560, 584, 160, 44), "", 36)
    yield make.label("numbers", (720, 584, 340, 44), "", 22)
    whisper = make.label("whisper", (480, 584, 640, 44), "", 26, display=False, z=1)
    whisper["css"] |= {"background": theme.paper, "color": theme.ink}
    yield with_home(whisper, "text", "display")
    buttons = {
        "deal": (words.DEAL, party_play.deal(table)),
        "day-or-night": (words.START_NIGHT, party_play.day_or_night()),
        "clear-votes": (words.CLEAR_VOTES, party_play.clear_votes()),
    }
    for n, (name, (text, routine)) in enumerate(buttons.items()):
        box = (480 + 216 * n, 636, 208, 44)
        later = words.START_DAY if text is words.START_NIGHT else ""
        yield with_home(make.button(name, box, text, routine, later=later, **LEADERS_OWN), "text")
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
    html, passages = desk_script(table.kit, table.optional)
    page_text = {"html": html, "mafia": COUNT, **passages}
    sheet = widget("script", (480, 268, 640, 310), css=css, **page_text, **FIXED, **LEADERS_OWN)
    yield with_home(sheet, *passages)
