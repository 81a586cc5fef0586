"""The few flat colours that a poster is printed in."""

from dataclasses import dataclass
from typing import Self

from tabletop.kit import Theme
from tabletop.render.colour import BLACK, WHITE, Colour, channels, mix
from tabletop.render.drawing import Group, Item, Shape, place, stroke

ACCENT_GREY = 0.44


@dataclass(frozen=True)
class Palette:
    """Colours by their job. In line art the large dark ones turn pale inside their outlines."""

    theme: Theme
    accent: Colour  # The role's own colour, for small things.
    halo: Colour  # The same behind the character,
    dusk: Colour  # further from the light,
    night: Colour  # and furthest.
    dark: Colour  # A black suit,
    sheen: Colour  # and where the light falls on it.
    fold: Colour  # White cloth in shadow.
    tan: Colour  # Wood and gabardine,
    umber: Colour  # and their shadow.
    skin: Colour
    shade: Colour
    metal: Colour

    @classmethod
    def of(cls, theme: Theme, colour: Colour) -> Self:
        accent = with_grey(colour, ACCENT_GREY)
        return cls._pale(theme, accent) if theme.line_art else cls._rich(theme, accent)

    @classmethod
    def _rich(cls, theme: Theme, accent: Colour) -> Self:
        skin = mix(theme.paper, "#d98a5a", 0.32)
        return cls(
            theme,
            accent,
            halo=accent,
            dusk=mix(accent, theme.ground, 0.48),
            night=mix(accent, theme.ground, 0.74),
            dark=mix(theme.ink, theme.hex, 0.3),
            sheen=mix(theme.hex, theme.hex_accent, 0.4),
            fold=mix(theme.paper, theme.hex_accent, 0.34),
            tan=mix(theme.metal, theme.glow, 0.45),
            umber=mix(theme.glow, theme.ink, 0.22),
            skin=skin,
            shade=mix(skin, theme.glow, 0.58),
            metal=theme.metal,
        )

    @classmethod
    def _pale(cls, theme: Theme, accent: Colour) -> Self:
        paper = theme.paper
        return cls(
            theme,
            accent,
            halo=mix(paper, accent, 0.26),
            dusk=mix(paper, accent, 0.11),
            night=paper,
            dark=mix(paper, theme.ink, 0.15),
            sheen=paper,
            fold=mix(paper, theme.ink, 0.09),
            tan=mix(paper, theme.metal, 0.1),
            umber=mix(paper, theme.metal, 0.34),
            skin=paper,
            shade=mix(paper, theme.metal, 0.2),
            metal=mix(paper, theme.metal, 0.55),
        )

    @property
    def ink(self) -> Colour:
        return self.theme.ink

    @property
    def light(self) -> Colour:
        return self.theme.paper

    def solid(self, path: str, fill: Colour) -> Shape:
        """A thing with an edge of its own, as against a shadow that lies on one."""
        return Shape(path, fill, self.ink, 0.42, rounded=True)

    def shaded(self, path: str, fill: Colour, *marks: Item) -> Group:
        """A thing with shadows or a pattern, which stop at its edge."""
        return place([Shape(path, fill), place(marks, clip=path), self.pen(path, 0.42)])

    def pen(self, path: str, width: float = 0.42, colour: Colour | None = None) -> Shape:
        return stroke(path, colour or self.ink, width, rounded=True)

    def seam(self, path: str, width: float = 0.4) -> Shape:
        """A line that shows on dark cloth."""
        gleam = mix(self.sheen, self.light, 0.35)
        return self.pen(path, width, self.ink if self.theme.line_art else gleam)

    def tube(self, path: str, width: float, colour: Colour) -> Group:
        """A thick line with an edge."""
        return place([self.pen(path, width + 0.8), self.pen(path, width, colour)])


def both(*right: Item) -> Group:
    """The right half of something, and its mirror image."""
    return place([place(right, mirror=True), *right])


def with_grey(colour: Colour, grey: float) -> Colour:
    """The colour made just this light, from 0 to 1, so that no role's card is the darker."""
    red, green, blue = channels(colour)
    now = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    if now > grey:
        return mix(colour, BLACK, 1 - grey / now)
    return mix(colour, WHITE, (grey - now) / (1 - now))
