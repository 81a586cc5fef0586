"""Pictures of how a strip becomes a standee."""

from collections.abc import Sequence
from itertools import pairwise

from tabletop.phrases import say
from tabletop.render.colour import WHITE, Colour
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.paths import Point, circle, line, polygon, star
from tabletop.render.sheet import GREY, INK

STEPS_MM, STEP_MM = 47.0, 46.0  # The height of the row, and the width of each step.
SHADE = "#d9d9d9"
EDGE = (13.0, -3.0)  # A strip's width, seen at a slant.

# Each picture is a strip's edge, from its far end to its near one, with the table at y = 0.
_CREASED = [(-17, 0), (-11, 0), (-3, -15), (5, 0), (11, 3)]
_STANDING = [(-12, -1), (-6, 0), (-6, -17), (-6, 0), (0, 3)]
_FLAG = [(-8, -17), (-6, -23), (-4, -16.5)]


def steps(fonts: Fonts, at: Point, has_flags: bool) -> Item:
    """A row of steps, whose top is centred on `at`."""
    pictures = {
        say("Cut out, and score the dashed lines."): _flat(),
        say("Fold at the head, and glue inside, down to the feet."): _creased(),
        say("Bend the feet outwards."): _standing(),
    }
    if has_flags:
        pictures[say("Fold a flag without glue, and hang it over the head.")] = _flagged()
    items: list[Item] = []
    for n, (words, picture) in enumerate(pictures.items()):
        x = (n - (len(pictures) - 1) / 2) * STEP_MM
        box = (x - STEP_MM / 2 + 2, 32.5, STEP_MM - 4, 11)
        items += [
            place(picture, x, 27),
            fonts.title.line(str(n + 1), x - 18, 6, 6, INK),
            *fonts.body.paragraph(fonts.body.language(words), box, 3, INK, "middle", leading=1.15),
        ]
    return place(items, *at)


def _flat() -> list[Item]:
    folds = "".join(line((x, -15), (x, -4)) for x in (-14, 0, 14))
    return [
        Shape(polygon([(-19, -15), (19, -15), (19, -4), (-19, -4)]), WHITE, INK, 0.25),
        stroke(folds, GREY, 0.2, 1, 0.7),
        *(place(_pawn(), side * 7, -9.5, turn=-90 * side, scale=0.9) for side in (-1, 1)),
    ]


def _creased() -> list[Item]:
    return [*_strip(_CREASED), place(_pawn(), 7.6, -9, turn=-26, scale=0.95)]


def _standing() -> list[Item]:
    return [*_strip(_STANDING), place(_pawn(), 0.5, -9.5, turn=-2)]


def _flagged() -> list[Item]:
    far, near = _strip(_FLAG, SHADE)
    return [far, *_standing(), near, Shape(star(1.6, -21.2, 2.3, 0.95, 5), INK)]


def _strip(edge: Sequence[Point], near: Colour = WHITE) -> list[Item]:
    """Its panels. Those of the far half show their unprinted side."""
    panels = [
        polygon([a, b, *((x + EDGE[0], y + EDGE[1]) for x, y in (b, a))]) for a, b in pairwise(edge)
    ]
    return [
        Shape(panel, SHADE if n < len(panels) / 2 else near, INK, 0.25, rounded=True)
        for n, panel in enumerate(panels)
    ]


def _pawn() -> list[Item]:
    return [Shape(circle(0, -3.6, 2) + "M-3.4 5.6L-2.4-0.4Q0-2 2.4-0.4L3.4 5.6Z", INK)]
