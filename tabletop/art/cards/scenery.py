"""What stands behind the characters."""

from collections.abc import Iterable
from random import Random

from tabletop.art import city
from tabletop.art.cards.palette import Palette
from tabletop.render.colour import Colour
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import Point, circle, rectangle, star, sunburst

SKY = rectangle(-50, -50, 100, 150)


def rays(p: Palette, centre: Point, count: int) -> list[Item]:
    return [Shape(SKY, p.night), Shape(sunburst(*centre, 130, count), p.dusk)]


def disc(p: Palette, centre: Point, radius: float) -> list[Item]:
    """A sun or a moon, in a fine ring."""
    return [
        Shape(circle(*centre, radius + 2), p.night, p.metal, 0.4),
        Shape(circle(*centre, radius), p.halo),
    ]


def towers(p: Palette, *standing: tuple[float, float, float]) -> list[Item]:
    """Skyscrapers along the foot of the poster, each given as its x, width and height."""
    rng, scale = Random(1929), 0.8
    return [
        place(city.tower(p.theme, width / scale, height / scale, 0, rng), x, 100, scale=scale)
        for x, width, height in standing
    ]


def sparkles(colour: Colour, stars: Iterable[tuple[float, float, float]]) -> Shape:
    return Shape("".join(star(x, y, size, size / 5, 4) for x, y, size in stars), colour)
