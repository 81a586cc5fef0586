"""Standees: a Don or a goon in an arch, over his family's emblem, from the front or from behind."""

from tabletop.art.anatomy import complexion
from tabletop.art.palette import Palette
from tabletop.art.slots import figure_slot
from tabletop.art.theirs import READABLE, theirs
from tabletop.art.wars.emblems import emblem
from tabletop.art.wars.standing import don, goon
from tabletop.art.wars.standing.tailoring import dyed
from tabletop.art.wars.tokens import TokenFace
from tabletop.kit import Kit
from tabletop.render.colour import Colour, contrast, legible, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.look import Theme
from tabletop.render.paths import Rect, Size, circle, inset, line, polygon, rectangle, sunburst

# For hexes of 34 mm.
DON_MM: Size = (24.0, 48.0)
GOON_MM: Size = (22.0, 36.0)

# In the figures' own units, from the soles of their shoes.
WIDTH, PLINTH, HEADROOM = 63, 28, 6
COMPLEXIONS = (0.1, 0.5, 0.0, 0.9, 0.25)

_BEHIND = rectangle(-200, -200, 400, 400)
_FIGURES = {"don": don, "goon": goon}


def draw_standee(
    kit: Kit, face: TokenFace, size: Size, bleed_mm: float = 0.0, *, back: bool = False
) -> Drawing:
    """One side of a standee, upright, with all of `size` in view above its base.

    On a card that is too tall for him, a goon stays short, and a second emblem fills the top.
    """
    assert face.family, "only figures stand"
    (width, height), theme, colour = size, kit.theme, kit.livery(face.family).colour
    tall = _FIGURES[face.kind].HEIGHT + HEADROOM
    scale = min(width / WIDTH, height / (tall + PLINTH))
    spare = height / scale - PLINTH - tall
    crest = spare if spare > 16 else 0
    across, top = width / scale - 5, tall + spare - crest - 2.5
    niche = (-across / 2, -top, across, top + 1)
    ground, mark = theme.paper, legible(colour, theme.paper, theme.ink, READABLE)
    if not theme.line_art:
        ground, mark = colour, _mark_on(theme, colour)
    items = [
        *_niche(kit, face.kind, colour, niche),
        *_figure(kit, face.kind, face.family, niche, back),
        emblem(kit, face.family, 0, PLINTH / 2 + 0.5, PLINTH * 0.75, mark),
        *(
            kit.fonts.bold.line(kit.kinds[face.kind].initial, x, PLINTH / 2 + 0.5, 13, mark)
            for x in (-21, 21)
        ),
    ]
    if crest:
        items.append(emblem(kit, face.family, 0, -top - crest / 2, min(20, crest * 0.65), mark))
    card = Shape(rectangle(0, 0, *size), ground)
    standing = place(items, width / 2, height - PLINTH * scale, scale=scale)
    return Drawing(width, height, (card, standing), face.label(kit)).bled(bleed_mm, ground)


def _mark_on(theme: Theme, colour: Colour) -> Colour:
    """Light wherever that reads, so that half of our families have dark emblems and half light."""
    return theme.paper if contrast(colour, theme.paper) >= READABLE else theme.ink


def _arch(kind: str, box: Rect) -> str:
    """Round for the Don, and cut square for a goon."""
    x, y, width, height = box
    if kind == "don":
        return f"M{x} {y + height}V{y + width / 2}a1 1 0 0 1 {width} 0V{y + height}Z"
    right = [(-x - 11, y), (-x, y + 11), (-x, y + height)]
    return polygon([*right, *((-u, v) for u, v in reversed(right))])


def _niche(kit: Kit, kind: str, colour: Colour, box: Rect) -> list[Item]:
    """As on the tokens, the Don stands before a gold sunburst. A goon has a wall in an alley."""
    theme, arch = kit.theme, _arch(kind, box)
    scene = _sunburst(theme) if kind == "don" else _wall(theme, colour)
    if theme.line_art:
        return [place(scene, clip=arch), stroke(arch, colour, 2.6)]
    pavement = Shape(rectangle(-200, -7, 400, 9), mix(theme.hex_accent, theme.muted, 0.45))
    shadow = Shape("M-24-1Q0-8 24-1Q0 3-24-1Z", theme.hex)
    return [place([*scene, pavement, shadow], clip=arch), stroke(arch, theme.ink, 1)]


def _sunburst(theme: Theme) -> list[Item]:
    if theme.line_art:
        return [Shape(sunburst(0, -82, 75, 28, 0.06), theme.metal)]
    rays = sunburst(0, -82, 200, 22)
    return [Shape(_BEHIND, theme.metal), Shape(rays, mix(theme.metal, theme.paper, 0.6))]


def _wall(theme: Theme, colour: Colour) -> list[Item]:
    if theme.line_art:
        return []
    brick, lamplit = mix(theme.paper, colour, 0.4), mix(theme.paper, colour, 0.06)
    joints = "".join(
        line((-60, -6 * row), (60, -6 * row))
        + "".join(f"M{x + 6 * (row % 2)} {-6 * row}v6" for x in range(-60, 60, 12))
        for row in range(2, 17)
    )
    return [
        Shape(_BEHIND, brick),
        stroke(joints, mix(brick, theme.ink, 0.22), 0.5),
        Shape(circle(0, -44, 24), lamplit),
    ]


def _figure(kit: Kit, kind: str, family: str, niche: Rect, back: bool) -> list[Item]:
    if picture := theirs(kit, figure_slot(kit, kind), f"{family}-{kind}", kind):
        (x, y, width, height), (across, down) = niche, picture.file.size
        tall = min(height, width * down / across)
        grounded = picture.fitted((x, y + height - tall, width, tall))
        shown = grounded if picture.is_cut_out else picture.filling(niche)
        return [place([shown], clip=_arch(kind, inset(niche, 0.5)))]
    figure, colour = _FIGURES[kind], kit.livery(family).colour
    p = Palette.of(kit.theme, colour)
    turn = list(kit.liveries).index(family) + (kind == "goon")
    cloth, skin = dyed(p, colour), complexion(p, COMPLEXIONS[turn % len(COMPLEXIONS)])
    if not back:
        return [*figure.front(p, cloth, skin)]
    y, size = figure.BADGE
    badge = emblem(kit, family, 0, y, size, _mark_on(kit.theme, cloth.lit))
    return [*figure.back(p, cloth, skin), badge]
