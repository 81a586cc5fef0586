"""The few flat colours that a poster is printed in."""

from dataclasses import dataclass
from typing import Self

from tabletop.kit import Theme
from tabletop.render.colour import BLACK, WHITE, Colour, channels, mix
from tabletop.render.drawing import Shape, stroke


@dataclass(frozen=True)
class Palette:
    """Colours by their job. In line art the large dark ones turn pale, and gain an outline."""

    line_art: bool
    ink: Colour
    dark: Colour  # A black suit.
    sheen: Colour  # The same suit where the light falls.
    light: Colour
    fold: Colour  # White cloth in shadow.
    skin: Colour
    shade: Colour  # Skin in shadow.
    metal: Colour
    accent: Colour
    deep: Colour  # The accent in shadow.

    @classmethod
    def of(cls, theme: Theme, colour: Colour) -> Self:
        ink, paper, accent = theme.ink, theme.paper, with_grey(colour, 0.44)
        if theme.line_art:
            return cls(
                line_art=True,
                ink=ink,
                dark=mix(paper, ink, 0.14),
                sheen=paper,
                light=paper,
                fold=mix(paper, ink, 0.08),
                skin=paper,
                shade=mix(paper, theme.metal, 0.24),
                metal=mix(paper, theme.metal, 0.6),
                accent=accent,
                deep=mix(accent, paper, 0.55),
            )
        skin = mix(paper, theme.glow, 0.2)
        return cls(
            line_art=False,
            ink=ink,
            dark=mix(ink, theme.hex, 0.22),
            sheen=mix(theme.hex, theme.hex_accent, 0.3),
            light=paper,
            fold=mix(paper, theme.hex_accent, 0.36),
            skin=skin,
            shade=mix(skin, theme.glow, 0.62),
            metal=theme.metal,
            accent=accent,
            deep=mix(accent, ink, 0.45),
        )

    def solid(self, path: str, fill: Colour) -> Shape:
        """A thing with an edge of its own, as against a shadow that lies on one."""
        return Shape(path, fill, self.ink, 0.5 if self.line_art else 0.35, rounded=True)

    def pen(self, path: str, width: float = 0.45, colour: Colour | None = None) -> Shape:
        return stroke(path, colour or self.ink, width, rounded=True)

    def seam(self, path: str, width: float = 0.4) -> Shape:
        """A line that shows on dark cloth."""
        return self.pen(
            path, width, self.ink if self.line_art else mix(self.sheen, self.light, 0.3)
        )


def with_grey(colour: Colour, grey: float) -> Colour:
    """The colour made just this light, from 0 to 1, so that no role's card is the darker."""
    red, green, blue = channels(colour)
    now = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    if now > grey:
        return mix(colour, BLACK, 1 - grey / now)
    return mix(colour, WHITE, (grey - now) / (1 - now))
