"""The weights in training, and Adam's steps.

Features that are alike learn from each other: a feature's slope is blended with those of its
neighbours along each axis, by matrices whose transposes then blend the step.
"""

from math import prod

import numpy as np

from tabletop.lab.kernel import net
from tabletop.lab.kernel.game import DAGGER
from tabletop.lab.kernel.lanes import LANES

MOMENTUM, MEMORY = 0.9, 0.995


def _each(size):
    return np.eye(size)


def _ramps(size, knots):
    """Straight lines between a few knots."""
    return np.array([np.interp(range(size), knots, one) for one in np.eye(len(knots))]).T


def _both(*bases):
    return np.hstack(bases)


def _ordered(size):
    return _both(0.5 * _each(size), 0.5 * _ramps(size, np.linspace(0, size - 1, 3)))


def _walk():
    return _ramps(net.FAR + 1, [0, 1, 2, 3, 5, 8, net.FAR - 1, net.FAR])


def _spacing():
    near = net.NEAR_OVER_WATER
    knots = [*range(near + 3), near + 4, near + 8, net.SPACINGS - 1]
    return _ramps(net.SPACINGS, knots) * np.where(np.array(knots) > near + 2, 0.4, 1.0)


def _kind():
    """Each kind by itself, and by its weapon and its rank."""
    weapon, rank = np.tile(_each(net.DON), (2, 1)), np.repeat(_each(2), net.DON, axis=0)
    weapon[[net.ARMING, net.DON + net.ARMING], DAGGER] = 0.7
    return 0.5 * _both(_each(net.KINDS), weapon, 0.7 * rank)


def _relation():
    """Each by itself, and as an enemy that moves before us or after."""
    each = _each(net.RELATIONS)
    sooner = each[:, [net.MOVES_NOW]] + each[:, [net.MOVES_SOONER]]
    later = each[:, [net.WAITS_FOR_US]] + each[:, [net.MOVES_LATER]]
    return 0.5 * _both(each, each[:, [net.FRIEND]], sooner, later, sooner + later)


BASES = {
    "pairs": (_relation(), _kind(), _kind(), 0.5 * _spacing()),
    "lines": (_relation(), _kind(), _kind(), _each(2)),
    "pistol_walks": (_kind(), _walk()),
    "sniper_walks": (_kind(), _walk()),
    "exits": (_kind(), _ordered(7)),
    "zones": (_kind(), _ordered(net.ZONES)),
    "waits": (_kind(), _each(net.PLACES)),
    "turns": (_ordered(net.MANY), _ordered(net.PLACES)),
    "sizes": (_ordered(net.MANY), _ordered(net.MANY)),
    "guns": (_ordered(net.MANY), _ordered(net.MANY)),
    "clocks": (_ordered(net.TURNS_LEFT),),
}
FIRST_SPREAD = {"pairs": 0.02, "from_don": 0.2, "from_goons": 0.1, "scores": 0.1}
USUAL_SPREAD = 0.1


def _squared(basis):
    """The same blending, from no more parameters than there are features."""
    if basis.shape[1] <= len(basis):
        return basis
    turns, sizes, _ = np.linalg.svd(basis, full_matrices=False)
    return turns * sizes @ turns.T


def _through(values, matrices):
    """Apply one matrix along each axis but the last."""
    before = 1
    for matrix in matrices:
        values = matrix @ values.reshape(before, matrix.shape[1], -1)
        before *= len(matrix)
    return values.reshape(-1, LANES)


class Block:
    """One of `net.SHAPES`, as the parameters from which its rows are blended."""

    def __init__(self, name, rng):
        bases = BASES.get(name) or map(_each, net.SHAPES[name])
        self.bases = [_squared(basis).astype(np.float32) for basis in bases]
        shape = (prod(basis.shape[1] for basis in self.bases), LANES)
        self.values = rng.normal(0, FIRST_SPREAD.get(name, USUAL_SPREAD), shape).astype(np.float32)
        self.drift, self.jitter = np.zeros((2, *shape), np.float32)

    def rows(self):
        return _through(self.values, self.bases)

    def step(self, slopes, rate):
        slopes = _through(slopes, [basis.T for basis in self.bases])
        self.drift += (1 - MOMENTUM) * (slopes - self.drift)
        self.jitter += (1 - MEMORY) * (slopes * slopes + 1e-6 - self.jitter)
        self.values -= np.float32(rate) * self.drift / np.sqrt(self.jitter)
        self.drift += 1e-12  # Numbers that fade towards zero are very slow to work with.


class Learner:
    def __init__(self, seed):
        rng = np.random.default_rng(seed)
        self.blocks = [Block(name, rng) for name in net.SHAPES]
        self.starts = np.cumsum([prod(shape) for shape in net.SHAPES.values()])[:-1]

    def weights(self):
        return np.vstack([block.rows() for block in self.blocks])

    def step(self, slopes, rate):
        for block, part in zip(self.blocks, np.split(slopes, self.starts), strict=True):
            block.step(part, rate)
