"""Which inks print a colour: the profile's own choice, unless that is more ink than is allowed."""

from dataclasses import dataclass
from itertools import combinations, product
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from tabletop.render.cmyk.profile import Press, transform

Levels = NDArray[np.uint8]  # Colours, each along the last axis, in channels from 0 to 255.
Cmyk = tuple[int, ...]

NODES = 33  # Along each side of the table.
ROUNDING = 2  # Levels, which reading between the table's nodes may add to the four inks.
BLACK = 60  # Of 255: any darker grey is meant as black.
DARK, NEUTRAL = 55, 10  # In Lab: the most lightness and chroma of a black or a grey for text.
STRAY = 0.004  # What one level's change of ink counts for, against 1 for a just visible error.

# Each ink by itself, each traded for another, and the three colours traded for black.
_EACH = np.eye(4, dtype=int)
_TRADES = np.array([*_EACH, *(a - b for a, b in combinations(_EACH, 2)), (-1, -1, -1, 1)])
_MOVES = np.vstack([_TRADES, -_TRADES])


class Proof:
    """How inks look on a press."""

    def __init__(self, profile: bytes) -> None:
        self._to_lab = transform(profile, "CMYK", "LAB")

    def lab(self, inks: NDArray[np.integer]) -> NDArray[np.float64]:
        row = Image.frombytes("CMYK", (inks.size // 4, 1), inks.astype(np.uint8).tobytes())
        lab = np.frombuffer(self._to_lab.apply(row).tobytes(), np.uint8).reshape(-1, 3)
        return np.column_stack([lab[:, 0] / 2.55, lab[:, 1:].view(np.int8)])

    def is_black(self, inks: Cmyk) -> bool:
        """Black or a dark grey: a colour that the K plate can print by itself."""
        ((lightness, a, b),) = self.lab(np.array(inks))
        return bool(lightness < DARK and np.hypot(a, b) < NEUTRAL)


@dataclass(frozen=True, eq=False)
class Inks:
    """One table serves flat colours and pictures, so that they meet without a seam."""

    press: Press
    table: Levels
    blacks: Levels  # For each grey, the level of K that is as dark.

    @classmethod
    def of(cls, press: Press) -> Self:
        proof, to_inks = Proof(press.profile), transform(press.profile, "RGB", "CMYK")

        def theirs(colours: NDArray[np.integer]) -> NDArray[np.int64]:
            row = Image.fromarray(colours.astype(np.uint8).reshape(1, -1, 3))
            return np.asarray(to_inks.apply(row), np.int64).reshape(-1, 4)

        steps = np.linspace(0, 255, NODES).round()
        table = theirs(np.array(list(product(steps, repeat=3)))[:, ::-1])
        table[-1] = 0  # White is bare paper.
        most = int(press.ink_limit * 2.55) - ROUNDING
        if (over := table.sum(axis=1) > most).any():
            table[over] = _nearest_within(table[over], most, proof)
        greys = proof.lab(theirs(np.arange(256).repeat(3)))[:, 0]
        tints = proof.lab(np.outer(np.arange(255, -1, -1), (0, 0, 0, 1)))[:, 0]
        blacks = 255 - abs(greys[:, None] - tints).argmin(axis=1)
        blacks[:BLACK], blacks[-1] = 255, 0  # Solid ink has a sharper edge than any tint.
        return cls(press, table.astype(np.uint8), blacks.astype(np.uint8))

    def separated(self, image: Image.Image) -> Image.Image:
        """An RGB image in CMYK."""
        table = self.table.astype(np.float32) / 255
        return image.filter(ImageFilter.Color3DLUT(NODES, table.ravel(), 4, "CMYK"))

    def in_black(self, image: Image.Image) -> Image.Image:
        """An RGB image on the K plate alone."""
        bare = Image.new("L", image.size)
        return Image.merge("CMYK", [bare] * 3 + [image.convert("L").point(self.blacks.tolist())])


def _nearest_within(wanted: NDArray[np.int64], most: int, proof: Proof) -> NDArray[np.int64]:
    """For each mix of inks, the one within the limit that looks most like it.

    Each starts with its three colours thinned, and takes ever smaller steps while they help.
    """
    look = proof.lab(wanted)

    def error(inks: NDArray[np.int64]) -> NDArray[np.float64]:
        seen = np.linalg.norm(proof.lab(inks) - look, axis=1)
        return np.asarray(seen + STRAY * abs(inks - wanted).sum(axis=1))

    def within(inks: NDArray[np.int64]) -> NDArray[np.int64]:
        colours, black = np.hsplit(inks.clip(0, 255), [3])
        total = np.maximum(colours.sum(axis=1, keepdims=True), 1)
        return np.hstack([colours * np.minimum(total, most - black) // total, black])

    best = within(wanted)
    least = error(best)
    for step, move in product((32, 16, 16, 8, 4), _MOVES):
        found = error(tried := within(best + step * move))
        is_better = found < least
        best[is_better], least[is_better] = tried[is_better], found[is_better]
    return best
