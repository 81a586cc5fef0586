"""A detective in a trench coat, one eye huge behind his glass."""

from tabletop.art.cards import scenery
from tabletop.art.cards.palette import Palette, both
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, line, polygon, rectangle


def poster(p: Palette) -> list[Item]:
    return [
        *_blinds(p),
        *scenery.towers(p, (43, 11, 62), (-44, 10, 50), (35, 10, 40)),
        place(_coat(p), 2, 63),
        place(_head(p), 2, 44, turn=4, scale=1.04),
        place(_glass(p), -5.6, 44.4),
    ]


def _blinds(p: Palette) -> list[Item]:
    """The moon, seen through the slats of an office window."""
    slats = "".join(
        polygon([(-50, y), (50, y - 18), (50, y - 15.4), (-50, y + 2.6)])
        for y in range(-46, 120, 6)
    )
    moon = circle(0, 49, 38)
    return [
        Shape(scenery.SKY, p.night),
        Shape(slats, p.dusk),
        *scenery.disc(p, (0, 49), 38),
        place([Shape(slats, mix(p.halo, p.dusk, 0.4))], clip=moon),
    ]


def _coat(p: Palette) -> list[Item]:
    coat = "M-12-4L-31 9Q-37 11-38 17L-41 40H41L38 17Q37 11 31 9L12-4Z"
    collar = "M11-10L20.6-13L22 2L13 12L3 17Q11 6 11-10Z"
    lapel = "M13 12L24 11L22 18L2 40H-4L3 17Z"
    return [
        p.shaded(coat, p.tan, Shape("M10-4H44V40H0ZM-30 18L-27 40H-32Z", p.umber)),
        p.solid("M-13-10H13V8L0 30L-13 8Z", p.dark),
        p.solid("M-7-8H7V2L0 8L-7 2Z", p.shade),
        p.solid("M-7.4 1L0 7L7.4 1L6 12L0 24L-6 12Z", p.light),
        p.solid("M-2 7H2L1.3 10L2.8 19L0 25L-2.8 19L-1.3 10Z", p.accent),
        both(
            p.solid("M21 4.6L33 9L32 12L20 8Z", p.tan),
            p.solid(circle(24, 7.6, 0.8), p.ink),
            p.solid(lapel, p.tan),
            p.shaded(collar, p.tan, Shape("M10-12L15-11Q15 4 3 17Z", p.umber)),
        ),
        p.solid(circle(20, 27, 1.4), p.dark),
    ]


def _head(p: Palette) -> list[Item]:
    face = "M-12-12H12V4Q11.6 12 8 16.6Q4.6 21 0 21Q-4.6 21-8 16.6Q-11.6 12-12 4Z"
    cheek = "M-14-14H14V22H2Q9 14 7.6 10Q8 7 10 4.4L4 3L4.6 8.6L1.6 8L1.4-3.4L-14-4Z"
    moustache = "M0 9.8Q3 8.4 5.6 10.4Q7.6 12 8 14.6Q3 14.6 0 12.6Z"
    return [
        both(p.solid("M11.6-1Q15.2-3 14.8 2Q14.4 7 11.4 8Z", p.shade)),
        p.shaded(face, p.skin, Shape(cheek, p.shade), Shape("M10-9H13V4L11 3Z", p.ink)),
        Shape("M3.4 0.6Q6-1 9 0.2Q6.4 1.9 3.4 0.6Z", p.light),
        Shape(circle(5.6, 0.4, 1) + "M2.2-1.6L3-3.4L10-3.6L10.6-2.2Z", p.ink),
        p.pen("M3 0.6Q6-1.2 9.6 0.2", 0.7),
        p.pen(
            "M1.6 0L3.4 7.4Q2 9.6 0 9.4Q-2 9.4-3 8M4.4 2.6Q6.6 3.4 8.6 2.2M-2 16.8Q0 17.6 2 16.8"
        ),
        *_pipe(p),
        both(Shape(moustache, p.ink)),
        place(_bowler(p), 0, -8.4, turn=4),
    ]


def _pipe(p: Palette) -> list[Item]:
    bowl = "M15 16.4H23Q24 25.6 18.6 26Q14 26 12.6 22.6L15 21.6Z"
    smoke = "M19 14C14 9 24 6 22.6 0C21.6-4 24-8 28-10C24-5 28-2 26 3C24 8 17 10 19 14Z"
    return [
        Shape(smoke, mix(p.halo, p.light, 0.7)),
        p.pen("M3 14.4Q8 14.6 9.6 18.6Q11 23 15 23.6", 1.7),
        p.shaded(bowl, p.dark, Shape("M16.4 17H18V24Q16.4 23 16.4 17Z", p.sheen)),
        p.solid(rectangle(14.5, 15.2, 9, 1.7, 0.8), p.metal),
    ]


def _bowler(p: Palette) -> list[Item]:
    crown = "M-13.6 0C-15-14-9-19.4 0-19.4C9-19.4 15-14 13.6 0Z"
    brim = "M-20.6-3.6Q-18-5-14-2.4Q0 0.6 14-2.4Q18-5 20.6-3.6Q21 3 0 3.4Q-21 3-20.6-3.6Z"
    gleam = "M-11.4-7Q-11.6-16-2-17.4Q-8-14-7.6-6.4Z"
    return [
        p.shaded(crown, p.dark, Shape(gleam, p.sheen), p.solid("M-15-6Q0-2.6 15-6V2H-15Z", p.tan)),
        p.solid(brim, p.dark),
        p.seam("M-19.6-2.8Q-18 2.2 0 2.5Q18 2.2 19.6-2.8", 0.3),
    ]


def _glass(p: Palette) -> list[Item]:
    lens, eye = circle(0, 0, 8.6), "M-6.6 1Q0-6 6.6 1Q0 6-6.6 1Z"
    iris = [
        p.solid(circle(0.4, 0.2, 3.2), p.accent),
        Shape(circle(0.4, 0.2, 1.6), p.ink),
        Shape(circle(-0.7, -0.8, 0.75), p.light),
    ]
    return [
        place(_hand(p), turn=38),
        p.shaded(
            lens,
            mix(p.skin, p.light, 0.5),
            p.shaded(eye, p.light, *iris),
            p.pen("M-6.6 1Q0-6 6.6 1", 0.9),
            p.pen("M-4 4.8Q0 6.6 4 4.8", 0.3),
            Shape("M-8-2.6Q-2-9.6 6.6-4.6L6-3.2Q-1-6.6-8-2.6Z", p.ink),
        ),
        p.tube(circle(0, 0, 9.2), 1.5, p.metal),
        scenery.sparkles(p.light, [(-7.4, -5.6, 3.4)]),
    ]


def _hand(p: Palette) -> list[Item]:
    """The handle runs down from the lens, through a gloved fist."""
    fingers = "".join(rectangle(-3.4, 21 + 2.9 * n, 8.4 - 0.4 * n, 2.9, 1.4) for n in range(4))
    return [
        p.solid(rectangle(-1, 9, 2, 5) + rectangle(-1.9, 13, 3.8, 1.6, 0.6), p.metal),
        p.solid("M-1.4 14.6H1.4L2 36Q0 38-2 36Z", p.ink),
        p.shaded(
            "M-11 32L-1 37L0 70H-20Z",
            p.tan,
            Shape("M-4 34H2V70H-6Z", p.umber),
            p.pen(line((-14, 38), (1, 43))),
        ),
        p.solid("M-2 20Q-8 21-9 27L-9.4 33L-2 36.4L1 32Z", p.shade),
        p.solid(fingers, p.skin),
        p.solid("M-8.6 26Q-8 20-3.6 17Q-1 15.6-0.4 17.6Q-0.6 19-3 21L-4 25", p.skin),
    ]
