"""The role cards as pictures, rendered once for every virtual table."""

from typing import NamedTuple

from tabletop.art.cards.back import draw_back
from tabletop.art.cards.face import draw_face
from tabletop.art.cards.roles import CORNER_MM, Card
from tabletop.export.edition import Edition
from tabletop.export.file import Picture
from tabletop.export.jobs import Job
from tabletop.export.screen import PX_PER_MM
from tabletop.render.pixels import cut_out, to_images


class CardPictures(NamedTuple):
    """Pictures of one size, with rounded corners."""

    faces: dict[Card, Picture]
    back: Picture
    counts: dict[Card, int]


def card_pictures(edition: Edition) -> CardPictures:
    kit, deck = edition.kit, edition.deck.fill(edition.kit)
    drawings = [draw_face(kit, deck.roles, card, deck.size) for card in deck.counts]
    images = to_images([*drawings, draw_back(kit, deck.roles, deck.size)], PX_PER_MM)
    *faces, back = (Picture.of(cut_out(i, CORNER_MM * PX_PER_MM), deck.size) for i in images)
    return CardPictures(dict(zip(deck.counts, faces, strict=True)), back, deck.counts)


CARDS = Job(card_pictures, seconds=0.5)
