"""Sheets of standees. Each is a strip of foot, back, face and foot, which folds at the head."""

from collections.abc import Iterator, Sequence
from functools import partial

from tabletop.box.components import Flag, Standee
from tabletop.errors import Finding
from tabletop.phrases import say, say_n
from tabletop.render.drawing import Shape
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint
from tabletop.render.outline import Outline
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, corners, line, rectangle
from tabletop.render.pdf import Page
from tabletop.render.sheet import FOOTER_MM
from tabletop.targets.base.artwork import artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.cutting import Cutout, Cutouts, Leaf, Piece, needed_first
from tabletop.targets.print.measuring import Expected
from tabletop.targets.print.packing import HEADER_MM
from tabletop.targets.print.parts import CARD, Aside, Part
from tabletop.targets.print.standee_steps import STEPS_MM, steps

BLEED_MM = 1.0
FOOT = 0.25  # Of the height. Together the two feet are deep enough to keep it up.
NAME = say("Standees")
HOW = say("Fold at the head, glue the halves together, and bend the two feet outwards.")
ADVICE = say("Print on card, and cut just inside each dotted line."), HOW

Folded = Standee | Flag


def jobs(order: Order, title: str, standees: tuple[Folded, ...]) -> Iterator[Job]:
    for paper in order.papers:
        _arrange(standees, paper)  # Refuses a standee that is too large.
        yield Job(_files, (order.look.fonts, title, standees, artwork(standees), paper), 0.2)
        yield Aside(_cut_files, (standees, paper))


def check(built: Built, standees: Sequence[Folded], paper: Paper) -> Iterator[Finding]:
    art = [Expected(each.name, each.outline) for each in standees for _ in each.faces]
    return _arrange(standees, paper).check(built, art)


def parts(order: Order, standees: Sequence[Folded], paper: Paper) -> Iterator[Part]:
    return _arrange(standees, paper).parts(CARD, HOW, say("Spare standees"))


def _files(
    fonts: Fonts, title: str, standees: Sequence[Folded], art: list[Page], paper: Paper
) -> Iterator[File]:
    about = say_n(
        "{n} standee on {paper}, to cut out, fold and glue.",
        "All {n} standees on {paper}, to cut out, fold and glue.",
        sum(each.count for each in standees if isinstance(each, Standee)),
        paper=paper.label,
    )
    yield _arrange(standees, paper).file(fonts, title, art, ADVICE, about)


def _cut_files(standees: Sequence[Folded], paper: Paper) -> Iterator[File]:
    return _arrange(standees, paper).for_a_cutter()


def _arrange(standees: Sequence[Folded], paper: Paper) -> Cutouts:
    owners = [standee for standee in standees for _ in standee.faces]
    pieces = [
        Piece(each, _strip(each), partial(_cutout, each, owners.index(each))) for each in standees
    ]
    leaves = needed_first(
        pieces, paper, BLEED_MM, next((each.remark for each in standees if each.remark), NAME)
    )
    has_flags = any(isinstance(each, Flag) for each in standees)
    return Cutouts("standees", NAME, paper, _with_steps(leaves, paper, has_flags))


def _with_steps(leaves: Sequence[Leaf], paper: Paper, has_flags: bool) -> list[Leaf]:
    """The pictures of how to fold go on the first sheet that has room, or else on one more."""
    top = paper.height - MARGIN_MM - FOOTER_MM - STEPS_MM
    sheets = list(leaves)
    ends = [max(each.at[1] + each.outline.height / 2 for each in leaf.cutouts) for leaf in leaves]
    number = next((n for n, end in enumerate(ends) if end + BLEED_MM < top), len(leaves))
    if number == len(leaves):
        sheets.append(Leaf(say("How to fold them"), [], leaves[-1].is_spare))
        top = MARGIN_MM + 2 * HEADER_MM
    diagram = partial(steps, at=(paper.width / 2, top), has_flags=has_flags)
    sheets[number] = sheets[number]._replace(diagram=diagram)
    return sheets


def _foot(standee: Folded) -> float:
    return 0 if isinstance(standee, Flag) else standee.foot_mm or FOOT * standee.outline.height


def _strip(standee: Folded) -> Outline:
    return Outline(standee.outline.width, 2 * (standee.outline.height + _foot(standee)))


def _cutout(standee: Folded, face: int, at: Point) -> Cutout:
    (x, y), (width, height), foot = at, standee.outline.size, _foot(standee)
    left, across, down = x - width / 2 - BLEED_MM, width + 2 * BLEED_MM, height + BLEED_MM
    back = face + len(standee.faces) - 1
    imprints = [
        Imprint(face, (x, y + height / 2), corners((left, y, across, down))),
        Imprint(back, (x, y - height / 2), corners((left, y - down, across, down)), 180),
    ]
    creases = (y - height, y, y + height) if foot else (y,)
    folds = "".join(line((x - width / 2, v), (x + width / 2, v)) for v in creases)
    feet = (rectangle(left, v, across, foot + BLEED_MM) for v in (y - down - foot, y + height))
    colour = standee.foot_colour if isinstance(standee, Standee) else None
    tints = [Shape("".join(feet), colour)] if colour else []
    return Cutout(_strip(standee), at, imprints, folds, tints=tints)
