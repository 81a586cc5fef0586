"""Pictures of positions, with reach, threats and moves marked as the rules give them."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from tabletop.art.wars.field import (
    CORNER,
    HEX,
    arrow,
    cross,
    hex_field,
    hex_names,
    name_tag,
    spot,
    tint,
)
from tabletop.art.wars.tokens import TokenFace, token_at
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import Rect, circle, line, rectangle
from tabletop.wars import HouseRules, Piece, Position, Weapon
from tabletop.wars.house_rules import OUR_RULINGS
from tabletop.wars.sight import sight_from

# Diagrams are read small, so their pieces are as large as the hex allows.
FIGURE, LYING, BADGE = 27.0, 21.0, 15.0
PADDING = 4.0


class Placed(NamedTuple):
    """A token, from its hex's centre."""

    token: TokenFace
    x: float
    y: float
    size: float


def draw_position(
    kit: Kit,
    position: Position,
    *,
    under: Iterable[Item] = (),
    over: Iterable[Item] = (),
    hexes: Sequence[Hex] | None = None,
) -> Drawing:
    """A position, or just these hexes of it, with marks under and over the pieces."""
    grid, shown = position.grid, hexes or position.grid.hexes
    empty = (name for name in shown if name not in position.pieces and name not in position.floor)
    armed = (name for name in shown if name in position.floor and name not in position.pieces)
    tags = [name_tag(kit, name, *spot(grid, name)) for name in armed]
    items = [*under, *hex_names(kit, grid, empty, 6.4), *pieces(kit, position, shown), *tags]
    return on_hexes(kit, grid, shown, [*items, *over])


def on_hexes(kit: Kit, grid: Grid, hexes: Sequence[Hex], items: Iterable[Item]) -> Drawing:
    """These hexes on a canvas that just holds them, with the items on top."""
    left, top, width, height = frame_round(grid, hexes)
    ground = Shape(rectangle(0, 0, width, height), kit.theme.ground)
    return Drawing(
        width, height, (ground, place([*hex_field(kit, grid, hexes), *items], -left, -top))
    )


def frame_round(grid: Grid, hexes: Sequence[Hex]) -> Rect:
    """The canvas of `on_hexes`, from the board's centre."""
    xs, ys = zip(*(spot(grid, name) for name in hexes), strict=True)
    left, top = min(xs) - HEX / 2 - PADDING, min(ys) - CORNER - PADDING
    return left, top, max(xs) + HEX / 2 + PADDING - left, max(ys) + CORNER + PADDING - top


def pieces(kit: Kit, position: Position, hexes: Collection[Hex] | None = None) -> list[Item]:
    """Every figure and weapon, each on its hex."""
    items: list[Item] = []
    for name in hexes or position.grid.hexes:
        piece, pile = position.pieces.get(name), position.floor.get(name, ())
        here = [*lying(kit, pile, beneath=bool(piece)), *(figure(kit, piece) if piece else ())]
        if here:
            items.append(place(here, *spot(position.grid, name)))
    return items


def figure(kit: Kit, piece: Piece) -> list[Item]:
    """A figure and its weapon, about the origin."""
    return [placed_token(kit, placed) for placed in hex_tokens(piece, ())]


def lying(kit: Kit, pile: Sequence[Weapon], *, beneath: bool = False) -> list[Item]:
    """Weapons on the floor, about the origin."""
    return [placed_token(kit, placed) for placed in _fanned(pile, beneath)]


def hex_tokens(piece: Piece | None, pile: Sequence[Weapon]) -> list[Placed]:
    """One hex's tokens, lowest first. A carried weapon is a badge at the figure's upper right."""
    tokens = _fanned(pile, beneath=bool(piece))
    if piece:
        tokens.append(Placed(TokenFace(piece.rank, piece.family), 0, 0, FIGURE))
        if piece.weapon is not Weapon.DAGGER:
            tokens.append(Placed(TokenFace(piece.weapon), 10, -9.5, BADGE))
    return tokens


def placed_token(kit: Kit, placed: Placed) -> Item:
    """A token with a dark edge, which parts it from a hex of its own colour."""
    token, x, y, size = placed
    edge = Shape(circle(x, y, size / 2 + (0.6 if token.family else 0.2)), kit.theme.ink)
    return place([edge, token_at(kit, token, x, y, size)])


def _fanned(pile: Sequence[Weapon], beneath: bool) -> list[Placed]:
    """Beneath a figure, weapons show at its lower left."""
    size = BADGE if beneath else LYING - 2 * min(len(pile) - 1, 2)
    x, y = (-11.0, 10.0) if beneath else (0.0, -1.5)
    shifts = (
        (7 if beneath else 14) * (n - (len(pile) - 1) / 2) / len(pile) for n in range(len(pile))
    )
    return [
        Placed(TokenFace(gun), x + shift, y + shift / 2, size)
        for gun, shift in zip(pile, shifts, strict=True)
    ]


def sight_marks(
    kit: Kit,
    grid: Grid,
    origin: Hex,
    occupied: Collection[Hex] = (),
    rules: HouseRules = OUR_RULINGS,
) -> list[Item]:
    """A sniper's lines from a hex: lit where it hits, dashed too close, crossed where blocked."""
    theme, sight = kit.theme, sight_from(grid, origin, occupied, rules)
    beams = "".join(_beam(grid, origin, end) for end in sight.ends)
    return [
        *tint(kit, grid, sight.too_close, theme.muted, dashed=True),
        *tint(kit, grid, sight.hit, theme.danger),
        *([stroke(beams, theme.danger, 1.2, rounded=True)] if beams else []),
        Shape(circle(*spot(grid, origin), 4), theme.danger, theme.ground, 1),
        *(cross(kit, *spot(grid, name), 8, theme.text) for name in sight.blocked),
    ]


def _beam(grid: Grid, origin: Hex, end: Hex) -> str:
    """To the middle of a hex, or only to the wall of a building."""
    (x, y), (u, v) = spot(grid, origin), spot(grid, end)
    share = 1 - 0.5 / grid.distance(origin, end) if end in grid.buildings else 1
    return line((x, y), (x + (u - x) * share, y + (v - y) * share))


def cover_marks(
    kit: Kit, grid: Grid, origin: Hex, occupied: Collection[Hex], rules: HouseRules = OUR_RULINGS
) -> list[Item]:
    """To go over the pieces: the crosses of `sight_marks` that a piece would hide."""
    covered = (
        name for name in sight_from(grid, origin, occupied, rules).blocked if name in occupied
    )
    spots = (spot(grid, name) for name in covered)
    return [cross(kit, x - 10, y - 10, 9, kit.theme.text) for x, y in spots]


def threat_marks(kit: Kit, position: Position) -> list[Item]:
    """An arrow from each piece to each enemy that it could kill."""
    return [
        arrow(kit, position.grid, attacker, victim, kit.theme.danger)
        for attacker, victim in position.threats()
    ]
