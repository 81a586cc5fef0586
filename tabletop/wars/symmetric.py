"""A symmetric layout for any numbers of players, and any radius that has room for one."""

from collections.abc import Collection
from dataclasses import replace

from tabletop.documents import schema_of
from tabletop.errors import InputError
from tabletop.hexes import Hex, grid_of
from tabletop.phrases import listed
from tabletop.wars.layout import Family, Layout, Setup

LEAST_RADIUS = 4  # On a smaller board, neighbouring families would start within a dagger's reach.
CORNERS = {"green": 1, "blue": 2, "yellow": 3, "pink": 4, "purple": 5, "red": 0}  # From the west.
SEATS = {
    2: ("green", "pink"),
    3: ("blue", "pink", "red"),
    4: ("green", "blue", "pink", "purple"),
    5: ("green", "blue", "pink", "purple", "red"),  # No five corners are alike.
    6: tuple(CORNERS),
}


def roomy_radius(players: Collection[int]) -> int:
    """The standard radius, and one more where the standard board would be crowded."""
    return Layout.load().radius + (max(players) > 4)


def symmetric_layout(radius: int, players: Collection[int] = (3, 4)) -> Layout:
    """The standard layout, spread over a board of this radius, with these setups."""
    if not players or not SEATS.keys() >= set(players):
        raise InputError(f"`players` may hold only {listed(SEATS)}")
    most = schema_of("board")["properties"]["radius"]["maximum"]
    if not LEAST_RADIUS <= radius <= most:
        raise InputError(
            f"no symmetric layout has radius {radius}; choose {LEAST_RADIUS} to {most}"
        )
    standard, grid = Layout.load(), grid_of(radius)

    def family(sixths: int) -> Family:
        west = [(0, 0), (1, -1), (1, 0), (0, 1), (2, 0)]  # The Don in the corner, then the goons.
        don, *goons = (grid.rotated(grid.name(q - radius, r), sixths) for q, r in west)
        return Family(don, tuple(goons))

    def between_corners(steps: int, *sixths: int) -> tuple[Hex, ...]:
        return tuple(grid.rotated(grid.name(steps, -2 * steps), n) for n in sixths)

    outer = max(2, round(radius * 0.4))
    ring = between_corners(outer, *range(6))
    inner = {4: (0, 3), 5: range(6), 6: range(6)}  # About two pistols for each family.
    setups = {
        n: Setup(SEATS[n], ring + between_corners(outer // 2, *inner.get(n, ())), (grid.centre,))
        for n in SEATS
    }
    families = {name: family(sixths) for name, sixths in CORNERS.items()}
    return replace(standard, radius=radius, families=families, setups=setups).only_for(players)
