"""Folding a net in geometry, to see whether it makes a box."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, product
from math import dist

from shapely import LineString, Polygon, get_parts, polygonize, union_all

from tabletop.render.paths import Point, by
from tabletop.render.perspective import Spot
from tabletop.targets.boxes.nets import Fold, Inside

SLACK_MM = 0.01
LEAST_WALL = 0.8  # The share of a side that one panel must cover. A notch takes the rest.
LEAST_HELD = 0.7  # The share of an edge that must be a fold.

Folded = Callable[[Spot], Spot]  # Takes a place on a flat panel, and a depth behind its print.


def panels_of(cut: Sequence[Point], folds: Sequence[Fold]) -> list[Polygon]:
    """What a cutter makes of these lines, with the largest panel first."""
    lines = union_all([LineString([*cut, cut[0]]), *map(LineString, folds)], grid_size=0.001)
    return sorted(get_parts(polygonize(get_parts(lines))), key=lambda panel: -panel.area)


def fold_up(panels: Sequence[Polygon], folds: Sequence[Fold]) -> dict[int, Folded]:
    """Where each panel goes, by number, while the first lies still. A loose one has no place."""
    hinges = [
        (fold, {n for n, panel in enumerate(panels) if _borders(panel, fold)}) for fold in folds
    ]
    places: dict[int, Folded] = {0: lambda spot: spot}
    for parent in (order := [0]):
        for fold, joined in hinges:
            for child in joined - places.keys() if parent in joined else ():
                middle = panels[child].centroid
                places[child] = partial(_bent, places[parent], fold, (middle.x, middle.y))
                order.append(child)
    return places


def faults(panels: Sequence[Polygon], folds: Sequence[Fold], contents: Inside) -> Iterator[str]:
    """Each way in which the net fails to close round a block of this size."""
    if any((one & other).area > SLACK_MM for one, other in combinations(panels, 2)):
        yield "has panels that overlap on the sheet"
    places = fold_up(panels, folds)
    if len(places) != len(panels) or len(folds) != len(panels) - 1:
        yield f"has {len(folds)} folds for {len(panels)} panels, which do not join them one by one"
        return
    bent = [
        [places[n]((x, y, 0)) for x, y in each.exterior.coords] for n, each in enumerate(panels)
    ]
    spans = [
        (min(each), max(each)) for each in zip(*(s for panel in bent for s in panel), strict=True)
    ]
    size = sorted(high - low for low, high in spans)
    if any(room < needed - SLACK_MM for room, needed in zip(size, sorted(contents), strict=True)):
        yield f"folds to {by(size)} mm, which does not hold {by(sorted(contents))} mm"
    sides = [(axis, level) for axis in range(3) for level in spans[axis]]
    if not all(any(_lies_in(panel, side) for side in sides) for panel in bent):
        yield "folds a panel across the inside of the box"
    if gaps := sum(not _is_shut(bent, side, spans) for side in sides):
        yield f"leaves {gaps} of its 6 sides open, or has a flap that sticks out"
    creases = [
        [places[n]((*end, 0)) for end in fold]
        for fold in folds
        for n in [next(n for n, panel in enumerate(panels) if _borders(panel, fold))]
    ]
    edges = (pair for pair in combinations(sides, 2) if pair[0][0] != pair[1][0])
    if loose := sum(not _is_held(creases, edge, spans) for edge in edges):
        yield f"has no fold or flap along {loose} of its 12 edges"


Side = tuple[int, float]  # An axis, and a place along it.


def _is_shut(bent: Sequence[Sequence[Spot]], side: Side, spans: Sequence[Point]) -> bool:
    """Whether one wall nearly fills this side, and flaps cover what it leaves."""
    u, v = (axis for axis in range(3) if axis != side[0])
    whole = Polygon(product(spans[u], spans[v])).envelope.area
    flat = [Polygon((s[u], s[v]) for s in panel) for panel in bent if _lies_in(panel, side)]
    largest = max((panel.area for panel in flat), default=0)
    return largest > LEAST_WALL * whole and union_all(flat).area > 0.999 * whole


def _is_held(
    creases: Sequence[Sequence[Spot]], edge: Sequence[Side], spans: Sequence[Point]
) -> bool:
    low, high = spans[3 - edge[0][0] - edge[1][0]]
    along = (crease for crease in creases if all(_lies_in(crease, side) for side in edge))
    return any(dist(*crease) > LEAST_HELD * (high - low) for crease in along)


def _lies_in(spots: Sequence[Spot], side: Side) -> bool:
    return all(abs(spot[side[0]] - side[1]) < SLACK_MM for spot in spots)


def _borders(panel: Polygon, fold: Fold) -> bool:
    return panel.exterior.distance(LineString(fold).centroid) < SLACK_MM


def _bent(parent: Folded, fold: Fold, towards: Point, spot: Spot) -> Spot:
    """A quarter turn about the fold: what lay beyond it now lies behind it."""
    ((x, y), (u, v)), length = fold, dist(*fold)
    out_x, out_y = (v - y) / length, (x - u) / length
    if (towards[0] - x) * out_x + (towards[1] - y) * out_y < 0:
        out_x, out_y = -out_x, -out_y
    beyond = (spot[0] - x) * out_x + (spot[1] - y) * out_y
    back = beyond + spot[2]
    return parent((spot[0] - back * out_x, spot[1] - back * out_y, beyond))
