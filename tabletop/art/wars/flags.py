"""A weapon's flag, which hangs over the head of the standee that carries it."""

from tabletop.art.wars.weapons import weapon
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import Size, line, rectangle

# In tenths of the flag's height: a weapon's length, and the turn that lays ours level.
_POSES = {"pistol": (11.5, 8), "sniper": (15.5, 25)}


def draw_flag(kit: Kit, kind: str, size: Size, bleed_mm: float = 0.0) -> Drawing:
    """One side, in the colour of the weapon's token."""
    theme, (width, height) = kit.theme, size
    ground = theme.metal if kind == "sniper" and not theme.line_art else theme.paper
    (length, turn), half = _POSES[kind], 5 * width / height
    if kind in kit.pictures:
        length, turn = 8.5, 0
    items: list[Item] = [
        stroke(line((-half, 4.55), (half, 4.55)), theme.ink, 0.9),
        place([weapon(kit, kind, 0, 0, length, theme.ink, ground)], -2.2, -0.7, turn=turn),
        kit.fonts.bold.line(kit.kinds[kind].initial, half - 3, -0.3, 6.5, theme.ink, within=4.5),
    ]
    drawn = place(items, width / 2, height / 2, scale=height / 10)
    return Drawing(*size, (Shape(rectangle(0, 0, *size), ground), drawn)).bled(bleed_mm, ground)
