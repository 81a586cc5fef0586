"""The size of the role cards, as a user writes it: a name, or two lengths in mm."""

import re

from tabletop.art.party.roles import CARD_SIZES, CardSize
from tabletop.errors import InputError, suggestion
from tabletop.render.paths import by

WIDTHS_MM = 41, 130  # Narrower is too small to read, and wider would not fit a home printer.
SHAPES = (
    1.25,
    1.8,
)  # Height over width. A portrait needs the first, and fills no more than the last.

_LENGTH = r"(\d{1,6}(?:[.,]\d{1,9})?)\s*(?:mm|мм)?"
_SIZE = re.compile(rf"{_LENGTH}\s*[x×*\u0445]\s*{_LENGTH}")  # Or the x of a Russian keyboard.


def card_size(written: str) -> CardSize:
    """The size to a hundredth of a mm, or an error if our cards cannot be drawn at it."""
    text = written.strip().lower()
    if text in CARD_SIZES:
        return CARD_SIZES[text]
    if not (found := _SIZE.fullmatch(text)):
        remedy = suggestion(text[:40], CARD_SIZES)
        raise InputError(
            f"`card_size`: unknown size {text[:40]!r}; {remedy}\n"
            "Or give a width and a height in mm, such as 70x120."
        )
    size = CardSize(*(round(float(side.replace(",", ".")), 2) for side in found.groups()))
    if fault := _fault(size):
        raise InputError(f"`card_size` {by(size)} mm: {fault}")
    return size


def size_name(size: CardSize) -> str:
    """The one way that a recipe writes it, so that equal decks are seen to be equal."""
    names = (name for name, stock in CARD_SIZES.items() if stock == size)
    return next(names, f"{size.width:g}x{size.height:g}")


def _fault(size: CardSize) -> str:
    (width, height), (least, most) = size, WIDTHS_MM
    low, high = (round(width * shape, 2) for shape in SHAPES)
    if width > height and not _fault(CardSize(height, width)):
        return f"role cards stand upright; give the width first, as {height:g}x{width:g}"
    if not least <= width <= most:
        return f"give a width of {least} to {most} mm"
    if not low <= height <= high:
        return f"a portrait would not fit; at that width, give a height of {low:g} to {high:g} mm"
    return ""
