"""The colours, lettering and language that pages, sheets and virtual tables are dressed in."""

from dataclasses import dataclass

from tabletop.language import Language
from tabletop.render.colour import Colour
from tabletop.render.fonts import Fonts


@dataclass(frozen=True)
class Theme:
    """Colours by their job. `line_art` asks for outlines on white in place of solid colour."""

    name: str
    line_art: bool
    ground: Colour  # Behind everything.
    sky: Colour
    glow: Colour  # The city's light on the horizon.
    hex: Colour
    hex_accent: Colour
    metal: Colour  # Frames and ornament.
    text: Colour  # On the ground.
    muted: Colour
    paper: Colour  # The light part of a piece or a card.
    ink: Colour  # On paper.
    danger: Colour
    safe: Colour
    scenery: bool = True  # Whether the city is drawn.


@dataclass(frozen=True, eq=False)
class Look:
    theme: Theme
    fonts: Fonts
    language: Language
