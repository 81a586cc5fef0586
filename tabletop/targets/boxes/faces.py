"""Pictures of a game's pieces, from the artwork that every destination shares."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from tabletop.box.components import Component, Deck, Token
from tabletop.render.bleed import embedded
from tabletop.render.drawing import Picture
from tabletop.render.outline import Outline
from tabletop.render.paths import around
from tabletop.render.pdf import Page
from tabletop.render.pixels import page_image, pixels
from tabletop.targets.base.artwork import BATCH, BLEED_MM, artwork
from tabletop.targets.base.job import Job, joined

SAMPLE_PX = 450


class Sample(NamedTuple):
    """A face about the origin, for a small picture of it on a box."""

    picture: Picture
    outline: Outline


class Face(NamedTuple):
    page: Page
    outline: Outline

    def image(self, longer_px: float) -> Image.Image:
        """Without its bleed, and with this many pixels along its longer side."""
        width, height = pixels(self.outline.size, longer_px / max(self.outline.size))
        return page_image(self.page.pdf, self.page.number, (width or 1, height or 1), BLEED_MM)

    def sample(self) -> Sample:
        rect = around((0, 0), self.outline.size)
        return Sample(embedded(self.image(SAMPLE_PX), rect, is_photo=True), self.outline)


Faces = Mapping[str, Sequence[Face]]  # By component's key, with the back last.


def faces_of(components: Sequence[Component]) -> Job:
    """The job whose result is their `Faces`. Of a large deck, it has only the first cards."""
    # In the groups that `print` makes, so that each is drawn once.
    flat: list[Component] = [each for each in components if type(each) is Token]
    folded: list[Component] = [e for e in components if isinstance(e, Token) and e not in flat]
    others = [
        replace(each, cards=each.cards[:BATCH]) if isinstance(each, Deck) else each
        for each in components
        if not isinstance(each, Token)
    ]
    groups = [flat, folded, *([other] for other in others)]
    owners = tuple((each.key, each.outline) for g in groups for each in g for _ in each.faces)
    return Job(_by_key, (owners, joined(artwork(group) for group in groups if group)), 0)


def _by_key(owners: Sequence[tuple[str, Outline]], pages: Sequence[Page]) -> Faces:
    faces: dict[str, list[Face]] = {}
    for (key, outline), page in zip(owners, pages, strict=True):
        faces.setdefault(key, []).append(Face(page, outline))
    return faces
