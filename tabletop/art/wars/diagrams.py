"""The teaching diagrams: each setup, and each weapon's reach as the referee sees it."""

from collections.abc import Iterable
from dataclasses import replace

from tabletop.art.wars.field import cross, spot, tint
from tabletop.art.wars.positions import (
    cover_marks,
    draw_position,
    figure,
    on_hexes,
    sight_marks,
    threat_marks,
)
from tabletop.art.words import players_label, weapon_name
from tabletop.hexes import Grid, Hex, grid_of
from tabletop.kit import Kit
from tabletop.phrases import say
from tabletop.render.drawing import Drawing, Item, Shape, place
from tabletop.render.paths import rectangle
from tabletop.wars import Layout, Piece, Position, Rank, Weapon
from tabletop.wars.reach import line_between, reach
from tabletop.wars.sight import sight_from

KEY_HEIGHT = 26.0


def setup_diagram(kit: Kit, layout: Layout, players: int) -> Drawing:
    """Where everything starts. Every hex is named, to be found on the board."""
    drawing = draw_position(kit, Position.start(layout, players))
    return replace(drawing, title=players_label(kit, players))


def position_diagram(kit: Kit, position: Position, origin: Hex | None, threats: bool) -> Drawing:
    """A position, with a sniper's lines from `origin` and an arrow for each threat if asked."""
    arrows = threat_marks(kit, position) if threats else []
    if origin is None:
        return draw_position(kit, position, over=arrows)
    view = (kit, position.grid, origin, position.pieces, position.rules)
    under, over = sight_marks(*view), cover_marks(*view)
    return with_sight_key(kit, draw_position(kit, position, under=under, over=[*over, *arrows]))


def reach_diagram(kit: Kit, weapon: Weapon, family: str) -> Drawing:
    """The hexes that a dagger or a pistol can hit, and the first ring that it cannot."""
    grid = grid_of(2 if weapon is Weapon.DAGGER else 3)
    lit = reach(grid, grid.centre, weapon)
    steps = [
        kit.fonts.title.line(
            str(grid.distance(grid.centre, name)), *spot(grid, name), 13, kit.theme.text
        )
        for name in lit
    ]
    items = [
        *tint(kit, grid, lit, kit.theme.danger),
        *steps,
        *figure(kit, Piece(family, Rank.GOON, weapon)),
    ]
    title = _reach_title(kit, weapon)
    return replace(on_hexes(kit, grid, grid.hexes, items), title=title)


def sight_diagram(kit: Kit, family: str, rival: str) -> Drawing:
    """A sniper with a clear shot, an enemy too close, and a line that a friend blocks."""
    grid = grid_of(4)
    standing = {
        grid.centre: Piece(family, Rank.GOON, Weapon.SNIPER),
        grid.name(2, 0): Piece(family, Rank.GOON),
        grid.name(4, 0): Piece(rival, Rank.DON),
        grid.name(0, -3): Piece(rival, Rank.GOON),
    }
    items = sight_marks(kit, grid, grid.centre, standing)
    items += [place(figure(kit, piece), *spot(grid, name)) for name, piece in standing.items()]
    items += cover_marks(kit, grid, grid.centre, standing)
    title = _reach_title(kit, Weapon.SNIPER)
    return replace(with_sight_key(kit, on_hexes(kit, grid, grid.hexes, items)), title=title)


def lookout(grid: Grid) -> Hex:
    """The hex whose sniper best shows the terrain: stopped by buildings, and firing over water."""

    def lessons(origin: Hex) -> tuple[int, int, int]:
        sight = sight_from(grid, origin)
        lines = (line_between(grid, origin, target) or () for target in sight.hit)
        over, behind = sum(not grid.water.isdisjoint(line) for line in lines), len(sight.blocked)
        return min(over, behind), over + behind, len(sight.hit)

    return max(grid.open, key=lessons)


def terrain_diagram(kit: Kit, grid: Grid, family: str) -> Drawing:
    """A board's own terrain, as a sniper on its `lookout` sees it."""
    origin = lookout(grid)
    sniper = place(figure(kit, Piece(family, Rank.GOON, Weapon.SNIPER)), *spot(grid, origin))
    drawing = on_hexes(kit, grid, grid.hexes, [*sight_marks(kit, grid, origin), sniper])
    return replace(with_sight_key(kit, drawing), title=kit.document("rulebook")["words"]["terrain"])


def with_sight_key(kit: Kit, drawing: Drawing) -> Drawing:
    """The drawing above a strip that explains `sight_marks`."""
    theme, grid = kit.theme, grid_of(2)
    entries: dict[str, Iterable[Item]] = {
        "in_reach": tint(kit, grid, [grid.centre], theme.danger),
        "too_close": tint(kit, grid, [grid.centre], theme.muted, dashed=True),
        "blocked": [cross(kit, 0, 0, 18, theme.text)],
    }
    key: list[Item] = []
    for n, (word, sample) in enumerate(entries.items()):
        x = 90 * n - 122
        label = kit.fonts.heading.line(
            kit.words[word], x + 12, 0, 11, theme.text, "start", tracking=0.06, within=64
        )
        key += [place(sample, x, 0, scale=0.45), label]
    scale = drawing.width / 314
    height = drawing.height + KEY_HEIGHT * scale
    ground = Shape(rectangle(0, 0, drawing.width, height), theme.ground)
    strip = place(key, drawing.width / 2, height - KEY_HEIGHT * scale * 0.55, scale=scale)
    return replace(drawing, height=height, items=(ground, *drawing.items, strip))


def _reach_title(kit: Kit, weapon: Weapon) -> str:
    name, how_far = weapon_name(kit, weapon), kit.words[f"{weapon}_reach"]
    return kit.language(say("{weapon}: {reach}", weapon=name, reach=how_far))


def diagrams(kit: Kit, layout: Layout) -> dict[str, Drawing]:
    """Every diagram for a board, by file name."""
    family, rival, *_ = layout.setups[min(layout.setups)].families
    drawings = {
        **{f"setup-{n}": setup_diagram(kit, layout, n) for n in layout.setups},
        "dagger": reach_diagram(kit, Weapon.DAGGER, family),
        "pistol": reach_diagram(kit, Weapon.PISTOL, family),
        "sniper": sight_diagram(kit, family, rival),
    }
    if layout.grid.terrain.hexes:
        drawings["terrain"] = terrain_diagram(kit, layout.grid, family)
    return drawings
