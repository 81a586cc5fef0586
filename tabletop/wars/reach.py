"""What each weapon can hit (rules 2 and 3). The referee and the diagrams both ask here."""

from collections.abc import Container, Iterator
from functools import lru_cache

from tabletop.hexes import GRIDS_KEPT, Grid, Hex
from tabletop.wars.house_rules import OUR_RULINGS, HouseRules
from tabletop.wars.pieces import DAGGER, PISTOL, Weapon
from tabletop.wars.terrain import in_order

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
    """The open hexes on which this weapon could hit an enemy, with pieces on `occupied`."""
    neighbours = grid.open_neighbours[origin]
    if weapon == DAGGER:
        return neighbours
    if weapon == PISTOL:
        far = _pistol_targets(grid)[origin]
        if rules.pistol_needs_step:
            far = tuple(target for target in far if pistol_steps(grid, origin, target, occupied))
        return neighbours + far
    seen = tuple(_in_sights(grid, origin, () if rules.sniper_sees_through else occupied))
    return neighbours + seen if rules.sniper_keeps_dagger else seen


def pistol_steps(grid: Grid, origin: Hex, target: Hex, occupied: Container[Hex]) -> list[Hex]:
    """Rule 7: the free hexes next to both the attacker and a victim at range 2."""
    between = beside_both(grid, origin, target)
    return [to for to in between if grid.is_open(to) and to not in occupied]


def beside_both(grid: Grid, origin: Hex, target: Hex) -> list[Hex]:
    """The one or two hexes that a pistol's shot at range 2 can cross, open or not."""
    beside_victim = grid.neighbours[target]
    return [to for to in grid.neighbours[origin] if to in beside_victim]


def line_between(grid: Grid, origin: Hex, target: Hex) -> tuple[Hex, ...] | None:
    """The hexes between two others, or None if no straight line of hexes joins them."""
    return next((ray[: ray.index(target)] for ray in grid.rays[origin] if target in ray), None)


def _in_sights(grid: Grid, origin: Hex, blockers: Container[Hex]) -> Iterator[Hex]:
    """Along each straight line, up to and including the first piece. It fires across water."""
    water = grid.water
    for ray in grid.clear_rays[origin]:
        for distance, target in enumerate(ray, start=1):
            if distance >= SNIPER_MIN_RANGE and target not in water:
                yield target
            if target in blockers:
                break


@lru_cache(GRIDS_KEPT)
def _pistol_targets(grid: Grid) -> dict[Hex, tuple[Hex, ...]]:
    """The open hexes at range 2 from each hex, by way of a hex that is no building."""

    def targets(origin: Hex) -> tuple[Hex, ...]:
        near = grid.neighbours[origin]
        far = {to for by in near if by not in grid.buildings for to in grid.open_neighbours[by]}
        return tuple(in_order(frozenset(far) - {origin, *near}))

    return {origin: targets(origin) for origin in grid.hexes}
