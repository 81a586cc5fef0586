"""A drawing as SVG. This is the only module that knows svgwrite."""

from base64 import b64encode
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import tostring
from zlib import crc32

from tabletop.files import slug
from tabletop.render.drawing import Drawing, Group, Item, Picture, Shape, texts_in
from tabletop.render.lettering import outlines
from tabletop.render.paths import number


def to_svg(drawing: Drawing) -> str:
    """SVG at true size in mm. Text is outlined.

    It has no XML declaration and its ids come from their content, so it can go inside a page.
    """
    import svgwrite  # It is slow to import, and only a build's workers draw.

    width, height = number(drawing.width), number(drawing.height)
    canvas = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    if drawing.title:
        canvas.set_desc(title=drawing.title)
    outlines(text.setting for text in texts_in(drawing.items))  # In one batch, for later.
    writer = _Writer(canvas)
    for item in drawing.items:
        canvas.add(writer.element(item))
    return tostring(canvas.get_xml(), encoding="unicode")


def svg_file(drawing: Drawing) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{to_svg(drawing)}'.encode()


def data_url(data: bytes | Path, media_type: str) -> str:
    content = data.read_bytes() if isinstance(data, Path) else data
    return f"data:{media_type};base64,{b64encode(content).decode()}"


class _Writer:
    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.clips: set[str] = set()

    def element(self, item: Item) -> Any:
        if isinstance(item, Group):
            return self.group(item)
        if isinstance(item, Shape):
            return self.shape(item)
        if isinstance(item, Picture):
            return self.picture(item)
        return self.group(item.outlined)

    def shape(self, shape: Shape) -> Any:
        path = self.canvas.path(shape.path, fill=shape.fill or "none")
        if shape.stroke:
            path.update({"stroke": shape.stroke, "stroke-width": number(shape.width)})
        if shape.dash:
            path["stroke-dasharray"] = " ".join(map(number, shape.dash))
        if shape.rounded:
            path.update({"stroke-linecap": "round", "stroke-linejoin": "round"})
        return path

    def picture(self, picture: Picture) -> Any:
        x, y, width, height = map(number, picture.rect)
        address = data_url(picture.data, picture.media_type)
        return self.canvas.image(address, (x, y), (width, height), preserveAspectRatio="none")

    def group(self, group: Group) -> Any:
        element = self.canvas.g()
        if transform := _transform(group):
            element["transform"] = transform
        if group.layer:
            self.canvas["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
            names = {"id": slug(group.layer), "inkscape:label": group.layer}
            element.attribs.update(names | {"inkscape:groupmode": "layer"})
        if group.clip:
            element["clip-path"] = f"url(#{self.clip(group.clip)})"
        for item in group.items:
            element.add(self.element(item))
        return element

    def clip(self, path: str) -> str:
        name = f"clip-{crc32(path.encode()):08x}"
        if name not in self.clips:
            self.clips.add(name)
            self.canvas.defs.add(self.canvas.clipPath(id=name)).add(self.canvas.path(path))
        return name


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
