"""The `gamecrafter` target: RGB images at the pixel sizes of that printer's products."""

from collections.abc import Iterator, Sequence

from tabletop.box.components import Board, Component, Deck, Standee, Token
from tabletop.phrases import listed, say
from tabletop.render.paths import by
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import page_png
from tabletop.targets.base import stock
from tabletop.targets.base.artwork import sides
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job, scratch
from tabletop.targets.base.order import Order
from tabletop.targets.base.stock import PX_PER_MM, Product
from tabletop.targets.gamecrafter.products import BOARDS, choices_for, product_for


def jobs(order: Order) -> Iterator[Job | str]:
    chits, unfit = [], []
    for component in _components(order):
        if not (product := product_for(component)):
            unfit.append(component)
        elif isinstance(component, Token) and component.chit:
            chits.append((component, product))
        else:
            yield from stock.images(component, product)
    yield from map(_no_product, stock.alike(unfit))
    if chits:
        yield Job(_chits, (tuple(chits),), 0.2)


def checks(built: Built) -> Iterator[Job]:
    for component in _components(built.order):
        if product := product_for(component):
            is_chit = isinstance(component, Token) and component.chit is not None
            seconds = 0.5 if isinstance(component, Board) else 0.05
            yield Job(stock.check_images, (built, component, product, is_chit), seconds)


def _components(order: Order) -> list[Component]:
    """Its standees are with its boxes."""
    boxes = (box.squared(BOARDS[0].size[0]) if box.squared else box for box in order.boxes)
    flat = (thing for box in boxes for thing in box.contents if not isinstance(thing, Standee))
    return [thing for thing in flat if isinstance(thing, Board | Token | Deck)]


def _no_product(alike: Sequence[Component]) -> str:
    if choices := choices_for(alike[0]):
        return stock.no_such_size(alike, choices)
    return say(
        "Left out, at {size} mm: {name}. Of loose pieces, only round tokens have a stock size.",
        name=listed(each.name for each in alike),
        size=by(alike[0].outline.size),
    )


def _chits(lines: Sequence[tuple[Token, Product]]) -> Iterator[File]:
    drawings = [t.chit(p.bled[0], p.size[0] - 2 * p.bleed_mm) for t, p in lines if t.chit]
    pdf = scratch(to_pdf(drawings))
    for number, (token, product) in enumerate(lines):
        png, (side,) = page_png(pdf, number, product.px, PX_PER_MM), sides(token)
        about = product.about(token.name, [say("both faces")])
        yield File(side.path, png, about, product.bled, product.px, count=token.count)
