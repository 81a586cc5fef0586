"""A sniper's six lines from one hex, sorted for showing. What it hits comes from `reach`."""

from collections.abc import Container
from typing import NamedTuple

from tabletop.hexes import Grid, Hex
from tabletop.wars.house_rules import OUR_RULINGS, HouseRules
from tabletop.wars.pieces import Weapon
from tabletop.wars.reach import reach


class Sight(NamedTuple):
    hit: tuple[Hex, ...]
    too_close: tuple[Hex, ...]
    blocked: tuple[Hex, ...]
    ends: tuple[Hex, ...]  # Where each line stops: at a piece, or at the edge.


def sight_from(
    grid: Grid, origin: Hex, occupied: Container[Hex] = (), rules: HouseRules = OUR_RULINGS
) -> Sight:
    hit = reach(grid, origin, Weapon.SNIPER, occupied, rules)
    on_an_empty_board = reach(grid, origin, Weapon.SNIPER, (), rules)
    rays = [ray for ray in grid.rays[origin] if ray]
    stops = () if rules.sniper_sees_through else occupied
    return Sight(
        hit,
        tuple(name for ray in rays for name in ray if name not in on_an_empty_board),
        tuple(name for name in on_an_empty_board if name not in hit),
        tuple(next((name for name in ray if name in stops), ray[-1]) for ray in rays),
    )
