"""Reopening the zip: it must hold what a player prints, at true size, and nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from zipfile import ZipFile

from tabletop.errors import Finding
from tabletop.render.paths import by
from tabletop.render.pixels import page_sizes
from tabletop.targets import boxes
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.base.file import LOW_INK
from tabletop.targets.base.order import Order
from tabletop.targets.bundle.contents import CREDIT, GUIDE, Item, contents
from tabletop.targets.online.archive import Problem
from tabletop.targets.print.parts import BUNDLE


def check(built: Built) -> Iterator[Finding]:
    order = _as_built(built)
    folded = [sheet for sheets in boxes.to_fold(order).values() for sheet in sheets]
    wanted = {item.source: item for item in contents(order, folded)}
    with ZipFile(built.folder / BUNDLE) as archive:
        entries = {entry.comment.decode(): entry for entry in archive.infolist()}
        problems = [
            ("stray-file", f"holds {entry.filename}, which no player prints")
            for entry in archive.infolist()
            if entry.comment.decode() not in wanted
        ]
        for source, item in wanted.items():  # One at a time, as a deck can be very large.
            problems += _measure(item, archive.read(entries[source]) if source in entries else b"")
    yield from (built.finding(code, BUNDLE, problem) for code, problem in problems)


def _as_built(built: Built) -> Order:
    """A recipe does not say whether its theme was light already, but the files do."""
    order = built.order
    if any(path.startswith(f"{LOW_INK}/") for path in built.entries):
        return order
    return replace(order, boxes=tuple(replace(box, lighter=None) for box in order.boxes))


def _measure(item: Item, data: bytes) -> Iterator[Problem]:
    if not data:
        if item.box or not item.part:  # A box to fold may have been left out for want of a font.
            yield "missing", f"lacks {item.source}; build again"
    elif item.source == GUIDE:
        if (pages := len(page_sizes(data))) != 1:
            yield "page-count", f"its guide has {pages} pages, not 1"
    elif item.source != CREDIT and item.paper:
        for number, size in enumerate(page_sizes(data), 1):
            if not same_size(sorted(size), sorted(item.paper.size)):
                problem = f"page {number} is {by(size)} mm, not {item.paper.label}"
                yield "page-size", f"{item.source}: {problem}"
