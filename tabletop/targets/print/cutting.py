"""Sheets of loose pieces to cut out, and the cut files that match them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from xml.etree import ElementTree

from tabletop.box.components import Token
from tabletop.errors import Finding, InputError
from tabletop.phrases import say, say_n
from tabletop.render.colour import BLACK, WHITE
from tabletop.render.cutter import (
    CUT,
    HAIRLINE_MM,
    SCORE,
    between_squares,
    cutter_squares,
    printed_squares,
)
from tabletop.render.drawing import Drawing, Item, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint, Sheet, impose
from tabletop.render.outline import Outline
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, by
from tabletop.render.pdf import Page
from tabletop.render.pixels import to_images
from tabletop.render.sheet import GREY, INK, footer
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File, preview_of
from tabletop.targets.print.measuring import Expected, check_sheets
from tabletop.targets.print.packing import Spot, pack, room_on
from tabletop.targets.print.parts import Part

GAP_MM = 1.0
SPARES = say("Optional: spares")


class Cutout(NamedTuple):
    """One piece on a sheet: its outline's centre, its artwork, and the lines to fold it on."""

    outline: Outline
    at: Point
    imprints: Sequence[Imprint]
    folds: str = ""
    backs: Sequence[Imprint] = ()  # On the other side of the sheet.
    tints: Sequence[Item] = ()  # Plain colour beside the artwork.


class Piece(NamedTuple):
    """Something to cut out for each copy of a token, and how it lies about a point."""

    token: Token
    outline: Outline
    lay: Callable[[Point], Cutout]


class Leaf(NamedTuple):
    """One sheet of paper."""

    heading: str
    cutouts: Sequence[Cutout]
    is_spare: bool = False
    diagram: Callable[[Fonts], Item] | None = None

    @property
    def sides(self) -> list[list[Imprint]]:
        front = [imprint for cutout in self.cutouts for imprint in cutout.imprints]
        back = [imprint for cutout in self.cutouts for imprint in cutout.backs]
        return [front, back] if back else [front]


class Cutouts(NamedTuple):
    """Every sheet of one PDF, such as that of `stem` "tokens", whose foot says `name`."""

    stem: str
    name: str
    paper: Paper
    leaves: Sequence[Leaf]
    ending: str = ""
    has_cut_files: bool = True

    @property
    def path(self) -> str:
        return f"{self.stem}-{self.paper.name}{self.ending}.pdf"

    def file(
        self, fonts: Fonts, title: str, art: Sequence[Page], advice: tuple[str, str], about: str
    ) -> File:
        """The sheets, each with two lines of advice under its heading."""
        bare = Drawing(*self.paper.size, ())  # A guide on a back would show wherever it strayed.
        sheets = [
            Sheet(imprints, bare if is_back else self._marks(fonts, number, advice))
            for number, leaf in enumerate(self.leaves, 1)
            for is_back, imprints in enumerate(leaf.sides)
        ]
        return File.pdf(self.path, impose(sheets, art, title), about, self.paper.size)

    def for_a_cutter(self) -> Iterator[File]:
        cut_files = list(self._cut_files())
        # A hairline is too fine to see in the gallery.
        pictures = to_images([self._cuts(cutouts, 1.2) for _, _, cutouts in cut_files], 1)
        for number, path, cutouts in cut_files:
            about = say("For a cutter: sheet {number} of {file}.", number=number, file=self.path)
            file = File.svg(path, self._cuts(cutouts, HAIRLINE_MM), about)
            yield replace(file, preview=preview_of(next(pictures)))

    def check(self, built: Built, art: Sequence[Expected]) -> Iterator[Finding]:
        sides = [side for leaf in self.leaves for side in leaf.sides]
        yield from check_sheets(built, self.path, sides, art)
        for _, path, cutouts in self._cut_files():
            tree = ElementTree.parse(built.folder / path)
            cuts, scores = (
                [element.get("d") for element in tree.iterfind(f".//*[@stroke='{colour}']")]
                for colour in (CUT, SCORE)
            )
            missed = {each.outline.path(*each.at) for each in cutouts}.difference(cuts)
            if missed or len(cuts) != len(cutouts):
                problem = (
                    f"has {len(cuts)} cuts for {len(cutouts)} pieces, and misses {len(missed)}"
                )
                yield built.finding("cut-file", path, problem)
            if unscored := {each.folds for each in cutouts if each.folds}.difference(scores):
                yield built.finding("cut-file", path, f"misses {len(unscored)} pieces' folds")

    def parts(self, stock: str, how: str, spares: str) -> Iterator[Part]:
        """The sheets that are needed, and then those of `spares`."""
        split, end = sum(not leaf.is_spare for leaf in self.leaves), len(self.leaves)
        if split:
            yield Part(self.name, self.path, stock, how, False, range(split))
        if split < end:
            yield Part(
                spares,
                self.path,
                stock,
                say("You can start without these."),
                True,
                range(split, end),
            )

    def _cut_files(self) -> Iterator[tuple[int, str, Sequence[Cutout]]]:
        for number, leaf in enumerate(self.leaves, 1):
            if self.has_cut_files and leaf.cutouts:
                yield number, f"cut/{self.path.removesuffix('.pdf')}-{number}.svg", leaf.cutouts

    def _marks(self, fonts: Fonts, number: int, advice: tuple[str, str]) -> Drawing:
        paper, middle, leaf = self.paper, self.paper.width / 2, self.leaves[number - 1]
        caption = say(
            "{things}, sheet {number} of {all}, {paper}",
            things=self.name,
            number=number,
            all=len(self.leaves),
            paper=paper.label,
        )
        heading, first, second = map(fonts.body.language, (leaf.heading, *advice))
        room, heading = between_squares(paper), fonts.heading.upper(heading)
        items: list[Item] = [
            *(tint for each in leaf.cutouts for tint in each.tints),
            *printed_squares(fonts, paper),
            fonts.heading.line(heading, middle, MARGIN_MM + 2, 5, INK, tracking=0.06, within=room),
            fonts.bold.line(first, middle, MARGIN_MM + 6.6, 3, INK, within=room),
            fonts.body.line(second, middle, MARGIN_MM + 10.2, 3, GREY, within=room),
            *footer(fonts, paper, caption),
            *([leaf.diagram(fonts)] if leaf.diagram else []),
        ]
        # A guide shows on any art, and lies wholly in the bleed, so a true cut leaves no trace.
        if guides := "".join(each.outline.grown(0.15).path(*each.at) for each in leaf.cutouts):
            items += [stroke(guides, WHITE, 0.18), stroke(guides, BLACK, 0.18, 0.5, 0.5)]
        if folds := "".join(each.folds for each in leaf.cutouts):
            items += [stroke(folds, WHITE, 0.12), stroke(folds, GREY, 0.12, 1.6, 1)]
        return Drawing(*paper.size, tuple(items))

    def _cuts(self, cutouts: Sequence[Cutout], width: float) -> Drawing:
        cuts = [stroke(each.outline.path(*each.at), CUT, width) for each in cutouts]
        folds = [stroke(each.folds, SCORE, width) for each in cutouts if each.folds]
        return Drawing(*self.paper.size, (*cuts, *folds, *cutter_squares(self.paper, SCORE, width)))


def needed_first(
    pieces: Sequence[Piece], paper: Paper, bleed_mm: float, heading: str = ""
) -> list[Leaf]:
    """Sheets with all that it takes to start a game, and then sheets with nothing but spares."""

    def sheets(copies: Sequence[Piece]) -> list[list[Cutout]]:
        spots = places([(each.token.name, each.outline) for each in copies], paper, bleed_mm)
        return [[copies[n].lay(at) for n, at in sheet] for sheet in spots]

    needed = sheets([piece for piece in pieces for _ in range(piece.token.needed)])
    spares = sheets([piece for piece in pieces for _ in range(piece.token.spares)])
    heading = heading or say_n(
        "Every token that you need to start is on this sheet",
        "Every token that you need to start is on the first {n} sheets",
        len(needed),
    )
    return [
        *(Leaf(heading, each) for each in needed),
        *(Leaf(SPARES, each, True) for each in spares),
    ]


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
