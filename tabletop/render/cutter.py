"""What a cut file shares with its sheet: two squares, to line a cutter up and to check it."""

from tabletop.render.colour import Colour
from tabletop.render.drawing import Item, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, around, rectangle
from tabletop.render.sheet import GREY, INK, in_mm

SQUARE_MM = 10.0
CUT, SCORE, HAIRLINE_MM = "#ff0000", "#0000ff", 0.035  # What most laser shops ask for.


def cutter_squares(paper: Paper, colour: Colour, width: float) -> list[Item]:
    boxes = (around(at, (SQUARE_MM, SQUARE_MM)) for at in _top_corners(paper))
    return [stroke(rectangle(*box), colour, width) for box in boxes]


def printed_squares(fonts: Fonts, paper: Paper) -> list[Item]:
    size = fonts.body.language(in_mm(SQUARE_MM))
    labels = (fonts.body.line(size, *at, 2.4, GREY, within=9) for at in _top_corners(paper))
    return [*cutter_squares(paper, INK, 0.15), *labels]


def between_squares(paper: Paper) -> float:
    """The room for a heading."""
    return paper.width - 2 * (MARGIN_MM + SQUARE_MM + 2)


def _top_corners(paper: Paper) -> list[Point]:
    inside = MARGIN_MM + SQUARE_MM / 2
    return [(inside, inside), (paper.width - inside, inside)]
