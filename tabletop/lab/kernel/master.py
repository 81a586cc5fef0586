# mypy: warn-return-any=false
"""The master bot: the trained bot's evaluation, at the leaves of a tree of likely play.

Each trial follows the most promising line, judges every move at its end, and tells the moves on
the way what the best of those is worth to their own families.
"""

from math import inf, sqrt
from typing import Any

from tabletop.lab.kernel.compiler import compiled, spliced
from tabletop.lab.kernel.game import Game, Move, is_over, play
from tabletop.lab.kernel.mind import Mind, best_scored
from tabletop.lab.kernel.net import OUTCOMES
from tabletop.lab.kernel.trained import add_whims, judge_moves, worth

EFFORT_A_TRIAL = 60_000  # In `net.effort`, for each trial that `search` would be allowed.
EFFORT_A_PLY = 40  # These two make lines that end the game take their time too.
EFFORT_A_START = 1_000
ROOT_BRANCHES = 10
BRANCHES = 5
CURIOSITY = 0.15

ROOT = 0


def master_move(game: Game, mind: Mind, budget: int) -> Move:
    """The move that was tried most, when the effort allowed is spent or the tree is full."""
    tree, size = mind.lines, 1
    tree[ROOT].children = tree[ROOT].trials = mind.net.effort = 0
    while mind.net.effort < budget * EFFORT_A_TRIAL and size + ROOT_BRANCHES <= len(tree):
        mind.trial = game
        mind.net.effort += EFFORT_A_START
        leaf = ROOT
        while tree[leaf].children:
            leaf = _most_promising(tree, leaf)
            play(mind.trial, tree[leaf].move)
            mind.net.effort += EFFORT_A_PLY
        if not is_over(mind.trial):
            size = _branch(mind, leaf, size)
        _credit(tree, leaf)
    best = tree[ROOT].first_child
    for child in range(best, best + tree[ROOT].children):
        if tree[child].trials > tree[best].trials:
            best = child
    return tree[best].move


@spliced
def _branch(mind: Mind, leaf: int, size: int) -> int:
    """Give the leaf its best moves as children, best first, and return the tree's new size."""
    tree, count = mind.lines, judge_moves(mind.trial, mind)
    add_whims(mind.trial, mind, count)
    tree[leaf].first_child = size
    tree[leaf].children = min(count, ROOT_BRANCHES if leaf == ROOT else BRANCHES)
    for child in range(size, size + tree[leaf].children):
        best, node = best_scored(mind, count), tree[child]
        mind.scores[best] = -inf
        node.move, node.seat, node.parent = mind.moves[best], mind.trial.turn, leaf
        node.children, node.trials = 0, 1
        for outcome in range(OUTCOMES):
            node.chances[outcome] = mind.prospects[best, outcome]
    return size + tree[leaf].children


@compiled
def _most_promising(tree: Any, parent: int) -> int:
    best, highest, urge = 0, -inf, CURIOSITY * sqrt(tree[parent].trials)
    for child in range(tree[parent].first_child, tree[parent].first_child + tree[parent].children):
        value = worth(tree[child].chances, tree[child].seat) / tree[child].trials
        bound = value + urge * sqrt(max(value * (1.0 - value), 0.0)) / tree[child].trials
        if bound > highest:
            best, highest = child, bound
    return best


@compiled
def _credit(tree: Any, leaf: int) -> None:
    """Add the chances after the leaf's best move to its whole line, or its own if the game ends."""
    end = tree[tree[leaf].first_child if tree[leaf].children else leaf]
    node = leaf
    while node != ROOT:
        for outcome in range(OUTCOMES):
            tree[node].chances[outcome] += end.chances[outcome] / end.trials
        tree[node].trials += 1
        node = tree[node].parent
    tree[ROOT].trials += 1
