"""A user's picture: checked quickly before a build, and decoded by the worker that draws it."""

import io
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil, sqrt
from pathlib import Path
from typing import Self

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from tabletop.errors import Finding, InputError
from tabletop.files import read_start
from tabletop.render.fonts import Fonts
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Size, by
from tabletop.render.pdf import svg_to_pdf
from tabletop.render.pixels import Pixels, page_image, page_sizes, pixels
from tabletop.render.svg_picture import LAST_FONT, read_svg

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
MAX_PIXELS = 150_000_000
MAX_BYTES = 400_000_000
LEAST_DPI, MOST_DPI = 200, 600
MOST_KEPT = 30_000_000  # Pixels. An 18 inch board still has 300 dpi.
MISSHAPEN = 0.02  # The share by which a picture may be stretched without a word.

_FORMATS = ("PNG", "JPEG", "WEBP")
_STRIP_PX = 128  # Rows of the large picture.


@dataclass(frozen=True)
class PictureFile:
    """`size` is in pixels, the right way up. An SVG's only gives its shape."""

    path: Path
    size: Size
    is_svg: bool = False
    is_photo: bool = False  # It does not compress well without loss.
    has_text: bool = False
    has_html: bool = False

    @classmethod
    def open(cls, path: Path) -> Self:
        """The picture, or an error if it is missing, damaged or too large."""
        if not path.is_file():
            raise InputError(f"{path}: no such file; check its name and its folder")
        if path.suffix.lower() == ".svg":
            data, has_text, has_html = read_svg(path)
            (size,) = page_sizes(svg_to_pdf(data, (), str(path)))
            return cls(path, size, True, False, has_text, has_html)
        with _opened(path) as image:
            width, height = image.size
            is_photo = image.format == "JPEG" or path.stat().st_size > width * height / 2
            if image.format == "PNG":
                # Asking a PNG for its EXIF would decode it all.
                exif = Image.Exif()
                exif.load(image.info.get("exif", b""))
                image.verify()
            else:
                exif = image.getexif()
                if image.draft(None, (1, 1)):  # A JPEG is quick to read at an eighth of its size.
                    image.load()
        is_turned = exif.get(ExifTags.Base.Orientation, 1) in (5, 6, 7, 8)
        return cls(path, (height, width) if is_turned else (width, height), False, is_photo)

    @property
    def is_vector(self) -> bool:
        """Typst sets no text in one SVG within another, so such a picture is made into pixels."""
        return self.is_svg and not self.has_text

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
        if self.has_text:
            yield self.warning(
                "svg-text",
                f"has text, which is set in {LAST_FONT} unless you give its own with `font`; "
                "or turn the text into paths",
            )
        if self.has_html:
            problem = "has a text box that cannot be drawn; turn the text into paths"
            yield self.warning("svg-text", problem)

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
        with _opened(self.path) as image:
            is_turned = image.size != self.size
            across, down = most[::-1] if is_turned else most
            kept = min(across, image.width), min(down, image.height)
            image.draft(None, kept)
            small = _reduced(image, kept)
        ImageOps.exif_transpose(small, in_place=True)
        return small


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    too_large = f"{path}: over the limit of {MAX_PIXELS:,} pixels; save it smaller"
    read_start(path, 1)
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: over the limit of {MAX_BYTES:,} bytes; save it smaller")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise InputError(too_large)
            yield image
    except Image.DecompressionBombError:
        raise InputError(too_large) from None
    except UnidentifiedImageError:
        raise InputError(f"{path}: not a PNG, JPEG, WebP or SVG picture; save it as one") from None
    except (OSError, SyntaxError, ValueError, ImageCms.PyCMSError) as error:
        raise InputError(f"{path}: damaged ({error}); save it again") from None


def _reduced(image: Image.Image, size: Pixels) -> Image.Image:
    """By strips and through a file, so that the large picture and the small are never both held."""
    mode, step = "RGBA" if image.has_transparency_data else "RGB", image.height / size[1]
    image.load()
    exif, to_srgb = image.info.get("exif", b""), _to_srgb(image, mode)
    with tempfile.TemporaryFile() as file:
        most = ceil(_STRIP_PX / step)
        tops = range(0, size[1], most)
        for top in tops:
            rows = min(most, size[1] - top)
            first, last = top * step, min((top + rows) * step, image.height)
            # A filter reaches into the rows above and below.
            start, end = max(0, int(first - 2 * step)), min(image.height, int(last + 2 * step) + 1)
            strip = _as_rgb(image.crop((0, start, image.width, end)), mode, to_srgb)
            box = (0, first - start, image.width, last - start)
            file.write(strip.resize((size[0], rows), Image.Resampling.HAMMING, box).tobytes())
        image.close()
        file.seek(0)
        small = Image.new(mode, size)
        for top in tops:
            part = size[0], min(most, size[1] - top)
            small.paste(
                Image.frombytes(mode, part, file.read(part[0] * part[1] * len(mode))), (0, top)
            )
    small.info["exif"] = exif
    return small


def _to_srgb(image: Image.Image, mode: str) -> ImageCms.ImageCmsTransform | None:
    if not (data := image.info.get("icc_profile")) or image.mode not in ("RGB", "RGBA", "CMYK"):
        return None
    theirs, source = io.BytesIO(data), "CMYK" if image.mode == "CMYK" else mode
    return ImageCms.buildTransform(theirs, ImageCms.createProfile("sRGB"), source, mode)


def _as_rgb(
    strip: Image.Image, mode: str, to_srgb: ImageCms.ImageCmsTransform | None
) -> Image.Image:
    if strip.mode == "I;16":
        strip = strip.point(lambda grey: grey / 257)
    return to_srgb.apply(strip.convert(to_srgb.input_mode)) if to_srgb else strip.convert(mode)
