"""Terrain as board files and position files write it."""

from collections.abc import Iterator

from tabletop.documents import Json
from tabletop.hexes import Hex, Terrain

ONE_HEX_OF = {"buildings": "a building", "water": "water"}


def read_terrain(data: Json) -> Terrain:
    """The terrain of a file that has met its schema, in any letter case."""
    given = data.get("terrain", {})
    return Terrain(
        *(frozenset(at.strip().lower() for at in given.get(kind, ())) for kind in Terrain._fields)
    )


def terrain_json(terrain: Terrain) -> Json:
    """The key to add to a file, or nothing if there is no terrain."""
    kinds = {kind: in_order(hexes) for kind, hexes in terrain._asdict().items() if hexes}
    return {"terrain": kinds} if kinds else {}


def described(terrain: Terrain) -> Iterator[tuple[Hex, str]]:
    """Each hex with what is on it, such as "a building"."""
    for kind, hexes in terrain._asdict().items():
        yield from ((at, ONE_HEX_OF[kind]) for at in in_order(hexes))


def in_order(hexes: frozenset[Hex]) -> list[Hex]:
    """Row by row, with f9 before f10."""
    return sorted(hexes, key=lambda at: (at[0], len(at), at))
