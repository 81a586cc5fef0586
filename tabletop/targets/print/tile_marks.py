"""What is printed over and beside a piece of the board: seams, the assembly map and the steps."""

from tabletop.box.components import Board
from tabletop.phrases import say
from tabletop.render.colour import WHITE
from tabletop.render.drawing import Drawing, Group, Item, Shape, place, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.paper import MARGIN_MM
from tabletop.render.paths import by, inset, line, polygon, rectangle
from tabletop.render.sheet import GREY, INK, RULER_MM, TRUE_SIZE, in_mm, ruler
from tabletop.targets.print.tiling import OVERLAP_MM, PANEL_MM, Tile, Tiling

_PANEL_WIDTH = PANEL_MM - 7
_STEPS = (
    say("1. Cut off every strip marked “cut off”, along its dashed line."),
    say("2. Glue each cut edge over its neighbour, up to the tips of its arrows."),
    say("3. Trim the white margin last."),
)


def tile_marks(fonts: Fonts, board: Board, tiling: Tiling, tile: Tile) -> Drawing:
    _, _, width, height = tile.window
    edge = stroke(rectangle(*inset((MARGIN_MM, MARGIN_MM, width, height), -0.05)), GREY, 0.1)
    items = (edge, *_seams(fonts, tiling, tile), *_panel(fonts, board, tiling, tile))
    return Drawing(*tiling.sheet.size, items)


def _seams(fonts: Fonts, tiling: Tiling, tile: Tile) -> list[Item]:
    """Each seam runs down the middle of an overlap. Its marks are all cut off or covered."""
    _, _, width, height = tile.window
    near = MARGIN_MM + OVERLAP_MM / 2
    right, bottom = near + width - OVERLAP_MM, near + height - OVERLAP_MM
    middle_x, middle_y = MARGIN_MM + width / 2, MARGIN_MM + height / 2

    sides = [
        (tile.column > 0, near, middle_y, 90, height, 0),
        (tile.row > 0, middle_x, near, 180, width, 0),
        (tile.column < tiling.columns - 1, right, middle_y, -90, height, 1),
        (tile.row < tiling.rows - 1, middle_x, bottom, 0, width, tiling.columns),
    ]
    return [
        place(
            _seam(fonts, length, tiling.number(tile) + later if later else None),
            x,
            y,
            turn=turn,
        )
        for present, x, y, turn, length, later in sides
        if present
    ]


def _seam(fonts: Fonts, length: float, under: int | None) -> list[Item]:
    """A seam along y = 0, with its marks below. They are black on white, to show on any art."""
    half = length / 2
    spots = [length * share for share in (-0.4, -0.2, 0.2, 0.4)]
    arrows = "".join(polygon([(x, 0.15), (x + 2.2, 4), (x - 2.2, 4)]) for x in spots)
    items: list[Item] = [Shape(arrows, WHITE, INK, 0.2, rounded=True)]
    if not under:
        cut = line((-half - 4, 0.25), (half + 4, 0.25))
        items += [stroke(cut, WHITE, 0.5), stroke(cut, INK, 0.5, 2, 2)]
    words = say("glue under {sheet}", sheet=under) if under else say("cut off")
    label = fonts.bold.line(fonts.body.language(words), 0, 0, 2.8, INK, within=28)
    tab = Shape(rectangle(-15, 0.9, 30, 3.6, 1), WHITE)
    return [*items, tab, place([label], 0, 2.6, turn=0 if under else 180)]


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
