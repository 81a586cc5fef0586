"""The page that opens `everything`: what to print on what, how to put it together, and its ink."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tabletop.box import Box
from tabletop.box.components import Board
from tabletop.documents import Json
from tabletop.phrases import say
from tabletop.render.colour import BLACK, WHITE, legible, mix
from tabletop.render.ink import coarse, coverage
from tabletop.render.look import Look
from tabletop.render.paper import Paper
from tabletop.render.pdf import Page, typeset
from tabletop.render.pixels import to_jpeg
from tabletop.render.sheet import GREY, INK, TRUE_SIZE
from tabletop.targets.base.artwork import BLEED_MM, artwork
from tabletop.targets.base.file import File, preview_of_page
from tabletop.targets.base.job import Job, joined
from tabletop.targets.base.order import Order
from tabletop.targets.print.parts import BUNDLE, Part

_FRAME = Path(__file__).with_name("frame.typ")

PICTURE_PX = 280  # Enough for 24 mm.
BOARD_PX = 400  # Enough for the gallery too.
WORTH_IT = 0.8  # The low-ink look is advised if it takes less than this share of the ink.
WORDS = {
    "kicker": say("Print and play"),
    "needed": say("What you need"),
    "optional": say("If you like"),
    "pages": say("Pages"),
    "stock": say("Print on"),
    # Translators: {pages} is a run of pages, such as 2–10.
    "lead": say("To play, print pages {pages}. You will need scissors and glue."),
    "scale": TRUE_SIZE,
    "sides": say("Use one side of the paper, unless it says otherwise below."),
}


class Row(NamedTuple):
    part: Part
    file: File
    pages: range
    is_joined: bool


class Ink(NamedTuple):
    """The board in one look."""

    coverage: float
    picture: bytes


def inks_of(order: Order, box: Box) -> Job:
    """The job whose result is an `Ink` for this look and one for any lighter, if it has a board."""
    looks = filter(None, [box, order.in_low_ink.get(box)])
    return joined(Job(_ink, (artwork([b]),)) for each in looks for b in each.every(Board)[:1])


def _ink(board: list[Page]) -> list[Ink]:
    picture = coarse(board[0].pdf, board[0].number, BLEED_MM)
    return [Ink(coverage(picture), _small(picture, BOARD_PX))]


def typeset_in_frame(
    template: Path, look: Look, paper: Paper, data: Json, pictures: Mapping[str, bytes]
) -> bytes:
    """A page that imports `frame.typ`, which needs a `title` and a `credit` among the data."""
    metal = look.theme.metal
    colours = {
        "ink": INK,
        "grey": GREY,
        "gold": legible(metal, WHITE, BLACK),
        "hairline": mix(WHITE, metal, 0.8),
        "wash": WHITE if look.theme.line_art else mix(WHITE, metal, 0.12),
    }
    sheet = {"width": paper.width, "height": paper.height, "label": paper.label}
    files = {**pictures, _FRAME.name: _FRAME.read_bytes()}
    return typeset(template, data | {"paper": sheet, "colours": colours}, files, look.fonts)


def percent(ink: Ink) -> str:
    return say("{share}%", share=round(100 * ink.coverage))


def opening(
    look: Look, title: str, credit: str, paper: Paper, rows: Sequence[Row], inks: Sequence[Ink]
) -> bytes:
    language = look.language
    data = {
        "title": title,
        "credit": credit,
        "words": {key: language(words) for key, words in WORDS.items()},
        "rows": [_row(look, row) for row in rows],
        "inks": [
            {"name": language(name), "share": ink.coverage, "figure": language(percent(ink))}
            for name, ink in zip((say("This look"), say("The low-ink look")), inks, strict=False)
        ],
        "advice": language(_advice(inks)) if inks else "",
    }
    pictures = {f"ink-{n}.jpg": ink.picture for n, ink in enumerate(inks)}
    pictures |= {f"row-{n}.jpg": _small(_first_page(row)) for n, row in enumerate(rows)}
    return typeset_in_frame(Path(__file__).with_suffix(".typ"), look, paper, data, pictures)


def _first_page(row: Row) -> Image.Image:
    pdf, page = Path(str(row.file.data)), row.pages[0]
    preview = row.file.preview if page == 0 else None
    picture = Image.open(io.BytesIO(preview or preview_of_page(pdf, page)))
    picture.draft("RGB", (picture.width // 2, picture.height // 2))  # Quicker than to shrink it.
    return picture


def _small(picture: Image.Image, px: int = PICTURE_PX) -> bytes:
    return to_jpeg(picture.reduce(max(1, max(picture.size) // px)), 75, progressive=False)


def _row(look: Look, row: Row) -> Json:
    part = row.part
    how = (
        part.how if row.is_joined else say("Too large for this file: print {file}.", file=part.path)
    )
    words = {"name": part.name, "stock": part.stock, "how": how}
    facts = {"pages": len(row.pages) * row.is_joined, "is_optional": part.is_optional}
    return {key: look.language(text) for key, text in words.items()} | facts


def _advice(inks: Sequence[Ink]) -> str:
    if len(inks) > 1 and inks[1].coverage < WORTH_IT * inks[0].coverage:
        return say(
            "Printing at home? Take the low-ink look: the same game, drawn in lines on white. "
            "It is in {file}. The figures say how much of the board is ink.",
            file=BUNDLE,
        )
    return say("Ink covers {share} of the board.", share=percent(inks[0]))
