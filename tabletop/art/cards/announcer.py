"""A master of ceremonies at the microphone, between day and night."""

from tabletop.art.cards import scenery
from tabletop.art.cards.palette import Palette, both
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, line, polar, rectangle, star, sunburst


def poster(p: Palette) -> list[Item]:
    return [
        *_day_and_night(p),
        place(_tailcoat(p), 0, 68),
        place([*_head(p), place(_top_hat(p), 0, -8.6, turn=5)], 0, 48),
        place(_microphone(p), -26, 72),
    ]


def _day_and_night(p: Palette) -> list[Item]:
    stars = [(43, 36, 2), (22, 14, 1.6), (37, 52, 2.6), (44, 62, 1.4), (26, 60, 1.4), (41, 16, 1.2)]
    stars += [(14, 2, 2), (34, -4, 2.4), (24, -16, 1.4), (42, -20, 2), (9, -24, 1.6)]
    day = [Shape(scenery.SKY, p.dusk), Shape(sunburst(-31, 27, 130, 20), p.halo)]
    rings = "".join(circle(31, 27, radius) for radius in range(14, 90, 7))
    return [
        Shape(scenery.SKY, p.night),
        p.pen(rings, 1.1, p.dusk),
        scenery.sparkles(p.metal, stars),
        place(day, clip=rectangle(-50, -50, 50, 150)),
        p.pen("M0-50V30", 0.5, p.metal),
        p.solid(star(-31, 27, 12, 7.4, 16), p.metal),
        p.solid(circle(-31, 27, 6.4), mix(p.metal, p.light, 0.5)),
        p.solid("M30 17.6A9.4 9.4 0 1 1 22.6 31.6A8.2 8.2 0 0 0 30 17.6Z", p.light),
    ]


def _tailcoat(p: Palette) -> list[Item]:
    coat = "M-8-3L-14 2L-31 7Q-36 9-37 14L-40 34H40L37 14Q36 9 31 7L14 2L8-3Z"
    lapel = "M8.4-3L14 2L17 9L14 11L20.6 9.6Q17 24 5 34H2Q10.6 16 8.4-3Z"
    return [
        p.shaded(coat, p.dark, p.seam("M-29 15L-30 34M29 15L30 34")),
        p.shaded("M-9-3H9L11 14L4 34H-4L-11 14Z", p.light, Shape("M5 0H12V34H2Q7 16 5 0Z", p.fold)),
        p.solid("M-6.6-8H6.6V-1L0 4L-6.6-1Z", p.shade),
        both(
            p.solid(lapel, p.sheen),
            p.solid("M7.2-2.6L0 3.4L4.6 5L8 1Z", p.light),
            p.solid("M0 6L7.6 2.6Q9 6.6 7.6 10.6L0 7.4Z", p.accent),
            p.pen("M2 6.6H5", 0.3),
        ),
        p.solid(rectangle(-1.6, 4.6, 3.2, 4.2, 1), p.accent),
        Shape(circle(0, 14, 0.8) + circle(0, 19, 0.8) + circle(0, 24, 0.8), p.ink),
        p.solid("M19.6 21L21.4 16L23.4 18.6L25.6 15.4L27 20.4Z", p.light),
    ]


def _head(p: Palette) -> list[Item]:
    face = "M-11.6-12H11.6V3Q11.4 11 8 16Q4.4 21 0 21Q-4.4 21-8 16Q-11.4 11-11.6 3Z"
    cheek = "M-14-14H14V22H1Q8.6 15 9-4.6L-14-6.6ZM1-1L3.2 7L0 8.6L1.4 6Z"
    moustache = "M0 9Q2.6 7.6 5.4 9.6Q9.4 12 10.6 7.6Q11.6 13.4 6 12.8Q2.4 12.4 0 10.8Z"
    return [
        both(p.solid("M11.2-1Q14.8-3 14.4 2Q14 7 11 8Z", p.shade)),
        p.shaded(face, p.skin, Shape(cheek, p.shade)),
        p.shaded(
            "M-3.8 11.6H3.8Q3.2 16.6 0 16.6Q-3.2 16.6-3.8 11.6Z",
            p.ink,
            Shape("M-4 11H4V13.4H-4Z", p.light),
        ),
        p.pen("M-2.6 6.8Q0 8.8 2.6 6.8M-1.6 18.2Q0 18.8 1.6 18.2"),
        both(
            Shape("M12.4-9V4L10.4 3L9.8-9Z" + moustache, p.ink),
            Shape("M2.8 1Q5.2-1.8 8.2 0.8Q5.6 2.2 2.8 1Z", p.light),
            Shape(circle(5.4, 0.5, 1.15), p.ink),
            p.pen("M2.8 1Q5.2-1.9 8.4 0.8", 0.55),
            Shape("M2.2-2.6Q5.6-6 9.4-2.4Q5.6-4.2 2.2-2.6Z", p.ink, p.ink, 0.3),
        ),
        p.tube(circle(5.6, 0.9, 3.8), 0.4, p.metal),
        stroke("M9 3Q15 14 13 24Q12.6 29 16 33", p.metal, 0.45, 0.1, 0.7, rounded=True),
    ]


def _top_hat(p: Palette) -> list[Item]:
    crown = "M-12 0Q-11-14-14-25Q0-29 14-25Q11-14 12 0Z"
    brim = "M-20-4.4Q-17-5-12.6-2.6Q0-0.4 12.6-2.6Q17-5 20-4.4Q20 2.4 0 2.6Q-20 2.4-20-4.4Z"
    gleam = "M-10.6-28H-6L-5 0H-8.6ZM-4.6-28H-3.4L-2.8 0H-3.8Z"
    return [
        p.shaded(crown, p.dark, Shape(gleam, p.sheen), p.solid("M-14-8Q0-5 14-8V2H-14Z", p.metal)),
        p.solid(brim, p.dark),
        p.seam(
            "M-19-3.4Q-18 1.6 0 1.8Q18 1.6 19-3.4M-13.6-24.8Q0-28.6 13.6-24.8Q10.8-14 11.4-8", 0.3
        ),
    ]


def _microphone(p: Palette) -> list[Item]:
    """A carbon button, hung by springs in a ring."""
    springs = "".join(
        line(polar(4.6, turn - 28), polar(10, turn), polar(4.6, turn + 28))
        for turn in range(45, 360, 90)
    )
    holes = circle(0, 0, 0.7) + "".join(circle(*polar(2.4, 45 * n), 0.55) for n in range(8))
    return [
        p.solid(rectangle(-0.9, 10, 1.8, 20) + rectangle(-2.2, 10.4, 4.4, 3.4, 0.8), p.metal),
        Shape(circle(0, 0, 10), p.theme.ground),
        p.pen(springs, 0.5, p.theme.text),
        p.tube(circle(0, 0, 10), 1.4, p.metal),
        p.solid(circle(0, 0, 5.2), p.metal),
        p.solid(circle(0, 0, 3.9), p.light),
        Shape(holes, p.ink),
    ]
