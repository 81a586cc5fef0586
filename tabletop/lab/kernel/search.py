# mypy: warn-return-any=false
"""The search bot: Monte Carlo tree search in which every family plays for itself (max-n).

Each trial follows the most promising branch, plays on greedily for a while, and credits every
move on the way with its own family's share of the strength that is then left on the board.
"""

from math import log, sqrt
from typing import Any, TypeAlias

import numpy as np

from tabletop.lab.kernel.compiler import compiled
from tabletop.lab.kernel.game import GAME, Game, Move, is_over, play
from tabletop.lab.kernel.greedy import CAUTION, greedy_move, score_moves, worth
from tabletop.lab.kernel.mind import Mind

ROOT_BRANCHES = 8  # Only the moves that greedy likes best are tried.
BRANCHES = 3
RIPE = 8  # The trials that a leaf gets before it branches.
HORIZON = 12  # The plies played on from a leaf.
CURIOSITY = 0.1
LOYALTY = 0.005  # How much better than greedy's previous choice a move must prove.

ROOT = 0
Tree: TypeAlias = Any
NODE = np.dtype(
    [
        ("move", "i8"),
        ("seat", "i8"),  # Whose move that is.
        ("parent", "i8"),
        ("first_child", "i8"),
        ("children", "i8"),
        ("trials", "i8"),
        ("reward", "f8"),
    ]
)


@compiled
def search_move(game: Game, mind: Mind, budget: int) -> Move:
    """The move that did best in `budget` trials."""
    tree = np.zeros(1 + ROOT_BRANCHES + BRANCHES * budget, NODE)
    trials = np.empty(1, GAME)
    size = _branch(tree, ROOT, 1, game, mind)
    for _ in range(budget):
        trials[0] = game
        leaf = _descend(tree, trials[0])
        if tree[leaf].trials >= RIPE and not is_over(trials[0]):
            size = _branch(tree, leaf, size, trials[0], mind)
        _play_on(trials[0], mind)
        _credit(tree, leaf, trials[0])
    return tree[_most_tried(tree)].move


@compiled
def _branch(tree: Tree, parent: int, size: int, game: Game, mind: Mind) -> int:
    """Give a node its children, best first, and return the tree's new size."""
    count = score_moves(game, mind, CAUTION)
    tree[parent].first_child = size
    tree[parent].children = min(count, ROOT_BRANCHES if parent == ROOT else BRANCHES)
    for child in range(size, size + tree[parent].children):
        best = np.argmax(mind.scores[:count])
        mind.scores[best] = -np.inf
        tree[child].move, tree[child].seat, tree[child].parent = mind.moves[best], game.turn, parent
    return size + tree[parent].children


@compiled
def _descend(tree: Tree, game: Game) -> int:
    """Play down the tree to a leaf."""
    node = ROOT
    while tree[node].children:
        node = _most_promising(tree, tree[node])
        play(game, tree[node].move)
    return node


@compiled
def _most_promising(tree: Tree, parent: Any) -> int:
    """The child with the highest upper confidence bound, untried ones first."""
    best, highest = 0, -1.0
    for child in range(parent.first_child, parent.first_child + parent.children):
        trials = tree[child].trials
        if trials == 0:
            return child
        promise = tree[child].reward / trials - LOYALTY * (child - parent.first_child)
        bound = promise + CURIOSITY * sqrt(log(parent.trials) / trials)
        if bound > highest:
            best, highest = child, bound
    return best


@compiled
def _play_on(game: Game, mind: Mind) -> None:
    for _ in range(HORIZON):
        if not is_over(game):
            play(game, greedy_move(game, mind))


@compiled
def _credit(tree: Tree, node: int, game: Game) -> None:
    total = 0.0
    for seat in range(game.seats):
        total += _strength(game, seat)
    while node != ROOT:
        tree[node].trials += 1
        tree[node].reward += _strength(game, tree[node].seat) / total
        node = tree[node].parent
    tree[ROOT].trials += 1


@compiled
def _strength(game: Game, seat: int) -> float:
    strength = 0.0
    for place in range(game.family_size[seat]):
        strength += worth(game, game.family[seat, place])
    return strength


@compiled
def _most_tried(tree: Tree) -> int:
    best = tree[ROOT].first_child
    for child in range(best, best + tree[ROOT].children):
        if tree[child].trials > tree[best].trials:
            best = child
    return best
