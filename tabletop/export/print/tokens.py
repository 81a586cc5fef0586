"""Sheets of tokens to cut out, and cut files that match them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple
from xml.etree import ElementTree

from tabletop.art.wars.tokens import TokenFace, edge_colour, token_at
from tabletop.errors import Finding
from tabletop.export.built import TOLERANCE_MM, Built
from tabletop.export.edition import Edition
from tabletop.export.file import File, preview_of
from tabletop.export.jobs import Job
from tabletop.export.print.sheet import FOOTER_MM, GREY, INK, footer
from tabletop.export.table import box_contents
from tabletop.kit import Kit
from tabletop.render.colour import BLACK, WHITE, channels, clearest
from tabletop.render.drawing import Drawing, Item, Shape, stroke
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import circle, rectangle
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import page_image, page_sizes, texts_within, to_image

GAP_MM = 1.0
SQUARE_MM = 10.0  # A square of known size in each top corner, to line a cutter up and check it.
HEADER_MM = SQUARE_MM + 2
CUT, SCORE, HAIRLINE_MM = "#ff0000", "#0000ff", 0.035  # What most laser shops ask for.


class Slot(NamedTuple):
    token: TokenFace
    x: float
    y: float
    size: float


def jobs(edition: Edition) -> list[Job]:
    return [Job(_files, (paper,), 0.4) for paper in edition.papers]


def arrange(edition: Edition, paper: Paper) -> list[list[Slot]]:
    """Each sheet's tokens, in rows and columns."""
    contents = box_contents(edition.layout, edition.kit).values()
    pitch = max(part.size_mm for part in contents) + 2 * edition.kit.bleed_mm + GAP_MM
    width, height = (
        paper.width - 2 * MARGIN_MM,
        paper.height - 2 * MARGIN_MM - HEADER_MM - FOOTER_MM,
    )
    columns, rows = int(width // pitch), int(height // pitch)
    left = (paper.width - (columns - 1) * pitch) / 2
    top = MARGIN_MM + HEADER_MM + (height - (rows - 1) * pitch) / 2
    slots = [
        Slot(
            part.token, left + n % columns * pitch, top + n // columns % rows * pitch, part.size_mm
        )
        for n, part in enumerate(part for part in contents for _ in range(part.count))
    ]
    return [slots[n : n + columns * rows] for n in range(0, len(slots), columns * rows)]


def check(built: Built) -> Iterator[Finding]:
    edition = built.edition
    for paper in edition.papers:
        sheets, path = arrange(edition, paper), _sheet_path(paper)
        pdf = (built.folder / path).read_bytes()
        found: Counter[TokenFace] = Counter()
        for page, slots in enumerate(sheets[: len(page_sizes(pdf))]):
            found.update(_tokens_seen(edition.kit, pdf, page, paper, slots))
        for part in box_contents(edition.layout, edition.kit).values():
            if found[part.token] != part.count:
                yield built.finding(
                    "piece-count",
                    path,
                    f"has {found[part.token]} of {part.name} in place, not {part.count}",
                )
        for number, slots in enumerate(sheets, 1):
            yield from _check_cuts(built, _cut_path(paper, number), slots)


def _sheet_path(paper: Paper) -> str:
    return f"tokens-{paper.name}.pdf"


def _cut_path(paper: Paper, number: int) -> str:
    return f"cut/tokens-{paper.name}-{number}.svg"


def _files(edition: Edition, paper: Paper) -> list[File]:
    sheets = arrange(edition, paper)
    pages = [
        _sheet(edition.kit, paper, slots, f"Tokens, sheet {n} of {len(sheets)}, {paper.label}")
        for n, slots in enumerate(sheets, 1)
    ]
    about = f"All {sum(map(len, sheets))} tokens on {paper.label}, to glue to card and cut out."
    cuts = [_cut_file(paper, n, slots) for n, slots in enumerate(sheets, 1)]
    return [
        File.pdf(_sheet_path(paper), to_pdf(pages, edition.layout.name), about, paper.size),
        *cuts,
    ]


def _square_lefts(paper: Paper) -> tuple[float, float]:
    return MARGIN_MM, paper.width - MARGIN_MM - SQUARE_MM


def _squares(paper: Paper) -> list[str]:
    return [rectangle(x, MARGIN_MM, SQUARE_MM, SQUARE_MM) for x in _square_lefts(paper)]


def _sheet(kit: Kit, paper: Paper, slots: list[Slot], caption: str) -> Drawing:
    sizes = " and ".join(
        f"{size:g}" for size in sorted({slot.size for slot in slots}, reverse=True)
    )
    items: list[Item] = [
        *(stroke(square, INK, 0.15) for square in _squares(paper)),
        kit.fonts.bold.line(
            "Glue this sheet to card, then cut or punch just inside each dotted ring.",
            paper.width / 2,
            MARGIN_MM + 2.8,
            3.4,
            INK,
        ),
        kit.fonts.body.line(
            f"Tokens are {sizes} mm across. Keep the extra goons for recruiting.",
            paper.width / 2,
            MARGIN_MM + 7.4,
            3.2,
            GREY,
        ),
        *(
            kit.fonts.body.line(
                f"{SQUARE_MM:g} mm", x + SQUARE_MM / 2, MARGIN_MM + SQUARE_MM / 2, 2.4, GREY
            )
            for x in _square_lefts(paper)
        ),
        *footer(kit, paper, caption),
    ]
    for token, x, y, size in slots:
        edge = edge_colour(kit, token)
        # The guide lies wholly in the bleed, so a true cut leaves no trace of it.
        guide = stroke(circle(x, y, size / 2 + 0.15), clearest(edge, BLACK, WHITE), 0.18, 0.5, 0.5)
        items += [
            Shape(circle(x, y, size / 2 + kit.bleed_mm), edge),
            token_at(kit, token, x, y, size),
            guide,
        ]
    return Drawing(*paper.size, tuple(items))


def _cut_file(paper: Paper, number: int, slots: list[Slot]) -> File:
    about = f"For a cutter: sheet {number} of {_sheet_path(paper)}."
    file = File.svg(_cut_path(paper, number), _cuts(paper, slots, HAIRLINE_MM), about)
    # A hairline is too fine to see in the gallery.
    return replace(file, preview=preview_of(to_image(_cuts(paper, slots, 1.2), 1)))


def _cuts(paper: Paper, slots: list[Slot], width: float) -> Drawing:
    rings = [stroke(circle(x, y, size / 2), CUT, width) for _, x, y, size in slots]
    squares = [stroke(square, SCORE, width) for square in _squares(paper)]
    return Drawing(*paper.size, (*rings, *squares))


def _tokens_seen(
    kit: Kit, pdf: bytes, page: int, paper: Paper, slots: list[Slot]
) -> Iterator[TokenFace]:
    """The slots' tokens that are really there, judged by initial and by the colour of the rim."""
    px_per_mm = 4
    image = page_image(pdf, page, (round(paper.width * px_per_mm), round(paper.height * px_per_mm)))
    texts = texts_within(
        pdf, page, [(x - size / 2, y - size / 2, size, size) for _, x, y, size in slots]
    )
    for (token, x, y, size), text in zip(slots, texts, strict=True):
        rim = image.getpixel(
            (int((x + size * 0.095) * px_per_mm), int((y + size * 0.455) * px_per_mm))
        )
        assert isinstance(rim, tuple)
        wanted = channels(edge_colour(kit, token)) if token.family else rim
        if kit.kinds[token.kind].initial in text and dist(rim, wanted) < 40:
            yield token


def _check_cuts(built: Built, path: str, slots: list[Slot]) -> Iterator[Finding]:
    rings = []
    for element in ElementTree.parse(built.folder / path).iterfind(f".//*[@stroke='{CUT}']"):
        left, y, radius, *_ = map(float, re.findall(r"-?[\d.]+", element.get("d", "")))
        rings.append((left + radius, y, 2 * radius))
    missed = [slot for slot in slots if all(dist(slot[1:], ring) > TOLERANCE_MM for ring in rings)]
    if missed or len(rings) != len(slots):
        yield built.finding(
            "cut-file",
            path,
            f"has {len(rings)} cuts for {len(slots)} tokens, and misses {len(missed)}",
        )
