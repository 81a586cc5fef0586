"""A drawing as SVG."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, tostring
from zlib import crc32

from tabletop.files import slug
from tabletop.render.drawing import Drawing, Group, Item, Picture, Shape, texts_in
from tabletop.render.lettering import outlines
from tabletop.render.paths import number

_ROOT = {
    "baseProfile": "full",
    "version": "1.1",
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:ev": "http://www.w3.org/2001/xml-events",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
}


def to_svg(drawing: Drawing) -> str:
    """SVG at true size in mm. Text is outlined.

    It has no XML declaration and its ids come from their content, so it can go inside a page.
    """
    outlines(text.setting for text in texts_in(drawing.items))  # In one batch, for later.
    writer, width, height = _Writer(), number(drawing.width), number(drawing.height)
    body = [writer.element(item) for item in drawing.items]
    size = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    title = _element("title", {})
    title.text = drawing.title
    head = [*([title] if drawing.title else []), _element("defs", {}, writer.clips.values())]
    root = _element("svg", _ROOT | size | writer.namespaces, [*head, *body])
    return tostring(root, encoding="unicode")


def svg_file(drawing: Drawing) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{to_svg(drawing)}'.encode()


def data_url(data: bytes | Path, media_type: str) -> str:
    content = data.read_bytes() if isinstance(data, Path) else data
    return f"data:{media_type};base64,{b64encode(content).decode()}"


class _Writer:
    """Items as elements. It gathers what they need declared at the top of the file."""

    def __init__(self) -> None:
        self.clips: dict[str, Element] = {}
        self.namespaces: dict[str, str] = {}

    def element(self, item: Item) -> Element:
        if isinstance(item, Group):
            return self.group(item)
        if isinstance(item, Shape):
            return _shape(item)
        if isinstance(item, Picture):
            return _picture(item)
        return self.group(item.outlined)

    def group(self, group: Group) -> Element:
        attributes = {"transform": _transform(group)}
        if group.layer:
            self.namespaces["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
            attributes |= {"id": slug(group.layer), "inkscape:label": group.layer}
            attributes["inkscape:groupmode"] = "layer"
        if group.clip:
            name = f"clip-{crc32(group.clip.encode()):08x}"
            path = _element("path", {"d": group.clip})
            self.clips[name] = _element("clipPath", {"id": name}, [path])
            attributes["clip-path"] = f"url(#{name})"
        return _element("g", attributes, [self.element(item) for item in group.items])


def _element(tag: str, attributes: Mapping[str, str], children: Iterable[Element] = ()) -> Element:
    """Attributes go in order of name, and empty ones are left out."""
    element = Element(tag, {name: value for name, value in sorted(attributes.items()) if value})
    element.extend(children)
    return element


def _shape(shape: Shape) -> Element:
    attributes = {"d": shape.path, "fill": shape.fill or "none"}
    if shape.stroke:
        attributes |= {"stroke": shape.stroke, "stroke-width": number(shape.width)}
    if shape.dash:
        attributes["stroke-dasharray"] = " ".join(map(number, shape.dash))
    if shape.rounded:
        attributes |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
    return _element("path", attributes)


def _picture(picture: Picture) -> Element:
    place = dict(zip(("x", "y", "width", "height"), map(number, picture.rect), strict=True))
    address = data_url(picture.data, picture.media_type)
    return _element("image", place | {"xlink:href": address, "preserveAspectRatio": "none"})


def _transform(group: Group) -> str:
    steps = []
    if group.x or group.y:
        steps.append(f"translate({number(group.x)} {number(group.y)})")
    if group.turn:
        steps.append(f"rotate({number(group.turn)})")
    if group.scale != 1 or group.mirror:
        across = -group.scale if group.mirror else group.scale
        steps.append(f"scale({across:.7g} {group.scale:.7g})")
    return " ".join(steps)
