"""What a user may ask of the party game's deck, and the cards that answer it."""

from dataclasses import dataclass
from functools import partial

from tabletop.art.party.back import draw_back
from tabletop.art.party.face import EDGE_MM, draw_face
from tabletop.art.party.roles import CardSize, Roles
from tabletop.box.components import Card, Deck
from tabletop.errors import InputError, suggestion
from tabletop.files import slug
from tabletop.games.party.card_sizes import card_size
from tabletop.kit import Kit
from tabletop.party.advice import usual_mafia
from tabletop.party.cast import check_fit, role_counts
from tabletop.party.deal import check_count
from tabletop.party.roles import LEADER, Role
from tabletop.party.rules import MIN_PLAYERS, advised_mafia
from tabletop.phrases import say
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
        return card_size(self.card_size)

    def cast(self, roles: Roles) -> tuple[Role, ...]:
        """The optional roles in the deck."""
        if self.roles is not None:
            keys = [_key_of(asked, roles) for asked in self.roles]
        else:
            keys = [key for key in roles.usual if roles.cards[key].is_listed or not self.players]
        return tuple(roles.cards[key].role for key in roles.optional if key in keys)

    def chosen(self, roles: Roles) -> tuple[Role, ...]:
        """The same, unless they are only the spares that come with the usual deck."""
        is_listed = any(roles.cards[key].is_listed for key in roles.optional)
        return self.cast(roles) if self.roles is not None or is_listed else ()

    def tables(self, roles: Roles) -> dict[int, int]:
        """Each number of players that the deck serves, and how many of them are mafia."""
        if self.players is not None:
            return {self.players: _mafia_among(self.players, self.mafia, self.cast(roles))}
        if self.mafia is not None:
            raise InputError("`mafia` needs `players`; give both numbers")
        return {players: advised_mafia(players) for players in TABLES}

    def counts(self, roles: Roles) -> dict[str, int]:
        """How many cards each role has, or an error that says why there can be no such deck."""
        cast, tables = self.cast(roles), self.tables(roles)
        if self.players:
            try:
                check_fit(self.players, tables[self.players], cast)
            except InputError as error:
                raise InputError(f"`roles`: {error}") from None
            counts = role_counts(self.players, tables[self.players], cast)
        else:  # A full deck also plays without its optional roles.
            counts = role_counts(*max(tables.items()), ()) | {r.key: r.copies for r in cast}
        return {key: n for key in roles.cards if (n := (counts | {LEADER: 1}).get(key))}


def role_deck(kit: Kit, roles: Roles, order: DeckOrder) -> Deck:
    cards = (
        Card(key, role.name, partial(draw_face, kit, roles, role, order.size), n, key != LEADER)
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


def _key_of(asked: str, roles: Roles) -> str:
    """A role is asked for by its key, or by its name with hyphens for spaces."""
    keys = {slug(roles.cards[key].name): key for key in roles.optional}
    keys |= {key: key for key in roles.optional}
    if slug(asked) not in keys:
        remedy = suggestion(asked, [*keys, "none"])
        raise InputError(f"`roles`: {asked!r} is not an optional role; {remedy}")
    return keys[slug(asked)]


def _mafia_among(players: int, asked: int | None, cast: tuple[Role, ...]) -> int:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InputError(
            f"`players` {players}: give {MIN_PLAYERS} to {MAX_PLAYERS}, without the game leader"
        )
    mafia = usual_mafia(players, cast) if asked is None else asked
    check_count(players, mafia)
    return mafia
