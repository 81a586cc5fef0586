"""A goon at full length: flat cap, braces, rolled sleeves and fists. He stands on the origin."""

from tabletop.art.anatomy import Tones, symmetric
from tabletop.art.palette import Palette, both
from tabletop.art.wars.standing.tailoring import ears, glare, nape, part
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, rectangle

HEIGHT = 73
BADGE = -45.4, 11.5  # The height and the size of the emblem on his back.

_SHIRT = symmetric("M0-58L6-58Q10-55.6 15.6-54.4L14.4-44Q12.6-38 10-32L0-32")
_HEAD = 0, -62.4


def front(p: Palette, cloth: Tones, skin: Tones) -> list[Item]:
    head = [ears(p, skin), *_face(p, skin), place(_cap(p), 0, -4.6, turn=6)]
    buttons = "".join(circle(0, y, 0.55) for y in (-44, -40.4, -36.8))
    return [
        *_body(p, cloth, skin),
        Shape(buttons, p.ink),
        both(*_brace(p, "M8.2-56.6L11-55.6Q9.6-44 7.6-34H5Q7-44 8.2-56.6Z", 6.3)),
        part(p, "M-6-57H6Q4-50 0-46.6Q-4-50-6-57Z", p.light),
        both(part(p, "M6-58.6L8-56L6.4-49L2.4-50.6Z", cloth.lit, edge=0.45)),
        place(head, *_HEAD, scale=0.62),
    ]


def back(p: Palette, cloth: Tones, skin: Tones) -> list[Item]:
    head = [*nape(p, skin, p.umber), place(_cap(p, peak=False), 0, -3.6, turn=-6)]
    return [
        *_body(p, cloth, skin),
        both(
            *_brace(p, "M9-56.4L11.8-55.4Q11-44 7.6-34H5Q8.4-44 9-56.4Z", 6.3),
            p.seam("M3.6-28.4H8.6", 0.5),
        ),
        place(head, *_HEAD, scale=0.62),
        part(p, symmetric("M0-54.8Q4.6-54.8 6.4-57L8-54.6Q5-52 0-52"), cloth.shade, edge=0.45),
    ]


def _body(p: Palette, cloth: Tones, skin: Tones) -> list[Item]:
    turning = p.airbrush("M2-60L1-30H18V-60Z", "M11-60L7-30H18V-60Z", cloth.lit, cloth.shade)
    shaded = Tones(mix(cloth.lit, cloth.shade, 0.6), mix(cloth.shade, cloth.deep, 0.5), cloth.deep)
    return [
        place(_arm(p, cloth, skin), mirror=True),
        *_arm(p, shaded, skin),
        part(p, _SHIRT, cloth.lit, turning),
        *_legs(p),
    ]


def _arm(p: Palette, cloth: Tones, skin: Tones) -> list[Item]:
    sleeve = "M13-55Q19.4-55 21.6-50Q24-46 25-41L16.6-38.6L13-45Z"
    forearm = (
        "M17-40L24.6-41Q26.6-35.6 23.4-29.6Q25.2-27 25-24L22.8-21.2Q20-20.4 17.8-21.8L17.4-23.4"
        "Q15-23.6 15.6-26Q16.4-28 18.4-29.8Q16.6-34 17-40Z"
    )
    return [
        part(
            p,
            forearm,
            skin.lit,
            Shape("M15-41H26V-36.6L20-35.4Q19.6-32 20-29L17.6-25V-20H15Z", skin.shade),
            p.pen("M17.4-23.4L18.4-26M20-23.4V-21M22-23.8L22.4-21.4", 0.35),
        ),
        part(p, sleeve, cloth.lit, Shape("M14-52Q17-45 21-44L16-43.6L20-39H12Z", cloth.shade)),
        part(p, "M15.8-40.4L25.2-42.8Q26.4-41 25.8-39L16.6-36.8Q15.4-38.4 15.8-40.4Z", p.light),
    ]


def _legs(p: Palette) -> list[Item]:
    trousers = symmetric("M0-33.6L10.4-34.4Q13.6-26 14-17L14.6-6L5.4-5.4Q3.6-14 0-21")
    boot = "M6-6H13.6Q14-4.4 16.6-4Q19.4-3.2 19 0H6Q5.2-3 6-6Z"
    lit = "M-11-35H-5.6Q-8-20-10.4-5H-16V-28ZM2-30L6-32Q8.6-20 10-5H6.6Q5-18 2-30Z"
    return [
        both(part(p, boot, p.umber, Shape("M5-1.1H20V1H5Z", p.ink), p.seam("M15-3Q17-3 17.6-2"))),
        part(
            p,
            trousers,
            p.dark,
            Shape(lit, mix(p.dark, p.sheen, 0.7)),
            both(p.seam("M4.6-8L15-8.6M0-31L11-31.8", 0.3)),
        ),
    ]


def _brace(p: Palette, strap: str, clasp: float) -> list[Item]:
    return [
        part(p, strap, p.dark, edge=0.45),
        Shape(rectangle(clasp - 1.5, -35.6, 3, 2.6, 0.5), p.metal, p.ink, 0.35),
    ]


def _face(p: Palette, skin: Tones) -> list[Item]:
    face = symmetric("M0-8L9.4-8L9.6 3L11 10Q11 13 7.4 15.6Q5 17 0 17")
    stubble = symmetric("M0 8Q4 7.6 6 9Q9 8 12 4L12 18L0 18")
    shadow = "M-12-10H12V18H4Q8 13 7 7Q6.6 4.6 8.4 3L1.6 2.8L0 0L-2 3L-12 2.6Z"
    return [
        part(
            p,
            face,
            skin.lit,
            Shape(stubble, mix(skin.lit, mix(skin.shade, p.sheen, 0.5), 0.45)),
            Shape(shadow, skin.shade),
            edge=0.9,
        ),
        glare(p),
        Shape("M0.8 1L2 3.4L3.6 6.4L0 7.8L-3.4 6.6L1 6.2Z", mix(skin.shade, skin.deep, 0.6)),
        p.pen("M-4.6 11.8Q-1 9.6 4.8 10.8", 0.9),
        p.seam("M-2.2 13.2H2.2M-6.4 3.8L-7.4 8M-8 5.4L-5.8 6.2", 0.5, skin.deep),
    ]


def _cap(p: Palette, *, peak: bool = True) -> list[Item]:
    crown = symmetric("M0-11.4Q10-11.4 14.4-5.6Q16.6-1 10 1.4L0 1.4")
    panels = both(p.seam("M0-11Q6-9 8-2", 0.5, p.umber))
    visor = symmetric("M0-3.6Q7-3.6 11 1.6Q6 2.6 0 2.4")
    turning = p.airbrush("M-2-13H18V3H0Z", "M9-13H18V3H10Z", p.tan, mix(p.tan, p.umber, 0.7))
    return [
        part(p, circle(0, -11.6, 1.5), p.umber),
        part(p, crown, p.tan, turning, panels, edge=0.9),
        *([part(p, visor, p.umber, edge=0.9)] if peak else []),
    ]
