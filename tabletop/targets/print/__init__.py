"""The `print` target: sheets at true size, for each paper."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from types import ModuleType
from typing import Any

from tabletop.box import Box
from tabletop.box.components import Aid, Board, Collar, Deck, Document, Flag, Standee, Token
from tabletop.errors import InputError
from tabletop.render.paper import Paper
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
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
from tabletop.targets.print.parts import Part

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


def jobs(order: Order) -> Iterator[Job | str]:
    """Whatever is too large for the paper is refused, all at once."""
    faults, planned = [], {box: list[Job | str]() for box in order.boxes}
    for box in order.boxes:
        for printer, things in _shared_out(box):
            try:
                planned[box] += printer.jobs(order, box.name, things)
            except InputError as error:
                faults.append(str(error))
    if faults:
        raise InputError("\n".join(faults))
    for box, some in planned.items():
        yield from _with_everything(order, box, some) if everything.suits(box) else some


def checks(built: Built) -> Iterator[Job]:
    for box in built.order.boxes:
        for paper in built.order.papers:
            for printer, things in _shared_out(box):
                yield Job(printer.check, (built, things, paper), 1.0 if printer is cards else 0.1)
            if everything.suits(box):
                yield Job(everything.check, (built, _parts(built.order, box, paper), paper))


def _shared_out(box: Box) -> Iterator[tuple[ModuleType, tuple[Any, ...]]]:
    for printer, sorts in _PRINTERS.items():
        if things := tuple(each for each in (*box.contents, *box.extras) if type(each) in sorts):
            yield printer, things


def _parts(order: Order, box: Box, paper: Paper) -> tuple[Part, ...]:
    """Those that are needed come first, so that they are one run of pages. Spares come last."""
    parts = (
        part._replace(is_optional=part.is_optional or things[0] in box.extras)
        for printer, things in _shared_out(box)
        for part in printer.parts(order, things, paper)
    )
    return tuple(
        sorted(parts, key=lambda part: (part.is_optional, bool(part.pages and part.pages.start)))
    )


def _with_everything(order: Order, box: Box, planned: Sequence[Job | str]) -> Iterator[Job | str]:
    """Each file is made once, and then both joined to the rest and handed on by itself."""
    made = [Job(_listed, (j.run, *j.arguments), j.seconds) for j in planned if isinstance(j, Job)]
    parts = {paper: _parts(order, box, paper) for paper in order.papers}
    yield from everything.jobs(order.look, box, parts, made)
    yield Job(_handed_on, tuple(made), 0.05)
    yield from (note for note in planned if isinstance(note, str))


def _listed(run: Callable[..., Iterable[File]], *given: Any) -> list[File]:
    return list(run(*given))


def _handed_on(*made: list[File]) -> list[File]:
    return [file for files in made for file in files]
