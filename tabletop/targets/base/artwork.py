"""Faces and documents as PDF, made once for every destination."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from tabletop.box.components import Component, Deck, Document, Face, Token
from tabletop.phrases import say
from tabletop.render.paper import MM_PER_INCH, Paper
from tabletop.render.pdf import Page, to_pdf
from tabletop.targets.base.job import Job, joined, scratch

BLEED_MM = MM_PER_INCH / 8  # The most that any printer asks for.
BATCH = 12  # Faces. More at once are quicker, but users' pictures would take too much memory.


Thing = TypeVar("Thing")


class Side(NamedTuple):
    """One face as an image of its own: its file, what it shows, and how many a set needs."""

    path: str
    name: str
    copies: int
    is_back: bool = False


def artwork(components: Sequence[Component], bleed_mm: float = BLEED_MM) -> Job:
    """The job whose result is a `Page` for each face of these components, in order."""
    faces = [face for component in components for face in component.faces]
    return joined(pages_of(batch, bleed_mm) for batch in batches(faces))


def pages_of(faces: tuple[Face, ...], bleed_mm: float = BLEED_MM) -> Job:
    return Job(_draw, (faces, bleed_mm), 0.25)


def batches(things: Sequence[Thing]) -> Iterator[tuple[Thing, ...]]:
    return (tuple(things[n : n + BATCH]) for n in range(0, len(things), BATCH))


def typeset(document: Document, papers: tuple[Paper, ...]) -> Job:
    """The job whose result is the document's PDF on each paper."""
    return Job(_typeset, (document, papers), 0.6)


def sides(component: Component) -> list[Side]:
    """Where each face goes, in a destination that takes an image of each."""
    key, name, count = component.key, component.name, component.count
    if isinstance(component, Deck):
        faces = [Side(f"{key}/{card.key}.png", card.name, card.copies) for card in component.cards]
        return [*faces, Side(f"{key}/back.png", say("Every card's back"), count, is_back=True)]
    stem = f"tokens/{key}" if isinstance(component, Token) else key
    back = Side(f"{stem}-back.png", say("{name}, back", name=name), count, is_back=True)
    return [Side(f"{stem}.png", name, count), *([back] if component.back else [])]


def _draw(faces: Sequence[Face], bleed_mm: float) -> list[Page]:
    drawings = [face(bleed_mm) for face in faces]
    pdf = scratch(to_pdf(drawings))
    return [Page(pdf, number, drawing.size) for number, drawing in enumerate(drawings)]


def _typeset(document: Document, papers: Sequence[Paper]) -> dict[Paper, Path]:
    return dict(zip(papers, map(scratch, document.typeset(papers)), strict=True))
