"""Reading a `.vmod` file back, as the engine would."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from shapely import Point as Dot
from shapely import Polygon

from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.online.archive import Problem, image_size, repeated_ids, unzipped
from tabletop.export.online.reading import (
    Found,
    PartyReading,
    WarsReading,
    compare_party,
    compare_setups,
)
from tabletop.export.party_table import LARGE, SMALL
from tabletop.export.vassal.sequences import unpack
from tabletop.export.vassal.text import unguarded
from tabletop.export.vassal.traits import Piece
from tabletop.export.vassal.tree import BOARD, MODULE, SLOT, VERSION
from tabletop.render.paths import Point

WARS_FILE, PARTY_FILE = "mafia-wars.vmod", "mafia-party.vmod"
_GRID = f"{MODULE}map.boardPicker.board."


class Placed(NamedTuple):
    piece: Piece
    markers: Mapping[str, str]
    at: Point
    in_pile: bool


class Module:
    def __init__(self, entries: Mapping[str, bytes]) -> None:
        self.entries, self.root = entries, fromstring(entries["buildFile.xml"])
        self.boards = list(self.root.iter(BOARD))
        self.prototypes = {
            definition.attrib["name"]: Piece.decoded(definition.text or "")
            for definition in self.root.iter(f"{MODULE}PrototypeDefinition")
        }

    def placed_on(self, board: Element) -> Iterator[Placed]:
        """What a new game on this board starts with."""
        for spot in self.root.iterfind(f".//{SLOT}/.."):
            if spot.get("owningBoard") in (None, board.get("name")):
                at = int(spot.attrib["x"]), int(spot.attrib["y"])
                for piece in (Piece.decoded(slot.text or "") for slot in spot):
                    yield Placed(piece, self._markers(piece), at, spot.tag.endswith("DrawPile"))

    def _markers(self, piece: Piece) -> dict[str, str]:
        markers: dict[str, str] = {}
        for trait in piece.traits:
            if trait.type.startswith("prototype;"):
                markers |= self._markers(self.prototypes[trait.fields[1]])
            elif trait.type.startswith("mark;"):
                markers[trait.fields[1]] = unguarded(unpack(",", trait.state)[0])
        return markers


def check(built: Built) -> Iterator[Finding]:
    for path, check_game in ((WARS_FILE, _check_wars), (PARTY_FILE, _check_party)):
        module = Module(unzipped(built.folder / path))
        # A board cannot be measured without its image.
        for code, problem in list(_check_tree(module)) or check_game(module, built.edition):
            yield built.finding(code, path, problem)


def read_setup(module: Module, board: Element) -> WarsReading:
    width, height = image_size(module.entries[f"images/{board.get('image')}"])
    placed = list(module.placed_on(board))
    pieces = [p for p in placed if p.markers.get("Kind") in ("figure", "weapon")]
    seats = sorted((p for p in placed if p.markers.get("Kind") == "seat"), key=lambda p: p.at[1])
    return WarsReading(
        (width / 2, height / 2),
        width,
        [Found(p.piece.name, p.at) for p in pieces if not p.in_pile],
        list(_snap_points(board)),
        [Found(p.piece.name, p.at) for p in pieces if p.in_pile],
        [seat.piece.name for seat in seats],
    )


def read_party(module: Module, board: Element) -> PartyReading:
    markers = [placed.markers for placed in module.placed_on(board)]
    kinds = [marks.get("Kind") for marks in markers]
    sides = {entry.text for entry in module.root.iter("entry")}
    hands = sides & {marks.get("Side") for marks in markers if marks.get("Kind") == "hand"}
    cards = [marks["Role"] for marks in markers if "Role" in marks]
    return PartyReading(len(hands), cards, kinds.count("vote"), kinds.count("out"))


def _check_wars(module: Module, edition: Edition) -> Iterator[Problem]:
    setups = {int(b.attrib["name"].split()[0]): read_setup(module, b) for b in module.boards}
    return compare_setups(setups, edition)


def _check_party(module: Module, edition: Edition) -> Iterator[Problem]:
    for board, seats in zip(module.boards, (SMALL, LARGE), strict=True):
        yield from compare_party(read_party(module, board), seats)


def _check_tree(module: Module) -> Iterator[Problem]:
    root, slots = module.root, list(module.root.iter(SLOT))
    pieces = [*map(Piece.decoded, {s.text or "" for s in slots}), *module.prototypes.values()]
    shown = {board.attrib["image"] for board in module.boards}
    for image in sorted(shown.union(*(piece.images for piece in pieces))):
        if f"images/{image}" not in module.entries:
            yield "missing-image", f"shows {image}, which is not in the file"
    for setup in root.iter(f"{MODULE}PredefinedSetup"):
        if setup.get("file") not in module.entries:
            yield "reference", f"offers {setup.get('name')}, whose saved game is not in the file"
    ids = [slot.attrib["gpid"] for slot in slots]
    yield from repeated_ids(ids)
    if max(map(int, ids)) >= int(root.attrib["nextPieceSlotId"]):
        yield "limit", "nextPieceSlotId is not above every piece's id"
    if (version := root.get("VassalVersion")) != VERSION:
        yield "limit", f"asks for VASSAL {version}, not {VERSION}"
    order = [child.tag.removeprefix(MODULE) for child in root]
    if "GlobalOptions" not in order[: order.index("Map")]:
        yield "reference", "has no GlobalOptions before its map, so the map would never appear"


def _snap_points(board: Element) -> Iterator[Point]:
    """A region snaps only if its grid says so, and only within its zone."""
    for zone in board.iter(f"{_GRID}mapgrid.Zone"):
        corners = (corner.split(",") for corner in zone.attrib["path"].split(";"))
        outline = Polygon([(int(x), int(y)) for x, y in corners])
        for region in zone.iterfind(f"{_GRID}RegionGrid[@snapto='true']/*"):
            at = int(region.attrib["originx"]), int(region.attrib["originy"])
            if outline.contains(Dot(at)):
                yield at
