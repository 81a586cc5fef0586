"""A position on one line, for tests, examples and bug reports.

radius 5; buildings f5; water a1; blue: Dk11; pink: Da6 Gf6+S; red:; floor h4+P+P; turn pink
"""

import re

from tabletop.documents import FORMAT, Json, Members
from tabletop.errors import InputError
from tabletop.hexes import Hex, Terrain
from tabletop.wars.choices import dropped
from tabletop.wars.move import HEX
from tabletop.wars.pieces import GUNS, INITIALS, RANKS, Weapon
from tabletop.wars.situation import Situation
from tabletop.wars.terrain import in_order

_PIECE = re.compile(rf"([dg])({HEX})(?:\+([ps]))?")
_PILE = re.compile(rf"({HEX})((?:\+[ps])+)")
_EXAMPLE = "radius 5; blue: Dk11 Gf6+S; pink: Da6; floor h4+P; turn pink; clock 0"


def write(position: Situation) -> str:
    """The line for this position."""
    hexes, floor = position.grid.hexes, position.floor
    piles = [at + _guns(floor[at]) for at in hexes if at in floor]
    house_rules = position.rules.names()
    clauses = [
        ["radius", str(position.radius)],
        *([kind, *in_order(ats)] for kind, ats in position.grid.terrain._asdict().items() if ats),
        *([f"{family}:", *_members(position, family)] for family in position.order),
        ["floor", *piles] if piles else [],
        ["turn", position.turn],
        ["clock", str(position.clock)] if position.clock else [],
        ["rules", *house_rules] if house_rules else [],
    ]
    return "; ".join(" ".join(words) for words in clauses if words)


def read(text: str) -> Json:
    """The position file that says the same as this line."""
    order, pieces, settings = [], [], []
    for clause in filter(str.strip, text.lower().split(";")):
        family, colon, members = clause.partition(":")
        if colon:
            order.append(family.strip())
            pieces += [_piece(order[-1], word) for word in members.split()]
        else:
            settings.append(_setting(clause))
    if order and "turn" not in dict(settings):
        settings.append(("turn", order[0]))
    if terrain := [pair for pair in settings if pair[0] in Terrain._fields]:
        settings = [pair for pair in settings if pair not in terrain]
        settings.append(("terrain", Members(terrain)))
    return Members([("format", FORMAT), ("order", order), ("pieces", Members(pieces)), *settings])


def _members(position: Situation, family: str) -> list[str]:
    own = [(at, position.pieces.get(at)) for at in position.grid.hexes]
    words = [
        INITIALS[piece.rank] + at + _guns(dropped(piece))
        for at, piece in own
        if piece and piece.family == family
    ]
    return sorted(words, key=lambda word: word[0])  # The Don leads.


def _guns(guns: tuple[Weapon, ...]) -> str:
    return "".join(f"+{INITIALS[gun]}" for gun in guns)


def _setting(clause: str) -> tuple[str, object]:
    match clause.split():
        case [("radius" | "clock") as key, number] if re.fullmatch("[0-9]{1,9}", number):
            return key, int(number)
        case ["turn", family]:
            return "turn", family
        case ["floor", *piles]:
            return "floor", Members([_pile(word) for word in piles])
        case [kind, *hexes] if kind in Terrain._fields:
            return kind, hexes
        case ["rules", *names]:
            return "rules", names
    raise _unreadable(clause)


def _piece(family: str, word: str) -> tuple[Hex, str]:
    if not (match := _PIECE.fullmatch(word)):
        raise _unreadable(word)
    rank, at, gun = match.groups()
    return at, f"{family} {RANKS[rank.upper()]} {GUNS[gun.upper()] if gun else ''}"


def _pile(word: str) -> tuple[Hex, list[str]]:
    if not (match := _PILE.fullmatch(word)):
        raise _unreadable(word)
    return match[1], [GUNS[initial] for initial in match[2].upper().split("+")[1:]]


def _unreadable(text: str) -> InputError:
    return InputError(f"position: cannot read {text.strip()[:40]!r}; write one like {_EXAMPLE!r}")
