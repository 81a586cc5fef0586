"""Collars. A recruit sits on one, and its new family shows all round its old."""

from tabletop.art.wars.emblems import emblem
from tabletop.art.wars.tokens import TokenFace, token_at
from tabletop.kit import Kit
from tabletop.render.colour import clearest, legible, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.outline import Outline
from tabletop.render.paths import circle, polar, rectangle

HEX_SHARE = 0.97  # It stays inside its hex's lines.
MOST = 1.35  # In goons' widths, so that a large hex has no large collar.
HEXAGON = 2 / 3**0.5  # Its width across the corners, over that across the flats.


def collar_outline(kit: Kit) -> Outline:
    flats = round(min(HEX_SHARE * kit.hex_mm, MOST * kit.kinds["goon"].size_mm), 1)
    return Outline(flats * HEXAGON, flats, "hexagon")


def draw_collar(kit: Kit, family: str, bleed_mm: float = 0.0) -> Drawing:
    width, height = (side + 2 * bleed_mm for side in collar_outline(kit).size)
    ground = Shape(rectangle(-width, -height, 2 * width, 2 * height), kit.livery(family).colour)
    return Drawing.centred(width, height, [ground, *_marks(kit, family)])


def collar_at(kit: Kit, family: str, x: float, y: float, flats: float, goon: str = "") -> Item:
    """A collar as it lies on the board, and perhaps a goon of another family on it."""
    outline = collar_outline(kit)
    upright = outline.turned().path()
    items = [
        stroke(upright, kit.theme.paper, 1.2),
        Shape(upright, kit.livery(family).colour),
        *_marks(kit, family, first=0),
    ]
    if goon:
        items.append(token_at(kit, TokenFace("goon", goon), 0, 0, kit.kinds["goon"].size_mm))
    return place(items, x, y, scale=flats / outline.height)


def _marks(kit: Kit, family: str, first: float = 30) -> list[Item]:
    """An emblem in each corner, from the bearing `first`, and a pale seat for the goon."""
    theme, colour = kit.theme, kit.livery(family).colour
    seat, corner = kit.kinds["goon"].size_mm * 0.52, collar_outline(kit).width / 2
    bright, room = clearest(colour, theme.paper, theme.ink), corner - seat
    return [
        Shape(circle(0, 0, seat), theme.paper),
        stroke(circle(0, 0, seat * 0.8), mix(theme.paper, colour, 0.7), seat * 0.025),
        emblem(kit, family, 0, 0, seat * 0.85, legible(colour, theme.paper, theme.ink, 1.7)),
        *(
            emblem(kit, family, *polar(seat + room * 0.42, first + 60 * n), room * 0.56, bright)
            for n in range(6)
        ),
    ]
