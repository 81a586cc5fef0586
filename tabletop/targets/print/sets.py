"""A box on paper: which printer takes each thing, and which files a player prints."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from types import ModuleType
from typing import Any, NamedTuple

from tabletop.box import Box
from tabletop.box.components import Aid, Board, Collar, Deck, Document, Flag, Standee, Token
from tabletop.errors import InputError
from tabletop.phrases import say
from tabletop.render.paper import Paper
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job, listed_files
from tabletop.targets.base.order import Order
from tabletop.targets.print import (
    aids,
    board,
    cards,
    collars,
    documents,
    everything,
    standees,
    tokens,
)
from tabletop.targets.print.parts import Aside, Part

MOST_LEADS = 3

# A module, and the sorts of component that it prints, measures and describes as `parts`.
_PRINTERS: dict[ModuleType, tuple[type, ...]] = {
    board: (Board,),
    tokens: (Token,),
    collars: (Collar,),
    standees: (Standee, Flag),
    documents: (Document,),
    aids: (Aid,),
    cards: (Deck,),
}

Leads = tuple[tuple[str, str], ...]  # Each file that most people want, and a short name for it.


class PaperSet(NamedTuple):
    """`sheets` are the jobs whose results are the lists of files that a player prints."""

    box: Box
    parts: Mapping[Paper, tuple[Part, ...]]
    sheets: Sequence[Job]
    asides: Sequence[Job]
    notes: Sequence[str]

    @property
    def leads(self) -> Leads:
        """Everything in one file; or, if it is a game of cards, its first decks and its rules."""
        box = self.box
        if everything.suits(box):
            return tuple((everything.path_on(paper), box.name) for paper in self.parts)
        wanted = [each.name for each in (box.rulebook, *box.every(Deck)) if each][:MOST_LEADS]
        return tuple(
            (part.path, say("{game}: {part}", game=box.name, part=part.name))
            for parts in self.parts.values()
            for part in parts
            if part.name in wanted
        )


def sets_of(order: Order) -> list[PaperSet]:
    """One for each box. Whatever is too large for the paper is refused, all at once."""
    faults, planned = [], {box: list[Job | str]() for box in order.boxes}
    for box in order.boxes:
        for printer, things in shared_out(box):
            try:
                planned[box] += printer.jobs(order, box.name, things)
            except InputError as error:
                faults.append(str(error))
    if faults:
        raise InputError("\n".join(faults))
    return [_set_of(order, box, some) for box, some in planned.items()]


def shared_out(box: Box) -> Iterator[tuple[ModuleType, tuple[Any, ...]]]:
    for printer, sorts in _PRINTERS.items():
        if things := tuple(each for each in (*box.contents, *box.extras) if type(each) in sorts):
            yield printer, things


def parts_of(order: Order, box: Box, paper: Paper) -> tuple[Part, ...]:
    """Those that are needed come first, so that they are one run of pages. Spares come last."""
    parts = (
        part._replace(is_optional=part.is_optional or things[0] in box.extras)
        for printer, things in shared_out(box)
        for part in printer.parts(order, things, paper)
    )
    return tuple(
        sorted(parts, key=lambda part: (part.is_optional, bool(part.pages and part.pages.start)))
    )


def leading(leads: Leads, *sheets: Sequence[File]) -> list[File]:
    """All of the files, with the leads marked."""
    names = dict(leads)
    return [replace(file, lead=names.get(file.path)) for files in sheets for file in files]


def _set_of(order: Order, box: Box, planned: Sequence[Job | str]) -> PaperSet:
    parts = {paper: parts_of(order, box, paper) for paper in order.papers}
    sheets = [listed_files(each) for each in planned if type(each) is Job]
    if everything.suits(box):
        sheets = [*map(listed_files, everything.jobs(order, box, parts, sheets)), *sheets]
    asides = [each for each in planned if isinstance(each, Aside)]
    return PaperSet(box, parts, sheets, asides, [each for each in planned if isinstance(each, str)])
