"""Small Mafia Wars positions for tests. The row through the centre runs from f1 to f11."""

from dataclasses import replace

from tabletop.wars import Position, Terrain
from tabletop.wars.symmetric import symmetric_layout

CORNERS = {"blue": "k11", "pink": "a6", "red": "k6"}
WON = "Players: 3\ni9-h8 c6-c5 f3-e3 h8-g7 b6-c7 f2-g3 g7-f6 a5-a4 e3-e4 f6xf1 a4-a5 f6xa6\n"
# Blue has just fetched a pistol, and stands next to the sniper and within range of a pink goon.
ARMED = "Players: 3\nj10-j9 c6-d6 f3-f4 j9-j8 d6-e6 f4-f3 j8-i8 a5-a4 f3-f4 i8-h8 a4-a5 f4-f3 "
ARMED += "h8-g7 a5-a4 f3-f4"


def scene(blue="", pink="", red="", **clauses):
    """Blue to move. A family that is given no Don has one far away, in a corner."""
    families = {"blue": blue, "pink": pink, "red": red}
    members = [
        f"{name}: {pieces or ''} {'' if pieces is None or 'D' in pieces else 'D' + CORNERS[name]}"
        for name, pieces in families.items()
    ]
    settings = [f"{key} {value}" for key, value in {"radius": 5, **clauses}.items()]
    return Position.parse("; ".join(members + settings))


def city():
    """Setups for two to six, among terrain that is alike from every corner."""
    layout = symmetric_layout(6, range(2, 7))
    buildings, water = (
        frozenset(move[at] for at in hexes for move in layout.grid.symmetries)
        for hexes in (["g4", "g5"], ["a4", "a3"])
    )
    return replace(layout, terrain=Terrain(buildings, water))


def moves(position, beginning=""):
    return {str(move) for move in position.legal_moves() if str(move).startswith(beginning)}


def after(position, played):
    for move in played.split():
        position = position.play(move)
    return position
