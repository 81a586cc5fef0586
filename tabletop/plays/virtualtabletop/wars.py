"""Mafia Wars in a room: bags and a morgue on the left, and a referee for turns and weapons."""

from collections.abc import Iterator
from math import floor
from typing import Any

from tabletop.art.wars.tokens import TokenFace
from tabletop.box import Section
from tabletop.box.components import Single
from tabletop.box.tables import Bag, Placement, Seat
from tabletop.documents import Json
from tabletop.games.wars import WarsTable
from tabletop.phrases import say, say_as
from tabletop.plays.virtualtabletop import wars_play
from tabletop.plays.virtualtabletop.wars_pieces import as_figure, as_weapon
from tabletop.plays.virtualtabletop.wars_recruit import recruited_from
from tabletop.render.paths import Point
from tabletop.targets.online.words import to_move
from tabletop.targets.virtualtabletop.room import COLUMN, MARGIN, RIGHT, Room, button_row
from tabletop.targets.virtualtabletop.routines import Routine, call, put
from tabletop.targets.virtualtabletop.widgets import HEIGHT, WIDTH, with_home

HOW_TO = Section(
    say("At this table"),
    [
        say("Click a seat to take it. Drag a piece to move it, and press Next turn."),
        say(
            "A piece with a dagger picks up the weapon that it lands on, and wears it as a badge. "
            "A weapon in a pool of light is lying on the floor, and so is a small one at a piece’s "
            "upper left. Click a piece to swap its weapon or put it down."
        ),
        say(
            "To kill, first drag the victim to the morgue: its weapon stays behind. For a Don, "
            "press Recruit under that family’s seat: its goons change colour, and the seat is "
            "skipped. Undo recruiting takes that back."
        ),
        say(
            "The countdown starts when the last goon dies, or when you press Countdown. "
            "Each family’s moves then show beside its seat."
        ),
    ],
)

TRAY = 152  # High enough for the pieces of the smallest board.
SEAT = 140  # With its buttons.
TRAYS, SEATS = 744, 570  # The height that they all share, which five or six would outgrow.


class WarsRoom(Room):
    table: WarsTable
    how_to = HOW_TO

    def fit(self) -> tuple[float, Point]:
        """Hexes have whole widths, so that routines can compare places exactly."""
        side, hex_mm = self.table.size[0], self.table.board.cell_mm
        self.pitch = floor(round(HEIGHT * hex_mm / side, 6))
        scale = self.pitch / hex_mm
        return scale, ((WIDTH - side * scale) / 2, (HEIGHT - side * scale) / 2)

    def point(self, at: Point) -> Point:
        x, y = super().point(at)
        return round(x * 2) / 2, round(y * 2) / 2

    def ground(self) -> Json:
        """It also keeps the shared routines and their state."""
        state = {"killed": False, "counting": False}
        portraits = {"portraitScale": round(110 / self._width("don"), 2)}
        ground = super().ground() | state | portraits | wars_play.table_routines()
        return with_home(ground, *state, "undo")

    def id_of(self, number: int, placed: Placement) -> str:
        return f"{placed.component.key}-{placed.snap}"

    def piece(self, name: str, component: Single, at: Point, **keys: Any) -> Json:
        kind, family = self.table.faces[component.key]
        size = self._width(kind)
        if family:
            own = as_figure(size, self._width("pistol") or self._width("sniper"))
            if kind == "don":
                own |= {"beaten": False, "goon": self._goon(family)}
            marks = [recruited_from(f"seat-{seat.key}") for seat in self.table.seats]
            changing = ["beaten", "carriedOff", *marks, "name", "component", "family", "image"]
        else:
            own = as_weapon(self.make.theme.metal, self.pitch, size, at)
            changing = ["hexX", "hexY", "scale"]
        piece = super().piece(name, component, at, **keys)
        piece.pop("css")  # A weapon's faces each have their own.
        return with_home(
            piece | {"kind": kind, "family": family, "radius": size // 2} | own, *changing
        )

    def bag(self, number: int, bag: Bag) -> Iterator[Json]:
        pitch = min(TRAY + MARGIN, TRAYS // len(self.table.bags))
        top, height = MARGIN + number * pitch, min(TRAY, pitch - 10)
        yield from self.tray(bag, (MARGIN, top, COLUMN, height), (TRAY / 2, height / 2))
        words = (MARGIN + TRAY - 8, top, COLUMN - TRAY, height)
        # Translators: a tray of tokens called {piece}, such as "Blue Goon".
        spares = say_as("tray", "Spare {piece}s", piece=bag.token.name)
        yield self.make.label(f"label-{number}", words, spares, 20)

    def seat(self, number: int, seat: Seat) -> Iterator[Json]:
        pitch = min(SEAT, SEATS // len(self.table.seats))
        make, top, name = self.make, 104 + number * pitch, f"seat-{seat.key}"
        height = min(72, pitch - 48)
        below = top + (height + pitch - 44) // 2
        links = {part: f"{part}-{seat.key}" for part in ("moves", "recruit", "undo")}
        yield with_home(
            self.chair(number, seat, (RIGHT, top, COLUMN, height), **links), "skipTurn", "classes"
        )
        its_don = TokenFace("don", seat.key).slug
        don = next(self.id_of(0, p) for p in self.table.placements if p.component.key == its_don)
        rect = (RIGHT, below, 184, 34)
        recruit, undo = (call(job, figure=don, loser=name) for job in ("recruit", "undoRecruit"))
        for button in (
            make.button(links["recruit"], rect, say("Recruit its goons"), recruit, role="recruit"),
            make.button(links["undo"], rect, say("Undo recruiting"), undo, display=False),
        ):
            yield with_home(button, "display")
        rect = (RIGHT + COLUMN - 60, below - 2, 60, 38)
        yield with_home(make.label(links["moves"], rect, "", 36, role="moves"), "text", "display")

    def controls(self) -> Iterator[Json]:
        make, first = self.make, self.table.seats[0].name
        yield from super().controls()
        yield from self._morgue()
        yield with_home(make.label("status", (RIGHT, 24, COLUMN, 64), to_move(first), 28), "text")
        yield with_home(
            make.button(
                "countdown",
                button_row(0),
                say("Countdown"),
                wars_play.countdown(),
                later=wars_play.STOP,
            ),
            "text",
        )

    def next_turn(self) -> Routine:
        return wars_play.next_turn()

    def _morgue(self) -> Iterator[Json]:
        make, faces, top = self.make, self.table.faces, HEIGHT - TRAY - MARGIN
        figures = sum(1 for start in self.table.placements if faces[start.component.key].family)
        size, radius = self._width("don"), (self._width("goon") or self._width("don")) / 2
        yield make.label("morgue-label", (MARGIN, top - 60, COLUMN, 30), say("The morgue"), 24)
        yield make.label(
            "morgue-hint", (MARGIN, top - 32, COLUMN, 24), say("Drag the dead here"), 15
        )
        yield make.tray(
            "morgue",
            (MARGIN, top, COLUMN, TRAY),
            make.theme.muted,
            dropOffsetX=size / 2 + 8 - radius,
            dropOffsetY=TRAY / 2 - radius,
            dropTarget={"role": "figure"},
            stackOffsetX=(COLUMN - size - 16) // figures or 0.5,
            enterRoutine=put(["table"], killed=True),
        )

    def _width(self, kind: str) -> int:
        """Of this kind of piece, or 0 if the table has none."""
        return next((int(self.size(t)[0]) for t in self.table.tokens(kind)), 0)

    def _goon(self, family: str) -> Json:
        """What a goon becomes when this family recruits it."""
        return next(
            (
                {
                    "name": goon.name,
                    "component": goon.key,
                    "family": family,
                    "image": self.image(goon),
                }
                for goon in self.table.tokens("goon")
                if self.table.faces[goon.key].family == family
            ),
            {},
        )
