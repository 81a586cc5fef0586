"""Where positions come from, a position file or a board's setup, and the file written back."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tabletop.documents import FORMAT, Json, Members, check_document
from tabletop.errors import InputError, RuleError, suggestion
from tabletop.hexes import Hex, Terrain
from tabletop.wars.house_rules import HouseRules
from tabletop.wars.layout import Layout
from tabletop.wars.pieces import DAGGER, DON, Piece, Rank, Weapon
from tabletop.wars.situation import Situation
from tabletop.wars.starts import starts
from tabletop.wars.terrain import read_terrain, terrain_json


class Draft(NamedTuple):
    """A position as it was given: it may be impossible, with two pieces on a hex, say."""

    radius: int
    terrain: Terrain
    order: tuple[str, ...]
    turn: str
    pieces: list[tuple[Hex, Piece]]
    floor: dict[Hex, tuple[Weapon, ...]]
    clock: int
    rules: HouseRules


def setup(layout: Layout, players: int, first: str | None, rules: HouseRules) -> Draft:
    """The start of a game on this board."""
    chosen = layout.setup(players)
    order = chosen.families
    if len(order) != players or not layout.families.keys() >= set(order):
        raise RuleError(
            f"{layout.name}: the setup for {players} players must list {players} of the board's "
            "families; `tabletop verify` shows what to mend"
        )
    turn = order[0] if first is None else _tidy(first)
    if turn not in order:
        remedy = suggestion(turn, order)
        raise InputError(f"{turn[:40]!r} is no family in the game for {players}; {remedy}")
    things = sorted(starts(layout, players), key=lambda start: start.kind != DON)
    pieces = [(s.at, Piece(s.family, Rank(s.kind))) for s in things if s.family]
    weapons = [(s.at, Weapon(s.kind)) for s in things if not s.family]
    return Draft(layout.radius, layout.terrain, order, turn, pieces, _piles(weapons), 0, rules)


def read(data: Any, source: str) -> Draft:
    """A parsed position file, in any letter case."""
    data = check_document(data, "position", source, may_repeat=["pieces"])
    try:
        rules = HouseRules.from_names(data.get("rules", ()))
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    placed = data["pieces"].pairs if isinstance(data["pieces"], Members) else data["pieces"].items()
    floor = data.get("floor", {})
    return Draft(
        int(data["radius"]),
        read_terrain(data),
        tuple(map(_tidy, data["order"])),
        _tidy(data["turn"]),
        # Only the last of a repeated key has met the schema, and repeats are refused anyway.
        [(_tidy(at), _piece(data["pieces"][at])) for at, _ in placed],
        _piles((_tidy(at), Weapon(_tidy(gun))) for at, pile in floor.items() for gun in pile),
        int(data.get("clock", 0)),
        rules,
    )


def write(position: Situation) -> Json:
    """A position file's contents. Equal positions give equal text."""
    hexes, pieces, floor = position.grid.hexes, position.pieces, position.floor
    data = {
        "format": FORMAT,
        "radius": position.radius,
        **terrain_json(position.grid.terrain),
        "order": list(position.order),
        "turn": position.turn,
        "clock": position.clock,
        "pieces": {at: str(pieces[at]) for at in hexes if at in pieces},
        "floor": {at: list(map(str, floor[at])) for at in hexes if at in floor},
    }
    house_rules = list(position.rules.names())
    return data | {"rules": house_rules} if house_rules else data


def _piece(text: str) -> Piece:
    family, rank, *held = text.lower().split()
    return Piece(family, Rank(rank), Weapon(held[0]) if held else DAGGER)


def _piles(weapons: Iterable[tuple[Hex, Weapon]]) -> dict[Hex, tuple[Weapon, ...]]:
    piles: dict[Hex, tuple[Weapon, ...]] = {}
    for at, weapon in sorted(weapons):
        piles[at] = (*piles.get(at, ()), weapon)
    return piles


def _tidy(name: str) -> str:
    return name.strip().lower()
