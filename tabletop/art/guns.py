"""The guns that characters hold. Each points along x."""

from tabletop.art.anatomy import glint
from tabletop.art.palette import Palette
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape
from tabletop.render.paths import circle, polar, rectangle


def revolver(p: Palette) -> list[Item]:
    steel = mix(p.dark, p.sheen, 0.4)
    frame = "M-6-3.8H6V-3.2H20L21-4.8H22.6V0H6V3L3 4.4H-5L-8 8L-12 5Q-8 2-7.6-1.6Z"
    return [
        p.tube("M-5 4Q-5 9-1 8.8Q3 8.6 2.4 4", 0.6, steel),
        p.solid("M-5.6-3L-7.4-5.4Q-9-6.4-10.6-5.6Q-8.4-4.6-8-0.6Z", p.dark),
        p.solid("M-9 1Q-14 4-15.4 16.4Q-12 18.2-8.6 17Q-8 9-5 5Z", p.umber),
        p.tube("M6 1.1H15", 0.8, steel),
        Shape(frame, steel),
        p.seam("M7-2.2H21M-5-2.6Q-6.4 0-6.6 2", 0.4, p.light),
        p.pen(frame),
        Shape(rectangle(-3.8, -3, 8, 6, 1), p.metal, p.ink, 0.36),
        p.pen("M0-1.6H3.4M0 0H3.4M0 1.6H3.4", 0.6, p.umber),
        glint(p, 25.6, -1.6, 3.2),
    ]


def tommy_gun(p: Palette) -> list[Item]:
    fins = "".join(rectangle(x * 1.3, -2.3, 0.8, 4.6) for x in range(15, 26))
    rivets = "".join(circle(*polar(5.7, 45 * n, (10, 7)), 0.4) for n in range(8))
    grip = "M22 2H33V3.4Q29.6 4 29.8 6.4Q27.6 6.8 28 9Q25.8 9.6 26 12.4"
    grip += "Q22.6 13.6 21.4 11.4Q25.6 7 22 2Z"
    return [
        p.shaded(grip, p.tan, Shape("M20 2H25Q28 7 23 14H20Z", p.umber)),
        Shape("M16-1.1H44V-1.7H47V-3H48.4V-1.7H50V1.7H44V1.1H16Z" + fins, p.ink),
        p.seam("M34-0.5H43.4M44.6-1H49.4", 0.35, p.metal),
        p.shaded("M-24-2.8H19V3.2H-24Z", p.dark, Shape("M-24-2.2H19V-0.8H-24Z", p.sheen)),
        p.solid(circle(10, 7, 8.4), p.dark),
        p.airbrush(circle(10, 7, 7.4), circle(12, 5, 3), p.dark, p.sheen, 5),
        p.pen(circle(10, 7, 7.5) + circle(10, 7, 3.7), 0.4, p.metal),
        Shape(rivets + rectangle(9.4, 4.8, 1.2, 4.4, 0.6), p.metal),
    ]
