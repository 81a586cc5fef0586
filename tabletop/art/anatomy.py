"""What the characters have in common: skin, eyes, hands, and the glint of what they hold."""

import re
from typing import NamedTuple

from tabletop.art.palette import SKIN, Palette
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Group, Item, Shape, place
from tabletop.render.paths import circle, rectangle, star


class Tones(NamedTuple):
    """A surface in the light, turning from it, and out of it."""

    lit: Colour
    shade: Colour
    deep: Colour


def complexion(p: Palette, depth: float = 0.0) -> Tones:
    """Skin, from the fairest at 0, through brown at 1, to the darkest at 2."""
    darkest = (0.12, 0.24) if p.theme.line_art else (0.45, 0.75)
    ramp = [p.skin, p.shade, p.deep, *(mix(p.deep, SKIN[-1], share) for share in darkest)]
    step = min(int(depth), 1)
    return Tones(*(mix(ramp[n], ramp[n + 1], depth - step) for n in range(step, step + 3)))


def white_glove(p: Palette) -> Tones:
    return Tones(p.light, p.fold, mix(p.fold, p.ink, 0.5))


def symmetric(right: str) -> str:
    """A whole outline from its right half, which runs from x = 0 to x = 0 by L, Q and C."""
    steps = [
        (c, re.findall(r"-?[\d.]+", rest)) for c, rest in re.findall("([MLQC])([^A-Z]+)", right)
    ]
    numbers = [float(each) for _, step in steps for each in step]
    back = [f"{-x:g} {y:g}" for x, y in zip(numbers[::2], numbers[1::2], strict=True)][:-1]
    left = (c + " ".join(back.pop() for _ in step[::2]) for c, step in reversed(steps[1:]))
    return right + "".join(left) + "Z"


def eye(p: Palette, opening: str, x: float, y: float, radius: float = 1.35) -> Group:
    """An eye that looks from (x, y), with a point of light in it."""
    glint = Shape(circle(x - radius * 0.35, y - radius * 0.1, radius * 0.22), p.light)
    return place([Shape(opening, p.light), Shape(circle(x, y, radius), p.ink), glint], clip=opening)


def glint(p: Palette, x: float, y: float, size: float) -> Shape:
    """A flash on metal or glass. Line art outlines it, or it would only rub out what is under."""
    return p.solid(star(x, y, size, size / 5, 4), p.light)


def fist(p: Palette, skin: Tones, *held: Item) -> list[Item]:
    """A hand closed round something upright on x = 0. Its wrist is at y = 13."""
    palm = "M-4-5L3.4-5.6Q7.6-2 7.4 2.6Q7.2 6.6 4.6 9.4L4.8 14H-3.8L-3.4 9.4Q-5.6 7-5.2 3Z"
    thumb = "M7.3 3.6Q8.2-1.6 6-5L3-9.2Q1.4-10.8 0-9.6Q-0.9-8.4 0.3-6.8L2.8-3.2Q2.6 1 4 4"
    fingers = ((-5.2, 2.8, 6.8, 2.7), (-6, 0, 8.2, 3), (-6.4, -3, 8.8, 3.2), (-6, -6, 8, 3.2))
    heel = Shape("M-6-6H4V4Q2 7.6-0.6 7.4Q3 10.6 7 6.6L6 15H1L-6 5Z", skin.shade)
    return [
        p.shaded(palm, skin.lit, heel),
        *held,
        place((finger(p, skin, *each) for each in fingers), turn=9),
        Shape(thumb, skin.lit),
        p.seam(thumb, 0.28, skin.deep),
    ]


def finger(p: Palette, skin: Tones, x: float, y: float, length: float, width: float) -> Group:
    """A finger that lies along x, shaded below."""
    outline = rectangle(x, y, length, width, width * 0.48)
    under = Shape(rectangle(x, y + width * 0.7, length, width), mix(skin.lit, skin.shade, 0.7))
    return place(
        [Shape(outline, skin.lit), place([under], clip=outline), p.seam(outline, 0.28, skin.deep)]
    )
