"""The `print` target: sheets at true size, for each paper."""

from collections.abc import Iterator

from tabletop.targets.base.built import Built
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print import cards, everything
from tabletop.targets.print.sets import leading, parts_of, sets_of, shared_out


def jobs(order: Order) -> Iterator[Job | str]:
    for each in sets_of(order):
        yield Job(leading, (each.leads, *each.sheets), 0.05)
        yield from each.asides
        yield from each.notes


def checks(built: Built) -> Iterator[Job]:
    for box in built.order.boxes:
        for paper in built.order.papers:
            for printer, things in shared_out(box):
                yield Job(printer.check, (built, things, paper), 1.0 if printer is cards else 0.1)
            if everything.suits(box):
                yield Job(everything.check, (built, parts_of(built.order, box, paper), paper))
