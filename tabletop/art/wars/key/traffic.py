"""What comes down the street, with the light behind it. Each stands on the origin."""

from tabletop.art.anatomy import glint, symmetric
from tabletop.art.palette import Palette, both
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, line, rectangle


def car(p: Palette) -> list[Item]:
    """A saloon of 1928 from in front, 100 wide, with its lamps lit."""
    cabin = symmetric("M0-88Q22-88 29-85Q33-83 33-77L35-50L36-24L0-24")
    glass = symmetric("M0-78L27-78L29-58L0-58")
    bonnet = symmetric("M0-59Q18-59 27-53L29-24L0-24")
    radiator = symmetric("M0-58Q9-58 14-52L14-17Q8-14 0-14")
    slats = "".join(line((x, -58), (x, -14)) for x in range(-12, 13, 3))
    rider = "M5-58Q6-62 11-63L11-68H6L10-70L11-75H18L19-70L23-68H18V-63Q24-62 25-58Z"
    wing = "M16-18Q22-22 26-33Q30-42 40-42Q51-41 51-24Q46-32 40-32Q33-32 31-24L28-16Z"
    half: list[Item] = [
        p.solid(rectangle(34, -34, 12, 34, 4), p.dark),
        p.seam("M38-28V-3M42-28V-3", 0.6, p.sheen),
        p.shaded(wing, p.dark, p.pen("M26-29Q31-40 40-40Q48-39 50-30", 2.2, p.sheen)),
        p.pen("M26-33Q30-42 40-42Q51-41 51-24", 0.8, p.metal),
        p.pen("M0-34Q14-34 28-30M24-40V-30", 1.4, p.metal),
        Shape(circle(24, -45, 8.6), p.metal, p.ink, 0.8),
        Shape(circle(24, -45, 6.8), p.light),
        Shape(circle(35, -58, 2.6), p.light, p.metal, 0.9),
        *([] if p.theme.line_art else [glint(p, 24, -45, 19)]),
    ]
    return [
        *_shadow(p, "M-46-3H46L74 30H-74Z"),
        *_shadow(p, "M-36-26H36V-9H-36Z"),
        p.solid(cabin, p.dark),
        p.seam(
            "M-33-77Q-33-83-29-85Q-22-88 0-88Q22-88 29-85Q33-83 33-77M-31-80.6H31", 0.9, p.metal
        ),
        p.solid(glass, mix(p.metal, p.theme.glow, 0.5)),
        both(Shape(rider, p.ink)),
        p.pen("M0-79V-58", 1.6),
        p.shaded(bonnet, p.dark, both(p.pen("M8-57Q19-57 26-51", 2, p.sheen))),
        p.shaded(radiator, p.dark, p.pen(slats, 0.9, p.metal)),
        p.tube(radiator, 2.2, p.metal),
        p.solid("M0-67L2-62L1-59H-1L-2-62Z", p.metal),
        both(*half),
        p.tube("M-48-17Q0-13 48-17M-48-12.6Q0-8.6 48-12.6", 1.8, mix(p.metal, p.light, 0.4)),
        Shape(rectangle(-8, -17, 16, 8, 1), p.light, p.ink, 0.8),
    ]


def gunman(p: Palette) -> list[Item]:
    """100 tall, holding a Tommy gun across his chest."""
    back = "M-5-86L-8-81L-16-78Q-20-76-21-69L-24-57Q-21-52-13-50Q-16-35-26-24"
    coat = back + "Q-14-19-3-24L1-34L5-23L19-24Q15-40 12-55L20-56L23-66L18-69L15-77L7-81L6-85Z"
    legs = "M-15-26L-17-5L-20 0H-9L-8-4L-3-26ZM4-26L9-4V0H23Q22-3 17-5L15-26Z"
    hat = "M-12-93Q-9-91-6-92L-5-100Q0-99 3-101Q7-100 8-92Q12-91 15-88Q0-86-12-93Z"
    face = "M-4-90H7L8.6-85.6L7-85L6.4-81Q2-79-3-83Z"
    gun = "M-16-1L-2-2L2-3H22V-2H38V-4H40V1H29L27 8H23L24 1H2L0 8H-4L-3 2L-15 6Z"
    gloves = "M-5 2L0 1L1 6L-3 8ZM23 1H28L28 6L23 7Z"
    tommy = [
        Shape(gun, p.ink, p.metal, 0.5),
        Shape(circle(12, 5, 6), p.dark, p.metal, 0.8),
        Shape(gloves, p.shade, p.shade, 1.4, rounded=True),
    ]
    return [
        *_shadow(p, "M-20 0H-9L-22 50H-52ZM9 0H23L-2 50H-26Z"),
        p.solid(legs, p.dark),
        p.shaded(coat, p.dark, p.pen(back, 3, p.blaze), p.seam("M-8-81L-5-70L1-60V-34", 0.6)),
        p.solid("M-4-84L7-82L6-70L2-62L0-72Z", p.accent),
        p.shaded(face, p.shade, Shape("M-6-92H10V-86.4L1-85.6L-1-80H-6Z", p.deep)),
        p.shaded(hat, p.dark, Shape("M-7-92L-6-95Q0-93.6 8-94.6V-92Q0-90.6-7-92Z", p.accent)),
        place(tommy, -4, -55, turn=-36),
    ]


def _shadow(p: Palette, path: str) -> list[Item]:
    return [] if p.theme.line_art else [Shape(path, mix(p.theme.ground, p.theme.glow, 0.16))]
