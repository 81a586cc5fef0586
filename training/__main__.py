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

BOARDS = 24  # A step learns from the latest game on each.
NEW_GAMES = 2  # In a step, on average.
STEPS_TO_A_NEW_BOARD = 12
RATE = 0.005  # At first. It falls evenly to nothing.
REPORTS = 20


def train(seed: int, steps: int) -> np.ndarray:
    rng, learner, lesson, weights = Random(seed), Learner(seed), blank(LESSON), weight_table()
    boards, seen = deque(maxlen=BOARDS), Counter()
    for step in range(steps):
        weights[:] = learner.weights()
        if step % STEPS_TO_A_NEW_BOARD == 0:
            position = random_start(rng)
            mind = learned_mind(position.grid, weights)
            mind["dice"] = rng.getrandbits(64)
            boards.append((encode(position), mind, blank(RECORD)))
        lesson["slopes"] = 0
        for start, mind, record in boards:
            if not record["plies"] or rng.random() < NEW_GAMES / BOARDS:
                won = play_game(start, mind, record)
                seen.update(games=1, plies=record["plies"], won=won)
            study(start, mind, record, lesson)
        learner.step(lesson["slopes"], RATE * (1 - step / steps))
        if (step + 1) * REPORTS // steps > step * REPORTS // steps:
            games = seen["games"]
            print(
                f"step {step + 1:,}: {seen['plies'] / games:.0f} plies a game, "
                f"{seen['won'] / games:.1%} won, {process_time():.0f} CPU seconds",
                flush=True,
            )
            seen.clear()
    return learner.weights()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=16_000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    asked = parser.parse_args()
    np.save(asked.out, train(asked.seed, asked.steps).astype(np.float16))
