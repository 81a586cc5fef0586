"""What a user may ask of the party game's deck, and the cards that answer it."""

from dataclasses import dataclass

from tabletop.art.party.roles import CARD_SIZES, CardSize, RoleCard, Roles
from tabletop.errors import InputError, listed, suggestion
from tabletop.kit import Kit
from tabletop.party.deal import check_count
from tabletop.party.rules import MIN_PLAYERS, advised_mafia

TABLES = range(5, 17)  # The numbers of players that the default deck serves.
MAX_PLAYERS = 60
MAX_OFFSET_MM = 6


@dataclass(frozen=True)
class Deck:
    """The cards to make, and how many of each."""

    roles: Roles
    counts: dict[RoleCard, int]
    size: CardSize

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def optional(self) -> list[str]:
        return [card.key for card in self.counts if card.key in self.roles.optional]

    @property
    def spread(self) -> list[RoleCard]:
        """Every card, each role spaced evenly among the rest, so that a sheet's flaw marks none.

        The leader's card is no secret, so it is the one to leave alone on a last sheet.
        """
        places = [((n + 0.5) / of, card) for card, of in self.counts.items() for n in range(of)]
        places.sort(key=lambda place: (place[1].key == "leader", place[0]))
        return [card for _, card in places]


@dataclass(frozen=True)
class DeckOrder:
    players: int | None = None  # None asks for the deck that serves every table.
    mafia: int | None = None
    roles: tuple[str, ...] | None = None  # The optional roles to include.
    card_size: str = "poker"
    back_offset_mm: tuple[float, float] = (0.0, 0.0)

    @property
    def size(self) -> CardSize:
        if self.card_size not in CARD_SIZES:
            remedy = suggestion(self.card_size, CARD_SIZES)
            raise InputError(f"--card-size: unknown size {self.card_size!r}; {remedy}")
        return CARD_SIZES[self.card_size]

    @property
    def tables(self) -> dict[int, int]:
        """Each number of players that the deck serves, and how many of them are mafia."""
        if self.players is not None:
            return {self.players: _mafia_among(self.players, self.mafia)}
        if self.mafia is not None:
            raise InputError("--mafia needs --players; give both, such as --players 9 --mafia 2")
        return {players: advised_mafia(players) for players in TABLES}

    def fill(self, kit: Kit) -> Deck:
        """The deck that was asked for, or an error that says why there can be none."""
        if max(map(abs, self.back_offset_mm)) > MAX_OFFSET_MM:
            raise InputError(
                f"--back-offset: the most is {MAX_OFFSET_MM} mm each way; "
                "if your printer is further out, print the fold-over cards"
            )
        roles = Roles.load(kit)
        optional = {key: roles.cards[key].copies for key in self._optional(roles)}
        counts = {**self.standard_counts(sum(optional.values())), **optional}
        if counts["normal"] < 0:
            raise InputError(
                f"--roles: {self.players} players with {counts['mafia']} mafia leave too few "
                f"seats for {listed(optional)}; drop a role or add players"
            )
        cards = {card: counts[key] for key, card in roles.cards.items() if counts.get(key)}
        return Deck(roles, cards, self.size)

    def standard_counts(self, optional_cards: int) -> dict[str, int]:
        """How many cards each standard role has, in a deck with this many others."""
        normal = max(players - mafia for players, mafia in self.tables.items())
        replaced = optional_cards if self.players else 0  # A full deck also plays without them.
        return {"mafia": max(self.tables.values()), "normal": normal - replaced, "leader": 1}

    def _optional(self, roles: Roles) -> list[str]:
        if self.roles is None:
            return [] if self.players else roles.optional
        for key in self.roles:
            if key not in roles.optional:
                remedy = suggestion(key, [*roles.optional, "none"])
                raise InputError(f"--roles: {key!r} is not an optional role; {remedy}")
        return list(self.roles)


def _mafia_among(players: int, asked: int | None) -> int:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InputError(
            f"--players {players}: give {MIN_PLAYERS} to {MAX_PLAYERS}, without the game leader"
        )
    mafia = advised_mafia(players) if asked is None else asked
    check_count(players, mafia)
    return mafia
