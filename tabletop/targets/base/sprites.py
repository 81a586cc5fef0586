"""Each face as a virtual table shows it: cut out, and rendered once for every platform."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tabletop.box.components import Board, Component, Token
from tabletop.render.colour import Colour
from tabletop.render.outline import Outline
from tabletop.render.pdf import Page
from tabletop.render.pixels import Pixels, cut_out, page_image, pixels, to_jpeg, to_png
from tabletop.targets.base.artwork import BLEED_MM, batches, pages_of
from tabletop.targets.base.job import Job, joined, scratch

# Tabletopia is the strictest platform, so its figures serve for all.
MAX_PX = 2000
PX_PER_MM = 10  # At a scale of 100%.
LEAST_SCALE, MOST_SCALE = 50, 400
PHOTO_BYTES = 0.5  # For each pixel of a PNG. Flat colour takes less.


class Sprite(NamedTuple):
    """`light` is the PNG again, unless it is a photograph that is far smaller as a JPEG."""

    png: Path
    light: Path
    px: Pixels
    edge: Colour

    @property
    def suffix(self) -> str:
        """Of `light`."""
        return "png" if self.light == self.png else "jpg"

    def image(self) -> Image.Image:
        return Image.open(self.png)


Sprites = Mapping[str, Sequence[Sprite]]  # By component's key, in the order of its faces.


def scale_of(component: Component) -> int:
    """The smallest whole percentage, and so the sharpest picture, within the pixel limit."""
    least = LEAST_SCALE if isinstance(component, Board | Token) else 100
    needed = ceil(round(max(component.outline.size) * PX_PER_MM * 100 / MAX_PX, 6))
    return min(MOST_SCALE, max(least, needed))


def pixels_of(component: Component) -> Pixels:
    return pixels(component.outline.size, PX_PER_MM * 100 / scale_of(component))


def sprites(components: Sequence[Component]) -> Job:
    """The job whose result is these components' `Sprites`."""
    tokens: list[Component] = [each for each in components if isinstance(each, Token)]
    groups = [tokens, *([other] for other in components if not isinstance(other, Token))]
    jobs = []
    for group in groups:  # In the batches that `artwork` makes, so that each is drawn once.
        cuts = [_Cut.of(component) for component in group for _ in component.faces]
        faces = [face for component in group for face in component.faces]
        for some, their in zip(batches(faces), batches(cuts), strict=True):
            jobs.append(Job(_render, (pages_of(some), their), 0.4))
    return Job(_by_key, (joined(jobs),), 0)


class _Cut(NamedTuple):
    key: str
    outline: Outline
    px: Pixels
    needs_alpha: bool

    @classmethod
    def of(cls, component: Component) -> "_Cut":
        needs_alpha = isinstance(component, Token) and component.outline.form != "rectangle"
        return cls(component.key, component.outline, pixels_of(component), needs_alpha)


def _render(pages: Sequence[Page], cuts: Sequence[_Cut]) -> list[tuple[str, Sprite]]:
    return [(cut.key, _sprite(page, cut)) for page, cut in zip(pages, cuts, strict=True)]


def _sprite(page: Page, cut: _Cut) -> Sprite:
    image, (width, height) = page_image(page.pdf, page.number, cut.px, BLEED_MM), cut.px
    # Cards are many, and the rest are worth the time that it takes to make them small.
    png = to_png(
        cut_out(image, cut.outline), width / cut.outline.width, small=not cut.outline.corner
    )
    light = path = scratch(png)
    if len(png) > PHOTO_BYTES * width * height and not cut.needs_alpha:
        light = scratch(to_jpeg(image))
    return Sprite(path, light, cut.px, edge_of(image, cut.outline))


def edge_of(image: Image.Image, outline: Outline) -> Colour:
    """The commonest colour just inside the cut."""
    across, down = image.width / outline.width, image.height / outline.height
    rim = outline.grown(-0.3).points(outline.width / 2, outline.height / 2)
    colours = [image.getpixel((int(x * across), int(y * down))) for x, y in rim]
    return "#{:02x}{:02x}{:02x}".format(*max(colours, key=colours.count))  # type: ignore[misc]


def _by_key(found: Sequence[tuple[str, Sprite]]) -> Sprites:
    by_key = defaultdict(list)
    for key, sprite in found:
        by_key[key].append(sprite)
    return dict(by_key)
