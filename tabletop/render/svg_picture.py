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
_IN_STYLE = re.compile(r"""(?:url\(|@import(?!\s*url))\s*['"]?([^'")]*)""", re.IGNORECASE)
_FONTS = re.compile(r"font-family\s*:[^;}!]*")


class Svg(NamedTuple):
    data: bytes
    has_text: bool
    has_html: bool


def read_svg(path: Path) -> Svg:
    try:
        root = fromstring(read_bytes(path, MAX_BYTES))
        if root.tag not in (f"{_SVG}svg", "svg"):
            raise InputError(f"{path}: not an SVG picture; save it again as one")
        for link in _links(root):
            if not link.strip().lower().startswith(("#", "data:")):
                raise InputError(
                    f"{path}: links to {link[:60]!r}, and an SVG cannot pull in other files; "
                    "embed that in it"
                )
        if root.tag == "svg":
            root.set("xmlns", _SVG.strip("{}"))
        names = {element.tag.removeprefix(_SVG) for element in root.iter()}
        if "text" in names:
            _give_last_font(root)
        return Svg(tostring(root), "text" in names, bool(names & {"foreignObject", "flowRoot"}))
    except (ParseError, RecursionError, ValueError) as error:
        raise InputError(f"{path}: damaged ({error}); save it again") from None


def _links(root: Element) -> Iterator[str]:
    for element in root.iter():
        name = element.tag.removeprefix(_SVG)
        for key, value in element.items():
            if key.rpartition("}")[2] != "href":
                yield from _IN_STYLE.findall(value)
            elif name != "a":  # A hyperlink draws nothing.
                yield value
        if name == "style":
            yield from _IN_STYLE.findall(element.text or "")


def _give_last_font(root: Element) -> None:
    """Text whose fonts are all unknown would come out blank."""
    root.attrib.setdefault("font-family", "serif")
    for element in root.iter():
        if fonts := element.get("font-family"):
            element.set("font-family", f"{fonts}, {LAST_FONT}")
        if style := element.get("style"):
            element.set("style", _FONTS.sub(rf"\g<0>, {LAST_FONT}", style))
        if element.tag.endswith("style") and element.text:
            element.text = _FONTS.sub(rf"\g<0>, {LAST_FONT}", element.text)
