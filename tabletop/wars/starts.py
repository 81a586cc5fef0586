"""A layout as the things that start on its hexes."""

from typing import NamedTuple

from tabletop.hexes import Hex
from tabletop.wars.layout import Layout


class Start(NamedTuple):
    """A figure, which has a family, or a weapon, which has a setup for so many players."""

    kind: str
    at: Hex
    family: str | None = None
    players: int | None = None


def starts(layout: Layout, players: int | None = None) -> list[Start]:
    """The figures and then the weapons of one setup, or else all that the board file holds."""
    setups = layout.setups if players is None else {players: layout.setup(players)}
    names = layout.families if players is None else dict.fromkeys(setups[players].families)
    found = []
    for name in filter(layout.families.__contains__, names):
        family = layout.families[name]
        found += [Start("don", family.don, name), *(Start("goon", at, name) for at in family.goons)]
    for count, setup in setups.items():
        found += [Start("pistol", at, players=count) for at in setup.pistols]
        found += [Start("sniper", at, players=count) for at in setup.snipers]
    return found
