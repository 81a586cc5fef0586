"""A portly mayor in top hat and chain, with the key to the city, before its hall."""

from tabletop.art.anatomy import complexion, eye, fist, glint, white_glove
from tabletop.art.palette import Palette, both
from tabletop.art.party import scenery
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, polar, rectangle, star


def poster(p: Palette) -> list[Item]:
    head = [
        *_head(p),
        *_whiskers(p),
        *_features(p),
        place(_top_hat(p), -1.4, -8, turn=-3),
    ]
    return [
        *scenery.glow(p, (0, 48)),
        scenery.rays(p, (0, 50), 28, 0.2),
        *scenery.disc(p, (0, 50), 35),
        *_bunting(p),
        place(_city_hall(p), -35, 72, scale=0.95),
        place([*_frock_coat(p), *_chain(p)], -2, 46),
        place(head, -2, 46, turn=-7, scale=1.06),
        place([*fist(p, white_glove(p), *_key(p)), *_sleeve(p)], 32, 75, turn=2, mirror=True),
    ]


def _bunting(p: Palette) -> list[Item]:
    """Two swags, of which a taller card shows more."""
    pennant = "M-2.5 0H2.5L0 6Z"
    flags = (
        place([p.solid(pennant, (p.rouge, p.light)[n % 2])], *polar(52, turn), turn=turn - 180)
        for n, turn in enumerate(range(180, 260, 6))
    )
    return [both(place([*flags, p.pen("M0 52A52 52 0 0 1-52 0", 0.3, p.metal)], 52, -35))]


def _city_hall(p: Palette) -> list[Item]:
    drum = "".join(rectangle(x * 2.8 - 0.6, -18.6, 1.2, 5.6) for x in range(-2, 3))
    portico = "".join(rectangle(x * 3.6 - 0.9, -3, 1.8, 30) for x in range(-3, 4))

    def stone(path: str) -> Item:
        shadow = Shape("M0-40Q4.6-27 4-21V30H16V-40Z", p.fold)
        return place([p.shaded(path, p.light, shadow), p.pen(path, 0.3)])

    return [
        p.pen("M0-35V-44"),
        p.solid("M0-44L6-42.4L0-40.6Z", p.rouge),
        stone("M-1.6-29V-33L0-36L1.6-33V-29Z"),
        stone("M-8-21C-8-33 8-33 8-21Z"),
        p.pen("M0-30Q-4.6-27-4.4-21M0-30V-21M0-30Q4.6-27 4.4-21", 0.2),
        stone("M-9-21H9V-19.6H8V-12H10V-5H-10V-12H-8V-19.6H-9Z"),
        stone(rectangle(-14, -5, 28, 34)),
        p.solid(drum + portico, p.dark),
        stone("M-15.6-4.6L0-11.4L15.6-4.6Z"),
        p.solid(circle(0, -7.4, 1.3), p.dark),
    ]


def _frock_coat(p: Palette) -> list[Item]:
    coat = "M-13 15L-19 22Q-30 27-33 38L-35 54H33Q31 32 11 23Z"
    return [
        p.shaded(
            coat,
            p.dark,
            p.airbrush("M-38 14H-6L-18 54H-38Z", "M-38 14H-20L-32 44H-38Z", p.dark, p.sheen),
            p.solid("M-12 14L10 22Q21 34 22 54H14Q6 32-12 14Z", p.light),
            p.solid("M-24 24L-17 20Q0 36 22 50L12 56Q-8 42-24 24Z", p.rouge),
            p.pen("M-22.6 23.6Q-7 41 13 55M-18 21.2Q-1 37 21 51", 0.4, p.metal),
        ),
        p.shaded("M-13 11L11 21L10 27Q-4 25-14 16Z", p.light, Shape("M-15 10H-6V27H-15Z", p.fold)),
        Shape("M10 27L4 25Q3 28 4.6 31L10 28.6L15 30.4Q16 27.4 14.6 24.6Z", p.ink),
    ]


def _chain(p: Palette) -> list[Item]:
    links = "M-17 22Q-14 40 9 38M19 30Q19 36 9 38"
    return [
        p.pen(links, 0.9, p.metal),
        *(
            stroke(links, ink, width, 0.01, 4.2, rounded=True)
            for ink, width in ((p.ink, 3.8), (p.metal, 3.2), (p.umber, 1.2))
        ),
        Shape(star(9, 40, 6.2, 4.8, 14), p.metal, p.ink, 0.3),
        p.solid(circle(9, 40, 3.6), p.rouge),
        Shape(star(9, 40, 2.8, 1.1, 5), p.light),
    ]


def _head(p: Palette) -> list[Item]:
    skin = complexion(p)
    profile = (
        "M-14-10H12.4Q13.8-5 13.6-3L12.8-0.8Q14.4 2 17 4.4Q19 7 16.6 8.4L14.4 9L14.8 13L14.4 15"
        "L13.6 16Q15.6 19.6 12.6 21Q11.6 24.6 4 24.4Q-6 22-13 13Q-15.6 4-14-10Z"
    )
    turning = p.airbrush(
        "M6-11Q6 0 3 6Q6 16 9 26H-17V-11Z",
        "M-1-11Q0 0-3 6Q-1 16 3 26H-17V-11Z",
        skin.lit,
        skin.shade,
    )
    ruddy = mix(skin.lit, p.theme.danger, 0.14 if p.theme.line_art else 0.34)
    return [
        p.seam(profile, 0.5, skin.deep),
        p.shaded(
            profile,
            skin.lit,
            turning,
            p.airbrush(circle(7.6, 6, 4.6), circle(7.8, 6, 1.8), skin.lit, ruddy, 6),
            p.airbrush(circle(17, 6.4, 3.6), circle(17.4, 6.4, 1.6), skin.lit, ruddy, 5),
            Shape("M-16-11H15V-5.4Q2-6-16-2Z", skin.shade),
            Shape("M12.6 21Q7 22 3 18Q6 23.6 12 22Z", skin.shade),
        ),
    ]


def _whiskers(p: Palette) -> list[Item]:
    """Mutton chops that run into the moustache."""
    skin, hair = complexion(p), mix(p.umber, p.deep, 0.3)
    whiskers = (
        "M-15-9H1Q-1-3 0.6 2Q2 9.6 8 10Q11.6 8.4 14.6 9Q17 11 16.2 14Q12 13 9.6 14Q6.6 15 5.6 18"
        "Q4.4 20.6 2 19.4Q-0.6 21-2.4 18.4Q-5.6 18.4-5.4 15Q-7 12-5 9L-10 8L-13.6 11Q-17.6 2-15-9Z"
    )
    combed = (
        "M-2 2Q-2 9 1 15M1.4 9Q2.6 12 3.4 15M-3.6 10L-2.6 14.6M13 10.4Q9 11 6 14"
        "M14.6 11.6Q12 11.6 10 12.6M-12-5Q-14.4 1-13 7"
    )
    return [
        p.solid(whiskers, hair),
        p.seam(combed, 0.35, p.tan),
        p.solid("M-4 0.6Q-6-3-8.8-1.8Q-11 2-8.6 6.4Q-7 9.8-4.4 8.8Z", skin.shade),
        Shape("M-5.4 1.6Q-6.8-1.2-8.2-0.2Q-9 2.6-5.8 6.4Q-6.8 3.2-5.4 1.6Z", skin.deep),
    ]


def _features(p: Palette) -> list[Item]:
    skin = complexion(p)
    return [
        eye(p, "M10.6-0.4Q8-1 5.8 0.9Q8 1.9 10.2 1.6Z", 9.5, 0.3, 1.15),
        Shape("M11.3-0.5Q8-1.9 5 1.1Q8-0.8 10.6 0.1Z", p.ink),
        p.solid("M13.4-3.4Q9-7 3.6-2.2Q8.6-4 13-2Z", p.umber),
        Shape("M15.6 8Q13.8 7 12.6 8Q11.8 7.2 12.4 5.8Q10.6 8 12.4 8.8Z", skin.deep),
        Shape("M14.5 13.8Q11.6 14.6 9 13.6Q11 15.8 14.4 14.6Z", skin.deep),
        p.tube(circle(8.6, 0.6, 3.5), 0.4, p.metal),
    ]


def _top_hat(p: Palette) -> list[Item]:
    crown = "M-13 0Q-12-12-14.6-23Q0-26.4 14.6-23Q12-12 13 0Z"
    brim = "M-21 2Q-20-2-14-2.4Q0-4.6 14-2.4Q20-2 21.6 2Q16 0.6 12 1Q0 2.4-12 1.6Q-17 1.4-21 2Z"
    return [
        p.shaded(
            crown,
            p.dark,
            p.airbrush("M-3-27H12L11 0H-2Z", "M5-27H8L7 0H4.6Z", p.dark, p.sheen, 6),
            p.solid("M-14-7.4Q0-9.6 14-7.4V0H-14Z", p.rouge),
        ),
        p.solid(brim, p.dark),
        p.seam("M-20.6 1.4Q-19-2-14-2.2Q0-4.4 14-2.2Q19-2 21.2 1.4"),
    ]


def _key(p: Palette) -> list[Item]:
    """Held by its bow, with the wards in the air."""
    wards = "M-1-39H-9V-36.4H-6.4V-34.4H-9V-31.8H-6.4V-29.8H-9V-27.2H-1Z"
    shank = rectangle(-1.4, -42, 2.8, 26, 1.3)
    collars = rectangle(-2.4, -24.6, 4.8, 1.6, 0.7) + rectangle(-2, -41, 4, 1.4, 0.6)
    return [
        *(Shape(part, p.metal, p.ink, 0.4) for part in (wards, shank, collars)),
        p.pen("M0.6-38V-26", 0.5, p.light),
        p.tube("M0-8V6", 2.4, p.metal),
        *(
            p.tube(circle(*polar(3.6, turn, (0, -14.6)), 2.6), 1.3, p.metal)
            for turn in (0, 90, 270, 180)
        ),
        Shape(circle(0, -14.6, 2), p.rouge, p.metal, 0.7),
        glint(p, -9, -39, 3.6),
    ]


def _sleeve(p: Palette) -> list[Item]:
    return [
        p.solid("M-5.4 14H6.4L9 28H-7Z", p.dark),
        p.seam("M-7 28L-5.4 14H6.4L9 28"),
        Shape(rectangle(-4.8, 11.4, 10.6, 3, 0.6), p.light, p.ink, 0.3),
    ]
