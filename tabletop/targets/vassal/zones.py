"""Snap points as named regions. Only a zone round them snaps, so pieces lie freely elsewhere."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from shapely import Polygon, box, get_coordinates, union_all

from tabletop.targets.vassal.text import guarded
from tabletop.targets.vassal.tree import GRID, node

ZONE = "Board"


def zoned_grid(points: Mapping[str, tuple[int, int]], cell: float) -> Element:
    reach = cell / 2 + 2  # Neighbours overlap.
    cells = {n: box(x - reach, y - reach, x + reach, y + reach) for n, (x, y) in points.items()}
    whole = union_all(list(cells.values()))
    if isinstance(whole, Polygon) and not whole.interiors:
        zones = [_zone(whole, points)]
    else:  # A zone is one outline, with no holes.
        zones = [_zone(cells[name], {name: at}) for name, at in points.items()]
    return node(f"{GRID}ZonedGrid", *zones)


def _zone(outline: Polygon, points: Mapping[str, tuple[int, int]]) -> Element:
    regions = (
        node(f"{GRID}Region", name=guarded(name), originx=x, originy=y)
        for name, (x, y) in points.items()
    )
    return node(
        f"{GRID}mapgrid.Zone",
        node(f"{GRID}RegionGrid", *regions, snapto=True, visible=False),
        name=ZONE,
        path=";".join(
            f"{round(x)},{round(y)}" for x, y in get_coordinates(outline.simplify(1))[:-1]
        ),
        useParentGrid=False,
        locationFormat="$gridLocation$",
    )
