"""Sheets of standees. Each is a strip of foot, back, face and foot, which folds at the head."""

from collections.abc import Iterator, Sequence

from tabletop.box.components import Standee
from tabletop.errors import Finding
from tabletop.phrases import say, say_n
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint
from tabletop.render.outline import Outline
from tabletop.render.paper import Paper
from tabletop.render.paths import Point, corners, line
from tabletop.render.pdf import Page
from tabletop.targets.base.artwork import artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.cutting import Cutout, Cutouts, places
from tabletop.targets.print.measuring import Expected

BLEED_MM = 1.5
FOOT = 0.25  # Of the height. Together the two feet are deep enough to keep it up.
ADVICE = (
    say("Print on card, and cut just inside each dotted line."),
    say("Fold at the head, glue the halves together, and bend the two feet outwards."),
)


def jobs(order: Order, title: str, standees: tuple[Standee, ...]) -> Iterator[Job]:
    for paper in order.papers:
        _arrange(standees, paper)  # Refuses a standee that is too large.
        yield Job(_files, (order.look.fonts, title, standees, artwork(standees), paper))


def check(built: Built, standees: Sequence[Standee], paper: Paper) -> Iterator[Finding]:
    art = [Expected(each.name, each.outline) for each in standees for _ in each.faces]
    return _arrange(standees, paper).check(built, art)


def _files(
    fonts: Fonts, title: str, standees: Sequence[Standee], art: list[Page], paper: Paper
) -> Iterator[File]:
    total = sum(standee.count for standee in standees)
    about = say_n(
        "{n} standee on {paper}, to cut out, fold and glue.",
        "All {n} standees on {paper}, to cut out, fold and glue.",
        total,
        paper=paper.label,
    )
    return _arrange(standees, paper).files(fonts, title, art, ADVICE, about)


def _arrange(standees: Sequence[Standee], paper: Paper) -> Cutouts:
    owners = [standee for standee in standees for _ in standee.faces]
    copies = [standee for standee in standees for _ in range(standee.count)]
    sheets = places([(each.name, _strip(each)) for each in copies], paper, BLEED_MM)
    laid = [[_cutout(copies[n], owners.index(copies[n]), at) for n, at in s] for s in sheets]
    return Cutouts("standees", say("Standees"), paper, laid)


def _strip(standee: Standee) -> Outline:
    return Outline(standee.outline.width, 2 * (1 + FOOT) * standee.outline.height)


def _cutout(standee: Standee, face: int, at: Point) -> Cutout:
    (x, y), (width, height) = at, standee.outline.size
    left, across, down = x - width / 2 - BLEED_MM, width + 2 * BLEED_MM, height + BLEED_MM
    back = face + len(standee.faces) - 1
    imprints = [
        Imprint(face, (x, y + height / 2), corners((left, y, across, down))),
        Imprint(back, (x, y - height / 2), corners((left, y - down, across, down)), 180),
    ]
    folds = (line((x - width / 2, v), (x + width / 2, v)) for v in (y - height, y, y + height))
    return Cutout(_strip(standee), at, imprints, "".join(folds))
