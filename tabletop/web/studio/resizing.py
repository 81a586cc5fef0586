"""A layout on a board of another radius, as like itself as can be."""

from collections.abc import Iterable
from dataclasses import replace
from math import dist

from tabletop.hexes import NO_TERRAIN, Grid, Hex, Terrain, grid_of
from tabletop.wars.layout import Layout
from tabletop.wars.starts import Start, starts
from tabletop.wars.symmetric import LEAST_RADIUS, symmetric_layout
from tabletop.web.studio.things import holding, twin_hexes


def resized(layout: Layout, radius: int) -> Layout:
    """Dons, weapons and terrain spread with the board. Goons keep their places about their Don."""
    old, new = layout.grid, grid_of(radius)
    empty = replace(layout, radius=radius, terrain=NO_TERRAIN)
    if min(radius, layout.radius) >= LEAST_RADIUS and _is_standard(layout):
        return holding(empty, starts(symmetric_layout(radius, layout.setups)))

    def moved(thing: Start) -> Start:
        anchor = layout.families[thing.family].don if thing.family else thing.at
        if thing.at not in old or anchor not in old:
            return thing
        (x, y), (u, v) = old.point(thing.at), old.point(anchor)
        to_u, to_v = new.point(_scaled(old, new, anchor))
        return thing._replace(at=_nearest(new, new.hexes, x - u + to_u, y - v + to_v))

    bare = holding(empty, [moved(thing) for thing in starts(layout)])
    return replace(bare, terrain=_terrain(layout, bare))


def _terrain(layout: Layout, bare: Layout) -> Terrain:
    """Walls and rivers get no gaps, but give way to tokens, and alike for every family."""
    old, new = layout.grid, bare.grid
    if not layout.terrain.hexes:
        return NO_TERRAIN
    if new.radius > old.radius:
        pairs = [(_scaled(new, old.bare, at), at) for at in new.hexes]
    else:
        pairs = [(at, _scaled(old, new, at)) for at in old.terrain.hexes]
    pairs += [(at, at) for at in layout.terrain.hexes if at not in old]
    buildings, water = (frozenset(to for at, to in pairs if at in kind) for kind in layout.terrain)
    terrain = Terrain(buildings, water - buildings)
    twins = twin_hexes(replace(bare, terrain=terrain))
    cleared = {twin for thing in starts(bare) for twin in twins.get(thing.at, ())}
    return Terrain(*(kind - cleared for kind in terrain))


def _is_standard(layout: Layout) -> bool:
    standard = symmetric_layout(layout.radius, layout.setups)
    return not layout.terrain.hexes and set(starts(layout)) == set(starts(standard))


def _scaled(old: Grid, new: Grid, at: Hex) -> Hex:
    """Twins must round alike, so one of them is scaled for all, along any mirror that it is on."""
    turns = list(zip(old.bare.symmetries, new.symmetries, strict=True))
    model = min(before[at] for before, _ in turns)
    mirrors = [after for before, after in turns if before[model] == model]
    in_line = (name for name in new.hexes if all(mirror[name] == name for mirror in mirrors))
    (x, y), growth = old.point(model), new.radius / old.radius
    scaled = _nearest(new, in_line, x * growth, y * growth)
    return next(after[scaled] for before, after in turns if before[model] == at)


def _nearest(grid: Grid, hexes: Iterable[Hex], x: float, y: float) -> Hex:
    return min(hexes, key=lambda name: dist(grid.point(name), (x, y)))
