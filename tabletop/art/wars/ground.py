"""Hexes as geometry, about the centre hex, each `HEX` wide. Whatever merges them starts here."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from tabletop.hexes import Grid, Hex
from tabletop.render.paths import Point, polar, polygon

# Shapely is slow to import and only drawing needs it, so each function imports its own.
if TYPE_CHECKING:
    from shapely import Polygon
    from shapely.geometry.base import BaseGeometry

Region: TypeAlias = "BaseGeometry"

HEX = 34.0
CORNER = HEX / 3**0.5  # From a hex's centre to its corner.


def spot(grid: Grid, name: Hex) -> Point:
    x, y = grid.point(name)
    return x * HEX, y * HEX


def cell(centre: Point) -> Polygon:
    """A hair too large, so that rounding leaves no cracks between neighbours."""
    from shapely import Polygon

    return Polygon([polar(CORNER + 0.001, 60 * n, centre) for n in range(6)])


def merged(grid: Grid, hexes: Iterable[Hex]) -> Region:
    from shapely import union_all

    return union_all([cell(spot(grid, name)) for name in hexes]).simplify(0.01)


def silhouette(grid: Grid) -> Polygon:
    from shapely import Polygon

    (rim,) = areas(merged(grid, grid.ring(grid.centre, grid.radius)))
    return Polygon(rim.exterior)


def shrunk(shape: Region, by: float) -> Region:
    return shape.buffer(-by, join_style="mitre")


def areas(shape: Region) -> list[Polygon]:
    """Its polygons, each running clockwise on the page with its holes the other way."""
    from shapely import Polygon, get_parts
    from shapely.geometry.polygon import orient

    return [orient(part) for part in get_parts(shape) if isinstance(part, Polygon) and part.area]


def rings(shape: Region) -> list[list[Point]]:
    """The corners of each outline and each hole."""
    every = (ring for area in areas(shape) for ring in (area.exterior, *area.interiors))
    return [[(x, y) for x, y in ring.coords[:-1]] for ring in every]


def path_of(shape: Region) -> str:
    return "".join(map(polygon, rings(shape)))


def dice(at: Point) -> Random:
    """Chance that belongs to a place, so that a change to a map redraws only what is near it."""
    return Random(f"{round(at[0])} {round(at[1])}")
