"""A first try at a setup for another number of players, made from what the board has."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from tabletop.errors import InputError, RuleError
from tabletop.hexes import Hex
from tabletop.phrases import listed
from tabletop.wars.layout import Family, Layout, Setup
from tabletop.wars.starts import starts
from tabletop.wars.symmetric import SEATS
from tabletop.wars.verifier import verify_layout
from tabletop.web.studio.edits import reseated
from tabletop.web.studio.things import twin_hexes

PISTOLS_EACH = 2  # As on the standard board.
MOST_TRIED = 7  # Families, of which every choice is put to the verifier.


def with_setup(layout: Layout, players: int, names: Iterable[str]) -> Layout:
    """The seats, and then the weapons, with fewest faults. New families take spare `names`."""
    if players not in SEATS:
        raise InputError(f"a setup is for {listed(SEATS, 'or')} players")
    if players in layout.setups:
        raise RuleError(f"this board already has a setup for {players}")
    seated = _seated(layout, players, names)
    setup = min(
        _armings(seated, players, layout.setups.values()),
        key=lambda setup: (
            _faults(replace(seated, setups={players: setup})),
            abs(len(setup.pistols) - PISTOLS_EACH * players),
        ),
    )
    setups = dict(sorted({**layout.setups, players: setup}.items(), reverse=True))
    return replace(layout, families={**layout.families, **seated.families}, setups=setups)


def _seated(layout: Layout, players: int, names: Iterable[str]) -> Layout:
    """A layout of just this setup, unarmed. Without room for all, it seats as many as it can."""
    grid = layout.grid
    families = {name: f for name, f in layout.families.items() if f.don in grid}
    spare = (name for name in names if name not in layout.families)
    families |= zip(spare, _copies(layout), strict=False)

    def alone(seats: tuple[str, ...]) -> Layout:
        chosen = {name: families[name] for name in seats}
        return reseated(replace(layout, families=chosen, setups={players: Setup(seats, (), ())}))

    def demerit(tried: Layout) -> tuple[object, ...]:
        dons = [family.don for family in tried.families.values()]
        gaps = [grid.distance(*pair) for pair in combinations(dons, 2)]
        founded = len(tried.families.keys() - layout.families.keys())
        return _faults(tried), -min(gaps, default=0), founded

    choices = combinations(list(families)[:MOST_TRIED], min(players, len(families)))
    return min(map(alone, choices), key=demerit)


def _copies(layout: Layout) -> Iterator[Family]:
    """The board's families, turned about its centre to wherever there is room."""
    grid, taken = layout.grid, {thing.at for thing in starts(layout) if thing.family}
    for family in layout.families.values():
        for sixths in (3, 2, 4, 1, 5):
            hexes = [grid.rotated(at, sixths) for at in family.hexes if at in grid]
            if hexes and all(map(grid.is_open, hexes)) and taken.isdisjoint(hexes):
                taken.update(hexes)
                yield Family(hexes[0], tuple(hexes[1:]))


def _armings(seated: Layout, players: int, others: Iterable[Setup]) -> Iterator[Setup]:
    """The weapons of each other setup: as they lie, and with the twins that these seats need."""
    twins, taken = twin_hexes(seated), {thing.at for thing in starts(seated)}

    def free(hexes: Iterable[Hex]) -> tuple[Hex, ...]:
        return tuple(
            at for at in dict.fromkeys(hexes) if at in seated.grid.open and at not in taken
        )

    for other in others:
        guns = (other.pistols, other.snipers)
        doubled = ([twin for at in hexes for twin in twins.get(at, ())] for hexes in guns)
        for pistols, snipers in (guns, doubled):
            yield Setup(seated.setups[players].families, free(pistols), free(snipers))


def _faults(layout: Layout) -> tuple[int, int]:
    """Errors, and warnings of unfairness."""
    found = [finding.severity for finding in verify_layout(layout) if finding.code != "item-list"]
    return found.count("error"), found.count("warning")
