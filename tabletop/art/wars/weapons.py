"""Silhouettes of the weapons, each about 100 units long and pointing right."""

from tabletop.art.slots import weapon_slot
from tabletop.art.theirs import theirs
from tabletop.kit import Kit
from tabletop.render.colour import Colour
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import around, circle, rectangle


def weapon(
    kit: Kit, name: str, x: float, y: float, length: float, ink: Colour, ground: Colour
) -> Item:
    """A dagger, pistol or sniper, tilted as it sits best in a circle."""
    if picture := theirs(kit, weapon_slot(kit, name), name):
        return picture.sign(around((x, y), (length, length)), ink)
    draw, tilt = {"dagger": (_dagger, -35), "pistol": (_pistol, -8), "sniper": (_rifle, -28)}[name]
    return place(draw(ink, ground), x, y, scale=length / 100, turn=tilt)


def _dagger(ink: Colour, ground: Colour) -> list[Item]:
    return [
        Shape("M-12-7.5H18Q38-6 54 0Q38 6 18 7.5H-12Z", ink),
        Shape("M-18-17Q-13-19-11-15V15Q-13 19-18 17Z", ink),
        Shape("M-18-4.5Q-30-8-42-4V4Q-30 8-18 4.5Z" + circle(-46, 0, 6.5), ink),
        stroke("M-6 0H34M-24-6V6M-30-6.5V6.5M-36-6V6", ground, 1.4),
    ]


def _pistol(ink: Colour, ground: Colour) -> list[Item]:
    """A revolver."""
    frame = (
        "M-24-22L-19-27H8V-26H42L44-31H48L49-26H50V-16H32V-11H9V-2H-14Q-21 0-22 9L-22 30"
        "Q-36 35-48 29Q-47 6-36-7Q-34-12-30-13Z"
    )
    hammer = "M-24-20L-29-27L-36-29L-35-32L-26-31L-19-24Z"
    return [
        Shape(frame, ink),
        Shape(hammer, ink),
        stroke("M-17-2Q-18 13-5 13Q7 13 5-3", ink, 3.2),
        Shape("M-11-3Q-11 6-4 8Q-8 3-6-3Z", ink),
        stroke(rectangle(-16, -23, 21, 16.5, 2), ground, 1.6),
        stroke("M-9-17.5H5M-9-12H5M10-16H32", ground, 1.4),
        stroke("M-33 1Q-41 11-42.5 26Q-35 28.5-27 26.5V8Q-27 2-33 1Z", ground, 1.3),
    ]


def _rifle(ink: Colour, ground: Colour) -> list[Item]:
    stock = "M-50 0L-31-0.5L-27 1L-21-3H52V0.2H27L25 4L-8 6L-20 6L-24 11L-29 9L-49 16Q-51 8-50 0Z"
    scope = "M-23-13H-16L-13-11.5H1L6-14H13V-5.5H6L1-7.5H-13L-16-6H-23Z"
    mounts = rectangle(-12, -8, 3, 6) + rectangle(-3, -8, 3, 6) + rectangle(48, -6, 2, 4)
    return [
        Shape(stock, ink),
        Shape(scope, ink),
        Shape(mounts, ink),
        stroke("M-18 5Q-18 11.5-13 11.5Q-8 11.5-8 5", ink, 1.8),
        stroke("M-14 0.4H25", ground, 0.8),
    ]
