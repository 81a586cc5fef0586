# mypy: warn-return-any=false
"""The search bot: Monte Carlo tree search in which every family plays for itself (max-n).

Each trial follows the most promising branch, plays on greedily for a while, and credits every
move on the way with its own family's share of the strength that is then left on the board.
"""

from math import inf, log, sqrt
from typing import Any, TypeAlias

from tabletop.lab.kernel.compiler import compiled, spliced
from tabletop.lab.kernel.game import Game, Move, is_over, play
from tabletop.lab.kernel.greedy import CAUTION, greedy_move, score_moves, worth
from tabletop.lab.kernel.mind import Mind, best_scored

ROOT_BRANCHES = 8  # Only the moves that greedy likes best are tried.
BRANCHES = 3
RIPE = 8  # The trials that a leaf gets before it branches.
HORIZON = 12  # The plies played on from a leaf.
CURIOSITY = 0.1
LOYALTY = 0.005  # How much better than greedy's previous choice a move must prove.

ROOT = 0
Tree: TypeAlias = Any


def search_move(game: Game, mind: Mind, budget: int) -> Move:
    """The move that did best in `budget` trials."""
    tree = mind.tree
    tree[ROOT].trials = 0
    size = _branch(tree, ROOT, 1, mind, score_moves(game, mind, CAUTION), game.turn)
    for _ in range(budget):
        mind.trial = game
        leaf = _descend(tree, mind.trial)
        if tree[leaf].trials >= RIPE and size + BRANCHES <= len(tree) and not is_over(mind.trial):
            count = score_moves(mind.trial, mind, CAUTION)
            size = _branch(tree, leaf, size, mind, count, mind.trial.turn)
        _play_on(mind.trial, mind)
        _credit(tree, leaf, mind.trial)
    return tree[_most_tried(tree)].move


@compiled
def _branch(tree: Tree, parent: int, size: int, mind: Mind, count: int, seat: int) -> int:
    """Make the moves just scored a node's children, best first, and return the tree's new size."""
    tree[parent].first_child = size
    tree[parent].children = min(count, ROOT_BRANCHES if parent == ROOT else BRANCHES)
    for child in range(size, size + tree[parent].children):
        best = best_scored(mind, count)
        mind.scores[best] = -inf
        tree[child].move, tree[child].seat, tree[child].parent = mind.moves[best], seat, parent
        tree[child].children = tree[child].trials = tree[child].reward = 0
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


@spliced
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
