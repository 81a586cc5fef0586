"""A two-sided test sheet that tells which edge a printer flips on, and how far its backs stray."""

from collections.abc import Iterator

from tabletop.phrases import say
from tabletop.render.colour import WHITE
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.impose import for_printing
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, circle, line, polar, polygon
from tabletop.render.pdf import to_pdf
from tabletop.render.sheet import GREY, INK, footer
from tabletop.targets.base.file import File
from tabletop.targets.base.order import MAX_OFFSET_MM
from tabletop.targets.print.card_slots import Method, deck_path

READINGS = [half / 2 for half in range(-2 * MAX_OFFSET_MM, 2 * MAX_OFFSET_MM + 1)]
X_STEP, Y_STEP = 3.5, 7.0  # How far apart the ticks of each gauge stand.
X_MIDDLE = -62.0  # The X gauge stands above the Y gauge.
SPOT: Point = (55, -62)  # From the middle of the front.


def calibration(fonts: Fonts, deck: str, paper: Paper, offset: Point) -> Iterator[File]:
    title = fonts.body.language(say("Calibration sheet"))
    front = [*_cross(), *_steps(fonts, say("Line up the backs"), _front_steps())]
    back = [
        *_gauges(fonts, offset),
        *_rings(fonts, deck, paper),
        *_steps(fonts, say("Hold this side to you, against a light"), _back_steps(offset)),
    ]
    # Both are drawn about the middle of the page, which stays put whichever way it is flipped.
    pages = [
        Drawing(*paper.size, (place(items, paper.width / 2, paper.height / 2), *foot))
        for items, foot in ((front, footer(fonts, paper, title)), (back, []))
    ]
    about = say("Print this on both sides before the cards, to find your printer's --back-offset.")
    pdf = for_printing(to_pdf(pages, title))
    yield File.pdf(f"calibration-{paper.name}.pdf", pdf, about, paper.size, cover=1)


def _front_steps() -> list[str]:
    return [
        say(
            "Print both pages on the two sides of one sheet of thin paper. Use the tray and the "
            "settings that you will use for the cards."
        ),
        say("Measure the ruler below. If it is not 100 mm long, turn off scaling and print again."),
        say("Turn the sheet over and read on."),
    ]


def _back_steps(offset: Point) -> list[str]:
    return [
        say("The black spot shows in one of the rings, which names the file to print."),
        say("On each gauge, read the number of the tick that the line behind it covers best."),
        say(
            "If those are the ticks with arrows, your files are right (they have {offset}). "
            "Otherwise build again with your two numbers: add --back-offset X,Y to the command.",
            offset=f"{offset[0]:g},{offset[1]:g}",
        ),
        say("If a line misses its gauge, or moves from sheet to sheet, print the fold-over cards."),
    ]


def _cross() -> list[Item]:
    reach = Y_STEP * len(READINGS) / 2
    top = X_MIDDLE - X_STEP * len(READINGS) / 2
    return [
        stroke(line((-reach, 0), (reach, 0)) + line((0, top), (0, MARGIN_MM)), INK, 0.5),
        Shape(circle(*SPOT, 7), INK),
    ]


def _gauges(fonts: Fonts, offset: Point) -> list[Item]:
    """Two staircases of ticks. Each tick lies as far from the middle as its number says."""
    font, ticks, labels = fonts.body, "", []
    for mm in READINGS:
        x, y, label = 2 * mm * Y_STEP, X_MIDDLE + 2 * mm * X_STEP, f"{mm:g}"
        ticks += line((mm, y - X_STEP / 2), (mm, y + X_STEP / 2))
        ticks += line((x - Y_STEP / 2, mm), (x + Y_STEP / 2, mm))
        labels += [
            font.line(label, mm + 8, y, 2.9, INK, "end"),
            font.line(label, x, mm + 3.4, 2.9, INK),
        ]
    right, down = offset
    arrow = Shape("M-1.5 0L-5 -1.4V1.4Z", INK)
    return [
        stroke(ticks, INK, 0.3),
        *labels,
        place([arrow], right, X_MIDDLE + 2 * right * X_STEP),
        place([arrow], 2 * down * Y_STEP, down, turn=90),
        fonts.title.line("X", -MAX_OFFSET_MM, X_MIDDLE - 51, 8, INK),
        fonts.title.line("Y", -84, -13, 8, INK),
    ]


def _rings(fonts: Fonts, deck: str, paper: Paper) -> list[Item]:
    """Where the front's spot shows through, after a flip on each edge."""
    x, y = SPOT
    places: dict[Method, Point] = {"long-edge": (-x, y), "short-edge": (x, -y)}
    return [
        item
        for method, (u, v) in places.items()
        for item in (
            stroke(circle(u, v, 11), INK, 0.4),
            fonts.bold.line(deck_path(deck, paper, method), u, v + 16, 3.8, INK),
        )
    ]


def _steps(fonts: Fonts, title: str, steps: list[str]) -> list[Item]:
    language = fonts.body.language
    is_rtl = language.direction == "rtl"
    edge, badge, left = (26, 22.5, -88) if is_rtl else (-88, -84.5, -78)
    items: list[Item] = [
        fonts.title.line(
            language(title), edge, 30, 7, INK, "end" if is_rtl else "start", within=114
        )
    ]
    y = 40.0
    for number, step in enumerate(steps, 1):
        words = fonts.body.paragraph(language(step), (left, y, 104, 24), 4.1, INK)
        items += [
            Shape(polygon(polar(3.5, 90 * n, (badge, y + 2.6)) for n in range(4)), GREY),
            fonts.bold.line(str(number), badge, y + 2.6, 3.8, WHITE),
            *words,
        ]
        y += 5.1 * len(words) + 4.5
    return items
