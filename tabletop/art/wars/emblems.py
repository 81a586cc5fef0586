"""The families' emblems, which tell them apart where colour cannot. Each is 100 units tall."""

from tabletop.art.slots import EMBLEM
from tabletop.art.theirs import theirs
from tabletop.kit import Kit
from tabletop.render.colour import Colour
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import around, circle, star

_STEM = "M-5 8H5Q6 36 22 50H-22Q-6 36-5 8Z"

EMBLEMS = {
    "club": circle(0, -27, 23)
    + circle(-27, 11, 23)
    + circle(27, 11, 23)
    + circle(0, 0, 12)
    + _STEM,
    "diamond": "M0-54Q17-23 40 0Q17 23 0 54Q-17 23-40 0Q-17-23 0-54Z",
    "heart": "M0 48C-12 28-50 6-50-21C-50-50-9-56 0-24C9-56 50-50 50-21C50 6 12 28 0 48Z",
    "spade": "M0-54C12-32 46-14 46 11C46 36 12 42 0 16C-12 42-46 36-46 11C-46-14-12-32 0-54Z"
    + _STEM,
    "star": star(0, 5, 57, 23, 5),
    "moon": "M20-48A50 50 0 1 0 44 28A42 42 0 0 1 20-48Z",
    "crown": "M-42 42L-52-32L-22-2L0-46L22-2L52-32L42 42Z",
    "bolt": "M20-54L-34 10H-6L-20 54L34-12H6Z",
}


def emblem(kit: Kit, family: str, x: float, y: float, size: float, colour: Colour) -> Item:
    name = kit.livery(family).emblem
    if picture := theirs(kit, EMBLEM, f"{family}-emblem", name):
        return picture.sign(around((x, y), (size * 1.2, size * 1.2)), colour)
    return place([Shape(EMBLEMS[name], colour)], x, y, scale=size / 100)
