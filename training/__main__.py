"""Learn the weights from nothing, and write them where the bots read them."""

import argparse
from collections import Counter, deque
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from tabletop.lab.encoding import encode
from tabletop.lab.kernel.compiler import blank
from tabletop.lab.learned import WEIGHTS, learned_mind, weight_table
from training.boards import random_start
from training.learner import Learner
from training.lessons import LESSON, RECORD, play_game, study

SEED, STEPS = 1, 20_000
BOARDS = 24  # A step learns from the latest game on each.
NEW_GAMES = 3  # In a step, on average.
STEPS_TO_A_NEW_BOARD = 12
RATE = 0.003  # At first. It falls evenly to nothing.
GAMES_TO_A_REPORT = 2_000


def train(seed: int, steps: int) -> np.ndarray:
    """The weights, as they are stored."""
    rng, learner, lesson, weights = Random(seed), Learner(seed), blank(LESSON), weight_table()
    boards, seen = deque(maxlen=BOARDS), Counter()
    for step in range(steps):
        weights[:] = learner.weights()
        if step % STEPS_TO_A_NEW_BOARD == 0:
            boards.append(_new_board(rng, weights))
        lesson["slopes"] = 0
        for start, mind, record in boards:
            if not record["plies"] or rng.random() < NEW_GAMES / BOARDS:
                won = play_game(start, mind, record)
                seen.update(games=1, plies=record["plies"], won=won)
            study(start, mind, record, lesson)
        learner.step(lesson["slopes"], RATE * (1 - step / steps))
        if seen["games"] >= GAMES_TO_A_REPORT:
            _report(step, steps, seen)
            seen.clear()
    return learner.weights().astype(np.float16)


def _new_board(rng, weights):
    position = random_start(rng)
    mind = learned_mind(position.grid, weights)
    mind["dice"] = rng.getrandbits(64)
    return encode(position), mind, blank(RECORD)


def _report(step, steps, seen):
    plies, won = seen["plies"] / seen["games"], seen["won"] / seen["games"]
    games = f"{plies:.0f} plies a game, {won:.1%} won"
    print(f"step {step + 1:,} of {steps:,}: {games}, {process_time():.0f} CPU seconds", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    asked = parser.parse_args()
    np.save(asked.out, train(asked.seed, asked.steps))
