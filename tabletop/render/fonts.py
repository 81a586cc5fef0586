"""Measuring, fitting and outlining text. Sizes are the font's em, in mm."""

import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, Self

import uharfbuzz as hb

from tabletop.errors import InputError
from tabletop.files import read_bytes
from tabletop.render.colour import Colour
from tabletop.render.drawing import Text
from tabletop.render.paths import number

MAX_FONT_BYTES = 60_000_000
SMALLEST_MM = 1.7  # About 5 pt.

Anchor = Literal["start", "middle", "end"]
_SHIFT = {"start": 0.0, "middle": 0.5, "end": 1.0}


@dataclass(frozen=True)
class Face:
    """One font file, and the name by which Typst knows it."""

    path: Path
    family: str
    weight: int = 400
    style: str = "normal"

    @classmethod
    def load(cls, path: Path) -> Self:
        """The face in a user's font file."""
        import typst

        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "font.ttf").write_bytes(read_bytes(path, MAX_FONT_BYTES))
            found = typst.Fonts(False, False, [folder]).fonts()
        if not found:
            raise InputError(f"{path}: not a font; give a .ttf or .otf file")
        return cls(path.resolve(), found[0].family, found[0].weight, found[0].style)

    def covers(self, text: str) -> bool:
        return all(glyph for glyph, _, _ in _shaped(self.path, text, 0)[0])

    def width(self, text: str, tracking: float = 0.0) -> float:
        """The line's width at size 1."""
        return _shaped(self.path, text, tracking)[1]

    @property
    def cap_height(self) -> float:
        """The height of a capital at size 1."""
        font = _font(self.path)
        return float(font.get_glyph_extents(font.get_nominal_glyph(ord("H")) or 0).y_bearing) / 1000


@dataclass(frozen=True)
class Font:
    """A style of lettering. A line is set in the first of its faces that has every character."""

    faces: tuple[Face, ...]

    def face_for(self, text: str) -> Face:
        for face in self.faces:
            if face.covers(text):
                return face
        self.check(text)
        raise InputError(f"no one font has every character of {text!r}; add one with --font FILE")

    def uniform(self, text: str) -> "Font":
        """The font that sets every line of this text in one face, if any face can."""
        return Font(tuple(sorted(self.faces, key=lambda face: not face.covers(text))))

    def check(self, text: str) -> None:
        """Refuse a character that no face has, which would otherwise print as a box."""
        for letter in dict.fromkeys(text):
            if not letter.isspace() and not any(face.covers(letter) for face in self.faces):
                name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
                raise InputError(
                    f"no font has {letter!r} ({name}) in {text[:60]!r}; "
                    "add a font that does with --font FILE"
                )

    def width(self, text: str, size: float, tracking: float = 0.0) -> float:
        return self.face_for(text).width(text, tracking) * size

    def line(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        fill: Colour,
        anchor: Anchor = "middle",
        *,
        tracking: float = 0.0,
        within: float | None = None,
    ) -> Text:
        """A line whose capitals are centred on y. It shrinks by up to half to fit `within`."""
        face = self.face_for(text)
        width = face.width(text, tracking)
        if within is not None and width * size > within:
            if within / width < max(size / 2, SMALLEST_MM):
                raise InputError(f"{text!r} does not fit its {within:.0f} mm; shorten it")
            size = within / width
        left = x - width * size * _SHIFT[anchor]
        return Text(text, left, y + face.cap_height * size / 2, size, face, fill, tracking)

    def fit(
        self,
        text: str,
        width: float,
        height: float,
        size: float,
        *,
        smallest: float = SMALLEST_MM,
        leading: float = 1.25,
        tracking: float = 0.0,
    ) -> tuple[list[str], float]:
        """The text as lines, and the largest size up to `size` at which they fit the box."""
        self.check(text)
        while size >= smallest:
            lines = list(self._wrapped(text, width / size, tracking))
            widest = max((self.width(line, size, tracking) for line in lines), default=0)
            if widest <= width and len(lines) * size * leading <= height:
                return lines, size
            size *= 0.97
        raise InputError(f"{text!r} does not fit its {width:.0f} × {height:.0f} mm; shorten it")

    def paragraph(
        self,
        text: str,
        box: tuple[float, float, float, float],
        size: float,
        fill: Colour,
        anchor: Anchor = "start",
        *,
        leading: float = 1.25,
    ) -> list[Text]:
        """Text wrapped from the top of a box (x, y, width, height), shrinking to fit it."""
        x, y, width, height = box
        lines, size = self.fit(text, width, height, size, leading=leading)
        x += width * _SHIFT[anchor]
        return [
            self.line(line, x, y + (n + 0.5) * size * leading, size, fill, anchor)
            for n, line in enumerate(lines)
        ]

    def _wrapped(self, text: str, ems: float, tracking: float) -> Iterator[str]:
        line = ""
        for word in _words(text):
            if line and self.width((line + word).strip(), 1, tracking) > ems:
                yield line.strip()
                line = ""
            line += word
        if line:
            yield line.strip()


@dataclass(frozen=True)
class Fonts:
    """Our styles of lettering. Users' fonts stand behind each."""

    title: Font
    heading: Font
    body: Font
    bold: Font
    italic: Font

    @classmethod
    def load(cls, extra: Sequence[Path] = ()) -> Self:
        import fontpkg
        from font_source_sans_pro import font_files_ttf

        def sans(name: str, weight: int, style: str = "normal") -> Face:
            path = Path(font_files_ttf[f"SourceSansPro{name}"])
            return Face(path, "Source Sans Pro", weight, style)

        def display(family: str) -> Face:
            return Face(Path(fontpkg.path(family)), family)

        theirs = tuple(map(Face.load, extra))
        return cls(
            title=Font((display("Abril Fatface"), sans("Black", 900), *theirs)),
            heading=Font((display("Bebas Neue"), sans("Bold", 700), *theirs)),
            body=Font((sans("", 400), *theirs)),
            bold=Font((sans("Bold", 700), *theirs)),
            italic=Font((sans("It", 400, "italic"), sans("", 400), *theirs)),
        )

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(dict.fromkeys(face for font in vars(self).values() for face in font.faces))


def outline(text: Text) -> str:
    """The letters as path data, for readers of SVG that have no fonts."""
    scale = text.size / 1000
    parts = []
    for glyph, x, y in _shaped(text.face.path, text.text, text.tracking)[0]:
        left, base = text.x + x * text.size, text.y - y * text.size
        for verb, points in _contours(text.face.path, glyph):
            pairs = (f"{number(left + u * scale)} {number(base - v * scale)}" for u, v in points)
            parts.append(verb + " ".join(pairs))
    return "".join(parts)


def _words(text: str) -> Iterator[str]:
    """The pieces between which a line may break. Chinese and Japanese break anywhere."""
    word = ""
    for letter in " ".join(text.split()):
        word += letter
        if letter in " -" or unicodedata.east_asian_width(letter) == "W":
            yield word
            word = ""
    yield word


@cache
def _font(path: Path) -> Any:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(str(path))))
    font.scale = (1000, 1000)
    return font


@lru_cache(maxsize=4096)
def _shaped(path: Path, text: str, tracking: float) -> tuple[list[tuple[int, float, float]], float]:
    """Each glyph with its place, and the width of them all, at size 1."""
    if not text:
        return [], 0.0
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(_font(path), buffer)
    glyphs, pen = [], 0.0
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((info.codepoint, pen + at.x_offset / 1000, at.y_offset / 1000))
        pen += at.x_advance / 1000 + (tracking if at.x_advance else 0)
    return glyphs, pen - tracking


@cache
def _contours(path: Path, glyph: int) -> list[tuple[str, list[tuple[float, float]]]]:
    steps: list[tuple[str, list[tuple[float, float]]]] = []

    def record(verb: str) -> Any:
        return lambda *xy: steps.append((verb, list(zip(xy[:-1:2], xy[1::2], strict=True))))

    pen = hb.DrawFuncs()
    pen.set_move_to_func(record("M"))
    pen.set_line_to_func(record("L"))
    pen.set_quadratic_to_func(record("Q"))
    pen.set_cubic_to_func(record("C"))
    pen.set_close_path_func(record("Z"))
    _font(path).draw_glyph(glyph, pen, None)
    return steps
