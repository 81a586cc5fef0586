"""Drawings as pixels, by way of PDF. PDFium is not thread-safe, so calls take turns."""

import io
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from threading import Lock

import png
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageDraw

from tabletop.render.drawing import Drawing
from tabletop.render.paths import Rect
from tabletop.render.pdf import POINTS_PER_MM, to_pdf

MM_PER_INCH = 25.4

Pixels = tuple[int, int]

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


def page_image(pdf: bytes, page: int, size: Pixels) -> Image.Image:
    """One page of a PDF, counted from 0, at exactly this size."""
    with _rendered(pdf, page, size) as bitmap:
        return Image.frombytes("RGB", size, bitmap.buffer)


def page_png(pdf: bytes, page: int, size: Pixels, px_per_mm: float) -> bytes:
    """The same as a PNG. Flat colour needs no row filters, and Pillow spends most time on those."""
    dots = round(1000 * px_per_mm)
    writer = png.Writer(
        *size,
        greyscale=False,
        compression=1,
        x_pixels_per_unit=dots,
        y_pixels_per_unit=dots,
        unit_is_meter=True,
    )
    file = io.BytesIO()
    with _rendered(pdf, page, size) as bitmap:
        data, row = memoryview(bitmap.buffer), bitmap.stride
        writer.write_packed(file, (data[at : at + row] for at in range(0, len(data), row)))
    return file.getvalue()


@contextmanager
def _rendered(pdf: bytes, page: int, size: Pixels) -> Iterator[pdfium.PdfBitmap]:
    with _pdfium_lock, pdfium.PdfDocument(pdf) as document:
        bitmap = pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR, rev_byteorder=True)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        sheet = document[page]
        raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        yield bitmap
        bitmap.close()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """Each page's width and height in mm."""
    with _pdfium_lock, pdfium.PdfDocument(pdf) as document:
        sizes = [document.get_page_size(page) for page in range(len(document))]
    return [(width / POINTS_PER_MM, height / POINTS_PER_MM) for width, height in sizes]


def texts_within(pdf: bytes, page: int, boxes: Iterable[Rect]) -> list[str]:
    """The live text in each box of a page, measured in mm from its top left corner."""
    with _pdfium_lock, pdfium.PdfDocument(pdf) as document:
        text, top = document[page].get_textpage(), document.get_page_size(page)[1]
        scaled = ([side * POINTS_PER_MM for side in box] for box in boxes)
        return [text.get_text_bounded(x, top - y - h, x + w, top - y) for x, y, w, h in scaled]


def cut_out(image: Image.Image, radius_px: float) -> Image.Image:
    """The image with rounded corners, or as a disc if the radius is half its width.

    Alpha is 0 or 255 and never between, as Tabletopia needs.
    """
    mask = Image.new("L", image.size, 0)
    box = (0, 0, image.width - 1, image.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius_px, fill=255)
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


def to_jpeg(image: Image.Image, quality: int = 88) -> bytes:
    """A progressive JPEG."""
    file = io.BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=quality, progressive=True, subsampling=0)
    return file.getvalue()
