"""A card's face: a poster, the role's name, its goal, and what to do by day and by night.

Every face has the same plain edge and the same frame, so the side of a stack tells nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tabletop.art import deco
from tabletop.art.party.own import portrait
from tabletop.art.party.roles import POKER, CardSize, RoleCard, Roles
from tabletop.kit import Kit
from tabletop.render.colour import legible, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.misfits import collecting, refuse
from tabletop.render.paths import circle, line, polygon, rectangle, star

EDGE_MM = 3.7  # Plain, and wider than a printer's safe zone.

# The face is laid out in these units, 100 across the frame.
PLAQUE = 14.0
GOAL = 9.5
ADVICE = 15.0
LEAST_WINDOW = 92.0  # Any less of a poster would lose the top of a hat.
TYPE = 4.9
SMALLEST_TYPE = 3.1  # 5 pt on a poker card.


def draw_face(
    kit: Kit, roles: Roles, card: RoleCard, size: CardSize = POKER, bleed_mm: float = 0.0
) -> Drawing:
    """A card's face at true size."""
    scale = (size.width - 2 * EDGE_MM) / 100
    canvas = size.width + 2 * bleed_mm, size.height + 2 * bleed_mm
    face = _framed(kit, roles, card, size)
    ground = Shape(rectangle(-1, -1, canvas[0] + 2, canvas[1] + 2), kit.theme.ground)
    inset = bleed_mm + EDGE_MM
    return Drawing(*canvas, (ground, place(face, inset, inset, scale=scale)), card.name)


def window_height(size: CardSize) -> float:
    """How much of its poster a card has. A squat card's words cover the foot of it."""
    return max(LEAST_WINDOW, _plaque_y(size))


@contextmanager
def written_in(card: RoleCard, column: str) -> Iterator[None]:
    """Within this block, text from a spreadsheet that does not fit is told by its cell."""
    if column not in card.cells:
        yield
        return
    with collecting() as misfits:
        yield
    for misfit in misfits:
        refuse("", f"{card.cells[column]}: {misfit.problem}")


def _height(size: CardSize) -> float:
    return 100 * (size.height - 2 * EDGE_MM) / (size.width - 2 * EDGE_MM)


def _plaque_y(size: CardSize) -> float:
    return _height(size) - 4 - 2 * ADVICE - GOAL - PLAQUE / 2


def _framed(kit: Kit, roles: Roles, card: RoleCard, size: CardSize) -> list[Item]:
    theme, height, window = kit.theme, _height(size), _plaque_y(size)
    words = window + PLAQUE / 2
    frame = (0.0, 0.0, 100.0, height)
    with written_in(card, "name"):
        plaque = _plaque(kit, card.name, window)
    with written_in(card, "goal"):
        goal = kit.fonts.bold.line(card.goal, 50, words + GOAL / 2, 5.4, theme.metal, within=88)
    with written_in(card, "day"):
        day = _advice(kit, _sun(kit), roles.day, card.day, words + GOAL)
    with written_in(card, "night"):
        night = _advice(kit, _moon(kit), roles.night, card.night, words + GOAL + ADVICE)
    poster = window_height(size)
    picture = place(portrait(kit, roles, card, poster), 50, poster - 100)
    # A mount over the picture renders much faster than a clip of the frame's shape.
    mount = polygon([(0, 0), (0, height), (100, height), (100, 0)]) + deco.inside_frame(frame)
    return [
        place([picture], clip=rectangle(1, 1, 98, window - 1)),
        Shape(mount, theme.ground),
        *deco.frame(frame, theme.metal),
        *plaque,
        goal,
        *day,
        *night,
    ]


def _plaque(kit: Kit, name: str, y: float) -> list[Item]:
    half = PLAQUE / 2 - 0.5
    outline = polygon(
        [(4, y), (9, y - half), (91, y - half), (96, y), (91, y + half), (9, y + half)]
    )
    theme = kit.theme
    return [
        stroke(line((2, y), (98, y)), theme.metal, 0.6),
        Shape(outline, theme.ground, theme.metal, 0.7),
        kit.fonts.title.line(
            kit.fonts.title.upper(name), 50, y, 9.4, theme.text, tracking=0.05, within=77
        ),
    ]


def _advice(kit: Kit, sign: list[Item], label: str, text: str, top: float) -> list[Item]:
    theme, heading, middle = kit.theme, kit.fonts.heading, top + ADVICE / 2
    colour, box = legible(theme.metal, theme.ground, theme.text), (20, top + 0.5, 73, ADVICE - 1)
    return [
        stroke(line((7, top), (93, top)), mix(theme.ground, theme.metal, 0.45), 0.25),
        place(sign, 12, middle - 2.1),
        heading.line(heading.upper(label), 12, middle + 3.9, 4, colour, within=12),
        kit.fonts.body.block(
            text, box, TYPE, theme.text, "start", smallest=SMALLEST_TYPE, leading=1.14
        ),
    ]


def _sun(kit: Kit) -> list[Item]:
    metal = kit.theme.metal
    return [
        Shape(star(0, 0, 3.6, 2, 12), metal),
        Shape(circle(0, 0, 1.8), metal, kit.theme.ground, 0.4),
    ]


def _moon(kit: Kit) -> list[Item]:
    crescent = "M0.2-3.1A3.1 3.1 0 1 0 2.9 1.1A2.6 2.6 0 0 1 0.2-3.1Z"
    return [Shape(crescent + star(2, -1.3, 1.3, 0.35, 4), kit.theme.metal)]
