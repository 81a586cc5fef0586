"""The role cards, drawn once for every destination, and rendered once for every virtual table."""

from typing import NamedTuple

from tabletop.art.party.back import draw_back
from tabletop.art.party.face import draw_face
from tabletop.art.party.roles import CORNER_MM, RoleCard
from tabletop.export.deck_order import Deck
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture, Size
from tabletop.export.gamecrafter import BLEED_MM
from tabletop.export.jobs import Job
from tabletop.export.screen import PX_PER_MM
from tabletop.render.pdf import to_pdf, trimmed
from tabletop.render.pixels import cut_out, page_image, pixels

FOLDER = "roles"
BACK = f"{FOLDER}/back.png"


class Artwork(NamedTuple):
    """A PDF with a page for each face of the deck, and a last for the back. All have bleed."""

    deck: Deck
    pdf: bytes

    @property
    def size(self) -> Size:
        return self.deck.size.width + 2 * BLEED_MM, self.deck.size.height + 2 * BLEED_MM

    @property
    def pages(self) -> range:
        return range(len(self.deck.counts) + 1)

    def page_of(self, card: RoleCard | None) -> int:
        """The page of a face, or of the back, counted from 0."""
        return [*self.deck.counts, None].index(card)


class CardPictures(NamedTuple):
    """A picture of each face and of the back, all of one size."""

    faces: dict[RoleCard, Picture]
    back: Picture
    counts: dict[RoleCard, int]

    def files(self, product: str) -> list[File]:
        """The pictures in the folder `roles`, each with the number that the deck needs."""
        faces = [
            File.png(face_path(card.key), face, f"{card.name}: {product}.", self.counts[card])
            for card, face in self.faces.items()
        ]
        total = sum(self.counts.values())
        return [*faces, File.png(BACK, self.back, f"Every card's back: {product}.", total)]


def face_path(role: str) -> str:
    return f"{FOLDER}/{role}.png"


def artwork(edition: Edition) -> Artwork:
    kit, deck = edition.kit, edition.deck.fill(edition.kit)
    faces = [draw_face(kit, deck.roles, card, deck.size, BLEED_MM) for card in deck.counts]
    return Artwork(deck, to_pdf([*faces, draw_back(kit, deck.roles, deck.size, BLEED_MM)]))


def card_pictures(edition: Edition, art: Artwork | None = None) -> CardPictures:
    """The cards as a virtual table shows them: cut out, with rounded corners."""
    art = art or artwork(edition)
    deck, pdf = art.deck, trimmed(art.pdf, BLEED_MM)
    images = (page_image(pdf, page, pixels(deck.size, PX_PER_MM)) for page in art.pages)
    *faces, back = (
        Picture.of(cut_out(image, CORNER_MM * PX_PER_MM), deck.size, small=False)
        for image in images
    )
    return CardPictures(dict(zip(deck.counts, faces, strict=True)), back, deck.counts)


ARTWORK = Job(artwork, seconds=0.2)
CARDS = Job(card_pictures, (ARTWORK,), seconds=0.4)
