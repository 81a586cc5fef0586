# mypy: warn-return-any=false
"""A game in play, and what a move does to it."""

from typing import Any, TypeAlias

import numpy as np

from tabletop.lab.kernel.cells import APPROACHES, CELLS, NOWHERE, Cell, at
from tabletop.lab.kernel.compiler import compiled, inlined

SEATS = 12  # As many as a position file may list.
MOST_PIECES = 397  # One on every hex of the largest board.
MOVES_EACH = 5  # Rule 11.

DAGGER, PISTOL, SNIPER = range(3)
KEEP = DAGGER  # Daggers have no token, so to take one is to take nothing.

# What a cell contains, as bits, so that many cells can be looked at in one go.
WALL = 1  # A building, or beyond the edge.
GUNS = 1 << PISTOL | 1 << SNIPER  # On the floor.
PIECE = 8  # Shifted left by its seat.
PIECES = (PIECE << SEATS) - PIECE
WATER = PIECE << SEATS

Game: TypeAlias = Any
GAME = np.dtype(
    [
        ("seats", "i8"),
        ("turn", "i8"),
        ("clock", "i8"),
        ("quiet", "i8"),  # The plies since the last kill. No rule asks, but bots grow impatient.
        ("living_dons", "i8"),
        ("living_goons", "i8"),
        ("pile_count", "i8"),
        ("family_size", "i8", SEATS),
        ("don", "i8", SEATS),  # NOWHERE once killed.
        ("family", "u2", (SEATS, MOST_PIECES)),  # The cells of each seat's pieces.
        ("piles", "u2", MOST_PIECES),  # The cells with weapons on the floor.
        ("contents", "u2", CELLS),
        ("owner", "u1", CELLS),  # The seat of the piece there, if there is one.
        ("weapon", "u1", CELLS),  # What it carries.
        ("place", "u2", CELLS),  # Where its family lists it.
        ("stock", "u2", (CELLS, 2)),  # The numbers of pistols and snipers on the floor.
        ("has_terrain", "?"),
        ("optional_pickup", "?"),
        ("pistol_needs_step", "?"),
        ("sniper_sees_through", "?"),
        ("sniper_keeps_dagger", "?"),
    ],
    align=True,
)

# A move is four numbers packed into one. A step has no victim, and a pass has nothing at all.
Move = int
PASS = 0


@inlined
def move_of(origin: Cell, landing: Cell, victim: Cell, take: int) -> Move:
    return (take << 30) + (victim << 20) + (landing << 10) + origin


@inlined
def parts_of(move: Move) -> tuple[Cell, Cell, Cell, int]:
    """The origin, the landing, the victim and the weapon taken."""
    return move & 1023, move >> 10 & 1023, move >> 20 & 1023, move >> 30


@inlined
def enemies(game: Game) -> int:
    """The bits of every family but the one to move."""
    return PIECES ^ PIECE << game.turn


@inlined
def is_enemy(game: Game, cell: Cell) -> bool:
    return game.contents[at(cell)] & enemies(game) != 0


@inlined
def is_free(game: Game, cell: Cell) -> bool:
    """Rule 1: weapons on the floor block nothing."""
    return game.contents[at(cell)] & ~GUNS == 0


@inlined
def is_walled_off(game: Game, origin: Cell, way: int) -> bool:
    """Whether buildings stand on every hex between a pistol and this one of its `LEAPS`."""
    left, right = origin + APPROACHES[way, 0], origin + APPROACHES[way, 1]
    return game.contents[at(left)] & game.contents[at(right)] & WALL != 0


@inlined
def is_over(game: Game) -> bool:
    """Whether one Don is left, or rule 11 has made a stalemate."""
    return game.living_dons == 1 or game.clock >= MOVES_EACH * game.living_dons


@inlined
def play(game: Game, move: Move) -> None:
    """Make a legal move. After the winning one, the turn stays with the winner."""
    origin, landing, victim, take = parts_of(move)
    game.quiet += 1
    if victim != NOWHERE:
        _kill(game, victim)
    elif game.living_goons == 0:
        game.clock += 1  # Rule 11.
    if landing != origin:
        _shift(game, origin, landing)
    if take != KEEP:
        _swap(game, landing, take)
    game.turn = _next_seat(game)


@inlined
def _next_seat(game: Game) -> int:
    seat: int = game.turn
    while True:
        seat = seat + 1 if seat + 1 < game.seats else 0
        if game.don[at(seat)] != NOWHERE:  # Rule 10.
            return seat


@inlined
def _shift(game: Game, origin: Cell, landing: Cell) -> None:
    seat = game.turn
    _seat_piece(game, seat, game.place[origin], landing)
    game.weapon[landing] = game.weapon[origin]
    game.contents[origin] &= GUNS
    don = game.don[at(seat)]
    game.don[at(seat)] = don + (landing - origin) * (don == origin)  # A branch would be a guess.


@inlined
def _seat_piece(game: Game, seat: int, place: int, cell: Cell) -> None:
    game.family[at(seat), at(place)] = cell
    game.place[cell] = place
    game.owner[cell] = seat
    game.contents[cell] = game.contents[cell] & GUNS | PIECE << seat


@compiled
def _kill(game: Game, victim: Cell) -> None:
    seat = game.owner[victim]
    game.family_size[seat] -= 1
    _seat_piece(game, seat, game.place[victim], game.family[seat, game.family_size[seat]])
    game.contents[victim] &= GUNS
    game.clock = game.quiet = 0
    _drop(game, victim)  # Rule 5.
    if game.don[seat] == victim:
        game.don[seat] = NOWHERE
        game.living_dons -= 1
        _recruit(game, seat)
    else:
        game.living_goons -= 1


@compiled
def _recruit(game: Game, beaten: int) -> None:
    """Rule 10."""
    for cell in game.family[beaten, : game.family_size[beaten]]:
        _seat_piece(game, game.turn, game.family_size[game.turn], cell)
        game.family_size[game.turn] += 1
    game.family_size[beaten] = 0


@compiled
def _swap(game: Game, cell: Cell, take: int) -> None:
    """Rules 3 and 4."""
    _drop(game, cell)
    game.weapon[cell] = take
    game.stock[cell, take - PISTOL] -= 1
    if game.stock[cell, take - PISTOL] == 0:
        game.contents[cell] ^= 1 << take
    if not game.contents[cell] & GUNS:
        _forget_pile(game, cell)


@compiled
def _drop(game: Game, cell: Cell) -> None:
    weapon = game.weapon[cell]
    if weapon == DAGGER:
        return
    if not game.contents[cell] & GUNS:
        game.piles[game.pile_count] = cell
        game.pile_count += 1
    game.stock[cell, weapon - PISTOL] += 1
    game.contents[cell] |= 1 << weapon


@compiled
def _forget_pile(game: Game, cell: Cell) -> None:
    game.pile_count -= 1
    for index in range(game.pile_count):
        if game.piles[index] == cell:
            game.piles[index] = game.piles[game.pile_count]
