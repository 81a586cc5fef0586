"""Gradients made of flat colour, in steps too small to see. Each step laps over the next."""

from tabletop.render.colour import Colour, shades
from tabletop.render.drawing import Group, Item, Shape, place
from tabletop.render.paths import Rect, circle, rectangle

Disc = tuple[float, float, float]  # x, y, radius


def fade(box: Rect, top: Colour, foot: Colour, power: float = 1, done: float = 1) -> list[Item]:
    """A box that turns from one colour to another from its top down.

    The change goes as the `power` of the depth, and is complete at the share `done` of it.
    """
    x, y, width, height = box
    colours = shades(top, foot)
    edges = [y + height * done * (n / len(colours)) ** (1 / power) for n in range(len(colours))]
    lap = height / 150
    ends = [*(min(edge + lap, y + height) for edge in edges[1:]), y + height]
    return [
        Shape(rectangle(x, edge, width, end - edge), colour)
        for edge, end, colour in zip(edges, ends, colours, strict=True)
    ]


def halo(outer: Disc, inner: Disc, edge: Colour, core: Colour) -> Group:
    """A round glow. It is made of rings, which are much quicker to render than a pile of discs."""
    colours = shades(edge, core, 2)
    discs = [
        [a + (b - a) * n / (len(colours) - 1) for a, b in zip(outer, inner, strict=True)]
        for n in range(len(colours))
    ]
    holes = [_hole(x, y, radius - outer[2] / 50) for x, y, radius in discs[1:]]
    return place(
        Shape(circle(*disc) + hole, colour)
        for disc, hole, colour in zip(discs, [*holes, ""], colours, strict=True)
    )


def _hole(x: float, y: float, radius: float) -> str:
    """A circle drawn the other way round."""
    return circle(x, y, radius).replace(" 0 0 1 ", " 0 0 0 ") if radius > 0 else ""
