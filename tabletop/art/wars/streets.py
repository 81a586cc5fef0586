"""Open ground. Each hex is a square, and a street leaves it along each line of sight."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from tabletop.art.wars.ground import CORNER, HEX, merged, path_of, spot
from tabletop.hexes import ROW_HEIGHT, Grid, Hex
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, stroke
from tabletop.render.look import Theme
from tabletop.render.paths import Point, hexagon, line, number, polar

ROAD = 6.4  # A street's width.
CIRCUS = 9.8  # From a square's middle to where its streets begin.
ISLAND = 5.6  # The radius of the round in a square's middle, which holds its name.


def outlines(grid: Grid, hexes: Iterable[Hex], inset: float = 0.0) -> str:
    return "".join(hexagon(*spot(grid, name), HEX - 2 * inset) for name in hexes)


def streets(theme: Theme, grid: Grid, hexes: Sequence[Hex]) -> list[Item]:
    """Quiet hexes in three tones. Lane marks cross every edge, to lead the eye along a line."""
    # Row by row, since a renderer skips a path only if all of it is out of sight.
    rows = [list(row) for _, row in groupby(hexes, lambda name: name[0])]
    edge = mix(theme.hex, theme.metal, 0.8 if theme.line_art else 0.58)
    lane = mix(theme.hex, theme.muted, 0.5)
    tarmac = mix(theme.hex, theme.hex_accent, 0 if theme.line_art else 0.15)
    return [
        *([Shape(path_of(merged(grid, hexes)), tarmac)] if hexes else []),
        *(item for row in rows for item in _paving(theme, grid, row)),
        *(stroke(_at_each(grid, row, _LANES), lane, 0.42) for row in rows),
        *(stroke(outlines(grid, row), edge, 0.5) for row in rows),
    ]


def _paving(theme: Theme, grid: Grid, row: Sequence[Hex]) -> Iterator[Item]:
    """The pavements between the roads. Without scenery there are no roads."""
    for n, share in enumerate((1, 0.6, 0.8) if theme.scenery else (1, 0, 0.5)):
        hexes = [name for name in row if _tone(grid, name) == n]
        if path := _at_each(grid, hexes, _PAVEMENTS) if theme.scenery else outlines(grid, hexes):
            yield Shape(path, mix(theme.hex, theme.hex_accent, share))


def _at_each(grid: Grid, hexes: Iterable[Hex], motif: str) -> str:
    return "".join(line(spot(grid, name)) + motif for name in hexes)


def _tone(grid: Grid, name: Hex) -> int:
    """0, 1 or 2, never the same for neighbours."""
    x, y = grid.point(name)
    return round(x - 1.5 * y / ROW_HEIGHT) % 3


def _steps(*points: Point) -> list[str]:
    """From a hex's centre through these points, each measured from the last."""
    return [f"{number(u - x)} {number(v - y)}" for (x, y), (u, v) in pairwise([(0, 0), *points])]


def _pavements() -> str:
    """A corner between each two streets, and the island where they all meet."""
    path, pen = "", (0.0, 0.0)
    for way in _WAYS:
        this = [polar(ROAD / 2, way + 90, polar(far, way)) for far in (CIRCUS, HEX / 2)]
        next_ = [polar(ROAD / 2, way - 30, polar(far, way + 60)) for far in (HEX / 2, CIRCUS)]
        _, move, *sides = _steps(pen, *this, polar(CORNER, way + 30), *next_)
        path, pen = f"{path}m{move}l{' '.join(sides)}z", this[0]
    island = "".join(f"a{ISLAND} {ISLAND} 0 0 0 {way * 2 * ISLAND} 0" for way in (1, -1))
    return f"{path}m{_steps(pen, (-ISLAND, 0))[1]}{island}z"


def _lanes() -> str:
    """A dash and a half down each street. The next hex has the other half."""
    steps = _steps(*(polar(far, way) for way in _WAYS for far in (10.2, 13, 15.6, HEX / 2)))
    return "".join(f"m{move}l{dash}" for move, dash in zip(steps[::2], steps[1::2], strict=True))


_WAYS = range(30, 360, 60)
_PAVEMENTS, _LANES = _pavements(), _lanes()
