"""The party game online: a mat, and for each player a hidden hand, a vote and an Out marker."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import atan2, degrees

from tabletop.art.party import mat
from tabletop.art.party.markers import draw_out, draw_vote
from tabletop.art.party.mat import MatPlan, Place, draw_mat
from tabletop.art.party.roles import Roles
from tabletop.box.components import Board, Deck, Face, Token
from tabletop.box.tables import Placement, Seat, Table
from tabletop.games.party.deck import DeckOrder
from tabletop.kit import Kit
from tabletop.party.advice import mafia_numbers
from tabletop.party.cast import night_order
from tabletop.party.deal import most_mafia
from tabletop.party.roles import LEADER, MAFIA, NORMAL, Role
from tabletop.party.rules import MIN_PLAYERS, advised_mafia
from tabletop.phrases import say, say_as, say_n
from tabletop.render.outline import Outline

SIZES = (10, 16)  # Seats for players. Tabletop Simulator has ten colours.
USUAL_PLAYERS = 8
MARKER_THICKNESS_MM = 2


@dataclass(frozen=True, eq=False, kw_only=True)
class PartyTable(Table):
    """The deck has cards for any numbers. The leader is first offered those of `offer`."""

    board: Board
    kit: Kit
    roles: Roles
    places: list[Place]
    order: DeckOrder

    @cached_property
    def offer(self) -> Counter[str]:
        """The build's own cards if they fit these seats, or else those for the usual number."""
        seats, order = len(self.places), self.order
        if not order.players or order.players > seats:
            cast = order.chosen(self.roles)
            seating = (n for n in range(USUAL_PLAYERS, seats + 1) if mafia_numbers(n, cast))
            players = next(seating, None)
            keys = tuple(role.key for role in cast) if players else ()
            order = DeckOrder(players or USUAL_PLAYERS, roles=keys)
        return Counter({key: n for key, n in order.counts(self.roles).items() if key != LEADER})

    @cached_property
    def optional(self) -> tuple[Role, ...]:
        return online_order(self.roles, self.order).cast(self.roles)

    @property
    def family(self) -> list[Role]:
        """The optional roles that count among the mafia."""
        return [role for role in self.optional if role.side == "mafia"]

    @property
    def lodges(self) -> list[Role]:
        """The other roles whose holders see each other."""
        return [role for role in self.optional if role.meets and role.side != "mafia"]

    @property
    def checkers(self) -> list[Role]:
        return [role for role in self.optional if role.action == "check"]

    @property
    def called(self) -> list[Role]:
        """The night order of the printed deck."""
        return night_order(self.order.cast(self.roles))

    @property
    def offered_mafia(self) -> int:
        return self.offer[MAFIA] + sum(self.offer[role.key] for role in self.family)

    def suggested_mafia(self, players: int) -> int:
        return self.offered_mafia if players == self.offer.total() else advised_mafia(players)


def online_order(roles: Roles, order: DeckOrder) -> DeckOrder:
    """A virtual table has the usual roles and those asked for, whichever deck is being printed."""
    return DeckOrder(roles=(*roles.usual, *(role.key for role in order.cast(roles))))


def party_tables(kit: Kit, roles: Roles, order: DeckOrder, deck: Deck) -> tuple[PartyTable, ...]:
    """`deck` has every role."""
    out = _marker("out", kit.language(say_as("marker", "Out")), mat.OUT_MM, partial(draw_out, kit))
    votes = [
        _marker(
            f"vote-{n}",
            kit.language(say_as("marker", "Vote")),
            mat.VOTE_MM,
            partial(draw_vote, kit, n),
        )
        for n in range(1, max(SIZES) + 1)
    ]
    return tuple(
        PartyTable(
            key="" if seats == min(SIZES) else f"{seats}-players",
            name=kit.language(say_n("Up to {n} player", "Up to {n} players", seats)),
            players=range(MIN_PLAYERS + 1, seats + 2),
            size=(mat.WIDTH, mat.HEIGHT),
            board=Board(
                key=f"mat-{seats}",
                name=roles.title,
                outline=Outline(mat.WIDTH, mat.HEIGHT),
                face=partial(draw_mat, kit, plan, roles.title),
            ),
            seats=tuple(_seat(kit, place) for place in plan.places),
            placements=(
                Placement(_enough(deck, seats), mat.DECK),
                *(Placement(vote, p.own_vote) for vote, p in zip(votes, plan.places, strict=False)),
                *[Placement(out, mat.BAG)] * seats,
            ),
            kit=kit,
            roles=roles,
            places=plan.places,
            order=order,
        )
        for seats in SIZES
        for plan in [MatPlan(seats)]
    )


def _marker(key: str, name: str, size: float, face: Face) -> Token:
    outline = Outline(size, size, "circle")
    return Token(key=key, name=name, outline=outline, face=face, thickness_mm=MARKER_THICKNESS_MM)


def _seat(kit: Kit, place: Place) -> Seat:
    bearing = degrees(atan2(place.x - mat.WIDTH / 2, mat.HEIGHT / 2 - place.y)) % 360
    name = kit.language(say("Player {n}", n=place.number))
    return Seat(str(place.number), name, kit.theme.paper, bearing)


def _enough(deck: Deck, seats: int) -> Deck:
    copies = {MAFIA: most_mafia(seats), NORMAL: seats - 1, LEADER: 0}
    cards = (card._replace(copies=copies.get(card.key, card.copies)) for card in deck.cards)
    return replace(deck, cards=tuple(cards))
