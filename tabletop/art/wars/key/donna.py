"""His rival, in a plumed hat, pearls and white fox, with her revolver raised."""

from dataclasses import replace

from tabletop.art.anatomy import Tones, complexion, eye
from tabletop.art.guns import revolver
from tabletop.art.palette import Palette
from tabletop.art.wars.key.brushes import backlit, digit, fur, livery, locks, modelled
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle


def donna(p: Palette) -> list[Item]:
    skin = complexion(p)
    return [
        *_gown(p, skin),
        *_face(p, skin),
        *_eye(p, skin),
        *_nose_and_lips(p, skin),
        *_hair(p),
        *_fox(p),
        place(_hat(p), -4, -12, turn=10),
        place(_gun_hand(p, skin), 17, 90, turn=-68),
    ]


def _gown(p: Palette, skin: Tones) -> list[Item]:
    neck = "M-17 14Q-13 34-20 50L-14 100L24 96Q17 72 7 58Q2 48 8 32Z"
    turning = p.wash(
        "M10 20Q-2 48 4 60Q10 76 14 100H-24V10Z",
        "M-4 20Q-8 48-8 60Q-6 76-4 100H-24V10Z",
        skin.lit,
        skin.shade,
    )
    under_jaw = Shape("M-20 10H10V37Q0 40-6 36Q-10 46-22 54Z", mix(skin.shade, skin.deep, 0.6))
    pearls = "M-15 43Q-6 52 4.4 50M-15 47Q-6 60 7 57.6M-14 52Q-4 78 15 72"
    return [
        modelled(p, neck, skin.lit, turning, under_jaw, edge=skin.deep),
        p.solid("M-14 100Q8 92 17 75Q31 96 29 118L26 150H-14Z", p.dark),
        stroke(pearls, mix(skin.deep, p.ink, 0.4), 3.1, 0.01, 2.8, rounded=True),
        stroke(pearls, p.light, 2.5, 0.01, 2.8, rounded=True),
    ]


def _face(p: Palette, skin: Tones) -> list[Item]:
    face = (
        "M19-18Q22.6-9 22.2-3Q21.8 0 22.6 2.4Q24.6 7 28 12.2Q29 14.4 26.8 15.4L23.8 16.6"
        "Q23.6 18.6 24.6 20.8L23 23.2L23.8 25.2Q23.6 27.2 21.6 28.4Q22.6 32 21.4 34.4"
        "Q19.6 37.2 14.6 36.2Q2 33-6 24L-12 10V-18Z"
    )
    rouged = mix(skin.lit, p.theme.danger, 0.14 if p.theme.line_art else 0.3)
    return [
        modelled(
            p,
            face,
            skin.lit,
            p.wash(circle(7, 13, 11), circle(5, 11.6, 4), skin.lit, rouged),
            p.wash(
                "M-4 8Q-2 22 9 27Q13 33 18 37H-14V8Z",
                "M-10 8Q-8 22 0 30Q6 35 12 38H-14V8Z",
                skin.lit,
                skin.shade,
            ),
            Shape("M-12-20H26V-3Q14-7 4-2L-12 4Z", skin.shade),
            edge=skin.deep,
        )
    ]


def _eye(p: Palette, skin: Tones) -> list[Item]:
    lashes = (
        "M6.4 0.4Q9 1.8 12 1Q16 0.2 18.6 1.4Q20.6 1.6 22 0.2Q21.4 3 18.4 2.8"
        "Q14 1.8 10 3.2Q8 2.4 6.4 0.4Z"
    )
    return [
        Shape("M6.4 0.4Q12-4 19.4-0.6L18.6 2L10 3Z", mix(skin.deep, p.dusk, 0.4)),
        eye(p, "M10 3Q14 1.4 18.4 2.4Q18.6 4 17.8 5.2Q13.6 5.4 10 3Z", 16.5, 3, 1.9),
        Shape(lashes, p.ink),
        p.pen("M10 3.2Q13.6 5.6 18 5.3", 0.45),
        Shape("M5-3.4Q9.6-7.4 14-5.6Q18-4.2 21.4-2L21-1Q17-3.2 13.6-4.4Q9.6-5.8 5-3.4Z", p.ink),
    ]


def _nose_and_lips(p: Palette, skin: Tones) -> list[Item]:
    lips = "M24.2 19.4Q26.4 21 23.4 23Q25.8 25 23.8 27Q19.6 27.6 16.2 22Q20 22 24.2 19.4Z"
    return [
        p.seam("M22 11.6Q20 13 21 14.8", 0.4, skin.shade),
        Shape("M21.8 14.8Q23.6 13.4 25.6 14.8Q23.6 15.4 21.8 14.8Z", skin.deep),
        Shape(lips, p.rouge, mix(p.rouge, p.ink, 0.7), 0.4),
        p.pen("M23.4 23Q20 23.6 15.8 21.7", 0.4),
        p.pen("M21.4 24.8L23.2 24.7", 0.6, mix(p.rouge, p.light, 0.6)),
        Shape(circle(13.6, 17.4, 0.55), p.ink),
    ]


def _hair(p: Palette) -> list[Item]:
    """A black bob, with a curl on the cheek."""
    bob = "M-28-18H8Q6-8 1-3Q-3 4-1 11Q1 16 7 13.6Q4 22-6 22Q-16 27-27 21Q-35 12-32-2Z"
    gloss = (
        "M-6-2Q-10 8-5 17Q-8 8-6-2ZM-13 0Q-18 10-12 20Q-15 10-13 0ZM-21 0"
        "Q-26 10-20 20Q-23.4 10-21 0Z"
    )
    return [
        p.pen("M-6 21V27", 0.6, p.metal),
        p.solid("M-6 26L-3.2 33L-6 37.6L-8.8 33Z", p.metal),
        Shape("M-6 29.6L-4.6 33L-6 35.2L-7.4 33Z", p.accent),
        backlit(p, bob, p.ink, Shape(gloss, p.sheen)),
    ]


def _hat(p: Palette) -> list[Item]:
    crown = "M-29 6C-35-16-22-32-2-32C16-32 26-20 27-1Z"
    brim = "M-46 18Q-40 4-28 1Q0-6 27-5Q42-3 52 3Q30 1 10 4Q-20 10-46 18Z"
    band = "M-34-7Q-2-14 29-12V2L-34 8Z"
    plume = (
        "M0 0C-4-18-18-34-44-34Q-38-31-36-28L-41-27Q-33-24-30-20L-35-18"
        "Q-26-15-22-11L-26-9Q-12-6 0 0Z"
    )
    feather = modelled(
        p,
        plume,
        p.light,
        p.wash("M0 0Q-14-26-44-34V0Z", "M-6 0Q-24-18-44-26V0Z", p.light, p.fold),
        p.seam("M-5-8L-18-8M-10-14L-24-14M-17-21L-31-21M-26-27L-37-27", 0.35, p.fold),
        p.seam("M0 0Q-14-26-42-33.4", 0.5, p.metal),
    )
    return [
        backlit(
            p,
            crown,
            p.dark,
            p.wash(circle(14, -18, 30), circle(22, -22, 9), p.dark, p.sheen),
            p.solid(band, p.metal),
            stroke("M-34-3Q-2-10 29-8.4", p.ink, 2.6, 0.8, 1.8),
        ),
        backlit(p, brim, p.dark, p.wash("M-6-9H54V20H-10Z", "M36-9H54V20H28Z", p.dark, p.sheen)),
        p.seam("M51.4 3Q30 1 10 4Q-20 10-45 17.6", 0.55, mix(p.metal, p.sheen, 0.4)),
        place([feather], -8, -7, turn=-6),
        Shape(circle(-8, -7, 3.6), p.accent, p.metal, 1.4),
    ]


def _fox(p: Palette) -> list[Item]:
    coat = "M-30 50Q-52 58-60 80Q-68 110-70 150H14Q10 100-14 66Z"
    stole = fur(
        [
            (-34, 32),
            (-22, 33),
            (-16, 50),
            (-8, 70),
            (4, 92),
            (10, 116),
            (6, 138),
            (-12, 120),
            (-30, 102),
            (-46, 82),
            (-52, 60),
            (-46, 42),
        ],
        7,
    )
    cloth = livery(p)
    fans = "".join(
        f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0"
        for row, y in enumerate(range(84, 156, 7))
        for x in range(-70 + row % 2 * 7, 14, 14)
        for r in (7, 4)
    )
    flicks = [(-34, 42, 10), (-25, 50, -6), (-42, 56, 6), (-32, 64, -10), (-19, 68, -20)]
    flicks += [(-38, 76, -20), (-24, 84, -24), (-10, 86, -16), (-14, 102, -24), (0, 108, -6)]
    return [
        backlit(p, coat, cloth.deep, p.pen(fans, 0.4, mix(p.metal, cloth.deep, 0.4))),
        backlit(
            p,
            stole,
            p.light,
            p.wash(
                "M-26 28Q-22 80 8 126V142H-56V28Z",
                "M-46 28Q-44 90-4 130V142H-56V28Z",
                p.light,
                p.fold,
            ),
            locks(flicks, mix(p.fold, p.dusk, 0.25)),
        ),
    ]


def _gun_hand(p: Palette, skin: Tones) -> list[Item]:
    """It points along x. We see her thumb, and her fingertips come round the grip."""
    palm = "M-38 8L-20 2L-12 6L-15 26Q-26 25-32 19L-38 18Z"
    thumb = (
        "M-38 6.6Q-27 5-21-0.6Q-17.6-3-13.6-0.6L-9 0.6L-3.6 1.4Q-0.4 2.8-1.4 4.8Q-4 6.4-9 5.4"
        "L-14.6 5.6Q-18 8-19.6 12Q-24 18-38 18Z"
    )
    heel = p.wash("M-40-2H-18Q-20 8-40 16Z", "M-40-2H-24Q-24 4-40 9Z", skin.lit, skin.shade)
    fingers = [(-13.6, 24.4, 3.7, 16), (-11, 19.8, 4.2, 12), (-8.6, 14.8, 4.4, 6)]
    nail = Shape("M-6.4-2.2Q-9.4-2.8-11.6-1.4Q-9.4 0.6-6.6 0Z", p.rouge)
    nickel = p if p.theme.line_art else replace(p, dark=p.sheen, sheen=p.light, umber=p.dark)
    return [
        p.solid(palm, skin.shade),
        digit(p, skin, "M-12 10L-3.6 11.6L-1.6 9.4", 3.9),
        place(revolver(nickel), scale=1.65),
        *(
            place([digit(p, skin, "M1-0.6L-3 0L-8.4-1.2", width), nail], x, y, turn=turn)
            for x, y, width, turn in fingers
        ),
        modelled(p, thumb, skin.lit, heel, edge=skin.deep),
        Shape("M-5.8 1.6Q-2.4 1.4 0.4 3.6Q-3 4.6-6 3.8Z", p.rouge),
        p.solid("M-37 5.4L-72 0V22L-37 19.6Z", p.dark),
        p.tube("M-36 6.4Q-34.6 12.6-36 18.6", 2.4, p.metal),
    ]
