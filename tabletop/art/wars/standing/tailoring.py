"""What both figures are made of. They print small, so every part has an edge of ink."""

from tabletop.art.anatomy import Tones, symmetric
from tabletop.art.palette import Palette, both
from tabletop.render.colour import Colour, deepened, mix
from tabletop.render.drawing import Group, Item, Shape, place
from tabletop.render.paths import circle

EDGE = 0.6


def part(p: Palette, path: str, fill: Colour, *marks: Item, edge: float = EDGE) -> Group:
    inside = [place(marks, clip=path)] if marks else []
    return place([Shape(path, fill), *inside, p.pen(path, edge)])


def dyed(p: Palette, colour: Colour) -> Tones:
    """Cloth in a family's colour."""
    if p.theme.line_art:
        return Tones(mix(colour, p.light, 0.62), mix(colour, p.light, 0.3), colour)
    return Tones(colour, *(mix(deepened(colour), p.ink, share) for share in (0.3, 0.62)))


def ears(p: Palette, skin: Tones) -> Group:
    return both(part(p, "M9 0Q12.4-2.6 13 1Q13 5 9 7.4Z", skin.shade, edge=0.8))


def glare(p: Palette) -> Group:
    """Narrowed eyes under heavy brows, on y = 0."""
    return both(
        Shape("M2 0.6L8.2-0.6Q7.4 2.6 4.8 2.5Q3 2.4 2 0.6Z", p.light),
        Shape(circle(4.7, 0.6, 1.45), p.ink),
        Shape("M1.2 1.1L1.4-1.6L8.6-3.6L9.6-1L8.2-0.1Z", p.ink),
    )


def nape(p: Palette, skin: Tones, hair: Colour) -> list[Item]:
    """A head from behind, as far up as its hat."""
    neck = symmetric("M0-8L9.6-8L9.4 6Q8.6 9 9.6 13L0 15")
    cut = symmetric("M0-9L11-9L10 0Q7.4 2 6.4 6.4Q3 8 0 7.6")
    return [
        ears(p, skin),
        part(
            p,
            neck,
            skin.lit,
            Shape("M4-8Q6 8 3 17H12V-8Z", skin.shade),
            Shape(cut, hair),
            both(p.seam("M2-1L1.6 5M6-2L4.6 3", 0.4, mix(hair, p.ink, 0.6))),
            edge=0.9,
        ),
    ]
