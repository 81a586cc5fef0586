"""The one back. It takes no role, has no border, and is the same after a half turn.

Its lattice repeats a whole number of times across a card and down it. So backs join without a
seam on a sheet, and a cut that wanders shows no edge.
"""

from math import ceil

from tabletop.art import deco
from tabletop.art.cards.roles import POKER, CardSize, Roles
from tabletop.kit import Kit
from tabletop.render.colour import mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import circle, polygon, rectangle

ACROSS = 6


def draw_back(kit: Kit, roles: Roles, size: CardSize = POKER, bleed_mm: float = 0.0) -> Drawing:
    """The back at true size."""
    width, height = size.width + 2 * bleed_mm, size.height + 2 * bleed_mm
    items = [
        Shape(rectangle(-width, -height, 2 * width, 2 * height), kit.theme.sky),
        *_lattice(kit, size, bleed_mm),
        place(_medallion(kit, roles.title), scale=size.width / 100),
    ]
    return Drawing.centred(width, height, items, roles.title)


def _lattice(kit: Kit, size: CardSize, bleed_mm: float) -> list[Item]:
    theme = kit.theme
    down = 2 * round(size.height / size.width * ACROSS / 3)
    dx, dy = size.width / ACROSS / 2, size.height / down / 2
    columns, rows = ACROSS + ceil(bleed_mm / dx), down + ceil(bleed_mm / dy)
    centres = [
        (i * dx, j * dy)
        for i in range(-columns, columns + 1)
        for j in range(-rows, rows + 1)
        if (i + j) % 2 == 0
    ]

    def lozenges(share: float) -> str:
        u, v = dx * share, dy * share
        return "".join(
            polygon([(x - u, y), (x, y - v), (x + u, y), (x, y + v)]) for x, y in centres
        )

    return [
        stroke(lozenges(0.86), mix(theme.sky, theme.metal, 0.75), 0.22),
        stroke(lozenges(0.56), mix(theme.sky, theme.metal, 0.4), 0.16),
        Shape(lozenges(0.2), mix(theme.sky, theme.metal, 0.75)),
    ]


def _medallion(kit: Kit, title: str) -> list[Item]:
    theme = kit.theme
    name = kit.fonts.title.line(title.upper(), 0, -10, 12, theme.text, within=48)
    return [
        Shape(circle(0, 0, 32), theme.ground, theme.metal, 1),
        deco.divider(0, 0, 50, theme.metal),
        name,
        place([name], turn=180),
    ]
