"""A layout as things that stand on hexes, and the twins that symmetry gives each of them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from tabletop.errors import RuleError
from tabletop.hexes import Hex
from tabletop.wars.layout import Family, Layout, Setup
from tabletop.wars.starts import Start, starts


class Symmetry(NamedTuple):
    """A turn or mirror that leaves one setup looking the same, and whom it takes each family to."""

    players: int
    hexes: Mapping[Hex, Hex]
    families: Mapping[str, str]

    def image(self, thing: Start) -> Start:
        """A thing that has no part in this setup stays as it is."""
        involved = thing.family in self.families or thing.players == self.players
        if not involved or thing.at not in self.hexes:
            return thing
        family = thing.family and self.families[thing.family]
        return thing._replace(at=self.hexes[thing.at], family=family)


def holding(layout: Layout, things: list[Start]) -> Layout:
    """The layout with just these things on it. A family lasts as long as its Don."""

    def hexes(kind: str, owner: str | int) -> tuple[Hex, ...]:
        return tuple(t.at for t in things if t.kind == kind and owner in (t.family, t.players))

    families = {}
    for name in dict.fromkeys([*layout.families, *(t.family for t in things if t.family)]):
        if len(dons := hexes("don", name)) > 1:
            raise RuleError(
                "a family has one Don, so he must stay on its line of symmetry; "
                "turn off “Keep symmetry” to put him there"
            )
        if dons:
            families[name] = Family(dons[0], hexes("goon", name))
    setups = {
        players: Setup(setup.families, hexes("pistol", players), hexes("sniper", players))
        for players, setup in layout.setups.items()
    }
    return replace(layout, families=families, setups=setups)


def symmetries_of(layout: Layout) -> list[Symmetry]:
    """Those that each setup has now, the one that moves nothing included."""
    things, found = set(starts(layout)), []
    for players, setup in layout.setups.items():
        dons = {f.don: name for name, f in layout.families.items() if name in setup.families}
        for hexes in layout.grid.symmetries:
            if {hexes.get(don) for don in dons} == dons.keys():
                symmetry = Symmetry(players, hexes, {f: dons[hexes[at]] for at, f in dons.items()})
                if all(symmetry.image(thing) in things for thing in things):
                    found.append(symmetry)
    return found


def with_twins(things: Iterable[Start], symmetries: list[Symmetry]) -> list[Start]:
    """The things and all their images. Setups share families, so images have images too."""
    found = list(dict.fromkeys(things))
    for thing in found:  # It grows as we go.
        found += dict.fromkeys(i for s in symmetries if (i := s.image(thing)) not in found)
    return found


def twin_hexes(layout: Layout) -> dict[Hex, list[Hex]]:
    """Each hex, and then those that must have its terrain if every setup is to stay symmetric."""
    moves = [symmetry.hexes for symmetry in symmetries_of(layout)]

    def twins(at: Hex) -> list[Hex]:
        found = [at]
        for each in found:  # It grows as we go.
            found += dict.fromkeys(move[each] for move in moves if move[each] not in found)
        return found

    return {at: twins(at) for at in layout.grid.hexes}
