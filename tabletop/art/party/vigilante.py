"""A masked woman on the rooftops, with a revolver and the moon in her sights."""

from dataclasses import replace

from tabletop.art.anatomy import Tones, complexion, eye, finger
from tabletop.art.guns import revolver
from tabletop.art.palette import Palette
from tabletop.art.party import scenery
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, line, polar, polygon

MOON = 2, 48


def poster(p: Palette) -> list[Item]:
    head = [*_head(p), *_mask(p), *_nose_and_lips(p), *_forelock(p), *_beret(p)]
    figure = [*_flying_hair(p), *_coat(p), *_scarf(p), *head]
    return [
        *scenery.glow(p, MOON),
        _searchlights(p),
        *scenery.disc(replace(p, blaze=mix(p.halo, p.light, 0.7)), MOON, 36),
        _sights(p),
        *scenery.towers(p, (-44, 9, 46), (44, 10, 34)),
        place(figure, 4, 43, turn=-3, scale=1.2),
        place([*revolver(p), *_gun_hand(p)], -23, 58, turn=80, mirror=True, scale=1.08),
    ]


def _searchlights(p: Palette) -> Item:
    beams = ((-58, 12), (-58, 26), (-58, 40), (58, -12), (58, -26), (58, -40))
    return place(
        Shape(
            polygon([(x, 110), *(polar(190, turn + side, (x, 110)) for side in (-1.8, 1.8))]),
            mix(p.dusk, p.halo, 0.6),
        )
        for x, turn in beams
    )


def _sights(p: Palette) -> Shape:
    ticks = (
        line(polar(33 if turn % 30 else 29, turn, MOON), polar(36, turn, MOON))
        for turn in range(0, 360, 6)
    )
    return p.pen("".join(ticks) + circle(*MOON, 33), 0.3, mix(p.dusk, p.accent, 0.3))


def _copper(p: Palette) -> Tones:
    lit = mix(p.theme.danger, p.metal, 0.42)
    if p.theme.line_art:
        return Tones(p.light, mix(p.light, lit, 0.4), mix(p.light, lit, 0.6))
    return Tones(lit, mix(lit, mix(p.rouge, p.umber, 0.6), 0.6), mix(p.rouge, p.ink, 0.6))


def _flying_hair(p: Palette) -> list[Item]:
    hair = _copper(p)
    mane = (
        "M-10-14Q-16-8-14.4 0Q-16.6 6-13 11Q-11 15-5 15L8 17Q16 19 21 15Q26 15 29 10Q24 12 22 9"
        "Q29 9 32 2Q27 5 23 2Q27 0 28-4Q22-1 18-7L12-16Z"
    )
    waves = (
        "M13-7Q17 2 25-1Q17 5 13-7ZM12 0Q17 10 28 6Q16 13 12 0ZM11 7Q15 15 24 13.6Q14 17.6 11 7Z"
    )
    return [
        p.shaded(
            mane,
            hair.shade,
            Shape("M-11 0H11Q9.6 12 15 18H-6Q-11 12-11 0Z", hair.deep),
            Shape(waves, hair.lit),
        )
    ]


def _coat(p: Palette) -> list[Item]:
    coat = "M-6 22L-22 29Q-27 31-28 38L-30 50H33L30 37Q29 31 24 29L9 22Z"
    near = "M11 16L19 20L20 30L15 31L21 35L4 50H-3Q8 34 11 16Z"
    far = "M-6 19L-12 22L-14 30L-10 31L-15 35L-5 50H0Q-7 34-6 19Z"
    lit = mix(p.dark, p.sheen, 0.55)
    skin = complexion(p)
    return [
        p.shaded(
            coat,
            p.dark,
            p.airbrush("M-32 20H0L-8 50H-32Z", "M-32 20H-18L-26 50H-32Z", p.dark, p.sheen),
        ),
        p.shaded("M-3 12L8 6L8.4 26H-3Z", skin.shade, Shape("M-4 6H9V13Q4 20-4 20.6Z", skin.deep)),
        p.solid(far, lit),
        p.solid(near, lit),
        p.seam(far + near),
    ]


def _scarf(p: Palette) -> list[Item]:
    """White silk, which the wind takes with her hair."""
    tail = "M8 21Q15 18 21 20.6Q27 22.6 32 15.6L31.4 20.4L34.4 21.4Q28 28.6 20 25Q14 22.6 9 26Z"
    wound = "M-5 19.6Q2 23 9.6 17.6Q11.6 22 9 27Q4 36-1.6 41Q-7 30-5 19.6Z"
    folds = "M-5 23Q1 28 10 21Q2 31-5 23ZM-4.4 29Q0 34 8 27Q0 38-4.4 29Z"
    return [
        p.shaded(tail, p.light, Shape("M8 24Q15 20 21 23Q27 25 31.4 20.4L38 21V30H8Z", p.fold)),
        p.shaded(wound, p.light, Shape(folds, p.fold)),
    ]


def _head(p: Palette) -> list[Item]:
    skin = complexion(p)
    face = (
        "M-10-13Q-12-5-11.2-1Q-12 4-11 7.4Q-9.4 12.6-6.6 16.6Q-5 19-2 18.4Q6 15.6 9.6 9.4L12 0V-13Z"
    )
    turning = p.airbrush(
        "M2-14L4 4Q3 10-3 19H14V-14Z", "M9-14L9 4Q6 11 0 19H14V-14Z", skin.lit, skin.shade
    )
    freckles = ((1, 6), (2.8, 5.6), (2.4, 7.2), (4.4, 6.4), (-9, 5.8), (-9.8, 6.8))
    return [
        p.seam(face, 0.5, skin.deep),
        p.shaded(face, skin.lit, turning),
        Shape("".join(circle(x, y, 0.2) for x, y in freckles), mix(skin.shade, skin.deep, 0.3)),
    ]


def _mask(p: Palette) -> list[Item]:
    domino = (
        "M-13-4.6Q-8-4.4-4.4-2Q2-5.4 12-5.6L11.4-1Q8 4.6 2.4 4.2Q-2 4-4.6 1.8Q-6.6 4-9.4 3.8"
        "Q-12.6 3-13-4.6Z"
    )
    return [
        Shape(domino, p.ink),
        Shape("M-2.6-2Q3-4.4 9.6-4.6Q3-3.4-2.6-2Z", p.sheen),
        eye(p, "M-1.4 0.9Q1.6-1.5 6.2-1.1Q4 2.6-1.4 0.9Z", 2.8, -0.1, 1.3),
        eye(p, "M-6.4 0.9Q-8-1.2-10.8-0.9Q-10 2.2-6.4 0.9Z", -8.1, 0, 1.1),
    ]


def _nose_and_lips(p: Palette) -> list[Item]:
    skin = complexion(p)
    lips = (
        "M-7.2 12Q-6.2 11.4-5.4 10.6L-4.4 11L-3.2 10.5Q-1.6 11.4 0.4 11.6"
        "Q-1.6 14.2-4.2 14.2Q-6.4 14.2-7.2 12Z"
    )
    return [
        Shape(
            "M-4.2 2.2Q-4.4 5-5.8 7.6L-4.4 8.8L-1.8 7.8Q-3.4 5.6-2.8 3.2Z",
            mix(skin.lit, skin.shade, 0.7),
        ),
        p.seam("M-5.4 3Q-5.8 5-7 7Q-7 8-5.8 8.3", 0.26, skin.shade),
        p.seam("M-5.8 8.3Q-4.8 8.8-3.8 8.1Q-2.8 7.8-2.2 8.1", 0.32, skin.deep),
        Shape(lips, p.rouge),
        p.pen("M-7.2 12Q-5.6 12-4.4 12.3Q-2.4 11.9 0.7 11.5", 0.25),
        Shape("M-5.6 12.9H-3.4Q-4.4 13.7-5.6 12.9Z", mix(p.rouge, skin.lit, 0.6)),
    ]


def _forelock(p: Palette) -> list[Item]:
    hair = _copper(p)
    sweep = (
        "M-13-4Q-14-12-9-16L13-14Q16-4 13.6 3Q14 10 6.6 12Q10.6 7 9.4 2"
        "Q10-4 5-6Q-2-6.6-6-11.4Q-8-6-13-4Z"
    )
    gloss = (
        "M-4-12.6Q0-8.6 6-8.4Q11-7 11.6-1Q9.6-6 5.4-7.2Q-1-7.6-4-12.6Z"
        "M11.6 1Q13 6 10 9.4Q11.6 5.6 11.6 1Z"
    )
    return [p.shaded(sweep, hair.shade, Shape(gloss + "M-8-13Q-9-8-12-6.4Q-11-10-8-13Z", hair.lit))]


def _beret(p: Palette) -> list[Item]:
    beret = "M-12-12Q-15.6-17-8-21Q2-25 13-19Q22-14 20-8Q18.6-4.6 14-5.6Q2-15-12-12Z"
    return [
        p.pen("M3-22L4-24.6", 1.1),
        p.shaded(
            beret, p.dark, p.airbrush(circle(-4, -22, 16), circle(-8, -23, 6), p.dark, p.sheen)
        ),
        p.seam("M-12.4-13.6Q2-16.6 15.6-7.4"),
    ]


def _gun_hand(p: Palette) -> list[Item]:
    skin = complexion(p)
    back = (
        "M-24 4.6L-19 3.8Q-15 2.6-12.4 0Q-10.6-1.4-8.6-0.2L-8 2.4"
        "L-9.6 14.8Q-14 15.4-18 12.4L-23 12.2Z"
    )
    curled = ((-12, 12.2, 6.4, 2.6), (-11.6, 9.5, 7.2, 2.9), (-11, 6.6, 7.4, 3))
    return [
        p.shaded(back, skin.lit, Shape("M-25 10Q-18 9-10 13V17H-25Z", skin.shade)),
        *(finger(p, skin, *each) for each in curled),
        place([finger(p, skin, 0, 0, 11.6, 2.7)], -11, 2.8, turn=11),
        Shape("M-12.6 2H-9.4L-10.6 12.6H-13Z", skin.lit),
        p.seam("M-8.6 2.6Q-11.6 2.6-13.6 4", 0.28, skin.shade),
        p.shaded("M-21.6 3L-40 2V17L-21 14Z", p.dark, Shape("M-21 11L-40 13V17H-21Z", p.sheen)),
        p.seam("M-21.6 3L-40 2M-21.6 3L-21 14M-25.6 2.8L-25 14.6"),
    ]
