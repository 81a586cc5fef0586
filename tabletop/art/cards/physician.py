"""A doctor with a head mirror and a stethoscope."""

from tabletop.art.cards import scenery
from tabletop.art.cards.palette import Palette, both
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, polygon, rectangle


def poster(p: Palette) -> list[Item]:
    return [
        *_cross(p),
        place(_hair(p), 0, 43, turn=-3, scale=1.06),
        place([*_coat(p), *_stethoscope(p)], 0, 66),
        place([*_face(p), *_head_mirror(p)], 0, 43, turn=-3, scale=1.06),
    ]


def _cross(p: Palette) -> list[Item]:
    """A chemist's cross, with a pulse running through it."""

    def cross(arm: float, reach: float) -> str:
        corner = [(-arm, -reach), (arm, -reach), (arm, -arm)]
        right = [*corner, *((-y, x) for x, y in corner)]
        return polygon([*right, *((-x, -y) for x, y in right)])

    rings = "".join(circle(0, 48, radius) for radius in range(20, 110, 7))
    pulse = "M-50 48H-37L-35 44L-32.6 55L-29.6 38L-27 51L-25.4 48"
    pulse += "H25.4L27 45L29.6 57L32.6 40L35 51L37 48H50"
    return [
        Shape(scenery.SKY, p.night),
        p.pen(rings, 1.6, p.dusk),
        place([Shape(cross(17, 40), p.night, p.metal, 0.4), Shape(cross(15, 38), p.dusk)], 0, 49),
        p.pen(pulse, 0.7, p.metal),
    ]


def _coat(p: Palette) -> list[Item]:
    coat = "M-7-1L-25 7Q-30 9-31 15L-34 36H34L31 15Q30 9 25 7L7-1Z"
    lapel = "M7-2L12.6 1.6L16.6 10L12.6 11.6L16 14.6L1 36H-1L7.6 12Z"
    brown, shadow = _complexion(p)
    return [
        p.shaded(coat, p.fold, Shape("M-7-1L-25 7L-32 12V36H-27L-24 16L-22 36H0Z", p.light)),
        p.solid("M-8 0H8V14L0 36L-8 14Z", p.dark),
        p.shaded(
            "M-5.2-12H5.2V-2L7 1L0 11L-7 1L-5.2-2Z", brown, Shape("M-6-12H8V2L2 8Q4 1-6-4Z", shadow)
        ),
        both(p.solid("M6-1.6L0 10.6L5.6 12L9 3Z", p.accent), p.solid(lapel, p.light)),
        p.solid(circle(0, 11.6, 1.4), p.metal),
        p.pen("M24 17L25 36M-24 17L-25 36"),
    ]


def _stethoscope(p: Palette) -> list[Item]:
    return [
        p.pen("M-7-1.6Q-14 2-13.6 13M7-1.6Q15 2 14.6 17", 1.5),
        p.tube(
            "M-13.6 13Q-18.6 14-18.4 20Q-18 24-16 24.6M-13.6 13Q-8.8 14-9 20Q-9.4 24-11.4 24.6",
            0.7,
            p.metal,
        ),
        Shape(
            circle(-15.6, 24.7, 1) + circle(-11.8, 24.7, 1) + rectangle(-14.7, 11, 2.2, 3, 0.7),
            p.ink,
        ),
        p.solid(circle(14.6, 20.4, 3.9), p.metal),
        p.solid(circle(14.6, 20.4, 2.3), p.dark),
    ]


def _hair(p: Palette) -> list[Item]:
    waves = "M-0.2-20Q9-21 13-14Q18-11 16.6-5Q20-1 17.6 4Q20 9 16 12.6Q14 17 7 16H-0.2Z"
    ridges = "M13.6-6Q17 -2 14.6 3M15 6Q16.6 10 12 13"
    return [both(Shape(waves, p.ink), p.pen(ridges, 0.5, p.sheen))]


def _face(p: Palette) -> list[Item]:
    brown, shadow = _complexion(p)
    face = (
        "M-11.6-6Q-11-16 0-16Q11-16 11.6-6V2Q11.2 10 7 15Q3.4 19 0 19Q-3.4 19-7 15Q-11.2 10-11.6 2Z"
    )
    cheek = "M13-16V20H0Q8 13 9.4 4V-16ZM1-1L2.8 7.4L0 8.8L1.2 6.6Z"
    fringe = (
        "M-13 0V-12Q-6-21 5-18Q13-14 13 0Q10-3 10-7Q6-8 4.6-12.6Q1-9-4-9.4Q-9-9-10-5Q-10-2-13 0Z"
    )
    lips = "M-4.6 11.2Q-2 10.8-1 10.4L0 10.9L1 10.4Q2 10.8 4.6 11.2Q0 18-4.6 11.2Z"
    eye = "M2.8 1Q5.2-1.8 8.4 0.4Q5.8 2.6 2.8 1Z"
    return [
        p.shaded(face, brown, Shape(cheek, shadow)),
        Shape(fringe, p.ink),
        Shape(lips, mix(p.theme.danger, p.ink, 0.42)),
        Shape("M-3.4 11.6Q0 12.2 3.4 11.6Q0 13.8-3.4 11.6Z", p.light),
        p.pen("M-2.2 7.4Q0 9 2.2 7.4", 0.4),
        both(
            Shape(eye, p.light),
            Shape(circle(5.4, 0.4, 1.25), p.ink),
            p.pen("M2.8 1Q5.2-1.9 8.4 0.3L9.2-0.4", 0.6),
            p.pen("M2.6-4.4Q6-6.4 9.2-4.2", 0.6),
            p.pen(circle(5.8, 0.8, 4.3) + "M0-0.4Q1-0.4 1.5 0.2M10.1 0L12-0.6", 0.5, p.metal),
            p.solid(circle(11.8, 8, 1.2), p.light),
        ),
    ]


def _head_mirror(p: Palette) -> list[Item]:
    gleam = "M-6-15L-1-23L3-20ZM-6-15L-11-7L-15-10Z"
    return [
        p.solid("M-15.6-8Q0-15.6 15.6-8L14.6-11Q0-18.6-14.6-11Z", p.accent),
        p.solid(circle(-6, -15, 7), p.metal),
        p.shaded(circle(-6, -15, 5.8), p.fold, Shape(gleam, p.light)),
        Shape(circle(-6, -15, 1.1), p.ink),
        scenery.sparkles(p.light, [(-11.6, -20, 4.4)]),
    ]


def _complexion(p: Palette) -> tuple[str, str]:
    return mix(p.shade, p.umber, 0.35), mix(p.shade, p.umber, 0.85)
