"""The rulebook's examples. The engine plays each one, so none can show an illegal move."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tabletop.errors import InputError
from tabletop.phrases import listed
from tabletop.wars.move import Move
from tabletop.wars.position import Position

SIDES = ("us", "them", "others")
PATCH = ("g5", "g6", "g7", "f4", "f5", "f6", "f7", "e4", "e5", "e6")  # What the pictures show.


class Example(NamedTuple):
    before: Position
    move: Move
    after: Position
    caption: str
    notation: str | None
    """The move spelt out, if this example also teaches how moves are written."""


def play_example(written: Mapping[str, str], families: Mapping[str, str]) -> Example:
    """An example from the token file, played by the first of these families against the next.

    `families` gives each one's name in prose.
    """
    before = Position.parse(_filled(written["position"], dict(zip(SIDES, families, strict=False))))
    move = before.resolve(written["move"])
    shown = {name for name in PATCH if name in before.grid}
    if len(shown) < len(PATCH) or not shown >= {move.origin, move.target}:
        raise InputError(f"{move} would not be in the picture; play it on {listed(PATCH, 'or')}")
    after = before.play(move)
    blanks = dict(zip(SIDES, families.values(), strict=False), turns=str(after.turns_left))
    blanks |= {"origin": move.origin, "target": move.target, "step": move.step or ""}
    notation = _filled(written["notation"], blanks) if "notation" in written else None
    return Example(before, move, after, _filled(written["caption"], blanks), notation)


def _filled(text: str, blanks: Mapping[str, str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda blank: blanks.get(blank[1], blank[0]), text)
