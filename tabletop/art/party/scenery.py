"""What stands behind the characters."""

from collections.abc import Iterable
from random import Random

from tabletop.art import city
from tabletop.art.fades import halo
from tabletop.art.palette import Palette
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import Point, circle, rectangle, star, sunburst

SKY = rectangle(-50, -50, 100, 150)


def glow(p: Palette, centre: Point) -> list[Item]:
    """A night sky that lightens towards one point."""
    if p.theme.line_art:
        return []
    return [
        Shape(SKY, p.night),
        halo((*centre, 76), (*centre, 40), p.night, p.dusk),
    ]


def rays(p: Palette, centre: Point, count: int, share: float = 0.16) -> Shape:
    return Shape(sunburst(*centre, 130, count, share), mix(p.dusk, p.halo, 0.45))


def disc(p: Palette, centre: Point, radius: float) -> list[Item]:
    """A sun or a moon in a fine ring, brightest low down."""
    x, y = centre
    whole, core = (x, y, radius), (x, y + radius * 0.3, radius * 0.55)
    return [
        Shape(circle(x, y, radius + 1.8), p.night, p.metal, 0.4),
        Shape(circle(*whole), p.halo) if p.theme.line_art else halo(whole, core, p.halo, p.blaze),
    ]


def towers(p: Palette, *standing: tuple[float, float, float]) -> list[Item]:
    """Skyscrapers along the foot of the poster, each given as its x, width and height."""
    rng, scale = Random(1929), 0.6
    return [
        place(city.tower(p.theme, width / scale, height / scale, 0, rng), x, 100, scale=scale)
        for x, width, height in standing
    ]


def sparkles(colour: Colour, stars: Iterable[tuple[float, float, float]]) -> Shape:
    return Shape("".join(star(x, y, size, size / 5, 4) for x, y, size in stars), colour)


def smoke(p: Palette, x: float, y: float, scale: float = 1.0) -> Item:
    """A ribbon that rises from (x, y)."""
    ribbon = (
        "M0 0C-1-5-6-7-6.4-12C-6.8-17-1-19-2-25C-2.8-30-10-31-9-40"
        "C-13-30-5.6-28-5-24C-4.4-20-9.6-17-8.4-11.4C-7.4-7-2-5 0 0Z"
    )
    return place([p.solid(ribbon, mix(p.blaze, p.light, 0.75))], x, y, scale=scale)
