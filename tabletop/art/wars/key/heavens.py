"""The sky in the rivals' colours, the moon, and the sniper who kneels before it."""

from math import atan2, degrees, hypot

from tabletop.art.anatomy import symmetric
from tabletop.art.fades import fade, halo
from tabletop.art.palette import Palette
from tabletop.art.wars.key.brushes import modelled
from tabletop.art.wars.key.street import HORIZON, lamplight
from tabletop.render.colour import mix, shades
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, polar, polygon, rectangle, sunburst

_DAWN = 0, HORIZON  # Where the rays meet.


def sky(left: Palette, right: Palette, half: float, top: float) -> list[Item]:
    """Night overhead, which turns to each family's colour on its side."""
    reach = 1.1 * hypot(half, HORIZON - top)
    sweep = 20 + 0.85 * degrees(atan2(half, HORIZON - top))  # Past the title's ends.
    night = Shape(rectangle(-half, top, 2 * half, HORIZON - top), left.theme.sky)
    return [night, place(_fan(left, reach, sweep), mirror=True), *_fan(right, reach, sweep)]


def _fan(p: Palette, reach: float, sweep: float) -> list[Item]:
    """The right half. It has all of its colour at `sweep` degrees from straight up."""

    def wedge(start: float, end: float) -> str:
        return polygon([_DAWN, polar(reach, start, _DAWN), polar(reach, end, _DAWN)])

    night, bearings = p.theme.sky, range(5, 90, 5)
    if p.theme.line_art:
        low = (n for n in bearings if n > 0.75 * sweep)
        return [Shape("".join(wedge(n - 0.6, n + 0.6) for n in low), p.halo)]
    colours = shades(night, p.accent)
    edges = [sweep * (n / len(colours)) ** 0.5 for n in range(len(colours))]
    ends = [*(edge + 1 for edge in edges[1:]), 91]
    items: list[Item] = [
        Shape(wedge(start, end), colour)
        for start, end, colour in zip(edges, ends, colours, strict=True)
    ]
    for n in bearings:
        share = 0.04 + 1.3 * (n / sweep) ** 2
        ray = mix(mix(night, p.accent, min(share, 1)), p.blaze, min(max(share - 0.8, 0), 0.5))
        items.append(Shape(wedge(n - 0.6, n + 0.6), ray))
    return items


def moon(p: Palette, y: float, radius: float) -> list[Item]:
    ring = p.pen(circle(0, y, radius + 2.2), 0.5, p.theme.metal)
    if p.theme.line_art:
        return [Shape(circle(0, y, radius + 2.2), p.light), ring]
    gold = mix(p.metal, p.light, 0.15)
    return [ring, halo((0, y, radius), (0, y - radius * 0.12, radius * 0.5), gold, p.light)]


def lookout(p: Palette, roof: float, scale: float) -> list[Item]:
    """The tower at the end of the street, and the sniper on it."""
    foot = (HORIZON - roof) / scale + 1
    steps = "L13.6 0L13.6 1.6L12 3L12 14L14.6 14L14.6 28L17.4 28"
    outline = symmetric(f"M0 0{steps}L17.4 {foot:.1f}L0 {foot:.1f}")
    slits = "".join(f"M{3.6 * n} {9 + 2.4 * abs(n) ** 2}V{foot:.1f}" for n in range(-3, 4))
    crown = sunburst(0, 9, 6, 14, 0.4)
    stone, glow, middle = p.theme.ground, p.theme.glow, foot * 0.7
    lit = fade((-20, 0, 40, foot), stone, glow, 2, 0.7)
    lit += fade((-20, middle, 40, foot - middle), glow, lamplight(p))
    tower = modelled(
        p,
        outline,
        stone,
        *([] if p.theme.line_art else lit),
        place([Shape(crown, p.metal)], clip=rectangle(-7, 2, 14, 6)),
        stroke(slits, p.metal, 0.9, 7, 1, 2, 1, 3, 6),
    )
    sniper = place(_sniper(p), 0, 0.2, scale=0.47, mirror=True)
    return [place([tower, sniper], 0, roof, scale=scale)]


def _sniper(p: Palette) -> list[Item]:
    """On one knee, aiming to the right and down, with the wind in his coat."""
    body = (
        "M-7-46Q-13-44-15-37Q-17-29-19-24Q-26-21-36-23Q-33-19-30-17L-35-15Q-28-11-21-12L-22-7"
        "L-25 0H-20L-18-3L-3 0Q2 0 2-4L1-13L11-18L10-3L9 0H21Q21-2 16-4L19-22Q19-26 15-26L4-25"
        "L3-32L12-27Q15-26 17-29L22-37L18-38L13-33L6-40L4-44Z"
    )
    head = "M-5-53L-4-44L4-42L6-46L7-47L6-53Z"
    hat = "M-11-56Q-8-54-5-55L-3-62Q0-61 3-62Q7-62 7-54Q11-52 13-49Q0-49-11-56Z"
    rifle = "M0-1H8L12-2H52V-0.6H34L33 1.2L14 2L11 4L8 3L0 6ZM9-6H13L14-5H20L22-6.4H26V-2.8H9Z"
    scarf = "M2-44Q-6-42-9-46Q-15-45-19-49Q-23-52-29-50Q-24-55-18-53Q-12-49-5-48Z"
    return [
        Shape(scarf, p.rouge),
        *(Shape(each, p.ink) for each in (body, head, hat)),
        place([Shape(rifle, p.ink)], -1, -44.4, turn=13),
    ]
