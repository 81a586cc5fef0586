"""The rulebook and a sheet of player aids, on each paper."""

from collections.abc import Iterator

from tabletop.art.aid import AID_MM
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.jobs import Job
from tabletop.export.paper import Paper
from tabletop.export.print.sheet import FOOTER_MM, INK, footer
from tabletop.export.rulebook import player_aid, rulebook_faults, rulebook_pdf
from tabletop.render.drawing import Drawing, Item, Shape, stroke
from tabletop.render.paths import line, rectangle
from tabletop.render.pdf import to_pdf

BLEED_MM = 1.0
MARK_MM = (1.5, 3.5)  # A cut mark's two ends, measured from the cards.


def jobs(edition: Edition) -> Iterator[Job]:
    for paper in edition.papers:
        yield Job(_rules, (paper, rulebook_pdf(paper)))
        yield Job(_aids, (paper,))


def check(built: Built) -> Iterator[Finding]:
    for paper in built.edition.papers:
        yield from rulebook_faults(built, f"rules-{paper.name}.pdf")


def _rules(edition: Edition, paper: Paper, pdf: bytes) -> list[File]:
    about = "The rulebook. Print it on both sides if you can."
    return [File.pdf(f"rules-{paper.name}.pdf", pdf, about, paper.size)]


def _aids(edition: Edition, paper: Paper) -> list[File]:
    """Two by two, sharing their cuts: one for each player."""
    kit, aid, (width, height) = edition.kit, player_aid(edition), AID_MM
    xs = [paper.width / 2 + n * width for n in (-1, 0, 1)]
    ys = [(paper.height - FOOTER_MM) / 2 + n * height for n in (-1, 0, 1)]
    bleed = rectangle(
        xs[0] - BLEED_MM, ys[0] - BLEED_MM, 2 * (width + BLEED_MM), 2 * (height + BLEED_MM)
    )
    items: list[Item] = [
        Shape(bleed, kit.theme.ground),
        *(aid.at(x + width / 2, y + height / 2) for x in xs[:2] for y in ys[:2]),
        stroke(_cut_marks(xs, ys), INK, 0.15),
        *footer(kit, paper, "Player aids: cut between the marks"),
    ]
    pdf = to_pdf([Drawing(*paper.size, tuple(items))], aid.title)
    about = "The rules on one card, four times over. Print on card and cut along the marks."
    return [File.pdf(f"player-aid-{paper.name}.pdf", pdf, about, paper.size)]


def _cut_marks(xs: list[float], ys: list[float]) -> str:
    marks = ""
    for end, outward in ((0, -1), (-1, 1)):
        marks += "".join(line(*((x, ys[end] + outward * mm) for mm in MARK_MM)) for x in xs)
        marks += "".join(line(*((xs[end] + outward * mm, y) for mm in MARK_MM)) for y in ys)
    return marks
