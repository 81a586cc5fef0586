"""The men who stand behind the Dons, each with a broken nose and a Tommy gun."""

from tabletop.art.anatomy import Tones, complexion, eye
from tabletop.art.guns import tommy_gun
from tabletop.art.palette import Palette
from tabletop.art.wars.key.brushes import backlit, ear, livery, modelled
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle


def docker(p: Palette) -> list[Item]:
    toothpick = p.tube("M22 25.6L36 22", 0.5, p.light)
    return [*_man(p, complexion(p, 0.7)), toothpick, place(_cap(p), -2, -10, turn=8)]


def bruiser(p: Palette) -> list[Item]:
    moustache = Shape("M25.6 18.6Q29.6 21 28.6 25.6Q22 24 18 28L16.4 35Q12 22 22 19Z", p.ink)
    return [*_man(p, complexion(p, 0.2)), moustache, place(_bowler(p), -3, -10, turn=8)]


def _man(p: Palette, skin: Tones) -> list[Item]:
    return [
        place(tommy_gun(p), -39, 44, scale=1.9, turn=82, mirror=True),
        *_head(p, skin),
        *ear(p, skin),
        *_features(p, skin),
        *_jacket(p),
    ]


def _head(p: Palette, skin: Tones) -> list[Item]:
    face = (
        "M21-16L24-6Q27-3 25.6-1L23.4 1.4L27.4 5.4L27.6 8.6Q31.4 13 30.4 16Q29 18 25.6 18.4"
        "L26.4 24L25.6 25.4Q29 26 28.6 28.4L26.6 31Q30.4 35 29.4 40Q28 44 22 44L13 45L12 60"
        "L-30 50L-28 22Q-32 10-30-16Z"
    )
    turning = p.wash(
        "M17-16L16 6Q19 11 13 17Q11 30 17 44V62H-34V-16Z",
        "M4-16L3 5Q8 10 4 17Q1 30 7 44V62H-34V-16Z",
        skin.lit,
        skin.shade,
    )
    jaw = "M-34-16H-2L-4 16L-3 30Q6 41 24 43.6V62H-34Z"
    stubble = "".join(
        circle(x + row % 2 * 1.3, 31 + 2.2 * row + (x - 20) * 0.3, 0.26)
        for row in range(5)
        for x in range(3, 27, 3)
    )
    hair = "M-31-16H4L0-2V8H-8L-13 4Q-16 14-28 18Q-33 6-31-16Z"
    return [
        modelled(
            p,
            face,
            skin.lit,
            turning,
            Shape("M-8-18H30V-2L23 1L20 6Q14 8 8 5L-4 3Z", mix(skin.shade, skin.deep, 0.6)),
            Shape(jaw + stubble, skin.deep),
        ),
        backlit(p, hair, p.dark),
    ]


def _features(p: Palette, skin: Tones) -> list[Item]:
    return [
        eye(p, "M12 1.8L19.8 1.6Q20 3 19.4 4.2Q15 4.4 12 1.8Z", 18, 2.3, 1.8),
        Shape("M8-4.6L14-5.4L26-1.6L24 1.2L20.6 2L10 2.2L14 0Z", p.ink),
        Shape(
            "M22.6 5L23 11Q19 13 19.6 16Q21 18.6 25.6 18.4L29 17.4Q23 16.6 23.4 14Q26 11 22.6 5Z",
            skin.shade,
        ),
        Shape("M21.8 16.4Q24.4 14.8 27.4 16.8Q24.4 17.8 21.8 16.4Z", mix(skin.deep, p.ink, 0.6)),
        Shape("M26.2 24.4L26 26Q20 25.6 15.4 29.4Q18 24.4 26.2 24.4Z", p.ink),
        Shape("M20 30.6Q24 29 28.2 29L26.6 31.6Q23 30.4 20 30.6Z", skin.deep),
        p.seam("M19 14Q13.6 19 13 26M9 9L4.6 22M6 12L10 13.6M4.4 16.6L8.4 18", 0.5, skin.deep),
    ]


def _jacket(p: Palette) -> list[Item]:
    cloth = livery(p)
    neck = "M-31 28Q-12 44 15 46L18 62Q-12 62-35 44Z"
    ribs = "".join(f"M{x} 28l-2 36" for x in range(-28, 20, 4))
    coat = "M-36 36Q-62 48-70 76L-78 170H40Q42 100 20 60Q-10 62-36 36Z"
    collar = "M-37 30Q-24 52 2 62L16 104L-10 84L-6 76L-18 76Q-36 62-44 44Z"
    return [
        p.shaded(neck, cloth.shade, p.pen(ribs, 0.8, cloth.deep)),
        backlit(
            p,
            coat,
            p.dark,
            p.wash("M-80 40H-36L-40 172H-80Z", "M-80 40H-62L-72 172H-80Z", p.dark, p.sheen),
            p.seam("M-60 62Q-30 70-28 172M-58 104Q-48 116-36 118M-62 120Q-52 130-40 130", 0.5),
            Shape("M0 60H24L34 90L18 110Z", cloth.shade),
        ),
        backlit(p, collar, mix(p.dark, p.sheen, 0.5)),
    ]


def _cap(p: Palette) -> list[Item]:
    crown = "M-31 6Q-42-4-35-15Q-24-26 0-24Q24-21 36-7Q37-2 28 0Q0 2-31 6Z"
    tweed = mix(p.umber, p.dark, 0.4)
    return [
        p.solid("M14-3L32-4Q41 0 45 5Q28 5 14 1Z", p.dark),
        p.seam("M44.6 5Q28 5 14 1", 0.55, mix(p.metal, p.sheen, 0.4)),
        p.solid(circle(-4, -24.4, 2.4), tweed),
        backlit(
            p,
            crown,
            tweed,
            p.wash(circle(20, -14, 40), circle(30, -14, 10), tweed, mix(p.umber, p.tan, 0.5)),
            p.seam(
                "M-4-24Q12-18 18-3M-4-24Q-6-12-5-1M-4-24Q-22-18-28-1M-34 1Q0-3 32-4", 0.5, p.dark
            ),
        ),
    ]


def _bowler(p: Palette) -> list[Item]:
    crown = "M-29 2C-32-22-18-33 0-33C18-33 30-22 28 2Z"
    brim = "M-39 4Q-38-1-30-2Q0-9 29-3Q38-2 40 3Q34 5 26 2Q0-2-28 3Q-35 6-39 4Z"
    shine = p.wash(circle(12, -18, 26), circle(16, -22, 6), p.dark, p.sheen)
    return [
        backlit(p, crown, p.dark, shine, p.solid("M-32-9Q0-15 31-10V3H-32Z", livery(p).shade)),
        backlit(p, brim, mix(p.dark, p.sheen, 0.3)),
    ]
