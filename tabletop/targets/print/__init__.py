"""The `print` target: sheets at true size, for each paper."""

from collections.abc import Iterator
from types import ModuleType

from tabletop.box import Box
from tabletop.box.components import Aid, Board, Deck, Document, Standee, Token
from tabletop.errors import InputError
from tabletop.targets.base.built import Built
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print import aids, board, cards, documents, standees, tokens

# A sort of component, and the module that prints and measures all of them that a box has.
_PRINTERS = {
    Board: board,
    Token: tokens,
    Standee: standees,
    Document: documents,
    Aid: aids,
    Deck: cards,
}


def jobs(order: Order) -> Iterator[Job | str]:
    """Whatever is too large for the paper is refused, all at once."""
    faults = []
    for box, printer, things in _shared_out(order):
        try:
            yield from printer.jobs(order, box.name, things)
        except InputError as error:
            faults.append(str(error))
    if faults:
        raise InputError("\n".join(faults))


def checks(built: Built) -> Iterator[Job]:
    for _, printer, things in _shared_out(built.order):
        seconds = 1.0 if printer is cards else 0.1
        yield from (Job(printer.check, (built, things, p), seconds) for p in built.order.papers)


def _shared_out(order: Order) -> Iterator[tuple[Box, ModuleType, tuple[object, ...]]]:
    for box in order.boxes:
        for sort, printer in _PRINTERS.items():
            if things := tuple(thing for thing in box.contents if type(thing) is sort):
                yield box, printer, things
