"""What the zip holds, and where: a folder for each look and paper, named in the players' words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import PurePosixPath
from typing import NamedTuple

from tabletop.box import Box
from tabletop.files import slug
from tabletop.phrases import say
from tabletop.render.paper import Paper
from tabletop.targets.base.file import FULL_LOOK, LOW_INK, LOW_INK_LOOK
from tabletop.targets.base.order import Order
from tabletop.targets.boxes.sheets import BoxSheet
from tabletop.targets.print import everything
from tabletop.targets.print.parts import CARD, Part
from tabletop.targets.print.sets import parts_of

GUIDE, CREDIT = "guide.pdf", "credit.txt"  # As sources.
BOXES, CREDITS = say("Boxes"), say("Credit")
# Translators: this names the file to open first.
START = say("Start here")
# Translators: this names a folder.
OPTIONAL = say("Optional")
# Translators: this names the file that holds a whole game.
EVERYTHING = say("Everything")
WHOLE = say("The whole game in one file. Its first page says what to print on what.")
BOTH_SIDES = say("Or print this on both sides of card, flipping on the long edge.")


class Item(NamedTuple):
    """One file of the zip. `source` is its path in the target that makes it."""

    path: str
    source: str
    paper: Paper | None = None
    part: Part | None = None
    box: Box | None = None  # Whose part it is.


def contents(order: Order, folded: Sequence[BoxSheet]) -> tuple[Item, ...]:
    items = [Item(f"{name_for(order, START, 'guide')}.pdf", GUIDE)]
    if credit_of(order):
        items.append(Item(f"{name_for(order, CREDITS, 'credit')}.txt", CREDIT))
    for paper, box in product(order.papers, order.boxes):
        parts = list(_files(order, box, paper))
        for is_light in (True, False) if box in order.in_low_ink else (False,):
            items += _game(order, box, paper, parts, is_light=is_light)
    for sheet in folded:
        name = f"{name_for(order, sheet.name, sheet.stem)}-{sheet.paper.name}.pdf"
        part = Part(sheet.name, sheet.path, CARD, sheet.fit, is_optional=True)
        items.append(Item(f"{boxes_folder(order)}/{name}", sheet.path, sheet.paper, part))
    return _told_apart(items)


def credit_of(order: Order) -> str:
    return "".join(f"{box.credit}\n" for box in order.boxes if box.credit)


def name_for(order: Order, words: str, otherwise: str) -> str:
    return slug(re.sub("['’]", "", order.look.language(words))) or otherwise


def boxes_folder(order: Order) -> str:
    return name_for(order, BOXES, "boxes")


def look_folder(order: Order, paper: Paper, *, is_light: bool) -> str:
    """Such as "low-ink-a4"; or only "a4", if there is one look."""
    if not order.in_low_ink:
        return paper.name
    look = name_for(order, *((LOW_INK_LOOK, LOW_INK) if is_light else (FULL_LOOK, "full")))
    return f"{look}-{paper.name}"


def game_folder(order: Order, box: Box) -> str:
    """A game on its own needs none."""
    names = [slug(each.name) for each in order.boxes]
    if len(names) == 1:
        return ""
    return slug(box.name) if all(names) and len(set(names)) == len(names) else box.key


def _game(
    order: Order, box: Box, paper: Paper, parts: Sequence[Part], *, is_light: bool
) -> Iterator[Item]:
    home = PurePosixPath(look_folder(order, paper, is_light=is_light), game_folder(order, box))
    for part in parts:
        folder = home / name_for(order, OPTIONAL, "optional") if part.is_optional else home
        stem = name_for(order, part.name, "")
        path = folder / (f"{stem}-{paper.name}.pdf" if stem else part.path)
        yield Item(str(path), f"{LOW_INK}/" * is_light + part.path, paper, part, box)


def _files(order: Order, box: Box, paper: Paper) -> Iterator[Part]:
    """A part for each file. One that holds both needed sheets and spares counts as needed."""
    if everything.suits(box):
        yield Part(EVERYTHING, everything.path_on(paper), "", WHOLE)
    firsts: dict[str, Part] = {}
    for part in parts_of(order, box, paper):
        firsts.setdefault(part.path, part)
    for part in firsts.values():
        yield part
        if part.two_sided:
            name = say("{name}, two-sided", name=part.name)
            yield Part(name, part.two_sided, CARD, BOTH_SIDES, part.is_optional)


def _told_apart(items: Sequence[Item]) -> tuple[Item, ...]:
    """Files whose words give the same name all keep the names that their target gave them."""
    if not (repeated := {p for p, n in Counter(item.path for item in items).items() if n > 1}):
        return tuple(items)
    folders = {PurePosixPath(path).parent for path in repeated}
    return tuple(
        item._replace(path=str(folder / PurePosixPath(item.source).name))
        if (folder := PurePosixPath(item.path).parent) in folders
        else item
        for item in items
    )
