"""Water, sunk between quays. It is flat and open, so that a shot plainly crosses it."""

from collections.abc import Iterator, Sequence
from math import ceil, dist, hypot
from typing import NamedTuple

from shapely import MultiPoint, box, union_all
from shapely import Point as Dot
from shapely.affinity import translate

from tabletop.art.wars.ground import (
    HEX,
    Region,
    areas,
    dice,
    merged,
    path_of,
    shrunk,
    silhouette,
    spot,
)
from tabletop.hexes import ROW_HEIGHT, Grid, Hex
from tabletop.render.colour import Colour, luminance, mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.look import Theme
from tabletop.render.paths import Point, circle, line, polar, rectangle

QUAY, QUAY_WALL = 1.7, 2.4  # The width of its top, and the height of its face.
BOAT_GAP = 5.5 * HEX

_SEA, _DEEP, _FOAM = "#1496b4", "#03101c", "#d8f3f5"  # Water is blue in any theme.
_GRANITE = "#c3cad2"


class Paint(NamedTuple):
    deep: Colour
    shallow: Colour
    wave: Colour
    quay: Colour
    wall: Colour
    edge: Colour
    light: Colour

    @classmethod
    def of(cls, theme: Theme) -> "Paint":
        if theme.line_art:
            deep, shallow = (mix(theme.hex, _SEA, share) for share in (0.09, 0.24))
            wave, wall = mix(_SEA, theme.text, 0.25), mix(theme.hex, theme.text, 0.3)
            return cls(deep, shallow, wave, theme.hex, wall, theme.text, theme.hex)
        by_day = luminance(theme.hex) > 0.25
        deep = mix(theme.hex, _SEA, 0.7) if by_day else mix(_DEEP, _SEA, 0.17)
        shallow = mix(deep, _FOAM if by_day else _SEA, 0.2)
        wave = _FOAM if by_day else mix(_SEA, _FOAM, 0.42)
        quay = mix(_GRANITE, theme.hex, 0.1)
        return cls(deep, shallow, wave, quay, mix(quay, _DEEP, 0.6), _DEEP, theme.metal)


def open_sea(grid: Grid, within: Region) -> Region:
    """What lies beyond the rim's water. Its banks run straight out, along the hexes' edges."""
    rim, far = grid.ring(grid.centre, grid.radius), 6 * HEX * grid.radius
    mouths = []
    for name in filter(grid.water.__contains__, rim):
        x, y = spot(grid, name)
        corners = [(x, y)]
        for u, v in (spot(grid, beside) for beside in grid.neighbours[name] if beside in rim):
            middle, out = ((x + u) / 2, (y + v) / 2), far / HEX * (1 if x * v > y * u else -1)
            corners += [middle, (middle[0] + (v - y) * out, middle[1] - (u - x) * out)]
        mouths.append(MultiPoint(corners).convex_hull.buffer(0.002, join_style="mitre"))
    return (union_all(mouths) - shrunk(silhouette(grid), 0.01)) & within


def waters(
    theme: Theme, grid: Grid, hexes: Sequence[Hex], sea: "Region | None" = None
) -> list[Item]:
    """The water on these hexes, as one with the `sea` beyond the rim. A diagram has neither that
    nor boats, which might seem to be in the way of a shot.
    """
    if not hexes:
        return []
    paint, centres = Paint.of(theme), [spot(grid, name) for name in hexes]
    whole = union_all([merged(grid, hexes), sea]).simplify(0.05)
    basin = shrunk(whole, QUAY)
    surface = basin & translate(basin, 0, QUAY_WALL)
    deep = surface.buffer(-4.4, quad_segs=4).buffer(2, quad_segs=4)
    offshore = [] if sea is None else list(_offshore(sea, deep))
    boats = _moorings(whole, centres, offshore) if theme.scenery and sea is not None else []
    items: list[Item] = [
        Shape(path_of(whole), paint.quay, paint.edge, 0.4, rounded=True),
        Shape(path_of(basin), paint.wall),
        Shape(path_of(surface), paint.shallow),
        Shape(path_of(deep), paint.deep),
        stroke(path_of(basin), paint.edge, 0.25),
        stroke(path_of(shrunk(whole, QUAY / 2)), paint.edge, 0.75, 0.01, 4.9, rounded=True),
    ]
    if edges := "".join(_edges(centres, surface)):
        items.append(stroke(edges, mix(paint.deep, theme.metal, 0.8), 0.55, 2.2, 0.8))
    if waves := "".join(_waves(at) for at in [*centres, *offshore] if at not in boats):
        items.append(stroke(waves, paint.wave, 0.65, rounded=True))
    return items + [_boat(paint, at) for at in boats]


def _edges(centres: Sequence[Point], surface: Region) -> Iterator[str]:
    """Each edge that has water on both sides, once, so that a range can be counted across."""
    drawn = set()
    for centre in centres:
        for n in range(6):
            x, y = polar(HEX / 2, 60 * n + 30, centre)
            if (key := (round(x * 2), round(y / ROW_HEIGHT))) not in drawn:
                drawn.add(key)
                if surface.contains(Dot(x, y)):
                    ends = (polar(8.6, 60 * n + 30 + side, (x, y)) for side in (90, -90))
                    yield line(*ends)


def _offshore(sea: Region, deep: Region) -> Iterator[Point]:
    """Where more hexes would lie, wherever the sea has room for their waves."""
    span = 0 if sea.is_empty else ceil(max(map(abs, sea.bounds)) / HEX / ROW_HEIGHT)
    for row in range(-span, span + 1):
        for column in range(-span, span + 1):
            x, y = (column + row % 2 / 2) * HEX, row * ROW_HEIGHT * HEX
            if sea.contains(Dot(x, y)) and deep.contains(box(x - 11, y - 8, x + 11, y + 8)):
                yield x, y


def _moorings(whole: Region, centres: list[Point], offshore: list[Point]) -> list[Point]:
    """Where the water is widest, and well apart. A pond has no boat."""
    harbours = union_all([area for area in areas(whole) if area.area > 2.5 * HEX**2])
    shore = whole.boundary
    afloat = (at for at in [*centres, *offshore] if harbours.contains(Dot(at)))
    boats: list[Point] = []
    for at in sorted(afloat, key=lambda at: (-round(shore.distance(Dot(at))), round(hypot(*at)))):
        if all(dist(at, other) > BOAT_GAP for other in boats):
            boats.append(at)
    return boats


def _waves(centre: Point) -> str:
    rng, (x, y) = dice(centre), centre
    rows = ((-5, rng.choice((2, 3))), (0.8, 4), (6.6, rng.choice((2, 3))))
    return "".join(
        _wave(x + rng.uniform(-1, 1) * (5 - crests), y + down, crests) for down, crests in rows
    )


def _wave(x: float, y: float, crests: int) -> str:
    return line((x - 2.2 * crests, y)) + "q2.2 2.3 4.4 0" * crests


def _boat(paint: Paint, at: Point) -> Item:
    """A tug under steam."""
    pale = mix(paint.quay, _FOAM, 0.75)
    smoke = circle(-3.4, -8.6, 1) + circle(-5.4, -9.3, 1.3) + circle(-7.7, -9.4, 1)
    panes = "".join(rectangle(x, -4.1, 1, 1.3) for x in (1.5, 3))
    ports = "".join(circle(x, -0.7, 0.45) for x in (-4.4, -2.6, -0.8))
    items = [
        Shape(smoke, mix(paint.shallow, paint.wave, 0.45)),
        Shape("M-2.9-2L-3.2-7H-0.9L-0.5-2Z", paint.light, paint.edge, 0.25),
        Shape("M-3.15-6L-3.2-7H-0.9L-0.82-6Z", paint.edge),
        stroke("M7 0V-6.4M7-5.6L10.4-0.8", paint.wave, 0.3),
        Shape("M-6 1.6V-2H0.7V-4.8H0.2V-5.4H5.3V-4.8H4.8V1.6Z", pale, paint.edge, 0.25),
        Shape(panes + ports, paint.edge),
        Shape("M-10.4 0.6Q2 1.8 10.8-1Q10.4 2.6 8.4 4.4H-8.2Q-10 3.2-10.4 0.6Z", paint.wall),
        stroke("M-10.4 0.6Q2 1.8 10.8-1", pale, 0.7, rounded=True),
        stroke(_wave(0, 4, 5) + _wave(-1, 7.6, 2), paint.wave, 0.5, rounded=True),
    ]
    return place(items, *at, mirror=dice(at).random() < 0.5)
