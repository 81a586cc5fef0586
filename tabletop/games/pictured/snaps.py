"""A board's snap points, from a list or a grid."""

from math import sqrt

from shapely import STRtree, points

from tabletop.documents import Json, schema_of
from tabletop.games.pictured.sources import Sources
from tabletop.phrases import listed
from tabletop.render.outline import Outline
from tabletop.render.paths import Point, by

MAX_POINTS = schema_of("game")["$defs"]["board"]["properties"]["snap"]["maxItems"]
NEAREST_MM = 3.0  # Any nearer, and a magnetic map could not keep them apart.
WIDEST_CELL_MM = 60.0  # Lone points do not pull pieces from across the board.


def snaps_of(
    given: list[list[float]] | Json, board: Outline, where: str, sources: Sources
) -> tuple[dict[str, Point], float]:
    """The points by name, and the width of the cell round each."""
    if isinstance(given, list):
        snaps = {str(number): (x, y) for number, (x, y) in enumerate(given, 1)}
    elif given["columns"] * given["rows"] <= MAX_POINTS:
        snaps = _grid(given, board)
    else:
        sources.fault(where, f"over the limit of {MAX_POINTS:,} points; use fewer rows or columns")
        snaps = {}
    if off := [at for at in snaps.values() if not _is_inside(at, board)]:
        shown = [f"[{x:g}, {y:g}]" for x, y in off[:3]] + [f"{len(off) - 3} more"] * bool(off[3:])
        remedy = f"keep {NEAREST_MM / 2:g} mm inside its {by(board.size)} mm"
        sources.fault(where, f"not on the board: {listed(shown)}; {remedy}")
    gap, at = _closest(list(snaps.values()))
    if gap < NEAREST_MM:
        problem = f"two points at [{at[0]:g}, {at[1]:g}] are {gap:.3g} mm apart"
        sources.fault(where, f"{problem}; keep them {NEAREST_MM:g} mm apart or more")
    return snaps, min(gap, WIDEST_CELL_MM) if isinstance(given, list) else given["pitch_mm"]


def _grid(given: Json, board: Outline) -> dict[str, Point]:
    """Named as on a chess board. In a grid of hexes, every second row or column is set in."""
    kind, pitch, columns, rows = (given[key] for key in ("grid", "pitch_mm", "columns", "rows"))

    def offset(column: int, row: int) -> Point:
        if kind == "hex":
            return (column + row % 2 / 2) * pitch, row * pitch * sqrt(3) / 2
        if kind == "flat-hex":
            return column * pitch * sqrt(3) / 2, (row + column % 2 / 2) * pitch
        return column * pitch, row * pitch

    offsets = {
        f"{_letters(column)}{rows - row}": offset(column, row)
        for row in range(rows)
        for column in range(columns)
    }
    width, height = (max(each) for each in zip(*offsets.values(), strict=True))
    left, top = given.get("first", ((board.width - width) / 2, (board.height - height) / 2))
    return {name: (left + x, top + y) for name, (x, y) in offsets.items()}


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)


def _is_inside(at: Point, board: Outline) -> bool:
    edge = NEAREST_MM / 2 - 1e-6
    return all(edge <= along <= side - edge for along, side in zip(at, board.size, strict=True))


def _closest(spots: list[Point]) -> tuple[float, Point]:
    """The least distance between two of these, and where."""
    seen: set[Point] = set()
    for spot in spots:
        if spot in seen:
            return 0, spot
        seen.add(spot)
    if len(spots) < 2:
        return WIDEST_CELL_MM, (0, 0)
    shapes = points(spots)
    pairs, gaps = STRtree(shapes).query_nearest(shapes, exclusive=True, return_distance=True)
    return round(float(gaps.min()), 6), spots[pairs[0][gaps.argmin()]]
