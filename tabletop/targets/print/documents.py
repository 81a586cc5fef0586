"""Each document on each paper, and its figures as SVG."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from tabletop.box.components import Document
from tabletop.errors import Finding
from tabletop.phrases import say
from tabletop.render.drawing import Drawing
from tabletop.render.impose import for_printing
from tabletop.render.paper import Paper
from tabletop.targets.base.artwork import typeset
from tabletop.targets.base.built import Built
from tabletop.targets.base.document_check import check_document
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.parts import PAPER, Aside, Part


def jobs(order: Order, title: str, documents: Sequence[Document]) -> Iterator[Job]:
    for document in documents:
        yield Job(_files, (document, typeset(document, order.papers)), 0.3)
        if document.figures:
            yield Aside(_figures, (document.key, document.figures))


def check(built: Built, documents: Sequence[Document], paper: Paper) -> Iterator[Finding]:
    for document in documents:
        yield from check_document(built, f"{document.key}-{paper.name}.pdf", document)


def parts(order: Order, documents: Sequence[Document], paper: Paper) -> Iterator[Part]:
    for each in documents:
        yield Part(each.name, f"{each.key}-{paper.name}.pdf", PAPER, each.about, each.is_optional)


def _files(document: Document, pdfs: Mapping[Paper, Path]) -> Iterator[File]:
    for paper, pdf in pdfs.items():
        path = f"{document.key}-{paper.name}.pdf"
        yield File.pdf(path, for_printing(pdf.read_bytes()), document.about, paper.size)


def _figures(folder: str, figures: Callable[[], Mapping[str, Drawing]]) -> Iterator[File]:
    for name, drawing in figures().items():
        yield File.svg(f"{folder}/{name}.svg", drawing, say("{name}.", name=drawing.title))
