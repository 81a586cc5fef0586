"""The diagrams: each as an SVG, and all on one sheet to keep beside the board."""

from collections.abc import Iterator, Sequence
from functools import partial

from tabletop.art.wars.diagrams import diagrams
from tabletop.box.components import Document
from tabletop.kit import Kit
from tabletop.phrases import say
from tabletop.render.drawing import Drawing, Item
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Rect
from tabletop.render.pdf import to_pdf
from tabletop.render.sheet import FOOTER_MM, INK, footer
from tabletop.wars.layout import Layout

_HEADING_MM = 11.0


def diagram_sheets(kit: Kit, layout: Layout) -> Document:
    return Document(
        key="diagrams",
        name=kit.language(say("Diagrams")),
        about=say("The setups and each weapon's reach, to keep beside the board."),
        typeset=partial(_typeset, kit, layout),
        is_optional=True,
        figures=partial(diagrams, kit, layout),
    )


def _typeset(kit: Kit, layout: Layout, papers: Sequence[Paper]) -> Iterator[bytes]:
    drawings = diagrams(kit, layout)
    boards = [drawing for name, drawing in drawings.items() if name.startswith("setup")]
    abreast = 1 if len(boards) <= 2 else 2
    setups = [boards[n : n + abreast] for n in range(0, len(boards), abreast)]
    weapons = [[drawings["dagger"], drawings["pistol"]], [drawings["sniper"]]]
    if "terrain" in drawings:
        weapons[-1].append(drawings["terrain"])
    for paper in papers:
        pages = [
            _page(kit, paper, setups, say("Setups, drawn smaller than the board")),
            _page(kit, paper, weapons, say("Weapons, drawn smaller than the board")),
        ]
        yield to_pdf(pages, layout.name)


def _page(kit: Kit, paper: Paper, rows: Sequence[Sequence[Drawing]], caption: str) -> Drawing:
    """Rows of drawings. Above a row of one, a row of two takes a little over half its height."""
    width, height = paper.width - 2 * MARGIN_MM, paper.height - 2 * MARGIN_MM - FOOTER_MM
    shares = [len(row) ** -0.75 if len(rows) <= 2 else 1 for row in rows]
    items, y = footer(kit.fonts, paper, caption), MARGIN_MM
    for row, share in zip(rows, shares, strict=True):
        across, down = width / len(row), height * share / sum(shares)
        for n, drawing in enumerate(row):
            items += _titled(kit, drawing, (MARGIN_MM + n * across, y, across, down))
        y += down
    return Drawing(*paper.size, tuple(items))


def _titled(kit: Kit, drawing: Drawing, box: Rect) -> list[Item]:
    x, y, width, height = box
    scale = min((width - 4) / drawing.width, (height - _HEADING_MM - 4) / drawing.height)
    middle = x + width / 2
    return [
        kit.fonts.heading.line(drawing.title, middle, y + 5, 7, INK, tracking=0.08, within=width),
        drawing.at(middle, y + _HEADING_MM + drawing.height * scale / 2, scale=scale),
    ]
