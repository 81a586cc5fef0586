"""The Game Crafter's stock products, and which of them suits a component."""

from math import inf
from typing import NamedTuple

from tabletop.box.components import Aid, Board, Component, Deck, Standee
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Size
from tabletop.render.pixels import Pixels, pixels
from tabletop.targets.base.artwork import BLEED_MM

PX_PER_MM = 300 / MM_PER_INCH
SAFE_MM = MM_PER_INCH / 8  # How far inside the cut everything that matters must stay.
LEEWAY = 0.02  # Art may be stretched by this share to fit.


class Product(NamedTuple):
    """`template` is the size of its image without bleed, if that is not its own."""

    name: str
    size: Size
    template: Size | None = None

    @property
    def bled(self) -> Size:
        width, height = self.template or self.size
        return width + 2 * BLEED_MM, height + 2 * BLEED_MM

    @property
    def px(self) -> Pixels:
        return pixels(self.bled, PX_PER_MM)

    def misfit(self, size: Size) -> float:
        """By what share its size differs from this one, either way up."""
        pairs = zip(sorted(size), sorted(self.size), strict=True)
        return max(abs(theirs / ours - 1) for ours, theirs in pairs)


def _inches(width: float, height: float) -> Size:
    return width * MM_PER_INCH, height * MM_PER_INCH


BOARDS = (
    Product("Quad-Fold Board", _inches(18, 18)),
    Product("Large Quad-Fold Board", _inches(20, 20)),
    Product("Medium Six-Fold Board", _inches(16, 16)),
    Product("Bi-Fold Board", _inches(9, 18)),
    Product("Six-Fold Board", _inches(27, 18)),
)
CHITS = (
    Product("Large Circle Chit", _inches(1, 1)),
    Product("Medium Circle Chit", _inches(0.75, 0.75)),
    Product("Small Circle Chit", _inches(0.5, 0.5)),
)
DECKS = (
    Product("Poker Deck", _inches(2.5, 3.5)),
    Product("Euro Poker Deck", (63, 88), template=_inches(2.5, 3.5)),
    Product("Bridge Deck", _inches(2.25, 3.5)),
    Product("Tarot Deck", _inches(2.75, 4.75)),
    Product("Mini Deck", _inches(1.75, 2.5)),
)


def choices_for(component: Component) -> tuple[Product, ...]:
    if isinstance(component, Board):
        return BOARDS
    if isinstance(component, Deck):
        return DECKS
    is_disc = component.outline.form == "circle" and not isinstance(component, Standee | Aid)
    return CHITS if is_disc else ()


def product_for(component: Component) -> Product | None:
    """The nearest in size, if it is near enough. A token that draws its own chit takes any."""
    size, leeway = component.outline.size, inf if getattr(component, "chit", None) else LEEWAY
    fitting = [product for product in choices_for(component) if product.misfit(size) <= leeway]
    return min(fitting, key=lambda product: product.misfit(size), default=None)
