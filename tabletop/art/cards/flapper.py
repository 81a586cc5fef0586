"""A woman in a cloche hat and pearls, on her way home at sunrise."""

from tabletop.art.cards import scenery
from tabletop.art.cards.palette import Palette
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import Point, circle, rectangle


def poster(p: Palette) -> list[Item]:
    return [
        *scenery.rays(p, (0, 52), 24),
        *scenery.disc(p, (0, 50), 37),
        *_houses(p),
        place(_street_lamp(p), 38, 42),
        place([*_shoulders(p), *_head(p), *_cloche(p)], -5, 43, scale=1.1),
    ]


def _houses(p: Palette) -> list[Item]:
    roofs = "M-50 100V66L-44 59L-41 62.5V58H-39V65L-37 67V73L-32 67L-26 74V100Z"
    roofs += "M18 100V77L24 70L30 77V74H32V70H34V74H42L46 68L50 73V100Z"
    corners = [(-46.5, 67), (-42.5, 67), (-46.5, 73), (-42.5, 79), (-33, 73), (23, 76), (43, 78)]
    windows = "".join(rectangle(x, y, 2, 3.2) for x, y in corners)
    return [p.solid(roofs, p.theme.ground), Shape(windows, p.metal)]


def _street_lamp(p: Palette) -> list[Item]:
    post = "M-0.7 8H0.7V34L1.6 36V58H-1.6V36L-0.7 34ZM-4 12H4V12.8H-4ZM-2.8 5H2.8L1 8.6H-1Z"
    cap = "M-5.6-4L-1.4-8.4L0-11.6L1.4-8.4L5.6-4Z"
    return [
        Shape(circle(0, 0, 8.6), mix(p.halo, p.metal, 0.4)),
        Shape("M-4.4-4H4.4L2.6 5H-2.6Z", p.light, p.ink, 0.6),
        p.pen("M-1.5-4L-0.9 5M1.5-4L0.9 5", 0.35),
        Shape(post + cap, p.ink),
    ]


def _shoulders(p: Palette) -> list[Item]:
    neck = "M-6 6Q-4 20-8 26Q-12 30-22 33V54H24V36Q10 31 7 27Q5 23 7.4 14Z"
    dress = "M-20 54V40Q-8 46 4 47Q12 43 20 41V54Z"
    stole = (
        "M-9 24Q-10 38 1 54H-36Q-39 48-35 44Q-36 38-30 35Q-29 29-23 28Q-21 22-15 23.6Q-12 21-9 24Z"
    )
    far_side = "M9 28Q14 25 17 29Q23 28 24 34Q30 36 28.6 42Q33 47 30 54H14Q17 40 9 28Z"
    tufts = (
        "M-15 27Q-17 32-14 37M-22 32Q-24 37-20 42M-29 38Q-30 43-26 47M-13 41Q-13 45-9 49"
        "M17 32Q20 36 19 40M23 38Q26 42 24 47"
    )
    return [
        p.shaded(neck, p.skin, Shape("M-9 6H9V19Q2 20-2 17Q0 28-8 38H-24Z", p.shade)),
        p.solid(dress, p.accent),
        *_pearls(p, (-6.4, 23), (1, 33), (6.6, 25.6), 10),
        *_pearls(p, (-7.4, 25.6), (6, 58), (8.4, 29), 21),
        p.solid(stole + far_side, p.dark),
        p.seam(tufts, 0.45),
    ]


def _pearls(p: Palette, start: Point, pull: Point, end: Point, count: int) -> list[Item]:
    """A string that hangs from `start` to `end`, as a curve drawn towards `pull`."""

    def along(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    steps = [n / (count - 1) for n in range(count)]
    beads = "".join(circle(along(t, 0), along(t, 1), 0.9) for t in steps)
    return [Shape(beads, p.light, p.ink, 0.25)]


def _head(p: Palette) -> list[Item]:
    profile = (
        "M-8-10H13Q14-4 13.4-1.4Q13.4 1 16.8 5.6Q17.4 7 15.8 7.6L14.2 8.2Q14 9.4 15 10.6L13.8 11.9"
        "L14.4 13Q14.2 14 13 14.5Q13.6 17.4 12 18.6Q10 19.8 6 18.2Q-1 15.6-4 9Z"
    )
    lips = "M14.5 9.9Q15.6 10.8 14 11.8Q15.2 13 13.6 14Q11.4 13.8 10 11.5Q12.4 11.2 14.5 9.9Z"
    bob = "M-16-4Q-19 6-14 13Q-9 16-3 14.6Q3.6 13.4 5.6 7.4Q2.6 10.4 0.6 8Q-1 4 3-4Z"
    return [
        p.shaded(
            profile,
            p.skin,
            Shape(circle(6.4, 7, 3.4), mix(p.skin, p.theme.danger, 0.25)),
            Shape("M-8-10H15V-2.6Q6-4 3 2L-8 9Z", p.shade),
        ),
        Shape(lips, mix(p.theme.danger, p.ink, 0.22)),
        p.pen("M14 11.8L10.4 11.6M14.2 7Q13.2 6.4 12.7 7.2", 0.3),
        Shape("M6.4 1Q9-1 11.4 0.2L11 2.2Q8.6 2.4 6.4 1Z", p.light),
        Shape("M9.4-0.2H11.3L11 2.2Q9.2 2.2 9.4-0.2Z", p.ink),
        Shape("M4.8 0.8Q8.6-1.8 11.4-0.5L13-1.3Q12.4 0.6 11 0.4Q8.4-0.4 6.4 1.3Z", p.ink),
        p.pen("M6.6 1.2Q8.8 2.6 11 2.3", 0.25),
        p.pen("M-2.4 14V17.6", 0.4, p.metal),
        p.solid("M-2.4 16.6L-0.9 20.4L-2.4 22.6L-3.9 20.4Z", p.metal),
        Shape(bob, p.ink),
        p.pen("M-14 6Q-13 11-9 12.6M-9.6 5Q-9 10-4.6 12", 0.4, p.sheen),
    ]


def _cloche(p: Palette) -> list[Item]:
    bell = "M-18 5C-22-10-15-22-2-22C9-22 14.6-15 15.2-7L-2 0Z"
    brim = "M-18.4 2Q-4-6 15-8.4Q18-7 20-3.6Q8-6-2 0.6Q-10 6-20.6 8.6Q-18.4 5-18.4 2Z"
    band = "M-22-2.6Q-6-11.4 16-13.4V-6L-22 6Z"
    clasp = (-8.0, -4.0)
    plumes = [
        place(
            [p.solid("M0 0Q-3.6-9 0-14Q3.6-9 0 0Z", fill), p.pen("M0 0V-10", 0.25)],
            *clasp,
            turn=turn,
        )
        for turn, fill in (
            (-82, p.light),
            (-6, p.light),
            (-63, p.metal),
            (-25, p.metal),
            (-44, p.light),
        )
    ]
    return [
        p.shaded(
            bell,
            p.dark,
            Shape("M-2-22Q10-18 10-8H18V-22Z", p.sheen),
            p.solid(band, p.metal),
            stroke("M-22-0.2Q-6-9 16-11", p.ink, 1, 0.5, 1.1),
        ),
        p.solid(brim, p.sheen),
        *plumes,
        p.solid(circle(*clasp, 2.8), p.metal),
        p.solid(circle(*clasp, 1.5), p.accent),
    ]
