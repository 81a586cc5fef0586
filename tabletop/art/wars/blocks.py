"""Buildings, seen from above and the south. Neighbours share one roof, and none leaves its hexes.

A hex's edges run as an isometric drawing's do, so every wall lies along one of them.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from shapely import MultiLineString, Polygon, box, get_parts
from shapely.affinity import translate

from tabletop.art.wars.ground import Region, cell, dice, merged, path_of, rings, shrunk, spot
from tabletop.hexes import Grid, Hex
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.look import Theme
from tabletop.render.paths import Point, circle, line, polygon

SLOPE = 3**-0.5  # Of every edge that is not upright.
PAVEMENT = 1.3
WALL = 11.0  # A block's height.
STOREY, BAY = 3.1, 2.5
_SEAMS = range(-18, 19, 3)  # Between the strips of felt on a roof.

# Masonry is warm and pale in any theme, as nothing else on the board is.
_STONE, _BRICK, _SOOT, _LAMP = "#d6cab2", "#8a5a44", "#15131a", "#ffd978"
_ROOFING = ("#b79f85", "#aaa298", "#b88868", "#a39480")

Tier = tuple[float, float]  # Half its width, and its height.

# Tallest first. A hex gets one of the first few that its block has room for.
_TOWERS: tuple[tuple[Tier, ...], ...] = (
    ((10.5, 16.4), (7.5, 7), (4.6, 4), (2.2, 2.4)),
    ((11, 13.3), (7.6, 7)),
    ((10, 10.2), (6.6, 4), (3.4, 2.6)),
    ((10.4, 7.1),),
    ((8.6, 7.1), (5.4, 3.9), (2.4, 1.6)),
    ((8.6, 4),),
    (),
)


class Paint(NamedTuple):
    roof: Colour
    tars: tuple[Colour, ...]
    sunny: Colour  # Walls that face south-west.
    shady: Colour
    edge: Colour
    lit: Colour
    unlit: Colour

    @classmethod
    def of(cls, theme: Theme) -> "Paint":
        if theme.line_art:
            ink, paper = theme.text, theme.hex
            tars = tuple(mix(paper, tar, 0.3) for tar in _ROOFING)
            sunny, shady = mix(paper, _BRICK, 0.7), mix(_BRICK, ink, 0.7)
            return cls(paper, tars, sunny, shady, ink, paper, ink)
        roof, brick = mix(_STONE, theme.metal, 0.15), mix(_BRICK, theme.glow, 0.2)
        shady, unlit = (mix(brick, _SOOT, share) for share in (0.62, 0.8))
        return cls(roof, _ROOFING, brick, shady, _SOOT, _LAMP, unlit)


def blocks(theme: Theme, grid: Grid, hexes: Sequence[Hex]) -> list[Item]:
    """The buildings on these hexes."""
    if not hexes:
        return []
    paint, plot = Paint.of(theme), merged(grid, hexes)
    body = shrunk(plot, PAVEMENT)
    roof = shrunk(body & translate(body, 0, -WALL), 0.01).simplify(0.05)
    deck = shrunk(roof, 1.1)
    centres = sorted((spot(grid, name) for name in hexes), key=lambda at: at[::-1])
    items: list[Item] = [
        Shape(path_of(plot), theme.hex if theme.line_art else paint.edge),
        *_walls(paint, rings(roof), WALL),
        Shape(path_of(roof), paint.roof, paint.edge, 0.3),
        *(item for centre in centres for item in _lot(paint, deck, centre)),
        stroke(path_of(body), paint.edge, 0.7, rounded=True),
    ]
    room = shrunk(body, 0.2)
    return items + [item for centre in centres for item in _rooftop(paint, deck, room, centre)]


def _lot(paint: Paint, deck: Region, centre: Point) -> list[Item]:
    """Each hex has its own patch of tar, so that a block can still be counted."""
    lot = shrunk(shrunk(cell(centre), 0.55) & deck, 0.6).buffer(0.6, join_style="mitre")
    if not (path := path_of(lot)):
        return []
    (x, y), tar = centre, dice(centre).choice(paint.tars)
    seams = MultiLineString(
        [[(x - 20, y + down - 20 * SLOPE), (x + 20, y + down + 20 * SLOPE)] for down in _SEAMS]
    )
    felt = "".join(line(*seam.coords) for seam in get_parts(seams & lot) if seam.length)
    return [Shape(path + felt, tar, mix(tar, paint.edge, 0.25), 0.18)]


def _rooftop(paint: Paint, deck: Region, room: Region, centre: Point) -> list[Item]:
    (x, middle), rng = centre, dice((centre[1], centre[0]))
    sites = [
        (tiers, foot)
        for tiers in _TOWERS
        if (foot := next(_footings(tiers, deck, room, centre), None)) is not None
    ]
    tiers, y = rng.choice(sites[:3])
    items: list[Item] = []
    for half, height in tiers:
        y -= height
        top = _rhombus(x, y, half)
        items += [*_walls(paint, [top], height), Shape(polygon(top), paint.roof, paint.edge, 0.3)]
    if not tiers:
        side = rng.choice((-1, 1))
        items += _skylight(paint, x + 6 * side, middle - 4.5)
        items += _chimney(paint, x + 1.5 * side, middle - 11)
        items.append(_water_tower(paint, x - 5 * side, middle - 1.5, 1.1))
    elif (half := tiers[-1][0]) > 7:
        items.append(Shape(polygon(_rhombus(x, y, half - 1.6)), rng.choice(paint.tars)))
        items.append(_water_tower(paint, x + rng.choice((-1.5, 1.5)), y + 0.8, 0.92))
    else:
        items.append(_spire(paint, x, y, half))
    return items


def _footings(tiers: Sequence[Tier], deck: Region, room: Region, centre: Point) -> Iterator[float]:
    """Each y at which this tower would stand on the roof and hide no open ground."""
    x, middle = centre
    if not tiers:
        yield middle - 3
        return
    for y in (middle + 7, middle + 3, middle + 0.4):
        top, outline = y, []
        for half, height in tiers:
            top -= height
            outline.append(Polygon(_rhombus(x, top, half)))
        crown = box(x - 3.5, top - 8, x + 3.5, top) if half > 7 else box(x, top - 5, x + 0.1, top)
        stands = deck.contains(Polygon(_rhombus(x, y, tiers[0][0])))
        if stands and all(room.contains(part) for part in (*outline, crown)):
            yield y


def _rhombus(x: float, y: float, half: float) -> list[Point]:
    return [(x, y - half * SLOPE), (x + half, y), (x, y + half * SLOPE), (x - half, y)]


def _walls(paint: Paint, roofs: list[list[Point]], height: float) -> list[Item]:
    """The walls that hang from a roof's southern edges, which run leftwards."""
    faces = {paint.sunny: "", paint.shady: ""}
    windows = {paint.unlit: "", paint.lit: ""}
    for right, left in (edge for roof in roofs for edge in pairwise([*roof, roof[0]])):
        if right[0] - left[0] > 0.5:
            tone = paint.sunny if left[1] < right[1] else paint.shady
            faces[tone] += _panel(left, right, height)
            rng = dice(left)
            for pane in _panes(left, right, height):
                windows[_glass(paint, rng)] += pane
    return [
        *(
            Shape(path, tone, paint.edge, 0.25, rounded=True)
            for tone, path in faces.items()
            if path
        ),
        *(Shape(path, glass) for glass, path in windows.items() if path),
    ]


def _glass(paint: Paint, rng: Random) -> Colour:
    return paint.lit if rng.random() < 0.6 else paint.unlit


def _panel(left: Point, right: Point, height: float) -> str:
    return polygon([left, right, (right[0], right[1] + height), (left[0], left[1] + height)])


def _panes(left: Point, right: Point, height: float) -> Iterator[str]:
    width, slope = right[0] - left[0], (right[1] - left[1]) / (right[0] - left[0])
    bays = int((width - 0.6) / BAY)
    for bay in range(bays):
        along = width / 2 + BAY * (bay - (bays - 1) / 2) - 0.6
        for storey in range(int((height - 0.7) / STOREY)):
            x, y = left[0] + along, left[1] + along * slope + 1.2 + storey * STOREY
            yield _panel((x, y), (x + 1.2, y + 1.2 * slope), 1.9)


def _water_tower(paint: Paint, x: float, y: float, scale: float) -> Item:
    """A wooden tank on stilts, with its feet at (x, y)."""
    legs = "M-2.3 0L-1.9-3M2.3 0L1.9-3M0 1V-3M-2.3 0L0-2.2L2.3 0"
    tank = "M-2.6-6.8V-3Q0-1.2 2.6-3V-6.8Z"
    items = [
        stroke(legs, paint.edge, 0.4, rounded=True),
        Shape(tank, paint.sunny),
        Shape("M0.7-6.8V-2.15Q1.7-2.4 2.6-3V-6.8Z", paint.shady),
        stroke(tank + "M-2.6-4.1Q0-2.4 2.6-4.1M-2.6-5.2Q0-3.5 2.6-5.2", paint.edge, 0.25),
        Shape("M-3.1-6.7Q0-4.8 3.1-6.7L0-9.3Z", paint.shady, paint.edge, 0.25, rounded=True),
    ]
    return place(items, x, y, scale=scale)


def _skylight(paint: Paint, x: float, y: float) -> list[Item]:
    top = _rhombus(x, y - 1.4, 4.6)
    sides = [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise([*top, top[0]])]
    bars = line(sides[0], sides[2]) + line(sides[1], sides[3])
    glass = Shape(polygon(top) + bars, paint.lit, paint.edge, 0.3)
    return [*_walls(paint, [top], 1.4), glass]


def _chimney(paint: Paint, x: float, y: float) -> list[Item]:
    top = _rhombus(x, y - 2.6, 1.3)
    return [*_walls(paint, [top], 2.6), Shape(polygon(top), paint.edge, paint.roof, 0.3)]


def _spire(paint: Paint, x: float, y: float, half: float) -> Item:
    side, tip = half * 0.7, (0, -4.4)
    halves = ((-side, paint.lit), (side, paint.sunny))
    items = [
        Shape(polygon([(0, side * SLOPE), (reach, 0), tip]), tone, paint.edge, 0.25, rounded=True)
        for reach, tone in halves
    ]
    return place([*items, Shape(circle(*tip, 0.4), paint.edge)], x, y)
