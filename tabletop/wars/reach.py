"""What each weapon can hit (rules 2 and 3). The referee and the diagrams both ask here."""

from collections.abc import Container, Iterator
from functools import cache

from tabletop.hexes import Grid, Hex
from tabletop.wars.house_rules import OUR_RULINGS, HouseRules
from tabletop.wars.pieces import DAGGER, PISTOL, Weapon

# Counted in steps, so a neighbour is at range 1.
PISTOL_RANGE = 2
SNIPER_MIN_RANGE = 3


def reach(
    grid: Grid,
    origin: Hex,
    weapon: Weapon,
    occupied: Container[Hex] = (),
    rules: HouseRules = OUR_RULINGS,
) -> tuple[Hex, ...]:
    """The hexes on which this weapon could hit an enemy, with pieces standing on `occupied`."""
    neighbours = grid.neighbours[origin]
    if weapon == DAGGER:
        return neighbours
    if weapon == PISTOL:
        far = _at_pistol_range(grid, origin)
        if rules.pistol_needs_step:
            far = tuple(target for target in far if pistol_steps(grid, origin, target, occupied))
        return neighbours + far
    seen = tuple(_in_sights(grid, origin, () if rules.sniper_sees_through else occupied))
    return neighbours + seen if rules.sniper_keeps_dagger else seen


def pistol_steps(grid: Grid, origin: Hex, target: Hex, occupied: Container[Hex]) -> list[Hex]:
    """Rule 7: the free hexes next to both the attacker and a victim at range 2."""
    beside_victim = grid.neighbours[target]
    return [to for to in grid.neighbours[origin] if to in beside_victim and to not in occupied]


def line_between(grid: Grid, origin: Hex, target: Hex) -> tuple[Hex, ...] | None:
    """The hexes between two others, or None if no straight line of hexes joins them."""
    return next((ray[: ray.index(target)] for ray in grid.rays[origin] if target in ray), None)


def _in_sights(grid: Grid, origin: Hex, blockers: Container[Hex]) -> Iterator[Hex]:
    """Along each straight line, up to and including the first piece."""
    for ray in grid.rays[origin]:
        for distance, target in enumerate(ray, start=1):
            if distance >= SNIPER_MIN_RANGE:
                yield target
            if target in blockers:
                break


@cache
def _at_pistol_range(grid: Grid, origin: Hex) -> tuple[Hex, ...]:
    return grid.ring(origin, PISTOL_RANGE)
