"""Mafia Wars as a VASSAL module. Each setup is a board, with its own pieces, bags and seats."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from shapely import Polygon, get_coordinates, union_all

from tabletop.art.party.markers import BADGE_OFFSET
from tabletop.art.wars import plaques
from tabletop.art.wars.tokens import TokenFace
from tabletop.export.online.guide import Section
from tabletop.export.table import Table
from tabletop.export.vassal import traits as trait
from tabletop.export.vassal import tree, wars_play
from tabletop.export.vassal.text import chat_line
from tabletop.export.vassal.traits import Piece, Trait
from tabletop.export.vassal.tree import image_of, node, pile, stack
from tabletop.export.vassal.wars_images import BOARD_UNITS
from tabletop.export.vassal.wars_play import NEXT_TURN, RESET, WEAPONS
from tabletop.hexes import ROW_HEIGHT
from tabletop.kit import Kit
from tabletop.render.paths import Point, polar

HOW_TO = Section(
    "At this table",
    [
        "Drag a piece to move it, and press Next turn.",
        "A piece with a dagger picks up the weapon that it lands on, and wears it as a badge. "
        "A weapon in a pool of light is lying on the floor. Right-click a piece to swap its "
        "weapon or put it down.",
        "To kill, first right-click the victim: its weapon stays behind. A Don’s menu asks who "
        "killed him. His goons then change colour, and his seat is skipped.",
        "Reset puts every piece back, and Undo takes back a slip.",
    ],
)

# In the units of `plaques`, from the board's top left corner.
MARGIN, GAP = 290, 16
LEFT, RIGHT = -MARGIN / 2, BOARD_UNITS + MARGIN / 2
MORGUE_TOP = BOARD_UNITS - GAP - plaques.MORGUE


def components(kit: Kit, tables: Sequence[Table], board_px: int) -> Iterator[Element]:
    setups = [Setup(table, board_px) for table in tables]
    first = setups[0]
    yield tree.global_properties(wars_play.starting_values(max(t.players for t in tables)))
    yield tree.prototypes({"figure": first.figure(kit)})
    yield tree.toolbar_button("Next turn", NEXT_TURN, '{Kind=="button"}', trait.ctrl("T"))
    yield tree.toolbar_button("Reset", RESET, '{Kind!="tray"}')
    yield tree.table_map(
        (setup.board() for setup in setups),
        (thing for setup in setups for thing in setup.things()),
        ("tray", "seat", "button", "weapon", "figure"),
        zoom=0.35,
        edgeWidth=first.margin,
        backgroundcolor=tree.rgb(kit.theme.ground),
        color=tree.rgb(kit.theme.metal),
        moveKey=trait.MOVED,
        moveWithinFormat=chat_line("$pieceName$: $previousLocation$ to $location$"),
    )


class Setup:
    """One table, in pixels from the board's top left corner."""

    def __init__(self, table: Table, board_px: int) -> None:
        self.table, self.name = table, f"{table.players} players"
        self.per_mm, self.unit = board_px / table.plan.width, board_px / BOARD_UNITS
        self.margin = round(MARGIN * self.unit)
        self.families = [seat.family for seat in table.seats]

    def board(self) -> Element:
        """Each hex is a named region, and only the zone that the hexes cover snaps."""
        centres = {name: self._pixel(at) for name, at in self.table.snap_points.items()}
        regions = (
            node(".map.boardPicker.board.Region", name=name, originx=x, originy=y)
            for name, (x, y) in centres.items()
        )
        reach = self.table.plan.hex_mm * self.per_mm / ROW_HEIGHT / 2 + 2  # Neighbours overlap.
        hexes = (Polygon([polar(reach, 60 * n, at) for n in range(6)]) for at in centres.values())
        outline = get_coordinates(union_all(list(hexes)).simplify(2))[:-1]
        zone = node(
            ".map.boardPicker.board.mapgrid.Zone",
            node(".map.boardPicker.board.RegionGrid", *regions, snapto=True, visible=False),
            name=wars_play.ZONE,
            path=";".join(f"{round(x)},{round(y)}" for x, y in outline),
            useParentGrid=False,
            locationFormat="$gridLocation$",
        )
        grid = node(".map.boardPicker.board.ZonedGrid", zone)
        return node(tree.BOARD, grid, name=self.name, image=image_of("board"))

    def figure(self, kit: Kit) -> list[Trait]:
        """What every Don and goon can do."""
        size = self.table.components[TokenFace("don", self.families[0])].size_mm * self.per_mm
        kinds = [kind for kind in WEAPONS if TokenFace(kind) in self.table.components]
        left, top = self._beside(LEFT - plaques.WIDTH / 2 + 14, MORGUE_TOP + 54)
        across, down = (plaques.WIDTH - 28) * self.unit, (plaques.MORGUE - 68) * self.unit
        return wars_play.figure(
            {kind: image_of(kind, "badge") for kind in kinds},
            [kit.kinds[kind].name for kind in WEAPONS],
            round(size * BADGE_OFFSET),
            (round(self.margin + left + size / 2), round(top + size / 2)),
            (round((across - size) / 7), round(min(size, down - size))),
        )

    def things(self) -> Iterator[Element]:
        for token, _, at in self.table.placements:
            x, y = self._pixel(at)
            home = trait.send_to(RESET, self.margin + x, y)
            yield stack(self.name, (x, y), self._piece(token, home))
        yield from self._bags()
        yield self._tray("The morgue", image_of("morgue"), MORGUE_TOP + plaques.MORGUE / 2)
        for n, seat in enumerate(self.table.seats):
            looks = wars_play.seat(n, image_of(seat.family, "to-move"), image_of("beaten"))
            at = self._beside(RIGHT, GAP + (n + 0.5) * plaques.SEAT + n * GAP)
            yield stack(self.name, at, Piece(seat.name, image_of(seat.family, "seat"), looks))
        button = Piece("Next turn", image_of("next-turn"), wars_play.next_turn(self.table.players))
        below = (plaques.SEAT + GAP) * self.table.players + 3 * GAP + plaques.BUTTON / 2
        yield stack(self.name, self._beside(RIGHT, below), button)

    def _bags(self) -> Iterator[Element]:
        for n, bag in enumerate(self.table.bags):
            y = GAP + (n + 0.5) * plaques.TRAY + n * GAP
            yield self._tray("Spare goons", image_of(bag.token.slug, "tray"), y)
            name = f"{bag.token.slug}s-{self.table.players}"
            size = self.table.components[bag.token].size_mm * self.per_mm
            spares = [self._piece(bag.token, trait.return_to(RESET, name))] * bag.spares
            at = self._beside(LEFT - plaques.WIDTH / 2 + plaques.BAG_X, y)
            yield pile(self.name, at, name, (size, size), spares)

    def _tray(self, name: str, image: str, y: float) -> Element:
        tray = Piece(name, image, [trait.marker("Kind", "tray"), trait.FIXED])
        return stack(self.name, self._beside(LEFT, y), tray)

    def _piece(self, token: TokenFace, home: Trait) -> Piece:
        name = self.table.components[token].name
        if token.family is None:
            return Piece(name, image_of(token.slug, "lying"), [*wars_play.weapon(token.kind), home])
        family = self.families.index(token.family)
        if token.kind == "don":
            traits = wars_play.don(family, self.table.seats)
        else:
            bags = self.table.bags
            images = [image_of(bag.token.slug) for bag in bags]
            traits = wars_play.goon(family, images, [bag.name for bag in bags])
        return Piece(name, image_of(token.slug), [*traits, home])

    def _pixel(self, at: Point) -> tuple[int, int]:
        return round(at[0] * self.per_mm), round(at[1] * self.per_mm)

    def _beside(self, x: float, y: float) -> Point:
        return x * self.unit, y * self.unit
