"""The artwork that every destination shares, in the inks of a press."""

from collections.abc import Sequence

from tabletop.box.components import Component
from tabletop.render.cmyk.inks import Inks
from tabletop.render.cmyk.profile import Press
from tabletop.render.cmyk.separation import separate
from tabletop.render.pdf import Page
from tabletop.targets.base.artwork import batches, pages_of
from tabletop.targets.base.job import Job, joined, scratch


def inked_artwork(components: Sequence[Component], press: Press) -> Job:
    """The job whose result is a `Page` for each face of these components, in order."""
    faces = [face for component in components for face in component.faces]
    inks = Job(Inks.of, (press,), 1.0)
    return joined(Job(_inked, (pages_of(batch), inks), 2.0) for batch in batches(faces))


def _inked(pages: Sequence[Page], inks: Inks) -> list[Page]:
    separate(pages[0].pdf, inks, pdf := scratch())
    return [page._replace(pdf=pdf) for page in pages]
