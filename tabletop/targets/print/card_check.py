"""Whether anything on a finished sheet would tell one secret card from another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from tabletop.box.components import Deck
from tabletop.errors import Finding
from tabletop.render.impose import taken_apart
from tabletop.render.paper import Paper
from tabletop.render.paths import Point, Rect, inset
from tabletop.render.pixels import page_image, pixels
from tabletop.targets.base.artwork import BLEED_MM
from tabletop.targets.base.built import Built
from tabletop.targets.print.card_slots import Leaf, Method, Slot, leaves, pages_of

MARKS_PX_PER_MM = 2  # Any ink at all counts, however little of a pixel it covers.
RENDER_PX_PER_MM = 4
CLOSE_PX_PER_MM = 20  # PDFium moves a bitmap to whole pixels, so a coarse look can mislead.
COMPARE_PX_PER_MM = 1  # Coarser, since no two cards lie alike on the grid of pixels.
BLUR_MM = 0.5  # How far so coarse a look reaches past a cut, to the back that lies beside it.
NOISE = 24  # Of 255. Equal backs differ by less than this.

_ABOVE_NOISE = [level > NOISE for level in range(256)] * 3  # For red, green and blue.


class Seen(NamedTuple):
    """One card as it was found on the sheets."""

    where: str
    edge: Image.Image
    back: Image.Image


def check_secrecy(
    built: Built, path: str, deck: Deck, paper: Paper, method: Method
) -> Iterator[Finding]:
    """Each look is slower than the last, and is taken only if that one left a doubt."""
    pdf, offset = built.folder / path, built.order.back_offset_mm
    look = partial(_betrayals, pdf, deck, paper, method, offset)
    if not _is_sound(pdf, deck, paper, method, offset) and look(RENDER_PX_PER_MM):
        for code, (first, *more) in look(CLOSE_PX_PER_MM).items():
            yield built.finding(code, path, f"{first}, and {len(more)} more" if more else first)


def _is_sound(pdf: Path, deck: Deck, paper: Paper, method: Method, offset: Point) -> bool:
    """Whether one of each card betrays nothing, and the sheets hold only untouched copies."""
    singles = replace(deck, cards=tuple(card._replace(copies=1) for card in deck.cards))
    if singles.count == deck.count:
        return False
    laid = leaves(deck, paper, method, offset)
    sheets, samples = (
        [page for leaf in some for page in pages_of(deck, leaf, method)]
        for some in (laid, leaves(singles, paper, method, offset))
    )
    places = [slots for leaf in laid for slots in _slots_by_page(leaf, method)]
    size = deck.outline.width + 2 * BLEED_MM, deck.outline.height + 2 * BLEED_MM
    apart = taken_apart(pdf, sheets, samples, size, paper.height)
    return (
        apart is not None
        and not _betrayals(apart, singles, paper, method, offset, RENDER_PX_PER_MM)
        and not any(
            _is_marked(apart, page, slots, paper) for page, slots in enumerate(places, len(samples))
        )
    )


def _slots_by_page(leaf: Leaf, method: Method) -> list[Sequence[Slot]]:
    return [[*leaf.faces, *leaf.backs]] if method == "fold" else [leaf.faces, leaf.backs]


def _is_marked(pdf: bytes, page: int, slots: Sequence[Slot], paper: Paper) -> bool:
    """Whether a page without its artwork has ink of any colour, white too, where a card lay."""
    size = pixels(paper.size, MARKS_PX_PER_MM)
    ink = page_image(pdf, page, size, see_through=True).getchannel("A")
    near = ([side * MARKS_PX_PER_MM for side in inset(slot.rect, -1)] for slot in slots)
    return any(ink.crop((x, y, x + width, y + height)).getbbox() for x, y, width, height in near)


def _betrayals(
    pdf: Path | bytes, deck: Deck, paper: Paper, method: Method, offset: Point, px_per_mm: int
) -> dict[str, list[str]]:
    first, *_ = cards = list(_cards(pdf, deck, paper, method, offset, px_per_mm))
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
    return {code: found for code, found in problems.items() if found}


def _cards(
    pdf: Path | bytes, deck: Deck, paper: Paper, method: Method, offset: Point, px_per_mm: int
) -> Iterator[Seen]:
    size, sides = pixels(paper.size, px_per_mm), 1 if method == "fold" else 2
    for sheet, leaf in enumerate(leaves(deck, paper, method, offset)):
        pages = [page_image(pdf, sheet * sides + side, size) for side in range(sides)]
        for number, (face, back) in enumerate(zip(leaf.faces, leaf.backs, strict=True), 1):
            edge = _edge(_cut(pages[0], paper, face.rect), deck.plain_edge_mm)
            own = _cut(pages[-1], paper, inset(back.rect, BLUR_MM))
            yield Seen(f"card {number} of sheet {sheet + 1}", edge, own)


def _cut(page: Image.Image, paper: Paper, rect: Rect) -> Image.Image:
    x, y, width, height = rect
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
