"""A style of lettering, which fits text into its room. Sizes are the font's em, in mm."""

import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass, field, replace
from itertools import count, takewhile
from typing import Literal

from tabletop.language import Language
from tabletop.render.colour import Colour
from tabletop.render.drawing import Text
from tabletop.render.lettering import Setting, Side, extent
from tabletop.render.misfits import refuse
from tabletop.render.paths import Rect
from tabletop.render.scripts import capitals, direction, is_joined
from tabletop.render.typeface import Typeface

SMALLEST_MM = 1.7  # About 5 pt.
SHRINK = 0.97  # From each size that is tried to the next.
MOST_LETTERS = 5000  # More than this fit nothing that we draw.

Anchor = Literal["start", "middle", "end"]
_SIDES: dict[Anchor, Side] = {"start": "left", "middle": "center", "end": "right"}
_MIRRORED: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}
_SHIFT = {"start": 0.0, "middle": 0.5, "end": 1.0}


@dataclass(frozen=True)
class Font:
    faces: tuple[Typeface, ...]
    weight: int
    style: str
    language: Language
    shelf: tuple[Typeface, ...] = field(repr=False)  # The faces of every style.

    def upper(self, text: str) -> str:
        return capitals(text, self.language)

    def uniform(self, text: str) -> "Font":
        """This font, led by the face with most of these letters, so that no word mixes faces."""
        letters = [letter for letter in set(text) if letter.isalpha()]
        if all(map(self.faces[0].has, letters)):
            return self
        lead = max(self.faces, key=lambda face: sum(map(face.has, letters)))
        return replace(self, faces=tuple(dict.fromkeys([lead, *self.faces])))

    def check(self, text: str) -> None:
        """Refuse a character that no face has, which would otherwise print as a box."""
        for letter in dict.fromkeys(text):
            if not letter.isspace() and not any(face.has(letter) for face in self.faces):
                name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
                refuse(
                    text, f"no font has {letter!r} ({name}) in {text[:60]!r}; add a font that does"
                )
                return

    def width(self, text: str, size: float, tracking: float = 0.0) -> float:
        return extent(self._setting(text, tracking)).width * size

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
        """A line whose capitals are centred on y. It shrinks by up to half to fit `within`.

        "start" is its left end in any script. Text with newlines is smaller, to take the same room.
        """
        setting, least = self._setting(text, tracking), max(size / 2, SMALLEST_MM)
        if breaks := setting.text.count("\n"):
            setting, size = replace(setting, leading=1.05), size / (1 + 0.7 * breaks)
        fitted = size if within is None else min(size, within / (extent(setting).width or 1e-9))
        if fitted < least and (breaks or fitted < size):
            room = f"{within:.0f} mm" if within else "line"
            refuse(text, f"{_quoted(text)} does not fit its {room}; shorten it")
        y += (setting.faces[0].cap_height - breaks * setting.leading) * fitted / 2
        return Text(replace(setting, side=_SIDES[anchor]), x, y, fitted, fill)

    def block(
        self,
        text: str,
        box: Rect,
        size: float,
        fill: Colour,
        anchor: Anchor = "middle",
        *,
        smallest: float = SMALLEST_MM,
        leading: float = 1.25,
        tracking: float = 0.0,
    ) -> Text:
        """One paragraph, halfway down a box, shrinking to fit it."""
        x, y, width, height = box
        setting, size = self._fitted(text, width, height, size, smallest, leading, tracking)
        y += (height - (extent(setting).lines - 1) * size * leading) / 2
        return _from_top(setting, x + width * _SHIFT[anchor], y, size, fill, anchor)

    def paragraph(
        self,
        text: str,
        box: Rect,
        size: float,
        fill: Colour,
        anchor: Anchor = "start",
        *,
        leading: float = 1.25,
    ) -> list[Text]:
        """Text wrapped from the top of a box, shrinking to fit it. Hebrew starts at the right."""
        x, y, width, height = box
        setting, size = self._fitted(text, width, height, size, SMALLEST_MM, leading, 0)
        x, y = x + width * _SHIFT[anchor], y + size * leading / 2
        return [_from_top(setting, x, y, size, fill, anchor)]

    def _fitted(
        self,
        text: str,
        width: float,
        height: float,
        size: float,
        smallest: float,
        leading: float,
        tracking: float,
    ) -> tuple[Setting, float]:
        whole = replace(self._setting(text, tracking), leading=leading)
        sizes = list(takewhile(lambda each: each >= smallest, (size * SHRINK**n for n in count())))

        def at(size: float) -> Setting | None:
            return _wrapped(whole, width / size, height / size)

        step = 0 if at(size) else bisect_left(sizes, True, key=lambda each: bool(at(each)))
        if step < len(sizes) and (setting := at(sizes[step])):
            return setting, sizes[step]
        refuse(text, f"{_quoted(text)} does not fit its {width:.0f} × {height:.0f} mm; shorten it")
        return replace(whole, text=""), size

    def _setting(self, text: str, tracking: float) -> Setting:
        self.check(text)
        lines = (re.sub("[ \t]+", " ", line).strip(" ") for line in text.strip().splitlines())
        text = unicodedata.normalize("NFC", "\n".join(lines))[:MOST_LETTERS]
        faces, tracking = self.uniform(text).faces, 0.0 if is_joined(text) else tracking
        slanted = [face for face in faces if face.style != "normal"]
        slants = all(any(face.has(letter) for face in slanted) for letter in "".join(text.split()))
        style = self.style if slants else "normal"  # Typst tries only one cut of a family.
        return Setting(text, faces, self.weight, style, self.language, self.shelf, tracking)


def _wrapped(whole: Setting, width: float, height: float) -> Setting | None:
    """The text in a box of so many ems, with hyphens only if it needs them. Titles get none."""
    for hyphenate in (False,) if whole.tracking else (False, True):
        setting = replace(whole, wrap=width, hyphenate=hyphenate)
        longest, lines = extent(setting)
        if longest < width - 1e-6 and lines * whole.leading <= height:
            return setting
    return None


def _from_top(
    setting: Setting, x: float, y: float, size: float, fill: Colour, anchor: Anchor
) -> Text:
    """A paragraph whose box has its left edge, middle or right edge at x."""
    is_mirrored = direction(setting.text, setting.language) == "rtl"
    flush = _MIRRORED[anchor] if is_mirrored else anchor
    x += (_SHIFT[flush] - _SHIFT[anchor]) * (setting.wrap or 0) * size
    y += setting.faces[0].cap_height * size / 2
    return Text(replace(setting, side=_SIDES[flush]), x, y, size, fill)


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 100 else f"{text[:60]}…")
