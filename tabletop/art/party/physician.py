"""A doctor with a head mirror and a stethoscope, before the wings of her profession."""

from tabletop.art.palette import Palette, both
from tabletop.art.party import scenery
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, rectangle, sunburst


def poster(p: Palette) -> list[Item]:
    head = [*_face(p), both(*_eye(p)), *_nose_and_lips(p), *_waves(p), *_head_mirror(p)]
    return [
        *scenery.glow(p, (0, 48)),
        scenery.rays(p, (0, 48), 60),
        *scenery.disc(p, (0, 46), 34),
        place([both(*_wing(p))], 0, 84),
        place(_hair(p), 0, 43, turn=-4, scale=1.2),
        place([*_coat(p), *_stethoscope(p)], 0, 71, scale=1.08),
        place(head, 0, 43, turn=-4, scale=1.2),
    ]


def _wing(p: Palette) -> list[Item]:
    def feather(length: float, lit: Colour, shadow: Colour) -> list[Item]:
        blade = f"M-2 0L-3.4 {7 - length}Q-3 {2 - length} 2.4 {-length}Q4 {6 - length} 2 0Z"
        vane = f"M0 0L2.4 {-length}Q4 {6 - length} 2 0Z"
        return [Shape(blade, lit), Shape(vane, shadow), p.pen(blade, 0.25)]

    long = ((76, 34), (65, 37), (54, 42), (44, 48), (35, 55), (27, 62))
    short = ((70, 23), (56, 26), (43, 31), (31, 38))
    return [
        *(
            place(feather(n, p.metal, mix(p.metal, p.umber, 0.4)), 14, turn=turn)
            for turn, n in long
        ),
        *(place(feather(n, p.dusk, p.night), 14, turn=turn) for turn, n in short),
    ]


def _coat(p: Palette) -> list[Item]:
    coat = "M-7-2L-23 5Q-28 7-29 13L-32 30H32L29 13Q28 7 23 5L7-2Z"
    lapel = "M6.6-3.6L11.6 0.6L15 8L11.4 9.6L14.4 12.4L1 32H-1L7 10Z"
    lit, shadow, _ = _complexion(p)
    neck = "M-5.2-14H6.2Q5-4 7.6 0L0 12L-7.6 0Q-4.6-4-5.2-14Z"
    return [
        p.shaded(
            coat,
            p.light,
            p.airbrush("M-20-4H34V30H-20Z", "M20-4H34V30H20Z", p.light, p.fold),
            Shape("M22 13L24 30H21ZM-22 13L-24 30H-21Z", p.fold),
        ),
        p.solid("M-8 0H8V14L0 32L-8 14Z", p.dark),
        p.shaded(neck, lit, Shape("M-6-14H8V2L1 11Q4 0-6-7Z", shadow)),
        both(
            p.solid("M5.6-2.6L0 11L5.4 11.4L8.4 2Z", p.accent),
            place([Shape(lapel, p.fold)], 0.9, 0.9),
            p.solid(lapel, p.light),
        ),
        p.solid(circle(0, 12, 2.6), p.metal),
        Shape(rectangle(-0.55, 10.3, 1.1, 3.4) + rectangle(-1.7, 11.45, 3.4, 1.1), p.ink),
    ]


def _stethoscope(p: Palette) -> list[Item]:
    fork = "M-15 7Q-18.6 8-18.6 12Q-18.4 16-16.6 16.6M-15 7Q-11.4 8-11.4 12Q-11.6 16-13.4 16.6"
    return [
        p.pen("M-6.4-3Q-15-1-15 7M6.4-3Q16-1 16 9", 1.2),
        p.tube(fork, 0.6, p.metal),
        Shape(circle(-16.4, 16.7, 0.9) + circle(-13.6, 16.7, 0.9), p.ink),
        p.tube(circle(16, 12, 2.6), 1, p.metal),
        Shape(circle(16, 12, 1.9), p.ink),
    ]


def _hair(p: Palette) -> list[Item]:
    mass = "M-0.2-19Q9-20 12.6-13Q16.6-10 15.4-5Q18.4-1 16.2 3.6Q18 8 14.6 11Q13 16.6 4 16H-0.2Z"
    gloss = "M13.8-6Q16.8-1.6 14.4 2.6Q15.2-1.6 13.8-6ZM14.6 4.6Q16 9 11.6 12Q14.4 8.6 14.6 4.6Z"
    return [both(Shape(mass, p.ink), Shape(gloss, p.sheen))]


def _face(p: Palette) -> list[Item]:
    lit, shadow, _ = _complexion(p)
    face = (
        "M-11-6Q-11-16 0-16Q11-16 11-6V2Q10.6 9 6.6 14Q3 18.4 0 18.4Q-3 18.4-6.6 14Q-10.6 9-11 2Z"
    )
    turning = p.airbrush(
        "M2-16Q5-6 3 2Q6 8-1 19H13V-16Z", "M9-16Q10-6 9.6 3Q6.6 9 2.6 19H13V-16Z", lit, shadow
    )
    blush = mix(lit, p.theme.danger, 0.16)
    return [
        p.shaded(
            face,
            lit,
            turning,
            p.airbrush(circle(-7, 6, 4.4), circle(-7.6, 5.6, 1.8), lit, blush, 5),
        ),
        both(p.solid(circle(11.2, 6.4, 1.15), p.light)),
    ]


def _eye(p: Palette) -> list[Item]:
    _, shadow, darkest = _complexion(p)
    white = "M2.6 1.2Q5-1.2 8.4 0.3Q5.8 2.7 2.6 1.2Z"
    return [
        Shape("M2.2 1Q3.4-2 6-2Q8-2 9.2-0.4Z", shadow),
        p.shaded(white, p.light, Shape(circle(5.3, 0.3, 1.35), p.ink)),
        Shape("M2.3 1.4Q4.6-1.9 8.2-0.3L9.7-0.9Q9.2 0.6 8.2 0.6Q5-0.8 2.3 1.4Z", p.ink),
        p.seam("M3 1.5Q6 2.6 8.3 0.5", 0.2, darkest),
        Shape("M2-2.9Q7-5.8 9.8-3.2Q7-4.7 2.1-2.1Z", p.ink),
    ]


def _nose_and_lips(p: Palette) -> list[Item]:
    lit, shadow, darkest = _complexion(p)
    lips = "M-3.9 11.4Q-2 10.8-1 10.1L0 10.6L1 10.1Q2 10.8 3.9 11.4Q2 13.9 0 13.9Q-2 13.9-3.9 11.4Z"
    return [
        Shape("M2.2-2Q0.8 2 2.5 7L0 8.5L-1.6 7.6L0.8 6.8Q0.2 1 2.2-2Z", shadow),
        p.seam("M-2.2 7.1Q-1.6 7.7-1 7.5Q0 8.3 1 7.5Q1.6 7.7 2.2 7.1", 0.32, darkest),
        Shape(lips, p.rouge),
        p.pen("M-4.1 11.2Q-2 11.9-1 11.7L0 11.9L1 11.7Q2 11.9 4.1 11.2", 0.25),
        Shape("M-1.6 12.5H0.6Q-0.4 13.3-1.6 12.5Z", mix(p.rouge, lit, 0.6)),
    ]


def _waves(p: Palette) -> list[Item]:
    fringe = (
        "M-12.6 5V-12Q-6-21 5-18Q13-14 12.6 5Q9.6 2 10.6-2Q10.6-6 7.6-7Q5-8 4.6-12"
        "Q2-8.4-3-8.6Q-8-8.6-8.6-5Q-11.4-3-10.4 0Q-10 3-12.6 5Z"
    )
    gloss = "M5.6-16.6Q10-15.6 10.6-12Q8.6-14.6 5.6-16.6ZM7-10.4Q11.6-9 12-4Q10.6-8 7-10.4Z"
    return [Shape(fringe, p.ink), Shape(gloss, p.sheen)]


def _head_mirror(p: Palette) -> list[Item]:
    glass = circle(-5, -15, 5.6)
    return [
        p.solid("M-14.8-8.4Q0-15.6 14.8-8.4L13.8-10.6Q0-17.8-13.8-10.6Z", p.metal),
        p.shaded(
            glass, p.fold, place([Shape(sunburst(0, 0, 9, 4, 0.42), p.light)], -5, -15, turn=40)
        ),
        p.tube(circle(-5, -15, 6), 0.9, p.metal),
        Shape(circle(-5, -15, 0.9), p.ink),
        scenery.sparkles(p.light, [(-10.4, -20, 4.4)]),
    ]


def _complexion(p: Palette) -> tuple[Colour, Colour, Colour]:
    return p.shade, mix(p.shade, p.deep, 0.62), mix(p.deep, p.ink, 0.5)
