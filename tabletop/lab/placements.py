"""The symmetric ways to place a setup's weapons."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tabletop.errors import Finding, RuleError
from tabletop.hexes import Hex, Symmetry
from tabletop.wars.layout import Family, Layout, Setup
from tabletop.wars.verifier import verify_layout

Orbit = tuple[Hex, ...]

DRAWS_PER_PLACEMENT = 30


def placements(layout: Layout, players: int, limit: int, rng: Random) -> list[Setup]:
    """From one to `limit` ways to place the same weapons that the verifier has nothing against."""
    setup = layout.setup(players)
    excused, orbits = _excused(layout, players), _free_orbits(layout, players)
    draws = (_draw(setup, orbits, rng) for _ in range(DRAWS_PER_PLACEMENT * limit))
    sound: list[Setup] = []
    for placement in dict.fromkeys([_sorted(setup), *filter(None, draws)]):
        if all(finding.code in excused for finding in _faults(layout, players, placement)):
            sound.append(placement)
        if len(sound) == limit:
            break
    if not sound:
        raise RuleError(
            f"{layout.name}: found no symmetric place for the weapons of {players} players; "
            "change their number, or raise the radius"
        )
    return sound


def distinct_starters(layout: Layout, players: int) -> tuple[str, ...]:
    """One family from each set that rotations exchange. To let the others start adds nothing."""
    setup = layout.setup(players)
    rotations = [
        each
        for each in _keeping_families(layout, players, layout.grid.rotations)
        if all({each[at] for at in guns} == set(guns) for guns in (setup.pistols, setup.snipers))
    ]
    return setup.families[: len(setup.families) // len(rotations)]


def with_setup(layout: Layout, players: int, setup: Setup) -> Layout:
    return replace(layout, setups={**layout.setups, players: setup})


def _excused(layout: Layout, players: int) -> set[str]:
    """The warnings that are no placement's fault. An error of that kind must be mended first."""
    findings = _faults(layout, players, replace(layout.setup(players), pistols=(), snipers=()))
    if findings and findings[0].severity == "error":
        raise RuleError(f"{layout.name}: {findings[0].message}")
    return {"item-list", *(finding.code for finding in findings)}


def _faults(layout: Layout, players: int, setup: Setup) -> list[Finding]:
    return verify_layout(replace(layout, setups={players: setup}))


def _draw(setup: Setup, orbits: list[Orbit], rng: Random) -> Setup | None:
    """Whole orbits in a random order, each given to a weapon that still needs so many hexes."""
    pistols: list[Hex] = []
    snipers: list[Hex] = []
    for orbit in rng.sample(orbits, len(orbits)):
        if len(snipers) + len(orbit) <= len(setup.snipers):
            snipers += orbit
        elif len(pistols) + len(orbit) <= len(setup.pistols):
            pistols += orbit
    complete = (len(pistols), len(snipers)) == (len(setup.pistols), len(setup.snipers))
    return _sorted(Setup(setup.families, tuple(pistols), tuple(snipers))) if complete else None


def _sorted(setup: Setup) -> Setup:
    return Setup(setup.families, tuple(sorted(setup.pistols)), tuple(sorted(setup.snipers)))


def _free_orbits(layout: Layout, players: int) -> list[Orbit]:
    """The sets of open hexes that are alike to every family, less any family's printed spaces."""
    symmetries = _fair_symmetries(layout, players)
    printed = {name for family in layout.families.values() for name in family.hexes}
    orbits = {tuple(sorted({each[name] for each in symmetries})) for name in layout.grid.open}
    return sorted(orbit for orbit in orbits if printed.isdisjoint(orbit))


def _fair_symmetries(layout: Layout, players: int) -> list[Symmetry]:
    """Enough to take each family to each other: rotations alone if they can, else mirrors too."""
    dons = [layout.families[name].don for name in layout.setup(players).families]
    for allowed in (layout.grid.rotations, layout.grid.symmetries):
        # Five sit as six do, with one seat empty.
        symmetries = list(allowed if players == 5 else _keeping_families(layout, players, allowed))
        if {symmetry[dons[0]] for symmetry in symmetries} >= set(dons):
            return symmetries
    raise RuleError(
        f"{layout.name}: the families for {players} players do not stand symmetrically"
        f"{' among the terrain' if layout.grid.terrain.hexes else ''}, so no "
        "placement of weapons is symmetric; `tabletop verify` shows what to mend"
    )


def _keeping_families(
    layout: Layout, players: int, symmetries: tuple[Symmetry, ...]
) -> Iterator[Symmetry]:
    families = [layout.families[name] for name in layout.setup(players).families]

    def image(family: Family, symmetry: Symmetry) -> tuple[Hex, frozenset[Hex]]:
        return symmetry[family.don], frozenset(symmetry[goon] for goon in family.goons)

    standing = {(family.don, frozenset(family.goons)) for family in families}
    return (each for each in symmetries if {image(f, each) for f in families} == standing)
