"""An old Don in a fedora and a fur collar, with a cigar, a carnation and a gold-headed cane."""

from tabletop.art.anatomy import Tones, complexion, eye
from tabletop.art.palette import Palette
from tabletop.art.wars.key.brushes import backlit, ear, fur, livery, locks, modelled
from tabletop.art.wars.key.cane import hand_on_cane
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import line, polar, rectangle


def don(p: Palette) -> list[Item]:
    skin = complexion(p, 0.15)
    return [
        *_suit(p),
        *_head(p, skin),
        *_hair(p),
        *ear(p, skin),
        *_eye(p, skin),
        *_nose_and_mouth(p, skin),
        *_shirt_collar(p),
        *_overcoat(p),
        place(_fedora(p), -3, -12, turn=7),
        place(_carnation(p), -17, 76),
        place(hand_on_cane(p, skin), 22, 106, turn=5),
    ]


def _head(p: Palette, skin: Tones) -> list[Item]:
    face = (
        "M22-18L24.5-7Q26.5-4 25.5-2L23.8 1Q28 4 30 9Q32.8 14 32.2 16.6Q31.4 19 28.6 18.8L26 19.6"
        "L27.2 24.6L25.6 26.6Q28 27.6 27.2 29.6Q26.4 30.8 24.8 31.8Q27.8 35 26.8 38.8"
        "Q25.8 42.4 20 42.8Q18 47.4 11 50L9 60L-27 46L-27 24Q-33 14-32-4L-30-18Z"
    )
    turning = p.wash(
        "M17-18L16 5Q19 11 13 18Q9 28 15 36Q16 42 20 44V62H-36V-18Z",
        "M4-18L3 4Q7 10 3 17Q-1 28 4 36Q8 42 17 44V62H-36V-18Z",
        skin.lit,
        skin.shade,
    )
    under_jaw = (
        "M-36-18H-2L-3 16Q-5 30 3 38Q10 44 21 42.4Q17 45.6 10 46Q4 46-1 43Q3 50 12 49V62H-36Z"
    )
    under_brim = "M-8-20H30V-3L23 0L21 5Q16 8 9 6L-4 3Z"
    crease = mix(skin.shade, skin.deep, 0.5)
    return [
        modelled(
            p,
            face,
            skin.lit,
            turning,
            Shape(under_brim, mix(skin.shade, skin.deep, 0.55)),
            Shape(under_jaw, skin.deep),
            Shape("M-3 11Q4 15 10 14Q3 19 1 28Q-3 22-3 11Z", crease),
            Shape("M21 13Q13 19 12.4 28Q12.6 35 16 39Q13.8 33 14.4 28Q15.4 20 21 15Z", crease),
            p.seam("M-24 26Q-18 31-11 31", 0.5, mix(skin.deep, p.ink, 0.5)),
            edge=skin.deep,
        )
    ]


def _hair(p: Palette) -> list[Item]:
    hair = "M-32-18H5Q4-8 1.4-3Q1.6 4-0.6 10.6L-8 9.6L-13 6Q-15 18-27 25Q-35 14-34-4Z"
    silver = p.light if p.theme.line_art else mix(p.light, p.sheen, 0.35)
    combed = (
        "M2-5Q-6-9-16-6Q-6-7.6 2-5ZM-14-3Q-23-4-32 3Q-23-2.4-14-3ZM-16 2Q-24 3-32 10Q-24 4.6-16 2Z"
        "M-16 7Q-23 9-30 17Q-23 11-16 7ZM-17 12Q-21 17-27 22Q-21 18.6-17 12ZM-1-3Q0 3-2 9Q-1 3-1-3Z"
    )
    grey = p.wash("M-4-20L-8 28H-38V-20Z", "M-28-20L-27 28H-38V-20Z", silver, p.sheen)
    return [backlit(p, hair, silver, grey, Shape(combed, mix(p.ink, silver, 0.2)))]


def _eye(p: Palette, skin: Tones) -> list[Item]:
    return [
        Shape("M8-1L23-2L21.6 3.6Q19 7.4 13 6Q9 4 8-1Z", skin.deep),
        eye(p, "M11.6 1.8L20 1.4Q20.4 3 19.6 4.4Q15 4.6 11.6 1.8Z", 18.3, 2.3, 1.9),
        Shape("M9.6 2Q14-0.6 21.4 0.6L21.2 1.9Q15 1.2 9.6 2Z", p.ink),
        Shape("M7-3.6Q11-7.4 16-5.6L26.4-2.6Q26.6-0.4 24 0.6L15-2.6Q11-3.8 7-3.6Z", p.ink),
        p.seam("M11 8Q16 11 20 7.6M9 3.6L4.6 3.4M9.6 5.2L5.6 7.4", 0.4, skin.deep),
    ]


def _nose_and_mouth(p: Palette, skin: Tones) -> list[Item]:
    moustache = "M26.2 19.4Q29 21.6 28.4 25Q22 24.6 15.6 29Q16.6 21.4 22.6 19.8Z"
    wing = (
        "M23 4Q23.6 9 23 11.6Q19.4 13.4 20 16.6Q21 19 25 19.4L31 18.2Q24 17.6 23.4 14.6Q26 11 23 4Z"
    )
    return [
        Shape(wing, skin.shade),
        Shape("M22.6 17.4Q25.4 15.8 28.6 17.8Q25.4 18.8 22.6 17.4Z", mix(skin.deep, p.ink, 0.6)),
        p.seam("M22.4 12.2Q19.4 14 20.2 16.8Q20.8 18.4 22.4 18.8", 0.45, skin.deep),
        Shape("M18 29Q22 27 26 26.8Q28 27.6 27.2 29.6Q22 30.4 18 29Z", skin.shade),
        Shape("M19 32Q23 30.4 26.6 30.2L24.8 32.4Q22 32 19 32Z", skin.deep),
        Shape("M26.6 25L25.8 27.2Q20 27.4 16 30.6L17 26Z", p.ink),
        place(_cigar(p), 21, 27, turn=13),
        p.shaded(moustache, p.ink, p.seam("M25 21L26 24M22.4 21.6L22 24.4M20 23L18.6 26", 0.35)),
    ]


def _cigar(p: Palette) -> list[Item]:
    roll = "M0-1Q4-2.2 8-2.2H22V2.2H8Q4 2.2 0 1Z"
    smoke = "M25-3C25-9 31-11 30-18C29-23 24-23 24-29C22-22 28-21 27.6-17C27.4-12 23.6-10 25-3Z"
    return [
        p.solid(smoke, p.fold),
        p.shaded(roll, p.umber, Shape("M0-3H22V-0.6H0Z", p.tan)),
        p.solid(rectangle(8, -2.3, 3, 4.6), p.metal),
        p.solid("M22-2.2H24.6Q26.6 0 24.6 2.2H22Z", p.fold),
        Shape(rectangle(21.2, -2.2, 1.5, 4.4), p.theme.danger),
    ]


def _fedora(p: Palette) -> list[Item]:
    crown = "M-31 2L-28-24Q-27-31-19-32Q-8-29 4-34Q15-38 21-33Q24-30 25-24L29 2Z"
    brim = "M-47-9Q-40-3-30-2Q0-2 28-3Q41-1 50 6Q30 8 6 6Q-22 5-36 2Q-45-2-47-9Z"
    pinch = "M19-28Q10-27 0-22Q10-21 16-13Q19-20 19-28Z"
    band, cloth = "M-33-11Q0-9 30-12V3H-33Z", livery(p)
    return [
        backlit(
            p,
            crown,
            p.dark,
            p.wash("M-12-40H32V4H-10Z", "M18-40H32V4H22Z", p.dark, p.sheen),
            Shape(pinch, p.dark),
            p.solid(band, cloth.shade),
            p.wash(
                "M-22-10.6Q4-9.4 30-12V3H-22Z", "M14-10.8Q22-11 30-12V3H14Z", cloth.shade, cloth.lit
            ),
            Shape("M-22-10.6L-12-8V-4L-22-1ZM-11-9.6H-8V-2H-11Z", cloth.deep),
        ),
        backlit(p, brim, p.dark, p.wash("M-6-9H52V9H-10Z", "M34-9H52V9H26Z", p.dark, p.sheen)),
        p.seam("M49.4 6Q30 8 6 6Q-22 5-36 2", 0.55, mix(p.metal, p.sheen, 0.4)),
    ]


def _suit(p: Palette) -> list[Item]:
    chest = "M-10 50L12 54Q30 76 35 104L38 150H-10Z"
    stripes = "".join(line((x - 8, 54), (x + 6, 100), (x + 9, 150)) for x in range(-4, 34, 4))
    tie = "M10 58L16 58L19.4 64L17.6 67Q25 78 28 92L20 96Q18 80 13.6 68L10.6 66Z"
    cloth = livery(p)
    return [
        p.shaded(chest, p.dark, p.seam(stripes, 0.22)),
        p.shaded(
            "M-6 50L12 54Q25 70 29 92L22 102Q8 76-6 62Z",
            p.light,
            Shape("M-8 50H10Q10 76 22 102H-8Z", p.fold),
        ),
        p.shaded(tie, cloth.lit, Shape("M9 58H12.6L16 66.6Q21 80 23 97H9Z", cloth.shade)),
    ]


def _shirt_collar(p: Palette) -> list[Item]:
    collar = "M-28 34Q-12 48 11 52.6L13 58L6 70Q-12 56-29 46Z"
    return [
        modelled(
            p, collar, p.light, p.wash("M4 30V72H-30V30Z", "M-12 30V72H-30V30Z", p.light, p.fold)
        )
    ]


def _overcoat(p: Palette) -> list[Item]:
    coat = "M-36 36Q-58 46-69 68Q-79 96-82 150H14Q10 90-14 56Z"
    collar = fur(
        [
            (-38, 24),
            (-30, 27),
            (-22, 44),
            (-6, 60),
            (6, 82),
            (12, 112),
            (10, 134),
            (-10, 112),
            (-28, 92),
            (-44, 70),
            (-50, 50),
            (-46, 34),
        ],
        6,
    )
    cloth, pelt = livery(p), mix(p.umber, p.dark, 0.72)
    sleeve = "M-52 72Q-42 100-44 150H-38Q-38 100-52 72ZM-66 92Q-68 120-66 150H-62Q-66 120-66 92Z"
    flicks = [(-38, 36, 10), (-30, 48, -10), (-40, 54, 0), (-20, 56, -20), (-32, 68, -20)]
    flicks += [(-8, 68, -14), (-24, 82, -24), (-4, 86, -10), (-12, 94, -20), (3, 104, 0)]
    return [
        backlit(
            p,
            coat,
            cloth.deep,
            p.wash("M-84 30H-20L-24 152H-84Z", "M-84 30H-60L-78 152H-84Z", cloth.deep, cloth.shade),
            Shape(sleeve, mix(cloth.deep, p.night, 0.8)),
        ),
        backlit(
            p,
            collar,
            pelt,
            p.wash(
                "M-50 20Q-34 70-6 120L20 140V20Z", "M-26 20Q-4 60 8 104L20 140V20Z", pelt, p.umber
            ),
            locks(flicks, mix(p.umber, p.tan, 0.3)),
        ),
    ]


def _carnation(p: Palette) -> list[Item]:
    def frill(x: float, y: float, radius: float) -> Shape:
        petals = fur([polar(radius, turn + 9 * y, (x, y)) for turn in range(0, 360, 60)], 1.5)
        return Shape(petals, p.light, mix(p.fold, p.ink, 0.25), 0.3)

    around = (frill(*polar(4.4, turn), 3.2) for turn in (0, 52, -52, 104, -104, 156, -156))
    return [
        p.solid("M0 4Q5 8 5 16Q-1 12 0 4Z", p.metal),
        *around,
        frill(0, 0, 3.6),
        frill(0, 0, 1.6),
    ]
