"""What a bot thinks with: its dice, and room to list, score and try out moves."""

from typing import Any, TypeAlias

import numpy as np

from tabletop.lab.kernel.cells import CELLS, Cell, at, distance
from tabletop.lab.kernel.compiler import compiled, inlined
from tabletop.lab.kernel.game import GAME, Game
from tabletop.lab.kernel.moves import MOST_MOVES
from tabletop.lab.kernel.net import NET, OUTCOMES

NO_WALK = CELLS // 2  # Longer than any walk. Added to the range between hexes that none joins.
MOST_NODES = 2**15  # A search tree that is full stops growing.
NODE = np.dtype(
    [
        ("move", "u4"),
        ("seat", "i8"),  # Whose move that is.
        ("parent", "i8"),
        ("first_child", "i8"),
        ("children", "i8"),
        ("trials", "i8"),
        ("reward", "f8"),
    ],
    align=True,
)
MOST_LINES = 2**18
LINE = np.dtype(
    [
        ("move", "u4"),
        ("seat", "i4"),
        ("parent", "i4"),
        ("first_child", "i4"),
        ("children", "i4"),
        ("trials", "i4"),
        ("chances", "f4", OUTCOMES),  # Added up over the trials.
    ],
    align=True,
)

Mind: TypeAlias = Any
MIND = np.dtype(
    [
        ("net", NET),  # First, so that its rows line up with the processor's cache.
        ("dice", "u8"),
        ("moves", "u4", MOST_MOVES),
        ("scores", "f4", MOST_MOVES),
        ("danger", "u1", CELLS),  # The cells that enemies could hit.
        ("danger_after_kill", "u1", CELLS),
        ("walks", "u2", (CELLS, CELLS)),  # The steps between two cells. Filled only for terrain.
        ("trial", GAME),  # The game as search imagines it.
        ("imagined", GAME),  # The position being evaluated.
        ("replies", "u4", MOST_MOVES),
        ("prospects", "f4", (MOST_MOVES, OUTCOMES)),  # The chances after each move.
        ("tree", NODE, MOST_NODES),
        ("lines", LINE, MOST_LINES),  # The master's tree.
    ],
    align=True,
)


@inlined
def roll(mind: Mind) -> Any:
    """64 random bits, by SplitMix64. NumPy's generators are too slow to seed for each game."""
    mind.dice += np.uint64(0x9E3779B97F4A7C15)
    bits = mind.dice
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@inlined
def reseed(mind: Mind, seed: int, number: int) -> None:
    """Start the dice on a run of their own for each seed and number."""
    mind.dice = np.uint64(seed)
    mind.dice = roll(mind) + np.uint64(number)
    mind.dice = roll(mind)


@inlined
def below(mind: Mind, limit: int) -> int:
    """A whole number from 0 up to `limit`, each exactly as likely (Lemire's method)."""
    while True:
        scaled = np.int64(roll(mind) >> np.uint64(32)) * limit
        if scaled % 2**32 >= limit or scaled % 2**32 >= 2**32 % limit:
            return int(scaled >> 32)


@inlined
def fraction(mind: Mind) -> float:
    """A number from 0 up to 1."""
    return float(np.int64(roll(mind) >> np.uint64(11)) / 2**53)


@compiled
def best_scored(mind: Mind, count: int) -> int:
    """Where the highest of the first `count` scores stands."""
    best = 0
    for index in range(count):
        if mind.scores[index] > mind.scores[best]:
            best = index
    return best


@inlined
def steps(game: Game, mind: Mind, start: Cell, end: Cell) -> int:
    """The length of a walk round the terrain."""
    return int(mind.walks[at(end), at(start)]) if game.has_terrain else distance(start, end)
