"""Laying pages of artwork on sheets, and finding them again in the finished PDF.

Each page of artwork is stored once however often it is laid, and none is decoded, so a deck of
photographs needs no more memory than its files take.
"""

import io
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import atan2, degrees, dist
from pathlib import Path
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.generic import ContentStream, DictionaryObject, NameObject, RectangleObject

from tabletop.render.drawing import Drawing
from tabletop.render.paths import Point, Rect, Size, inset
from tabletop.render.pdf import POINTS_PER_MM, Page, to_pdf

_ART = "/Art"


class Imprint(NamedTuple):
    """A page of artwork with its centre at `at`, turned clockwise and seen through a window."""

    art: int
    at: Point
    window: Sequence[Point]
    turn: int = 0


class Sheet(NamedTuple):
    imprints: Sequence[Imprint]
    marks: Drawing  # Of the sheet's size, printed over the artwork.


def impose(sheets: Sequence[Sheet], art: Sequence[Page], title: str) -> PdfWriter:
    writer = for_printing(to_pdf([sheet.marks for sheet in sheets], title))
    forms, readers = [], []  # The writer knows a reader by its id, so each has to stay alive.
    for pdf, pages in groupby(art, key=lambda page: page.pdf):
        with pdf.open("rb") as file:  # Given a path, a reader would hold a copy of it all.
            readers.append(PdfReader(file))
            forms += [_as_form(readers[-1].pages[page.number], writer) for page in pages]
    for sheet, page in zip(sheets, writer.pages, strict=True):
        resources: Any = _entry(page, "/Resources")
        _entry(resources, "/XObject").update(
            {NameObject(f"{_ART}{each.art}"): forms[each.art] for each in sheet.imprints}
        )
        laid = (_laid(each, art[each.art].size, sheet.marks.height) for each in sheet.imprints)
        content: Any = page.get_contents()
        content.set_data("".join(laid).encode() + content.get_data())
        page.replace_contents(content.flate_encode())
    return writer


def for_printing(pdf: bytes) -> PdfWriter:
    """The same PDF, asking the print dialog not to scale it."""
    reader = PdfReader(io.BytesIO(pdf))
    writer = PdfWriter(clone_from=reader)
    writer.pdf_header = reader.pdf_header  # Or it would claim 1.3, and use later features.
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    return writer


def mark_trim(page: PageObject, trim: Rect, bleed_mm: float) -> None:
    """Tell a print shop where to cut."""

    def in_points(rect: Rect) -> RectangleObject:
        x, y, width, height = (side * POINTS_PER_MM for side in rect)
        top = page.mediabox.height - y
        return RectangleObject((x, top - height, x + width, top))

    page.trimbox, page.bleedbox = in_points(trim), in_points(inset(trim, -bleed_mm))


def imprints_in(pdf: Path) -> list[list[tuple[Imprint, Size]]]:
    """What each page shows, with the size at which it prints."""
    with pdf.open("rb") as file:
        return [list(_imprints_on(page)) for page in PdfReader(file).pages]


def taken_apart(
    pdf: Path,
    sheets: Sequence[Sequence[Imprint]],
    samples: Sequence[Sequence[Imprint]],
    size: Size,
    sheet_height: float,
) -> bytes | None:
    """A page for each sample, laid from the PDF's own artwork, and then each sheet without any.

    None unless the pages are all of one kind, and each begins just as `impose` would lay its
    sheet, from the one copy of each page of artwork, which is of this `size`.
    """

    def laid(imprints: Sequence[Imprint]) -> bytes:
        return "".join(_laid(each, size, sheet_height) for each in imprints).encode()

    def kind(page: PageObject) -> dict[Any, Any]:
        return {key: page[key] for key in page.keys() - {"/Contents", "/Resources", "/Parent"}}

    writer, forms, written = PdfWriter(clone_from=pdf), DictionaryObject(), io.BytesIO()
    if len(writer.pages) != len(sheets):
        return None
    usual = kind(writer.pages[0])
    for page, imprints in zip(writer.pages, sheets, strict=True):
        content: Any = page.get_contents()
        if kind(page) != usual or not content.get_data().startswith(start := laid(imprints)):
            return None
        for name in {NameObject(f"{_ART}{each.art}") for each in imprints}:
            form = page["/Resources"]["/XObject"].raw_get(name)  # type: ignore[index]
            forms.setdefault(name, form)
            if forms.raw_get(name) != form:
                return None
        content.set_data(content.get_data().removeprefix(start))
        page.replace_contents(content)
    for number, imprints in enumerate(samples):
        writer.insert_blank_page(index=number)  # What it returns is only a copy.
        page, content = writer.pages[number], ContentStream(None, writer)
        page.update(usual)
        _entry(page, "/Resources")[NameObject("/XObject")] = forms
        content.set_data(laid(imprints))
        page.replace_contents(content)
    writer.write(written)
    return written.getvalue()


def _entry(owner: Any, key: str) -> DictionaryObject:
    """A dictionary that is this owner's alone, since pages may share theirs."""
    own = DictionaryObject(owner[key] if key in owner else {})  # noqa: SIM401 - `get` skips links.
    owner[NameObject(key)] = own
    return own


def _as_form(page: Any, writer: PdfWriter) -> Any:
    form = page["/Contents"].clone(writer, force_duplicate=True)
    form[NameObject("/Subtype")], form[NameObject("/BBox")] = NameObject("/Form"), page.mediabox
    form[NameObject("/Resources")] = page.raw_get("/Resources").clone(writer)
    return form.indirect_reference


def _laid(imprint: Imprint, size: Size, sheet_height: float) -> str:
    def in_points(x: float, y: float) -> Point:
        return x * POINTS_PER_MM, (sheet_height - y) * POINTS_PER_MM

    first, *rest = ("{:.4f} {:.4f}".format(*in_points(*point)) for point in imprint.window)
    centred = Transformation().translate(*(-side * POINTS_PER_MM / 2 for side in size))
    matrix = centred.rotate(-imprint.turn).translate(*in_points(*imprint.at)).ctm
    numbers = " ".join(f"{number:.5f}" for number in matrix)
    return f"q {first} m {' l '.join(rest)} l h W n {numbers} cm {_ART}{imprint.art} Do Q\n"


def _imprints_on(page: Any) -> Iterator[tuple[Imprint, Size]]:
    def in_mm(x: float, y: float) -> Point:
        x, y = matrices[-1].apply_on((x, y))
        return x / POINTS_PER_MM, (page.mediabox.height - y) / POINTS_PER_MM

    matrices = [Transformation()]
    window: list[Point] = []
    content = page.get_contents()
    data = content.get_data()
    content.set_data(data[: data.rfind(b" Do") + 3])  # The marks follow, and are slow to parse.
    for operands, operator in content.operations:
        match operator:
            case b"q":
                matrices.append(matrices[-1])
                window = []
            case b"Q":
                matrices.pop()
            case b"cm":
                matrices[-1] = Transformation(tuple(operands)).transform(matrices[-1])
            case b"m" | b"l":
                window.append(operands)
            case b"W":
                clip = [in_mm(*point) for point in window]
            case b"Do" if operands[0].startswith(_ART):
                _, _, width, height = page["/Resources"]["/XObject"][operands[0]]["/BBox"]
                (x, y), (u, v) = corner, right = in_mm(0, 0), in_mm(width, 0)
                turn = round(degrees(atan2(v - y, u - x))) % 360
                art, at = int(operands[0].removeprefix(_ART)), in_mm(width / 2, height / 2)
                size = dist(corner, right), dist(corner, in_mm(0, height))
                yield Imprint(art, at, clip, turn), size
