"""Measuring finished sheets of role cards: the right cards, and nothing that tells them apart."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from tabletop.art.party.face import EDGE_MM
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.print.imposition import Method, Slot, back_slot, face_slots, roles_path
from tabletop.render.paper import Paper
from tabletop.render.paths import inset
from tabletop.render.pixels import page_image, page_sizes, pixels, texts_within

RENDER_PX_PER_MM = 4
COMPARE_PX_PER_MM = 1  # Coarser, since no two cards lie alike on the grid of pixels.
NOISE = 24  # Of 255. Equal backs differ by less than this.


class Seen(NamedTuple):
    """One card as it was found on the sheets."""

    where: str
    words: str
    face: Image.Image
    back: Image.Image


def check_role_sheets(built: Built, paper: Paper, method: Method) -> Iterator[Finding]:
    path = roles_path(paper, method)
    cards = list(_cards(built, paper, method))
    problems = {
        "piece-count": _miscounted(built, cards),
        "back-position": [
            f"the back of {card.where} is not squarely behind its face"
            for card in cards
            if _differ(card.back, card.back.rotate(180))  # A back is the same after a half turn.
        ],
        "back-differs": [
            f"the back of {card.where} is not like the first"
            for card in cards
            if _differ(card.back, cards[0].back)
        ],
        "edge-differs": [
            f"the edge of {card.where} is not like the first"
            for card in cards
            if _differ(_edge(card.face), _edge(cards[0].face))
        ],
    }
    for code, found in problems.items():
        if found:
            more = f", and {len(found) - 1} more" if found[1:] else ""
            yield built.finding(code, path, found[0] + more)


def _cards(built: Built, paper: Paper, method: Method) -> Iterator[Seen]:
    pdf, order = (built.folder / roles_path(paper, method)).read_bytes(), built.edition.deck
    slots, sides = face_slots(paper, order.size, method), 1 if method == "fold" else 2
    size = pixels(paper.size, RENDER_PX_PER_MM)
    for sheet in range(len(page_sizes(pdf)) // sides):
        pages = [page_image(pdf, sheet * sides + side, size) for side in range(sides)]
        texts = texts_within(pdf, sheet * sides, [inset(slot.box, 1) for slot in slots])
        for number, (slot, text) in enumerate(zip(slots, texts, strict=True), 1):
            if words := "".join(sorted("".join(text.split()))):
                behind = back_slot(slot, paper, method, order.back_offset_mm)
                face, back = _cut(pages[0], paper, slot), _cut(pages[-1], paper, behind)
                yield Seen(f"card {number} of sheet {sheet + 1}", words, face, back)


def _miscounted(built: Built, cards: list[Seen]) -> list[str]:
    """Roles are told apart by their words, which may be in any language."""
    order, found = built.edition.deck, Counter(card.words for card in cards)
    if order.players and len(cards) != order.players + 1:
        return [f"has {len(cards)} cards, not {order.players + 1}"]
    needed = order.standard_counts(0)
    if order.players and order.roles:
        del needed["normal"]  # Optional roles take an unknown number of their seats.
    lacking = Counter(needed.values()) - Counter(found.values())
    return [f"lacks its {count} {role} cards" for role, count in needed.items() if lacking[count]]


def _cut(page: Image.Image, paper: Paper, slot: Slot) -> Image.Image:
    x, y, width, height = slot.box
    across, down = page.width / paper.width, page.height / paper.height
    box = (x * across, y * down, (x + width) * across, (y + height) * down)
    return page.resize(pixels((width, height), COMPARE_PX_PER_MM), Image.Resampling.HAMMING, box)


def _edge(face: Image.Image) -> Image.Image:
    """The face with all but its plain edge blacked out."""
    edge, plain = face.copy(), int(EDGE_MM * COMPARE_PX_PER_MM)
    ImageDraw.Draw(edge).rectangle(
        (plain, plain, face.width - plain - 1, face.height - plain - 1), "black"
    )
    return edge


def _differ(one: Image.Image, other: Image.Image) -> bool:
    return max(ImageChops.difference(one, other).tobytes()) > NOISE
