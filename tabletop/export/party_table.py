"""The party game's table, described once for every platform to translate. Lengths are in mm."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from tabletop.art.party.markers import draw_out, draw_vote
from tabletop.art.party.mat import MatPlan, Place, draw_mat
from tabletop.art.party.roles import POKER, RoleCard, Roles
from tabletop.export.deck_order import DeckOrder
from tabletop.export.edition import Edition
from tabletop.export.file import Picture
from tabletop.export.jobs import Job
from tabletop.export.screen_cards import CARDS, CardPictures, card_pictures
from tabletop.party.rules import advised_mafia
from tabletop.render.pixels import cut_out, to_images

SMALL, LARGE = 10, 16  # Seats. Tabletop Simulator has ten colours for players.
USUAL_PLAYERS = 8
MAT_PX_PER_MM = 2.5
MARKER_PX_PER_MM = 8


@dataclass(frozen=True)
class PartyTable:
    """A leader, and a place for each player with a private hand, a vote and an out marker.

    `players`, `mafia` and `extras` are the numbers first offered. The leader may change them.
    """

    roles: Roles
    seats: int
    players: int
    mafia: int
    extras: tuple[str, ...]

    @property
    def places(self) -> list[Place]:
        return MatPlan(self.seats).places

    @property
    def optional(self) -> list[RoleCard]:
        return [self.roles.cards[key] for key in self.roles.optional]

    @property
    def box(self) -> Counter[str]:
        """Enough cards of each role for any numbers."""
        return standard_cards(self.seats) + Counter({c.key: c.copies for c in self.optional})

    @property
    def deck(self) -> Counter[str]:
        """The cards for the numbers first offered."""
        extras = {key: self.roles.cards[key].copies for key in self.extras}
        normal = self.players - self.mafia - sum(extras.values())
        return +Counter(mafia=self.mafia, normal=normal, **extras)

    def suggested_mafia(self, players: int) -> int:
        return self.mafia if players == self.players else advised_mafia(players)


class MatPictures(NamedTuple):
    mats: dict[int, Picture]  # By their number of seats.
    votes: dict[int, Picture]  # By their owner's number.
    out: Picture


def most_mafia(players: int) -> int:
    """Any more have won before the first day."""
    return players // 2


def standard_cards(seats: int) -> Counter[str]:
    return Counter(mafia=most_mafia(seats), normal=seats - 1)


def lay_party_table(edition: Edition, seats: int) -> PartyTable:
    """The table, offering the build's own numbers if they fit its seats."""
    order, roles = edition.deck, Roles.load(edition.kit)
    if order.players and order.players <= seats:
        mafia = order.mafia or advised_mafia(order.players)
        return PartyTable(roles, seats, order.players, mafia, order.roles or ())
    return PartyTable(roles, seats, USUAL_PLAYERS, advised_mafia(USUAL_PLAYERS), ())


def mat_pictures(edition: Edition) -> MatPictures:
    kit, numbers = edition.kit, range(1, LARGE + 1)
    mats = {seats: draw_mat(kit, MatPlan(seats), Roles.load(kit).title) for seats in (SMALL, LARGE)}
    markers = [draw_out(kit), *(draw_vote(kit, number) for number in numbers)]
    out, *votes = (
        Picture.of(cut_out(image, image.width / 2), drawing.size)
        for drawing, image in zip(markers, to_images(markers, MARKER_PX_PER_MM), strict=True)
    )
    images = zip(mats, to_images(list(mats.values()), MAT_PX_PER_MM), strict=True)
    pictures = {seats: Picture.of(image, mats[seats].size, small=False) for seats, image in images}
    return MatPictures(pictures, dict(zip(numbers, votes, strict=True)), out)


def every_card(edition: Edition) -> Job:
    """The job that pictures every role at poker size, whichever deck is being printed."""
    order = edition.deck
    order.fill(edition.kit)  # Refuses impossible numbers.
    is_whole = order.players is None and order.roles is None and order.size == POKER
    return CARDS if is_whole else Job(_whole_deck, seconds=CARDS.seconds)


def _whole_deck(edition: Edition) -> CardPictures:
    return card_pictures(replace(edition, deck=DeckOrder()))


MATS = Job(mat_pictures, seconds=0.5)
