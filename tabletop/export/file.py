"""A finished file, and what the manifest and the gallery say about it."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from PIL import Image

from tabletop.errors import InputError
from tabletop.render.drawing import Drawing
from tabletop.render.paths import Rect
from tabletop.render.pdf import for_printing
from tabletop.render.pixels import (
    Pixels,
    page_image,
    page_png,
    page_sizes,
    pixels,
    to_image,
    to_jpeg,
    to_png,
)
from tabletop.render.svg import to_svg

PREVIEW_PX = 560
PICTURE_PX = 1800

Size = tuple[float, float]


@dataclass(frozen=True)
class Picture:
    """A PNG, and the size of the thing that it shows."""

    png: bytes
    px: Pixels
    mm: Size

    @classmethod
    def of(cls, image: Image.Image, mm: Size, *, small: bool = True) -> Self:
        return cls(to_png(image, image.width / mm[0], small=small), image.size, mm)

    @classmethod
    def of_page(cls, pdf: bytes, page: int, mm: Size, px_per_mm: float) -> Self:
        """The quick way to a large picture."""
        px = pixels(mm, px_per_mm)
        return cls(page_png(pdf, page, px, px_per_mm), px, mm)

    def image(self) -> Image.Image:
        return Image.open(io.BytesIO(self.png))


@dataclass(frozen=True)
class File:
    """`path` is within the target's folder. `mm` and `px` are promises, which `verify` measures."""

    path: str
    data: bytes
    about: str  # One sentence that tells a newcomer what to do with it.
    mm: Size | None = None
    px: Pixels | None = None
    pages: int | None = None
    count: int | None = None  # How many of this piece or card a set needs.
    preview: bytes | None = None  # A JPEG for the gallery, where a browser cannot show the file.

    @classmethod
    def pdf(
        cls,
        path: str,
        pdf: bytes,
        about: str,
        mm: Size,
        *,
        cover: int = 0,
        trim: Rect | None = None,
        bleed_mm: float = 0.0,
    ) -> Self:
        """A PDF to print at true size, previewed by its page `cover`."""
        data, pages = for_printing(pdf, trim, bleed_mm), len(page_sizes(pdf))
        return cls(path, data, about, mm, pages=pages, preview=preview_of_page(pdf, cover))

    @classmethod
    def png(cls, path: str, picture: Picture, about: str, count: int | None = None) -> Self:
        return cls(path, picture.png, about, picture.mm, picture.px, count=count)

    @classmethod
    def svg(cls, path: str, drawing: Drawing, about: str) -> Self:
        text = '<?xml version="1.0" encoding="UTF-8"?>\n' + to_svg(drawing)
        return cls(path, text.encode(), about, drawing.size)


def picture_bytes(drawing: Drawing, path: Path) -> bytes:
    """A drawing in the format that a file's name asks for."""
    match path.suffix.lower():
        case ".svg":
            return File.svg(path.name, drawing, "").data
        case ".png":
            return Picture.of(to_image(drawing, PICTURE_PX / drawing.width), drawing.size).png
    raise InputError(f"{path}: not a kind of picture that we draw; end its name in .svg or .png")


def preview_of(image: Image.Image) -> bytes:
    return to_jpeg(image.reduce(max(1, max(image.size) // PREVIEW_PX)), 80)


def preview_of_page(pdf: bytes, page: int) -> bytes:
    size = page_sizes(pdf)[page]
    return to_jpeg(page_image(pdf, page, pixels(size, PREVIEW_PX / max(size))), 80)
