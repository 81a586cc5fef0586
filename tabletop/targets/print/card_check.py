"""Whether anything on a finished sheet would tell one secret card from another."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from tabletop.box.components import Deck
from tabletop.errors import Finding
from tabletop.render.paper import Paper
from tabletop.render.pixels import page_image, page_sizes, pixels
from tabletop.targets.base.built import Built
from tabletop.targets.print.card_slots import Leaf, Slot

RENDER_PX_PER_MM = 4
CLOSE_PX_PER_MM = 20  # PDFium moves a bitmap to whole pixels, so a coarse look can mislead.
COMPARE_PX_PER_MM = 1  # Coarser, since no two cards lie alike on the grid of pixels.
NOISE = 24  # Of 255. Equal backs differ by less than this.

_ABOVE_NOISE = [level > NOISE for level in range(256)] * 3  # For red, green and blue.


class Seen(NamedTuple):
    """One card as it was found on the sheets."""

    where: str
    edge: Image.Image
    back: Image.Image


def check_secrecy(
    built: Built, path: str, deck: Deck, leaves: Sequence[Leaf], paper: Paper
) -> Iterator[Finding]:
    look = partial(_betrayals, built, path, deck, leaves, paper)
    if any(look(RENDER_PX_PER_MM)):
        yield from look(CLOSE_PX_PER_MM)


def _betrayals(
    built: Built, path: str, deck: Deck, leaves: Sequence[Leaf], paper: Paper, px_per_mm: int
) -> Iterator[Finding]:
    first, *_ = cards = list(_cards(built, path, deck, leaves, paper, px_per_mm))
    problems = {
        "back-differs": [
            f"the back of {card.where} is not like the first, either way up"
            for card in cards
            if _differ(card.back, first.back) or _differ(card.back.rotate(180), first.back)
        ],
        "edge-differs": [
            f"the edge of {card.where} is not like the first"
            for card in cards
            if _differ(card.edge, first.edge)
        ],
    }
    for code, found in problems.items():
        if found:
            more = f", and {len(found) - 1} more" if found[1:] else ""
            yield built.finding(code, path, found[0] + more)


def _cards(
    built: Built, path: str, deck: Deck, leaves: Sequence[Leaf], paper: Paper, px_per_mm: int
) -> Iterator[Seen]:
    pdf, size = built.folder / path, pixels(paper.size, px_per_mm)
    sides = len(page_sizes(pdf)) // len(leaves)
    for sheet, leaf in enumerate(leaves):
        pages = [page_image(pdf, sheet * sides + side, size) for side in range(sides)]
        for number, (face, back) in enumerate(zip(leaf.faces, leaf.backs, strict=True), 1):
            edge = _edge(_cut(pages[0], paper, face), deck.plain_edge_mm)
            yield Seen(f"card {number} of sheet {sheet + 1}", edge, _cut(pages[-1], paper, back))


def _cut(page: Image.Image, paper: Paper, slot: Slot) -> Image.Image:
    x, y, width, height = slot.rect
    across, down = page.width / paper.width, page.height / paper.height
    box = (x * across, y * down, (x + width) * across, (y + height) * down)
    return page.resize(pixels((width, height), COMPARE_PX_PER_MM), Image.Resampling.HAMMING, box)


def _edge(face: Image.Image, plain_mm: float) -> Image.Image:
    """The face with all but its plain edge blacked out."""
    plain = int(plain_mm * COMPARE_PX_PER_MM)
    inside = (plain, plain, face.width - plain - 1, face.height - plain - 1)
    ImageDraw.Draw(face).rectangle(inside, "black")
    return face


def _differ(one: Image.Image, other: Image.Image) -> bool:
    return ImageChops.difference(one, other).point(_ABOVE_NOISE).getbbox() is not None
