"""What is printed over and beside a piece of the board: seams, the assembly map and the steps."""

from tabletop.box.components import Board
from tabletop.phrases import say
from tabletop.render.colour import WHITE
from tabletop.render.drawing import Drawing, Group, Item, Shape, place, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.paper import MARGIN_MM
from tabletop.render.paths import by, inset, line, polygon, rectangle
from tabletop.render.sheet import GREY, INK, RULER_MM, TRUE_SIZE, in_mm, ruler
from tabletop.targets.print.tiling import OVERLAP_MM, PANEL_MM, WASTE_MM, Tile, Tiling

_PANEL_WIDTH = PANEL_MM - 7
_STEPS = (
    say("1. Cut off each dashed line, with the margin beyond it."),
    say("2. Glue each cut edge over its neighbour, up to the tips of its arrows."),
    say("3. Trim the white margin last."),
)


def tile_marks(fonts: Fonts, board: Board, tiling: Tiling, tile: Tile) -> Drawing:
    edge = stroke(rectangle(*inset(tile.place, 0.05)), GREY, 0.1)
    items = (edge, *_seams(fonts, tiling, tile), *_panel(fonts, board, tiling, tile))
    return Drawing(*tiling.sheet.size, items)


def _seams(fonts: Fonts, tiling: Tiling, tile: Tile) -> list[Item]:
    """A sheet is cut along its top and left seams, and lies under its neighbours at the others."""
    left, top, width, height = tile.place
    right, bottom = (side - OVERLAP_MM + WASTE_MM for side in (left + width, top + height))
    middle_x, middle_y, number = left + width / 2, top + height / 2, tiling.number(tile)
    items: list[Item] = []
    if tile.column:
        items.append(place(_cut(height), left + WASTE_MM, middle_y, turn=-90))
    if tile.row:
        items.append(place(_cut(width), middle_x, top + WASTE_MM))
    if tile.column < tiling.columns - 1:
        items.append(place(_flap(fonts, height, number + 1), right, middle_y, turn=-90))
    if tile.row < tiling.rows - 1:
        items.append(place(_flap(fonts, width, number + tiling.columns), middle_x, bottom))
    return items


def _cut(length: float) -> list[Item]:
    """A line just above y = 0, so that it is cut off. It is black on white, to show on any art."""
    cut = line((-length / 2, -0.3), (length / 2, -0.3))
    return [stroke(cut, WHITE, 0.6), stroke(cut, INK, 0.6, 2, 2)]


def _flap(fonts: Fonts, length: float, under: int) -> list[Item]:
    """Marks below y = 0, which the next sheet covers."""
    spots = [length * share for share in (-0.4, -0.2, 0.2, 0.4)]
    arrows = "".join(polygon([(x, 0.15), (x + 2.8, 5.5), (x - 2.8, 5.5)]) for x in spots)
    words = fonts.body.language(say("glue under {sheet}", sheet=under))
    return [
        Shape(arrows, WHITE, INK, 0.2, rounded=True),
        Shape(rectangle(-17, 2, 34, 5, 1.2), WHITE),
        fonts.bold.line(words, 0, 4.4, 3.2, INK, within=31),
    ]


def _panel(fonts: Fonts, board: Board, tiling: Tiling, tile: Tile) -> list[Item]:
    sheet, language = tiling.sheet, fonts.body.language
    size = board.remark or in_mm(by(board.outline.size))
    scale = language(say("{thing}, {remark}", thing=sheet.label, remark=size))
    count = language(
        say("Board, sheet {number} of {all}", number=tiling.number(tile), all=len(tiling.tiles))
    )
    heading = [
        fonts.title.line(str(tiling.number(tile)), 0, 6, 15, INK, "start"),
        fonts.bold.line(count, 0, 16, 3.2, INK, "start", within=_PANEL_WIDTH),
        fonts.body.line(scale, 0, 20.5, 3.2, GREY, "start", within=_PANEL_WIDTH),
        *fonts.bold.paragraph(language(TRUE_SIZE), (0, 24, _PANEL_WIDTH, 9), 3, INK),
    ]
    words = [*map(language, _STEPS if len(tiling.tiles) > 1 else [say("Trim the white margin.")])]
    chart = [_assembly_map(fonts, board, tiling, tile)]
    if tiling.panel_below:
        x, y = MARGIN_MM, sheet.height - MARGIN_MM - _PANEL_WIDTH
        steps = fonts.body.paragraph(" ".join(words), (x + 84, y, RULER_MM, 20), 3, INK)
        return [place(heading, x, y), place(chart, x + 41, y), *steps, ruler(fonts, x + 84, y + 28)]
    x, y = sheet.width - MARGIN_MM - _PANEL_WIDTH, MARGIN_MM
    steps = [
        text
        for n, step in enumerate(words)
        for text in fonts.body.paragraph(step, (x, y + 88 + 24 * n, _PANEL_WIDTH - 12, 23), 3, INK)
    ]
    upright = ruler(fonts, x + _PANEL_WIDTH - 5, y + 189, turn=-90)
    return [place(heading, x, y), place(chart, x, y + 42), *steps, upright]


def _assembly_map(fonts: Fonts, board: Board, tiling: Tiling, here: Tile) -> Group:
    """The whole board in small, with this sheet dark."""
    width, height = (side * _PANEL_WIDTH / max(board.outline.size) for side in board.outline.size)
    across, down = width / tiling.columns, height / tiling.rows
    items: list[Item] = []
    size = min(5, min(across, down) * 0.55)
    for tile in tiling.tiles:
        x, y, number = tile.column * across, tile.row * down, str(tiling.number(tile))
        ground, ink = (INK, WHITE) if tile == here else (None, INK)
        items += [
            Shape(rectangle(x, y, across, down), ground, INK, 0.2),
            fonts.bold.line(number, x + across / 2, y + down / 2, size, ink),
        ]
    return place(items)
