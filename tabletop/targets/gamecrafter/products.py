"""The Game Crafter's stock products, and which of them suits a component."""

from math import inf

from tabletop.box.components import Aid, Board, Component, Deck, Standee
from tabletop.targets.base.stock import LEEWAY, Product, inches, nearest

BOARDS = (
    Product("Quad-Fold Board", inches(18, 18)),
    Product("Large Quad-Fold Board", inches(20, 20)),
    Product("Medium Six-Fold Board", inches(16, 16)),
    Product("Bi-Fold Board", inches(9, 18)),
    Product("Six-Fold Board", inches(27, 18)),
)
CHITS = (
    Product("Large Circle Chit", inches(1, 1)),
    Product("Medium Circle Chit", inches(0.75, 0.75)),
    Product("Small Circle Chit", inches(0.5, 0.5)),
)
DECKS = (
    Product("Poker Deck", inches(2.5, 3.5)),
    Product("Euro Poker Deck", (63, 88), template=inches(2.5, 3.5)),
    Product("Bridge Deck", inches(2.25, 3.5)),
    Product("Tarot Deck", inches(2.75, 4.75)),
    Product("Mini Deck", inches(1.75, 2.5)),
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
    leeway = inf if getattr(component, "chit", None) else LEEWAY
    return nearest(choices_for(component), component.outline.size, leeway)
