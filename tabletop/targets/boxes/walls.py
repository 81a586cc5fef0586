"""What is printed on each wall of a box. Every wall is drawn upright, about the origin."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from tabletop.render.colour import BLACK, Colour, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.fonts import Font
from tabletop.render.look import Look
from tabletop.render.paths import Rect, Size, around, inset, line, polar, polygon, rectangle, star
from tabletop.targets.boxes.faces import Sample
from tabletop.targets.boxes.labels import Label
from tabletop.targets.boxes.nets import Net

ASPECTS = 0.55, 3.4  # The narrowest and the widest cover that we ask for.
FRAMED_MM = 24.0  # A wall that is this high has room for a frame.


class Flat(NamedTuple):
    """A net on the `page` that is printed for it. Print keeps `drift` away from each fold."""

    net: Net
    page: Rect
    drift: float = 0.0


Back = Callable[[Size], list[Item]]


def dressed(look: Look, label: Label, flat: Flat, back: Back | None = None) -> Drawing:
    """One colour runs over the whole page, so that no cut or fold can show an edge."""
    items: list[Item] = []
    for panel in flat.net.walls:
        x, y, width, height = inset(panel.rect, flat.drift)
        y, height = y + panel.notch, height - panel.notch
        size = (height, width) if panel.turn % 180 else (width, height)
        match panel.role:
            case "front":
                wall = _front(label, size)
            case "back":
                wall = back(size) if back else []
            case role:
                wall = _strip(look, label, size, is_end=role == "end")
        items.append(place(wall, x + width / 2, y + height / 2, turn=panel.turn))
    left, top, *page = flat.page
    ground = Shape(rectangle(*inset(flat.page, -1)), look.theme.ground)
    return Drawing(page[0], page[1], (place([ground, *items], -left, -top),), label.game)


def small_back(
    look: Look, label: Label, shown: Sequence[Sample], size: Size, *, is_deck: bool
) -> list[Item]:
    """A heading, a few of the things inside, the blurb, and how many there are for how many."""
    theme, fonts, (width, height) = look.theme, look.fonts, size
    unit = min(width / 65, height / 53, 1.5)
    box = inset(around((0, 0), size), 2.2 * unit)
    text = label.blurb if unit > 0.7 else ""  # It would be too small to read.
    shares = (0.1, 0.44 if is_deck else 0.36, 0.32, 0.08) if text else (0.16, 0.6, 0, 0.12)
    heading, pictures, blurb, foot = bands(inset(box, 3.2 * unit), shares)
    facts = "  ·  ".join(filter(None, [*label.contents, label.players]))
    return [
        *frame(box, theme.metal, 0.4 * unit),
        *capitals(fonts.heading, label.name, heading, 5.4 * unit, theme.metal),
        *(fan if is_deck else row)(look, shown, inset(pictures, 0.6 * unit)),
        *words(fonts.body, text, blurb, 2.9 * unit, theme.text),
        *capitals(fonts.heading, facts, foot, 3.6 * unit, theme.metal),
    ]


def frame(box: Rect, colour: Colour, weight: float) -> list[Item]:
    """A line with a finer one inside it, which cuts the corners."""
    x, y, width, height = inset(box, 2.2 * weight)
    cut, right, foot = 5 * weight, x + width, y + height
    upper = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
    lower = [(right, foot - cut), (right - cut, foot), (x + cut, foot), (x, foot - cut)]
    return [
        stroke(rectangle(*box), colour, weight),
        stroke(polygon(upper + lower), colour, weight / 2.5),
    ]


def bands(box: Rect, shares: Sequence[float]) -> Iterator[Rect]:
    """A box divided from top to bottom, with whatever is left over as gaps."""
    x, y, width, height = box
    gap = (1 - sum(shares)) / (len(shares) - 1)
    for share in shares:
        yield x, y, width, share * height
        y += (share + gap) * height


def words(font: Font, text: str, box: Rect, size: float, colour: Colour) -> list[Item]:
    """`labels` keeps a text short. It may still be one long word, so there is no least size."""
    if not text:
        return []
    (x, y, width, height), size = box, min(size, box[3] / 1.25)
    # Lines of about one length leave no word alone on the last.
    whole = 1.06 * font.width(text, size)
    even = width if "\n" in text else min(width, whole / ceil(whole / width) + 2 * size)
    box = (x + (width - even) / 2, y, even, height)
    return [font.block(text, box, size, colour, smallest=size / 40)]


def capitals(font: Font, text: str, box: Rect, size: float, colour: Colour) -> list[Item]:
    x, y, width, height = box
    text = font.upper(text)
    size = min(size, height, width / (font.width(text, 1, 0.12) or 1))
    return [font.line(text, x + width / 2, y + height / 2, size, colour, tracking=0.12)]


def fan(look: Look, samples: Sequence[Sample], box: Rect) -> Iterator[Item]:
    """Cards as a hand holds them, with the first on top."""
    x, y, width, height = box
    across, down = samples[0].outline.size
    scale = min(0.88 * height / down, (0.44 if samples[1:] else 0.9) * width / across)
    reach = 2.5 * across * scale
    turns = [[0.0], [-7.0, 7.0], [0.0, -14.0, 14.0]][len(samples) - 1]
    for each, turn in reversed(list(zip(samples, turns, strict=True))):
        at = polar(reach, turn, (x + width / 2, y + 0.46 * height + reach))
        yield place(_sample(look, each, scale), *at, turn=turn)


def row(look: Look, samples: Sequence[Sample], box: Rect) -> Iterator[Item]:
    """Side by side, all to one scale."""
    x, y, width, height = box
    widths = [1.14 * each.outline.width for each in samples]
    scale = min(
        [1.0, *(min(width / sum(widths), height / each.outline.height) for each in samples)]
    )
    x += (width - scale * sum(widths)) / 2
    for each, room in zip(samples, widths, strict=True):
        yield place(_sample(look, each, scale), x + scale * room / 2, y + height / 2)
        x += scale * room


def _sample(look: Look, sample: Sample, scale: float) -> list[Item]:
    outline = sample.outline
    edge = stroke(outline.path(), mix(look.theme.metal, BLACK, 0.25), 0.2 / scale)
    return [place([place([sample.picture], clip=outline.path()), edge], scale=scale)]


def _front(label: Label, size: Size) -> list[Item]:
    cover = label.covers.cover(min(max(size[0] / size[1], ASPECTS[0]), ASPECTS[1]))
    scale = min(size[0] / cover.width, size[1] / cover.height)
    whole = place(cover.items, clip=rectangle(0, 0, *cover.size))
    return [Drawing(*cover.size, (whole,)).at(0, 0, scale=scale)]


def _strip(look: Look, label: Label, size: Size, *, is_end: bool) -> list[Item]:
    """A narrow wall: the title, or on an end what is inside. A high one has a second line."""
    (width, height), font, metal = size, look.fonts.heading, look.theme.metal
    if height >= FRAMED_MM:
        box = inset(around((0, 0), size), 0.08 * min(size))
        first, second = bands(inset(box, 0.13 * min(size)), (0.68, 0.24))
        below = label.contents[0] if is_end else label.name or label.players
        rest = [*frame(box, metal, min(size) / 80), *capitals(font, below, second, height, metal)]
        first = first if below else (first[0], -first[3] / 2, *first[2:])
    else:
        first = around((0, 0), (0.62 * width, min(0.66 * height, 10)))
        rest = _flourishes(0.34 * width, 0.46 * width, min(height / 8, width / 50), metal)
    if is_end and label.name:
        return [*rest, *capitals(font, label.name, first, 0.8 * first[3], look.theme.text)]
    return [*rest, *label.covers.title(first)]


def _flourishes(near: float, far: float, radius: float, colour: Colour) -> list[Item]:
    """A rule with a diamond on it, at each end of a line of words."""
    rules = "".join(line((side * near, 0), (side * far, 0)) for side in (-1, 1))
    gems = "".join(star(side * (near + far) / 2, 0, radius, radius, 2) for side in (-1, 1))
    return [stroke(rules, colour, 0.25), Shape(gems, colour)]
