"""A plain table as widgets, with seats and buttons on the right and a hand along the foot.

A game's play is a subclass, which adds to what each method gives.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from tabletop.box import Section
from tabletop.box.components import Component, Deck, Single
from tabletop.box.tables import Bag, Placement, Seat, Table
from tabletop.documents import Json
from tabletop.phrases import say
from tabletop.render.paths import Point, Rect, Size, around
from tabletop.targets.online.stage import Stage
from tabletop.targets.virtualtabletop.routines import (
    Routine,
    ask,
    count,
    go_home,
    put,
    select,
    step,
)
from tabletop.targets.virtualtabletop.snapping import lattices
from tabletop.targets.virtualtabletop.widgets import (
    FIXED,
    HEIGHT,
    WIDTH,
    Furniture,
    holder,
    widget,
    with_home,
)

MARGIN, RIGHT, COLUMN = 24, 1324, 252
MOST_SCALE = 4  # Units to the mm. Any larger and our pictures would blur.
MOST_LATTICES = 20_000  # In a room. Past this, copies share theirs, to keep the file small.


class Room:
    mode = "vs"

    def __init__(self, make: Furniture, stage: Stage, table: Table) -> None:
        self.make, self.stage, self.table = make, stage, table
        self.rules: Sequence[Section] = stage.rules
        self.scale, self.origin = self.fit()
        self._first_copies: dict[str, str] = {}

    @property
    def how_to(self) -> Section:
        table, singles = self.table, [c for c in self.table.components if isinstance(c, Single)]
        lines = {
            say("Click a seat to take it. Drag a piece to move it, and press Next turn."): True,
            say("The trays hold the spare pieces, and take them back."): bool(table.bags),
            say("Click a piece to turn it over."): any(single.back for single in singles),
            say(
                "Press Shuffle before you start. Drag a card to the strip along the foot, where "
                "only you see it. Click a card to turn it over."
            ): bool(table.decks),
            say("Reset puts everything back."): True,
        }
        return Section(say("At this table"), [line for line, applies in lines.items() if applies])

    def fit(self) -> tuple[float, Point]:
        """How many units a mm takes, and where the board's top left corner lies."""
        left, top, width, height = self.table.bounds
        hand = max((deck.outline.height for deck in self.table.decks), default=0)
        across, down = RIGHT - 2 * MARGIN, HEIGHT - (4 if hand else 2) * MARGIN
        scale = min(across / width, down / (height + hand), MOST_SCALE)
        x, y = MARGIN + (across - width * scale) / 2, MARGIN + (down - (height + hand) * scale) / 2
        return scale, (x - left * scale, y - top * scale)

    def point(self, at: Point) -> Point:
        """Where a place on the table is in the room."""
        return self.origin[0] + at[0] * self.scale, self.origin[1] + at[1] * self.scale

    def rect(self, rect: Rect) -> Rect:
        return *self.point(rect[:2]), rect[2] * self.scale, rect[3] * self.scale

    def size(self, component: Component) -> Size:
        """Even, so that its centre is a whole unit from its corner."""
        width, height = (2 * max(1, round(mm * self.scale / 2)) for mm in component.outline.size)
        return width, height

    def image(self, component: Component, face: int = 0) -> str:
        return self.make.image(self.stage.sprites[component.key][face].light)

    def widgets(self) -> Iterator[Json]:
        table = self.table
        yield self.ground()
        felt: Json = {"css": {"background": self.make.theme.sky}, "borderRadius": 12}
        look = {"image": self.image(table.board)} if table.board else felt
        yield widget("board", self.rect((0, 0, *table.size)), layer=-4, **look, **FIXED)
        for n, bag in enumerate(table.bags):
            yield from self.bag(n, bag)
        for n, placed in enumerate(table.placements, 1):
            name, at = self.id_of(n, placed), self.point(placed.at)
            if isinstance(placed.component, Deck):
                yield from self.deck(name, placed.component, at)
            else:
                yield self.piece(name, placed.component, at, z=n)
        for n, seat in enumerate(table.seats):
            yield from self.seat(n, seat)
        yield from self.controls()

    def ground(self) -> Json:
        css = {"background": self.make.theme.ground}
        return widget("table", (0, 0, WIDTH, HEIGHT), layer=-5, css=css, **FIXED)

    def id_of(self, number: int, placed: Placement) -> str:
        return f"placed-{number}"

    def piece(self, name: str, component: Single, at: Point, **keys: Any) -> Json:
        faces = [{"image": self.image(component, n)} for n in range(len(component.faces))]
        looks: Json = {"faces": faces} if component.back else faces[0]
        looks["css"] = {"filter": "drop-shadow(0 2px 2px #0009)"}  # It follows any outline.
        if component.outline.form == "circle":
            looks["borderRadius"] = "50%"
        own = {"name": component.name, "component": component.key, **looks}
        piece = widget(name, around(at, self.size(component)), **own, **keys)
        return with_home(piece | self._snapping(name, component), "parent", "x", "y", "activeFace")

    def bag(self, number: int, bag: Bag) -> Iterator[Json]:
        """A heap hides how many it holds, so its tray counts them."""
        x, y, width, height = rect = self.rect(bag.rect)
        counter, size = f"count-{number}", min(20, round(height * 0.14))
        recount = (
            select("held", parent="${thisID}") + count("held") + put([counter], text="${held}")
        )
        counting = {"enterRoutine": recount, "leaveRoutine": recount}
        yield from self.tray(bag, rect, (width / 2, height * 0.42), **counting)
        words = (x + 4, y + height * 0.76, width - 8, height * 0.22)
        yield self.make.label(f"label-{number}", words, bag.token.name, size)
        corner = (x + width - 2.4 * size, y + 2, 2.4 * size, 1.6 * size)
        yield self.make.label(counter, corner, str(bag.copies), size)

    def tray(self, bag: Bag, rect: Rect, at: Point, **keys: Any) -> Iterator[Json]:
        """A bag's tray, and its pieces in a heap at this place within it."""
        name, edge = f"bag-{bag.token.key}", bag.colour or self.make.theme.metal
        x, y, _, _ = around(at, self.size(bag.token))
        takes = {"component": bag.token.key}
        yield self.make.tray(
            name, rect, edge, dropTarget=takes, dropOffsetX=x, dropOffsetY=y, **keys
        )
        for z in range(1, bag.copies + 1):
            yield self.piece(f"{bag.token.key}-spare-{z}", bag.token, at, parent=name, z=z)

    def deck(self, name: str, deck: Deck, at: Point) -> Iterator[Json]:
        rect = around(at, self.size(deck))
        css = {"outline": f"2px dashed {self.make.theme.muted}", "outline-offset": "-4px"}
        takes = {"dropTarget": {"deck": f"{name}-cards"}, "onEnter": {"activeFace": 0}}
        yield holder(name, rect, role="deck", css=css, borderRadius=8, **takes)
        yield self.card_types(f"{name}-cards", name, deck, rect[2:])
        if is_pile := deck.count > 1:  # A pile shows how many are left.
            yield widget(f"{name}-pile", (0, 0, *rect[2:]), type="pile", parent=name)
        yield from self.cards(f"{name}-cards", f"{name}-pile" if is_pile else name, deck)

    def card_types(self, name: str, parent: str, deck: Deck, size: Size) -> Json:
        """The widget that says how a deck's cards look. The first face is the back."""
        width, height = size
        face = {"type": "image", "x": 0, "y": 0, "width": width, "height": height}
        face["color"] = "transparent"
        radius = round(deck.outline.corner * width / deck.outline.width, 1)
        sides: list[Json] = [
            {"value": self.image(deck, -1)},
            {"dynamicProperties": {"value": "art"}},
        ]
        return {
            "id": name,
            "type": "deck",
            "parent": parent,
            "cardDefaults": {"width": width, "height": height, "enlarge": round(440 / height, 1)}
            | self._snapping(name, deck),
            "cardTypes": {
                card.key: {"art": self.make.image(sprite.light)}
                for card, sprite in self.stage.cards(deck)
            },
            "faceTemplates": [{"radius": radius, "objects": [face | side]} for side in sides],
        }

    def cards(self, types: str, parent: str, deck: Deck) -> Iterator[Json]:
        keys = (card.key for card in deck.cards for _ in range(card.copies))
        for z, key in enumerate(keys, 1):
            own = {"type": "card", "deck": types, "cardType": key, "parent": parent, "z": z}
            yield {"id": f"{types}-{z}", **own}

    def seat(self, number: int, seat: Seat) -> Iterator[Json]:
        step_down = min(88, 640 / len(self.table.seats))
        yield self.chair(number, seat, (RIGHT, MARGIN + number * step_down, COLUMN, step_down - 16))

    def chair(self, number: int, seat: Seat, rect: Rect, **keys: Any) -> Json:
        own = {"index": number + 1, "turn": number == 0, "name": seat.name, **keys}
        chair = self.make.seat(f"seat-{seat.key}", rect, seat.name, seat.colour)
        return with_home(chair | own, "turn")

    def controls(self) -> Iterator[Json]:
        make, decks = self.make, self.table.decks
        yield make.button(
            "next-turn", (RIGHT, 684, COLUMN, 88), say("Next turn"), self.next_turn(), main=True
        )
        if decks:
            height = max(self.size(deck)[1] for deck in decks) + 16
            rect = (MARGIN, HEIGHT - MARGIN - height, RIGHT - 2 * MARGIN, height)
            faces = {"onEnter": {"activeFace": 1}, "onLeave": {"activeFace": 0}}
            spread = {
                "stackOffsetX": self.size(decks[0])[0] * 0.6,
                "dropOffsetX": 8,
                "dropOffsetY": 6,
            }
            yield make.tray(
                "hand", rect, make.theme.muted, childrenPerOwner=True, **faces, **spread
            )
            yield {**make.label("hand-label", rect, say("Your hand"), 24), "layer": -2}
            yield make.button(
                "shuffle", button_row(0), say("Shuffle"), self._to_each_deck("SHUFFLE")
            )
        yield make.reader("rules", button_row(1), say("Rules"), [self.how_to, *self.rules])
        yield make.button("reset", button_row(2), say("Reset"), self.reset())

    def next_turn(self) -> Routine:
        return step("TURN")

    def reset(self) -> Routine:
        return (
            ask(say("Put every piece back and start again?"), say("Reset"))
            + select("everything", resets=True)
            + go_home("everything")
            + self._to_each_deck("RECALL")
            + self._to_each_deck("SHUFFLE")
        )

    def _to_each_deck(self, func: str) -> Routine:
        numbered = enumerate(self.table.placements, 1)
        decks = [self.id_of(n, each) for n, each in numbered if isinstance(each.component, Deck)]
        return step(func, holder=decks) if decks else []

    def _snapping(self, name: str, component: Component) -> Json:
        if not (grid := self._grids[component.key]):
            return {}
        first = self._first_copies.setdefault(component.key, name)
        copies = len(self.table.placements) + sum(bag.copies for bag in self.table.bags)
        if first != name and len(grid) * copies > MOST_LATTICES:
            return {"inheritFrom": {first: ["grid"]}}
        return {"grid": grid}

    @cached_property
    def _grids(self) -> dict[str, list[Json]]:
        board = self.table.board
        points = [self.point(at) for at in board.snaps.values()] if board else []
        cell = board.cell_mm * self.scale if board else 0
        return {each.key: lattices(points, cell, self.size(each)) for each in self.table.components}


def button_row(number: int) -> Rect:
    return RIGHT, 784 + 68 * number, COLUMN, 56
