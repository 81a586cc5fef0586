"""The rules of Mafia Wars: positions, their legal moves, and a referee for whole games."""

from tabletop.hexes import Grid, Terrain
from tabletop.wars.house_rules import HouseRules
from tabletop.wars.layout import Family, Layout, Setup
from tabletop.wars.move import Move
from tabletop.wars.pieces import Piece, Rank, Weapon
from tabletop.wars.position import Position
from tabletop.wars.record import Record
from tabletop.wars.referee import IllegalMoveError
from tabletop.wars.situation import Outcome

__all__ = [
    "Family",
    "Grid",
    "HouseRules",
    "IllegalMoveError",
    "Layout",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "Rank",
    "Record",
    "Setup",
    "Terrain",
    "Weapon",
]
