"""A game that was started from a `.vmod` file, as one screen shows it."""

import io
from math import dist
from random import Random
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from PIL import Image
from shapely import Polygon, contains_xy

from .piece import Piece
from .syntax import filled, holds, label_text, split

PLAYED = {
    *("Map", "BoardPicker", "Board", "ZonedGrid", "Zone", "RegionGrid", "Region", "SetupStack"),
    *("DrawPile", "PieceSlot", "PrototypesContainer", "PrototypeDefinition", "GlobalProperties"),
    *("GlobalProperty", "GlobalKeyCommand", "PlayerRoster", "entry", "PredefinedSetup"),
}
SCENERY = {
    *("GameModule", "BasicCommandEncoder", "GlobalOptions", "Documentation", "HelpFile", "Zoomer"),
    *("ChartWindow", "HtmlChart", "StackMetrics", "LayeredPieceCollection", "CounterDetailViewer"),
    *("ForwardToKeyBuffer", "Scroller", "ForwardToChatter", "MenuDisplayer", "MapCenterer"),
    *("PieceMover", "KeyBufferer"),
}


class Pile(NamedTuple):
    name: str
    at: tuple[int, int]
    shuffled: bool


class Game:
    def __init__(self, path, setup, seed=0):
        with ZipFile(path) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.root = ElementTree.fromstring(self.files["buildFile.xml"])
        for element in self.root.iter():
            element.tag = element.tag.rpartition(".")[2]
            assert element.tag in PLAYED | SCENERY, f"unknown component {element.tag}"
        (self.map,) = self.root.iter("Map")
        self.rng, self.chat = Random(seed), []
        self.sides = {label_text(entry.text): entry.text for entry in self.root.iter("entry")}
        self.prototypes = {p.get("name"): p.text for p in self.root.iter("PrototypeDefinition")}
        self.properties = {"PlayerName": "Ann", "PlayerSide": "<observer>"} | {
            p.get("name"): p.get("initialValue") for p in self.root.iter("GlobalProperty")
        }
        self._lay(self._board(setup))

    def sit(self, side):
        """From now on, everything is seen and done by this side."""
        self.properties["PlayerSide"] = self.sides[side]
        return self

    def press(self, words):
        """A button of the toolbar."""
        buttons = self.root.iter("GlobalKeyCommand")
        (button,) = (b for b in buttons if label_text(filled(b.get("buttonText"), str)) == words)
        self.tell(button.get("hotkey"), button.get("filter"), int(button.get("deckCount")))

    def on(self, place):
        return [piece for piece in self.pieces if piece.place == place]

    def in_sight(self):
        """The pieces that are on the map and in no pile."""
        loose = (piece for piece in self.pieces if not piece.pile)
        return [p for p in loose if all(0 <= a <= b for a, b in zip(p.at, self.size, strict=True))]

    def place(self, at):
        """The names of the zone and of the region at a pixel."""
        for zone, outline, regions in self.zones:
            if contains_xy(outline, *at):
                return zone, min(regions, key=lambda name: dist(self.regions[name], at))
        return "", "offboard"

    def snapped(self, at):
        return self.regions.get(self.place(at)[1], at)

    def move(self, piece, at, pile=None):
        """The map sends its key to a piece that has moved, whether a player or a trait moved it."""
        old = {"OldX": str(piece.at[0]), "OldY": str(piece.at[1]), "OldLocation": piece.place}
        piece.properties |= old
        piece.at, piece.pile = at, pile
        self.pieces.remove(piece)
        self.pieces.append(piece)
        if key := self.map.get("moveKey"):
            piece.hear(key)

    def tell(self, key, whom, from_pile):
        """Sends a key to the pieces that match, but only to so many of a pile, or -1 for all."""
        groups = [([piece], -1) for piece in self.pieces if not piece.pile]
        for pile in self.piles.values():
            inside = [piece for piece in reversed(self.pieces) if piece.pile == pile]
            drawn = self.rng.sample(inside, len(inside)) if pile.shuffled else inside
            groups.append((drawn, from_pile))
        for pieces, left in groups:
            for piece in pieces:
                if left and holds(whom, piece.look):
                    piece.receive(key)
                    left -= 1

    def _board(self, setup):
        """The board that a setup's saved game chooses."""
        (offer,) = (s for s in self.root.iter("PredefinedSetup") if s.get("name") == setup)
        saved = ZipFile(io.BytesIO(self.files[offer.get("file")])).read("savedGame").decode()
        _, command, _ = split(saved, "\N{ESCAPE}")
        picker, name, _, _ = split(command, "\t")
        assert picker == f"{self.map.get('mapName')}BoardPicker"
        (board,) = (board for board in self.map.iter("Board") if board.get("name") == name)
        return board

    def _lay(self, board):
        left, top = (int(self.map.get(edge, 0)) for edge in ("edgeWidth", "edgeHeight"))
        width, height = Image.open(io.BytesIO(self.files[f"images/{board.get('image')}"])).size
        self.size = width + 2 * left, height + 2 * top

        def pixel(x, y):
            return left + int(x), top + int(y)

        self.zones, self.regions, self.piles, self.pieces = [], {}, {}, []
        for zone in board.iter("Zone"):
            found = zone.iterfind("RegionGrid[@snapto='true']/Region")
            regions = {r.get("name"): pixel(r.get("originx"), r.get("originy")) for r in found}
            outline = Polygon([pixel(*corner.split(",")) for corner in zone.get("path").split(";")])
            self.zones.append((zone.get("name"), outline, regions))
            self.regions |= regions
        for spot in self.map:
            is_here = spot.get("owningBoard") in (None, board.get("name"))
            if spot.tag in ("SetupStack", "DrawPile") and is_here:
                at, pile = pixel(spot.get("x"), spot.get("y")), None
                if spot.tag == "DrawPile":
                    pile = Pile(spot.get("name"), at, spot.get("shuffle") == "Always")
                    self.piles[pile.name] = pile
                self.pieces += [Piece(self, slot.text, at, pile) for slot in spot]
