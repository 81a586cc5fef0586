"""The party game's cover: the mafia's portrait, and the game's name."""

from tabletop.art import deco
from tabletop.art.party.face import window_height
from tabletop.art.party.own import portrait
from tabletop.art.party.roles import POKER, Roles
from tabletop.art.theirs import largest_logo
from tabletop.kit import Kit
from tabletop.party.roles import MAFIA
from tabletop.phrases import say
from tabletop.render.drawing import Drawing, Item, Shape, place
from tabletop.render.paths import Rect, corners, inset, polygon, rectangle

HEIGHT = 150.0
EDGE = 5.0  # Outside the frame.
WORDS = 40.0  # The least height of the title and its tagline.
TAGLINE = say("Trust nobody")


def draw_cover(kit: Kit, roles: Roles, aspect: float) -> Drawing:
    """The words stand above the portrait, or beside it on a wide cover."""
    theme, page, window = kit.theme, (0, 0, HEIGHT * aspect, HEIGHT), window_height(POKER)
    x, y, width, height = frame = inset(page, EDGE)
    if aspect < 1.25:
        scale = min(width / 100, (height - WORDS) / (window - 2))
        middle, room = x + width / 2, height - scale * (window - 2)
        words: Rect = (x + 9, y + 5, width - 18, room - 6)
    else:
        scale = height / window
        middle, room = x + 50 * scale, width - 100 * scale
        words = (x + 100 * scale + 4, y + height / 4, room - 16, height / 2)
    tall = height if aspect >= 1.25 or roles.cards[MAFIA].picture not in kit.pictures else 0
    shown = rectangle(-50, 100 - max(window, tall / scale), 100, max(window, tall / scale))
    picture = place(portrait(kit, roles, roles.cards[MAFIA], window), clip=shown)
    items = (
        Shape(rectangle(*page), theme.sky),
        place([picture], middle, y + height - 100 * scale, scale=scale),
        Shape(polygon(corners(page)[::-1]) + deco.inside_frame(frame), theme.ground),
        *deco.frame(frame, theme.metal),
        *_words(kit, roles.title, words),
    )
    return Drawing(*page[2:], items, roles.title)


def _words(kit: Kit, title: str, box: Rect) -> list[Item]:
    (x, y, width, height), font = box, kit.fonts.heading
    size, tagline = min(height / 5, width / 11), font.upper(kit.language(TAGLINE))
    below = (x, y + 0.72 * height, width, 1.4 * size)
    return [
        *largest_logo(kit, title, (x, y + 0.04 * height, width, 0.66 * height), "party-logo"),
        font.block(tagline, below, size, kit.theme.metal, tracking=0.22),
    ]
