"""The `gamecrafter` target: RGB images at the pixel sizes of that printer's products."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from PIL import ImageDraw

from tabletop.box.components import Board, Component, Deck, Token
from tabletop.errors import Finding
from tabletop.phrases import listed, say
from tabletop.render.paths import by
from tabletop.render.pdf import Page, to_pdf
from tabletop.render.pixels import page_png
from tabletop.render.sheet import in_mm
from tabletop.targets.base.artwork import BLEED_MM, Side, batches, pages_of, sides
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.base.file import File, preview_of_page
from tabletop.targets.base.job import Job, scratch
from tabletop.targets.base.order import Order
from tabletop.targets.gamecrafter.products import (
    BOARDS,
    PX_PER_MM,
    SAFE_MM,
    Product,
    choices_for,
    product_for,
)


def jobs(order: Order) -> Iterator[Job | str]:
    chits, unfit = [], defaultdict(list)
    for component in _components(order):
        if not (product := product_for(component)):
            unfit[type(component), component.outline].append(component)
        elif isinstance(component, Token) and component.chit:
            chits.append((component, product))
        else:
            seconds = 1.0 if isinstance(component, Board) else 0.3
            for faces, some in zip(
                batches(component.faces), batches(sides(component)), strict=True
            ):
                yield Job(_images, (component, product, some, pages_of(faces)), seconds)
    yield from map(_no_product, unfit.values())
    if chits:
        yield Job(_chits, (tuple(chits),), 0.2)


def checks(built: Built) -> Iterator[Job]:
    for component in _components(built.order):
        if product := product_for(component):
            seconds = 0.5 if isinstance(component, Board) else 0.05
            yield Job(_check, (built, component, product), seconds)


def _components(order: Order) -> list[Component]:
    boxes = (box.squared(BOARDS[0].size[0]) if box.squared else box for box in order.boxes)
    return [
        thing for box in boxes for thing in box.contents if isinstance(thing, Board | Token | Deck)
    ]


def _no_product(alike: Sequence[Component]) -> str:
    component, name = alike[0], listed(each.name for each in alike)
    size = component.outline.size
    if not (choices := choices_for(component)):
        return say(
            "Left out, at {size} mm: {name}. Of loose pieces, only round tokens have a stock size.",
            name=name,
            size=by(size),
        )
    near = sorted(choices, key=lambda product: product.misfit(size))[:2]
    sizes = listed((in_mm(by(product.size)) for product in near), "or")
    return say(
        "Left out, at {size} mm: {name}. The nearest stock sizes are {sizes}.",
        name=name,
        size=by(size),
        sizes=sizes,
    )


def _images(
    component: Component, product: Product, some: Sequence[Side], pages: Sequence[Page]
) -> Iterator[File]:
    (width, height), size = product.size, component.outline.size
    is_turned = (width - height) * (size[0] - size[1]) < 0
    is_resized = not same_size(sorted(size), sorted(product.size))
    notes = [
        say("on its side") if is_turned else "",
        say("resized to {size} mm", size=by(product.size)) if is_resized else "",
        component.remark if isinstance(component, Board) else "",
        say("both faces")
        if isinstance(component, Token) and not component.back
        else say("with bleed"),
    ]
    for side, page in zip(some, pages, strict=True):
        png = page_png(page.pdf, page.number, product.px, PX_PER_MM, turned=is_turned)
        about = _about(side.name, product, notes)
        preview = preview_of_page(page.pdf, page.number) if isinstance(component, Board) else None
        yield File(
            side.path, png, about, product.bled, product.px, count=side.copies, preview=preview
        )


def _chits(lines: Sequence[tuple[Token, Product]]) -> Iterator[File]:
    drawings = [t.chit(p.bled[0], p.size[0] - 2 * SAFE_MM) for t, p in lines if t.chit]
    pdf = scratch(to_pdf(drawings))
    for number, (token, product) in enumerate(lines):
        png, (side,) = page_png(pdf, number, product.px, PX_PER_MM), sides(token)
        about = _about(token.name, product, [say("both faces")])
        yield File(side.path, png, about, product.bled, product.px, count=token.count)


def _about(name: str, product: Product, notes: Sequence[str]) -> str:
    """A product keeps its English name, which is how the shop lists it."""
    details = product.name
    for note in filter(None, notes):
        details = say("{thing}, {remark}", thing=details, remark=note)
    return say("{name}: {details}.", name=name, details=details)


def _check(built: Built, component: Component, product: Product) -> Iterator[Finding]:
    is_chit = isinstance(component, Token) and component.chit is not None
    for path, _, copies, is_back in sides(component):
        image = built.image(path)
        yield from built.check_count(path, copies)
        yield from built.check_pixels(path, image, product.px)
        if image.mode != "RGB":
            problem = f"is {image.mode}; the printer takes RGB without alpha"
            yield built.finding("alpha", path, problem)
        if is_chit or (component.plain_edge_mm >= SAFE_MM and not is_back):
            # Whatever a wandering cut could reach is one plain colour.
            edge, pen = (BLEED_MM + SAFE_MM) * PX_PER_MM, ImageDraw.Draw(image)
            safe = (edge, edge, image.width - edge - 1, image.height - edge - 1)
            (pen.ellipse if is_chit else pen.rectangle)(safe, image.getpixel((0, 0)))
            if image.getcolors(1) is None:
                yield built.finding("safe-zone", path, "has art outside the safe zone")
