"""SVG path data for common outlines. Paths join by concatenation."""

from collections.abc import Iterable
from math import cos, isfinite, radians, sin

Point = tuple[float, float]
Size = tuple[float, float]
Rect = tuple[float, float, float, float]  # x, y, width, height


def number(value: float) -> str:
    """A length to the nearest thousandth, so that equal drawings give equal bytes."""
    if not isfinite(value):
        raise ValueError(f"cannot draw at {value}")
    return f"{round(value, 3) + 0.0:.10g}"


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at this bearing, clockwise from straight up."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


def inset(box: Rect, by: float) -> Rect:
    x, y, width, height = box
    return x + by, y + by, width - 2 * by, height - 2 * by


def around(centre: Point, size: Size) -> Rect:
    """The rectangle of this size about a point."""
    return centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size


def bounds(rects: Iterable[Rect]) -> Rect:
    """The least rectangle that holds them all."""
    lefts, tops, rights, bottoms = zip(*((x, y, x + w, y + h) for x, y, w, h in rects), strict=True)
    return min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops)


def corners(rect: Rect) -> list[Point]:
    x, y, width, height = rect
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def by(size: Iterable[float]) -> str:
    """A size as people write it: "210 × 297"."""
    return " × ".join(f"{round(side, 2):g}" for side in size)


def line(*points: Point) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + "Z"


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return polygon(corners((x, y, width, height)))
    r, across, down = number(radius), number(width - 2 * radius), number(height - 2 * radius)
    arc = f"a{r} {r} 0 0 1"
    return (
        f"{line((x + radius, y))}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}"
        f"h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}Z"
    )


def circle(x: float, y: float, radius: float) -> str:
    left, right, y_, r = number(x - radius), number(x + radius), number(y), number(radius)
    return f"M{left} {y_}A{r} {r} 0 0 1 {right} {y_}A{r} {r} 0 0 1 {left} {y_}Z"


def hexagon(x: float, y: float, across_flats: float) -> str:
    """A pointy-top hexagon."""
    return polygon(polar(across_flats / 3**0.5, 60 * corner, (x, y)) for corner in range(6))


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    radii = (outer, inner) * points
    return polygon(polar(r, 180 * n / points, (x, y)) for n, r in enumerate(radii))


def sunburst(x: float, y: float, radius: float, rays: int, share: float = 0.5) -> str:
    """Wedges from one point, filling this share of the circle. The first points straight up."""
    step, centre = 360 / rays, (x, y)
    half = step * share / 2
    return "".join(
        polygon([centre, *(polar(radius, n * step + side, centre) for side in (-half, half))])
        for n in range(rays)
    )
