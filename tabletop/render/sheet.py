"""What every printed sheet carries, so that a wrong scale is caught before the scissors."""

from tabletop.phrases import say, say_n
from tabletop.render.drawing import Group, Item, place, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.paper import MARGIN_MM, MM_PER_INCH, Paper
from tabletop.render.paths import line

INK, GREY = "#1a1a1a", "#666666"
RULER_MM = 100
FOOTER_MM = 11.0  # Its height, above the bottom margin.
TRUE_SIZE = say("Print at 100% (actual size), not “fit to page”.")


def in_mm(length: float | str) -> str:
    return say("{length} mm", length=length if isinstance(length, str) else f"{length:g}")


def ruler(fonts: Fonts, x: float, y: float, turn: float = 0) -> Group:
    """100 mm from (x, y), with centimetres above the line and inches below. It is 10 mm high."""
    font, language = fonts.body, fonts.body.language
    ticks = line((0, 0), (RULER_MM, 0))
    for mm in range(RULER_MM + 1):
        ticks += line((mm, 0), (mm, -2.4 if mm % 10 == 0 else -1.7 if mm % 5 == 0 else -1))
    for eighth in range(int(RULER_MM / MM_PER_INCH * 8) + 1):
        at = eighth * MM_PER_INCH / 8
        ticks += line((at, 0), (at, 2.4 if eighth % 8 == 0 else 1.7 if eighth % 4 == 0 else 1))
    labels = [font.line(str(mm), mm, -3.8, 2.2, INK) for mm in range(10, RULER_MM, 10)]
    labels.append(font.line(language(in_mm(RULER_MM)), RULER_MM + 1.6, -3.8, 2.2, INK, "end"))
    for n in (1, 2, 3):
        inches = language(say_n("{n} in", "{n} in", n))
        labels.append(font.line(inches, n * MM_PER_INCH, 3.8, 2.2, INK))
    return place([stroke(ticks, INK, 0.15), *labels], x, y, turn=turn)


def footer(fonts: Fonts, paper: Paper, caption: str) -> list[Item]:
    """A ruler at the left of the sheet's foot, and a caption at the right."""
    y, right = paper.height - MARGIN_MM - 5, paper.width - MARGIN_MM
    room, language = paper.width - 2 * MARGIN_MM - RULER_MM - 8, fonts.body.language
    return [
        ruler(fonts, MARGIN_MM + 0.5, y),
        fonts.bold.line(language(caption), right, y - 2, 3.2, INK, "end", within=room),
        fonts.body.line(language(TRUE_SIZE), right, y + 2.4, 3.0, GREY, "end", within=room),
    ]
