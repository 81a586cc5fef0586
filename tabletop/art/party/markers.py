"""Markers that only the virtual tabletops use."""

from tabletop.art.party.mat import OUT_MM, VOTE_MM
from tabletop.kit import Kit
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import circle, rectangle, star, sunburst

# A lying weapon has a pool of light, which is wider than a figure and so shows from under one.
POOL = 0.94  # Of a hex's width.
POOL_ALPHA = 72
# A carried weapon is a badge at its carrier's lower right.
BADGE_SCALE = 0.75
BADGE_OFFSET = 0.3  # Of the figure's width, from its centre.


def draw_vote(kit: Kit, number: int) -> Drawing:
    """A casino chip with its owner's number."""
    theme = kit.theme
    face: list[Item] = [
        Shape(sunburst(0, 0, 52, 8, 0.35), theme.ink),
        Shape(circle(0, 0, 39), theme.paper, theme.ink, 2.5),
        kit.fonts.bold.line(str(number), 0, 0, 58, theme.ink),
    ]
    return _disc(face, theme.metal, VOTE_MM)


def draw_out(kit: Kit) -> Drawing:
    """A seal for the card of a player who is out."""
    theme = kit.theme
    face: list[Item] = [
        stroke(circle(0, 0, 43), theme.paper, 2),
        kit.fonts.heading.line("OUT", 0, 0, 50, theme.paper, tracking=0.04),
        Shape(star(0, -30, 6, 2.4, 4) + star(0, 30, 6, 2.4, 4), theme.paper),
    ]
    return _disc(face, mix(theme.danger, theme.ink, 0.3), OUT_MM)


def _disc(face: list[Item], colour: Colour, size: float) -> Drawing:
    ground = Shape(rectangle(-60, -60, 120, 120), colour)
    return Drawing.centred(size, size, [place([ground, *face], scale=size / 100)])
