"""A gangster in pinstripes, under a red moon."""

from tabletop.art.cards import scenery
from tabletop.art.cards.palette import Palette, both
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, line, polar, rectangle, star


def poster(p: Palette) -> list[Item]:
    return [
        *scenery.rays(p, (0, 48), 40),
        *scenery.disc(p, (0, 49), 38),
        *scenery.towers(p, (-43, 11, 66), (44, 11, 56), (-34, 11, 42)),
        place(_suit(p), -4, 63),
        place(_head(p), -4, 43.5, turn=-3, scale=1.04),
        place(_tommy_gun(p), 28.5, 72, turn=-80),
    ]


def _suit(p: Palette) -> list[Item]:
    jacket = "M-9-3L-15 3L-35 9Q-39 10.5-40 15L-44 40H44L40 15Q39 10.5 35 9L15 3L9-3Z"
    stripes = "".join(line((x * 0.86, -4), (x, 40)) for x in range(-45, 46, 3))
    lapel = "M9.5-3L15 3L19.5 10.5L14.5 13L23 13L5 40H-2L7 15Z"
    tie = "M-2.6 6.5H2.6L1.7 10.6L4.6 27L0 38L-4.6 27L-1.7 10.6Z"
    bars = "".join(line((-6, y), (6, y - 5)) for y in range(17, 40, 4))
    return [
        p.shaded(
            jacket,
            p.dark,
            Shape("M-15 3L-35 9L-44 14V40H-37L-33 14L-17 8Z", p.sheen),
            p.seam(stripes, 0.16),
        ),
        p.shaded("M-9.5-3H9.5L9 15L0 40L-9 15Z", p.light, Shape("M2 0H12V40H0Z", p.fold)),
        p.solid("M-8-8H8V0L0 6.5L-8 0Z", p.shade),
        p.shaded(tie, p.accent, stroke(bars + "M-2 10.6H2", p.ink, 0.6)),
        both(p.solid("M8.6-2L0 6L5 12.5L10 3Z", p.light), Shape(lapel, p.dark), p.seam(lapel)),
        p.solid(star(-16, 17.5, 3.8, 2.8, 11), p.accent),
        p.pen(star(-16, 17.5, 2, 1.2, 7), 0.3),
    ]


def _head(p: Palette) -> list[Item]:
    face = "M-12.5-12H12.5V3Q12.4 10 10.4 14L4.6 19.6Q0 21-4.6 19.6L-10.4 14Q-12.4 10-12.5 3Z"
    cheek = "M14 0L1.2-1L3.4 7.4L0 9L5 9.4L4.4 3.6L10 5Q6.6 9 7.4 13L2 21H14Z"
    under_brim = "M-14-14H14V1.2L9 2.4L2.4 1.6L1.2-0.6H-1L-2.6 2.2L-9 3.4L-14 2.6Z"
    eye = "M3-0.4L9.6-2Q8.6 0.9 5.6 0.7Q4 0.6 3-0.4Z"
    return [
        both(p.solid("M12-1Q15.6-3 15.2 2Q14.8 7 11.8 8Z", p.shade)),
        p.shaded(face, p.skin, Shape(cheek, p.shade), Shape(under_brim, p.ink)),
        both(Shape(eye, p.light), Shape(circle(7, -1, 1.25), p.ink)),
        Shape("M-3 7.2Q-1.6 7.2 0 8.2Q1.8 7.2 3.4 7.2Q2 9.2 0 9.3Q-1.8 9.2-3 7.2Z", p.ink),
        both(Shape("M0.5 10.1Q4 9.6 6.8 12.2Q3.4 11.4 0.5 11.5Z", p.ink)),
        p.pen("M-5 13.8Q1 14.4 5.6 12.9", 0.7),
        Shape("M-2.4 15.8Q0.4 16.4 3 15.4Q0.6 18-2.4 15.8Z", p.shade),
        p.pen("M-9.6 4.8L-7.4 11M-10 7L-8 6.3M-9.2 9.3L-7.3 8.6", 0.3),
        *_cigar(p),
        place(_fedora(p), 0, -8, turn=-7),
    ]


def _cigar(p: Palette) -> list[Item]:
    smoke = "M-19 16C-27 12-19 7-25 2C-31-3-34-8-29-15C-31-8-26-5-22.6-1C-16.6 6-25 11-19 16Z"
    roll = [
        p.solid("M0-0.9L-3-1.4H-14V1.4H-3L0 0.9Z", p.umber),
        p.solid(rectangle(-7, -1.4, 2, 2.8), p.metal),
        p.solid("M-13-1.4H-15Q-16.4 0-15 1.4H-13Z", p.light),
    ]
    return [Shape(smoke, mix(p.halo, p.light, 0.7)), place(roll, -3.6, 13.9, turn=-14)]


def _fedora(p: Palette) -> list[Item]:
    crown = "M-14.5 0L-12.6-15Q-12-19.6-7-20.4Q-3.6-20.6 0-18.4Q4-21 8-20.2Q12.2-19 12.8-15L14.5 0Z"
    brim = "M-26-2.4Q-22-4-14-2.6Q0 0 14-2.6Q22-5 26.6-4.6Q22 4.6 2 5Q-19 5.4-26-2.4Z"
    gleam = "M-14-4L-12-22H-6Q-10-16-7-8L-8-3ZM0-18.4Q-1-12 1.6-8Q1.6-14 4-20Z"
    band = "M-15-8Q0-4.6 15-8V2H-15Z"
    return [
        p.shaded(
            crown,
            p.dark,
            Shape(gleam, p.sheen),
            p.solid(band, p.light),
            Shape("M7-6.4L15-8V2H7Z", p.fold),
        ),
        p.shaded(brim, p.dark, Shape("M-27-4L-8-2Q-13 0-6 3Q-20 3-27-2Z", p.sheen)),
        p.seam("M-24.4-1.4Q-17 4.6 2 4.3Q20 4 25.2-3.6", 0.3),
    ]


def _tommy_gun(p: Palette) -> list[Item]:
    """Pointing along x, with a gloved hand on its grip."""
    fins = "".join(rectangle(x * 1.5, -2.5, 0.9, 5) for x in range(12, 22))
    rivets = "".join(circle(*polar(5.6, 45 * n, (8, 7)), 0.45) for n in range(8))
    fingers = "".join(rectangle(-9 - 0.9 * n, 3.6 + 2.7 * n, 7.4, 2.7, 1.3) for n in range(4))
    return [
        p.solid("M-12-2L-36-1V10L-12 3Z", p.umber),
        p.solid(
            "M21 2H31Q28 5 28.6 7Q26.4 8 27 10Q24.6 11 25 13.6Q21 14.4 20 12Q24 7 21 2Z", p.tan
        ),
        Shape("M16-1.2H43V-1.9H46V-3.4H47.4V-1.9H49V1.9H43V1.2H16Z" + fins, p.ink),
        p.shaded("M-14-3H17V3.4H-14Z", p.dark, Shape("M-14-3H17V-1H-14Z", p.sheen)),
        p.seam("M-14-3H17M-10 0.6H2"),
        p.solid(circle(8, 7, 8.4), p.dark),
        p.pen(circle(8, 7, 7.3) + circle(8, 7, 3.6), 0.45, p.metal),
        Shape(rivets + rectangle(7.3, 4.6, 1.4, 4.8, 0.7), p.metal),
        p.solid("M-6 3L-13 1Q-17 3-18 7L-26 9V19L-15 15L-6 14Z", p.fold),
        p.solid(fingers, p.light),
    ]
