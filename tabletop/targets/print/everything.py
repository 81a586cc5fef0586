"""One PDF with all of a box: an opening page, and then the pages of the finished files."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from tabletop.box import Box
from tabletop.box.components import Board, Token
from tabletop.errors import Finding
from tabletop.phrases import say
from tabletop.render.impose import for_printing
from tabletop.render.look import Look
from tabletop.render.paper import Paper
from tabletop.render.pixels import page_sizes, with_pages
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.base.file import File, preview_of_page
from tabletop.targets.base.job import Job, scratch
from tabletop.targets.base.order import Order
from tabletop.targets.print.opening import Ink, Row, inks_of, opening
from tabletop.targets.print.parts import Part

MOST_BYTES = 40_000_000  # Of the files that are joined, since all are held in memory at once.


def suits(box: Box) -> bool:
    return bool(box.every(Board) or box.every(Token))


def jobs(
    order: Order, box: Box, parts: Mapping[Paper, tuple[Part, ...]], made: Sequence[Job]
) -> Iterator[Job]:
    """`made` are the jobs whose results are the box's files."""
    look, inks = order.look, inks_of(order, box)
    for paper, some in parts.items():
        yield Job(_file, (look, box.name, box.credit, some, paper, inks, *made), 0.3)


def check(built: Built, parts: Sequence[Part], paper: Paper) -> Iterator[Finding]:
    """Its last pages must be those of the other files, which have been measured."""
    sources = {part.path: built.folder / part.path for part in parts}
    if not all(built.entries[path].is_intact(built.order.out) for path in sources):
        return  # That file has a finding of its own.
    readers = {path: PdfReader(sources[path]) for path in _joinable(sources)}
    wanted = [
        (part.path, readers[part.path].pages[number])
        for part in parts
        if part.path in readers
        for number in part.pages or range(len(readers[part.path].pages))
    ]
    pages = PdfReader(built.folder / path_on(paper)).pages
    if (first := len(pages) - len(wanted)) < 1:
        problem = f"has {len(pages)} pages; its parts and an opening page take {len(wanted) + 1}"
        yield built.finding("page-count", path_on(paper), problem)
        return
    for number, (path, page) in enumerate(wanted, first):
        if not _is_alike(pages[number], page):
            yield built.finding(
                "page-order", path_on(paper), f"page {number + 1} is not as in {path}"
            )
            return


def path_on(paper: Paper) -> str:
    return f"everything-{paper.name}.pdf"


def _is_alike(one: Any, other: Any) -> bool:
    """Joining rounds a page's size."""
    return same_size(one.mediabox, other.mediabox) and _drawn(one) == _drawn(other)


def _drawn(page: Any) -> bytes:
    content = page.get_contents()
    return b"" if content is None else content.get_data()


def _joinable(sources: Mapping[str, Path]) -> list[str]:
    """The smallest files, up to the limit. The opening page names any other."""
    sizes = {path: source.stat().st_size for path, source in sources.items()}
    paths = sorted(sizes, key=sizes.__getitem__)
    totals = accumulate(sizes[path] for path in paths)
    return [path for path, total in zip(paths, totals, strict=True) if total <= MOST_BYTES]


def _file(
    look: Look,
    title: str,
    credit: str,
    parts: Sequence[Part],
    paper: Paper,
    inks: Sequence[Ink],
    *made: Sequence[File],
) -> Iterator[File]:
    files = {file.path: file for some in made for file in some}
    sources = {part.path: Path(str(files[part.path].data)) for part in parts}
    joinable = _joinable(sources)
    rows = [
        Row(part, file, part.pages or range(file.pages or 0), part.path in joinable)
        for part in parts
        for file in [files[part.path]]
    ]
    for_printing(opening(look, title, credit, paper, rows, inks)).write(first := scratch())
    pages = [(sources[row.part.path], n) for row in rows if row.is_joined for n in row.pages]
    pdf = scratch(with_pages(first.read_bytes(), pages))
    about = say(
        "The whole game in one file, on {paper}. Its first page says what to print on what.",
        paper=paper.label,
    )
    preview = inks[0].picture if inks else preview_of_page(pdf, 0)
    count, shares = len(page_sizes(pdf)), tuple(round(ink.coverage, 4) for ink in inks) or None
    yield File(path_on(paper), pdf, about, paper.size, pages=count, preview=preview, ink=shares)
