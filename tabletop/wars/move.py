"""A move, and how it is written."""

import re
from typing import NamedTuple

from tabletop.errors import InputError
from tabletop.hexes import Hex
from tabletop.phrases import listed, say
from tabletop.wars.pieces import GUNS, INITIALS, Weapon

HEX = r"[a-z][0-9]{1,3}"
DASH = r"[-\u2010-\u2015\u2212]"  # Word processors turn a hyphen into any of these.
NOTATION = re.compile(
    rf"""pass
       | (?P<origin>{HEX}) \s*+
         (?: {DASH} | (?P<attack>[x×]) ) \s*+
         (?P<target>{HEX})
         (?(attack) (?: \s*+ {DASH} \s*+ (?P<step>{HEX}) )? )
         (?: \s*+ \+ \s*+ (?P<take>(?a:[ps])) )?""",
    re.VERBOSE,
)
EXAMPLES = listed(("i6-h6", "h6xg6", "h7xf6-g7", "g6-f6+S", "pass"), "or")


class Move(NamedTuple):
    """A step, an attack or a pass. It says what its notation says, and no more."""

    origin: Hex
    """Where the piece stands. Empty in a pass, as is `target`."""
    target: Hex
    """The hex stepped onto, or the victim's."""
    attack: bool = False
    step: Hex | None = None
    """Where a pistol's carrier goes after a shot at range 2."""
    take: Weapon | None = None
    """The weapon picked up on landing."""

    @classmethod
    def parse(cls, text: str) -> "Move":
        """The move that this text spells, in either letter case. It may not be legal."""
        match = NOTATION.fullmatch(text.strip().lower())
        if not match:
            facts = {"text": repr(text[:40]), "moves": EXAMPLES}
            raise InputError(say("cannot read {text} as a move; write moves like {moves}", **facts))
        origin, attack, target, step, take = match.groups()
        if not origin:
            return PASS
        return cls(origin, target, bool(attack), step, GUNS[take.upper()] if take else None)

    @property
    def is_pass(self) -> bool:
        return not self.origin

    def __str__(self) -> str:
        if self.is_pass:
            return "pass"
        step = f"-{self.step}" if self.step else ""
        take = f"+{INITIALS[self.take]}" if self.take else ""
        return f"{self.origin}{'x' if self.attack else '-'}{self.target}{step}{take}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


PASS = Move("", "")
