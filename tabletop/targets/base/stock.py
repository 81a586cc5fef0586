"""A shop's stock products, and the images that are uploaded to them: RGB, at 300 dpi."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from tabletop.box.components import Board, Component, Token
from tabletop.errors import Finding
from tabletop.phrases import listed, say
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Size, by
from tabletop.render.pdf import Page
from tabletop.render.pixels import Pixels, page_png, pixels
from tabletop.render.sheet import in_mm
from tabletop.targets.base.artwork import BLEED_MM, Side, batches, pages_of, sides
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.base.file import File, preview_of_page
from tabletop.targets.base.job import Job

PX_PER_MM = 300 / MM_PER_INCH
LEEWAY = 0.02  # Art may be stretched by this share to fit.


class Product(NamedTuple):
    """`template` is the size of its image without bleed, if that is not its own."""

    name: str
    size: Size
    template: Size | None = None
    bleed_mm: float = BLEED_MM  # Whatever matters must stay as far again inside the cut.

    @property
    def bled(self) -> Size:
        width, height = self.template or self.size
        return width + 2 * self.bleed_mm, height + 2 * self.bleed_mm

    @property
    def px(self) -> Pixels:
        return pixels(self.bled, PX_PER_MM)

    def misfit(self, size: Size) -> float:
        """By what share its size differs from this one, either way up."""
        pairs = zip(sorted(size), sorted(self.size), strict=True)
        return max(abs(theirs / ours - 1) for ours, theirs in pairs)

    def about(self, name: str, notes: Sequence[str]) -> str:
        """A product keeps its English name, which is how the shop lists it."""
        details = self.name
        for note in filter(None, notes):
            details = say("{thing}, {remark}", thing=details, remark=note)
        return say("{name}: {details}.", name=name, details=details)


def inches(width: float, height: float) -> Size:
    return width * MM_PER_INCH, height * MM_PER_INCH


def nearest(choices: Iterable[Product], size: Size, leeway: float = LEEWAY) -> Product | None:
    """The nearest in size, if it is near enough."""
    fitting = [product for product in choices if product.misfit(size) <= leeway]
    return min(fitting, key=lambda product: product.misfit(size), default=None)


def alike(components: Iterable[Component]) -> Iterable[list[Component]]:
    """Those of one sort and outline, which one sentence can leave out."""
    groups = defaultdict(list)
    for component in components:
        groups[type(component), component.outline].append(component)
    return groups.values()


def no_such_size(components: Sequence[Component], choices: Sequence[Product]) -> str:
    size = components[0].outline.size
    near = sorted(choices, key=lambda product: product.misfit(size))[:2]
    return say(
        "Left out, at {size} mm: {name}. The nearest stock sizes are {sizes}.",
        name=listed(each.name for each in components),
        size=by(size),
        sizes=listed((in_mm(by(product.size)) for product in near), "or"),
    )


def images(component: Component, product: Product) -> Iterator[Job]:
    """The jobs that make an image of each face."""
    seconds = 1.0 if isinstance(component, Board) else 0.3
    for faces, some in zip(batches(component.faces), batches(sides(component)), strict=True):
        yield Job(_images, (component, product, some, pages_of(faces)), seconds)


def check_upload(built: Built, path: str, px: Pixels, copies: int) -> Iterator[Finding]:
    yield from built.check_count(path, copies)
    with Image.open(built.folder / path) as image:
        yield from built.check_pixels(path, image, px)
        if image.mode != "RGB":
            problem = f"is {image.mode}; the printer takes RGB without alpha"
            yield built.finding("alpha", path, problem)


def check_images(
    built: Built, component: Component, product: Product, is_chit: bool = False
) -> Iterator[Finding]:
    """A chit promises to be plain outside its safe circle."""
    for path, _, copies, is_back in sides(component):
        image = built.image(path)
        yield from check_upload(built, path, product.px, copies)
        if is_chit or (component.plain_edge_mm >= product.bleed_mm and not is_back):
            # Whatever a wandering cut could reach is one plain colour.
            edge, pen = 2 * product.bleed_mm * PX_PER_MM, ImageDraw.Draw(image)
            safe = (edge, edge, image.width - edge - 1, image.height - edge - 1)
            (pen.ellipse if is_chit else pen.rectangle)(safe, image.getpixel((0, 0)))
            if image.getcolors(1) is None:
                yield built.finding("safe-zone", path, "has art outside the safe zone")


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
    spare_mm = BLEED_MM - product.bleed_mm
    for side, page in zip(some, pages, strict=True):
        png = page_png(page.pdf, page.number, product.px, PX_PER_MM, spare_mm, turned=is_turned)
        about = product.about(side.name, notes)
        preview = preview_of_page(page.pdf, page.number) if isinstance(component, Board) else None
        yield File(
            side.path, png, about, product.bled, product.px, count=side.copies, preview=preview
        )
