"""A master of ceremonies at the microphone, between day and night."""

from tabletop.art.palette import Palette
from tabletop.art.party import scenery
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, line, polar, rectangle, star


def poster(p: Palette) -> list[Item]:
    figure = [*_head(p), *_hair(p), *_features(p), *_tailcoat(p)]
    return [
        *_day_and_night(p),
        place(figure, -7, 40, turn=-5, scale=1.16),
        place(_microphone(p), 29, 55),
    ]


def _day_and_night(p: Palette) -> list[Item]:
    """His voice goes out in rings, from the moon behind him to the sun ahead."""
    stars = [(-42, 42, 2.2), (-24, 13, 1.5), (-44, 58, 1.4), (-39, 34, 1), (-12, 0, 2)]
    stars += [(-36, -6, 2.4), (20, -14, 1.6), (38, -2, 1.4), (-20, -22, 1.6)]
    waves = "".join(circle(29, 55, radius) for radius in range(15, 130, 5))
    return [
        *scenery.glow(p, (6, 50)),
        p.pen(waves, 0.5, mix(p.dusk, p.halo, 0.5)),
        *scenery.disc(p, (-2, 50), 33),
        scenery.sparkles(p.metal, stars),
        p.solid(star(35, 22, 10, 5.6, 16), p.metal),
        Shape(circle(35, 22, 4.8), mix(p.metal, p.light, 0.6), p.dusk, 0.5),
        p.solid("M-37.6 15.4A6 6 0 1 0-33 24.4A5.2 5.2 0 0 1-37.6 15.4Z", p.light),
    ]


def _head(p: Palette) -> list[Item]:
    profile = (
        "M-14-14L10-17Q13-10 13.8-3L12.8-0.6L17.4 7Q17.8 8.2 16.6 8.6L14.2 9.6L14.8 12.4L11 14"
        "L14 15.6Q14 16.8 12.6 17.6Q14.2 20.4 13.2 22.2Q12 23.8 8.6 23L4.6 22L3.4 32H-12L-11 10Z"
    )
    turning = p.airbrush(
        "M7-18Q8-6 5 3Q9 7 8 12Q7 18 10 24V34H-16V-18Z",
        "M0-18Q2-6-0.6 4Q4 8 4 12Q3 18 5 24V34H-16V-18Z",
        p.skin,
        p.shade,
    )
    return [
        Shape("M10 13L13.8 12.6L13.2 15.6Z", p.ink),
        Shape("M11.4 13L14 12.4L13.8 13.7L11.6 14Z", p.light),
        p.shaded(
            profile,
            p.skin,
            turning,
            Shape("M11 23.6Q2 21-3.6 15.6Q-5.6 12-6 8L-16 0V34H-6Q0 27 11 25Z", p.deep),
            Shape("M12.6-1.6Q8-3.6 4.4 0Q7 3.4 10.6 2.4Q10.6 0 12.6-1.6Z", p.shade),
        ),
    ]


def _hair(p: Palette) -> list[Item]:
    """Brilliantined flat, so that it shines like a record."""
    cap = (
        "M11.6-12.6Q13-18 6-20.4Q-5-23.6-13-17Q-19.6-10-17.4 0Q-16 7-11.2 12.6Q-9 7-9 2L-5 0"
        "L-4 5.4L-1.4 5.2L-1-1Q3-4 2.4-8Q2.6-11.6 11.6-12.6Z"
    )
    gloss = (
        "M9-16.6Q-4-21.4-13-12Q-4-18.6 9-16.6ZM5-13.8Q-6-16.6-14.6-6Q-6-14 5-13.8Z"
        "M0-9.6Q-9-10-14.6 0Q-8-8 0-9.6Z"
    )
    return [
        Shape(cap, p.ink),
        Shape(gloss, mix(p.sheen, p.blaze, 0.35)),
        p.solid("M-4.6 1Q-6.6-2.6-9.4-1.4Q-11.4 2-9 6.6Q-7.4 10-5 9Z", p.shade),
        Shape("M-6 2Q-7.4-0.8-8.8 0.2Q-9.6 3-6.4 6.8Q-7.4 3.6-6 2Z", p.deep),
    ]


def _features(p: Palette) -> list[Item]:
    return [
        Shape("M10.4 0L5.8 0.9Q8 2.2 10 1.9Z", p.light),
        Shape("M10.5-0.1H8.6Q8.4 1.6 9.4 1.9H10.1Z", p.ink),
        Shape("M11.3-0.3Q8-1.3 4.8 1.1Q8-0.1 10.6 0.4ZM13-3.2Q8-6.6 3.6-2Q8-4.6 12.8-2.1Z", p.ink),
        Shape("M15.4 8.1Q13.4 7.2 12.2 8.2Q11.4 7.4 12 6Q10.2 8.2 12 9Z", p.deep),
        Shape("M14.3 10Q11.6 10 9.6 11.6Q8 12.4 7 10.4Q7 13.6 10.4 12.8L15 11.8Z", p.ink),
        Shape("M12.8 17.4L10.2 17L12.6 18.6Z", p.shade),
    ]


def _tailcoat(p: Palette) -> list[Item]:
    coat = "M-12 20L-17 26Q-30 30-35 38L-40 56H26Q22 38 6 30Z"
    lapel = "M-12.4 20L-17 26L-11 37L-6.6 36.6L-12 41L8 56H13Q2 34-12.4 20Z"
    shirt = "M-12 20L4 26Q17 36 20 56H10Z"
    return [
        p.shaded(
            coat,
            p.dark,
            p.airbrush("M-42 20H-10L-24 56H-42Z", "M-42 20H-22L-38 44H-42Z", p.dark, p.sheen),
        ),
        p.shaded(
            shirt, p.light, p.airbrush("M-14 18H2L17 56H0Z", "M-14 18H-8L11 56H0Z", p.light, p.fold)
        ),
        p.shaded(
            "M-11.8 16.4Q-4 22 4.8 23.6L4.6 29.6Q-4 28-12.6 21.6Z",
            p.light,
            p.airbrush("M-14 14H0V30H-14Z", "M-14 14H-9V30H-14Z", p.light, p.fold, 5),
        ),
        p.solid("M4.8 23.6L6.6 27.8L0.4 26.6Z", p.light),
        p.seam("M0.4 26.6L6.6 27.8", 0.3, p.fold),
        Shape(lapel, mix(p.dark, p.sheen, 0.6)),
        p.seam(lapel),
        Shape("M5 30L-2 27.4Q-3 31-1 34.6L5 31.6L10 33.6Q11 30 9.6 27.4Z", p.ink),
        p.solid(rectangle(3.8, 29.2, 2.4, 3.2, 0.8), p.sheen),
        Shape(circle(9.6, 38, 0.7) + circle(12.2, 43, 0.7) + circle(14.2, 48, 0.7), p.ink),
        p.solid(star(-6, 42, 3, 2.3, 11), p.light),
        p.seam(star(-6, 42, 1.8, 1.1, 7), 0.22, p.fold),
    ]


def _microphone(p: Palette) -> list[Item]:
    """A carbon button, hung by springs in a ring."""
    springs = "".join(
        line(polar(4.6, turn - 28), polar(10, turn), polar(4.6, turn + 28))
        for turn in range(45, 360, 90)
    )
    holes = circle(0, 0, 0.7) + "".join(circle(*polar(2.4, 45 * n), 0.55) for n in range(8))
    stand = (
        rectangle(-0.8, 10, 1.6, 36) + rectangle(-2, 10.4, 4, 3.4, 0.8) + rectangle(-1.5, 24, 3, 2)
    )
    return [
        p.solid(stand, p.metal),
        Shape(rectangle(0.1, 14, 0.7, 32), p.umber),
        Shape(circle(0, 0, 10), p.theme.ground),
        p.pen(springs, 0.45, p.theme.text),
        p.tube(circle(0, 0, 10), 1.4, p.metal),
        p.solid(circle(0, 0, 5.2), p.metal),
        Shape(circle(0, 0, 3.9), p.light, p.umber, 0.3),
        Shape(holes, p.ink),
        scenery.sparkles(p.light, [(7.2, -7.2, 3.4)]),
    ]
