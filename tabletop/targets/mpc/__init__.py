"""The `mpc` target: each deck as images at MakePlayingCards' pixel sizes."""

from collections.abc import Iterator

from tabletop.box.components import Deck
from tabletop.phrases import say
from tabletop.targets.base import stock
from tabletop.targets.base.built import Built
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.base.stock import PX_PER_MM, Product, inches

BLEED_MM = 36 / PX_PER_MM  # A little under an eighth of an inch.
DECKS = (
    Product("Poker Size", inches(2.5, 3.5), bleed_mm=BLEED_MM),
    Product("Bridge Size", inches(2.25, 3.5), bleed_mm=BLEED_MM),
    Product("Tarot Size", inches(2.75, 4.75), bleed_mm=BLEED_MM),
    Product("Mini Size", inches(1.75, 2.5), bleed_mm=BLEED_MM),
)


def jobs(order: Order) -> Iterator[Job | str]:
    if not (products := _products(order)):
        yield say("Left out: this shop takes only cards, and the game has none.")
    for deck, product in products.items():
        yield from stock.images(deck, product) if product else ()
    unfit = (deck for deck, product in products.items() if not product)
    yield from (stock.no_such_size(decks, DECKS) for decks in stock.alike(unfit))


def checks(built: Built) -> Iterator[Job]:
    for deck, product in _products(built.order).items():
        if product:
            yield Job(stock.check_images, (built, deck, product), 0.05)


def _products(order: Order) -> dict[Deck, Product | None]:
    decks = (deck for box in order.boxes for deck in box.every(Deck))
    return {deck: stock.nearest(DECKS, deck.outline.size) for deck in decks}
