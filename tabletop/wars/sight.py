"""A sniper's six lines from one hex, sorted for showing. What it hits comes from `reach`."""

from collections.abc import Container
from typing import NamedTuple

from tabletop.hexes import Grid, Hex
from tabletop.wars.house_rules import OUR_RULINGS, HouseRules
from tabletop.wars.pieces import Weapon
from tabletop.wars.reach import reach


class Sight(NamedTuple):
    """The first three hold only open hexes."""

    hit: tuple[Hex, ...]
    too_close: tuple[Hex, ...]
    blocked: tuple[Hex, ...]
    ends: tuple[Hex, ...]  # Where each line stops: at a piece, a building or the edge.


def sight_from(
    grid: Grid, origin: Hex, occupied: Container[Hex] = (), rules: HouseRules = OUR_RULINGS
) -> Sight:
    hit = reach(grid, origin, Weapon.SNIPER, occupied, rules)
    on_an_empty_board = reach(grid.bare, origin, Weapon.SNIPER, (), rules)
    rays = [ray for ray in grid.rays[origin] if ray]
    in_line = [name for ray in rays for name in ray if grid.is_open(name)]
    stops = () if rules.sniper_sees_through else occupied
    return Sight(
        hit,
        tuple(name for name in in_line if name not in on_an_empty_board),
        tuple(name for name in in_line if name in on_an_empty_board and name not in hit),
        tuple(
            next((name for name in ray if name in stops or name in grid.buildings), ray[-1])
            for ray in rays
        ),
    )
