"""A symmetric layout for any radius that has room for one."""

from dataclasses import replace

from tabletop.documents import schema_of
from tabletop.errors import InputError
from tabletop.hexes import Hex, grid_of
from tabletop.wars.layout import Family, Layout, Setup

LEAST_RADIUS = 4  # On a smaller board, neighbouring families would start within a dagger's reach.


def symmetric_layout(radius: int) -> Layout:
    """The standard layout, spread over a board of this radius."""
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
    ring, pair = between_corners(outer, *range(6)), between_corners(outer // 2, 0, 3)
    corners = {
        name: round((standard.grid.bearing(spaces.don) - 270) / 60)
        for name, spaces in standard.families.items()
    }
    return replace(
        standard,
        radius=radius,
        families={name: family(sixths) for name, sixths in corners.items()},
        setups={
            4: Setup(standard.setups[4].families, ring + pair, (grid.centre,)),
            3: Setup(standard.setups[3].families, ring, (grid.centre,)),
        },
    )
