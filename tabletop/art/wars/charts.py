"""Charts in the game's look: rates with their intervals, a histogram, and heat on the board."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from tabletop.art.wars.field import HEX, outlines, spot
from tabletop.art.wars.positions import on_hexes
from tabletop.art.wars.tokens import TokenFace, token_at
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.phrases import say
from tabletop.render.colour import Colour, clearest, legible, mix
from tabletop.render.drawing import Drawing, Item, Shape, stroke
from tabletop.render.paths import line, rectangle

WIDTH = 130.0
ROW = 12.0
AXIS = 8.0  # The height of the numbers under a chart.
LEFT, RIGHT = 31.0, 102.0  # Where bars begin, and where the longest ends.
COLUMNS = 40


class Bar(NamedTuple):
    """A figure, the bounds of its interval, and the same in words."""

    label: str
    value: float
    interval: tuple[float, float] | None
    text: str
    bounds: str
    token: TokenFace | None = None


def bar_chart(
    kit: Kit,
    title: str,
    bars: Sequence[Bar],
    most: float,
    *,
    percent: bool = True,
    even: float | None = None,
) -> Drawing:
    """Bars from zero, with a whisker for each interval. The axis reaches at least `most`.

    A dashed line marks `even`, where they would end if they were all equal.
    """
    ticks, bottom = _ticks(most), ROW * len(bars)
    scale = (RIGHT - LEFT) / ticks[-1]
    items: list[Item] = []
    for tick in ticks:
        label = f"{100 * tick:g}%" if percent else f"{tick:g}"
        items += _grid_line(kit, LEFT + tick * scale, bottom, label)
    for row, bar in enumerate(bars):
        items += _bar(kit, bar, ROW * (row + 0.5), scale)
    if even is not None:
        items += _marker(kit, LEFT + even * scale, 0, bottom)
    spoken = "; ".join(f"{bar.label} {bar.text} {bar.bounds}" for bar in bars)
    return Drawing(WIDTH, bottom + AXIS, tuple(items), f"{title}: {spoken}")


def histogram(kit: Kit, title: str, counts: Counter[int], median: int, most: int) -> Drawing:
    """How often each amount came up. The last column takes in all that lies beyond `most`."""
    ticks, bottom, margin = _ticks(max(most, COLUMNS)), 3 * ROW, 5.0
    per_column = ceil(ticks[-1] / COLUMNS)
    columns: Counter[int] = Counter()
    for amount, count in counts.items():
        columns[int(min(amount, ticks[-1] - 1) // per_column)] += count
    scale, tallest = (WIDTH - 2 * margin) / ticks[-1], max(columns.values(), default=1)
    items = [i for t in ticks for i in _grid_line(kit, margin + t * scale, bottom, f"{t:g}")]
    for column, count in sorted(columns.items()):
        left, height = margin + column * per_column * scale, (bottom - 7) * count / tallest
        box = rectangle(left + 0.2, bottom - height, per_column * scale - 0.4, height)
        items.append(Shape(box, kit.theme.metal))
    x = margin + min(median, ticks[-1]) * scale
    items += _marker(kit, x, 5, bottom)
    word, middle = kit.language(say("median")), min(max(x, 8), WIDTH - 8)
    items.append(kit.fonts.bold.line(word, middle, 2, 4, kit.theme.text, within=16))
    return Drawing(WIDTH, bottom + AXIS, tuple(items), title)


def heat_map(
    kit: Kit, title: str, grid: Grid, heat: Mapping[Hex, float], colour: Colour, most: float
) -> Drawing:
    """Each hex lit by its share of `most`, and marked with its figure."""
    theme = kit.theme
    items: list[Item] = []
    for name in grid.open:
        fill = mix(mix(theme.ground, theme.hex, 0.6), colour, heat[name] / (most or 1))
        ink, (x, y) = clearest(fill, theme.paper, theme.ink), spot(grid, name)
        items += [
            Shape(outlines(grid, [name], inset=0.5), fill),
            kit.fonts.bold.line(f"{heat[name]:.0f}", x, y - 2, 12, ink, within=HEX - 6),
            kit.fonts.body.line(name, x, y + 9, 7.5, mix(fill, ink, 0.8)),
        ]
    drawing = on_hexes(kit, grid, grid.hexes, items)
    return Drawing(*drawing.size, drawing.items, title)


def _bar(kit: Kit, bar: Bar, y: float, scale: float) -> Iterator[Item]:
    theme, family = kit.theme, bar.token and bar.token.family
    colour = kit.livery(family).colour if family else theme.metal
    if bar.token:
        yield token_at(kit, bar.token, 4.8, y, 9.4)
    start = 11.5 if bar.token else 0
    label = kit.fonts.heading.upper(kit.language(bar.label))
    size = min(5.8, (LEFT - 2 - start) / kit.fonts.heading.width(label, 1, 0.05))
    yield kit.fonts.heading.line(label, start, y, size, theme.text, "start", tracking=0.05)
    fill = legible(colour, theme.ground, theme.text, 2.4)
    yield Shape(rectangle(LEFT, y - 3.5, bar.value * scale, 7), fill)
    if bar.interval:
        low, high = (LEFT + bound * scale for bound in bar.interval)
        yield from _whisker(kit, low, high, y)
    room = WIDTH - RIGHT - 2
    yield kit.fonts.bold.line(bar.text, WIDTH, y - 2.2, 5, theme.text, "end", within=room)
    yield kit.fonts.body.line(bar.bounds, WIDTH, y + 2.7, 4, theme.muted, "end", within=room)


def _whisker(kit: Kit, low: float, high: float, y: float) -> list[Item]:
    path = line((low, y), (high, y)) + "".join(
        line((x, y - 1.6), (x, y + 1.6)) for x in (low, high)
    )
    return [
        stroke(path, kit.theme.ground, 0.9, rounded=True),
        stroke(path, kit.theme.text, 0.4, rounded=True),
    ]


def _marker(kit: Kit, x: float, top: float, bottom: float) -> list[Item]:
    path = line((x, top), (x, bottom))
    return [stroke(path, kit.theme.ground, 0.4), stroke(path, kit.theme.text, 0.4, 1, 1)]


def _grid_line(kit: Kit, x: float, bottom: float, label: str) -> list[Item]:
    faint = mix(kit.theme.ground, kit.theme.muted, 0.3)
    return [
        stroke(line((x, 0), (x, bottom + 1)), faint, 0.25),
        kit.fonts.body.line(label, x, bottom + 4.5, 4, kit.theme.muted),
    ]


def _ticks(most: float) -> list[float]:
    """Round numbers from zero to `most` or just past it."""
    most = most or 1
    unit = 10.0 ** floor(log10(most / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if 5 * unit * times >= most)
    return [step * n for n in range(ceil(round(most / step, 9)) + 1)]
