"""The bottom of the game's own box, which a buyer turns over to read."""

from collections.abc import Sequence
from pathlib import Path

from tabletop.phrases import say
from tabletop.render.drawing import Item, Picture, stroke
from tabletop.render.look import Look
from tabletop.render.paths import Rect, Size, around, inset, line, rectangle
from tabletop.targets.boxes.faces import Sample
from tabletop.targets.boxes.labels import Label
from tabletop.targets.boxes.walls import bands, capitals, frame, row, words

PHOTO_MM = 177.8, 118.53


def underside(
    look: Look, label: Label, photo: Path, shown: Sequence[Sample], size: Size
) -> list[Item]:
    """The title and blurb, then the laid table beside the contents, some pieces, and the credit."""
    theme, fonts = look.theme, look.fonts
    box = inset(around((0, 0), size), 7)
    inner = inset(box, 11)
    heights = 30, 27 if label.blurb else 0, PHOTO_MM[1], 25.4 if shown else 0, 11
    title, blurb, middle, pieces, credit = bands(inner, [mm / inner[3] for mm in heights])
    x, y, width, height = middle
    picture, column = (x, y, *PHOTO_MM), (x + PHOTO_MM[0] + 7, y, width - PHOTO_MM[0] - 7, height)
    return [
        *frame(box, theme.metal, 1.1),
        *label.covers.title(title),
        *words(fonts.body, label.blurb, blurb, 6.8, theme.text),
        Picture(photo.read_bytes(), "image/jpeg", picture),
        stroke(rectangle(*picture), theme.metal, 0.8),
        *_facts(look, label, column),
        *row(look, shown, pieces),
        *words(fonts.body, label.credit, credit, 3.7, theme.muted),
    ]


def _facts(look: Look, label: Label, box: Rect) -> list[Item]:
    theme, fonts, (x, y, width, height) = look.theme, look.fonts, box
    items: list[Item] = []
    if label.players:
        badge = (x, y, width, 26)
        items += frame(badge, theme.metal, 0.6)
        items += capitals(fonts.heading, label.players, inset(badge, 7), 10, theme.text)
        y, height = y + 34, height - 34
    heading = look.language(say("In the box"))
    listing = (x, y + 14, width, min(height - 14, 10 * len(label.contents)))
    return [
        *items,
        *capitals(fonts.heading, heading, (x, y, width, 9), 8, theme.metal),
        stroke(line((x, y + 11), (x + width, y + 11)), theme.metal, 0.35),
        *words(fonts.body, "\n".join(label.contents), listing, 6, theme.text),
    ]
