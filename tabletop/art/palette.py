"""The inks that a poster is printed in, and the ways of laying them on."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from tabletop.render.colour import BLACK, WHITE, Colour, channels, mix, shades
from tabletop.render.drawing import Group, Item, Shape, place, stroke
from tabletop.render.look import Theme

ACCENT_GREYS = 0.38, 0.56  # No role's card may be much the darker, or it would show through.
OUTLINE = 0.36
FLESH = "#e09a62"
# From the light to the deepest shadow. A theme's lamps and ink would turn a face green or blue.
SKIN = "#efd4b4", "#c58761", "#5d372e", "#12131a"

_NUMBER = re.compile(r"-?[\d.]+")


@dataclass(frozen=True)
class Palette:
    """Colours by their job. In line art the large dark ones turn pale inside their outlines."""

    theme: Theme
    accent: Colour  # The role's own colour, for small things.
    blaze: Colour  # The light behind the character,
    halo: Colour  # a little way off,
    dusk: Colour  # further,
    night: Colour  # and furthest.
    dark: Colour  # A black suit,
    sheen: Colour  # and where the light falls on it.
    fold: Colour  # White cloth in shadow.
    tan: Colour  # Wood and gabardine,
    umber: Colour  # and their shadow.
    skin: Colour  # In the light,
    shade: Colour  # turning from it,
    deep: Colour  # and out of it.
    metal: Colour

    @classmethod
    def of(cls, theme: Theme, colour: Colour) -> Self:
        accent = within_greys(colour, *ACCENT_GREYS)
        return cls._pale(theme, accent) if theme.line_art else cls._rich(theme, accent)

    @classmethod
    def _rich(cls, theme: Theme, accent: Colour) -> Self:
        skin, shade, deep, _ = SKIN
        return cls(
            theme,
            accent,
            blaze=_lamplit(accent),
            halo=accent,
            dusk=mix(accent, theme.ground, 0.52),
            night=mix(accent, theme.ground, 0.84),
            dark=mix(theme.ink, theme.hex, 0.16),
            sheen=mix(theme.hex_accent, theme.muted, 0.12),
            fold=mix(theme.paper, mix(theme.hex_accent, accent, 0.25), 0.46),
            tan=mix(theme.metal, theme.glow, 0.35),
            umber=mix(theme.glow, theme.ink, 0.5),
            skin=skin,
            shade=shade,
            deep=deep,
            metal=theme.metal,
        )

    @classmethod
    def _pale(cls, theme: Theme, accent: Colour) -> Self:
        paper = theme.paper
        return cls(
            theme,
            accent,
            blaze=mix(paper, accent, 0.1),
            halo=mix(paper, accent, 0.28),
            dusk=mix(paper, accent, 0.12),
            night=paper,
            dark=mix(paper, theme.ink, 0.14),
            sheen=paper,
            fold=mix(paper, theme.ink, 0.08),
            tan=mix(paper, theme.metal, 0.08),
            umber=mix(paper, theme.metal, 0.3),
            skin=paper,
            shade=mix(paper, FLESH, 0.26),
            deep=mix(paper, FLESH, 0.55),
            metal=mix(paper, theme.metal, 0.55),
        )

    @property
    def ink(self) -> Colour:
        return self.theme.ink

    @property
    def light(self) -> Colour:
        return self.theme.paper

    @property
    def rouge(self) -> Colour:
        return mix(self.theme.danger, "#8c0f1e", 0.55)

    def solid(self, path: str, fill: Colour) -> Shape:
        """A thing, as against a shadow that lies on one. Line art gives it an outline."""
        edge = self.ink if self.theme.line_art else None
        return Shape(path, fill, edge, OUTLINE, rounded=True)

    def shaded(self, path: str, fill: Colour, *marks: Item) -> Group:
        """A thing with shadows or a pattern, which stop at its edge."""
        edge = [self.pen(path)] if self.theme.line_art else []
        return place([Shape(path, fill), place(marks, clip=path), *edge])

    def airbrush(
        self, outer: str, inner: str, under: Colour, over: Colour, steps: int = 8
    ) -> Group:
        """Colour that builds up from one outline to another with the same points.

        Flat steps do the work of a gradient. Line art takes only the inner outline.
        """
        shares = [1.0] if self.theme.line_art else [(n + 1) / steps for n in range(steps)]
        between = _blend(outer, inner)
        return place(Shape(between(share), mix(under, over, share)) for share in shares)

    def wash(self, outer: str, inner: str, under: Colour, over: Colour) -> Group:
        """The same for a large picture, in steps too small to see."""
        return self.airbrush(outer, inner, under, over, len(shades(under, over, 2)) - 1)

    def pen(self, path: str, width: float = OUTLINE, colour: Colour | None = None) -> Shape:
        return stroke(path, colour or self.ink, width, rounded=True)

    def seam(self, path: str, width: float = 0.3, colour: Colour | None = None) -> Shape:
        """A line that takes its colour from the painting, and is plain ink in line art."""
        painted = colour or mix(self.sheen, self.light, 0.25)
        return self.pen(path, width, self.ink if self.theme.line_art else painted)

    def tube(self, path: str, width: float, colour: Colour) -> Group:
        """A thick line with an edge."""
        return place([self.pen(path, width + 2 * OUTLINE), self.pen(path, width, colour)])


def both(*right: Item) -> Group:
    """The right half of something, and its mirror image."""
    return place([place(right, mirror=True), *right])


def within_greys(colour: Colour, darkest: float, lightest: float) -> Colour:
    """The colour, made no darker and no lighter than these greys, from 0 to 1."""
    red, green, blue = channels(colour)
    now = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    if now > lightest:
        return mix(colour, BLACK, 1 - lightest / now)
    return mix(colour, WHITE, max(0, darkest - now) / (1 - now))


def _lamplit(colour: Colour) -> Colour:
    """Brighter and warmer. Mixing with white would turn red to pink, and with gold blue to grey."""
    lifted = zip(channels(colour), (0.5, 0.5, 0.8), strict=True)
    return "#" + bytes(round(255 * (level / 255) ** power) for level, power in lifted).hex()


def _blend(one: str, other: str) -> Callable[[float], str]:
    """The paths on the way from one to another, by the share of it."""
    form = _NUMBER.sub("%g ", one)
    starts, ends = ([float(each) for each in _NUMBER.findall(path)] for path in (one, other))
    moves = [(start, end - start) for start, end in zip(starts, ends, strict=True)]
    return lambda share: form % tuple(round(start + way * share, 2) for start, way in moves)
