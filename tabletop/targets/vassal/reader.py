"""Reading a `.vmod` file back, as the engine would."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from shapely import Polygon, contains_xy

from tabletop.box.tables import Table
from tabletop.errors import Finding
from tabletop.render.paths import Point
from tabletop.targets.base.built import Built
from tabletop.targets.online.archive import Problem, image_size, repeated_ids
from tabletop.targets.online.reading import Found, Reading, compare_tables
from tabletop.targets.vassal.sequences import unpack
from tabletop.targets.vassal.text import unguarded
from tabletop.targets.vassal.traits import FIXED, STILL, Piece
from tabletop.targets.vassal.tree import GRID, MAP_BOARDS, MODULE, SLOT, VERSION


class Placed(NamedTuple):
    piece: Piece
    markers: Mapping[str, str]
    at: Point
    in_pile: bool


class Opened:
    def __init__(self, archive: ZipFile) -> None:
        self.archive, self.entries = archive, set(archive.namelist())
        self.root = fromstring(archive.read("buildFile.xml"))
        self.boards = self.root.findall(MAP_BOARDS)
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


def check(built: Built, path: str, tables: Sequence[Table]) -> Iterator[Finding]:
    with ZipFile(built.folder / path) as archive:
        module = Opened(archive)
        # A board cannot be measured without its image.
        if not (problems := list(_check_tree(module))):
            seats = {table.name: [seat.name for seat in table.seats] for table in tables}
            found = [read_table(module, b, seats.get(b.attrib["name"], [])) for b in module.boards]
            problems += compare_tables(found, tables)
    return (built.finding(code, path, problem) for code, problem in problems)


def read_table(module: Opened, board: Element, seats: Sequence[str]) -> Reading:
    """One list of sides serves every table, so this looks in it for the table's `seats`."""
    if image := board.get("image"):
        width, height = image_size(module.archive.read(f"images/{image}"))
    else:
        width, height = int(board.attrib["width"]), int(board.attrib["height"])
    placed = list(module.placed_on(board))
    loose = [
        p for p in placed if "Card" not in p.markers and not {FIXED, STILL} & {*p.piece.traits}
    ]
    sides = {unguarded(entry.text or "") for entry in module.root.iter("entry")}
    hands = {p.markers.get("Side") for p in placed if p.markers.get("Kind") == "hand"}
    windows = (hand.attrib["side"] for hand in module.root.iter(f"{MODULE}PlayerHand"))
    hands |= {unguarded(unpack(",", side)[0]) for side in windows}
    return Reading(
        (width / 2, height / 2),
        width,
        [Found(p.piece.name, p.at) for p in loose if not p.in_pile],
        list(_snap_points(board)),
        [Found(p.piece.name, p.at) for p in loose if p.in_pile],
        [Found(p.markers["Card"], p.at) for p in placed if "Card" in p.markers],
        [seat for seat in seats if seat in sides],
        len(hands & sides & set(seats)),
    )


def _check_tree(module: Opened) -> Iterator[Problem]:
    root, slots = module.root, list(module.root.iter(SLOT))
    pieces = [*map(Piece.decoded, {s.text or "" for s in slots}), *module.prototypes.values()]
    shown = {board.attrib["image"] for board in module.boards if "image" in board.attrib}
    for image in sorted(shown.union(*(piece.images for piece in pieces))):
        if f"images/{image}" not in module.entries:
            yield "missing-image", f"shows {image}, which is not in the file"
    for setup in root.iter(f"{MODULE}PredefinedSetup"):
        if setup.get("file") not in module.entries:
            yield "reference", f"offers {setup.get('name')}, whose saved game is not in the file"
    ids = [slot.attrib["gpid"] for slot in slots]
    yield from repeated_ids(ids)
    if max(map(int, ids), default=0) >= int(root.attrib["nextPieceSlotId"]):
        yield "limit", "nextPieceSlotId is not above every piece's id"
    if (version := root.get("VassalVersion")) != VERSION:
        yield "limit", f"asks for VASSAL {version}, not {VERSION}"
    order = [child.tag.removeprefix(MODULE) for child in root]
    if "GlobalOptions" not in order[: order.index("Map")]:
        yield "reference", "has no GlobalOptions before its map, so the map would never appear"


def _snap_points(board: Element) -> Iterator[Point]:
    """A region snaps only if its grid says so, and only within its zone."""
    for zone in board.iter(f"{GRID}mapgrid.Zone"):
        corners = (corner.split(",") for corner in zone.attrib["path"].split(";"))
        outline = Polygon([(int(x), int(y)) for x, y in corners])
        for region in zone.iterfind(f"{GRID}RegionGrid[@snapto='true']/*"):
            at = int(region.attrib["originx"]), int(region.attrib["originy"])
            if contains_xy(outline, *at):
                yield at
