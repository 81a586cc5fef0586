"""The diagrams: each as an SVG, and all on one sheet to keep beside the board."""

from collections.abc import Iterator, Sequence

from tabletop.art.wars.diagrams import diagrams
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.jobs import Job
from tabletop.export.print.sheet import FOOTER_MM, INK, footer
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Rect
from tabletop.render.pdf import to_pdf

_HEADING_MM = 11.0


def jobs(edition: Edition) -> list[Job]:
    return [Job(_files, seconds=0.6)]


def check(built: Built) -> Iterator[Finding]:
    for players in built.edition.layout.setups:
        if not built.listed(path := f"diagrams/setup-{players}.svg"):
            yield built.finding("missing", path, "the manifest has no picture of this setup")


def _files(edition: Edition) -> list[File]:
    drawings = diagrams(edition.kit, edition.layout)
    files = [File.svg(f"diagrams/{name}.svg", d, f"{d.title}.") for name, d in drawings.items()]
    setups = [drawing for name, drawing in drawings.items() if name.startswith("setup")]
    weapons = [[drawings["dagger"], drawings["pistol"]], [drawings["sniper"]]]
    for paper in edition.papers:
        pages = [
            _page(edition.kit, paper, [[setup] for setup in setups], "Setups"),
            _page(edition.kit, paper, weapons, "Weapons"),
        ]
        about = f"The setups and each weapon's reach on {paper.label}, to keep beside the board."
        files.append(
            File.pdf(
                f"diagrams-{paper.name}.pdf", to_pdf(pages, edition.layout.name), about, paper.size
            )
        )
    return files


def _page(kit: Kit, paper: Paper, rows: Sequence[Sequence[Drawing]], caption: str) -> Drawing:
    """Rows of drawings. A row of two takes half the height of a row of one, and a little more."""
    width, height = paper.width - 2 * MARGIN_MM, paper.height - 2 * MARGIN_MM - FOOTER_MM
    shares = [len(row) ** -0.75 for row in rows]
    items, y = footer(kit, paper, f"{caption}, drawn smaller than the board"), MARGIN_MM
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
