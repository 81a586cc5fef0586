"""The role cards as a printed deck."""

from collections.abc import Iterator

from tabletop.art.party.roles import POKER, CardSize
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.deck_check import IMAGES, check_counts
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture
from tabletop.export.gamecrafter import BLEED_MM, PX_PER_MM
from tabletop.export.gamecrafter.limits import check_image, check_safe_zone
from tabletop.export.jobs import Job
from tabletop.export.screen_cards import ARTWORK, BACK, Artwork, CardPictures


def jobs(edition: Edition) -> list[Job]:
    return [Job(_files, (ARTWORK,), 0.5)]


def check(built: Built) -> Iterator[Finding]:
    yield from check_counts(built)
    for path in built.listed(IMAGES):
        yield from check_image(built, path, _template(built.edition))
        if path != BACK:  # Its pattern runs off the edge on purpose.
            yield from check_safe_zone(built, path)


def _template(edition: Edition) -> CardSize:
    """The printer cuts its Euro Poker cards from images of the Poker size, 1% larger."""
    return POKER if edition.deck.card_size == "euro" else edition.deck.size


def _files(edition: Edition, art: Artwork) -> list[File]:
    width, height = (side + 2 * BLEED_MM for side in _template(edition))
    *faces, back = (Picture.of_page(art.pdf, n, (width, height), PX_PER_MM) for n in art.pages)
    pictures = CardPictures(dict(zip(art.deck.counts, faces, strict=True)), back, art.deck.counts)
    name = edition.deck.card_size.replace("euro", "euro poker").title()
    return pictures.files(f"{name} Deck, with bleed")
