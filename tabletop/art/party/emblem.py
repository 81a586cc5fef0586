"""A crest with an initial, for a role that has no portrait.

The role's key chooses the crest's outline, what flanks it and the sky behind, so that roles of
one colour and one initial can still be told apart.
"""

import unicodedata
from hashlib import sha256
from itertools import dropwhile, takewhile

from tabletop.art import deco
from tabletop.art.anatomy import symmetric
from tabletop.art.palette import Palette, both, within_greys
from tabletop.art.party import scenery
from tabletop.render.colour import Colour, mix
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.font import Font
from tabletop.render.paths import circle, hexagon, line, polar, rectangle, star

CENTRE = 0, 51
LETTER_SIZE, LETTER_ROOM = 34, 29
GREYS = 0.49, 0.56  # With no pale face in it, a crest needs a light colour to match the portraits.
OUTLINES = (
    circle(0, 0, 25),
    hexagon(0, 0, 47),
    star(0, 0, 28, 23.4, 8),
    deco.stepped((-22, -24, 44, 48), 3),
    symmetric("M0-27Q10-21 22-22L22 4Q21 20 0 29"),
    symmetric("M0-28Q21-22 21-4L21 20L15 20L15 24L0 27"),
    symmetric("M0-27Q13-27 15-15Q27-13 27 0Q27 13 15 15Q13 27 0 27"),
)


def poster(p: Palette, font: Font, name: str, key: str) -> list[Item]:
    p = Palette.of(p.theme, within_greys(p.accent, *GREYS))
    lots = sha256(key.encode()).digest()
    sky = (_sunrise, _ripples, _chevrons, _scales)[lots[0] % 4]
    flank = (_wing, _laurel, _fan, _spires)[lots[1] % 4]
    outline = OUTLINES[lots[2] % len(OUTLINES)]
    return [
        *scenery.glow(p, CENTRE),
        sky(p),
        *scenery.disc(p, CENTRE, 37),
        place([both(*flank(p)), *_crest(p, outline), *_letter(p, font, initial(name))], *CENTRE),
    ]


def initial(name: str) -> str:
    """The first letter or digit, with the marks that sit on it; failing that, the first sign."""
    name = unicodedata.normalize("NFC", name.strip())
    word = "".join(dropwhile(lambda each: not each.isalnum(), name)) or name
    marks = takewhile(lambda each: unicodedata.category(each).startswith("M"), word[1:3])
    return word[:1] + "".join(marks)


def _letter(p: Palette, font: Font, letter: str) -> list[Item]:
    capital = font.upper(letter)
    size = min(LETTER_SIZE, LETTER_ROOM / (font.width(capital, 1) or 1))
    if p.theme.line_art:
        return [font.line(capital, 0, 0, size, mix(p.accent, p.ink, 0.25))]
    return [
        font.line(capital, 0.8, 0.8, size, p.halo),
        font.line(capital, 0, 0, size, mix(p.blaze, p.light, 0.8)),
    ]


def _crest(p: Palette, outline: str) -> list[Item]:
    field = p.light if p.theme.line_art else mix(p.night, p.dusk, 0.6)
    bevel = Shape("M-40 40L40-40V40Z", _tarnish(p))
    return [
        p.shaded(outline, p.metal, bevel),
        p.pen(outline, 0.4),
        place([Shape(outline, field, p.ink, 0.4)], scale=0.91),
        place([p.pen(outline, 0.5, p.metal)], scale=0.83),
        Shape(star(0, -33.4, 4.6, 1.5, 4), p.light, p.ink, 0.3),
        both(Shape(deco.diamond(7.4, -31.4, 1.5), p.metal, p.ink, 0.3)),
        Shape(deco.diamond(0, 33.4, 2.4), p.metal, p.ink, 0.3),
    ]


def _tarnish(p: Palette) -> Colour:
    return mix(p.metal, p.umber, 0.4)


def _gilt(p: Palette, path: str, shadow: str) -> list[Item]:
    return [Shape(path, p.metal), Shape(shadow, _tarnish(p)), p.pen(path, 0.3)]


def _wing(p: Palette) -> list[Item]:
    def feather(length: float) -> list[Item]:
        outline = f"M0-2.4H{length}Q{length - 1} 2.4 {length - 7} 2.4H0Z"
        return _gilt(p, outline, f"M0 0.6H{length - 2}Q{length - 4} 2.4 {length - 7} 2.4H0Z")

    feathers = ((18, 25, 2), (13, 30, -3), (8, 34, -8), (3, 38, -13), (-2, 41, -18), (-7, 43, -23))
    return [place(feather(length), 6, y, turn=turn) for y, length, turn in feathers]


def _laurel(p: Palette) -> list[Item]:
    leaf = _gilt(p, "M0 0Q-4-5 0-10.4Q4-5 0 0Z", "M0 0V-10.4Q4-5 0 0Z")
    return [
        place(leaf, *polar(33, turn), turn=turn - 90 + splay)
        for turn in range(48, 170, 13)
        for splay in (34, -22)
    ]


def _fan(p: Palette) -> list[Item]:
    gold = _gilt(p, "M0 0L-3.4-39L0-45L3.4-39Z", "M0 0V-45L3.4-39Z")
    dark = [Shape("M0 0L-3-35L0-40L3-35Z", p.night, p.metal, 0.3)]
    return [
        *(place(dark, turn=turn) for turn in range(54, 130, 18)),
        *(place(gold, turn=turn) for turn in range(45, 140, 18)),
    ]


def _spires(p: Palette) -> list[Item]:
    def spire(top: float) -> list[Item]:
        outline = f"M-3 50V{top + 5}H-1.8V{top + 2}L0 {top - 3}L1.8 {top + 2}V{top + 5}H3V50Z"
        windows = "".join(rectangle(x, top + 8, 0.6, 42 - top) for x in (-1.6, 1))
        shadow = f"M0 50V{top - 3}L1.8 {top + 2}V{top + 5}H3V50Z"
        return [*_gilt(p, outline, shadow), Shape(windows, p.night)]

    return [place(spire(top), x) for x, top in ((41, 10), (35, -4), (29, -18))]


def _pattern(p: Palette, path: str) -> Item:
    return p.pen(path, 0.6, mix(p.dusk, p.halo, 0.5))


def _sunrise(p: Palette) -> Item:
    return scenery.rays(p, CENTRE, 36, 0.35)


def _ripples(p: Palette) -> Item:
    return _pattern(p, "".join(circle(*CENTRE, radius) for radius in range(42, 116, 4)))


def _chevrons(p: Palette) -> Item:
    rows = (line(*((x, y + x % 20 * 0.7) for x in range(-50, 51, 10))) for y in range(-55, 100, 5))
    return _pattern(p, "".join(rows))


def _scales(p: Palette) -> Item:
    arcs = (
        f"M{x - 5} {y}a5 5 0 0 1 10 0"
        for y in range(-50, 105, 5)
        for x in range(-50 + y % 10, 56, 10)
    )
    return _pattern(p, "".join(arcs))
