"""Measuring and fitting text. Sizes are the font's em, in mm."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from tabletop.errors import InputError
from tabletop.language import ENGLISH, Language
from tabletop.render.colour import Colour
from tabletop.render.drawing import Text
from tabletop.render.typeface import Typeface

SMALLEST_MM = 1.7  # About 5 pt.

Anchor = Literal["start", "middle", "end"]
_SHIFT = {"start": 0.0, "middle": 0.5, "end": 1.0}


@dataclass(frozen=True)
class Font:
    """A style of lettering. A line is set in the first of its faces that has every character."""

    faces: tuple[Typeface, ...]
    language: Language = ENGLISH

    def upper(self, text: str) -> str:
        return text.upper()

    def face_for(self, text: str) -> Typeface:
        for face in self.faces:
            if face.covers(text):
                return face
        self.check(text)
        raise InputError(f"no one font has every character of {text!r}; add a font that does")

    def uniform(self, text: str) -> "Font":
        """The font that sets every line of this text in one face, if any face can."""
        return Font(tuple(sorted(self.faces, key=lambda face: not face.covers(text))))

    def check(self, text: str) -> None:
        """Refuse a character that no face has, which would otherwise print as a box."""
        for letter in dict.fromkeys(text):
            if not letter.isspace() and not any(face.covers(letter) for face in self.faces):
                name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
                raise InputError(
                    f"no font has {letter!r} ({name}) in {text[:60]!r}; add a font that does"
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
    def load(
        cls,
        extra: Sequence[Path] = (),
        language: Language = ENGLISH,
        chosen: Mapping[str, Path] | None = None,
    ) -> Self:
        """`chosen` puts a font file before ours for "title", "heading" or "body"."""
        import fontpkg
        from font_source_sans_pro import font_files_ttf

        def sans(name: str, weight: int, style: str = "normal") -> Typeface:
            path = Path(font_files_ttf[f"SourceSansPro{name}"])
            return Typeface(path, "Source Sans Pro", weight, style)

        def display(family: str) -> Typeface:
            return Typeface(Path(fontpkg.path(family)), family)

        theirs = tuple(map(Typeface.load, extra))
        first = {style: [Typeface.load(path)] for style, path in (chosen or {}).items()}

        def font(style: str, *ours: Typeface) -> Font:
            return Font((*first.get(style, ()), *ours, *theirs), language)

        return cls(
            title=font("title", display("Abril Fatface"), sans("Black", 900)),
            heading=font("heading", display("Bebas Neue"), sans("Bold", 700)),
            body=font("body", sans("", 400)),
            bold=font("body", sans("Bold", 700)),
            italic=font("body", sans("It", 400, "italic"), sans("", 400)),
        )

    @property
    def users_files(self) -> list[Path]:
        """The fonts that stand behind ours."""
        faces = self.body.faces
        ours = max(n for n, face in enumerate(faces) if face.family == "Source Sans Pro")
        return [face.path for face in faces[ours + 1 :]]

    @property
    def faces(self) -> tuple[Typeface, ...]:
        return tuple(dict.fromkeys(face for font in vars(self).values() for face in font.faces))


def _words(text: str) -> Iterator[str]:
    """The pieces between which a line may break. Chinese and Japanese break anywhere."""
    word = ""
    for letter in " ".join(text.split()):
        word += letter
        if letter in " -" or unicodedata.east_asian_width(letter) == "W":
            yield word
            word = ""
    yield word
