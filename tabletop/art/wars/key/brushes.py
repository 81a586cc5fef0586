"""Ways of painting that the people of the key picture share.

Each faces right, with an eye on y = 0. The street lights them from in front, and a sign in their
family's colour from behind.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from random import Random

from tabletop.art.anatomy import Tones
from tabletop.art.palette import Palette
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Group, Item, Shape, place
from tabletop.render.paths import Point, line


def modelled(
    p: Palette, path: str, fill: Colour, *marks: Item, edge: Colour | None = None
) -> Group:
    """A shaded thing. A hairline hides the jagged edge that many steps of colour leave."""
    width = 0.6 if p.theme.line_art else 0.4
    return place([p.shaded(path, fill, *marks), p.seam(path, width, edge or mix(fill, p.ink, 0.6))])


def backlit(p: Palette, path: str, fill: Colour, *marks: Item, rim: float = 1.3) -> Group:
    """A thing whose back and top catch the light."""
    if p.theme.line_art:
        return modelled(p, path, fill, *marks)
    inner = place([Shape(path, fill), place(marks, -rim, -rim / 2)], rim, rim / 2, clip=path)
    return modelled(p, path, mix(p.blaze, p.light, 0.1), inner, edge=p.night)


def livery(p: Palette) -> Tones:
    """Heavy cloth in the family's colour."""
    if p.theme.line_art:
        return Tones(p.blaze, p.halo, p.halo)
    return Tones(p.accent, mix(p.accent, p.ink, 0.55), mix(p.accent, p.ink, 0.82))


def fur(points: Sequence[Point], tuft: float) -> str:
    """An outline of tufts about this long, clockwise through the points."""
    rng, path = Random(7), line(points[0])
    for (x, y), (u, v) in pairwise([*points, points[0]]):
        count = max(1, round(dist((x, y), (u, v)) / tuft))
        dx, dy = (u - x) / count, (v - y) / count
        for n in range(count):
            out, hang = 0.25 + 0.25 * rng.random(), 0.85 if dy > 0 else 0.15
            tip = x + dx * (n + hang) + dy * out, y + dy * (n + hang) - dx * out
            path += f"Q{tip[0]:.1f} {tip[1]:.1f} {x + dx * (n + 1):.1f} {y + dy * (n + 1):.1f}"
    return path + "Z"


def locks(spots: Sequence[tuple[float, float, float]], colour: Colour) -> Group:
    """Flicks of fur, each at a place and a turn."""
    flicks = Shape("M0 0Q3 4 1.6 10Q1.4 5 0 0ZM-2.6 2Q-0.6 5-1.6 9Q-1.8 5-2.6 2Z", colour)
    return place(place([flicks], x, y, turn=turn) for x, y, turn in spots)


def digit(p: Palette, skin: Tones, bones: str, width: float) -> Group:
    """A finger along a line, lit from above."""
    return place(
        [
            p.seam(bones, width + 0.7, skin.deep),
            p.pen(bones, width, skin.shade),
            place([p.pen(bones, width * 0.7, skin.lit)], width * 0.04, -width * 0.14),
        ]
    )


def ear(p: Palette, skin: Tones) -> list[Item]:
    outline = "M-4 3Q-6-3-11-2Q-16.4 0-15 7Q-14 12-10.6 15Q-9 20-5.6 18.6Q-3.4 17-4 12Z"
    hollow = "M-6 4Q-8-0.6-11.4 0.6Q-14.4 3-12.4 8Q-12.4 3-9.6 3.4Q-8 4.6-9.6 7Q-11 11-7 13"
    hollow += "Q-5.4 12-6.6 10Q-4.6 8-6 4Z"
    return [
        p.solid(outline, mix(skin.shade, skin.lit, 0.15)),
        Shape(hollow, skin.deep),
        p.seam("M-5.6 1Q-8-2.4-11.6-1.2", 0.6, mix(skin.shade, skin.lit, 0.6)),
    ]
