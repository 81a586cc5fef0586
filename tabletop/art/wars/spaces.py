"""The start spaces, printed once to serve every setup."""

from collections import defaultdict
from typing import NamedTuple

from tabletop.art.wars.emblems import emblem
from tabletop.art.wars.field import HEX, hex_names, name_tag, spot
from tabletop.art.wars.tokens import TokenFace
from tabletop.art.wars.weapons import weapon
from tabletop.art.words import counts_label, players_label
from tabletop.hexes import Hex
from tabletop.kit import Kit
from tabletop.render.colour import Colour, deepened, legible, luminance, mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, hexagon, polar, rectangle, sunburst
from tabletop.wars.layout import Layout
from tabletop.wars.starts import starts

MARK_RADIUS = 11 / HEX  # Round the ring of a mark, as a share of a hex's width.


class StartMark(NamedTuple):
    """What starts on a hex. `only` has the numbers of players, for a weapon that some lack."""

    token: TokenFace
    only: tuple[int, ...] = ()


def marks_of(layout: Layout) -> dict[Hex, list[StartMark]]:
    """The marks on each hex. Two setups may use one hex in different ways."""
    marks: dict[Hex, list[StartMark]] = defaultdict(list)
    users: dict[tuple[Hex, str], list[int]] = defaultdict(list)
    for start in starts(layout):
        if start.players:
            users[start.at, start.kind].append(start.players)
        else:
            marks[start.at].append(StartMark(TokenFace(start.kind, start.family)))
    for (name, kind), counts in users.items():
        only = () if set(counts) == set(layout.setups) else tuple(sorted(set(counts)))
        marks[name].append(StartMark(TokenFace(kind), only))
    return dict(marks)


def start_spaces(kit: Kit, layout: Layout) -> list[Item]:
    """Every start space, and the name of every open hex. Spaces off the board are left out."""
    grid, marks = layout.grid, marks_of(layout)
    items = hex_names(kit, grid, (name for name in grid.hexes if name not in marks))
    for name, here in marks.items():
        if name in grid:
            family = here[0].token.family
            items.append(place(start_space(kit, here, family), *spot(grid, name)))
            colours = (_on_turf(kit, family), _turf_colour(kit, family)) if family else None
            items.append(name_tag(kit, name, *spot(grid, name), colours))
    return items


def start_space(kit: Kit, marks: list[StartMark], family: str | None) -> list[Item]:
    """One hex's marks about the origin, on a family's turf if it has one."""
    items = _turf(kit, family) if family else []
    if len(marks) == 1:
        return [*items, *_mark(kit, marks[0])]
    for n, mark in enumerate(marks):
        x, y = polar(7.4, 360 * n / len(marks) - 90)
        items.append(place(_mark(kit, mark), x, y, scale=0.55))
    return items


def _turf_colour(kit: Kit, family: str) -> Colour:
    """Muted, so that a token stands out on its own space and an empty space is no token."""
    theme, colour = kit.theme, kit.livery(family).colour
    if theme.line_art:
        return mix(theme.hex, colour, 0.1 + 0.3 * luminance(colour))
    return mix(theme.ground, deepened(colour), 0.56 - 0.3 * luminance(colour))


def _on_turf(kit: Kit, family: str, ratio: float = 5.5) -> Colour:
    """The family's colour, as it reads on its own spaces."""
    colour = kit.livery(family).colour
    colour = deepened(colour) if kit.theme.line_art else colour
    return legible(colour, _turf_colour(kit, family), kit.theme.text, ratio)


def _turf(kit: Kit, family: str) -> list[Item]:
    border = _on_turf(kit, family, 2.2)
    return [Shape(hexagon(0, 0, HEX - 1.7), _turf_colour(kit, family), border, 1.0)]


def _mark(kit: Kit, mark: StartMark) -> list[Item]:
    kind, family = mark.token
    return _figure_mark(kit, kind, family) if family else _weapon_mark(kit, kind, mark.only)


def _figure_mark(kit: Kit, kind: str, family: str) -> list[Item]:
    colour, ground = _on_turf(kit, family), _turf_colour(kit, family)
    faint = mix(ground, colour, 0.55)
    items: list[Item] = []
    if kind == "don":
        items += [Shape(sunburst(0, 0, 11.8, 36, 0.34), faint), Shape(circle(0, 0, 9.6), ground)]
    return [
        *items,
        stroke(circle(0, 0, 9.6), faint, 0.4),
        kit.fonts.title.line(kit.kinds[kind].initial, 0, -3, 10.6, colour, within=13),
        emblem(kit, family, 0, 5, 4.6, colour),
    ]


def _weapon_mark(kit: Kit, kind: str, only: tuple[int, ...]) -> list[Item]:
    theme, initial = kit.theme, kit.kinds[kind].initial
    ground = theme.paper if theme.line_art else mix(theme.hex, theme.ground, 0.6)
    items: list[Item] = [
        Shape(circle(0, 0, 10.6), ground, theme.metal, 0.55, (1.7, 1.2) if only else ())
    ]
    if kind == "sniper":
        items.insert(0, Shape(sunburst(0, 0, 12.4, 36, 0.34), theme.metal))
        items.append(weapon(kit, kind, -0.3, -0.8, 18, theme.metal, ground))
    else:
        items.append(weapon(kit, kind, -0.2, -1.7, 15, theme.metal, ground))
    if kind in kit.pictures:  # Ours leave this corner clear.
        items.append(Shape(circle(5.6, 5.6, 3.6), ground, theme.metal, 0.3))
        items.append(kit.fonts.title.line(initial, 5.6, 5.6, 5.4, theme.text))
    else:
        items.append(kit.fonts.title.line(initial, 3.2, 4.6, 7, theme.text))
    return [*items, place(_players_tag(kit, only), 0, -10.9)] if only else items


def _players_tag(kit: Kit, counts: tuple[int, ...]) -> list[Item]:
    """One number has room for its word. Several stand beside a player's head and shoulders."""
    theme, font = kit.theme, kit.fonts.bold
    plate = Shape(rectangle(-9, -2.2, 18, 4.4, 2.2), theme.metal)
    if len(counts) == 1:
        label = font.upper(players_label(kit, *counts))
        return [plate, font.line(label, 0, 0, 2.9, theme.ground, within=15.5)]
    label = counts_label(counts)
    left = -min(12, font.width(label, 3.9)) / 2 - 0.4
    player = Shape(circle(0, -0.7, 0.8) + "M-1.4 1.5Q-1.4 0.2 0 0.2T1.4 1.5Z", theme.ground)
    return [plate, place([player], left), font.line(label, 1.8, 0, 3.9, theme.ground, within=12)]
