"""The city at night: sky, searchlights, skyscrapers and a waiting car."""

from collections.abc import Callable, Sequence
from random import Random

from tabletop.art.fades import fade
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.look import Theme
from tabletop.render.paths import Point, circle, line, polar, polygon, rectangle, star

Beam = tuple[Point, float]  # Where a searchlight stands, and its bearing.

_LOW_GLOW = 2.6  # The greater, the nearer the glow keeps to the horizon.


def sky(theme: Theme, width: float, height: float, beams: Sequence[Beam]) -> list[Item]:
    """Colour that warms towards the horizon, paler where a searchlight crosses it."""
    box, reach = (0, 0, width, height), 2 * (width + height)
    if not theme.scenery:
        return [Shape(rectangle(*box), theme.sky)]
    wedges = "".join(
        polygon([at, polar(reach, aim - 2.2, at), polar(reach, aim + 2.2, at)]) for at, aim in beams
    )
    if theme.line_art:
        return [stroke(wedges, mix(theme.sky, theme.metal, 0.3), 0.25)] if beams else []
    night = fade(box, theme.sky, theme.glow, _LOW_GLOW, 0.86)
    if not beams:
        return night
    faint, bright = mix(theme.sky, theme.text, 0.04), mix(theme.glow, theme.text, 0.33)
    return [*night, place(fade(box, faint, bright, _LOW_GLOW - 0.15, 0.86), clip=wedges)]


def moon(theme: Theme, radius: float) -> list[Item]:
    """A full moon behind three streaks of cloud."""
    streaks = ((-1.7, 0.18, 2.0), (-0.5, 0.5, 2.0), (-1.15, 0.8, 1.2))
    clouds = "".join(rectangle(x, y, width, 0.17, 0.085) for x, y, width in streaks)
    if theme.line_art:
        shapes = [
            stroke(circle(0, 0, 1), theme.metal, 0.03),
            Shape(clouds, theme.sky, theme.muted, 0.025),
        ]
    else:
        shapes = [
            *(
                Shape(circle(0, 0, r), mix(theme.sky, theme.text, s))
                for r, s in ((1.5, 0.05), (1.24, 0.11))
            ),
            Shape(circle(0, 0, 1), mix(theme.text, theme.metal, 0.35)),
            Shape(clouds, mix(theme.sky, theme.muted, 0.3)),
        ]
    return [place(shapes, scale=radius)] if theme.scenery else []


def stars(
    theme: Theme, width: float, height: float, count: int, clear: Callable[[float, float], bool]
) -> list[Item]:
    """Stars scattered wherever `clear` allows, the same ones every time."""
    rng, path = Random(1926), ""
    for n in range(count):
        x, y, size = rng.random() * width, rng.random() * height, 0.18 + 0.2 * rng.random()
        if clear(x, y):
            path += star(x, y, 5 * size, size * 0.8, 4) if n % 5 == 0 else circle(x, y, size)
    return [Shape(path, mix(theme.sky, theme.metal, 0.8))] if path and theme.scenery else []


def skyline(theme: Theme, width: float, roof: Callable[[float], float], seed: int) -> list[Item]:
    """Three ranks of towers standing on y = 0, none taller than `roof(x)`."""
    rng = Random(seed)
    items: list[Item] = []
    for depth, share in ((0.5, 1.0), (0.25, 0.7), (0.0, 0.42)):
        x = -6 * rng.random()
        while x < width:
            wide = 10 + 6 * rng.random() + 8 * (0.5 - depth)
            tall = roof(x + wide / 2) * share * (0.6 + 0.4 * rng.random())
            if tall > 4:
                items.append(place(tower(theme, wide, tall, depth, rng), x + wide / 2))
            x += wide + 1.5 * rng.random() - 0.5
    return items


def tower(theme: Theme, width: float, height: float, depth: float, rng: Random) -> list[Item]:
    """A skyscraper with setbacks, about x = 0. The deeper it stands, the hazier it is."""
    if not theme.scenery:
        return []
    tiers = _tiers(width, height)
    right: list[Point] = []
    for half, bottom, top in tiers:
        right += [(half, -bottom), (half, -top)]
    if height > 3.2 * width:
        right += [(0.5, -tiers[-1][2]), (0, -height)]
    outline = polygon([*right, *((-x, y) for x, y in reversed(right))])
    windows, piers = _windows(tiers, 0.5 - depth * 0.5, rng), _piers(tiers)
    if theme.line_art:
        ink = mix(theme.text, theme.ground, 0.2 + depth)
        body, ribs, light = (
            Shape(outline, theme.ground, ink, 0.28),
            mix(ink, theme.ground, 0.65),
            ink,
        )
    else:
        wall = mix(theme.ground, mix(theme.sky, theme.glow, 0.36), depth * 1.7)
        body, ribs, light = (
            Shape(outline, wall),
            mix(wall, theme.muted, 0.13),
            mix(theme.metal, wall, depth * 1.1),
        )
    return [body, stroke(piers, ribs, 0.22), *([Shape(windows, light)] if windows else [])]


def sedan(body: Colour, trim: Colour, glass: Colour) -> list[Item]:
    """A car of 1928, 100 long, facing right with its wheels on y = 0."""
    shell = (
        "M4-10Q1-22 4-30L6-40Q7-44 12-44H56Q60-44 61-42H64L62-40L63-29H88Q92-29 92-25V-10Z"
        + circle(1, -19, 4)
    )
    windows = "".join(rectangle(x, -40, w, 10.5, 1.2) for x, w in ((10, 12), (25, 15), (43, 15.5)))
    wings = "M3-8Q6-22 20-22Q32-22 36-9H60Q68-10 73-18Q78-23 86-22Q96-21 99-12"
    seams = "M23.5-27V-22M41.5-27V-11M61-27V-11M5-27H91M68-24V-19M71-24V-20M35-24H39M44-24H48"
    items: list[Item] = [
        Shape(shell, body, trim, 0.7),
        Shape(windows, glass),
        Shape(
            "M46-29V-32Q47-33 48.5-33.5V-35.5H46L48.5-36.5L49-39H53"
            "L53.5-36.5L56-35.5H53.5V-33.5L56-32V-29Z",
            body,
        ),
        stroke(seams, trim, 0.55),
        stroke(wings, trim, 3.4, rounded=True),
        stroke(wings, body, 2.2, rounded=True),
        Shape("M91-28Q96-32 97-31V-24Q96-23 91-27Z", glass),
    ]
    for x in (20, 84):
        spokes = "".join(line((x, -9), polar(6, 30 * n, (x, -9))) for n in range(12))
        items += [
            Shape(circle(x, -9, 9), body, trim, 0.6),
            stroke(circle(x, -9, 6.2), glass, 1.3),
            stroke(spokes, trim, 0.5),
            Shape(circle(x, -9, 1.7), glass),
        ]
    return items


def _tiers(width: float, height: float) -> list[tuple[float, float, float]]:
    """The half width, bottom and top of each storey block, from the street up."""
    if height > 3.2 * width:
        steps = [(1, 0.6), (0.76, 0.75), (0.52, 0.84), (0.28, 0.89)]
    else:
        steps = [(1, 0.82), (0.72, 0.94), (0.4, 1)]
    bottoms = [0, *(top for _, top in steps)]
    return [
        (width / 2 * share, height * bottom, height * top)
        for (share, top), bottom in zip(steps, bottoms, strict=False)
    ]


def _columns(half: float) -> list[float]:
    count = int((2 * half - 1) / 2.3)
    return [2.3 * (n - (count - 1) / 2) for n in range(count)]


def _piers(tiers: list[tuple[float, float, float]]) -> str:
    return "".join(
        line((x, -bottom), (x, 1 - top)) for half, bottom, top in tiers for x in _columns(half)
    )


def _windows(tiers: list[tuple[float, float, float]], lit: float, rng: Random) -> str:
    return "".join(
        rectangle(x - 0.45, -bottom - 3.1 * floor - 2.6, 0.9, 1.6)
        for half, bottom, top in tiers
        for floor in range(int((top - bottom - 0.8) / 3.1))
        for x in _columns(half)
        if rng.random() < lit * 0.7
    )
