"""Sheets of collars. They touch at their corners, so that every cut is one long straight line."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from tabletop.box.components import Collar
from tabletop.errors import Finding
from tabletop.phrases import say, say_n
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint
from tabletop.render.outline import Outline
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, polar
from tabletop.render.pdf import Page
from tabletop.targets.base.artwork import artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.cutting import Cutout, Cutouts, Leaf
from tabletop.targets.print.measuring import Expected
from tabletop.targets.print.packing import AIR_MM, HEADER_MM, room_on
from tabletop.targets.print.parts import CARD, Aside, Part

BLEED_MM = 1.0
NAME = say("Collars")
HEADING = say("Optional: collars")
HOW = say("The dotted lines run straight across: cut the rows apart, then along each slant.")


def jobs(order: Order, title: str, collars: tuple[Collar, ...]) -> Iterator[Job]:
    for paper in order.papers:
        yield Job(_files, (order.look.fonts, title, collars, artwork(collars), paper))
        yield Aside(_cut_files, (collars, paper))


def check(built: Built, collars: Sequence[Collar], paper: Paper) -> Iterator[Finding]:
    art = [Expected(each.name, each.outline) for each in collars]
    return _arrange(collars, paper).check(built, art)


def parts(order: Order, collars: Sequence[Collar], paper: Paper) -> Iterator[Part]:
    yield Part(NAME, _arrange(collars, paper).path, CARD, collars[0].remark, is_optional=True)


def _files(
    fonts: Fonts, title: str, collars: Sequence[Collar], art: list[Page], paper: Paper
) -> Iterator[File]:
    about = say_n(
        "Optional: {n} collar on {paper}. {use}",
        "Optional: {n} collars on {paper}. {use}",
        sum(collar.count for collar in collars),
        paper=paper.label,
        use=collars[0].remark,
    )
    yield _arrange(collars, paper).file(fonts, title, art, (HOW, collars[0].remark), about)


def _cut_files(collars: Sequence[Collar], paper: Paper) -> Iterator[File]:
    return _arrange(collars, paper).for_a_cutter()


def _arrange(collars: Sequence[Collar], paper: Paper) -> Cutouts:
    """In rows, every other of which starts half a collar further in."""
    outline, (across, down) = collars[0].outline, room_on(paper)
    width, height = outline.size
    columns = min(max(each.count for each in collars), max(1, int(across / width - 0.5)))
    a_sheet = columns * int((down - AIR_MM - 2 * BLEED_MM) // height)
    left = (paper.width - (columns - 0.5) * width) / 2
    top = MARGIN_MM + HEADER_MM + AIR_MM + BLEED_MM

    def cutout(number: int, art: int) -> Cutout:
        row, column = divmod(number, columns)
        at = left + (column + row % 2 / 2) * width, top + (row + 0.5) * height
        return Cutout(outline, at, [Imprint(art, at, _window(outline, at))])

    arts = [art for art, collar in enumerate(collars) for _ in range(collar.count)]
    sheets = (arts[n : n + a_sheet] for n in range(0, len(arts), a_sheet))
    leaves = [Leaf(HEADING, list(starmap(cutout, enumerate(some)))) for some in sheets]
    return Cutouts("collars", NAME, paper, leaves)


def _window(outline: Outline, at: Point) -> list[Point]:
    """The hexagon with its bleed, which narrows to nothing at each corner to meet the next."""
    corners = ((bearing, polar(outline.width / 2, bearing, at)) for bearing in range(30, 390, 60))
    return [
        point
        for bearing, corner in corners
        for point in (
            polar(2 * BLEED_MM, bearing - 90, corner),
            corner,
            polar(2 * BLEED_MM, bearing + 90, corner),
        )
    ]
