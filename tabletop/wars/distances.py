"""How far each family must walk, round any terrain, to the weapons and to its rivals."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from tabletop.hexes import Hex
from tabletop.wars.layout import Layout, Setup


class Distances(NamedTuple):
    """Steps from a family's nearest piece: to each weapon, nearest first, and to each rival."""

    pistols: tuple[int, ...]
    snipers: tuple[int, ...]
    rivals: Mapping[str, int]


def distances(layout: Layout, players: int) -> dict[str, Distances]:
    """Each family's distances in one setup, less whatever is unknown, misplaced or cut off."""
    layout = sound_part(layout, players)
    setup = layout.setups[players]

    def row(name: str) -> Distances:
        walks = layout.grid.walks(*layout.families[name].hexes)

        def steps(targets: Iterable[Hex]) -> tuple[int, ...]:
            return tuple(sorted(walks[at] for at in targets if at in walks))

        rivals = {o: steps(layout.families[o].hexes) for o in setup.families if o != name}
        nearest = {rival: each[0] for rival, each in rivals.items() if each}
        return Distances(steps(setup.pistols), steps(setup.snipers), nearest)

    return {name: row(name) for name in setup.families}


def sound_part(layout: Layout, players: int) -> Layout:
    """The setup less what cannot be placed, so that one fault does not hide the others."""
    setup, grid = layout.setups[players], layout.grid

    def placed(hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
        return tuple(filter(grid.is_open, hexes))

    families = {
        name: replace(family, goons=placed(family.goons))
        for name in setup.families
        if (family := layout.families.get(name)) and grid.is_open(family.don)
    }
    sound = Setup(tuple(families), placed(setup.pistols), placed(setup.snipers))
    return replace(layout, families=families, setups={players: sound})
