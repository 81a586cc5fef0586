"""The one back. It takes no role, has no border, and is the same after a half turn.

Its lattice repeats a whole number of times across a card and down it. So backs join without a
seam on a sheet, and a cut that wanders shows no edge.
"""

from dataclasses import replace
from math import ceil

from tabletop.art import deco
from tabletop.art.party.own import own_back
from tabletop.art.party.roles import POKER, CardSize, Roles
from tabletop.art.slots import BACK_BLEED_MM
from tabletop.kit import Kit
from tabletop.render.colour import mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import around, circle, polygon, rectangle, star

ACROSS = 6
STAR_MM = 2.8


def draw_back(kit: Kit, roles: Roles, size: CardSize = POKER, bleed_mm: float = 0.0) -> Drawing:
    """The back at true size."""
    width, height = size.width + 2 * bleed_mm, size.height + 2 * bleed_mm
    if back := own_back(kit, size):
        page = around((0, 0), (width, height))
        beyond = [replace(back.picture, rect=page)] if bleed_mm > BACK_BLEED_MM else []
        whole = place([*beyond, back.picture, _corner_stars(kit, size)], clip=rectangle(*page))
        return Drawing.centred(width, height, [whole], roles.title)
    items = [
        Shape(rectangle(-width, -height, 2 * width, 2 * height), kit.theme.sky),
        *_lattice(kit, size, bleed_mm),
        _corner_stars(kit, size),
        place(_medallion(kit, roles.title), scale=size.width / 110),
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


def _corner_stars(kit: Kit, size: CardSize) -> Item:
    """They point along the cuts, and are still there when the first cut has taken the marks."""
    corners = [(u * size.width / 2, v * size.height / 2) for u in (-1, 1) for v in (-1, 1)]
    return Shape("".join(star(x, y, STAR_MM, STAR_MM / 5, 4) for x, y in corners), kit.theme.metal)


def _medallion(kit: Kit, title: str) -> list[Item]:
    """An open eye between the game's name and its twin, in a sunburst."""
    theme = kit.theme
    dim = mix(theme.ground, theme.metal, 0.3)
    font = kit.fonts.title
    text = font.line(font.upper(title), 0, -14.5, 10.5, theme.text, tracking=0.04, within=40)
    name = text.outlined  # Live letters snap to pixels, unlike on each back.
    eye = "M-17 0Q0-13 17 0Q0 13-17 0Z"
    return [
        Shape(circle(0, 0, 39), theme.ground, theme.metal, 0.9),
        Shape(star(0, 0, 37.4, 30, 48), theme.metal),
        Shape(circle(0, 0, 31), theme.ground, theme.metal, 0.8),
        stroke(circle(0, 0, 29.2), theme.metal, 0.3),
        Shape("M-27 0L-20-1V1ZM27 0L20-1V1Z" + deco.diamond(0, -24, 1.6), theme.metal),
        Shape(deco.diamond(0, 24, 1.6), theme.metal),
        Shape(eye, dim, theme.metal, 0.8),
        Shape(circle(0, 0, 5.6), theme.ground, theme.metal, 0.6),
        Shape(star(0, 0, 5, 2.4, 16), theme.metal),
        Shape(circle(0, 0, 2.2), theme.ink),
        name,
        place([name], turn=180),
    ]
