"""The Game Crafter's boxes and standees. Its templates are measured in pixels, at 300 dpi."""

from collections.abc import Iterator, Sequence
from math import ceil
from operator import truediv
from typing import NamedTuple

from PIL import Image, ImageOps

from tabletop.box.components import Board, Deck, Standee
from tabletop.errors import Finding
from tabletop.phrases import say
from tabletop.render.bleed import extend_sides
from tabletop.render.paths import Size, by
from tabletop.render.pdf import Page
from tabletop.render.pixels import Pixels, page_png, to_png
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File, preview_of_page
from tabletop.targets.base.stock import PX_PER_MM, check_upload
from tabletop.targets.boxes.faces import Faces
from tabletop.targets.boxes.nets import Role, tuck_box, wrap
from tabletop.targets.boxes.walls import Flat

FOLDER = "gamecrafter"
DRIFT_MM = 1.0  # With the margin that every wall has, this keeps words 1/8 in from a fold.
POKER_MM, POKER_LEEWAY_MM = (63.5, 88.9), 1.0
STOUT_INSIDE_MM = 272.0
STANDEE, STANDEE_PX = "Medium Standee", (300, 750)
FIGURE_PX, FIGURE_FOOT_PX = (225, 425), 480  # Between the round top and the slot.
LEAST_SHARE = 0.8  # Of that room. Down to this, a box's figures keep their differences in size.


class Template(NamedTuple):
    """It keeps its English name, which is how the shop lists it."""

    name: str
    px: Pixels
    flat: Flat


class Upload(NamedTuple):
    path: str
    name: str
    template: Template
    copies: int = 1

    @property
    def flat(self) -> Flat:
        return self.template.flat

    def files(self, art: Page) -> Iterator[File]:
        px, mm = self.template.px, self.template.flat.page[2:]
        png = page_png(art.pdf, art.number, px, PX_PER_MM)
        about, preview = _about(self.name, self.template.name), preview_of_page(art.pdf, art.number)
        yield File(self.path, png, about, mm, px, count=self.copies, preview=preview)

    def check(self, built: Built) -> Iterator[Finding]:
        return check_upload(built, self.path, self.template.px, self.copies)


def _mm(px: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(each / PX_PER_MM, 3) for each in px)


def _tuck_box(cards: int, px: Pixels, corner: Size, depth: float) -> Template:
    x, y, width, height, deep, across, down = _mm((*corner, 758.33, 1058.33, depth, *px))
    flat = Flat(tuck_box((width, height, deep), (x, y)), (0, 0, across, down), DRIFT_MM)
    return Template(f"Poker Tuck Box ({cards} Cards)", px, flat)


def _stout(role: Role, corner: float) -> Template:
    at, face, depth, side = _mm((corner, 5925 - 2 * corner, 941, 5925))
    flat = Flat(wrap((at, at, face, face), depth, role), (0, 0, side, side))
    return Template("Large Stout Box", (5925, 5925), flat)


TUCK_BOXES = {
    36: _tuck_box(36, (2100, 1800), (202.5, 351.1), 165),
    54: _tuck_box(54, (2325, 1950), (279.5, 429.5), 243),
}
TOP = Upload(f"{FOLDER}/box-top.png", say("The lid"), _stout("front", 1293.75))
BOTTOM = Upload(f"{FOLDER}/box-bottom.png", say("The bottom"), _stout("back", 1329))


def tuck_box_for(deck: Deck, suffix: str) -> Upload | str:
    """The smallest that holds the deck or an even share of it, or else why there is none."""
    sizes = zip(sorted(deck.outline.size), POKER_MM, strict=True)
    if not all(-0.01 < poker - ours <= POKER_LEEWAY_MM for ours, poker in sizes):
        return say(
            "{name}: at {size} mm, The Game Crafter’s Poker Tuck Box is left out.",
            name=deck.name,
            size=by(deck.outline.size),
        )
    copies = ceil(deck.count / max(TUCK_BOXES))
    template = next(box for most, box in TUCK_BOXES.items() if most * copies >= deck.count)
    return Upload(f"{FOLDER}/tuck-box{suffix}.png", deck.name, template, copies)


def fits_stout(board: Board) -> bool:
    """Whether it goes in when it is folded in four or in six."""
    shorter, longer = sorted(board.outline.size)
    return max(shorter / 2, longer / 3) <= STOUT_INSIDE_MM


def standee_files(standees: Sequence[Standee], faces: Faces) -> Iterator[File]:
    fits = [min(map(truediv, FIGURE_PX, standee.outline.size)) for standee in standees]
    for standee, fit in zip(standees, fits, strict=True):
        scale = max(min(fits), LEAST_SHARE * fit)
        both = faces[standee.key][0], faces[standee.key][-1]
        for (path, name), face in zip(_sides(standee), both, strict=True):
            png = to_png(_on_standee(face.image(scale * max(standee.outline.size))), PX_PER_MM)
            size = by(round(side * scale / PX_PER_MM, 1) for side in standee.outline.size)
            resized = say("resized to {size} mm", size=size)
            about = _about(name, say("{thing}, {remark}", thing=STANDEE, remark=resized))
            width, height = _mm(STANDEE_PX)
            yield File(path, png, about, (width, height), STANDEE_PX, count=standee.count)


def check_standees(built: Built, standees: Sequence[Standee]) -> Iterator[Finding]:
    for standee in standees:
        for path, _ in _sides(standee):
            yield from check_upload(built, path, STANDEE_PX, standee.count)


def _sides(standee: Standee) -> list[tuple[str, str]]:
    stem, back = f"{FOLDER}/standees/{standee.key}", say("{name}, back", name=standee.name)
    return [(f"{stem}.png", standee.name), (f"{stem}-back.png", back)]


def _on_standee(figure: Image.Image) -> Image.Image:
    """The figure above the slot, with its edges carried out over the rest."""
    (width, height), margin = STANDEE_PX, FIGURE_FOOT_PX
    canvas = ImageOps.expand(figure, (width // 2, margin))
    extend_sides(canvas, width // 2, margin)
    left, top = (canvas.width - width) // 2, figure.height
    return canvas.crop((left, top, left + width, top + height))


def _about(name: str, template: str) -> str:
    return say("{name}: {details}.", name=name, details=template)
