"""A table from above, with its seats and bags, for someone who has to lay it by hand."""

from tabletop.art.wars.board import district
from tabletop.art.wars.field import HEX, hex_names
from tabletop.art.wars.legend import badge
from tabletop.art.wars.positions import pieces
from tabletop.art.wars.tokens import token_at
from tabletop.export.table import BAG_MM, Bag, Table
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, Shape, place
from tabletop.render.paths import polar, rectangle
from tabletop.wars import Layout, Position

_SACK = (
    "M-13-27L-20-43Q-10-38-7-45Q0-38 7-45Q10-38 20-43L13-27"
    "Q44-4 40 24Q38 42 0 42Q-38 42-40 24Q-44-4-13-27Z"
)


def draw_table(kit: Kit, layout: Layout, table: Table) -> Drawing:
    plan, theme, grid = table.plan, kit.theme, layout.grid
    position, middle = Position.start(layout, table.players), (plan.width / 2, plan.height / 2)
    empty = set(grid.hexes) - {placement.hex for placement in table.placements}
    hexes = [*district(kit, grid), *hex_names(kit, grid, sorted(empty), 5), *pieces(kit, position)]
    items: list[Item] = [
        Shape(rectangle(0, 0, plan.width, plan.height), theme.sky, theme.metal, 1),
        place(hexes, *middle, scale=plan.hex_mm / HEX),
        *(place(_bag(kit, bag), *bag.at, scale=BAG_MM / 100) for bag in table.bags),
    ]
    for number, seat in enumerate(table.seats, 1):
        x, y = polar(1, seat.bearing)
        reach = (plan.width / 2 + 26) / max(abs(x), abs(y))
        x, y = middle[0] + x * reach, middle[1] + y * reach
        if table.bags and x < 0:
            x -= BAG_MM * 1.3
        label = kit.fonts.title.line(str(number), x - 24, y, 22, theme.text)
        items += [label, badge(kit, seat.family, x, y, 26)]
    left, side = BAG_MM * 1.3 + 66, 48
    top = max(side, BAG_MM * 2.6 - plan.height / 2)
    size = (plan.width + left + side, plan.height + 2 * top)
    return Drawing(*size, (place(items, left, top),), f"The table for {table.players} players")


def _bag(kit: Kit, bag: Bag) -> list[Item]:
    return [
        Shape(_SACK, bag.colour, kit.theme.text, 1.5, rounded=True),
        Shape(rectangle(-16, -30, 32, 6, 3), kit.theme.metal),
        token_at(kit, bag.token, 0, 10, 54),
    ]
