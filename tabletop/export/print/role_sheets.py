"""The role cards on sheets: for a duplex printer that turns on either edge, or to fold over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.art.party.roles import RoleCard
from tabletop.documents import Json
from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.print.imposition import (
    BLEED_MM,
    Method,
    Slot,
    back_slot,
    cut_marks,
    face_slots,
    roles_path,
    with_bleed,
)
from tabletop.export.print.sheet import FOOTER_MM, GREY, INK, TRUE_SIZE, ruler
from tabletop.export.screen_cards import Artwork
from tabletop.export.templates import TEMPLATES
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, stroke
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import line
from tabletop.render.pdf import typeset

FOOT = "foot.svg"
CUT_HERE = "Cut from this side, from mark to mark through the stars, so that all backs are alike."
CAPTIONS: dict[Method, str] = {
    "long-edge": "two-sided, flip on long edge",
    "short-edge": "two-sided, flip on short edge",
    "fold": "fold, glue, then cut from the backs",
}
ABOUT: dict[Method, str] = {
    "long-edge": "Print on both sides of card, flipping on the long edge.",
    "short-edge": "For a printer that flips on the short edge.",
    "fold": "For any printer: print on one side, fold, glue and cut.",
}


class Block(NamedTuple):
    """Slots that share their cuts, and the card in each. None stands for the back."""

    slots: Sequence[Slot]
    cards: Sequence[RoleCard | None]


def role_sheets(edition: Edition, art: Artwork, paper: Paper, method: Method) -> list[File]:
    data = {
        "title": f"{art.deck.roles.title}: role cards",
        "page": paper.size,
        "margin": MARGIN_MM,
        "art": art.size,
        "ink": INK,
        "sheets": list(_pages(edition, art, paper, method)),
    }
    kit, foot = edition.kit, _foot(edition.kit, paper, method)
    pdf = typeset(TEMPLATES / "roles.typ", data, {"cards.pdf": art.pdf, FOOT: foot}, kit.fonts)
    about = f"All {art.deck.total} role cards on {paper.label}. {ABOUT[method]}"
    return [File.pdf(roles_path(paper, method), pdf, about, paper.size)]


def _pages(edition: Edition, art: Artwork, paper: Paper, method: Method) -> Iterator[Json]:
    slots, cards = face_slots(paper, art.deck.size, method), art.deck.spread
    sheets = [cards[n : n + len(slots)] for n in range(0, len(cards), len(slots))]
    foot = paper.height - MARGIN_MM
    for number, some in enumerate(sheets, 1):
        faces = Block(slots[: len(some)], some)
        behind = [back_slot(s, paper, method, edition.deck.back_offset_mm) for s in faces.slots]
        backs = Block(behind, [None] * len(some))
        yield {
            **_printed(art, method, *([faces, backs] if method == "fold" else [faces])),
            "foot": FOOT,
            "caption": f"Sheet {number} of {len(sheets)}: {CAPTIONS[method]}",
            "caption_at": (foot - 8, 0),
        }
        if method != "fold":
            yield {
                **_printed(art, method, backs),
                "foot": None,
                "caption": CUT_HERE,
                "caption_at": (MARGIN_MM + 1, 180) if method == "short-edge" else (foot - 3, 0),
            }


def _printed(art: Artwork, method: Method, *blocks: Block) -> Json:
    """What the template needs to set these cards, with cut marks round the last block."""
    bleed = BLEED_MM[method]
    cards = [
        {
            "window": with_bleed(slot, block.slots, bleed),
            "centre": (slot.x, slot.y),
            "turn": slot.turn,
            "page": art.page_of(card),
        }
        for block in blocks
        for slot, card in zip(block.slots, block.cards, strict=True)
    ]
    marks = list(cut_marks(blocks[-1].slots, bleed))
    if method == "fold":  # A mark that points across the crease would lie on the faces.
        left = min(slot.box[0] for slot in blocks[-1].slots)
        marks = [(start, end) for start, end in marks if end[0] > left - bleed]
    return {"cards": cards, "marks": marks}


def _foot(kit: Kit, paper: Paper, method: Method) -> Drawing:
    """What all the sheets have in common, drawn once."""
    y, middle = paper.height - MARGIN_MM - 5, paper.width / 2
    items: list[Item] = [
        ruler(kit, MARGIN_MM + 0.5, y),
        kit.fonts.body.line(TRUE_SIZE, paper.width - MARGIN_MM, y + 2.4, 3.0, GREY, "end"),
    ]
    if method == "fold":
        crease = line((middle, MARGIN_MM), (middle, paper.height - MARGIN_MM - FOOTER_MM))
        items.append(stroke(crease, kit.theme.metal, 0.3, 2, 1.2))
    return Drawing(*paper.size, tuple(items))
