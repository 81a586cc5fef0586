"""What stands where, and whether the game is over: all that the rules read of a position."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from tabletop.hexes import Grid, Hex
from tabletop.phrases import say
from tabletop.wars.house_rules import HouseRules
from tabletop.wars.names import family_name
from tabletop.wars.pieces import Piece, Weapon

MOVES_EACH = 5  # Rule 11.

Floor = Mapping[Hex, tuple[Weapon, ...]]


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A stalemate has no winner."""

    winner: str | None
    reason: Literal["last-don", "stalemate"]

    @property
    def phrase(self) -> str:
        """Its `str`, which can still be translated."""
        if self.winner:
            return say("{family} wins with the last Don alive", family=family_name(self.winner))
        return say("stalemate: each Don has had {moves} moves without a kill", moves=MOVES_EACH)

    def __str__(self) -> str:
        return str(self.phrase)


@dataclass(frozen=True)
class Situation:
    """The facts of a position, possible or not. `Position` adds its moves and written forms."""

    grid: Grid
    order: tuple[str, ...]
    """The families, clockwise, beaten ones included."""
    living: tuple[str, ...]
    """Those whose Don is alive."""
    turn: str
    pieces: MappingProxyType[Hex, Piece]
    floor: Floor
    """The weapons that nobody holds, pistols before snipers."""
    clock: int
    """The turns played under rule 11."""
    rules: HouseRules

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if len(self.living) == 1:
            return Outcome(self.living[0], "last-don")
        return Outcome(None, "stalemate") if self.turns_left == 0 else None

    @property
    def radius(self) -> int:
        return self.grid.radius

    @property
    def turns_left(self) -> int | None:
        """Rule 11: the turns until a stalemate if nobody kills. None while a goon lives."""
        dons = len(self.living)
        return MOVES_EACH * dons - self.clock if dons == len(self.pieces) else None
