"""The rulebook's own pictures. Those of hexes stand on the white of the page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tabletop.art.wars.collars import collar_at
from tabletop.art.wars.covers import cover
from tabletop.art.wars.field import HEX, hex_field, spot, tint
from tabletop.art.wars.legend import badge, terrain_sign
from tabletop.art.wars.moves import (
    CROSS_AT,
    DOT_GAP,
    Mark,
    Stamp,
    move_stamps,
    position_stamps,
    stamped,
)
from tabletop.art.wars.positions import on_hexes, pieces
from tabletop.art.wars.tokens import TokenFace, token_at
from tabletop.hexes import Grid, Hex, grid_of
from tabletop.kit import Kit
from tabletop.render.colour import WHITE
from tabletop.render.drawing import Drawing, Item, place, stroke
from tabletop.render.own_picture import flattened
from tabletop.render.paths import circle
from tabletop.wars import Layout, Position
from tabletop.wars.examples import PATCH, Example

BANNER, BANNER_PX = (186.0, 66.0), 2900
TOKEN_MM, FAN_MM = 17.0, 47.0


def banner(kit: Kit, layout: Layout, subtitle: str) -> Drawing:
    """The cover, as a strip across the first page."""
    width, height = BANNER
    picture = cover(kit, layout, width / height, subtitle)
    items: list[Item] = [place(picture.items, scale=height / picture.height)]
    return Drawing(width, height, tuple(flattened(items, (0, 0, *BANNER), BANNER_PX)))


def fan(kit: Kit, tokens: Sequence[TokenFace]) -> Drawing:
    """Tokens in an overlapping row, the first on top, in proportion to the real ones."""
    size = TOKEN_MM * kit.kinds[tokens[0].kind].size_mm / max(k.size_mm for k in kit.kinds.values())
    gap = min(size * 0.6, (FAN_MM - size) / max(len(tokens) - 1, 1))
    spread = gap * (len(tokens) - 1)
    items: list[Item] = []
    for n, token in reversed(list(enumerate(tokens))):
        x = n * gap - spread / 2
        items += [stroke(circle(x, 0, size / 2), WHITE, 0.7), token_at(kit, token, x, 0, size)]
    return Drawing.centred(size + spread + 1, TOKEN_MM + 1, items)


def collared(kit: Kit, family: str, recruit: str) -> Drawing:
    """A collar, and another with a recruit on it."""
    flats, step = TOKEN_MM * 0.88, TOKEN_MM * 0.3
    items = [
        collar_at(kit, family, -step, 0, flats),
        collar_at(kit, family, step, 0, flats, recruit),
    ]
    return Drawing.centred(flats + 2 * step + 1, TOKEN_MM + 1, items)


def board_emblem(kit: Kit) -> Drawing:
    """A few hexes, to stand for the board among the tokens."""
    hexes = place(hex_field(kit, grid_of(2)), scale=TOKEN_MM / 157)
    return Drawing.centred(TOKEN_MM + 2, TOKEN_MM + 1, [hexes])


def family_badge(kit: Kit, family: str) -> Drawing:
    return Drawing.centred(5, 5, [badge(kit, family, 0, 0, 4.8)])


def terrain_badge(kit: Kit, kind: str) -> Drawing:
    return Drawing.centred(12, 13.6, terrain_sign(kit, kind, 11.2))


def setup_picture(kit: Kit, layout: Layout, players: int) -> Drawing:
    """This board's setup, with each family on its colour."""
    start = Position.start(layout, players)
    turf = [
        item
        for family in start.order
        for item in tint(kit, layout.grid, layout.families[family].hexes, kit.livery(family).colour)
    ]
    return _on_paper(kit, start.grid, start.grid.hexes, [*turf, *pieces(kit, start)])


def before_and_after(kit: Kit, example: Example) -> tuple[Drawing, Drawing]:
    grid = example.before.grid
    marks = move_stamps(grid, example.move)
    before = stamped(kit, [*position_stamps(example.before, PATCH), *marks])
    after = stamped(kit, position_stamps(example.after, PATCH))
    return _on_paper(kit, grid, PATCH, before), _on_paper(kit, grid, PATCH, after)


def mark_samples(kit: Kit) -> dict[str, Drawing]:
    """The marks of `before_and_after`, for their key."""
    stamps = {
        "step": [Stamp(0, -HEX / 2, 0, Mark("step"))],
        "dot": [Stamp(0, x, 0, Mark("dot")) for x in (-DOT_GAP, 0, DOT_GAP)],
        "cross": [Stamp(0, -CROSS_AT[0], -CROSS_AT[1], Mark("cross"))],
    }
    return {kind: Drawing.centred(15, 13, stamped(kit, marks)) for kind, marks in stamps.items()}


def named_hexes(kit: Kit, grid: Grid) -> Drawing:
    """The hexes of the examples, to show how names run."""
    names = (kit.fonts.bold.line(at, *spot(grid, at), 13, kit.theme.text) for at in PATCH)
    return _on_paper(kit, grid, PATCH, names)


def _on_paper(kit: Kit, grid: Grid, hexes: Sequence[Hex], items: Iterable[Item]) -> Drawing:
    return on_hexes(replace(kit, theme=replace(kit.theme, ground=WHITE)), grid, hexes, items)
