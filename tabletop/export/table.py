"""A Mafia Wars table, described once for every platform to translate.

Places are in mm from the board's top left corner, with y running down.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.art.wars.board import BoardPlan
from tabletop.art.wars.tokens import TokenFace, edge_colour
from tabletop.hexes import Hex
from tabletop.kit import Kit
from tabletop.render.colour import Colour
from tabletop.render.paths import Point
from tabletop.wars.layout import Layout

MAX_BOARD_MM = 800.0  # Tabletopia's largest object, and the depth of its table.
BAG_MM = 60.0


@dataclass(frozen=True)
class Component:
    """One line of the box's contents. `count` serves every setup, and includes `spares`."""

    token: TokenFace
    name: str
    size_mm: float
    thickness_mm: float
    edge: Colour
    count: int
    spares: int


class Placement(NamedTuple):
    token: TokenFace
    hex: Hex
    at: Point


class Bag(NamedTuple):
    """A family's spare goons, to swap for those that it recruits."""

    token: TokenFace
    name: str
    colour: Colour
    spares: int
    at: Point


class Seat(NamedTuple):
    family: str
    name: str
    colour: Colour
    bearing: float  # Of the family's Don from the board's centre, clockwise from the top.


@dataclass(frozen=True)
class Table:
    """One setup, ready to play. Seats are in clockwise order, and weapons are placed first."""

    players: int
    plan: BoardPlan
    components: dict[TokenFace, Component]
    placements: tuple[Placement, ...]
    snap_points: dict[Hex, Point]
    bags: tuple[Bag, ...]
    seats: tuple[Seat, ...]

    def from_centre(self, at: Point) -> Point:
        """The same place, measured from the board's centre."""
        return at[0] - self.plan.width / 2, at[1] - self.plan.height / 2


def box_contents(layout: Layout, kit: Kit) -> dict[TokenFace, Component]:
    """Every kind of token that this board needs."""
    counts: Counter[TokenFace] = Counter()
    for name, family in layout.families.items():
        counts[TokenFace("don", name)] = 1
        counts[TokenFace("goon", name)] = len(family.goons) + spare_goons(layout)
    counts[TokenFace("pistol")] = max(len(setup.pistols) for setup in layout.setups.values())
    counts[TokenFace("sniper")] = max(len(setup.snipers) for setup in layout.setups.values())
    return {
        token: Component(
            token,
            token.label(kit),
            kit.kinds[token.kind].size_mm,
            kit.kinds[token.kind].thickness_mm,
            edge_colour(kit, token),
            count,
            spare_goons(layout) if token.kind == "goon" else 0,
        )
        for token, count in counts.items()
        if count
    }


def spare_goons(layout: Layout) -> int:
    """Rule 10: the most goons that any one family could recruit."""
    forces = (
        [len(layout.families[name].goons) for name in setup.families]
        for setup in layout.setups.values()
    )
    return max(sum(goons) - min(goons) for goons in forces)


def table_kit(layout: Layout, kit: Kit) -> Kit:
    """The kit for a virtual table, where a very large board has to shrink."""
    return kit.with_hex(min(kit.hex_mm, BoardPlan.of_width(layout.grid, MAX_BOARD_MM).hex_mm))


def table_plan(layout: Layout, kit: Kit) -> BoardPlan:
    """The board on a virtual table. It is square, as Tabletop Simulator needs."""
    return BoardPlan(layout.grid, table_kit(layout, kit).hex_mm, square=True)


def lay_table(layout: Layout, kit: Kit, players: int) -> Table:
    plan, setup = table_plan(layout, kit), layout.setup(players)
    starts = [(TokenFace("pistol"), name) for name in setup.pistols]
    starts += [(TokenFace("sniper"), name) for name in setup.snipers]
    for name in setup.families:
        family = layout.families[name]
        starts.append((TokenFace("don", name), family.don))
        starts += [(TokenFace("goon", name), goon) for goon in family.goons]
    return Table(
        players,
        plan,
        box_contents(layout, table_kit(layout, kit)),
        tuple(Placement(token, name, plan.centre(name)) for token, name in starts),
        {name: plan.centre(name) for name in layout.grid.hexes},
        _bags(layout, kit, plan, setup.families) if spare_goons(layout) else (),
        tuple(_seat(layout, kit, name) for name in setup.families),
    )


def _bags(layout: Layout, kit: Kit, plan: BoardPlan, families: tuple[str, ...]) -> tuple[Bag, ...]:
    """A column to the left of the board."""
    top = plan.height / 2 - (len(families) - 1) * BAG_MM * 1.25 / 2
    return tuple(
        Bag(
            TokenFace("goon", name),
            TokenFace("goon", name).label(kit),
            kit.livery(name).colour,
            spare_goons(layout),
            (-BAG_MM * 0.75, top + n * BAG_MM * 1.25),
        )
        for n, name in enumerate(families)
    )


def _seat(layout: Layout, kit: Kit, family: str) -> Seat:
    livery = kit.livery(family)
    return Seat(
        family, livery.name, livery.colour, layout.grid.bearing(layout.families[family].don)
    )
