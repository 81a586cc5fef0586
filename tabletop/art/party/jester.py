"""A jester in cap and bells, who winks: the joke is on whoever votes."""

from tabletop.art.anatomy import eye, fist, symmetric, white_glove
from tabletop.art.deco import diamond
from tabletop.art.palette import Palette, both
from tabletop.art.party import scenery
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, polygon, rectangle


def poster(p: Palette) -> list[Item]:
    head = [*_face(p), *_eyes(p), *_grin(p), *_cap(p)]
    return [
        *scenery.glow(p, (0, 48)),
        Shape(_lozenges(10, 16), mix(p.dusk, p.halo, 0.2)),
        *scenery.disc(p, (0, 50), 36),
        place([*_motley(p), *_ruff(p)], 2, 74, turn=4),
        place(head, 5, 51, turn=9, scale=1.18),
        place(
            [*fist(p, white_glove(p), *_weeping_mask(p)), *_cuff(p)], -33, 79, turn=-5, scale=0.85
        ),
    ]


def _lozenges(width: int, height: int) -> str:
    across, down = width / 2, height / 2
    return "".join(
        polygon([(x - across, y), (x, y - down), (x + across, y), (x, y + down)])
        for y in range(-48, 108, height)
        for x in range(-50, 51, width)
    )


def _motley(p: Palette) -> list[Item]:
    tunic = symmetric("M0 0L20 5Q28 8 29 17L31 32L0 32")
    return [
        p.shaded(tunic, p.dark, place([Shape(_lozenges(10, 16), p.halo, p.metal, 0.4)], scale=0.7))
    ]


def _ruff(p: Palette) -> list[Item]:
    def pleat(length: float) -> list[Item]:
        fold = f"M0 0L-3 {length - 2}Q0 {length + 2} 3 {length - 2}Z"
        return [
            Shape(fold, p.light),
            Shape(f"M0 0V{length}Q1.6 {length} 3 {length - 2}Z", p.fold),
            p.pen(fold, 0.22),
        ]

    pleats = ((92, 22), (78, 23), (63, 21.6), (48, 19.6), (32, 18), (16, 17))
    return [
        both(*(place(pleat(length), 0, -3, turn=-turn) for turn, length in pleats)),
        place(pleat(16.6), 0, -3),
    ]


def _face(p: Palette) -> list[Item]:
    """Painted white, with a spot of rouge on each cheek."""
    face = symmetric("M0-14Q11-14 11.2-4L11.4 3Q10.8 10 6.4 14.6Q3 18.4 0 18.4")
    bob = "M8-10H13Q16 0 14.6 7Q13 12 7.4 11.6Q11.6 8 10.6 2Z"
    turning = p.airbrush("M3-15Q6 4 0 20H13V-15Z", "M9.6-15Q11 6 3.6 20H13V-15Z", p.light, p.fold)
    return [
        Shape(symmetric("M0-10L13-10L13 8Q10 13 0 13"), p.ink),
        p.solid(symmetric("M0 8L5.6 8L5.2 19Q3 22.4 0 22.4"), p.dark),
        p.seam(face, 0.5, mix(p.fold, p.ink, 0.6)),
        p.shaded(
            face,
            p.light,
            turning,
            both(
                p.airbrush(
                    circle(7.6, 5.4, 3.4),
                    circle(7.6, 5.4, 1.4),
                    p.light,
                    mix(p.light, p.accent, 0.4),
                    5,
                )
            ),
        ),
        both(Shape(bob, p.ink), Shape("M13 0Q14.4 6 11.6 9.6Q13.2 5 13 0Z", p.sheen)),
    ]


def _eyes(p: Palette) -> list[Item]:
    paint = Shape("M5.4-8.6L7.6 0L5.4 7.6L3.2 0Z", p.accent)
    opened: list[Item] = [
        eye(p, "M2.4 1Q5-2.6 8.6 0Q5.8 2.8 2.4 1Z", 5, 0, 1.45),
        Shape("M2.1 1.3Q4.6-3.2 8.4-0.7L10-1.4Q9.4 0.4 8.4 0.4Q5-2 2.1 1.3Z", p.ink),
        p.pen("M2.6 1.2Q6 2.6 8.5 0.2M2.2-4Q5.6-8.2 9.4-4.4", 0.3),
    ]
    winking: list[Item] = [
        Shape("M2.2 0Q5.4 1.8 9.8-0.8Q6 3.6 2.2 0Z", p.ink),
        p.pen("M5.4 1.4L5.6 2.6M7 1.2L7.7 2.3M8.3 0.4L9.3 1.3", 0.3),
        Shape("M2-2.4Q6-5.4 9.6-3Q6-4.2 2-1.9Z", p.ink),
    ]
    return [place([paint, *opened], mirror=True), *winking]


def _grin(p: Palette) -> list[Item]:
    lips = symmetric("M0 10.2L1.1 9.6Q3 10.2 5.4 9.2Q3.8 14.4 0 14.4")
    mouth = symmetric("M0 11.2Q2.6 11.1 4.8 9.8Q3 12.8 0 12.8")
    return [
        Shape("M1.6-1Q0.8 3 2.2 6.4L0 7.8L-1.2 7L0.8 6.2Q0.2 2 1.6-1Z", p.fold),
        p.seam(
            "M-1.9 6.6Q-1.4 7.1-0.9 7Q0 7.8 0.9 7Q1.4 7.1 1.9 6.6", 0.3, mix(p.fold, p.ink, 0.6)
        ),
        Shape(lips, p.rouge),
        Shape(mouth, p.light),
        both(p.pen("M5 8.7Q5.8 8.8 6 9.6", 0.25)),
    ]


def _cap(p: Palette) -> list[Item]:
    side = "M1-10Q6-25 19-23Q30-20 30-5Q26-15 19-13.6Q14-12 12.6-4Z"
    under = "M8-8Q12-19 20-18Q27-16.6 30-5L20-4Z"
    middle = "M-8-11Q-9-26 0-31Q8-34.6 13-29Q6-30.6 5-24Q4.6-18 8-11Z"
    band = symmetric("M0-13.4Q8-13.6 13.6-8.6L13-4.6Q8-9.6 3-9.4L0-6.6")

    def horn(path: str, cloth: Colour, shadow: Colour, shaded: str) -> Item:
        return place(
            [
                p.shaded(path, cloth, Shape(shaded, shadow)),
                p.pen(path, 0.4, p.ink if p.theme.line_art else p.metal),
            ]
        )

    black = horn(side, mix(p.dark, p.sheen, 0.6), p.dark, under)
    return [
        both(black),
        horn(middle, p.metal, mix(p.metal, p.umber, 0.45), "M0-10Q-2-28 8-31.4L14-29V-10Z"),
        p.solid(band, p.accent),
        p.pen(band, 0.5, p.metal),
        Shape(diamond(0, -10.6, 1.8), p.light),
        *(place(_bell(p), x, y) for x, y in ((-30, -3), (30, -3), (14.4, -27.6))),
    ]


def _bell(p: Palette) -> list[Item]:
    return [
        Shape(circle(0, 0, 2.5), p.metal, p.ink, 0.3),
        p.pen("M-2.4-0.2H2.4M0 1V2.4", 0.3),
        Shape(circle(0, 1, 0.5), p.ink),
        Shape(circle(-0.9, -1.2, 0.55), p.light),
    ]


def _weeping_mask(p: Palette) -> list[Item]:
    """The face that she shows the town, on a stick."""
    mask = symmetric("M0-31Q4-31 8-33Q9.6-22 5-15.6Q2.6-12.4 0-12.4")
    return [
        p.tube("M0-14V7", 1.1, p.metal),
        p.shaded(mask, p.metal, Shape("M0-34H10V-12H0L0-20L1.6-21Z", mix(p.metal, p.umber, 0.35))),
        p.pen(mask, 0.3),
        both(
            Shape("M1.6-26Q5-26.4 6.2-23.2Q2.6-22.8 1.6-26Z", p.ink),
            p.pen("M1.6-29Q4-27 6.6-26.8", 0.4),
        ),
        Shape(symmetric("M0-19.4Q3-19.4 3.6-15.8Q2-17 0-17"), p.ink),
        p.solid("M-5-22.4Q-3.4-19.4-5-19.2Q-6.4-19.4-5-22.4Z", p.light),
    ]


def _cuff(p: Palette) -> list[Item]:
    return [
        p.solid(rectangle(-4.8, 11.6, 10.6, 14, 1), p.dark),
        p.tube("M-4.4 12H5.4", 1.8, p.metal),
    ]
