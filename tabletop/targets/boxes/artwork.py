"""The jobs that print a net's walls, and that make files of what they printed."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from tabletop.box.components import Component, Deck
from tabletop.render.drawing import Drawing
from tabletop.render.look import Look
from tabletop.render.pdf import Page, to_pdf
from tabletop.targets.base.file import File
from tabletop.targets.base.job import scratch
from tabletop.targets.boxes.faces import Faces, Sample
from tabletop.targets.boxes.labels import Label
from tabletop.targets.boxes.sheets import BoxSheet
from tabletop.targets.boxes.shop import BOTTOM, TOP, Upload
from tabletop.targets.boxes.underside import underside
from tabletop.targets.boxes.walls import Flat, dressed, small_back

MOST_FANNED, MOST_IN_A_ROW = 3, 7


def draw_small(
    look: Look, label: Label, flats: Sequence[Flat], things: Sequence[Component], faces: Faces
) -> list[Page]:
    is_deck = isinstance(things[0], Deck)
    back = partial(small_back, look, label, _samples(things, faces), is_deck=is_deck)
    return _pages([dressed(look, label, flat, back) for flat in flats])


def draw_top(look: Look, label: Label) -> list[Page]:
    return _pages([dressed(look, label, TOP.flat)])


def draw_bottom(
    look: Look, label: Label, photo: Path, tokens: Sequence[Component], faces: Faces
) -> list[Page]:
    back = partial(underside, look, label, photo, _samples(tokens, faces))
    return _pages([dressed(look, label, BOTTOM.flat, back)])


def files(
    look: Look, made: Sequence[BoxSheet | Upload], flats: Sequence[Flat], art: Sequence[Page]
) -> Iterator[File]:
    for each in made:
        page = art[flats.index(each.flat)]
        yield from each.files(page) if isinstance(each, Upload) else each.files(look, page)


def _samples(things: Sequence[Component], faces: Faces) -> list[Sample]:
    """A deck's first cards, or the rarest tokens."""
    if things and isinstance(things[0], Deck):
        return [face.sample() for face in faces[things[0].key][:-1][:MOST_FANNED]]
    rarest = sorted(things, key=lambda thing: thing.count)[:MOST_IN_A_ROW]
    return [faces[thing.key][0].sample() for thing in rarest]


def _pages(drawings: Sequence[Drawing]) -> list[Page]:
    pdf = scratch(to_pdf(drawings))
    return [Page(pdf, number, drawing.size) for number, drawing in enumerate(drawings)]
