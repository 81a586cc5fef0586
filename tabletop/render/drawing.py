"""A drawing as a value: flat, opaque shapes, text and pictures, in mm, with y running down.

There are no gradients, blurs or see-through colours. Tabletopia refuses transparency, blur turns
a PDF into a bitmap, and flat colour is quick to render. `colour.mix` does their work.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from tabletop.render.colour import Colour
from tabletop.render.lettering import UNITS_PER_EM, Setting, outlines
from tabletop.render.paths import Rect, rectangle


@dataclass(frozen=True)
class Shape:
    """An SVG path, filled, stroked or both. `paths` makes the usual ones."""

    path: str
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.0
    dash: tuple[float, ...] = ()
    rounded: bool = False


@dataclass(frozen=True)
class Text:
    """A line or a paragraph, anchored at x on its first baseline y. A `Font` makes these."""

    setting: Setting
    x: float
    y: float
    size: float
    fill: Colour

    @property
    def text(self) -> str:
        return self.setting.text

    @property
    def outlined(self) -> "Group":
        """The letters as shapes, for readers of SVG that have no fonts."""
        path, pictures = outlines([self.setting])[self.setting]
        upright = [place([Shape(path, self.fill)], turn=180, mirror=True)] if path else []
        emoji = (Picture(*picture) for picture in pictures)
        return place([*upright, *emoji], self.x, self.y, scale=self.size / UNITS_PER_EM)


@dataclass(frozen=True)
class Picture:
    """A PNG, JPEG or SVG file's bytes, stretched over a rectangle. `bleed` makes these."""

    data: bytes
    media_type: str
    rect: Rect


@dataclass(frozen=True)
class Group:
    """Items clipped, mirrored, scaled, turned clockwise in degrees and moved, in that order."""

    items: tuple["Item", ...]
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    turn: float = 0.0
    mirror: bool = False
    clip: str | None = None
    layer: str = ""  # Its name in a drawing program.


Item = Shape | Text | Picture | Group


def place(
    items: Iterable[Item],
    x: float = 0.0,
    y: float = 0.0,
    *,
    scale: float = 1.0,
    turn: float = 0.0,
    mirror: bool = False,
    clip: str | None = None,
) -> Group:
    """The items with their origin moved to (x, y)."""
    return Group(tuple(items), x, y, scale, turn, mirror, clip)


def layer(name: str, items: Iterable[Item]) -> Group:
    return Group(tuple(items), layer=name)


def stroke(path: str, colour: Colour, width: float, *dash: float, rounded: bool = False) -> Shape:
    """A line along a path."""
    return Shape(path, None, colour, width, dash, rounded)


@dataclass(frozen=True)
class Drawing:
    """Items on a canvas whose origin is its top left corner."""

    width: float
    height: float
    items: tuple[Item, ...]
    title: str = ""

    @classmethod
    def centred(cls, width: float, height: float, items: Iterable[Item], title: str = "") -> Self:
        """A canvas round items that were drawn about the origin."""
        return cls(width, height, (place(items, width / 2, height / 2),), title)

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def at(self, x: float, y: float, *, scale: float = 1.0, turn: float = 0.0) -> Group:
        """This drawing as a part of another, with its centre at (x, y)."""
        centred = place(self.items, -self.width / 2, -self.height / 2)
        return place([centred], x, y, scale=scale, turn=turn)

    def bled(self, bleed_mm: float, ground: Colour) -> Self:
        """This drawing with a border of its ground."""
        width, height = self.width + 2 * bleed_mm, self.height + 2 * bleed_mm
        border = Shape(rectangle(-1, -1, width + 2, height + 2), ground)
        items = (border, place(self.items, bleed_mm, bleed_mm))
        return replace(self, width=width, height=height, items=items)


def texts_in(items: Iterable[Item]) -> Iterator[Text]:
    """Every text, however deep."""
    for item in items:
        if isinstance(item, Group):
            yield from texts_in(item.items)
        elif isinstance(item, Text):
            yield item
