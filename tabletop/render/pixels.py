"""Drawings as pixels, by way of PDF. PDFium is not thread-safe, so calls take turns."""

import ctypes
import io
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

import png
from isal import isal_zlib
from PIL import Image, ImageDraw

from tabletop.errors import InputError
from tabletop.render.drawing import Drawing
from tabletop.render.misfits import before_pixels
from tabletop.render.outline import Outline
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Rect
from tabletop.render.pdf import POINTS_PER_MM, to_pdf
from tabletop.render.svg import svg_file

PICTURE_PX = 1800
STRIP_PX = 384  # Rows. A large page is quicker in strips, which stay in the processor's cache.

Pixels = tuple[int, int]

_UNFILTERED = b"\0"  # The byte that starts each row of a PNG.
_pdfium_lock = Lock()


def pixels(mm: tuple[float, float], px_per_mm: float) -> Pixels:
    return round(mm[0] * px_per_mm), round(mm[1] * px_per_mm)


def to_images(drawings: Sequence[Drawing], px_per_mm: float) -> Iterator[Image.Image]:
    """Each drawing as an RGB image, on white. Many at once are quicker than one by one."""
    pdf = to_pdf(drawings)
    for page, drawing in enumerate(drawings):
        yield page_image(pdf, page, pixels(drawing.size, px_per_mm))


def to_image(drawing: Drawing, px_per_mm: float) -> Image.Image:
    return next(to_images([drawing], px_per_mm))


def page_image(
    pdf: bytes | Path, page: int, size: Pixels, trim_mm: float = 0, *, see_through: bool = False
) -> Image.Image:
    """One page of a PDF, counted from 0, at exactly this size, less `trim_mm` all round."""
    (data,) = _strips(pdf, page, size, size[1], trim_mm, see_through=see_through)
    return Image.frombytes("RGBA" if see_through else "RGB", size, data)


def page_png(
    pdf: bytes | Path,
    page: int,
    size: Pixels,
    px_per_mm: float,
    trim_mm: float = 0,
    *,
    turned: bool = False,
) -> bytes:
    """The same as a PNG. Flat colour needs no row filters, and Pillow spends most time on those."""
    dots, file, deflate = round(1000 * px_per_mm), io.BytesIO(), isal_zlib.compressobj()
    units = {"x_pixels_per_unit": dots, "y_pixels_per_unit": dots, "unit_is_meter": True}
    png.Writer(*size, greyscale=False, **units).write_preamble(file)
    for strip in _strips(pdf, page, size, STRIP_PX, trim_mm, turned=turned):
        rows = (strip[at : at + 3 * size[0]] for at in range(0, len(strip), 3 * size[0]))
        png.write_chunk(file, b"IDAT", deflate.compress(_UNFILTERED.join([b"", *rows])))
    png.write_chunk(file, b"IDAT", deflate.flush())
    png.write_chunk(file, b"IEND")
    return file.getvalue()


def _strips(
    pdf: bytes | Path,
    page: int,
    size: Pixels,
    rows: int,
    trim_mm: float = 0,
    *,
    turned: bool = False,
    see_through: bool = False,
) -> Iterator[memoryview]:
    """The page's pixels, so many rows at a time. Each strip overwrites the last."""
    from pypdfium2 import PdfBitmap, raw

    before_pixels()
    (width, height), trim = size, trim_mm * POINTS_PER_MM
    channels = raw.FPDFBitmap_BGRA if see_through else raw.FPDFBitmap_BGR
    with _opened(pdf) as document:
        if turned:
            document[page].set_rotation(90)  # A page reads its turn when it is next loaded.
        sheet = document[page]
        x, y = (px / (side - 2 * trim) for px, side in zip(size, sheet.get_size(), strict=True))
        bitmap = PdfBitmap.new_native(width, rows, channels, rev_byteorder=True)
        for top in range(0, height, rows):
            bitmap.fill_rect((255, 255, 255, 0 if see_through else 255), 0, 0, width, rows)
            matrix = raw.FS_MATRIX(x, 0, 0, y, -trim * x, -trim * y - top)
            clip, flags = raw.FS_RECTF(0, 0, width, rows), raw.FPDF_REVERSE_BYTE_ORDER
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, sheet, matrix, clip, flags)
            yield memoryview(bitmap.buffer).cast("B")[: min(rows, height - top) * bitmap.stride]
        bitmap.close()


@contextmanager
def _opened(pdf: bytes | Path) -> Iterator[Any]:
    from pypdfium2 import PdfDocument  # It is slow to import, and planning a build needs no pixels.

    with _pdfium_lock, PdfDocument(pdf) as document:
        yield document


def page_sizes(pdf: bytes | Path) -> list[tuple[float, float]]:
    """Each page's width and height in mm."""
    with _opened(pdf) as document:
        sizes = [document.get_page_size(page) for page in range(len(document))]
    return [(width / POINTS_PER_MM, height / POINTS_PER_MM) for width, height in sizes]


def with_pages(pdf: bytes, pages: Sequence[tuple[Path, int]]) -> bytes:
    """A PDF followed by these pages of other files, which still share whatever they shared.

    PDFium copies pages ten times as quickly as pypdf.
    """
    from pypdfium2 import PdfDocument, raw

    files = dict.fromkeys(path for path, _ in pages)
    copied = [page for path in files for page in pages if page[0] == path]
    with _opened(pdf) as document:
        first = len(document)
        for path in files:
            with PdfDocument(path) as source:
                document.import_pages(source, [n for each, n in pages if each == path])
        order = (ctypes.c_int * len(pages))(*(first + copied.index(page) for page in pages))
        raw.FPDF_MovePages(document, order, len(pages), first)
        document.save(file := io.BytesIO())
    body, _, trailer = file.getvalue().rpartition(b"trailer")
    return body + b"trailer" + re.sub(rb"/ID\s*\[.*?\]", b"", trailer, flags=re.S)  # It is random.


def texts_within(pdf: bytes | Path, page: int, boxes: Iterable[Rect]) -> list[str]:
    """The live text in each box of a page, measured in mm from its top left corner."""
    with _opened(pdf) as document:
        text, top = document[page].get_textpage(), document.get_page_size(page)[1]
        scaled = ([side * POINTS_PER_MM for side in box] for box in boxes)
        return [text.get_text_bounded(x, top - y - h, x + w, top - y) for x, y, w, h in scaled]


def cut_out(image: Image.Image, outline: Outline) -> Image.Image:
    """The image cut to an outline that it fills. Alpha is 0 or 255, as Tabletopia needs."""
    if outline.is_plain:
        return image
    mask, (right, bottom) = Image.new("L", image.size, 0), (side - 1 for side in image.size)
    pen = ImageDraw.Draw(mask)
    if outline.form == "hexagon":
        pen.polygon(Outline(right, bottom, "hexagon").points(right / 2, bottom / 2), 255)
    else:
        radius = outline.radius * image.width / outline.width
        pen.rounded_rectangle((0, 0, right, bottom), radius, 255)
    cut = image.convert("RGBA")
    cut.putalpha(mask)
    return cut


def to_png(image: Image.Image, px_per_mm: float | None = None, *, small: bool = False) -> bytes:
    """PNG bytes that state their true size. `small` trades time for bytes."""
    dpi = (px_per_mm * MM_PER_INCH,) * 2 if px_per_mm else None
    strategy = zlib.Z_DEFAULT_STRATEGY if small else zlib.Z_RLE
    file = io.BytesIO()
    image.save(file, "PNG", dpi=dpi, compress_level=6 if small else 1, compress_type=strategy)
    return file.getvalue()


def to_jpeg(image: Image.Image, quality: int = 88, *, progressive: bool = True) -> bytes:
    """A progressive JPEG is smaller, but is all held in memory to write and to read."""
    file, opaque = io.BytesIO(), image if image.mode == "RGB" else image.convert("RGB")
    opaque.save(file, "JPEG", quality=quality, progressive=progressive, subsampling=0)
    return file.getvalue()


def picture_bytes(drawing: Drawing, path: Path) -> bytes:
    """A drawing in the format that a file's name asks for."""
    match path.suffix.lower():
        case ".svg":
            return svg_file(drawing)
        case ".png":
            px_per_mm = PICTURE_PX / drawing.width
            return to_png(to_image(drawing, px_per_mm), px_per_mm, small=True)
    raise InputError(f"{path}: not a kind of picture that we draw; end its name in .svg or .png")
