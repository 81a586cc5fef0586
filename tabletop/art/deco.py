"""Art deco ornament: frames, rules and title lettering."""

from dataclasses import replace

from tabletop.kit import Kit
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import Rect, inset, line, polygon


def stepped(box: Rect, step: float) -> str:
    """The outline of a box whose corners go in by two steps."""
    x, y, width, height = box
    stair = [(0, 2), (1, 2), (1, 1), (2, 1), (2, 0)]
    corners = [
        (x, y, 1, 1),
        (x + width, y, -1, 1),
        (x + width, y + height, -1, -1),
        (x, y + height, 1, -1),
    ]
    return polygon(
        (cx + across * u * step, cy + down * v * step)
        for cx, cy, across, down in corners
        for u, v in (stair if across == down else reversed(stair))
    )


def frame(box: Rect, colour: Colour, weight: float = 1.0) -> list[Item]:
    """A heavy line round a fine, stepped one. `inside_frame` is the picture's outline."""
    x, y, width, height = box
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    left, top, across, down = inset(box, 2.5 * weight)
    studs = [diamond(u, v, 1.1 * weight) for u in (left, left + across) for v in (top, top + down)]
    return [
        stroke(polygon(corners), colour, 0.9 * weight),
        stroke(inside_frame(box, weight), colour, 0.35 * weight),
        Shape("".join(studs), colour),
    ]


def inside_frame(box: Rect, weight: float = 1.0) -> str:
    return stepped(inset(box, 1.9 * weight), 2.4 * weight)


def diamond(x: float, y: float, radius: float) -> str:
    return polygon([(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)])


def divider(x: float, y: float, width: float, colour: Colour, weight: float = 1.0) -> Item:
    """A rule with three diamonds at its middle, (x, y)."""
    half = width / 2 / weight
    rules = line((-half, 0), (-5, 0)) + line((5, 0), (half, 0))
    gems = diamond(0, 0, 1.4) + diamond(-3, 0, 0.8) + diamond(3, 0, 0.8)
    return place([stroke(rules, colour, 0.3), Shape(gems, colour)], x, y, scale=weight)


def title(kit: Kit, text: str, box: Rect, size: float) -> list[Item]:
    """Capitals with a long shadow, as large as fit, in the middle of a box."""
    theme, font = kit.theme, kit.fonts.title
    face = font.block(
        font.upper(text), box, size, theme.text, smallest=size / 8, leading=0.98, tracking=0.03
    )
    shade = mix(theme.metal, theme.ground, 0.55 if theme.line_art else 0.3)
    shadows = (
        replace(face, x=face.x + drop * face.size, y=face.y + drop * face.size, fill=colour)
        for drop, colour in ((0.055, shade), (0.04, shade), (0.022, theme.ground))
    )
    return [*shadows, face]


def largest_title(kit: Kit, text: str, box: Rect) -> list[Item]:
    """On one line, unless it would be much larger on several. Any name fits."""
    font, (*_, width, height) = kit.fonts.title, box
    one_line = 0.98 * width / (font.width(font.upper(text), 1, 0.03) or 1)
    wraps = one_line < 0.4 * height
    return title(kit, text, box, min(height / 2, 4 * one_line) if wraps else min(height, one_line))
