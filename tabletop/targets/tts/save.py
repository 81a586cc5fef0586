"""A plain table as a save. A game's play is a subclass, which adds to what each method gives."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import dist
from typing import Any

from tabletop.box import Section
from tabletop.box.components import Deck, Single, Standee
from tabletop.box.tables import Seat, Table
from tabletop.documents import Json
from tabletop.phrases import listed, say
from tabletop.render.colour import channels
from tabletop.render.paths import Point
from tabletop.targets.online.stage import Stage
from tabletop.targets.online.words import in_language
from tabletop.targets.tts.images import Images
from tabletop.targets.tts.objects import (
    BOARD_THICKNESS,
    BOARD_TOP,
    CARD_HEIGHT,
    CIRCLE,
    PLAYER_COLOURS,
    SQUARE,
    SURFACE,
    Triple,
    Workshop,
    above,
    save,
    table_edge,
)

BOARD_ROOM = 48.0, 30.0  # The most that a board covers.
REACH = 26.0, 16.0  # How far from the middle anything may lie.
MOST_PER_MM = 0.12
THINNEST = 0.1  # The game's least thickness for a tile.
DROP = 0.1  # Pieces start just above the board, and settle on it.
FACE_DOWN = (0, 180, 180)


def per_mm(table: Table) -> float:
    """The scale at which a table fits, with its board in the middle."""
    left, top, width, height = table.bounds
    far = table.from_centre((left, top)), table.from_centre((left + width, top + height))
    fits = [room / side for room, side in zip(BOARD_ROOM, table.size, strict=True)]
    fits += [reach / abs(mm) for corner in far for reach, mm in zip(REACH, corner, strict=True)]
    return min(MOST_PER_MM, *fits)


class Save:
    def __init__(self, stage: Stage, table: Table, images: Images) -> None:
        self.stage, self.table, self.images = stage, table, images
        self.make, self.per_mm, self.colours = Workshop(), per_mm(table), self.seat_colours()
        self.language, self._sheet_numbers = stage.look.language, count(1)

    @property
    def how_to(self) -> Section:
        lines = {
            say("Choose a seat. Move a piece, and press End Turn."): True,
            say("The bags hold the spare pieces."): bool(self.table.bags),
            say("Right-click each deck and choose Shuffle before you start."): bool(
                self.table.decks
            ),
            say("To start again, load the save again."): True,
        }
        return Section(say("At this table"), [line for line, applies in lines.items() if applies])

    def to_bytes(self) -> bytes:
        things = list(self.things())
        note, notebook = (
            "\n".join(map(self.language, self.note())),
            in_language(self.notebook(), self.language),
        )
        return save(self.title(), note, notebook, things, **self.settings())

    def title(self) -> str:
        return f"{self.stage.box.name}, {self.table.name}"

    def note(self) -> list[str]:
        seating = (
            colour
            if seat.name == colour
            else say("{colour} for {seat}", colour=colour, seat=seat.name)
            for seat, colour in zip(self.table.seats, self.colours, strict=True)
        )
        rules, help_only = say("The rules are in the Notebook."), say("Help is in the Notebook.")
        # Translators: the colours are Tabletop Simulator's own, and have English names there.
        sit = say("Sit as {colours}.", colours=listed(seating, "or"))
        return [sit, rules if self.stage.rules else help_only]

    def notebook(self) -> list[Section]:
        return [self.how_to, *self.stage.rules]

    def settings(self) -> Json:
        snaps = self.table.board.snaps.values() if self.table.board else ()
        points = [dict(zip("xyz", self.point(at), strict=True)) for at in snaps]
        turns = {"Enable": True, "Type": 1, "Reverse": False, "SkipEmpty": False, "PassTurns": True}
        order = {"TurnOrder": self.colours, "TurnColor": self.colours[0]}
        return {
            "SnapPoints": [{"Position": point} for point in points],
            "Turns": {**turns, **order, "DisableInteractions": False},
        }

    def seat_colours(self) -> list[str]:
        """The game has ten colours. A seat gets the one of its name, or else the nearest left."""
        seats = self.table.seats
        chosen = {s.key: s.key.title() for s in seats if s.key.title() in PLAYER_COLOURS}
        for seat in seats:
            if seat.key not in chosen:
                free = (name for name in PLAYER_COLOURS if name not in chosen.values())
                gaps = {c: dist(channels(PLAYER_COLOURS[c]), channels(seat.colour)) for c in free}
                chosen[seat.key] = min(gaps, key=gaps.__getitem__)
        return [chosen[seat.key] for seat in seats]

    def flat(self, at: Point) -> Point:
        x, y = (round(side * self.per_mm, 4) for side in self.table.from_centre(at))
        return x, y

    def point(self, at: Point, height: float = 0) -> Triple:
        return above(self.flat(at), BOARD_TOP + height)

    def things(self) -> Iterator[Json]:
        table, make, heaps = self.table, self.make, dict[Point, float]()
        if board := table.board:
            url = self.images.square(board.key, self.stage.sprites[board.key][0])
            size = table.size[0] * self.per_mm, BOARD_THICKNESS, table.size[1] * self.per_mm
            fixed: Json = {"Locked": True, "Snap": False, "Tooltip": False, "Tags": ["board"]}
            name, edge = self.stage.box.name, self.stage.look.theme.ground
            yield make.tile(name, [url], (0, SURFACE, 0), size, SQUARE, colour=edge, **fixed)
        for component, at, _ in table.placements:
            height = heaps.get(at, DROP)
            heaps[at] = height + max(THINNEST, component.thickness_mm * self.per_mm) + 0.02
            if isinstance(component, Deck):
                yield from self.deck(component, self.point(at, height + 0.2))
            else:
                yield self.piece(component, self.point(at, height))
        for bag in table.bags:
            spot, edge = (
                self.point(bag.at, -BOARD_THICKNESS),
                self.stage.sprites[bag.token.key][0].edge,
            )
            spares = (self.piece(bag.token, spot) for _ in range(bag.copies))
            yield make.bag(
                self.language(say("Spare: {piece}", piece=bag.token.name)),
                spot,
                bag.colour or edge,
                spares,
            )
        for seat, colour in zip(table.seats, self.colours, strict=True):
            yield make.hand(colour, self.hand_place(seat), 6.5) | {"GMNotes": seat.name}

    def hand_place(self, seat: Seat) -> Point:
        return table_edge(seat.bearing)

    def piece(self, component: Single, at: Triple, **keys: Any) -> Json:
        sprites, (width, depth) = self.stage.sprites[component.key], component.outline.size
        thickness = max(THINNEST, component.thickness_mm * self.per_mm)
        size, name = (width * self.per_mm, thickness, depth * self.per_mm), component.name
        keys = {"Tags": ["piece"], **keys}
        if (upright := isinstance(component, Standee)) or component.outline.form == "hexagon":
            urls = [self.images.whole(component.key, sprite) for sprite in sprites]
            return self.make.cut_token(name, urls, at, size, upright, **keys)
        urls = [self.images.square(component.key, sprite) for sprite in sprites]
        shape = CIRCLE if component.outline.form == "circle" else SQUARE
        return self.make.tile(name, urls, at, size, shape, **{"colour": sprites[0].edge, **keys})

    def deck(self, deck: Deck, at: Triple) -> Iterator[Json]:
        looks, scale = self.card_looks(deck), deck.outline.height * self.per_mm / CARD_HEIGHT
        keys = [card.key for card in deck.cards for _ in range(card.copies)]
        yield self.stack(deck.name, [looks[key] for key in keys], at, scale)

    def card_looks(self, deck: Deck) -> dict[str, Json]:
        """What makes a card of each key. None has a name, which a pointer could give away."""
        cards, looks = self.stage.cards(deck), []
        back = self.images.jpeg(f"{deck.key}-back", self.stage.sprites[deck.key][-1].image())
        for sheet in self.images.card_sheets(deck.key, [face for _, face in cards]):
            number = next(self._sheet_numbers)
            custom = {
                "FaceURL": sheet.url,
                "BackURL": back,
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
                "BackIsHidden": True,  # Or other players would see the sheet's last card.
                "UniqueBack": False,
                "Type": 0,
            }
            shared = {"CustomDeck": {str(number): custom}, "HideWhenFaceDown": True, "Hands": True}
            looks += [{"CardID": 100 * number + cell, **shared} for cell in range(sheet.cards)]
        return {
            c.key: {**look, "GMNotes": c.key} for (c, _), look in zip(cards, looks, strict=True)
        }

    def stack(self, name: str, looks: Sequence[Json], at: Triple, scale: float) -> Json:
        """These cards face down. The game has no deck of one."""
        placed = at, (scale, 1, scale), FACE_DOWN
        cards = [self.make.thing("Card", "", *placed, **look) for look in looks]
        if len(cards) == 1:
            return cards[0]
        sheets = {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()}
        inside: Json = {"DeckIDs": [card["CardID"] for card in cards], "ContainedObjects": cards}
        return self.make.thing(
            "DeckCustom", name, *placed, CustomDeck=sheets, HideWhenFaceDown=True, **inside
        )
