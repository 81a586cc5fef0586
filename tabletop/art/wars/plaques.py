"""Seats, trays and buttons, for a virtual table that cannot draw its own. A board is 1000 high."""

from tabletop.art.deco import stepped
from tabletop.art.wars.emblems import emblem
from tabletop.kit import Kit
from tabletop.phrases import say, say_as
from tabletop.render.colour import Colour, clearest, legible, mix
from tabletop.render.drawing import Drawing, Item, Shape
from tabletop.render.paths import inset, rectangle

WIDTH = 252.0
SEAT, TRAY, MORGUE, BUTTON = 104.0, 160.0, 240.0, 88.0  # Their heights.
BAG_X = 82.0  # Where the goons lie on their tray.

# A lying weapon has a pool of light, which is wider than a figure and so shows from under one.
POOL = 0.94  # Of a hex's width.
POOL_ALPHA = 72
# A carried weapon is a badge at its carrier's lower right.
BADGE_SCALE = 0.75
BADGE_OFFSET = 0.3  # Of the figure's width, from its centre.


def draw_seat(kit: Kit, family: str, *, to_move: bool) -> Drawing:
    theme, livery = kit.theme, kit.livery(family)
    ground = livery.colour if to_move else mix(theme.ground, livery.colour, 0.16)
    ink = clearest(ground, theme.paper, theme.ink)
    sign = ink if to_move else legible(livery.colour, ground, ink, 3)
    face: list[Item] = [
        emblem(kit, family, 48, SEAT / 2, 42, sign),
        _words(kit, livery.name, 156, SEAT / 2 - 12 * to_move, 42, ink, 150),
    ]
    if to_move:
        face.append(_words(kit, say_as("plaque", "To move"), 156, SEAT / 2 + 22, 22, ink, 150))
    return _plaque(kit, SEAT, ground, theme.metal if to_move else livery.colour, face)


def draw_beaten_seat(kit: Kit) -> Drawing:
    faint = mix(kit.theme.ground, kit.theme.muted, 0.6)
    words = _words(kit, say_as("plaque", "Beaten"), WIDTH / 2, SEAT / 2, 32, faint, 200)
    return _plaque(kit, SEAT, kit.theme.ground, faint, [words])


def draw_tray(kit: Kit, name: str, colour: Colour, height: float) -> Drawing:
    # Translators: a tray of tokens called {piece}, such as "Blue Goon". Each word gets a line.
    lines = kit.language(say_as("plaque", "Spare {piece}s", piece=name)).split(maxsplit=3)
    pitch = min(27, (height - 16) / len(lines))
    top = (height - (len(lines) - 1) * pitch) / 2
    words = [
        _words(kit, text, 196, top + n * pitch, pitch - 1, kit.theme.metal, 84)
        for n, text in enumerate(lines)
    ]
    return _plaque(kit, height, mix(kit.theme.sky, colour, 0.12), colour, words)


def draw_morgue(kit: Kit) -> Drawing:
    theme = kit.theme
    words = _words(kit, say("The morgue"), WIDTH / 2, 30, 28, theme.metal, 200)
    return _plaque(kit, MORGUE, mix(theme.sky, theme.muted, 0.12), theme.muted, [words])


def draw_button(kit: Kit, text: str) -> Drawing:
    theme = kit.theme
    ink = clearest(theme.metal, theme.paper, theme.ink)
    words = _words(kit, text, WIDTH / 2, BUTTON / 2, 38, ink, 210)
    return _plaque(kit, BUTTON, theme.metal, theme.metal, [words])


def _words(
    kit: Kit, text: str, x: float, y: float, size: float, colour: Colour, room: float
) -> Item:
    """Capitals, as large as fit."""
    font, tracking = kit.fonts.heading, 0.06
    text = font.upper(kit.language(text))
    size *= min(1, 0.99 * room / font.width(text, size, tracking))
    return font.line(text, x, y, size, colour, tracking=tracking)


def _plaque(kit: Kit, height: float, ground: Colour, edge: Colour, face: list[Item]) -> Drawing:
    box = (0, 0, WIDTH, height)
    under = Shape(rectangle(*inset(box, -2)), kit.theme.ground)
    return Drawing(WIDTH, height, (under, Shape(stepped(inset(box, 2), 4), ground, edge, 2), *face))
