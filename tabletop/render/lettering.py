"""Text as Typst sets it. Typst shapes, orders, wraps and hyphenates; lengths here are in ems."""

import re
from base64 import b64decode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple
from xml.etree.ElementTree import Element, fromstring

from tabletop.language import Language
from tabletop.render.paths import Rect
from tabletop.render.scripts import direction
from tabletop.render.typeface import Typeface
from tabletop.render.typesetter import typesetter

UNITS_PER_EM = 1000  # Of outlines, as in `lettering.typ`.
MOST_KEPT = 4096  # Outlines.

Side = Literal["left", "center", "right"]

_HREF = "{http://www.w3.org/1999/xlink}href"
_NUMBER = re.compile(r"-?[\d.]+(?:e-?\d+)?")


@dataclass(frozen=True)
class Setting:
    """Some text, and all that decides its shape."""

    text: str
    faces: tuple[Typeface, ...]  # Each letter comes from the first that has it.
    weight: int
    style: str
    language: Language
    shelf: tuple[Typeface, ...] = field(repr=False)  # Those of every style.
    tracking: float = 0.0  # Extra space between letters.
    leading: float = 1.25  # From baseline to baseline.
    side: Side = "left"  # Of each line, at the origin.
    wrap: float | None = None
    hyphenate: bool = False

    def to_json(self) -> dict[str, Any]:
        plain = ("text", "weight", "style", "tracking", "leading", "side", "wrap", "hyphenate")
        return {name: getattr(self, name) for name in plain} | {
            "families": [face.family for face in self.faces],
            "dir": direction(self.text, self.language),
            **locale(self.language),
        }


class Extent(NamedTuple):
    width: float  # Of the longest line. A word too long to wrap makes it the whole of `wrap`.
    lines: int


class Outlines(NamedTuple):
    """Letters in font units, with y running up."""

    path: str
    pictures: tuple[tuple[bytes, str, Rect], ...]  # Colour emoji, with y running down.


def locale(language: Language) -> dict[str, str | None]:
    """A language as Typst names it."""
    lang, *rest = language.code.split("-")
    region = next((part for part in rest if len(part) == 2 and part.isalpha()), None)
    return {"lang": lang, "region": region or ("TW" if "Hant" in rest else None)}


@lru_cache(maxsize=4096)
def extent(setting: Setting) -> Extent:
    width, drop = typesetter(setting.shelf).measure(setting.to_json())
    return Extent(width, round(drop / setting.leading) + 1)


_kept: dict[Setting, Outlines] = {}


def outlines(settings: Iterable[Setting]) -> dict[Setting, Outlines]:
    """Many at once are quicker than one by one."""
    known = {setting: _kept.get(setting) for setting in settings}
    found = {setting: shapes for setting, shapes in known.items() if shapes}
    new = [setting for setting in known if setting not in found]
    for shelf in {setting.shelf for setting in new}:
        batch = [setting for setting in new if setting.shelf == shelf]
        svgs = typesetter(shelf).svgs(setting.to_json() for setting in batch)
        found.update(zip(batch, map(_read, svgs), strict=True))
    if len(_kept) > MOST_KEPT:
        _kept.clear()
    _kept.update(found)
    return found


def _read(svg: bytes) -> Outlines:
    """Typst's SVG uses a symbol for each letter, which cutters drop, so they become one path."""
    root = fromstring(svg)
    symbols = {f"#{each.get('id')}": each[0] for each in root.iterfind(".//{*}symbol") if len(each)}
    path, pictures = "", []
    for use, (across, down, x, y) in _uses(root, _Placing()):
        if (glyph := symbols.get(use.attrib[_HREF])) is None:
            continue
        if steps := glyph.get("d"):  # All but the first of them are relative.
            path += f"M{x:.1f} {-y:.1f}{steps.removeprefix('M 0 0').strip()}"
        else:
            across, down, x, y = _Placing(across, down, x, y).then(glyph)
            media_type, _, data = glyph.attrib[_HREF].removeprefix("data:").partition(";base64,")
            size = across * float(glyph.attrib["width"]), down * float(glyph.attrib["height"])
            pictures.append((b64decode(data), media_type, (x, y, *size)))
    return Outlines(path, tuple(pictures))


class _Placing(NamedTuple):
    """A scale and a move. Typst never turns a letter by itself."""

    across: float = 1.0
    down: float = 1.0
    x: float = 0.0
    y: float = 0.0

    def then(self, element: Element) -> "_Placing":
        across, down, x, y = self
        steps = re.findall(r"(\w+)\((.*?)\)", element.get("transform", ""))
        for verb, given in [*steps, ("translate", f"{element.get('x', 0)} {element.get('y', 0)}")]:
            n = [float(number) for number in _NUMBER.findall(given)]
            if verb != "matrix":
                n = [n[0], 0, 0, n[-1], 0, 0] if verb == "scale" else [1, 0, 0, 1, *n, 0]
            x, y, across, down = x + across * n[4], y + down * n[5], across * n[0], down * n[3]
        return _Placing(across, down, x, y)


def _uses(parent: Element, placing: _Placing) -> Iterator[tuple[Element, _Placing]]:
    for child in parent:
        if child.tag.endswith("}use"):
            yield child, placing.then(child)
        elif child.tag.endswith("}g"):
            yield from _uses(child, placing.then(child))
