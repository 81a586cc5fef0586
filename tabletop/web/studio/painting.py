"""Painting terrain, and rubbing it out. It never goes over anything that starts on the board."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tabletop.errors import InputError
from tabletop.hexes import Hex, Terrain
from tabletop.phrases import listed
from tabletop.wars.layout import Layout
from tabletop.wars.starts import Start, starts
from tabletop.wars.unevenness import MOST_NAMED
from tabletop.web.studio.things import twin_hexes

OPEN = "open"  # The paint that rubs terrain out.
PAINTS = (*Terrain._fields, OPEN)


class Stroke(NamedTuple):
    """The layout after a stroke, and why any of its hexes took no paint."""

    layout: Layout
    note: str | None


def paint(layout: Layout, kind: str, hexes: Iterable[Hex], *, symmetric: bool) -> Stroke:
    """With symmetry, a hex and its twins are painted together or not at all."""
    if kind not in PAINTS:
        raise InputError(f"there is no paint called {kind[:40]!r}; use {listed(PAINTS, 'or')}")
    twins = twin_hexes(layout) if symmetric else {}
    standing = {} if kind == OPEN else {thing.at: thing for thing in reversed(starts(layout))}
    painted: set[Hex] = set()
    spared: dict[Hex, Start] = {}
    for at in hexes:
        if at not in layout.grid and not (kind == OPEN and at in layout.terrain.hexes):
            raise InputError(f"the board has no hex {at[:40]!r}")
        together = twins.get(at, [at])
        if in_the_way := [standing[twin] for twin in together if twin in standing]:
            spared[at] = in_the_way[0]
        else:
            painted.update(together)
    kinds = layout.terrain._asdict().items()
    terrain = Terrain(*(old | painted if name == kind else old - painted for name, old in kinds))
    return Stroke(replace(layout, terrain=terrain), _why(spared) if spared else None)


def _why(spared: dict[Hex, Start]) -> str:
    told = [
        f"{at} holds {_called(thing)}"
        if thing.at == at
        else f"the twin of {at}, {thing.at}, holds {_called(thing)}"
        for at, thing in spared.items()
    ]
    if len(told) > MOST_NAMED:
        told[MOST_NAMED:] = [f"so on for {len(told) - MOST_NAMED} more"]
    by_twin = any(thing.at != at for at, thing in spared.items())
    remedy = "Move what is in the way" + (", or turn off “Keep symmetry”" if by_twin else "")
    return f"Left open: {listed(told)}. {remedy}."


def _called(thing: Start) -> str:
    if thing.players:
        return f"a {thing.kind} in the setup for {thing.players}"
    return f"the {thing.family} Don" if thing.kind == "don" else f"a {thing.family} goon"
