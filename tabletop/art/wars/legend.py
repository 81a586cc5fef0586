"""What the board says in its two top corners. Each is drawn from its corner of the frame."""

from itertools import pairwise

from tabletop.art.deco import diamond, divider
from tabletop.art.theirs import logo
from tabletop.art.wars.emblems import emblem
from tabletop.art.wars.field import HEX, hex_field
from tabletop.art.wars.weapons import weapon
from tabletop.art.words import players_label, weapon_name
from tabletop.hexes import Grid, Terrain, grid_of
from tabletop.kit import Kit
from tabletop.render.colour import clearest
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.own_picture import flattened
from tabletop.render.paths import circle, hexagon, line
from tabletop.wars.layout import Layout

# The room that either takes: it narrows downwards, as the corner does.
FOOTPRINT = ((0, 0), (78, 0), (78, 36), (72, 54), (58, 78), (44, 104), (0, 104))
BADGE = (-52, -52, 104, 104)


def masthead(kit: Kit, layout: Layout) -> list[Item]:
    """The title, the aim of the game and who plays in each setup."""
    theme = kit.theme
    items = [
        *logo(kit, layout.name, (9, 8, 65, 41), 22),
        divider(40, 52, 60, theme.metal),
        kit.fonts.heading.line(
            kit.words["tagline"], 39, 58.5, 5.6, theme.metal, tracking=0.09, within=58
        ),
    ]
    is_roomy = len(layout.setups) <= 2
    for row, (players, setup) in enumerate(layout.setups.items()):
        label, font = players_label(kit, players), kit.fonts.heading
        if is_roomy:  # The emblems go under their label, or else beside it.
            y = 69.0 + 17 * row
            items.append(font.line(label, 10, y, 4.6, theme.text, "start", tracking=0.1, within=36))
            left, y, pitch = 13.3, y + 6.8, 8.0
        else:
            y = 68.5 + 7.8 * row
            items.append(font.line(label, 10, y, 4, theme.text, "start", tracking=0.04, within=15))
            left, pitch = 29.2, 6.1
        items += [
            badge(kit, family, left + pitch * n, y, min(6.6, pitch - 0.6))
            for n, family in enumerate(setup.families)
        ]
    return items


def legend(kit: Kit, grid: Grid) -> list[Item]:
    """How far each weapon reaches, and what any terrain stops. It runs leftwards from x = 0."""
    theme, fonts = kit.theme, kit.fonts
    items: list[Item] = [
        fonts.heading.line(
            kit.words["turn"], -10, 13, 6.4, theme.metal, "end", tracking=0.1, within=62
        ),
        stroke(line((-72, 18.5), (-10, 18.5)), theme.metal, 0.3),
        Shape(diamond(-72, 18.5, 1), theme.metal),
    ]
    rows = [
        (_weapon_sign(kit, kind), weapon_name(kit, kind), kit.words[f"{kind}_reach"])
        for kind in ("sniper", "pistol", "dagger")
    ]
    rows += [
        (terrain_sign(kit, kind, 14.4), kit.words[kind], kit.words[f"{kind}_effect"])
        for kind in kinds_of_terrain(grid)
    ]
    size = 1 if len(rows) == 3 else 0.85
    for row, (sign, name, effect) in enumerate(rows):
        y = 20 + (8.5 + 17 * row) * size
        room = (min(74, _width_at(y + 5 * size) - 1) - 10) / size - 17
        words = [
            fonts.heading.line(name, -17, -2.6, 5.8, theme.text, "end", tracking=0.08, within=room),
            fonts.body.line(effect, -17, 3.2, 4.1, theme.text, "end", within=room),
        ]
        items.append(place([place(sign, -7), *words], -10, y, scale=size))
    return items


def kinds_of_terrain(grid: Grid) -> list[str]:
    return [kind for kind, hexes in grid.terrain._asdict().items() if hexes]


def terrain_sign(kit: Kit, kind: str, width: float) -> list[Item]:
    """One hex of buildings or of water, about the origin."""
    grid = grid_of(2, Terrain(**{kind: frozenset([grid_of(2).centre])}))
    edge = stroke(hexagon(0, 0, HEX), kit.theme.metal, 0.9)
    return [place([*hex_field(kit, grid, [grid.centre]), edge], scale=width / HEX)]


def _weapon_sign(kit: Kit, kind: str) -> list[Item]:
    theme, length = kit.theme, 10.2 if kind == "pistol" else 12
    disc = Shape(circle(0, 0, 7), theme.ground, theme.metal, 0.4)
    return [disc, weapon(kit, kind, 0, 0, length, theme.text, theme.ground)]


def _width_at(y: float) -> float:
    """The footprint's."""
    (x1, y1), (x2, y2) = next(edge for edge in pairwise(FOOTPRINT) if edge[1][1] >= y)
    return x1 + (x2 - x1) * (y - y1) / (y2 - y1)


def badge(kit: Kit, family: str, x: float, y: float, size: float) -> Item:
    """A family's emblem on a disc of its colour."""
    livery, theme = kit.livery(family), kit.theme
    disc = Shape(circle(0, 0, 50), livery.colour, None if theme.line_art else theme.text, 3.5)
    mark = emblem(kit, family, 0, 0, 58, clearest(livery.colour, theme.paper, theme.ink))
    return place(flattened([disc, mark], BADGE, 300, circle(0, 0, 51.5)), x, y, scale=size / 100)
