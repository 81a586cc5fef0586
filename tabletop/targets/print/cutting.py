"""Sheets of loose pieces to cut out, and the cut files that match them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from xml.etree import ElementTree

from tabletop.errors import Finding, InputError
from tabletop.phrases import say
from tabletop.render.colour import BLACK, WHITE, Colour
from tabletop.render.drawing import Drawing, Item, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint, Sheet, impose
from tabletop.render.outline import Outline
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, by
from tabletop.render.pdf import Page
from tabletop.render.pixels import to_image
from tabletop.render.sheet import GREY, INK, footer, in_mm
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File, preview_of
from tabletop.targets.print.measuring import Expected, check_sheets
from tabletop.targets.print.packing import Spot, pack, room_on

GAP_MM = 1.0
SQUARE_MM = 10.0  # A square of known size in each top corner, to line a cutter up and check it.
CUT, SCORE, HAIRLINE_MM = "#ff0000", "#0000ff", 0.035  # What most laser shops ask for.


class Cutout(NamedTuple):
    """One piece on a sheet: its outline's centre, its artwork, and the lines to fold it on."""

    outline: Outline
    at: Point
    imprints: Sequence[Imprint]
    folds: str = ""


class Cutouts(NamedTuple):
    """Every sheet of one PDF, such as that of `stem` "tokens", which is headed `name`."""

    stem: str
    name: str
    paper: Paper
    sheets: Sequence[Sequence[Cutout]]

    @property
    def path(self) -> str:
        return f"{self.stem}-{self.paper.name}.pdf"

    def cut_path(self, number: int) -> str:
        return f"cut/{self.stem}-{self.paper.name}-{number}.svg"

    def files(
        self, fonts: Fonts, title: str, art: Sequence[Page], advice: tuple[str, str], about: str
    ) -> Iterator[File]:
        """The sheets, each headed by two lines of advice, and a cut file for each."""
        sheets = [
            Sheet(_imprints(cutouts), self._marks(fonts, number, advice))
            for number, cutouts in enumerate(self.sheets, 1)
        ]
        yield File.pdf(self.path, impose(sheets, art, title), about, self.paper.size)
        for number, cutouts in enumerate(self.sheets, 1):
            about = say("For a cutter: sheet {number} of {file}.", number=number, file=self.path)
            file = File.svg(self.cut_path(number), self._cuts(cutouts, HAIRLINE_MM), about)
            # A hairline is too fine to see in the gallery.
            yield replace(file, preview=preview_of(to_image(self._cuts(cutouts, 1.2), 1)))

    def check(self, built: Built, art: Sequence[Expected]) -> Iterator[Finding]:
        yield from check_sheets(built, self.path, list(map(_imprints, self.sheets)), art)
        for number, cutouts in enumerate(self.sheets, 1):
            tree = ElementTree.parse(built.folder / self.cut_path(number))
            cuts = [element.get("d") for element in tree.iterfind(f".//*[@stroke='{CUT}']")]
            missed = {each.outline.path(*each.at) for each in cutouts}.difference(cuts)
            if missed or len(cuts) != len(cutouts):
                problem = (
                    f"has {len(cuts)} cuts for {len(cutouts)} pieces, and misses {len(missed)}"
                )
                yield built.finding("cut-file", self.cut_path(number), problem)

    def _marks(self, fonts: Fonts, number: int, advice: tuple[str, str]) -> Drawing:
        paper, middle = self.paper, self.paper.width / 2
        caption = say(
            "{things}, sheet {number} of {all}, {paper}",
            things=self.name,
            number=number,
            all=len(self.sheets),
            paper=paper.label,
        )
        first, second, square = map(fonts.body.language, (*advice, in_mm(SQUARE_MM)))
        room = paper.width - 2 * (MARGIN_MM + SQUARE_MM + 2)
        items: list[Item] = [
            *self._squares(INK, 0.15),
            fonts.bold.line(first, middle, MARGIN_MM + 2.8, 3.4, INK, within=room),
            fonts.body.line(second, middle, MARGIN_MM + 7.4, 3.2, GREY, within=room),
            *(fonts.body.line(square, *at, 2.4, GREY, within=9) for at in self._corners),
            *footer(fonts, paper, caption),
        ]
        # A guide shows on any art, and lies wholly in the bleed, so a true cut leaves no trace.
        cutouts = self.sheets[number - 1]
        guides = "".join(each.outline.grown(0.15).path(*each.at) for each in cutouts)
        items += [stroke(guides, WHITE, 0.18), stroke(guides, BLACK, 0.18, 0.5, 0.5)]
        if folds := "".join(each.folds for each in cutouts):
            items.append(stroke(folds, GREY, 0.1, 1, 1))
        return Drawing(*paper.size, tuple(items))

    def _cuts(self, cutouts: Sequence[Cutout], width: float) -> Drawing:
        cuts = [stroke(each.outline.path(*each.at), CUT, width) for each in cutouts]
        folds = [stroke(each.folds, SCORE, width) for each in cutouts if each.folds]
        return Drawing(*self.paper.size, (*cuts, *folds, *self._squares(SCORE, width)))

    @property
    def _corners(self) -> list[Point]:
        inside = MARGIN_MM + SQUARE_MM / 2
        return [(inside, inside), (self.paper.width - inside, inside)]

    def _squares(self, colour: Colour, width: float) -> list[Item]:
        square = Outline(SQUARE_MM, SQUARE_MM)
        return [stroke(square.path(*at), colour, width) for at in self._corners]


def places(
    pieces: Sequence[tuple[str, Outline]], paper: Paper, bleed_mm: float
) -> list[list[Spot]]:
    """For each sheet, which of these named pieces lies where."""
    sizes = [(o.width + 2 * bleed_mm + GAP_MM, o.height + 2 * bleed_mm + GAP_MM) for _, o in pieces]
    across, down = room_on(paper)
    faults = (
        f"{name} takes {by(outline.size)} mm, which is too much for a sheet of {paper.label}; "
        "make it smaller or a board, or choose a larger `paper`"
        for (name, outline), (width, height) in zip(pieces, sizes, strict=True)
        if width > across or height > down
    )
    if too_large := "\n".join(dict.fromkeys(faults)):
        raise InputError(too_large)
    return pack(sizes, paper)


def _imprints(cutouts: Sequence[Cutout]) -> list[Imprint]:
    return [imprint for cutout in cutouts for imprint in cutout.imprints]
