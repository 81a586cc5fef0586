"""Drawings and Typst documents as vector PDF with live text."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import typst

from tabletop.errors import InputError
from tabletop.render.drawing import Drawing, texts_in
from tabletop.render.fonts import Fonts
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Size
from tabletop.render.svg import to_svg
from tabletop.render.typeface import Typeface

POINTS_PER_MM = 72 / MM_PER_INCH

_PAGES = b"""
#let data = json("data.json")
#set document(title: data.title, date: none)
#for (n, (width, height)) in data.pages.enumerate() {
  page(width: width * 1mm, height: height * 1mm, margin: 0mm,
    place(image(str(n) + ".svg", width: width * 1mm, height: height * 1mm)))
}
"""
_ONE_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0mm, fill: none)
#scale(1000%, reflow: true, image("theirs.svg"))
"""
_REFUSAL = "assertion failed: "


class Page(NamedTuple):
    """One page of a PDF file, counted from 0."""

    pdf: Path
    number: int
    size: Size


def to_pdf(pages: Sequence[Drawing], title: str = "") -> bytes:
    """A page for each drawing, exactly its size."""
    data = {"title": title, "pages": [page.size for page in pages]}
    faces = dict.fromkeys(text.face for page in pages for text in texts_in(page.items))
    pictures = {f"{n}.svg": page for n, page in enumerate(pages)}
    return _compile({"main.typ": _PAGES, **pictures}, data, faces)


def typeset(
    template: Path,
    data: Mapping[str, Any],
    pictures: Mapping[str, Drawing | bytes],
    fonts: Fonts,
) -> bytes:
    """A Typst document.

    It reads `json("data.json")`, so users' text is never markup, and `image(name)` for each
    picture. `data.fonts` lists each style's families. A failed `assert` becomes an InputError,
    which is how a template refuses text that does not fit.
    """
    for text in _strings(data):
        fonts.body.check(text)
    families = {
        style: list(dict.fromkeys(face.family for face in font.faces))
        for style, font in vars(fonts).items()
    }
    files = {**pictures, "main.typ": template.read_bytes()}
    return _compile(files, {**data, "fonts": families}, fonts.faces)


def svg_to_pdf(svg: bytes, faces: Iterable[Typeface], source: str) -> bytes:
    """A user's SVG as one page of its own size."""
    return _compile({"main.typ": _ONE_PICTURE, "theirs.svg": svg}, {}, faces, blame=source)


def _compile(
    files: Mapping[str, Drawing | bytes], data: Any, faces: Iterable[Typeface], blame: str = ""
) -> bytes:
    """`main.typ` as a PDF. `blame` names the user's file that a failure would be due to."""
    with tempfile.TemporaryDirectory(prefix="tabletop-") as name:
        folder = Path(name)
        (folder / "data.json").write_bytes(json.dumps(data).encode())
        for file, content in files.items():
            if isinstance(content, Drawing):
                content = to_svg(content, live_text=True).encode()
            (folder / file).write_bytes(content)
        # Typst sees our fonts and no others, so every machine sets the same page.
        for n, face in enumerate(faces):
            shutil.copyfile(face.path, folder / f"font-{n}.ttf")
        fonts = typst.Fonts(False, False, [name])
        try:
            return typst.compile(folder / "main.typ", font_paths=fonts, pdf_tags=False)
        except typst.TypstError as error:
            if error.message.startswith(_REFUSAL):
                raise InputError(error.message.removeprefix(_REFUSAL)) from None
            if blame:
                raise InputError(f"{blame}: damaged ({error.message}); save it again") from None
            raise RuntimeError(error.diagnostic) from None


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(item)
