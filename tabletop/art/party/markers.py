"""Markers that only the virtual tabletops use."""

from tabletop.art.party.mat import OUT_MM, VOTE_MM
from tabletop.kit import Kit
from tabletop.phrases import say_as
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import circle, star, sunburst


def draw_vote(kit: Kit, number: int, bleed_mm: float = 0.0) -> Drawing:
    """A casino chip with its owner's number."""
    theme = kit.theme
    face: list[Item] = [
        Shape(sunburst(0, 0, 52, 8, 0.35), theme.ink),
        Shape(circle(0, 0, 39), theme.paper, theme.ink, 2.5),
        kit.fonts.bold.line(str(number), 0, 0, 58, theme.ink),
    ]
    return _disc(face, theme.metal, VOTE_MM, bleed_mm)


def draw_out(kit: Kit, bleed_mm: float = 0.0) -> Drawing:
    """A seal for the card of a player who is out."""
    # Translators: a very short word, on a seal for a player who is out.
    theme, word = kit.theme, kit.language(say_as("seal", "OUT"))
    size = min(50, 74 / kit.fonts.heading.width(word, 1, 0.04))
    face: list[Item] = [
        stroke(circle(0, 0, 43), theme.paper, 2),
        kit.fonts.heading.line(word, 0, 0, size, theme.paper, tracking=0.04),
        Shape(star(0, -30, 6, 2.4, 4) + star(0, 30, 6, 2.4, 4), theme.paper),
    ]
    return _disc(face, mix(theme.danger, theme.ink, 0.3), OUT_MM, bleed_mm)


def _disc(face: list[Item], colour: Colour, size: float, bleed_mm: float) -> Drawing:
    return Drawing.centred(size, size, [place(face, scale=size / 100)]).bled(bleed_mm, colour)
