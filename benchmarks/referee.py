"""Random play on the plain Mafia Wars engine, beside python-chess playing chess.

Run `pip install chess`, then `python benchmarks/referee.py`. Each engine is used through its
public API: ask whether the game is over, list the legal moves, play one at random. They take
turns for several rounds, and each one's best round counts. The target is twice the peer's rate.
"""

import platform
import random
import sys
import time
from collections.abc import Callable

import chess

from tabletop.wars import Layout, Position

ROUNDS = 5
SECONDS_A_ROUND = 1.0
MAX_PLIES = 1_000
TARGET = 2.0

STANDARD = Layout.load()


def wars_game(rng: random.Random, players: int) -> int:
    position, plies = Position.start(STANDARD, players), 0
    while plies < MAX_PLIES and not position.outcome():
        position = position.play(rng.choice(position.legal_moves()))
        plies += 1
    return plies


def chess_game(rng: random.Random) -> int:
    board, plies = chess.Board(), 0
    while plies < MAX_PLIES and not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
        plies += 1
    return plies


def plies_a_second(game: Callable[[random.Random], int], seed: int) -> float:
    rng, plies, began = random.Random(seed), 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS_A_ROUND:
        plies += game(rng)
    return plies / spent


def main() -> int:
    games = {
        f"python-chess {chess.__version__}": chess_game,
        "Mafia Wars, 3 players": lambda rng: wars_game(rng, 3),
        "Mafia Wars, 4 players": lambda rng: wars_game(rng, 4),
    }
    rounds = [[plies_a_second(game, seed) for game in games.values()] for seed in range(ROUNDS)]
    peer, *ours = best = [max(rates) for rates in zip(*rounds, strict=True)]
    print(f"Python {platform.python_version()} on {platform.machine()}, plies a CPU-second")
    for name, rate in zip(games, best, strict=True):
        print(f"{name:<24}{rate:>9,.0f}{rate / peer:>7.1f}×")
    return 0 if min(ours) >= TARGET * peer else 1


if __name__ == "__main__":
    sys.exit(main())
