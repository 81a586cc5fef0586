"""A carton on its sheet of paper, and the cut file that matches it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from xml.etree import ElementTree

from tabletop.errors import Finding
from tabletop.phrases import say
from tabletop.render.colour import mix
from tabletop.render.cutter import (
    CUT,
    HAIRLINE_MM,
    SCORE,
    between_squares,
    cutter_squares,
    printed_squares,
)
from tabletop.render.drawing import Drawing, Item, place, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint, Sheet, impose, imprints_in
from tabletop.render.look import Look
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, bounds, inset, line, polygon
from tabletop.render.pdf import Page
from tabletop.render.pixels import to_image
from tabletop.render.sheet import GREY, INK, footer
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.base.document_check import has_ruler
from tabletop.targets.base.file import File, preview_of
from tabletop.targets.boxes.cartons import STEPS_MM, Carton, room_on, turn_on
from tabletop.targets.boxes.walls import Flat, capitals

BLEED_MM = 1.5
GUIDE = "#8c8c8c"  # It shows on a dark wall and on bare paper.


@dataclass(frozen=True)
class BoxSheet:
    """`fit` says what the box is sized for, and `steps` how to make it."""

    stem: str
    paper: Paper
    carton: Carton
    name: str
    fit: str
    steps: tuple[str, ...]
    holds: str = ""  # The name of its deck, if another deck has the plain box.

    @property
    def path(self) -> str:
        return f"{self.stem}-{self.paper.name}.pdf"

    @property
    def cut_path(self) -> str:
        return f"cut/{self.stem}-{self.paper.name}.svg"

    @cached_property
    def flat(self) -> Flat:
        return Flat(self.carton.net, inset(self.carton.net.rect, -BLEED_MM))

    def files(self, look: Look, art: Page) -> Iterator[File]:
        bled = self.carton.net.shape(without="glue").buffer(BLEED_MM, join_style="mitre")
        imprint = Imprint(0, self._centre, self._laid(bled.exterior.coords[:-1]), self._turn)
        pdf = impose([Sheet([imprint], self._marks(look))], [art], look.language(self.name))
        about = say(
            "{name}, on {paper}. {fit}", name=self.name, paper=self.paper.label, fit=self.fit
        )
        file = File.pdf(self.path, pdf, about, self.paper.size)
        lead = self.holds and say("{thing}, {remark}", thing=self.name, remark=self.holds)
        yield replace(file, count=self.carton.copies, lead=lead or self.name)
        about = say("For a cutter: {file}.", file=self.path)
        file = File.svg(self.cut_path, self._cuts(HAIRLINE_MM), about)
        yield replace(file, preview=preview_of(to_image(self._cuts(1.2), 1)))

    def check(self, built: Built) -> Iterator[Finding]:
        """Fold the finished cut file, and hold the finished sheet against it."""
        from tabletop.targets.boxes.folding import faults, panels_of  # Shapely is slow to import.

        yield from built.check_count(self.path, self.carton.copies)
        cuts, scores = (_lines(built, self.cut_path, colour) for colour in (CUT, SCORE))
        if len(cuts) != 1:
            yield built.finding("cut-file", self.cut_path, f"has {len(cuts)} cuts, not one")
            return
        folds = [(each[0], each[1]) for each in scores if len(each) == 2]
        for fault in faults(panels_of(cuts[0], folds), folds, self.carton.holds):
            yield built.finding("open-box", self.cut_path, fault)
        x, y, *size = inset(bounds((*point, 0, 0) for point in cuts[0]), -BLEED_MM)
        wanted = (x + size[0] / 2, y + size[1] / 2, self._turn, *sorted(size))
        found = [(*i.at, i.turn, *sorted(mm)) for i, mm in imprints_in(built.folder / self.path)[0]]
        if len(found) != 1 or not same_size(found[0], wanted):
            problem = f"its box is missing, not at true size, or not where {self.cut_path} cuts"
            yield built.finding("cut-file", self.path, problem)
        if not has_ruler(built.folder / self.path):
            yield built.finding("ruler", self.path, "has no ruler to check its scale with")

    @cached_property
    def _turn(self) -> int:
        return turn_on(self.paper, self.carton.net) or 0

    @property
    def _centre(self) -> Point:
        x, y, width, height = room_on(self.paper)
        return x + width / 2, y + height / 2

    def _laid(self, points: Sequence[Sequence[float]]) -> list[Point]:
        """Places on the net, as places on the sheet."""
        (x, y, width, height), (u, v) = self.flat.page, self._centre
        centred = ((point[0] - x - width / 2, point[1] - y - height / 2) for point in points)
        return [(u - b, v + a) if self._turn else (u + a, v + b) for a, b in centred]

    def _outline(self, beyond: float = 0) -> str:
        shape = self.carton.net.shape()
        shape = shape.buffer(beyond, join_style="mitre") if beyond else shape
        return polygon(self._laid(shape.exterior.coords[:-1]))

    def _cuts(self, width: float) -> Drawing:
        folds = (stroke(line(*self._laid(fold)), SCORE, width) for fold in self.carton.net.folds)
        cut = stroke(self._outline(), CUT, width)  # Last, as it frees the box from its sheet.
        return Drawing(*self.paper.size, (*cutter_squares(self.paper, SCORE, width), *folds, cut))

    def _marks(self, look: Look) -> Drawing:
        fonts, paper, net, theme = look.fonts, self.paper, self.carton.net, look.theme
        folds = "".join(line(*self._laid(fold)) for fold in net.folds)
        items = (
            *self._heading(fonts),
            # The cut line lies wholly in the bleed, and the fold lines end up on the box's edges.
            stroke(self._outline(0.12), GUIDE, 0.24),
            stroke(folds, mix(theme.ground, theme.text, 0.5), 0.14, 1.2, 1.2),
            *self._glue_marks(look),
            *self._steps(look),
            *footer(fonts, paper, say("{thing}, {remark}", thing=self.name, remark=paper.label)),
        )
        return Drawing(*paper.size, items)

    def _heading(self, fonts: Fonts) -> list[Item]:
        middle, room = self.paper.width / 2, between_squares(self.paper)
        stock = say("Print on card of 250 to 300 g/m².")
        name, fit, how = map(fonts.body.language, (self.name, self.fit, stock))
        return [
            *printed_squares(fonts, self.paper),
            *capitals(fonts.heading, name, (middle - room / 2, MARGIN_MM - 1, room, 6), 5, INK),
            fonts.bold.line(fit, middle, MARGIN_MM + 6.6, 3, INK, within=room),
            fonts.body.line(how, middle, MARGIN_MM + 10.2, 3, GREY, within=room),
        ]

    def _glue_marks(self, look: Look) -> Iterator[Item]:
        for panel in self.carton.net.panels:
            if panel.role == "glue":
                x, y, width, height = panel.rect
                ((u, v),) = self._laid([(x + width / 2, y + height / 2)])
                box = (2 - height / 2, -1.6, height - 4, 3.2)
                word = capitals(look.fonts.bold, look.language(say("Glue")), box, 2.8, GREY)
                yield place(word, u, v, turn=90 - self._turn)

    def _steps(self, look: Look) -> Iterator[Item]:
        _, top, across, down = room_on(self.paper)
        width, y = (across + 4) / len(self.steps), top + down + 3
        for n, step in enumerate(self.steps):
            x = MARGIN_MM + n * width
            yield stroke(line((x, y), (x + width - 4, y)), INK, 0.25)
            yield look.fonts.heading.line(str(n + 1), x, y + 4.4, 7, INK, "start")
            box = (x + 5, y + 1.2, width - 9, STEPS_MM - 5)
            yield from look.fonts.body.paragraph(look.language(step), box, 3.1, INK, leading=1.15)


def _lines(built: Built, path: str, colour: str) -> list[list[Point]]:
    """The points of each line of this colour in a cut file."""
    found = ElementTree.parse(built.folder / path).iterfind(f".//*[@stroke='{colour}']")
    pairs = (re.findall(r"[ML](\S+) ([^MLZ]+)", each.attrib["d"]) for each in found)
    return [[(float(x), float(y)) for x, y in points] for points in pairs]
