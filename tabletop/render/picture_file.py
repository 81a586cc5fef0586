"""A user's picture: checked quickly before a build, and decoded by the worker that draws it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from typing import Self

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from tabletop.errors import Finding, InputError
from tabletop.files import read_start
from tabletop.render import decoding
from tabletop.render.fonts import Fonts
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Size, by
from tabletop.render.pdf import svg_to_pdf
from tabletop.render.pixels import page_image, page_sizes, pixels
from tabletop.render.svg_picture import LAST_FONT, read_svg

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
LEAST_DPI, MOST_DPI = 200, 600
MOST_KEPT = 30_000_000  # Pixels. An 18 inch board still has 300 dpi.
MISSHAPEN = 0.02  # The share by which a picture may be stretched without a word.

_ANIMATED = "not-drawn", "is animated, and only its first frame is used; save the one you want"


@dataclass(frozen=True)
class PictureFile:
    """`size` is in pixels, the right way up. An SVG's only gives its shape."""

    path: Path
    size: Size
    is_svg: bool = False
    is_photo: bool = False  # It does not compress well without loss.
    text: str = ""  # All the words of an SVG.
    doubts: tuple[tuple[str, str], ...] = ()  # Codes and problems, at whatever size it is printed.

    @classmethod
    def open(cls, path: Path) -> Self:
        """The picture, or an error if it is missing, damaged or too large."""
        if not os.path.isfile(path):  # noqa: PTH113 - `is_file` raises if the name is too long.
            raise InputError(f"{path}: no such file; check its name and its folder")
        start = read_start(path, 64)
        looks_like_svg = path.suffix.lower() == ".svg" or start.lstrip().startswith(b"<")
        is_svg = looks_like_svg and not start.startswith(decoding.STARTS)
        return cls._open_svg(path) if is_svg else cls._open_pixels(path)

    @classmethod
    def _open_svg(cls, path: Path) -> Self:
        data, text, lost = read_svg(path)
        pdf = svg_to_pdf(data, (), str(path))
        doubts = [("not-drawn", f"has {thing}") for thing in lost]
        if text:
            font = f"has text, which is set in {LAST_FONT} unless you give its own with `font`"
            doubts.append(("svg-text", f"{font}; or turn the text into paths"))
        elif not (lost or page_image(pdf, 0, (200, 200), see_through=True).getbbox()):
            doubts.append(("not-drawn", "shows nothing; is the drawing on its page?"))
        return cls(path, page_sizes(pdf)[0], is_svg=True, text=text, doubts=tuple(doubts))

    @classmethod
    def _open_pixels(cls, path: Path) -> Self:
        with decoding.opened(path) as image:
            width, height = image.size[::-1] if decoding.is_turned(image) else image.size
            is_jpeg = isinstance(image, JpegImageFile)
            doubts = (_ANIMATED,) if decoding.is_animated(image) else ()
            decoding.srgb_transform(image)  # A bad profile is better found before a build.
            if image.draft(None, (1, 1)):  # A JPEG is quick to read at an eighth of its size.
                image.load()
            else:
                image.verify()
        is_photo = is_jpeg or path.stat().st_size > width * height / 2
        return cls(path, (width, height), is_photo=is_photo, doubts=doubts)

    @property
    def is_vector(self) -> bool:
        """Typst sets no text in one SVG within another, so such a picture is made into pixels."""
        return self.is_svg and not self.text

    def misfit(self, size_mm: Size) -> float:
        """By what share its shape differs from this one."""
        ratio = self.size[0] / self.size[1] * size_mm[1] / size_mm[0]
        return max(ratio, 1 / ratio) - 1

    def warnings(self, size_mm: Size) -> Iterator[Finding]:
        """What will show when it is printed at this size."""
        dpi = min(px / mm * MM_PER_INCH for px, mm in zip(self.size, size_mm, strict=True))
        if not self.is_svg and round(dpi) < LEAST_DPI:
            wanted = by(pixels(size_mm, 300 / MM_PER_INCH))
            problem = f"has {dpi:.0f} dpi at {by(size_mm)} mm, and will blur; {wanted} px is sharp"
            yield self.warning("low-resolution", problem)
        yield from (self.warning(*doubt) for doubt in self.doubts)

    def warning(self, code: str, problem: str) -> Finding:
        return Finding(code, f"{self.path}: {problem}", "warning")

    def svg(self) -> bytes:
        return read_svg(self.path).data

    def image(self, size_mm: Size, fonts: Fonts, dpi: float = MOST_DPI) -> Image.Image:
        """Its pixels in sRGB, perhaps with alpha, and no finer than print at this size can show."""
        per_mm = min(dpi / MM_PER_INCH, sqrt(MOST_KEPT / (size_mm[0] * size_mm[1])))
        most = pixels(size_mm, per_mm)
        if self.is_svg:
            pdf = svg_to_pdf(self.svg(), fonts.faces, str(self.path))
            return page_image(pdf, 0, most, see_through=True)
        return decoding.decoded(self.path, most)
