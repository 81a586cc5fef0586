"""Mafia Wars as widgets: bags on the left, the board, and seats and buttons on the right."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from math import floor

from tabletop.art.markers import BADGE_OFFSET, BADGE_SCALE, POOL, POOL_ALPHA
from tabletop.art.mat import around
from tabletop.art.tokens import Token
from tabletop.documents import Json
from tabletop.export.online.guide import Section
from tabletop.export.table import Seat, Table
from tabletop.export.virtualtabletop import wars_play
from tabletop.export.virtualtabletop.routines import call, put, when
from tabletop.export.virtualtabletop.widgets import (
    FIXED,
    HEIGHT,
    WIDTH,
    Furniture,
    widget,
    with_home,
)
from tabletop.render.paths import Box, Point

HOW_TO = Section(
    "At this table",
    [
        "Click a seat to take it. Drag a piece to move it, and press Next turn.",
        "A piece with a dagger picks up the weapon that it lands on, and wears it as a badge. "
        "A weapon in a pool of light is lying on the floor. Click a piece to swap its weapon "
        "or put it down.",
        "To kill, drag the victim to the morgue: its weapon stays behind. For a Don, press "
        "Recruit under that family’s seat: its goons change colour, and the seat is skipped.",
        "The countdown starts when the last goon dies, or when you press Countdown. "
        "Each family’s moves then show beside its seat.",
    ],
)

LEFT, RIGHT, COLUMN = 24, 1324, 252
TRAY = 152  # High enough for the pieces of the smallest board.
FAR = 10_000  # A pitch that puts only one row of a lattice in the room.


class WarsRoom:
    """One setup."""

    def __init__(
        self, make: Furniture, table: Table, board: bytes, tokens: Mapping[Token, bytes]
    ) -> None:
        self.make, self.table = make, table
        self.board = make.image(board)
        self.images = {token: make.image(png) for token, png in tokens.items()}
        plan = table.plan
        self.pitch = floor(round(HEIGHT * plan.hex_mm / plan.width, 6))
        self.scale = self.pitch / plan.hex_mm
        self.sizes = {
            token.kind: 2 * round(part.size_mm * self.scale / 2)
            for token, part in table.components.items()
        }

    def widgets(self, guide: list[Section]) -> Iterator[Json]:
        side = self.table.plan.width * self.scale
        board = around((WIDTH / 2, HEIGHT / 2), (side, side))
        yield widget("board", board, image=self.board, layer=-4, **FIXED)
        yield from self._bags()
        for token, name, at in self.table.placements:
            yield self._piece(f"{token.slug}-{name}", token, self._point(at))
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
            portraitScale=round(110 / self.sizes["don"], 2),
            **FIXED,
            **wars_play.table_routines(),
        )
        return with_home(ground, "killed", "counting")

    def _point(self, at: Point) -> Point:
        plan = self.table.plan
        x, y = (at[0] - plan.width / 2) * self.scale, (at[1] - plan.height / 2) * self.scale
        return round((WIDTH / 2 + x) * 2) / 2, round((HEIGHT / 2 + y) * 2) / 2

    def _grid(self, size: int) -> list[Json]:
        """A lattice for each row of hexes, which ends where the row does."""
        corners = (around(self._point(at), (size, size)) for at in self.table.snap_points.values())
        rows = ([*row] for _, row in groupby(corners, key=lambda corner: corner[1]))
        reach = self.pitch / 2 - 0.25  # Short of the next hex, and never 0, which means no bound.
        return [
            {
                "x": self.pitch,
                "y": FAR,
                "offsetX": row[0][0],
                "offsetY": row[0][1],
                "minX": row[0][0] - reach,
                "maxX": row[-1][0] + reach,
                "minY": row[0][1] - reach,
                "maxY": row[0][1] + reach,
            }
            for row in rows
        ]

    def _looks(self, token: Token) -> Json:
        name = self.table.components[token].name
        return {"name": name, "family": token.family, "image": self.images[token]}

    def _piece(self, name: str, token: Token, at: Point, **keys: object) -> Json:
        size = self.sizes[token.kind]
        piece = widget(
            name,
            around(at, (size, size)),
            kind=token.kind,
            borderRadius="50%",
            grid=self._grid(size),
            **self._looks(token),
            **(self._as_figure(token) if token.family else self._as_weapon(size)),
            **keys,
        )
        return with_home(piece, "parent", "x", "y", "beaten", *self._looks(token))

    def _as_figure(self, token: Token) -> Json:
        badge = round(
            self.sizes[token.kind] * (0.5 + BADGE_OFFSET)
            - self.sizes.get("pistol", self.pitch / 2) / 2
        )
        goon = Token("goon", token.family)
        recruits = self._looks(goon) if goon in self.images else {}
        return {
            "role": "figure",
            "layer": 2,
            "css": {"box-shadow": "0 2px 6px #000"},
            "dropTarget": {"role": "weapon"},
            "dropLimit": 1,
            "alignChildren": True,
            "dropOffsetX": badge,
            "dropOffsetY": badge,
            "draggingChangeRoutine": call("drag", figure="${thisID}"),
            "clickRoutine": call("swap", figure="${thisID}"),
            **({"beaten": False, "goon": recruits} if token.kind == "don" else {}),
        }

    def _as_weapon(self, size: int) -> Json:
        """A weapon has two faces: lying, and carried."""
        metal, light = self.make.theme.metal, self.make.theme.text
        pool = round((self.pitch * POOL - size) / 2)
        lying = {"box-shadow": f"0 0 0 {pool}px {light}{POOL_ALPHA:02x}"}
        carried = {"box-shadow": f"0 0 0 2px {metal}, 0 2px 6px 2px #000"}
        lie, carry = (put("thisButton", activeFace=face) for face in (0, 1))
        return {
            "role": "weapon",
            "radius": size // 2,
            "clickable": False,
            "faces": [{"css": lying}, {"css": carried, "scale": BADGE_SCALE}],
            "parentChangeRoutine": when("${value}", "==", None, lie, carry),
        }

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
                yield self._piece(slug, bag.token, at, parent=name, z=spare + 1)
        figures = sum(1 for start in table.placements if start.token.family)
        top, size = HEIGHT - TRAY - 24, self.sizes["don"]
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
        radius = self.sizes.get("goon", self.sizes["don"]) / 2
        offsets = {"dropOffsetX": first - radius, "dropOffsetY": TRAY / 2 - radius}
        return self.make.tray(name, (LEFT, top, COLUMN, TRAY), edge, **offsets, **keys)

    def _seat(self, index: int, seat: Seat) -> Iterator[Json]:
        make, top = self.make, 104 + index * 140
        name, moves, button = (f"{part}-{seat.family}" for part in ("seat", "moves", "recruit"))
        token = Token("don", seat.family)
        don = next(f"{token.slug}-{p.hex}" for p in self.table.placements if p.token == token)
        links = {"don": don, "moves": moves, "recruit": button}
        box: Box = (RIGHT, top, COLUMN, 72)
        chair = make.seat(name, box, seat.name, seat.colour, index=index + 1, turn=index == 0)
        yield with_home({**chair, "name": seat.name, **links}, "turn", "skipTurn", "classes")
        recruit = call("recruit", figure=don, loser=name)
        box = (RIGHT, top + 84, 124, 34)
        yield with_home(make.button(button, box, "Recruit", recruit, role="recruit"), "display")
        box = (RIGHT + COLUMN - 60, top + 80, 60, 42)
        yield with_home(make.label(moves, box, "", 36, role="moves"), "text", "display")

    def _controls(self, guide: list[Section]) -> Iterator[Json]:
        make, first = self.make, self.table.seats[0].name

        def row(n: int) -> Box:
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
