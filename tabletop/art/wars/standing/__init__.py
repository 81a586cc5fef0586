"""Standees: a Don or a goon on an upright card, from the front or from behind."""

from tabletop.art.wars.emblems import emblem
from tabletop.art.wars.tokens import TokenFace, portrait
from tabletop.kit import Kit
from tabletop.render.colour import clearest
from tabletop.render.drawing import Drawing, Shape, place
from tabletop.render.paths import Size, rectangle

# For hexes of 34 mm.
DON_MM: Size = (24.0, 48.0)
GOON_MM: Size = (22.0, 36.0)


def draw_standee(
    kit: Kit, face: TokenFace, size: Size, bleed_mm: float = 0.0, *, back: bool = False
) -> Drawing:
    """One side of a standee, upright, with all of `size` in view above its base."""
    assert face.family, "only figures stand"
    (width, height), colour = size, kit.livery(face.family).colour
    mark = clearest(colour, kit.theme.paper, kit.theme.ink)
    bust = portrait(kit, face.kind, face.family)
    items = (
        Shape(rectangle(0, 0, width, height), colour),
        place(bust, width / 2, width / 2, scale=width / 110, mirror=back and not kit.pictures),
        emblem(kit, face.family, width / 2, (width + height) / 2, width / 2.5, mark),
    )
    return Drawing(width, height, items, face.label(kit)).bled(bleed_mm, colour)
