"""The `print` target: sheets at true size, for each paper."""

from collections.abc import Iterator

from tabletop.box.components import Aid, Board, Deck, Document, Standee, Token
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
    for box in order.boxes:
        for sort, printer in _PRINTERS.items():
            if things := tuple(thing for thing in box.contents if type(thing) is sort):
                yield from printer.jobs(order, box.name, things)


def checks(built: Built) -> Iterator[Job]:
    for box in built.order.boxes:
        for sort, printer in _PRINTERS.items():
            if things := tuple(thing for thing in box.contents if type(thing) is sort):
                yield from (Job(printer.check, (built, things, p)) for p in built.order.papers)
