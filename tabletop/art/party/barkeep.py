"""A barkeep before his bottles, offering the drink that ends somebody's night."""

from tabletop.art.anatomy import complexion, eye, fist, glint, symmetric
from tabletop.art.palette import Palette, both
from tabletop.art.party import scenery
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, line, rectangle

DEPTH = 1.45
WINE = symmetric("M0-17L1-17L1-12Q3-10.6 3-8L3 0L0 0")
WHISKY = symmetric("M0-14L1.2-14L1.2-10.6L3.6-9.6L3.2 0L0 0")
DECANTER = symmetric("M0-15L1.4-13.6L0.8-12L0.8-8Q4.6-6 4-2.6L2.6 0L0 0")


def poster(p: Palette) -> list[Item]:
    head = [*_head(p), *_eyes(p), *_nose(p), *_smile(p)]
    return [
        *scenery.glow(p, (0, 48)),
        *_back_bar(p),
        *scenery.disc(p, (6, 47), 33),
        place(_waistcoat(p), 8, 43, scale=1.06),
        place(head, 8, 39, turn=4, scale=1.18),
        place([*fist(p, complexion(p, DEPTH), *_cocktail(p)), *_cuff(p)], -32, 73, turn=2),
    ]


def _back_bar(p: Palette) -> list[Item]:
    """Shelves of bottles, dim enough to let the glass stand out."""
    tints = (mix(p.dusk, p.halo, 0.55), mix(p.dusk, p.tan, 0.3))
    edge = p.halo if p.theme.line_art else None
    items: list[Item] = []
    for row, y in enumerate(range(-40, 100, 23)):
        for n in range(10):
            bottle = [
                Shape((WINE, WHISKY, DECANTER)[(n + row) % 3], tints[(n + row) % 2], edge, 0.4),
                Shape(rectangle(-1.5, -5.6, 3, 3.4), mix(p.dusk, p.metal, 0.6)),
                p.pen("M-2.3-6.6V-2.4", 0.35, mix(p.halo, p.blaze, 0.5)),
            ]
            items.append(place(bottle, 9 * n - 40.5, y))
        items.append(Shape(rectangle(-50, y, 100, 0.9), mix(p.dusk, p.metal, 0.7)))
    return items


def _waistcoat(p: Palette) -> list[Item]:
    skin = complexion(p, DEPTH)
    shirt = symmetric("M0 18L11 18L25 25Q31 28 32 37L34 54L0 54")
    front = "M10.6 17.6L22 23.4Q20 38 24 54H0V46Q8 36 10.6 19Z"
    stripes = "".join(line((x, 18), (x, 54)) for x in range(2, 27, 2))
    bow = "M1 27.6L7.6 24.8Q9 28.4 7.6 32L1 29.8Z"
    return [
        p.shaded(
            shirt,
            p.light,
            p.airbrush("M16 16H40V54H16Z", "M31 16H40V54H31Z", p.light, p.fold),
            Shape("M-21 22Q-25 38-24 54H-18V22Z", p.fold),
        ),
        p.shaded(
            "M-10 8H11.4V20L0 27L-9.6 21Z", skin.shade, Shape("M-10 8H12V15Q4 25-10 20Z", skin.deep)
        ),
        both(
            p.shaded(front, p.dark, p.seam(stripes, 0.13)),
            p.seam("M10.6 19Q8 36 0 46", 0.5, p.metal),
            p.solid("M10.6 18L0 26L7 29L11.6 22Z", p.light),
            p.solid(bow, p.rouge),
            p.pen("M2 28.2L5 27.4M2 29.2L5 29.8", 0.25, mix(p.rouge, p.ink, 0.5)),
            p.solid("M21.4 38Q27 39.6 32 37L32.3 39.4Q27 42 21.7 40.4Z", p.rouge),
            p.seam(
                "M24.4 37.6L25 32M28.4 37.4L29 34M25.6 42L25.4 46M29.6 41.6L30.4 45",
                0.3,
                mix(p.fold, p.ink, 0.2),
            ),
        ),
        p.solid(rectangle(-1.5, 27, 3, 3.4, 0.8), mix(p.rouge, p.ink, 0.35)),
        Shape(circle(0, 35, 0.6) + circle(0, 40, 0.6), p.ink),
    ]


def _head(p: Palette) -> list[Item]:
    skin = complexion(p, DEPTH)
    skull = (
        "M-12.6-5C-13.4-14-7-19 1-19C10-19 15.4-13 14.6-4L13.6 8Q13 15 8 19Q3 22.8-3 22.6"
        "Q-7.6 22-9.6 18Q-13.6 12-13.2 5L-12.2 0Z"
    )
    turning = p.airbrush(
        "M1-21Q6-10 4 0Q8 8 2 23H17V-21Z",
        "M8-21Q12-10 9.6 0Q11 12 4 23H17V-21Z",
        skin.lit,
        skin.shade,
    )
    shine = mix(skin.lit, p.skin, 0.4)
    return [
        p.shaded(
            skull,
            skin.lit,
            turning,
            p.airbrush(circle(-5, -12, 6.4), circle(-6, -13, 2), skin.lit, shine),
        ),
        p.solid("M12.4 0Q14.4-3.6 16.6-2Q18 2 15.8 6Q14.4 8.6 12.4 7.6Z", skin.lit),
        Shape("M13.6 1Q15-1.6 16-0.4Q16.4 2.6 13.8 5.4Q14.8 2.6 13.6 1Z", skin.deep),
    ]


def _eyes(p: Palette) -> list[Item]:
    skin = complexion(p, DEPTH)
    lids = "M0 0.7Q3-2.6 7.8 0.2Q3.4-1.4 0 0.7ZM-5.2 0.7Q-8-2.4-11.2 0.2Q-8-1.3-5.2 0.7Z"
    brows = "M-0.8-4Q3.6-8.6 9-4Q3.8-6.2-0.6-2.6ZM-4.6-3.4Q-8.6-5.8-12.2-3Q-8.6-3.9-4.6-2.1Z"
    return [
        Shape("M-1.4 0.6Q2-5 8.4-0.6L7 1ZM-4.4 0.8Q-7-4-11.8-0.6L-10 1Z", skin.shade),
        eye(p, "M0.4 0.6Q3.4-2 7.2 0.1Q4 1.8 0.4 0.6Z", 3.8, -0.2),
        eye(p, "M-5.5 0.6Q-8-1.8-10.7 0.1Q-8.4 1.7-5.5 0.6Z", -7.7, -0.2, 1.2),
        Shape(lids + brows, p.ink),
        p.seam(
            "M1.6 2.4Q4.6 3 7.6 1.6M8.4 0.8L9.8 1.4M-6.4 2.3Q-8.6 2.8-10.6 1.8", 0.26, skin.deep
        ),
    ]


def _nose(p: Palette) -> list[Item]:
    skin = complexion(p, DEPTH)
    return [
        Shape("M-1.6-1Q-1.6 3 1.2 5.6Q2 8 0 8.4L-3.6 9L-6 8Q-2.4 7.6-2.4 5.4Z", skin.shade),
        p.seam(
            "M-4.4 1.4Q-4.8 3.8-6.8 5.6Q-7.8 7.4-6.4 8.1Q-5 7.6-3.6 8.6"
            "Q-2 7.4-0.4 8.1Q1.8 7.6 0.8 5.6",
            0.34,
            skin.deep,
        ),
        Shape("M-3.3 0L-3.4 5.6Q-4.2 6.4-4.8 5.6Z", mix(skin.lit, p.skin, 0.25)),
    ]


def _smile(p: Palette) -> list[Item]:
    """He has heard everything, and will repeat none of it."""
    skin = complexion(p, DEPTH)
    beard = (
        "M-5 17Q-3 17.8-0.8 16.8L-1.6 19Q2 19.4 4.4 16.6Q3.6 23-3.4 25.4"
        "Q-8.6 23-9 17.6Q-7 19.4-4.4 19Z"
    )
    handlebar = (
        "M-3.2 9.8Q0 8.6 3 10Q6.4 11.2 7 8Q8.4 12.6 3.4 12.4Q-0.6 12.4-3.2 11.6Q-5.6 12.6-8.6 12.4"
        "Q-12.8 12.4-11.8 8.4Q-11 11-8.4 10Q-5.6 8.8-3.2 9.8Z"
    )
    return [
        Shape("M-7 13.6Q-5.6 16.2-3 16.2Q0.6 16 2.4 13Z", mix(skin.shade, p.rouge, 0.12)),
        Shape("M-7.6 13.2Q-3 14.2 3.6 12.6Q-2.4 15.6-7.6 13.2Z", p.ink),
        Shape(handlebar + beard, p.ink),
        p.pen(
            "M-5.6 20.6L-4.6 22.6M-3 20.6V23.2M-0.4 20.6L-1.2 22.4", 0.3, mix(p.sheen, p.light, 0.4)
        ),
    ]


def _cocktail(p: Palette) -> list[Item]:
    bowl = symmetric("M0-30L11.6-30L0.7-16L0.7 6.6L4 8L4 8.6L0 8.6")
    bubbles = ((-3, -34, 1), (1, -38, 1.4), (-4, -42, 0.8))
    glass = mix(p.light, p.halo, 0.25)
    return [
        p.shaded(
            bowl,
            glass,
            Shape("M-8.6-27.4H8.6L0-16.8Z", p.metal),
            Shape("M3-27.4H8.6L0-16.8Z", mix(p.metal, p.umber, 0.35)),
        ),
        p.pen(bowl, 0.3),
        p.tube("M-2-21L8.6-35", 0.4, p.light),
        Shape(circle(0.6, -24.2, 2), p.rouge),
        p.pen("".join(circle(*each) for each in bubbles), 0.35, p.theme.text),
        glint(p, -10.4, -30, 3.4),
    ]


def _cuff(p: Palette) -> list[Item]:
    return [
        p.shaded("M-5 15H6L9 28H-7Z", p.light, Shape("M2 15H10V28H4Z", p.fold)),
        p.pen("M6 15L9 28", 0.3),
        Shape(rectangle(-4.8, 11.6, 10.6, 4.6, 0.6), p.light, p.ink, 0.3),
        p.solid(circle(3, 14, 0.9), p.metal),
    ]
