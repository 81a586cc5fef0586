"""A street in perspective, paved with hexes, and the car that comes down it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from tabletop.art import city
from tabletop.art.fades import fade
from tabletop.art.palette import Palette
from tabletop.art.wars.emblems import emblem
from tabletop.art.wars.key.traffic import car, gunman
from tabletop.kit import Kit
from tabletop.render.colour import Colour, clearest, mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import Point, circle, line, polar, polygon, rectangle

HORIZON, EYE = 165.0, 35.0  # What is 1 away stands on the picture's foot, at its own size.
DISTANCES = (14, 8, 5.4, 3.9, 2.9, 2.15, 1.6, 1.2, 0.85, 0.55)  # Of the street's corners.
GUNMEN = ((84, 1.75), (96, 1.35), (43, 1.6))  # How far out and how far away.


def lamplight(p: Palette) -> Colour:
    return mix(p.metal, p.light, 0.35)


def _faint(p: Palette) -> Palette:
    """For what is far off. Line art draws it in a paler ink."""
    pale = replace(p.theme, ink=mix(p.ink, p.light, 0.6))
    return replace(p, theme=pale) if p.theme.line_art else p


def seen(x: float, up: float, away: float) -> Point:
    """Where a point of the street falls in the picture."""
    return x / away, HORIZON + (EYE - up) / away


def street(kit: Kit, sides: Sequence[Palette], signs: Sequence[str], half: float) -> list[Item]:
    """`signs` are the families whose emblems stand on the roofs."""
    kerb = 46 + 0.48 * half
    items = _road(sides[0], half, kerb)
    for n, (way, p) in enumerate(zip((-1, 1), sides, strict=True)):
        far = _faint(p)
        side = [_skyline(p, half, n), *_blocks(far, kerb, Random(n + 3)), *_lamps(far, kerb)]
        items.append(place(side, mirror=way < 0))
        for family, away in zip(signs[n::2], (3.3, 2.45, 1.85), strict=False):
            at = seen(way * (kerb - 4), 100, away)
            items.append(place(_sign(kit, family), *at, scale=1 / away))
        for x, away in GUNMEN:
            if x < kerb - 44:
                at = seen(way * x, 0, away)
                items.append(place(gunman(p), *at, scale=0.44 / away, mirror=way > 0))
    return [*items, place(car(sides[0]), *seen(0, 0, 1.5), scale=0.35)]


def _road(p: Palette, half: float, kerb: float) -> list[Item]:
    box, theme = (-half, HORIZON, 2 * half, EYE), p.theme
    paving = ""
    for row in range(1, 19):
        away, reach = 0.9 + 0.12 * row, int(kerb / 26) + 1
        for column in range(-reach, reach + 1):
            middle = 26 * (column + row % 2 / 2)
            corners = (polar(1, turn) for turn in (0, 60, 120, 180))
            paving += line(*(seen(middle + 15.01 * u, 0, away + 0.08 * v) for u, v in corners))
    if theme.line_art:
        return [Shape(rectangle(*box), p.light), p.pen(paving, 0.15, p.metal)]
    dusk = mix(theme.glow, theme.ground, 0.25)
    return [*fade(box, lamplight(p), dusk, 0.9), p.pen(paving, 0.22, mix(theme.glow, p.umber, 0.4))]


def _skyline(p: Palette, half: float, seed: int) -> Item:
    """The rest of the city, in the shade of the family's colour."""
    theme = replace(p.theme, ground=p.night, sky=p.dusk, glow=p.dusk, scenery=not p.theme.line_art)
    towers = city.skyline(theme, (half - 22) / 0.65, lambda x: min(56 + x / 2.5, 98), seed + 11)
    return place(towers, 24, HORIZON, scale=0.65)


def _blocks(p: Palette, kerb: float, rng: Random) -> list[Item]:
    """The right side. Each block shows a dark end, and a front that the street lights."""
    items: list[Item] = []
    for n, (far, near) in enumerate(pairwise(DISTANCES)):
        haze = max(0, 1 - n / 4.6) ** 1.6
        tall = EYE + near * (11 + 1.6 * n + 7 * (n % 2) + 4 * rng.random())
        end = mix(mix(p.night, p.theme.ground, 0.5), p.theme.glow, 0.8 * haze)
        front = mix(mix(p.night, p.dusk, 0.3), mix(p.theme.glow, lamplight(p), 0.4), haze)
        broad = (kerb / near * 0.26 + 5) * near
        for inset, rise in ((0.44, 13), (0.32, 8.4), (0.16, 4.6), (0, 0)):
            left, top = kerb + inset * broad, tall + rise * near
            (x, y), (_, foot) = seen(left, top, near), seen(0, 0, near)
            items += [
                p.solid(
                    _on_front(left, 0, top, near, near + (far - near) * (1 - 2 * inset)), front
                ),
                p.solid(rectangle(x, y, broad * (1 - 2 * inset) / near, foot - y), end),
            ]
        items += _windows(p, kerb, tall, near, far, rng)
    return items


def _on_front(x: float, low: float, high: float, near: float, far: float) -> str:
    return polygon(
        seen(x, up, away) for up, away in ((low, near), (high, near), (high, far), (low, far))
    )


def _windows(p: Palette, x: float, tall: float, near: float, far: float, rng: Random) -> list[Item]:
    """A few lit rooms, over shops that are all ablaze."""
    bay = (far - near) / 6.5
    bays = [near + bay * (n + 0.5) for n in range(6)]
    rooms = "".join(
        _on_front(x, up, up + 5.4, start, start + bay * 0.45)
        for up in range(46, int(tall) - 8, 9)
        for start in bays
        if rng.random() < 0.34
    )
    shops = "".join(_on_front(x, 4, 30, start, start + bay * 1.55) for start in bays[::2])
    if p.theme.line_art:
        return [Shape(rooms, p.metal), p.pen(shops, 0.2)]
    return [
        Shape(rooms, mix(p.metal, p.theme.glow, 0.3)),
        Shape(shops, mix(p.metal, p.theme.glow, 0.45)),
        Shape(_on_front(x - 3, 31, 37, bays[0], far - bay / 2), p.accent),
    ]


def _lamps(p: Palette, kerb: float) -> list[Item]:
    post = "M-2 0L-1-10L-0.6-52H-6V-53.4H6V-52H0.6L1-10L2 0Z"
    globes = circle(0, -59, 3.6) + circle(-6, -56, 2.6) + circle(6, -56, 2.6)
    lamp = [Shape(post + rectangle(-0.6, -56, 1.2, 4), p.ink), p.solid(globes, p.light)]
    return [place(lamp, *seen(kerb - 12, 0, away), scale=1.3 / away) for away in DISTANCES[1:5]]


def _sign(kit: Kit, family: str) -> list[Item]:
    theme, colour = kit.theme, kit.livery(family).colour
    return [
        Shape(rectangle(-9, -13, 18, 26, 3), colour, theme.ink, 1.2),
        stroke(rectangle(-9, -13, 18, 26, 3), theme.paper, 1.5, 0.01, 3.3, rounded=True),
        emblem(kit, family, 0, 0, 12, clearest(colour, theme.paper, theme.ink)),
    ]
