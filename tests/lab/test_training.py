"""The script that makes the weights."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tabletop.lab.learned import WEIGHTS, weight_table
from tabletop.lab.match import Match
from tabletop.lab.selfplay import play_match
from tabletop.lab.settings import Bot
from tabletop.wars import Layout

ROOT = Path(__file__).parents[2]


def wins_against_greedy(weights, monkeypatch):
    table = weight_table(weights)
    monkeypatch.setattr("tabletop.lab.learned.SHIPPED", table)
    match = Match(Layout.load(), 3, 180, seats=(Bot.TRAINED, Bot.GREEDY, Bot.GREEDY))
    return play_match(match).wins_by_bot[Bot.TRAINED]


@pytest.mark.slow
def test_a_short_run_writes_weights_that_play_better_than_none(tmp_path, monkeypatch):
    out = tmp_path / "weights.npy"
    command = [sys.executable, "-m", "training", "--steps", "200", "--out", out]
    subprocess.run(command, cwd=ROOT, env={**os.environ, "OPENBLAS_NUM_THREADS": "1"}, check=True)
    learned, shipped = np.load(out), np.load(WEIGHTS)
    assert (learned.shape, learned.dtype) == (shipped.shape, shipped.dtype)
    none, some, ours = (wins_against_greedy(each, monkeypatch) for each in (0, learned, shipped))
    assert none + 10 < some < ours
