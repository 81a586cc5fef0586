"""Pictures that sell the game: a cover of any shape, and the board laid out for play."""

from functools import partial

from tabletop.art import city
from tabletop.art.deco import frame, inside_frame
from tabletop.art.theirs import backdrop, logo
from tabletop.art.wars import board, figures
from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.tokens import TokenFace, has_own_figure, portrait, token_at
from tabletop.kit import Kit
from tabletop.render.colour import mix
from tabletop.render.drawing import Drawing, Item, Shape, place
from tabletop.render.paths import Rect, circle, inset, rectangle, sunburst
from tabletop.wars import Layout, Position

HEIGHT = 200.0


def cover(kit: Kit, layout: Layout, aspect: float) -> Drawing:
    """A Don and two goons before the moon. The title goes above them, or beside on a banner."""
    width, tall = HEIGHT * aspect, aspect < 1
    if tall:
        box: Rect = (14, 13, width - 28, 62)
        gang = place(_gang(kit, layout), width / 2, 143, scale=0.9)
    else:
        box = (width * 0.42, 24, width * 0.52, 74)
        gang = place(_gang(kit, layout), width * 0.22, 108, scale=1.55)
    size, roof = (33, 88) if tall else (62, 58)
    return _framed(kit, width, [*_scene(kit, layout, width, roof, box, size), gang])


def game_in_play(kit: Kit, layout: Layout, aspect: float) -> Drawing:
    """The board with the largest setup on it, beside the title and the families."""
    width, size = HEIGHT * aspect, HEIGHT - 26
    plan = BoardPlan.of_width(layout.grid, size * board.WIDTH / board.HEIGHT)
    laid = Drawing(
        plan.width, plan.height, (*draw_board(kit, layout, plan).items, *_set_up(kit, layout, plan))
    )
    left = width - plan.width - 14
    step = min(26, (left - 24) / len(layout.families))
    dons = [
        token_at(
            kit,
            TokenFace("don", name),
            left / 2 + 4 + step * (n - (len(layout.families) - 1) / 2),
            122,
            step - 2,
        )
        for n, name in enumerate(layout.families)
    ]
    items = [
        *_scene(kit, layout, width, 50, (18, 20, left - 28, 68), 36),
        *dons,
        laid.at(left + plan.width / 2, HEIGHT / 2),
    ]
    return _framed(kit, width, items)


def _framed(kit: Kit, width: float, picture: list[Item]) -> Drawing:
    page = (0, 0, width, HEIGHT)
    box = inset(page, 4)
    ground = Shape(rectangle(*page), kit.theme.ground)
    return Drawing(
        width,
        HEIGHT,
        (ground, place(picture, clip=inside_frame(box)), *frame(box, kit.theme.metal)),
    )


def _scene(
    kit: Kit, layout: Layout, width: float, roof: float, box: Rect, size: float
) -> list[Item]:
    """The backdrop, with the title in a box and the tagline under it."""
    x, y, across, down = box
    words = (x - 3, y - 3, across + 6, down + size * 0.3 + 6)
    behind = backdrop(
        kit, (0, 0, width, HEIGHT), partial(_night, kit, width, roof), [words], mm=0.6
    )
    return [*behind, *_words(kit, layout, box, size)]


def _night(kit: Kit, width: float, roof: float) -> list[Item]:
    beams = [((width * share, HEIGHT), aim) for share, aim in ((0.1, -12), (0.9, 12))]
    return [
        *city.sky(kit.theme, width, HEIGHT, beams),
        *city.stars(kit.theme, width, 12, int(width / 12), lambda x, y: True),
        place(
            city.skyline(kit.theme, width / 1.3, lambda x: roof, seed=5), 0, HEIGHT - 4, scale=1.3
        ),
    ]


def _words(kit: Kit, layout: Layout, box: Rect, size: float) -> list[Item]:
    x, y, width, height = box
    middle, below, metal = x + width / 2, y + height, kit.theme.metal
    tagline = kit.words["tagline"]
    return [
        *logo(kit, layout.name, box, size),
        kit.fonts.heading.line(
            tagline, middle, below + size * 0.14, size * 0.27, metal, tracking=0.14, within=width
        ),
    ]


def _gang(kit: Kit, layout: Layout) -> list[Item]:
    theme = kit.theme
    families = layout.setups[min(layout.setups)].families
    gang = [("goon", families[0]), ("goon", families[1]), ("don", families[-1])]
    if any(has_own_figure(kit, TokenFace(*member)) for member in gang):
        spots = ((-52, 24, 0.48), (52, 24, 0.48), (0, -6, 0.8))
        return [
            place(
                [Shape(circle(0, 0, 55), kit.livery(family).colour), *portrait(kit, kind, family)],
                x,
                y,
                scale=scale,
            )
            for (kind, family), (x, y, scale) in zip(gang, spots, strict=True)
        ]
    colours = [kit.livery(name).colour for name in families]
    shade = mix(theme.ink, theme.hex, 0.0 if theme.line_art else 0.35)
    return [
        Shape(circle(0, 0, 50), theme.paper if theme.line_art else theme.metal),
        place(
            [Shape(sunburst(0, 0, 60, 24), mix(theme.metal, theme.paper, 0.55))],
            clip=circle(0, 0, 50),
        ),
        place(figures.goon(shade, theme.paper, colours[0]), -53, 27, scale=0.7, turn=-4),
        place(figures.goon(shade, theme.paper, colours[1]), 53, 27, scale=0.7, turn=4, mirror=True),
        place(figures.don(theme.ink, theme.paper, colours[-1]), 0, 7, scale=1.08),
    ]


def _set_up(kit: Kit, layout: Layout, plan: BoardPlan) -> list[Item]:
    position = Position.start(layout, max(layout.setups))
    tokens = {name: TokenFace(pile[0]) for name, pile in position.floor.items()}
    tokens |= {name: TokenFace(piece.rank, piece.family) for name, piece in position.pieces.items()}
    items: list[Item] = []
    for name, token in tokens.items():
        (x, y), size = plan.centre(name), kit.kinds[token.kind].size_mm * plan.hex_mm / kit.hex_mm
        shadow = Shape(circle(x + size * 0.03, y + size * 0.06, size * 0.52), kit.theme.ink)
        items += [shadow, token_at(kit, token, x, y, size)]
    return items
