"""What Mafia Wars has only on paper: collars for recruits, and standees with their weapons."""

from collections.abc import Iterator
from functools import partial

from tabletop.art.wars.collars import collar_outline, draw_collar
from tabletop.art.wars.flags import draw_flag
from tabletop.art.wars.ground import HEX
from tabletop.art.wars.standing import DON_MM, GOON_MM, draw_standee
from tabletop.art.wars.tokens import TokenFace, edge_colour
from tabletop.box.components import Collar, Flag, Single, Standee
from tabletop.games.wars.contents import collars_a_family, starting_tokens
from tabletop.kit import Kit
from tabletop.phrases import say
from tabletop.render.outline import Outline
from tabletop.wars.layout import Layout

# For hexes of 34 mm.
FLAG_MM = 10.0  # A standee is this much taller than its figure, so that a flag hides no face.
FOOT_MM = 10.0  # The two feet make a base that fits a hex at any angle.
MOST_SCALE = 1.6  # Any larger, and the Don's strip would not fit a sheet of Letter.


def paper_extras(kit: Kit, layout: Layout) -> Iterator[Single]:
    if count := collars_a_family(layout):
        yield from (_collar(kit, family, count) for family in layout.families)
    scale = min(kit.hex_mm / HEX, MOST_SCALE)
    for face, count in starting_tokens(layout).items():
        yield (_standee if face.family else _flag)(kit, face, count, scale)


def _collar(kit: Kit, family: str, count: int) -> Collar:
    return Collar(
        key=f"{family}-collar",
        name=kit.language(say("Collar: {family}", family=kit.livery(family).name)),
        outline=collar_outline(kit),
        face=partial(draw_collar, kit, family),
        count=count,
        remark=say("Sit each recruit on a collar of its new family."),
    )


def _standee(kit: Kit, face: TokenFace, count: int, scale: float) -> Standee:
    width, height = DON_MM if face.kind == "don" else GOON_MM
    outline = _scaled(width, height + FLAG_MM, scale)
    return Standee(
        key=f"{face.slug}-standee",
        name=face.label(kit),
        outline=outline,
        face=partial(draw_standee, kit, face, outline.size),
        back=partial(draw_standee, kit, face, outline.size, back=True),
        count=count,
        remark=say("Optional: standees, in place of the tokens"),
        stands_for=face.slug,
        foot_mm=FOOT_MM * scale,
        foot_colour=None if kit.theme.line_art else edge_colour(kit, face),
    )


def _flag(kit: Kit, face: TokenFace, count: int, scale: float) -> Flag:
    outline = _scaled(GOON_MM[0], FLAG_MM, scale)
    return Flag(
        key=f"{face.slug}-flag",
        name=face.label(kit),
        outline=outline,
        face=partial(draw_flag, kit, face.kind, outline.size),
        count=count,
    )


def _scaled(width: float, height: float, scale: float) -> Outline:
    return Outline(round(width * scale, 1), round(height * scale, 1))
