"""What a user may ask of the party game's deck, and the cards that answer it."""

from dataclasses import dataclass
from functools import partial

from tabletop.art.party.back import draw_back
from tabletop.art.party.face import EDGE_MM, draw_face
from tabletop.art.party.roles import CARD_SIZES, CardSize, Roles
from tabletop.box.components import Card, Deck
from tabletop.errors import InputError, suggestion
from tabletop.kit import Kit
from tabletop.party.deal import check_count
from tabletop.party.rules import MIN_PLAYERS, advised_mafia
from tabletop.phrases import listed, say
from tabletop.render.outline import CARD_CORNER_MM, Outline

TABLES = range(5, 17)  # The numbers of players that the default deck serves.
MAX_PLAYERS = 60


@dataclass(frozen=True)
class DeckOrder:
    players: int | None = None  # None asks for the deck that serves every table.
    mafia: int | None = None
    roles: tuple[str, ...] | None = None  # The optional roles to include.
    card_size: str = "poker"

    @property
    def size(self) -> CardSize:
        if self.card_size not in CARD_SIZES:
            remedy = suggestion(self.card_size, CARD_SIZES)
            raise InputError(f"`card_size`: unknown size {self.card_size!r}; {remedy}")
        return CARD_SIZES[self.card_size]

    @property
    def tables(self) -> dict[int, int]:
        """Each number of players that the deck serves, and how many of them are mafia."""
        if self.players is not None:
            return {self.players: _mafia_among(self.players, self.mafia)}
        if self.mafia is not None:
            raise InputError("`mafia` needs `players`; give both numbers")
        return {players: advised_mafia(players) for players in TABLES}

    def counts(self, roles: Roles) -> dict[str, int]:
        """How many cards each role has, or an error that says why there can be no such deck."""
        optional = {key: roles.cards[key].copies for key in self._optional(roles)}
        mafia = max(self.tables.values())
        normal = max(players - mafia for players, mafia in self.tables.items())
        if self.players:  # A full deck also plays without its optional roles.
            normal -= sum(optional.values())
        if normal < 0:
            raise InputError(
                f"`roles`: {self.players} players with {mafia} mafia leave too few "
                f"seats for {listed(optional)}; drop a role or add players"
            )
        counts = {"mafia": mafia, "normal": normal, "leader": 1, **optional}
        return {key: counts[key] for key in roles.cards if counts.get(key)}

    def _optional(self, roles: Roles) -> list[str]:
        if self.roles is None:
            return [] if self.players else roles.usual
        for key in self.roles:
            if key not in roles.optional:
                remedy = suggestion(key, [*roles.optional, "none"])
                raise InputError(f"`roles`: {key!r} is not an optional role; {remedy}")
        return list(self.roles)


def role_deck(kit: Kit, roles: Roles, order: DeckOrder) -> Deck:
    cards = (
        Card(key, role.name, partial(draw_face, kit, roles, role, order.size), n, key != "leader")
        for key, n in order.counts(roles).items()
        for role in [roles.cards[key]]
    )
    return Deck(
        key="roles",
        name=kit.language(say("Role cards")),
        outline=Outline(*order.size, corner=CARD_CORNER_MM),
        cards=tuple(cards),
        back=partial(draw_back, kit, roles, order.size),
        plain_edge_mm=EDGE_MM,
        remark=say(
            "Cut from this side, from mark to mark through the stars, so that all backs are alike."
        ),
        hides_roles=True,
    )


def _mafia_among(players: int, asked: int | None) -> int:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InputError(
            f"`players` {players}: give {MIN_PLAYERS} to {MAX_PLAYERS}, without the game leader"
        )
    mafia = advised_mafia(players) if asked is None else asked
    check_count(players, mafia)
    return mafia
