"""Two of the lodge, who know each other by their grip, under the square and compasses."""

from tabletop.art.anatomy import Tones, complexion, eye, finger, white_glove
from tabletop.art.palette import Palette, both
from tabletop.art.party import scenery
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, line, polar, rectangle


def poster(p: Palette) -> list[Item]:
    return [
        *scenery.glow(p, (0, 48)),
        _brickwork(p),
        *scenery.disc(p, (0, 50), 34),
        _arch(p),
        place(_square_and_compasses(p), 0, 27, scale=0.95),
        place([*_regalia(p, complexion(p, 0.95)), *_brother(p)], -25, 50, turn=3),
        place(
            [*_regalia(p, complexion(p, 0.1)), *_sister(p)],
            25,
            51,
            turn=-2,
            mirror=True,
            scale=0.98,
        ),
        place(_grip(p), 0, 83, scale=0.95),
    ]


def _brickwork(p: Palette) -> Shape:
    courses = "".join(line((-50, y), (50, y)) for y in range(-50, 100, 5))
    joints = "".join(
        line((x + y % 10, y), (x + y % 10, y + 5))
        for y in range(-50, 100, 5)
        for x in range(-50, 50, 10)
    )
    return p.pen(courses + joints, 0.35, mix(p.dusk, p.halo, 0.45))


def _arch(p: Palette) -> Item:
    stone = "M-3.5-35.8L-4.2-41.6H4.2L3.5-35.8Z"
    return place(
        (place([Shape(stone, p.dusk, p.metal, 0.3)], turn=turn) for turn in range(-120, 121, 12)),
        0,
        50,
    )


def _square_and_compasses(p: Palette) -> list[Item]:
    square = "M-13 1.4L0 14.4L13 1.4L10.8-0.8L0 10L-10.8-0.8Z"
    return [
        Shape(square, p.light, p.ink, 0.4),
        both(Shape("M-0.6-11L2-12L7.8 2L11 13L5.4 3Z", p.metal, p.ink, 0.4)),
        Shape(circle(0, -12, 2.6), p.metal, p.ink, 0.4),
        Shape(circle(0, -12, 0.9), p.ink),
        eye(p, "M-4 2.6Q0-1.4 4 2.6Q0 6.2-4 2.6Z", 0, 2.4, 1.5),
        p.pen("M-4 2.6Q0-1.4 4 2.6Q0 6.2-4 2.6Z", 0.45),
        p.pen(
            "".join(
                line(polar(2.8, turn, (0, 2.4)), polar(4.4, turn, (0, 2.4)))
                for turn in (-28, 0, 28)
            ),
            0.3,
        ),
    ]


def _regalia(p: Palette, skin: Tones) -> list[Item]:
    """Both wear the same black coat and the lodge's collar."""
    coat = "M-9 19Q-20 24-24 34L-26 52H15Q15 33 4 24Z"
    collar = "M-9.6 19L-13 22Q-4 33 12.6 40L12 35Q-2 29-9.6 19Z"
    return [
        p.shaded(
            "M-9.6 2H5L3 19L4 27L-8.6 22Q-7 12-9.6 2Z",
            skin.shade,
            Shape("M-10 0H6V21Q-2 19-10 8Z", skin.deep),
        ),
        p.shaded(
            coat,
            p.dark,
            p.airbrush("M-28 18H-4L-12 52H-28Z", "M-28 18H-16L-24 42H-28Z", p.dark, p.sheen),
        ),
        p.solid("M-8.8 17.6Q-2 22 4.2 22.4L5 26Q10 30 12 36Q-2 31-9.6 20Z", p.light),
        p.solid(collar, p.accent),
        p.pen(collar, 0.55, p.metal),
        stroke("M-10.2 22Q-3 31 11.6 37", p.light, 1.2, 0.01, 3.4, rounded=True),
    ]


def _brother(p: Palette) -> list[Item]:
    skin = complexion(p, 0.95)
    profile = (
        "M-12-11H11.6Q13-6 13-3L12.2-0.8Q14 2 16.2 6.2Q16.8 7.6 15.4 8L13.4 8.8L14 11.4L12.8 12.6"
        "L13.6 13.8L12.4 15.6Q13.4 20 10 20.6Q0 19-5 12L-12 6Z"
    )
    beard = (
        "M-3-2H0Q0 7 5 9.6Q9 9.4 13.4 8.8L14.6 11.8Q11 11.2 8.6 12.6Q10 15.6 12.8 15"
        "Q15.4 19 13 23Q4 23.6-1 17Q-4 12-3-2Z"
    )
    turning = p.airbrush("M6-12Q6 2 3 22H-14V-12Z", "M0-12Q1 2-2 22H-14V-12Z", skin.lit, skin.shade)
    return [
        p.shaded(profile, skin.lit, turning, Shape("M-13-12H14V-5.6L-13-3Z", skin.shade)),
        Shape("M-13.4-9H2Q-0.4-5 0-1L-6 2L-8 11Q-15.6 4-13.4-9Z", p.ink),
        Shape(beard, p.ink),
        p.pen("M13 12.7Q11 13.2 9.2 12.4", 0.35),
        p.pen("M2 13Q4 18 10 20.6", 0.4, p.sheen),
        p.solid("M-3 0.6Q-5-3-7.6-1.8Q-9.4 2-7.2 6Q-5.6 9-3.2 8Z", skin.lit),
        Shape("M-4.4 1.6Q-5.6-1.2-7-0.2Q-7.6 2.6-4.6 5.8Q-5.6 3-4.4 1.6Z", skin.deep),
        eye(p, "M10.2-0.3Q7.6-0.6 5.4 1Q7.6 2.1 9.8 1.8Z", 9.1, 0.6, 1.15),
        Shape(
            "M10.9-0.4Q7.6-1.5 4.6 1.2Q7.6-0.3 10.2 0.2ZM12.6-3.2Q8-5.6 3.8-2.2Q8-3.6 12.3-1.8Z",
            p.ink,
        ),
        p.seam("M14.4 7.4Q13 6.8 12 7.4Q11.2 6.6 11.8 5.6", 0.4, skin.deep),
        *_bowler(p),
    ]


def _bowler(p: Palette) -> list[Item]:
    crown = "M-13.6-8C-15-27 13-28 12.6-9Z"
    return [
        p.shaded(
            crown,
            p.dark,
            p.airbrush(circle(3, -19, 11), circle(6, -20, 3), p.dark, p.sheen),
            p.solid("M-15-11.6L14-12.6V-7H-15Z", p.accent),
        ),
        p.solid("M-18-5.4Q-17-9-12-9.2Q0-11 12-9.8Q17-9.6 18-6.4Q0-8.4-18-5.4Z", p.dark),
        p.seam("M-17.6-6Q-16.6-9-12-9.2Q0-11 12-9.8Q16.6-9.6 17.6-7"),
    ]


def _sister(p: Palette) -> list[Item]:
    skin = complexion(p, 0.1)
    profile = (
        "M-8-14H9Q12.6-9 12.6-3L12.2-0.6Q13 2.4 15.4 5.6Q16.2 7 14.8 7.6"
        "L13.2 8.4L13.8 10.6L12.8 11.8"
        "L13.2 13L12.2 14.6Q13 17.4 11.4 18.6Q9.6 19.6 6 18.4Q-1 16-5 9Z"
    )
    lips = "M13.5 10Q14.4 10.9 12.9 11.7Q14 12.8 12.7 13.6Q11 13.2 9.4 11Q11.6 11.2 13.5 10Z"
    turning = p.airbrush("M6-15Q4 4 8 20H-9V-15Z", "M0-15Q-1 4 2 20H-9V-15Z", skin.lit, skin.shade)
    return [
        p.shaded(profile, skin.lit, turning),
        Shape(lips, p.rouge),
        p.pen("M12.9 11.7Q11 11.8 9.2 10.8", 0.22),
        p.seam("M13.6 7.1Q12.6 6.5 12 7.1", 0.35, skin.deep),
        p.seam("M10.8 6.8Q8.4 8.6 8.2 11.6M4.4 1.4L2.8 1M4.6 2.2L3.2 3", 0.24, skin.shade),
        eye(p, "M10 0.2Q7.6-0.4 5.4 1.2Q7.6 2.3 9.7 2Z", 9, 0.9, 1.1),
        Shape("M11.2-0.4Q7.6-1.1 4.8 1.3Q7.6 0 10.2 0.7Z", p.ink),
        p.pen("M5-2.8Q8.6-5.2 11.8-3.2", 0.35),
        *_silver_bun(p),
        p.solid(circle(-2.6, 9.4, 1.4), p.light),
    ]


def _silver_bun(p: Palette) -> list[Item]:
    silver = mix(p.light, p.sheen, 0.25)
    hair = "M11.4-9Q13-16 5-19Q-6-22-12-13Q-16-5-12 4Q-9 10-4 8Q1 6 0-1Q4-2 4-6Q6-10 11.4-9Z"
    waves = (
        "M9-12Q3-13 1-8Q-1-4-4-3Q-3 3-8 5M6-15.6Q-1-16-3-11Q-5-7-8-6Q-8-1-11 1"
        "M1-18.4Q-5-17-7-13Q-9-10-12-9"
    )
    shadow = mix(silver, p.sheen, 0.65)
    return [
        p.solid(circle(-14, 3, 5.6), shadow),
        p.seam("M-15-1Q-19 3-15 7M-13.6 1Q-16 3-13 6", 0.35, silver),
        p.shaded(
            hair, silver, p.airbrush("M4-22H-17V10H2Z", "M-10-22H-17V10H-6Z", silver, shadow, 6)
        ),
        p.seam(waves, 0.4, p.sheen),
    ]


def _grip(p: Palette) -> list[Item]:
    """A handshake: the back of his hand, with her thumb over it and her fingertips under."""
    glove = white_glove(p)
    hers = "M13-4.6L6-5.6Q2-7-2-6L0 5L8 5L13 3.4Z"
    his = "M-13-4.6L-7-5Q-3-6.6 1-5L3 0L-2 6L-8 4.6L-13 3.4Z"
    thumb = "M8-5.2Q3-8.2-1.6-7L-5.6-4.6Q-6.6-2.4-4.2-2.2L0-3.8Q2-2.6 5-2.4"
    sleeve = "M14-5.6L42 8.6Q47 12 44 20H30L14 5Z"
    lit = p.airbrush("M12-8L48 6L48 21L12 2Z", "M12-8L48 6L48 13L12-4Z", p.dark, p.sheen, 5)
    fingers = ((-2, 2.9, 7.4, 2.3), (-2, 0.6, 9.6, 2.4), (-2, -1.8, 10.6, 2.5), (-2, -4.2, 10, 2.5))
    return [
        p.solid(hers, mix(glove.lit, glove.shade, 0.6)),
        p.solid(his, glove.lit),
        place((finger(p, glove, *each) for each in fingers), 0.6, 1.4, turn=28),
        Shape("M-4-4L1.6-3.4L-2.6 5L-6 4Z", glove.lit),
        *(
            place([finger(p, glove, 0, 0, 4.6, 2.3)], x, y, turn=-62)
            for x, y in ((-9, 6), (-6.8, 7.2), (-4.6, 8.2))
        ),
        Shape(thumb, glove.lit),
        p.seam(thumb, 0.3, glove.deep),
        both(
            p.shaded(sleeve, p.dark, lit),
            p.seam(sleeve),
            Shape(rectangle(11.6, -5.6, 3, 10.4, 0.5), p.metal, p.ink, 0.3),
        ),
    ]
