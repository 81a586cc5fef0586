"""Drawings and Typst documents as vector PDF with live text."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import typst

from tabletop.errors import InputError
from tabletop.language import ENGLISH
from tabletop.render.drawing import Drawing, texts_in
from tabletop.render.fonts import Fonts
from tabletop.render.lettering import Setting, locale
from tabletop.render.misfits import refuse
from tabletop.render.paper import MM_PER_INCH, PAPERS
from tabletop.render.paths import Size
from tabletop.render.scripts import JOINED, is_joined, isolated
from tabletop.render.strata import Placed, strata
from tabletop.render.svg import to_svg
from tabletop.render.typeface import Typeface
from tabletop.render.typesetter import LETTERING, typesetter

POINTS_PER_MM = 72 / MM_PER_INCH

_PAGES = Path(__file__).with_name("pages.typ")
_ONE_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0mm, fill: none)
#scale(1000%, reflow: true, image("theirs.svg"))
"""
_MOST_INLINE = 100_000  # Letters of SVG. Files are slow, but keep large pictures out of memory.
_REFUSAL = "assertion failed: "


class Page(NamedTuple):
    """One page of a PDF file, counted from 0."""

    pdf: Path
    number: int
    size: Size


def to_pdf(pages: Sequence[Drawing], title: str = "") -> bytes:
    """A page for each drawing, exactly its size, in the language of its text."""
    used = dict.fromkeys(text.setting for page in pages for text in texts_in(page.items))
    settings = {setting: n for n, setting in enumerate(used)}
    language = next((setting.language for setting in settings), ENGLISH)
    data = {"title": title, "locale": locale(language), "settings": [s.to_json() for s in settings]}

    def files() -> Iterator[tuple[str, bytes]]:
        piles: list[list[Any]] = [[] for _ in pages]
        for number, (page, pile) in enumerate(zip(pages, piles, strict=True)):
            for stratum in strata(page.items):
                if isinstance(stratum, Placed):
                    pile.append(_placing(stratum, settings))
                elif len(svg := to_svg(Drawing(*page.size, stratum))) < _MOST_INLINE:
                    pile.append({"svg": svg})
                else:
                    pile.append({"file": (name := f"{number}-{len(pile)}.svg")})
                    yield name, svg.encode()
        yield _data_file({**data, "sizes": [page.size for page in pages], "piles": piles})
        yield "main.typ", _PAGES.read_bytes()
        yield LETTERING.name, LETTERING.read_bytes()

    shelves = dict.fromkeys(setting.shelf for setting in settings)
    return _compile(files(), dict.fromkeys(face for shelf in shelves for face in shelf))


def typeset(
    template: Path,
    data: Mapping[str, Any],
    pictures: Mapping[str, Drawing | bytes],
    fonts: Fonts,
) -> bytes:
    """A Typst document.

    It reads `json("data.json")`, so users' text is never markup, and `image(name)` for each
    picture. `data.fonts` lists each style's families, and `data.writing` has the rest that `text`
    needs. A failed `assert` is how a template refuses text that does not fit.
    """
    language, strings = fonts.body.language, []

    def prepared(text: str) -> str:
        fonts.body.check(text)
        strings.append(text)
        return isolated(text, language)

    data = _with_strings(data, prepared)
    prose = "".join(strings)
    # The script of the prose leads, so that its spaces and commas are its own.
    common = Counter(letter for letter in prose if letter.isalpha() and not letter.isascii())
    sample = "".join(letter for letter, n in common.most_common(40) if n > len(prose) / 500)
    families = {
        style: [face.family for face in font.uniform(sample).faces]
        for style, font in vars(fonts).items()
    }
    writing = {
        "locale": locale(language),
        "dir": language.direction,
        "weights": {style: font.weight for style, font in vars(fonts).items()},
        "joined": JOINED if is_joined(prose) else None,
    }
    files = [
        (name, to_svg(picture).encode() if isinstance(picture, Drawing) else picture)
        for name, picture in {**pictures, "main.typ": template.read_bytes()}.items()
    ]
    return _compile(
        [*files, _data_file({**data, "fonts": families, "writing": writing})], fonts.faces
    )


def svg_to_pdf(svg: bytes, faces: Iterable[Typeface], source: str) -> bytes:
    """A user's SVG as one page of its own size."""
    return _compile([("main.typ", _ONE_PICTURE), ("theirs.svg", svg)], faces, blame=source)


def _placing(placed: Placed, settings: Mapping[Setting, int]) -> dict[str, Any]:
    text, turn, mirror, is_hidden = placed
    place = {"x": text.x, "y": text.y, "size": text.size, "turn": turn, "mirror": mirror}
    fill = "#00000000" if is_hidden else text.fill
    return {"setting": settings[text.setting], "fill": fill, **place}


def _data_file(data: Mapping[str, Any]) -> tuple[str, bytes]:
    return "data.json", json.dumps(data).encode()


def _compile(
    files: Iterable[tuple[str, bytes]], faces: Iterable[Typeface], blame: str = ""
) -> bytes:
    """`main.typ` as a PDF. `blame` names the user's file that a failure would be due to."""
    try:
        return typesetter(tuple(faces)).pdf(files)
    except typst.TypstError as error:
        if not error.message.startswith(_REFUSAL):
            if blame:
                raise InputError(f"{blame}: damaged ({error.message}); save it again") from None
            raise RuntimeError(error.diagnostic) from None
        problem = error.message.removeprefix(_REFUSAL)
    refuse("", problem)
    return to_pdf([Drawing(*PAPERS["a4"].size, ())])


def _with_strings(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, Mapping):
        return {key: _with_strings(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_with_strings(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
