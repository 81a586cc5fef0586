"""The verifier's warnings of what is unfair on its face. Each says whom it favours, if anyone."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tabletop.errors import Finding
from tabletop.hexes import Hex, Symmetry
from tabletop.phrases import listed
from tabletop.wars.layout import Layout
from tabletop.wars.starts import starts

ORDINALS = ("", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ", "eighth ")
MOST_NAMED = 3  # Things that one sentence names. All of them are marked.


class Walk(NamedTuple):
    steps: int
    to: Hex


def unevenness(layout: Layout, players: int) -> Iterator[Finding]:
    """The warnings for a setup in which everything stands on open ground."""
    setup = layout.setups[players]
    yield from _forces(layout)
    walks = {name: layout.grid.walks(*family.hexes) for name, family in layout.families.items()}
    for gun, hexes in (("pistol", setup.pistols), ("sniper", setup.snipers)):
        shared = [at for at in hexes if all(at in steps for steps in walks.values())]
        rows = {name: sorted(Walk(walks[name][at], at) for at in shared) for name in walks}
        yield from _weapons(gun, rows)
    yield from _symmetry(layout, players)


def _forces(layout: Layout) -> Iterator[Finding]:
    goons = {name: len(family.goons) for name, family in layout.families.items()}
    if len(set(goons.values())) > 1:
        most = max(goons.values())
        sizes = listed(f"{name} has {count}" for name, count in goons.items())
        short = [name for name, count in goons.items() if count < most]
        remedy = f"bring {listed(short)} up to {most}"
        message = f"the families differ in their goons on open hexes: {sizes}; {remedy}"
        dons = tuple(layout.families[name].don for name in short)
        yield Finding("uneven-forces", message, "warning", dons)


def _weapons(gun: str, rows: Mapping[str, list[Walk]]) -> Iterator[Finding]:
    """Only the nearest weapons that differ, since to mend those often mends the rest."""
    for rank, column in enumerate(zip(*rows.values(), strict=True)):
        walks = dict(zip(rows, column, strict=True))
        near, far = (
            min(walks, key=lambda n: walks[n].steps),
            max(walks, key=lambda n: walks[n].steps),
        )
        (few, close), (many, distant) = walks[near], walks[far]
        if few == many:
            continue
        which = f"its {ORDINALS[rank]}nearest {gun}" if rank < len(ORDINALS) else f"a far {gun}"
        remedy = f"move the {gun} on {close} away from {near}"
        if close == distant:
            lead = (
                f"{near} is nearer than {far} to the {gun} on {close}: {_steps(few)} against {many}"
            )
            message = f"{lead}; move it towards {far}"
        else:
            lead = f"{near} is {_steps(few)} from {which}, on {close}, but {far} needs {many}"
            message = f"{lead} to reach {distant}; {remedy}, or the one on {distant} towards {far}"
        yield Finding("uneven-weapons", message, "warning", tuple(dict.fromkeys([close, distant])))
        return


def _steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"


def _symmetry(layout: Layout, players: int) -> Iterator[Finding]:
    setup = layout.setups[players]
    seats = {(f.don, frozenset(f.goons)): name for name, f in layout.families.items()}
    twins = set(setup.families[:1])
    for move in layout.grid.symmetries:
        moved = [(move[don], frozenset(move[goon] for goon in goons)) for don, goons in seats]
        guns_stay = all(
            {move[name] for name in guns} == set(guns) for guns in (setup.pistols, setup.snipers)
        )
        if moved and guns_stay and set(moved) == set(seats):
            twins.add(seats[moved[0]])
    if others := [name for name in setup.families if name not in twins]:
        first = setup.families[0]
        why, hexes = _difference(layout, players, first, others[0])
        message = f"the board looks different to {first} than to {listed(others)}: {why}"
        yield Finding("asymmetric", message, "warning", hexes)


def _difference(layout: Layout, players: int, one: str, other: str) -> tuple[str, tuple[Hex, ...]]:
    """What spoils the rotation or mirror that comes nearest to taking one family to the other."""
    grid, don, rival = layout.grid, layout.families[one].don, layout.families[other].don
    if players == 5:
        return "five cannot sit alike round six sides, so let self-play judge it", ()
    moves = [move for move in grid.bare.symmetries if move[don] == rival]
    if not moves:
        images = {move[don] for move in grid.bare.symmetries}
        taken = {start.at for start in starts(layout, players)}
        if not (free := sorted(filter(grid.is_open, images - taken))):
            return f"move the Dons on {don} and {rival} to hexes that are alike", (don, rival)
        to = min(free, key=lambda at: grid.distance(at, rival))
        return f"move the {other} Don from {rival} to {to}, to match {don}", (rival, to)
    move = min(moves, key=lambda move: len(_unmatched(layout, players, move)))
    if not (odd := _unmatched(layout, players, move)):
        return "their goons stand differently; arrange them alike", (don, rival)
    told = [f"the {kind} on {at} has no twin on {move[at]}" for kind, at in odd[:MOST_NAMED]]
    if len(odd) > MOST_NAMED:
        told.append(f"so on for {len(odd) - MOST_NAMED} more")
    remedy = "move it, or add its twin" if len(odd) == 1 else "move them, or add their twins"
    return f"{listed(told)}; {remedy}", tuple(at for _, at in odd)


def _unmatched(layout: Layout, players: int, move: Symmetry) -> list[tuple[str, Hex]]:
    things = {("Don" if s.kind == "don" else s.kind, s.at) for s in starts(layout, players)}
    things |= {("building", at) for at in layout.grid.buildings}
    things |= {("water", at) for at in layout.grid.water}
    return sorted((kind, at) for kind, at in things if (kind, move[at]) not in things)
