"""Pages of artwork in CMYK, with nothing see-through.

Shapes and text stay as they are, in their new colours. Only a user's picture can have alpha or a
gradient; it becomes one opaque picture with all that lies under it, and what lies over it stays.
"""

import io
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import ceil, floor, hypot, isclose
from pathlib import Path
from typing import Any

from PIL import Image
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ContentStream

from tabletop.render.cmyk import pictures
from tabletop.render.cmyk.inks import Cmyk, Inks, Proof
from tabletop.render.cmyk.marks import SMALL_TEXT_PT, Mark, Operation, Paint, marks_in
from tabletop.render.lettering import UNITS_PER_EM
from tabletop.render.paths import Size
from tabletop.render.pdf import POINTS_PER_MM
from tabletop.render.pdf_objects import as_pdf
from tabletop.render.pixels import page_image, pixels

GLANCE = 0.4  # Of a picture's resolution: enough to tell a letter from a dark area.

_OPAQUE = {"/ca": 1, "/CA": 1, "/SMask": "/None", "/BM": "/Normal"}


def separate(pdf: Path, inks: Inks, to: Path) -> None:
    """Write one of our PDFs again in these inks."""
    writer = PdfWriter()
    palette = _Palette(inks)
    for page in PdfReader(pdf).pages:
        _Separation(page, palette, writer).write()
    writer.write(to)


class _Palette:
    def __init__(self, inks: Inks) -> None:
        self.inks, self.is_black = inks, cache(Proof(inks.press.profile).is_black)
        self.mixed = cache(partial(self._by, inks.separated))
        self.in_black = cache(partial(self._by, inks.in_black))

    @staticmethod
    def _by(convert: Callable[[Image.Image], Image.Image], colour: tuple[int, ...]) -> Cmyk:
        return tuple(convert(Image.new("RGB", (1, 1), colour)).tobytes())


class _Separation:
    def __init__(self, page: Any, palette: _Palette, writer: PdfWriter) -> None:
        self.page, self.palette, self.writer = page, palette, writer
        self.resources: Any = page["/Resources"]
        self.size: Size = page.mediabox.width / POINTS_PER_MM, page.mediabox.height / POINTS_PER_MM
        self.marks = list(marks_in(page.get_contents(), self.resources))
        self.outlined_sizes = {mark.type_size for mark in self.marks if _is_unseen(mark)}
        self.fonts: dict[str, Any] = {}
        self.pictures: dict[Any, tuple[str, Any]] = {}
        self.solid: Image.Image | None = None

    def write(self) -> None:
        marks = [mark for mark in self.marks if not _is_unseen(mark)]
        flat = max((n for n, mark in enumerate(marks, 1) if not self._is_plain(mark)), default=0)
        operations = list(self._flattened(marks[flat - 1])) if flat else []
        for number, mark in enumerate(marks):
            if number >= flat or mark.kind == "setting":
                operations += self._inked(mark)
        page = self.writer.add_blank_page(self.page.mediabox.width, self.page.mediabox.height)
        resources = {"/Font": self.fonts, "/XObject": dict(self.pictures.values())}
        page.update(as_pdf({"/Resources": resources}))
        _set_content(page, operations)

    def _is_plain(self, mark: Mark) -> bool:
        """Whether it is opaque, and has one colour or is a plain picture."""
        if mark.kind == "setting":
            return True
        if any(mark.state.effects.get(key, usual) != usual for key, usual in _OPAQUE.items()):
            return False
        if mark.kind == "object":
            named = [self.resources["/XObject"][name] for (name,) in mark.operands(b"Do")]
            return bool(named) and pictures.is_plain(named[0])
        fonts = (self.resources["/Font"][name] for name, _ in mark.operands(b"Tf"))
        has_emoji = any(font["/Subtype"] == "/Type3" for font in fonts)
        return not has_emoji and all(paint.space != "/Pattern" for paint in mark.paints.values())

    def _inked(self, mark: Mark) -> Iterator[Operation]:
        for operator, paint in mark.paints.items():
            yield [as_pdf(round(level / 255, 4)) for level in self._inks(mark, paint)], operator
        for name, _ in mark.operands(b"Tf"):
            self.fonts[name] = self.resources["/Font"].raw_get(name).clone(self.writer)
        if mark.kind == "object":
            a, b, c, d, *_ = mark.state.matrix.ctm
            size = hypot(a, b) / POINTS_PER_MM, hypot(c, d) / POINTS_PER_MM
            ((name,),) = mark.operands(b"Do")
            decode = partial(pictures.decoded, self.resources["/XObject"][name], size)
            yield from [self._picture(name, size, decode)] if min(size) else []
        else:
            yield from mark.operations

    def _inks(self, mark: Mark, paint: Paint) -> Cmyk:
        colour = tuple(round(255 * share) for share in (paint.values * 3)[:3])  # A grey has one.
        mixed = self.palette.mixed(colour)
        if self._type_size(mark) < SMALL_TEXT_PT:
            is_fine = self.palette.is_black(mixed)
        elif mark.kind == "text":
            is_fine = False
        else:  # A user's letters may be outlines, which only their thinness gives away.
            is_fine = pictures.is_black(colour) and not self._touches_solid(mark)
        return self.palette.in_black(colour) if is_fine else mixed

    def _type_size(self, mark: Mark) -> float:
        """Our letters under a clip are a path, drawn at the size of the unseen text over it."""
        drawn = mark.scale * UNITS_PER_EM
        is_outlined = any(isclose(drawn, size, rel_tol=1e-3) for size in self.outlined_sizes)
        return drawn if is_outlined else mark.type_size

    def _touches_solid(self, mark: Mark) -> bool:
        scale = GLANCE * pictures.px_per_mm(self.size)
        if self.solid is None:
            self.solid = pictures.near_solid(self._rendered(None, scale), scale)
        left, bottom, right, top = (side / POINTS_PER_MM * scale for side in mark.bounds)
        width, height = self.solid.size
        across = max(0, floor(left)), min(width, ceil(right) + 1)
        down = max(0, floor(height - top)), min(height, ceil(height - bottom) + 1)
        is_on_page = across[0] < across[1] and down[0] < down[1]
        box = across[0], down[0], across[1], down[1]
        return not is_on_page or self.solid.crop(box).getbbox() is not None

    def _flattened(self, last: Mark) -> Iterator[Operation]:
        """The page as far as this mark, as one picture."""
        render = partial(self._rendered, last, pictures.px_per_mm(self.size))
        yield [], b"q"
        yield as_pdf([self.page.mediabox.width, 0, 0, self.page.mediabox.height, 0, 0]), b"cm"
        yield self._picture("", self.size, render)
        yield [], b"Q"

    def _rendered(self, last: Mark | None, scale: float) -> Image.Image:
        writer, file = PdfWriter(), io.BytesIO()
        page = writer.add_page(self.page)
        if last:
            _set_content(page, self.page.get_contents().operations[: last.end])
        writer.write(file)
        return page_image(file.getvalue(), 0, pixels(self.size, scale))

    def _picture(self, name: str, size: Size, make: Callable[[], Image.Image]) -> Operation:
        if (key := (name, round(size[0], 1))) not in self.pictures:
            stream = pictures.in_inks(make(), size[0], self.palette.inks)
            self.pictures[key] = f"/p{len(self.pictures)}", self.writer._add_object(stream)
        return [as_pdf(self.pictures[key][0])], b"Do"


def _is_unseen(mark: Mark) -> bool:
    """Text that is there only for a search. To a press it is transparency."""
    return mark.kind == "text" and mark.state.effects.get("/ca") == 0 and b"K" not in mark.paints


def _set_content(page: PageObject, operations: list[Operation]) -> None:
    content = ContentStream(None, None)
    content.operations = operations
    content.set_data(content.get_data())  # Or it would be encoded as empty.
    page.replace_contents(content.flate_encode())
