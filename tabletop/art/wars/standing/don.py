"""The Don at full length: fedora, cane and carnation, with an overcoat on his shoulders.

He stands on the origin.
"""

from tabletop.art.anatomy import Tones, symmetric
from tabletop.art.palette import Palette, both
from tabletop.art.wars.standing.tailoring import ears, glare, nape, part
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, line, star

HEIGHT = 101
BADGE = -52, 19  # The height and the size of the emblem on his back.

_COAT = symmetric("M0-77L9-77L18.4-73Q22-71.6 22.4-66Q23.6-42 27-20Q16-15 0-16")
_HEAD = 0, -84.4


def front(p: Palette, cloth: Tones, skin: Tones) -> list[Item]:
    head = [ears(p, skin), *_face(p, skin), place(_fedora(p, cloth), 0, -5.6, turn=-7)]
    return [
        part(p, _COAT, cloth.deep),
        *_legs(p),
        *_suit(p, cloth),
        *_coat_skirts(p, cloth),
        *_cane_arm(p, skin),
        *_lapel_arm(p, skin),
        *_coat_shoulders(p, cloth),
        *_carnation(p),
        place(head, *_HEAD, scale=0.66),
    ]


def back(p: Palette, cloth: Tones, skin: Tones) -> list[Item]:
    hat = place(_fedora(p, cloth, pinched=False), 0, -4.6, turn=7)
    collar = symmetric(
        "M0-76.4Q5-76.4 7-79.6Q10-80.6 11.6-78Q15-78 15.8-74.8Q18-72 14.6-70.4Q14-67 10-67.6"
        "Q8-65 4.6-66.2Q2.4-64.6 0-65.2"
    )
    sleeve = "M18.4-73Q22-71.6 22.6-66Q25.4-52 25.6-37L17.6-36Q15-56 18.4-73Z"
    folds = "M-9-34L-13-16H-10ZM8-34L9-16H13.6ZM0-34L-1.4-15H1.8Z"
    return [
        place(_cane(p), mirror=True),
        *_legs(p, spats=False),
        part(
            p,
            _COAT,
            cloth.lit,
            p.airbrush("M4-78L7-14H30V-78Z", "M15-78L19-14H30V-78Z", cloth.lit, cloth.shade),
            Shape(folds, cloth.deep),
        ),
        part(p, "M-11-38.6Q0-37.4 11-38.6V-34.8Q0-33.6-11-34.8Z", cloth.shade),
        both(Shape(circle(8.2, -36.5, 1), p.metal, p.ink, 0.3)),
        place([part(p, sleeve, cloth.lit, p.pen("M17-40L26-41", 0.4))], mirror=True),
        part(p, sleeve, cloth.shade, p.pen("M17-40L26-41", 0.4)),
        place([*nape(p, skin, mix(p.light, p.sheen, 0.5)), hat], *_HEAD, scale=0.66),
        _fur(p, collar, "M-11-75q-1 1-1 3M-6-73q-1 2 0 4M0-73q-1 2 0 4M6-73q1 2 0 4M11-75q1 1 1 3"),
    ]


def _stripes(p: Palette) -> Shape:
    return p.seam("".join(line((x, -78), (x * 1.1, 0)) for x in range(-19, 20, 2)), 0.16)


def _legs(p: Palette, *, spats: bool = True) -> list[Item]:
    trousers = symmetric("M0-42L11.6-42Q12.4-22 11.4-5.4L3.4-5L0-31")
    shoe = "M4-6H10.6Q11.4-3.8 14.4-2.8Q16.4-2 16 0H4Q3.2-3 4-6Z"
    spat = Shape("M3-7H11.4L12.6-3.2Q8-1.2 3-2.4Z", p.light)
    crease = Shape("M-12-42H-6.6L-7.8-5H-12Z M1-42H6L7.4-5H3Z", mix(p.dark, p.sheen, 0.5))
    return [
        both(part(p, shoe, p.ink, *([spat] if spats else []))),
        part(p, trousers, p.dark, crease, _stripes(p)),
    ]


def _suit(p: Palette, cloth: Tones) -> list[Item]:
    jacket = symmetric("M0-77L13-74Q14.6-60 13.2-50L13.6-37Q7-35 0-35.4")
    lit = p.airbrush("M-16-78H2L0-34H-16Z", "M-16-78H-8L-9-34H-16Z", p.dark, p.sheen)
    buttons = "".join(circle(x, y, 0.85) for x in (-3.6, 3.6) for y in (-51, -46, -41))
    return [
        part(p, jacket, p.dark, lit, _stripes(p)),
        part(p, "M-6-78H6Q5-66 0-57Q-5-66-6-78Z", p.light),
        part(p, "M-1.6-73.4H1.6L1-71L2.2-61.6L0-57L-2.2-61.6L-1-71Z", cloth.lit, edge=0.4),
        both(p.pen("M1.4-73.4L3.4-70.6L5.4-74", 0.35)),
        p.seam("M0-57L-6.4-52V-36", 0.35),
        Shape(buttons, p.metal),
    ]


def _coat_skirts(p: Palette, cloth: Tones) -> list[Item]:
    panel = "M12-70L22.4-66Q23.6-42 27-20Q21-17.6 16.4-17Q14.6-44 12-70Z"
    fold = "M19-50Q19.4-34 20.6-17H23.2Q20.6-34 19-50Z"
    return [
        place([part(p, panel, cloth.lit, Shape(fold, cloth.shade))], mirror=True),
        part(p, panel, cloth.lit, Shape("M12-56H19Q19.4-34 21.4-16H30V-74H12Z", cloth.shade)),
    ]


def _coat_shoulders(p: Palette, cloth: Tones) -> list[Item]:
    """They hang over his upper arms."""
    shoulder = "M9-77L18.4-73Q22-71.6 22.4-66L23.6-50Q21-58 13-61Z"
    fur = (
        "M6.6-80Q10-80.6 11.6-78Q15-78 15.8-74.8Q18.4-73 17-70Q18-67 15.4-65Q15.4-61.6 12.6-60.4"
        "Q12-57.6 10-56Q6.2-66 6.6-80Z"
    )
    return [
        place([part(p, shoulder, cloth.lit)], mirror=True),
        part(p, shoulder, cloth.lit, Shape("M19-74Q20-66 19.4-50H26V-74Z", cloth.shade)),
        both(_fur(p, fur, "M9.6-76q1 1 1 3M13.6-73q1 1 0.6 3M10-69q1 1 0.6 3M12.4-65q0 2-1 3")),
    ]


def _fur(p: Palette, outline: str, nap: str) -> Item:
    return part(p, outline, mix(p.umber, p.dark, 0.2), p.seam(nap, 0.4, p.tan))


def _cane(p: Palette) -> list[Item]:
    return [
        p.tube("M-19.4-44L-25-0.9", 1.1, p.tan),
        part(p, circle(-19.2, -45, 2.3), p.metal, edge=0.45),
    ]


def _cane_arm(p: Palette, skin: Tones) -> list[Item]:
    sleeve = "M-12-68H-20Q-21.6-60-20.8-52.6L-15.2-50.2Q-12.6-55-12-60Z"
    hand = "M-20.4-51L-16.4-49.2Q-15-47-15.8-44.6L-17-45.4Q-18.4-43.4-21.4-44Q-23.6-46.6-20.4-51Z"
    return [
        *_cane(p),
        part(p, hand, skin.lit, p.pen("M-20.6-46.6V-44M-18.8-46.6V-44", 0.3), edge=0.45),
        part(p, "M-20.6-53L-21.2-51L-16-48.8L-15-50.6Z", p.light, edge=0.4),
        part(p, sleeve, p.dark, Shape("M-22-68H-17.6L-18-50H-22Z", p.sheen)),
    ]


def _lapel_arm(p: Palette, skin: Tones) -> list[Item]:
    sleeve = "M9.6-59.6L15-56.6Q19.6-54.6 18.4-50.4Q16.4-47.4 12.6-50L6.2-55Z"
    hand = "M8.6-60L6.4-62.6L5.2-65.2Q3.8-65.4 4-63.2Q1.4-63 1.2-60.6Q1.6-57 5.6-56.2Z"
    return [
        part(p, "M12-68H19.6Q20.4-58 18.6-51L12-53Z", p.dark),
        part(p, hand, skin.lit, p.pen("M1.4-61L4-61.4M2-59L4.4-59.8", 0.3), edge=0.45),
        Shape(circle(3.8, -58, 0.75), p.metal, p.ink, 0.2),
        part(p, "M8.4-60.6L10-59.6L6.4-54.8L5-56Z", p.light, edge=0.4),
        part(p, sleeve, p.dark, Shape("M9-60L17-55L15-53.6L8-57.6Z", p.sheen)),
    ]


def _carnation(p: Palette) -> list[Item]:
    return [
        part(p, star(13, -69.6, 3.1, 2.3, 10), p.light, edge=0.35),
        Shape(star(13, -69.6, 1.7, 0.9, 7), p.rouge),
    ]


def _face(p: Palette, skin: Tones) -> list[Item]:
    face = symmetric("M0-9L9.6-9L9.8 2Q11.4 8 9.6 12Q7.6 15 4.6 15.6Q2.6 17 0 17")
    shadow = "M-12-10H12V18H2Q7.4 13 6.4 7Q5.6 4.6 8 3L1.6 2.8L0 0L-2 3L-12 3.6Z"
    moustache = symmetric("M0 8.4L1 7.8Q5 7.6 7.2 11.4Q3.4 10.2 0 10.4")
    return [
        part(p, face, skin.lit, Shape(shadow, skin.shade), edge=0.9),
        glare(p),
        Shape("M0.8 1L2.8 6.4L0 7.6L-2.6 6.6L0.6 6.2Z", mix(skin.shade, skin.deep, 0.6)),
        p.pen("M-3.2 12.4Q0 11.4 3.2 12.4", 0.7),
        p.seam("M-2 14.4H2", 0.6, skin.shade),
        p.tube("M-3.4 12L-11.4 14", 1.5, p.tan),
        p.pen("M-11.4 14L-11.8 14.1", 1.6, p.theme.danger),
        Shape(moustache, p.ink),
    ]


def _fedora(p: Palette, cloth: Tones, *, pinched: bool = True) -> list[Item]:
    crown = symmetric("M0-16.6Q3-18.6 6-18.4Q9.4-18 10-14L11.4-1L0-1")
    brim = symmetric("M0-2.4Q8-2.4 11.4-3.6Q16-4.6 20-3.4Q16 2.6 0 2.6")
    pinch = [both(Shape("M2.4-14.6Q3-10 5.4-8Q7-12 6-15.4Z", p.dark))] if pinched else []
    return [
        part(
            p,
            crown,
            p.dark,
            p.airbrush("M-12-20H6V0H-12Z", "M-12-20H-4V0H-12Z", p.dark, p.sheen),
            *pinch,
            part(p, "M-13-7.6Q0-5 13-7.6V0H-13Z", cloth.lit),
            edge=0.9,
        ),
        part(
            p,
            brim,
            p.dark,
            p.airbrush("M-21-6H6V4H-21Z", "M-21-6H-9V4H-21Z", p.dark, p.sheen),
            edge=0.9,
        ),
    ]
