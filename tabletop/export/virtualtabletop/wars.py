"""Mafia Wars as widgets: bags on the left, the board, and seats and buttons on the right."""

from collections.abc import Iterator, Mapping

from tabletop.art.party.mat import around
from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json
from tabletop.export.file import Picture
from tabletop.export.online.guide import Section
from tabletop.export.table import Seat, Table
from tabletop.export.virtualtabletop import wars_play
from tabletop.export.virtualtabletop.routines import call, put
from tabletop.export.virtualtabletop.wars_pieces import Pieces
from tabletop.export.virtualtabletop.widgets import (
    FIXED,
    HEIGHT,
    WIDTH,
    Furniture,
    widget,
    with_home,
)
from tabletop.render.paths import Rect

HOW_TO = Section(
    "At this table",
    [
        "Click a seat to take it. Drag a piece to move it, and press Next turn.",
        "A piece with a dagger picks up the weapon that it lands on, and wears it as a badge. "
        "A weapon in a pool of light is lying on the floor, and so is a small one at a piece’s "
        "upper left. Click a piece to swap its weapon or put it down.",
        "To kill, first drag the victim to the morgue: its weapon stays behind. For a Don, press "
        "Recruit under that family’s seat: its goons change colour, and the seat is skipped. "
        "Undo recruiting takes that back.",
        "The countdown starts when the last goon dies, or when you press Countdown. "
        "Each family’s moves then show beside its seat.",
    ],
)

LEFT, RIGHT, COLUMN = 24, 1324, 252
TRAY = 152  # High enough for the pieces of the smallest board.


class WarsRoom:
    """One setup."""

    def __init__(
        self, make: Furniture, table: Table, board: Picture, tokens: Mapping[TokenFace, Picture]
    ) -> None:
        self.make, self.table = make, table
        self.board, self.pieces = make.image(board.png), Pieces(make, table, tokens)

    def widgets(self, guide: list[Section]) -> Iterator[Json]:
        side = self.table.plan.width * self.pieces.scale
        board = around((WIDTH / 2, HEIGHT / 2), (side, side))
        yield widget("board", board, image=self.board, layer=-4, **FIXED)
        yield from self._bags()
        for token, name, at in self.table.placements:
            yield self.pieces.piece(f"{token.slug}-{name}", token, self.pieces.point(at))
        for index, seat in enumerate(self.table.seats):
            yield from self._seat(index, seat)
        yield from self._controls(guide)
        yield self._referee()

    def _referee(self) -> Json:
        """The ground under everything, which also keeps the shared routines and their state."""
        ground = widget(
            "table",
            (0, 0, WIDTH, HEIGHT),
            layer=-5,
            css={"background": self.make.theme.ground},
            killed=False,
            counting=False,
            portraitScale=round(110 / self.pieces.sizes["don"], 2),
            **FIXED,
            **wars_play.table_routines(),
        )
        return with_home(ground, "killed", "counting", "undo")

    def _bags(self) -> Iterator[Json]:
        make, table = self.make, self.table
        for n, bag in enumerate(table.bags):
            name, top = f"bag-{bag.token.family}", 24 + n * (TRAY + 24)
            takes = {"kind": "goon", "family": bag.token.family}
            yield self._tray(name, top, bag.colour, TRAY / 2, dropTarget=takes)
            words = (LEFT + TRAY - 8, top, COLUMN - TRAY, TRAY)
            yield make.label(f"{name}-label", words, f"Spare\n{bag.name}s", 20)
            for spare in range(bag.spares):
                slug, at = f"{bag.token.slug}-spare-{spare + 1}", (TRAY / 2, TRAY / 2)
                yield self.pieces.piece(slug, bag.token, at, parent=name, z=spare + 1)
        figures = sum(1 for start in table.placements if start.token.family)
        top, size = HEIGHT - TRAY - 24, self.pieces.sizes["don"]
        yield make.label("morgue-label", (LEFT, top - 60, COLUMN, 30), "The morgue", 24)
        yield make.label("morgue-hint", (LEFT, top - 32, COLUMN, 24), "Drag the dead here", 15)
        yield self._tray(
            "morgue",
            top,
            make.theme.muted,
            size / 2 + 8,
            dropTarget={"role": "figure"},
            stackOffsetX=(COLUMN - size - 16) // figures or 0.5,
            enterRoutine=put(["table"], killed=True),
        )

    def _tray(self, name: str, top: float, edge: str, first: float, **keys: object) -> Json:
        """`first` is how far from the left edge the first figure's centre lies."""
        radius = self.pieces.sizes.get("goon", self.pieces.sizes["don"]) / 2
        offsets = {"dropOffsetX": first - radius, "dropOffsetY": TRAY / 2 - radius}
        return self.make.tray(name, (LEFT, top, COLUMN, TRAY), edge, **offsets, **keys)

    def _seat(self, index: int, seat: Seat) -> Iterator[Json]:
        make, top = self.make, 104 + index * 140
        links = {part: f"{part}-{seat.family}" for part in ("moves", "recruit", "undo")}
        name = f"seat-{seat.family}"
        token = TokenFace("don", seat.family)
        don = next(f"{token.slug}-{p.hex}" for p in self.table.placements if p.token == token)
        box: Rect = (RIGHT, top, COLUMN, 72)
        chair = make.seat(name, box, seat.name, seat.colour, index=index + 1, turn=index == 0)
        yield with_home({**chair, "name": seat.name, **links}, "turn", "skipTurn", "classes")
        box = (RIGHT, top + 84, 184, 34)
        recruit, undo = (call(job, figure=don, loser=name) for job in ("recruit", "undoRecruit"))
        for button in (
            make.button(links["recruit"], box, "Recruit its goons", recruit, role="recruit"),
            make.button(links["undo"], box, "Undo recruiting", undo, display=False),
        ):
            yield with_home(button, "display")
        box = (RIGHT + COLUMN - 60, top + 80, 60, 42)
        yield with_home(make.label(links["moves"], box, "", 36, role="moves"), "text", "display")

    def _controls(self, guide: list[Section]) -> Iterator[Json]:
        make, first = self.make, self.table.seats[0].name

        def row(n: int) -> Rect:
            return RIGHT, 784 + 68 * n, COLUMN, 56

        status = make.label("status", (RIGHT, 24, COLUMN, 64), f"{first} to move", 28)
        yield with_home(status, "text")
        box = (RIGHT, 684, COLUMN, 88)
        yield make.button("next-turn", box, "Next turn", wars_play.next_turn(), main=True)
        yield with_home(
            make.button("countdown", row(0), "Countdown", wars_play.countdown()), "text"
        )
        yield make.reader("rules", row(1), "Rules", guide)
        yield make.button("reset", row(2), "Reset", wars_play.reset())
