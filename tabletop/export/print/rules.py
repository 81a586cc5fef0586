"""The rulebook and a sheet of player aids, on each paper."""

from collections.abc import Iterator

from tabletop.art.wars.aid import AID_MM
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.jobs import Job
from tabletop.export.print.sheet import FOOTER_MM, INK, footer
from tabletop.export.rulebook import player_aid, rulebook_pdf
from tabletop.export.rulebook_check import rulebook_faults
from tabletop.render.drawing import Drawing, Item, Shape, stroke
from tabletop.render.paper import Paper
from tabletop.render.paths import line, rectangle
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import texts_within

BLEED_MM = 1.0
MARK_MM = (1.5, 3.5)  # A cut mark's two ends, measured from the cards.


def jobs(edition: Edition) -> Iterator[Job]:
    for paper in edition.papers:
        yield Job(_rules, (paper, rulebook_pdf(paper)))
        yield Job(_aids, (paper, player_aid()))


def check(built: Built) -> Iterator[Finding]:
    for paper in built.edition.papers:
        yield from rulebook_faults(built, f"rules-{paper.name}.pdf")
        yield from _aid_faults(built, paper)


def _rules(edition: Edition, paper: Paper, pdf: bytes) -> list[File]:
    about = "The rulebook. Print it on both sides if you can."
    return [File.pdf(f"rules-{paper.name}.pdf", pdf, about, paper.size)]


def _aids(edition: Edition, paper: Paper, aid: Drawing) -> list[File]:
    """Two by two, sharing their cuts: one for each player."""
    kit, (width, height) = edition.kit, AID_MM
    xs, ys = _cuts(paper)
    bleed = rectangle(
        xs[0] - BLEED_MM, ys[0] - BLEED_MM, 2 * (width + BLEED_MM), 2 * (height + BLEED_MM)
    )
    items: list[Item] = [
        Shape(bleed, kit.theme.ground),
        *(aid.at(x + width / 2, y + height / 2) for x in xs[:2] for y in ys[:2]),
        stroke(_cut_marks(xs, ys), INK, 0.15),
        *footer(kit, paper, "Player aids: cut along the marks"),
    ]
    pdf = to_pdf([Drawing(*paper.size, tuple(items))], aid.title)
    about = "The rules on one card, four times over. Print on card and cut along the marks."
    return [File.pdf(f"player-aid-{paper.name}.pdf", pdf, about, paper.size)]


def _aid_faults(built: Built, paper: Paper) -> Iterator[Finding]:
    """The cuts must give four cards that say the same."""
    path, (xs, ys) = f"player-aid-{paper.name}.pdf", _cuts(paper)
    cards = [(x, y, *AID_MM) for x in xs[:2] for y in ys[:2]]
    texts = {tuple(t.split()) for t in texts_within((built.folder / path).read_bytes(), 0, cards)}
    if len(texts) > 1 or not all(texts):
        yield built.finding("player-aid", path, "does not cut into four equal cards")


def _cuts(paper: Paper) -> tuple[list[float], list[float]]:
    (width, height), sides = AID_MM, (-1, 0, 1)
    return (
        [paper.width / 2 + n * width for n in sides],
        [(paper.height - FOOTER_MM) / 2 + n * height for n in sides],
    )


def _cut_marks(xs: list[float], ys: list[float]) -> str:
    marks = ""
    for end, outward in ((0, -1), (-1, 1)):
        marks += "".join(line(*((x, ys[end] + outward * mm) for mm in MARK_MM)) for x in xs)
        marks += "".join(line(*((xs[end] + outward * mm, y) for mm in MARK_MM)) for y in ys)
    return marks
