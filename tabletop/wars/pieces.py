"""Dons, goons and their weapons."""

from enum import StrEnum
from typing import NamedTuple


class Rank(StrEnum):
    """What a piece is to its family."""

    DON = "don"
    GOON = "goon"


class Weapon(StrEnum):
    """What a piece attacks with. Daggers have no token, so they never lie on the floor."""

    DAGGER = "dagger"
    PISTOL = "pistol"
    SNIPER = "sniper"


DON, GOON = Rank.DON, Rank.GOON
DAGGER, PISTOL, SNIPER = Weapon.DAGGER, Weapon.PISTOL, Weapon.SNIPER

INITIALS = {DON: "D", GOON: "G", PISTOL: "P", SNIPER: "S"}
RANKS = {INITIALS[rank]: rank for rank in Rank}
GUNS = {INITIALS[gun]: gun for gun in (PISTOL, SNIPER)}


class Piece(NamedTuple):
    """A Don or a goon, and the one weapon that it holds."""

    family: str
    rank: Rank
    weapon: Weapon = DAGGER  # Rule 2.

    def __str__(self) -> str:
        figure = f"{self.family} {self.rank}"
        return figure if self.weapon is DAGGER else f"{figure} {self.weapon}"
