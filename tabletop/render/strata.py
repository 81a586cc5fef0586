"""A drawing sliced at its text, so that Typst can lay live letters between the pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from math import cos, radians, sin
from typing import NamedTuple

from tabletop.render.drawing import Group, Item, Text, texts_in


class Placed(NamedTuple):
    """A text at its place and size on the page, mirrored and then turned about that place."""

    text: Text
    turn: float = 0.0
    mirror: bool = False
    is_hidden: bool = False  # It is there only to be found by a search.


Stratum = tuple[Item, ...] | Placed


def strata(items: Iterable[Item]) -> Iterator[Stratum]:
    """From the bottom up: runs of items, and the texts between them."""
    for is_text, run in groupby(_sliced(items), lambda each: isinstance(each, Placed)):
        if is_text:
            yield from (each for each in run if isinstance(each, Placed))
        else:
            yield tuple(each for each in run if not isinstance(each, Placed))


def _sliced(items: Iterable[Item]) -> Iterator[Item | Placed]:
    for item in items:
        if isinstance(item, Text):
            yield from [Placed(item)] if item.text else []
        elif not isinstance(item, Group) or not any(texts_in(item.items)):
            yield item
        elif item.clip:
            # Typst cannot clip to a path, so these letters show as outlines.
            yield item
            inside = (each for each in _sliced(item.items) if isinstance(each, Placed))
            yield from (_moved(each, item)._replace(is_hidden=True) for each in inside)
        else:
            for each in strata(item.items):
                yield _moved(each, item) if isinstance(each, Placed) else replace(item, items=each)


def _moved(placed: Placed, group: Group) -> Placed:
    text, flip, angle = placed.text, -1 if group.mirror else 1, radians(group.turn)
    u, v = flip * group.scale * text.x, group.scale * text.y
    x, y = group.x + u * cos(angle) - v * sin(angle), group.y + u * sin(angle) + v * cos(angle)
    text = Text(text.setting, x, y, text.size * group.scale, text.fill)
    turn = group.turn + flip * placed.turn
    return Placed(text, turn, placed.mirror != group.mirror, placed.is_hidden)
