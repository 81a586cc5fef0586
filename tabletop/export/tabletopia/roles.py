"""The party game's Card Deck for Tabletopia, and the figures for its part of the upload guide."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.art.party.roles import RoleCard
from tabletop.errors import Finding
from tabletop.export.built import Built, by
from tabletop.export.deck_check import IMAGES, check_counts
from tabletop.export.deck_order import Deck
from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.jobs import Job
from tabletop.export.screen import PX_PER_MM
from tabletop.export.screen_cards import BACK, CARDS, CardPictures, face_path
from tabletop.export.tabletopia.limits import check_piece
from tabletop.render.pixels import pixels


class GuideFacts(NamedTuple):
    deck: Deck
    fronts: dict[RoleCard, str]
    back: str
    tables: dict[int, tuple[int, int]]  # Mafia and other cards, for each number of players.
    is_exact: bool


def jobs(edition: Edition) -> list[Job]:
    return [Job(_files, (CARDS,), 0)]


def check(built: Built) -> Iterator[Finding]:
    yield from check_counts(built)
    wanted = pixels(built.edition.deck.size, PX_PER_MM)
    for path in built.listed(IMAGES):
        yield from check_piece(built, path)
        if (size := built.image(path).size) != wanted:  # Cards of two sizes would not stack.
            yield built.finding("pixel-size", path, f"is {by(size)} px, not {by(wanted)}")


def guide_facts(edition: Edition) -> GuideFacts:
    order, deck = edition.deck, edition.deck.fill(edition.kit)
    tables = {players: (mafia, players - mafia) for players, mafia in order.tables.items()}
    fronts = {card: face_path(card.key) for card in deck.counts}
    return GuideFacts(deck, fronts, BACK, tables, order.players is not None)


def _files(edition: Edition, pictures: CardPictures) -> list[File]:
    return pictures.files("for the Card Deck form")
