"""The Don's hand on his gold-headed cane, which stands on x = 0."""

from tabletop.art.anatomy import Tones, glint
from tabletop.art.palette import Palette, both
from tabletop.art.wars.key.brushes import modelled
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, rectangle


def hand_on_cane(p: Palette, skin: Tones) -> list[Item]:
    return [*_cane(p), *_fist(p, skin), *_sleeve(p)]


def _cane(p: Palette) -> list[Item]:
    knob = "M-3.6-15Q-8-19-7-24Q-5-29.6 0-29.6Q5-29.6 7-24Q8-19 3.6-15Z"
    gleam = p.wash(circle(0.6, -22, 9), circle(2, -24, 4), p.umber, p.metal)
    flutes = both(p.seam("M1-15Q3.6-22 1.4-29.4M2.6-15Q7-22 4-28.4", 0.3, p.umber))
    return [
        p.shaded(rectangle(-2.6, -14, 5.2, 70), p.umber, Shape("M0.6-14H1.8V56H0.6Z", p.tan)),
        modelled(p, knob, p.umber, gleam, flutes),
        Shape(rectangle(-4.2, -16, 8.4, 3, 1), p.metal, p.umber, 0.4),
        glint(p, 3.4, -26, 5),
    ]


def _fist(p: Palette, skin: Tones) -> list[Item]:
    """The back of it, with the fingers going round the cane."""
    hand = (
        "M-30 3Q-23 0-18-5Q-13-9-8-10.4Q-5-12.6-1-11.4L8-9Q12-7.6 11.4-4.6L10.4-3"
        "Q13-1 11.6 2.2L10 3.4Q11.6 6 10 8.4L7.6 9.4Q8.4 12.4 6 14L-3 14Q-12 17-20 15.4L-27 19Z"
    )
    thumb = "M-20-3Q-16-12-9-14.4Q-4-15.6 1-13.4Q4-12 3-9L-8-6Z"
    gaps = "M-3-5.6Q4-4.6 10.4-3M-4 1.2Q3 1.8 10 3.4M-4.6 7.8Q2 8 7.6 9.4"
    knuckles = "M-8-9Q-10-7-8.6-5M-8.6-2.6Q-10.6-0.6-9.2 1.4M-9 4.4Q-10.6 6-9.4 7.8"
    joints = "M6.4-8Q7.6-6.6 6.6-5M7-2Q8.2-0.4 7.2 1.2M5.6 4.4Q6.6 5.8 5.8 7.2"
    turning = p.wash(
        "M-10-14Q-16 6 9 9V20H-32V-14Z", "M-26-14Q-24 12 9 13V20H-32V-14Z", skin.lit, skin.shade
    )
    return [
        modelled(p, thumb, mix(skin.lit, skin.shade, 0.6), edge=skin.deep),
        modelled(
            p,
            hand,
            skin.lit,
            turning,
            place([p.pen(gaps, 1.5, skin.shade)], 0.6, -0.6),
            p.seam(gaps, 0.5, skin.deep),
            p.seam(knuckles + joints + "M-22 4L-13-3M-21 8L-13 3", 0.4, skin.shade),
            edge=skin.deep,
        ),
        p.pen("M-0.4 2.6L-1 7.4", 2.4, p.metal),
        Shape(circle(-0.6, 4.6, 2.3), p.accent, p.metal, 0.9),
    ]


def _sleeve(p: Palette) -> list[Item]:
    sleeve = "M-31 0.6Q-25 10-23 22L-44 50H-84Q-60 14-31 0.6Z"
    stripes = "".join(f"M{n - 31} {3 * n}q-24 12-46 46" for n in range(1, 9))
    lit = p.wash("M-32-8L-25 16L-90 56L-96 30Z", "M-32-8L-30 3L-90 40L-96 30Z", p.dark, p.sheen)
    cuff = "M-26 0Q-20.6 8-19 17.6L-26 21L-33 4Z"
    return [
        modelled(p, cuff, p.light, Shape("M-32 15L-18 12V22H-32Z", p.fold)),
        Shape(circle(-23, 11, 1.4), p.metal, p.ink, 0.3),
        modelled(p, sleeve, p.dark, lit, p.seam(stripes, 0.22)),
    ]
