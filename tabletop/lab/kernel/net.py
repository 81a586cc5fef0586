"""The shape of the learned evaluation, and the memory in which it works.

All its weights are rows of one table. A feature is the number of a row, and none of them names a
hex, a direction or a seat. Each piece adds up its features' rows; each family then weighs its Don
and its goons; and the families' scores, set against each other, become their chances.
"""

from itertools import accumulate
from math import prod
from typing import Any, TypeAlias

import numpy as np

from tabletop.lab.kernel.cells import CELLS
from tabletop.lab.kernel.game import MOST_PIECES, SEATS
from tabletop.lab.kernel.lanes import LANES

# A piece's kind is its weapon, or `ARMING` for a dagger beside a gun, and `DON` more for a Don.
ARMING, DON, KINDS = 3, 4, 8

# Whose another piece is. The first enemy to move is the first who could strike.
RELATIONS = 5
FRIEND, MOVES_NOW, WAITS_FOR_US, MOVES_SOONER, MOVES_LATER = range(RELATIONS)

# How two hexes lie. Past these, the spacing is `APART` and the steps of the walk between them.
SAME, BESIDE, TWO_WAYS, ONE_WAY, OVER_WATER, NEAR, NEAR_OVER_WATER = range(7)
APART = 3
SPACINGS = 20
IN_LINE = 128  # Added if a sniper could fire from one to the other, but for pieces between.

FAR = 16  # A longer walk to a weapon counts as this long.
ZONES = 8  # From the middle of the board to its furthest corner.
PLACES = 4  # In the turn order. Later ones count as the last.
MANY = 8  # More families, pieces or guns count as one fewer than this.
TURNS_LEFT = 16

SHAPES = {
    # A piece's features.
    "pairs": (RELATIONS, KINDS, KINDS, SPACINGS),
    "lines": (RELATIONS, KINDS, KINDS, 2),  # With a sniper: blocked, or clear.
    "pistol_walks": (KINDS, FAR + 1),
    "sniper_walks": (KINDS, FAR + 1),
    "exits": (KINDS, 7),
    "zones": (KINDS, ZONES),
    "waits": (KINDS, PLACES),
    # A family's.
    "turns": (MANY, PLACES),
    "sizes": (MANY, MANY),  # Its own, and its largest rival's.
    "guns": (MANY, MANY),
    "clocks": (TURNS_LEFT,),
    # The layers above them.
    "from_don": (LANES,),
    "from_goons": (LANES,),
    "scores": (4,),
}
(
    PAIRS,
    LINES,
    PISTOL_WALKS,
    SNIPER_WALKS,
    EXITS,
    ZONE_ROWS,
    WAITS,
    TURNS,
    SIZES,
    GUN_ROWS,
    CLOCKS,
    FROM_DON,
    FROM_GOONS,
    SCORES,
    ROWS,
) = accumulate(map(prod, SHAPES.values()), initial=0)
FAMILY_SCORE, PIECES_SCORE, STALEMATE_SCORE, DELAY_SCORE = range(SCORES, ROWS)

# Chances are by seat, and then these. Delay is the share of a result that waiting will wear away.
STALEMATE, DELAY = SEATS, SEATS + 1
OUTCOMES = SEATS + 2

Net: TypeAlias = Any
NET = np.dtype(
    [
        ("sums", "f4", (MOST_PIECES, LANES)),  # Each piece's rows, but for snipers' lines.
        ("pieces", "f4", (MOST_PIECES, LANES)),  # With those, and after the step being tried.
        ("standing", "f4", (SEATS, LANES)),  # Each family's own rows.
        ("dons", "f4", (SEATS, LANES)),
        ("goons", "f4", (SEATS, LANES)),
        ("families", "f4", (SEATS, LANES)),
        ("weights", "u8"),  # Their address, since all minds share one table.
        ("chances", "f8", OUTCOMES),
        ("effort", "i8"),  # Roughly the rows read so far: a clock that is the same on any machine.
        # Families are listed from the one to move, and their pieces from the Don.
        ("seat", "i8", SEATS),
        ("first", "i8", SEATS + 1),
        ("count", "i8"),
        ("sniper_count", "i8"),
        ("cell", "i8", MOST_PIECES),
        ("kind", "i8", MOST_PIECES),
        ("place", "i8", MOST_PIECES),
        ("snipers", "i8", MOST_PIECES),
        ("listed", "i8", CELLS),  # Where the piece on each cell is in those lists.
        ("pair", "u2", (MOST_PIECES, MOST_PIECES)),  # Each one's `pairing` with each.
        # The board.
        ("exits", "u1", CELLS),
        ("zone", "u1", CELLS),
        ("spacing", "u1", (CELLS, CELLS)),
    ],
    align=True,
)
