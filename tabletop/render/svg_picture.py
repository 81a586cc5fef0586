"""A user's SVG file, made fit to draw: it stands alone, and its text has a font."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from tabletop.errors import InputError
from tabletop.files import read_bytes

MAX_BYTES = 30_000_000
LAST_FONT = "Source Sans Pro"

_SVG = "{http://www.w3.org/2000/svg}"
_SIDES = ("width", "height")
_IN_STYLE = re.compile(r"""(?:url\(|@import(?!\s*url))\s*['"]?([^'")]*)""", re.IGNORECASE)
_FONTS = re.compile(r"(?<![\w-])font(?:-family)?\s*:[^;}!]*")
_VARIABLE = re.compile(r"\b(?:var|light-dark)\(")
_DRAWN_DATA = re.compile(r"data:(?:image/(?:png|jpe?g|gif|webp|svg\+xml)|text/plain)?[;,]")


class Svg(NamedTuple):
    data: bytes
    text: str
    lost: tuple[str, ...]  # What it has that cannot be drawn, each with its remedy.


def read_svg(path: Path) -> Svg:
    try:
        root = fromstring(read_bytes(path, MAX_BYTES))
        if _name(root) != "svg":
            raise InputError(f"{path}: not an SVG picture; save it again as one")
        for link in _links(root):
            if not link.strip().lower().startswith(("#", "data:")):
                raise InputError(
                    f"{path}: links to {link[:60]!r}, and an SVG cannot pull in other files; "
                    "embed that in it"
                )
        if root.tag == "svg":
            root.set("xmlns", _SVG.strip("{}"))
        _size_by_view(root)
        if text := "".join(_words(each) for each in root.iter() if _name(each) == "text"):
            _give_last_font(root)
        return Svg(tostring(root), text, tuple(dict.fromkeys(_lost(root))))
    except (ParseError, RecursionError, ValueError, LookupError) as error:
        raise InputError(f"{path}: damaged ({error}); save it again") from None


def _name(element: Element) -> str:
    return element.tag.removeprefix(_SVG)


def _words(element: Element) -> str:
    return "".join(element.itertext()).strip()


def _hrefs(element: Element) -> list[str]:
    return [value.strip() for key, value in element.items() if key.rpartition("}")[2] == "href"]


def _styles(element: Element) -> list[str]:
    """Wherever CSS may be."""
    values = [value for key, value in element.items() if not key.endswith("href")]
    return [*values, element.text or ""] if _name(element) == "style" else values


def _links(root: Element) -> Iterator[str]:
    for element in root.iter():
        if _name(element) != "a":  # A hyperlink draws nothing.
            yield from _hrefs(element)
        for style in _styles(element):
            yield from _IN_STYLE.findall(style)


def _lost(root: Element) -> Iterator[str]:
    # A switch has something else to show in place of what cannot be drawn.
    spare = {child for each in root.iter() if _name(each) == "switch" for child in each[:-1]}
    for element in root.iter():
        name = _name(element)
        if name in ("foreignObject", "flowRoot") and _words(element) and element not in spare:
            yield "a text box, which cannot be drawn; turn the text into paths"
        if name.lower() == "meshgradient":
            yield "a mesh gradient, which cannot be drawn; save the picture as PNG"
        if name == "image" and not all(map(_DRAWN_DATA.match, _hrefs(element))):
            yield "a picture in it that cannot be drawn; embed that as PNG or JPEG"
        if any(_VARIABLE.search(style) for style in _styles(element)):
            yield "CSS variables, which come out black; write the colours themselves"


def _size_by_view(root: Element) -> None:
    """With only a width or a height, its shape is that of its view box, as in a browser."""
    if root.get("viewBox") and any(
        root.get(side, "auto").endswith(("%", "auto")) for side in _SIDES
    ):
        for side in _SIDES:
            root.attrib.pop(side, None)


def _give_last_font(root: Element) -> None:
    """Text whose fonts are all unknown would come out blank."""
    root.attrib.setdefault("font-family", "serif")
    for element in root.iter():
        if fonts := element.get("font-family"):
            element.set("font-family", f"{fonts}, {LAST_FONT}")
        if style := element.get("style"):
            element.set("style", _FONTS.sub(rf"\g<0>, {LAST_FONT}", style))
        if _name(element) == "style" and element.text:
            element.text = _FONTS.sub(rf"\g<0>, {LAST_FONT}", element.text)
