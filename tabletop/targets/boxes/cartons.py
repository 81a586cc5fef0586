"""Boxes to fold at home, each sized to what it holds and to one sheet of paper."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, takewhile
from math import ceil, floor, log
from typing import NamedTuple

from tabletop.box.components import Deck, Token
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Rect, Size
from tabletop.render.sheet import FOOTER_MM
from tabletop.targets.boxes.nets import Inside, Net, chest, tuck_box

CARD_MM = 0.4  # Card of 300 g/m², or two layers of 160 g/m² and their glue.
SLEEVE_MM = 3.5, 4.0, 0.2  # What a sleeve adds to a card's width, height and thickness.
PLAY_MM = 2.0  # Each way, for the box's own card and for a cut by hand.
LEAST_TUCK_BOX = 30.0, 30.0, 8.0  # Fingers can fold no smaller box.
LEAST_CHEST = 30.0, 30.0, 14.0
MOST_BOXES = 20  # For one deck, or for the tokens.
HEAD_MM, STEPS_MM = 14.0, 22.0  # The words above and below a net.
BEST_SHAPE, DEEPEST = 1.6, 0.75  # A chest's width and its depth, over its length.


class Carton(NamedTuple):
    """One design of box, of which so many `copies` are needed. `holds` is the block in each."""

    net: Net
    inside: Inside
    holds: Inside
    copies: int


class Stack(NamedTuple):
    """Tokens on top of each other, each no larger than the first."""

    size: Size
    height: float


def room_on(paper: Paper) -> Rect:
    """The part of a sheet that a net may take."""
    top, bottom = MARGIN_MM + HEAD_MM, paper.height - MARGIN_MM - FOOTER_MM - STEPS_MM
    return MARGIN_MM, top, paper.width - 2 * MARGIN_MM, bottom - top


def turn_on(paper: Paper, net: Net) -> int | None:
    """The turn at which a net fits the sheet, if it does."""
    (*_, across, down), (width, height) = room_on(paper), net.size
    if width <= across and height <= down:
        return 0
    return 90 if height <= across and width <= down else None


def card_of(deck: Deck, *, sleeved: bool) -> Inside:
    """One card, upright, as it is made at home."""
    (width, height), thickness = sorted(deck.outline.size), max(deck.thickness_mm, CARD_MM)
    wider, taller, thicker = SLEEVE_MM if sleeved else (0, 0, 0)
    return width + wider, height + taller, round(thickness + thicker, 3)


def for_deck(deck: Deck, paper: Paper, *, sleeved: bool) -> Carton | None:
    """The deck is shared evenly among as few boxes as will do."""
    width, height, thickness = card_of(deck, sleeved=sleeved)
    cartons = (
        _round(tuck_box, (width, height, ceil(deck.count / copies) * thickness), copies)
        for copies in range(1, MOST_BOXES + 1)
    )
    return next((each for each in cartons if turn_on(paper, each.net) is not None), None)


def fits_a_chest(token: Token, paper: Paper) -> bool:
    width, height = _footprint(token)
    return turn_on(paper, _chest((ceil(width), ceil(height), token.thickness_mm)).net) is not None


def for_tokens(tokens: Sequence[Token], paper: Paper) -> Carton | None:
    """The fewest chests that hold the tokens in rows of stacks; then the smallest, if shapely."""

    def awkwardness(packing: tuple[Inside, int]) -> tuple[int, float]:
        (width, height, depth), copies = packing
        shape = abs(log(width / height / BEST_SHAPE)) + 8 * max(
            0, depth / min(width, height) - DEEPEST
        )
        return copies, (width * height + (width + height) * depth) * (1 + shape / 4)

    best = min(_packings(tokens, paper), key=awkwardness, default=None)
    return _chest(*best) if best else None


def _packings(tokens: Sequence[Token], paper: Paper) -> Iterator[tuple[Inside, int]]:
    """Each block that a chest on this paper could hold, and how many of them it takes."""
    *_, across, down = room_on(paper)
    thickest = max(LEAST_CHEST[2] - PLAY_MM, *(token.thickness_mm for token in tokens))
    for depth in (thickest + 3 * n for n in range(12)):
        stacks = list(_stacks(tokens, depth))
        sizes, tallest = [each.size for each in stacks], max(each.height for each in stacks)
        smallest = _chest((0, 0, tallest))
        for room in ((across, down), (down, across)):
            wider, longer = (
                side - used for side, used in zip(room, smallest.net.size, strict=True)
            )
            # A chest's length is on the sheet twice: as its floor, and as its lid.
            widest = floor(LEAST_CHEST[0] + wider - PLAY_MM)
            longest = floor(LEAST_CHEST[1] + longer / 2 - PLAY_MM)
            if min(wider, longer) < 0 or max(length for _, length in sizes) > longest:
                continue
            for width in takewhile(float(widest).__ge__, accumulate(each for each, _ in sizes)):
                floors = _runs([(length, 0) for _, length in _runs(sizes, width)], longest)
                if len(floors) <= MOST_BOXES:
                    yield (width, max(floors)[0], tallest), len(floors)


def _stacks(tokens: Sequence[Token], depth: float) -> Iterator[Stack]:
    """The largest tokens first. Smaller ones fill up the last stack."""
    stack = None
    for token in sorted(tokens, key=lambda token: (_footprint(token), token.thickness_mm))[::-1]:
        size, left = _footprint(token), token.count
        while left:
            if stack and (size[1] > stack.size[1] or stack.height + token.thickness_mm > depth):
                yield stack
                stack = None
            base, height = stack or (size, 0.0)
            added = min(left, max(1, int((depth - height) / token.thickness_mm)))
            stack, left = Stack(base, height + added * token.thickness_mm), left - added
    if stack:
        yield stack


def _runs(sizes: Sequence[Size], room: float) -> list[Size]:
    """These things end to end, in runs that are no longer than the room: each run's size."""
    runs: list[Size] = []
    for along, across in sizes:
        if runs and runs[-1][0] + along <= room + 1e-6:
            runs[-1] = runs[-1][0] + along, max(runs[-1][1], across)
        else:
            runs.append((along, across))
    return runs


def _footprint(token: Token) -> Size:
    return max(token.outline.size), min(token.outline.size)


def _chest(holds: Inside, copies: int = 1) -> Carton:
    return _round(chest, holds, copies, LEAST_CHEST)


def _round(
    style: Callable[[Inside], Net], holds: Inside, copies: int, least: Inside = LEAST_TUCK_BOX
) -> Carton:
    """A box round a block, to the next half millimetre."""
    width, height, depth = (
        max(smallest, ceil(round(2 * (side + PLAY_MM), 6)) / 2)
        for side, smallest in zip(holds, least, strict=True)
    )
    return Carton(style((width, height, depth)), (width, height, depth), holds, copies)
