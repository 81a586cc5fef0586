"""Plain tables as a VASSAL module. Places are in pixels from the board's top left corner.

A game's play is a subclass, which adds to what each method gives.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image, ImageOps

from tabletop.box import Section
from tabletop.box.components import Card, Component, Deck, Single
from tabletop.box.tables import Bag, Table
from tabletop.phrases import say, say_as
from tabletop.render.paths import Point, bounds
from tabletop.render.pixels import to_jpeg, to_png
from tabletop.targets.base.job import scratch
from tabletop.targets.base.sprites import Sprite
from tabletop.targets.online.stage import Stage
from tabletop.targets.online.words import GUARD, to_move
from tabletop.targets.vassal import traits as trait
from tabletop.targets.vassal import tree
from tabletop.targets.vassal.sequences import Field
from tabletop.targets.vassal.text import blank, chat_line, in_format
from tabletop.targets.vassal.traits import Piece, Trait, command, ctrl, signal
from tabletop.targets.vassal.tree import node, pile, stack
from tabletop.targets.vassal.zones import zoned_grid

RESET, NEXT_TURN = signal("reset"), signal("nextTurn")
FLIP, RETURN = ctrl("F"), ctrl("R")
BOARDLESS_PX_PER_MM = 4
BORDER_MM = 15  # Round everything on the table.
WINDOW_PX = 1100, 700  # What a map has on a laptop.


class Module:
    guide_title: str = say("Rules")
    layers: Sequence[str] = ("tray", "button", "card", "piece")  # Each a `Kind`, lowest first.

    def __init__(self, stage: Stage) -> None:
        self.stage, self.tables, self.theme = stage, stage.box.tables, stage.look.theme
        self.language, self._piles = stage.look.language, count(1)
        self.images: dict[str, bytes | Path] = {}
        board = self.tables[0].board
        self.per_mm = (
            stage.sprites[board.key][0].px[0] / board.outline.width
            if board
            else BOARDLESS_PX_PER_MM
        )
        self.edge = self.margins()

    @property
    def how_to(self) -> Section:
        lines = {
            say(
                "Drag a piece to move it, and press Next turn. Right-click a piece for anything "
                "else that it can do."
            ): True,
            say("The trays hold the spare pieces. Drop one on its heap to put it back."): any(
                table.bags for table in self.tables
            ),
            say(
                "A deck is always shuffled. Drag a card from it to the table, or into the window "
                "that your Hand button opens. Others see only its back until you choose Flip. "
                "Point at a card to enlarge it."
            ): any(table.decks for table in self.tables),
            say("Reset puts everything back, and Undo takes back a slip."): True,
        }
        return Section(say("At this table"), [line for line, applies in lines.items() if applies])

    def archive(self) -> Path:
        guide, parts = (self.guide_title, [self.how_to, *self.stage.rules]), list(self.parts())
        name, summary = self.stage.box.name, self.stage.summary
        return tree.module(name, summary, self.sides(), guide, parts, self.images, self.language)

    def margins(self) -> tuple[int, int]:
        """How far the map reaches beyond the board, across and down."""
        (width, height), (x, y, across, down) = (
            self.tables[0].size,
            bounds(t.bounds for t in self.tables),
        )
        return self.pixel(
            (max(-x, x + across - width) + BORDER_MM, max(-y, y + down - height) + BORDER_MM)
        )

    def pixel(self, at: Point) -> tuple[int, int]:
        return round(at[0] * self.per_mm), round(at[1] * self.per_mm)

    def on_map(self, at: Point) -> tuple[int, int]:
        """The same, counting the map's margins."""
        x, y = self.pixel(at)
        return x + self.edge[0], y + self.edge[1]

    def image(self, name: str, image: Image.Image) -> str:
        self.images[f"{name}.png"] = to_png(image)
        return f"{name}.png"

    def whole(self, name: str, sprite: Sprite) -> str:
        """An image with all of its pixels."""
        self.images[f"{name}.{sprite.suffix}"] = sprite.light
        return f"{name}.{sprite.suffix}"

    def face(self, component: Component, face: int = 0) -> str:
        """An image at the size of the map, since VASSAL draws each pixel for pixel."""
        sprites = self.stage.sprites[component.key]
        sprite = sprites[face]
        name = f"{component.key}.{face % len(sprites)}.{sprite.suffix}"
        if name not in self.images:
            image = resized(sprite.image(), *self.pixel(component.outline.size))
            self.images[name] = scratch(to_png(image) if sprite.suffix == "png" else to_jpeg(image))
        return name

    def sides(self) -> list[str]:
        """Every table's seats, clockwise."""
        seats = {seat.name: seat for table in self.tables for seat in table.seats}
        first = self.tables[0].seats[0].bearing
        return sorted(seats, key=lambda name: (seats[name].bearing - first) % 360)

    def parts(self) -> Iterator[Element]:
        yield tree.toolbar_button(
            self.language(say("Next turn")), NEXT_TURN, '{Kind=="button"}', ctrl("T")
        )
        yield tree.toolbar_button(self.language(say("Reset")), RESET, '{Kind!="tray"}')
        yield self.table_map()
        if decks := [deck for table in self.tables for deck in table.decks]:
            height = max(self.pixel(deck.outline.size)[1] for deck in decks)
            yield from (
                tree.hand(side, height, self.theme.sky, self.language) for side in self.sides()
            )

    def table_map(self, **fields: Field) -> Element:
        things = [thing for table in self.tables for thing in self.things(table)]
        if decks := [deck for table in self.tables for deck in table.decks]:
            things.insert(0, tree.magnifier(self.magnification(decks[0]), self.theme.ground))
        size = (
            px + 2 * edge
            for px, edge in zip(self.pixel(self.tables[0].size), self.edge, strict=True)
        )
        piece, start, end = map(blank, ("pieceName", "previousLocation", "location"))
        moved = say("{piece}: {start} to {end}", piece=piece, start=start, end=end)
        played = say("{seat} plays a card", seat=blank("playerSide"))
        own: dict[str, Field] = {
            "edgeWidth": self.edge[0],
            "edgeHeight": self.edge[1],
            "backgroundcolor": tree.rgb(self.theme.ground),
            "color": tree.rgb(self.theme.metal),
            "moveWithinFormat": chat_line(moved, self.language),
            "moveToFormat": chat_line(played, self.language),
        }
        zoom = min(room / px for room, px in zip(WINDOW_PX, size, strict=True))
        return tree.table_map(
            map(self.board, self.tables), things, self.layers, zoom, **own | fields
        )

    def magnification(self, deck: Deck) -> float:
        return round(450 / self.pixel(deck.outline.size)[1], 2)

    def board(self, table: Table) -> Element:
        if not (board := table.board):
            (width, height), colour = self.pixel(table.size), tree.rgb(self.theme.sky)
            return node(tree.BOARD, name=table.name, width=width, height=height, color=colour)
        points = {name: self.pixel(at) for name, at in board.snaps.items()}
        grids = [zoned_grid(points, board.cell_mm * self.per_mm)] if points else []
        image = self.whole(board.key, self.stage.sprites[board.key][0])
        return node(tree.BOARD, *grids, name=table.name, image=image)

    def things(self, table: Table) -> Iterator[Element]:
        for placed in table.placements:
            if isinstance(placed.component, Deck):
                yield from self.deck(table, placed.component, placed.at)
            else:
                home = trait.send_to(RESET, *self.on_map(placed.at))
                yield stack(
                    table.name, self.pixel(placed.at), self.piece(table, placed.component, [home])
                )
        for number, bag in enumerate(table.bags):
            name = self._pile_name(say_as("place", "tray"))
            spare = self.piece(
                table, bag.token, [trait.return_to(key, name) for key in (RESET, RETURN)]
            )
            tray, at = self.tray(table, number, bag, name)
            yield tray
            yield pile(
                table.name, at, name, self.pixel(bag.token.outline.size), [spare] * bag.copies
            )
        yield from self.turns(table)

    def turns(self, table: Table) -> Iterator[Element]:
        """A line above the table that says who is to move."""
        lines = {n: self.language(to_move(seat.name)) for n, seat in enumerate(table.seats)}
        traits = [
            trait.marker("Kind", "button"),
            trait.variable("Turn", 0, {NEXT_TURN: f"{{(Turn+1)%{len(lines)}}}", RESET: 0}),
            *trait.caption(lines, "Turn", round(8 * self.per_mm), tree.rgb(self.theme.metal)),
            trait.FIXED,
        ]
        at = self.pixel((table.size[0] / 2, table.bounds[1] - BORDER_MM / 2))
        yield stack(table.name, at, Piece("", "", traits))

    def piece(self, table: Table, component: Single, homing: Sequence[Trait]) -> Piece:
        """`homing` are the traits that put it back."""
        traits = [trait.marker("Kind", "piece")]
        if component.back:
            traits += [
                trait.variable("Flipped", 0, {FLIP: "{1-Flipped}", RESET: 0}),
                trait.layer("Flipped", ["", self.face(component, -1)]),
                command(self.language(say("Flip")), FLIP, []),
            ]
        if len(homing) > 1:
            traits.append(command(self.language(say("Put back in its tray")), RETURN, []))
        return Piece(component.name, self.face(component), [*traits, *homing])

    def tray(self, table: Table, number: int, bag: Bag, heap: str) -> tuple[Element, Point]:
        """What shows under a bag, and where its pieces lie. It counts the pile called `heap`."""
        image = self.image(f"tray-{table.key}-{number}", self._tray_picture(bag))
        corner, ink = (
            self.pixel((bag.rect[2] / 2 - 8, 6 - bag.rect[3] / 2)),
            tree.rgb(self.theme.metal),
        )
        counter = trait.label(blank(f"{heap}_numPieces"), round(7 * self.per_mm), ink, corner)
        tray = Piece(bag.token.name, image, [trait.marker("Kind", "tray"), counter, trait.FIXED])
        return stack(table.name, self.pixel(bag.at), tray), self.pixel(bag.at)

    def deck(self, table: Table, deck: Deck, at: Point) -> Iterator[Element]:
        name = self._pile_name(deck.name)
        homing = [trait.return_to(key, name) for key in (RESET, RETURN)]
        flip, hidden = self.language(say("Flip")), self.language(say("A card"))
        back = [
            trait.mask(FLIP, self.face(deck, -1), self._still_hidden(deck), flip, hidden),
            command(self.language(say("Put back in its deck")), RETURN, []),
        ]
        cards = [
            Piece(card.name, self.face(deck, n), [*card_markers(card), *back, *homing])
            for n, card in enumerate(deck.cards)
            for _ in range(card.copies)
        ]
        size = self.pixel(deck.outline.size)
        yield pile(table.name, self.pixel(at), name, size, cards, shuffled=True, face_down=True)

    def _pile_name(self, words: str) -> str:
        """The chat shows it, and yet no two may be alike. So they differ in what is not seen."""
        return in_format(self.language(words)) + GUARD * next(self._piles)

    def _still_hidden(self, deck: Deck) -> str:
        """A small back in a card's corner, which tells its owner that only they see the face."""
        width, height = self.pixel(deck.outline.size)
        back = resized(self.stage.sprites[deck.key][-1].image(), width / 7, height / 7)
        sign = Image.new("RGBA", (width, height))
        sign.paste(back, (width - back.width, height - back.height))
        return self.image(f"{deck.key}.hidden", sign)

    def _tray_picture(self, bag: Bag) -> Image.Image:
        (width, height), line = self.pixel(bag.rect[2:]), max(2, round(self.per_mm * 0.6))
        inside = Image.new("RGB", (width - 2 * line, height - 2 * line), self.theme.sky)
        return ImageOps.expand(inside, line, bag.colour or self.theme.metal)


def card_markers(card: Card) -> list[Trait]:
    return [trait.marker("Kind", "card"), trait.marker("Card", card.key)]


def resized(image: Image.Image, width: float, height: float) -> Image.Image:
    """To an even size, which has a centre between pixels as VASSAL expects."""
    across, down = (2 * max(1, round(side / 2)) for side in (width, height))
    return image.resize((across, down), Image.Resampling.HAMMING)
