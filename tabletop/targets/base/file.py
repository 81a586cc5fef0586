"""A finished file, and its line in the manifest."""

import gc
from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path
from typing import TYPE_CHECKING, Self

from PIL import Image

from tabletop.phrases import say
from tabletop.render.drawing import Drawing
from tabletop.render.paths import Size
from tabletop.render.pixels import Pixels, page_image, page_sizes, pixels, to_jpeg
from tabletop.render.svg import svg_file
from tabletop.targets.base.job import scratch

if TYPE_CHECKING:
    from pypdf import PdfWriter

LARGE_BYTES = 50_000_000
PREVIEW_PX = 560
LOW_INK = "low-ink"  # The folder, in any target, for the twins of files in the full look.
FULL_LOOK, LOW_INK_LOOK = say("Full colour"), say("Low ink")


@dataclass(frozen=True)
class File:
    """`path` is within the target's folder. `mm` and `px` are promises, which `verify` measures."""

    path: str
    data: bytes | Path
    about: str  # One sentence that tells a newcomer what to do with it. It may be a phrase.
    mm: Size | None = None
    px: Pixels | None = None
    pages: int | None = None
    count: int | None = None  # How many of this piece or card a set needs.
    preview: bytes | None = None  # A JPEG for the gallery, where a browser cannot show the file.
    lead: str | None = None  # A short name, if most people want it and the gallery should lead.
    ink: tuple[float, ...] | None = None  # Its board's coverage, and then the low-ink look's.

    @classmethod
    def pdf(cls, path: str, pdf: "PdfWriter", about: str, mm: Size | None, cover: int = 0) -> Self:
        """A PDF, previewed by its page `cover`. The writer is of no use afterwards."""
        pdf.write(data := scratch())
        pages = len(pdf.pages)
        vars(pdf).clear()  # Whatever its size, so that no caller works only for small files.
        if data.stat().st_size > LARGE_BYTES:  # Make room for the preview.
            gc.collect()
        return cls(path, data, about, mm, pages=pages, preview=preview_of_page(data, cover))

    @classmethod
    def svg(cls, path: str, drawing: Drawing, about: str) -> Self:
        return cls(path, svg_file(drawing), about, drawing.size)


@dataclass(frozen=True)
class Entry:
    """One file of a build. Paths start at the build's folder, and the gallery has no target."""

    path: str
    target: str | None
    about: str
    bytes: int
    sha256: str
    mm: tuple[float, ...] | None = None
    px: tuple[int, ...] | None = None
    pages: int | None = None
    count: int | None = None
    preview: str | None = None
    lead: str | None = None
    ink: tuple[float, ...] | None = None

    def is_intact(self, folder: Path) -> bool:
        """Whether the file is still what the build wrote."""
        path = folder / self.path
        return path.is_file() and path.stat().st_size == self.bytes and digest(path) == self.sha256


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def preview_of(image: Image.Image) -> bytes:
    return to_jpeg(image.reduce(max(1, max(image.size) // PREVIEW_PX)), 80)


def preview_of_page(pdf: Path, page: int) -> bytes:
    size = page_sizes(pdf)[page]
    return to_jpeg(page_image(pdf, page, pixels(size, PREVIEW_PX / max(size))), 80)
