"""Pictures that sell the game: a cover of any shape, and the board laid out for play."""

from functools import partial

from tabletop.art import city
from tabletop.art.deco import frame, inside_frame
from tabletop.art.slots import COVER
from tabletop.art.theirs import backdrop, logo
from tabletop.art.wars import board, key
from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.tokens import TokenFace, token_at
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, Shape, place
from tabletop.render.paths import Rect, circle, inset, rectangle
from tabletop.wars import Layout, Position

HEIGHT = 200.0


def cover(kit: Kit, layout: Layout, aspect: float, subtitle: str = "") -> Drawing:
    """The key picture in a frame, under the title and a subtitle, by default the tagline.

    The margin is the theme's plain ground, so more of that will do for a bleed.
    """
    width = HEIGHT * aspect
    scale = min(1, width / key.NARROWEST)
    stage = key.Stage(width / scale, HEIGHT / scale)
    words = _words(kit, layout.name, subtitle or kit.words["tagline"], stage.title, stage.lettering)
    picture = place([*_picture(kit, layout, stage), *words], 0, -stage.top)
    return _framed(kit, width, [place([picture], width / 2, scale=scale)], scale)


def _picture(kit: Kit, layout: Layout, stage: key.Stage) -> list[Item]:
    """Their cover replaces all of ours, and their backdrop only the scenery."""
    page = (-stage.width / 2, stage.top, stage.width, stage.height)
    words, mm = [_plaque(stage.title, stage.lettering)], COVER.size_mm[0] / max(page[2:])
    if "cover" in kit.pictures:
        return backdrop(kit, page, list, words, mm=mm, name="cover")
    if "board" in kit.pictures:
        return [*backdrop(kit, page, list, words, mm=mm), *key.cast(kit, layout, stage)]
    return [*key.scenery(kit, layout, stage), *key.cast(kit, layout, stage)]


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
    title, night = (18, 20, left - 28, 68), partial(_night, kit, width)
    items = [
        *backdrop(kit, (0, 0, width, HEIGHT), night, [_plaque(title, 36)], mm=0.6),
        *_words(kit, layout.name, kit.words["tagline"], title, 36),
        *dons,
        laid.at(left + plan.width / 2, HEIGHT / 2),
    ]
    return _framed(kit, width, items)


def _framed(kit: Kit, width: float, picture: list[Item], weight: float = 1.0) -> Drawing:
    page = (0, 0, width, HEIGHT)
    box = inset(page, 4 * weight)
    items = (
        Shape(rectangle(*page), kit.theme.ground),
        place(picture, clip=inside_frame(box, weight)),
        *frame(box, kit.theme.metal, weight),
    )
    return Drawing(width, HEIGHT, items)


def _plaque(title: Rect, size: float) -> Rect:
    """What the title and the line under it cover."""
    x, y, width, height = title
    return x - 3, y - 3, width + 6, height + size * 0.3 + 6


def _night(kit: Kit, width: float) -> list[Item]:
    beams = [((width * share, HEIGHT), aim) for share, aim in ((0.1, -12), (0.9, 12))]
    return [
        *city.sky(kit.theme, width, HEIGHT, beams),
        *city.stars(kit.theme, width, 12, int(width / 12), lambda x, y: True),
        place(city.skyline(kit.theme, width / 1.3, lambda x: 50, seed=5), 0, HEIGHT - 4, scale=1.3),
    ]


def _words(kit: Kit, name: str, tagline: str, box: Rect, size: float) -> list[Item]:
    x, y, width, height = box
    middle, below, metal = x + width / 2, y + height, kit.theme.metal
    return [
        *logo(kit, name, box, size),
        kit.fonts.heading.line(
            tagline, middle, below + size * 0.14, size * 0.27, metal, tracking=0.14, within=width
        ),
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
