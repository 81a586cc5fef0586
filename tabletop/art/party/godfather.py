"""An old man on a throne of buttoned leather, with a rose, a cane and a white cat."""

from tabletop.art.anatomy import complexion, eye, fist, glint, symmetric
from tabletop.art.palette import Palette, both
from tabletop.art.party import scenery
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, line, rectangle, star


def poster(p: Palette) -> list[Item]:
    head = [*_head(p), *_hair(p), *_jowls(p), both(*_eye(p)), *_nose_and_mouth(p)]
    return [
        *scenery.glow(p, (0, 48)),
        scenery.rays(p, (0, 60), 48, 0.22),
        *_throne(p),
        place([*_dinner_jacket(p), *_fur_collar(p), *head], 0, 41, scale=1.1),
        place(_rose(p), 14.6, 81),
        place(_hand_on_cane(p), 31, 79, turn=6, mirror=True),
        place(_cat(p), -29, 75, turn=-6, scale=1.05),
    ]


def _throne(p: Palette) -> list[Item]:
    back = symmetric("M0 11Q10 11 15 16Q27 15 31 26Q42 28 41 42Q40 52 37 60L36 100L0 100")
    tufts = "".join(line((x - 40, 0), (x + 40, 110)) for x in range(-80, 81, 10))
    buttons = "".join(
        circle(x + 5 * (row % 2), row * 6.875, 0.6)
        for row in range(2, 12)
        for x in range(-40, 41, 10)
    )
    lamplight = p.wash(circle(0, 46, 46), circle(0, 46, 20), p.dusk, p.halo)
    return [
        p.shaded(
            back,
            p.dusk,
            lamplight,
            both(p.pen(tufts, 0.3, mix(p.dusk, p.accent, 0.3))),
            Shape(buttons, p.metal),
        ),
        p.tube(back, 2, p.metal),
        stroke(back, p.umber, 0.9, 0.01, 2, rounded=True),
    ]


def _dinner_jacket(p: Palette) -> list[Item]:
    coat = symmetric("M0 14L14 14L34 26Q42 30 44 40L46 56L0 56")
    bow = "M1 28.6L7.6 26Q9 29.6 7.6 33L1 30.8Z"
    return [
        p.shaded(
            coat,
            p.dark,
            p.airbrush("M-48 14H-10L-20 56H-48Z", "M-48 14H-30L-42 56H-48Z", p.dark, p.sheen),
        ),
        p.shaded(
            symmetric("M0 14L13 14Q13 32 3 54L0 54"),
            p.light,
            p.airbrush("M0 14H14V56H-2Z", "M9 14H14V56H2Z", p.light, p.fold, 5),
        ),
        both(
            p.seam("M13 18Q13 32 3 54"),
            p.seam("M11.6 21L7 27.4L2 26", 0.3, p.fold),
            Shape(bow, p.ink),
        ),
        p.solid(rectangle(-1.5, 28, 3, 3.6, 0.8), p.sheen),
        Shape(circle(0, 37, 0.8) + circle(0, 42.6, 0.8), p.ink),
    ]


def _fur_collar(p: Palette) -> list[Item]:
    fur = (
        "M13 11Q19 11 21 15Q26 16 27 21Q31 24 29.6 29Q31 34 27.6 38Q27.6 43 23 46L19 56H12"
        "Q20 36 13 11Z"
    )
    nap = "M18 16q2 2 2 5M23 20q2 3 1 6M20 26q1 3 0 6M26 29q0 3-1 5M22 36q0 3-2 5"
    return [
        both(p.solid(fur, mix(p.umber, p.dark, 0.45)), p.seam(nap, 0.3, mix(p.umber, p.tan, 0.4)))
    ]


def _head(p: Palette) -> list[Item]:
    skin = complexion(p, 0.15)
    face = symmetric("M0-20Q10-20 12.2-11L13 0Q15.2 7 14.8 13Q14.2 18.6 8.6 20.6Q5 23.4 0 23.4")
    turning = p.airbrush(
        "M1-21Q5-8 3 0Q7 8 5 14L1 25H17V-21Z",
        "M7-21Q10-8 8.6 0Q11 7 9.6 14L5 25H17V-21Z",
        skin.lit,
        skin.shade,
    )
    temple = Shape("M8.6-21Q10.6-10 9.6-4L10.4 3Q12.4 8 11.4 13Q10.6 19 4 24H17V-21Z", skin.deep)
    return [
        p.shaded(
            symmetric("M0 10L13 10Q13.6 26 0 26.6"),
            skin.shade,
            Shape("M-14 10H14V27H4Q6 24.6 0 24.6Q-9 24-14 16Z", mix(skin.shade, skin.deep, 0.6)),
        ),
        both(
            p.solid("M12.4-1Q15-4 16.6-1.6Q17.6 3 15.6 8.6L13 9Z", skin.shade),
            Shape("M13.6 1Q15.6-2 15.9 0Q16 3 14.4 5.6Z", skin.deep),
        ),
        p.shaded(face, skin.lit, turning, temple),
    ]


def _silver(p: Palette) -> Colour:
    return p.light if p.theme.line_art else mix(p.light, p.sheen, 0.3)


def _hair(p: Palette) -> list[Item]:
    """Combed straight back from a widow's peak."""
    hair = symmetric(
        "M0-22.6Q9-23 12.6-17Q16-12 14.8-3L13.2 2L12-4Q10-7 10.4-11Q10.4-16 6-16Q2.6-15.8 0-13.6"
    )
    combed = (
        "M1.4-15.6Q2-19 3.6-21.6M5-17Q6.4-19 7.4-20.6M11.4-10Q12.4-13 11.6-16.6M12.8-4Q14-7 13.8-11"
    )
    shadow = p.airbrush(
        "M0-24H17V3H0Z", "M11-24H17V3H11Z", _silver(p), mix(_silver(p), p.dark, 0.55), 6
    )
    return [p.shaded(hair, _silver(p), shadow), both(p.seam(combed, 0.3, p.sheen))]


def _jowls(p: Palette) -> list[Item]:
    skin = complexion(p, 0.15)
    crease = mix(skin.shade, skin.deep, 0.45)
    return [
        p.seam(
            "M-6.6-10.4Q-3-11.4 0-10.4Q3-11.4 6.6-10.4M-4.6-8.4Q0-7.6 4.6-8.4", 0.26, skin.shade
        ),
        both(
            Shape("M3.8 6.4Q9.6 10 9.6 16Q9.6 18.6 8.4 20.6Q9.2 12 3.6 7.8Z", crease),
            p.seam("M1-6.4L0.8-3.4", 0.28, crease),
        ),
    ]


def _eye(p: Palette) -> list[Item]:
    skin = complexion(p, 0.15)
    socket = "M1.6-2.6L10.6-4Q11.4 0 9.6 2.6Q5 4.6 2.6 1.4Z"
    return [
        Shape(socket, mix(skin.shade, skin.deep, 0.75)),
        eye(p, "M3-0.2L9.2-0.2Q8 1.6 5.8 1.5Q4 1.4 3-0.2Z", 5.8, -0.1),
        Shape("M2.6 0Q5-1.5 8-1L10.2 0.6Q6.6-0.7 2.6 0Z", p.ink),
        p.seam("M3.6 3.6Q7 5.8 10 3.4", 0.26, skin.shade),
        Shape("M1.4-2L2-4Q6-5.2 8.6-6Q11-5.2 12-2.6Q10-4 8.4-3.8Z", p.ink),
    ]


def _nose_and_mouth(p: Palette) -> list[Item]:
    skin = complexion(p, 0.15)
    moustache = symmetric("M0 11.6L0.6 10.9Q4.4 10.4 6.8 13.6Q3.4 12.4 0 12.7")
    nostrils = symmetric("M0 9Q1.6 8.8 2.2 8.2Q3.4 8.4 3.4 6.6Q4.6 9 2.4 9.3Q1.4 10.2 0 10.2")
    return [
        Shape(
            "M1.6-2.6L2.6 1.4Q2.4 4 3.8 6.6L3.6 9L0 10L-2.4 8.6Q1.4 8.6 1.2 6Q0.4 1 1.6-2.6Z",
            skin.shade,
        ),
        p.seam("M-1.8 1Q-1.8 4-3.4 6.6", 0.28, skin.shade),
        Shape(nostrils, mix(skin.deep, p.ink, 0.5)),
        Shape(moustache, mix(p.ink, p.light, 0.2)),
        Shape(symmetric("M0 13.9Q3.6 13.7 6 15.9Q3 14.7 0 14.8"), p.ink),
        Shape(symmetric("M0 16.6L4.2 16.6Q2.6 18.2 0 18.2"), skin.shade),
        p.seam("M0 20.4V22", 0.28, skin.shade),
    ]


def _rose(p: Palette) -> list[Item]:
    bloom = "M-3.6-2Q-3-4.4-0.4-4Q2.6-4.8 3.6-2Q4.8 0.6 2.6 2.6Q0 4.6-2.6 2.6Q-4.8 0.6-3.6-2Z"
    petals = (
        "M0-0.6q1-0.6 0.6-1.2q-2-0.8-2 1q1.6 2 3.4-0.4q0.4-2-1.6-2"
        "M-3.4-1.6Q-2 2 2.4 2.4M3.4-1.6Q3 0.6 0.4 1.7"
    )
    leaves = "M0 3Q4 2 6 5.6Q2 7 0 3ZM0 3Q-3.6 3.6-3.6 7.6Q0 7 0 3Z"
    return [p.solid(leaves, p.metal), p.solid(bloom, p.rouge), p.pen(petals, 0.3)]


def _hand_on_cane(p: Palette) -> list[Item]:
    knob = circle(0, -14.6, 4.2)
    cane: list[Item] = [
        p.tube("M0-10V20", 2.4, p.tan),
        Shape(rectangle(-2, -11.4, 4, 3, 0.6), p.metal, p.ink, 0.3),
        p.shaded(knob, p.metal, p.pen(circle(1.2, -15.8, 5.4), 2.4, mix(p.metal, p.umber, 0.5))),
        p.pen(knob, 0.3),
    ]
    return [
        *fist(p, complexion(p, 0.15), *cane),
        Shape(rectangle(-4.6, 11.6, 10.2, 4, 0.6), p.light, p.ink, 0.3),
        Shape("M-1.4 8V20H1.4V8", p.tan, p.ink, 0.36),
        Shape(circle(-3.4, 1, 2), p.metal, p.ink, 0.3),  # The ring that everyone kisses.
        Shape(circle(-3.4, 1, 1.15), p.rouge),
        glint(p, 1.8, -16.4, 3),
    ]


def _cat(p: Palette) -> list[Item]:
    head = symmetric("M0-6L3.4-5.6L8-11Q9.6-6 8.4-2L10.4 2L8.6 2.6L9.2 4.4Q5 8 0 8")
    body = "M-6 4Q-9 7-9.6 11L-8.6 10.6Q-10.6 15-9 22H20Q20 11 10 9Q7 7 6 3Z"
    half_face: list[Item] = [
        Shape("M5-5.2L7.6-8.4Q8.2-5.6 7.4-3.2Z", mix(p.light, p.accent, 0.55)),
        p.shaded(
            "M1.8 1Q3-1.2 6.6-1.2Q5.6 1.8 1.8 1Z", p.metal, Shape(rectangle(3.7, -2, 0.9, 4), p.ink)
        ),
        p.pen("M1.6 1.3Q3-1.2 7-1.3", 0.45),
        p.pen("M0 3.8Q0.4 5.6 2.2 4.9", 0.26),
        p.seam("M3.6 3.8L12 3.4M3.6 4.6L11.4 6.4", 0.16, p.sheen),
    ]
    return [
        p.shaded(
            body, p.light, p.airbrush("M-4 0H24V24H-2Z", "M6 0H24V24H16Z", p.light, p.fold, 6)
        ),
        p.seam(
            "M19 20Q14 12 8 18M-3 14Q-2 17-2.6 20M3.4 14Q2.6 17 3 20", 0.3, mix(p.fold, p.ink, 0.2)
        ),
        p.tube("M-6.6 7Q0 12 7 6.6", 1.5, p.accent),
        p.shaded(
            head,
            p.light,
            p.airbrush("M0-12H12V9H0Z", "M7-12H12V9H4Z", p.light, mix(p.light, p.fold, 0.7), 4),
        ),
        both(*half_face),
        Shape("M-1.1 2.7H1.1L0 4Z", p.accent),
        p.solid(star(0, 11.6, 1.9, 1.35, 4), p.metal),
    ]
