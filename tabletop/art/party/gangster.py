"""A gangster in pinstripes, under a red moon."""

from tabletop.art.guns import tommy_gun
from tabletop.art.palette import Palette
from tabletop.art.party import scenery
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, line, rectangle, star


def poster(p: Palette) -> list[Item]:
    figure = [*_neck(p), *_suit(p), *_head(p), *_features(p), place(_fedora(p), 1, -7, turn=-8)]
    return [
        *scenery.glow(p, (0, 48)),
        scenery.rays(p, (0, 48), 60),
        *scenery.disc(p, (0, 49), 37),
        *scenery.towers(p, (-43, 10, 68), (45, 9, 56), (-34, 9, 42)),
        place(tommy_gun(p), 28, 66, turn=-76),
        place(figure, -5, 43, scale=1.1),
    ]


def _neck(p: Palette) -> list[Item]:
    shadow = Shape("M-8 10H18V20L9 27Q2 27.6-8 25.6Z", p.deep)
    return [p.shaded("M-6 18L15.6 4L14.4 22L0 34L-6 28Z", p.shade, shadow)]


def _suit(p: Palette) -> list[Item]:
    jacket = "M-7 24L-13 29L-32 34Q-36 35-37 40L-41 56H48L45 38Q44 33 40 32L21 25L14.6 17L-2 34Z"
    stripes = "".join(line((x * 0.84, 16), (x, 56)) for x in range(-45, 52, 3))
    far_lapel = "M-7 24L-13 28.6L-17 36L-13 38L-21 38.6L-10 56H-4Q-9 40-7 24Z"
    near_lapel = "M14.6 17L21 24.6L24 34L18.6 36.6L28 37L12 56H1Q11 38 14.6 17Z"
    tie = "M-4.4 31H1L0.2 35.4L3.4 50L1 58H-5L-6.4 50L-3.4 35.4Z"
    lit = p.airbrush("M-42 20H-4L-12 56H-42Z", "M-42 20H-22L-38 56H-42Z", p.dark, p.sheen)
    return [
        p.shaded(
            jacket,
            p.dark,
            lit,
            p.seam(stripes, 0.13),
            Shape("M21 25L40 32Q44 33 45 38L48 56H47L43.8 38.6Q43 34.4 39 33Z", p.halo),
        ),
        p.shaded(
            "M-7 24L-2 30.4Q8 25 13.6 17L14.4 18L12 42L2 56H-6L-10 42Z",
            p.light,
            Shape("M-2 30L16 16V56H2L5 40L-2 34L-8 38Z", p.fold),
        ),
        p.shaded(
            tie, p.accent, Shape("M-1 30H5V58H-1L-1.2 36L-4 35.4H-1Z", mix(p.accent, p.ink, 0.4))
        ),
        p.solid("M-6.4 23.6L-2 30.4L-7.4 37L-8.4 28Z", p.light),
        p.shaded(
            "M-2 30.4Q8 25 13.6 17L14.6 22L5.6 38Z",
            p.light,
            p.airbrush("M3 14H18V40H3Z", "M11 14H18V40H11Z", p.light, p.fold, 5),
        ),
        Shape(far_lapel, mix(p.dark, p.sheen, 0.55)),
        Shape(near_lapel, p.dark),
        p.seam(far_lapel + near_lapel),
        p.solid(star(18.6, 41.6, 3.7, 2.9, 13), p.accent),
        p.pen(
            star(18.6, 41.6, 2.3, 1.5, 8) + circle(18.6, 41.6, 0.5), 0.25, mix(p.accent, p.ink, 0.6)
        ),
    ]


def _head(p: Palette) -> list[Item]:
    face = (
        "M-12.4-10L-13-2.5L-12.3 0.6Q-13.6 3.6-13 6L-11.2 13L-9.2 18L-8.8 21.4Q-8.4 23.6-5 23.8"
        "L0.6 23.2Q7 20 11.4 15.6L13.4 8L15.6 2V-10Z"
    )
    turning = p.airbrush(
        "M4-10L4.6 3Q2 7 1.6 11Q3 16-2 25H20V-10Z",
        "M9-10L9.4 3.6Q5 7 4.6 11Q5.4 17 1 25H20V-10Z",
        p.skin,
        p.shade,
    )
    hollow = "M11-10L11.4 4Q7 7.4 6.6 11Q7 17 2.6 25H20V-10Z"
    under_brim = "M-14-12H16V1L8 3Q3 4.4-1 2.6L-3.6 0.8H-5.4L-7 3Q-10 4-14 2.6Z"
    return [
        p.shaded(face, p.skin, turning, Shape(hollow, p.deep), Shape(under_brim, p.deep)),
        p.seam("M3.4 21.8Q8 19.2 11.4 15.6L13.4 8", 0.4, p.deep),
        Shape("M10.4-9L10.8 4.8L13 4.4L15 12.6Q18.6 6 18.4-9Z", p.ink),
        p.solid("M13 1Q15-3 17.4-1.4Q19 2 16.6 6.6Q15 10 12.8 9Z", p.shade),
        Shape("M14.2 2Q15.6-1 16.8 0.2Q17.4 3 14.4 6.6Q15.4 3.6 14.2 2Z", p.deep),
    ]


def _features(p: Palette) -> list[Item]:
    eyes = "M-0.8 1L7-0.6Q5.6 2 2.8 1.9Q0.6 1.8-0.8 1Z"
    eyes += "M-6.6 1.1L-11.6 0Q-11 2-9.2 1.9Q-7.6 1.8-6.6 1.1Z"
    lids = (
        "M-2.6 0.2L-1.8-1.4L8.4-3.4L9.4-2.2L7.4-0.5L-1 1Z"
        "M-5.8 0.4L-6.4-1.2L-13-2.6L-12.4-0.1L-6.6 1.1Z"
    )
    moustache = (
        "M-5.4 11.4Q-1.6 10.6 2 12.8Q-2 12.4-5.2 12.7ZM-6.2 11.4Q-8.6 11.4-10.2 13.4L-6.2 12.7Z"
    )
    return [
        Shape("M-4 0.6L-6 7.8L-8.2 8.8L-4.6 11L0.6 10L0.4 7.4L-1.4 4.6L-1 2Z", p.shade),
        p.seam("M-6 2.6L-8.5 7.8Q-8.6 8.8-7.6 9.2", 0.3, p.shade),
        Shape(
            "M-8 8.9Q-6 9.2-4 8.4Q-2.4 8-1.2 9Q-0.4 8.4-0.6 7Q1 9.4-1.4 9.8L-5 10.2Z",
            mix(p.deep, p.ink, 0.6),
        ),
        p.shaded(eyes, p.light, Shape(circle(4, 0.3, 1.35) + circle(-8.4, 0.6, 1.1), p.ink)),
        Shape(lids + moustache, p.ink),
        Shape("M-9.4 14.8Q-5 13.8-2 14.4L2.6 13.8L-1.6 15.3Q-5 15-9.4 14.8Z", p.ink),
        Shape("M-8 17Q-4 17.4 0 16.2Q-1.6 18.6-4.6 18.8Q-7 18.6-8 17Z", p.shade),
        p.seam("M-4.8 21V23M0.8 8.6Q3 10.6 3.4 13.6", 0.3, p.shade),
        p.seam("M7.4 4.4L4.6 11M5.6 5.8L7.8 6.8M4.6 8.2L6.8 9.2", 0.28, p.deep),
        *_cigar(p),
    ]


def _cigar(p: Palette) -> list[Item]:
    roll = [
        p.solid("M0-0.7L-3-1.2H-12V1.2H-3L0 0.7Z", p.umber),
        Shape("M-3-1.2H-12V-0.4H-1Z", p.shade),
        p.solid(rectangle(-5.4, -1.2, 1.5, 2.4), p.metal),
        p.solid("M-12-1.2H-13.6Q-14.8 0-13.6 1.2H-12Z", p.light),
        Shape(rectangle(-12.2, -1.2, 0.7, 2.4), p.accent),
    ]
    return [scenery.smoke(p, -21.4, 16.6, 0.95), place(roll, -7.4, 14.9, turn=-12)]


def _fedora(p: Palette) -> list[Item]:
    crown = (
        "M-14.6 0L-12.4-15Q-11.6-19.4-7.4-19.8Q-4-19.8-1-18.8Q5-19.8 10-18.4Q13.4-17 14-13L16 0Z"
    )
    brim = "M-25 1Q-22-3-14-2.6Q0-1 15.6-2.6Q22-5 27.6-3.4Q24 2.6 10 3.6Q-14 7-25 1Z"
    band = "M-16-7.4Q0-4.4 17-7.4V2H-16Z"
    return [
        p.shaded(
            crown,
            p.dark,
            p.airbrush("M-16-22H4L2 0H-16Z", "M-16-22H-7L-11 0H-16Z", p.dark, p.sheen),
            Shape("M-6.4-17.6Q-8.6-12-6.6-8Q-3-11 3-15.6Q-3-14.4-6.4-17.6Z", p.dark),
            Shape("M8-20Q12.4-17 12.8-13L14.6 0H18V-20Z", p.dusk),
            p.solid(band, p.light),
            p.airbrush(
                "M-4-5.9Q6-5.6 17-7.4V2H-4Z", "M8-6.2Q12-6.6 17-7.4V2H8Z", p.light, p.fold, 6
            ),
        ),
        p.shaded(
            brim,
            p.dark,
            p.airbrush("M-26-4H8L2 8H-26Z", "M-26-4H-16L-18 8H-26Z", p.dark, p.sheen),
        ),
        p.seam("M-24.6 1Q-14 6.8 10 3.4Q23.6 2.4 27.2-3.2"),
    ]
