"""What a user may ask of the party game's deck, and the cards that answer it."""

from dataclasses import dataclass

from tabletop.art.cards.roles import CARD_SIZES, Card, CardSize, Roles
from tabletop.errors import InputError, listed, suggestion
from tabletop.kit import Kit
from tabletop.party.rules import MIN_PLAYERS, advised_mafia

TABLES = range(5, 17)  # The numbers of players that the default deck serves.
MAX_PLAYERS = 60
MAX_OFFSET_MM = 6


@dataclass(frozen=True)
class Deck:
    """The cards to make, and how many of each."""

    roles: Roles
    counts: dict[Card, int]
    size: CardSize

    @property
    def total(self) -> int:
        return sum(self.counts.values())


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

    def fill(self, kit: Kit) -> Deck:
        """The deck that was asked for, or an error that says why there can be none."""
        if max(map(abs, self.back_offset_mm)) > MAX_OFFSET_MM:
            raise InputError(
                f"--back-offset: the most is {MAX_OFFSET_MM} mm each way; "
                "if your printer is further out, print the fold-over cards"
            )
        roles = Roles.load(kit)
        optional = {key: roles.cards[key].copies for key in self._optional(roles)}
        counts = {**self._sides(optional), **optional, "leader": 1}
        cards = {card: counts[key] for key, card in roles.cards.items() if counts.get(key)}
        return Deck(roles, cards, self.size)

    def _optional(self, roles: Roles) -> list[str]:
        if self.roles is None:
            return [] if self.players else roles.optional
        for key in self.roles:
            if key not in roles.optional:
                remedy = suggestion(key, [*roles.optional, "none"])
                raise InputError(f"--roles: {key!r} is not an optional role; {remedy}")
        return list(self.roles)

    def _sides(self, optional: dict[str, int]) -> dict[str, int]:
        if self.players is None:
            if self.mafia is not None:
                raise InputError(
                    "--mafia needs --players; give both, such as --players 9 --mafia 2"
                )
            return {
                "mafia": max(map(advised_mafia, TABLES)),
                "normal": max(players - advised_mafia(players) for players in TABLES),
            }
        mafia = _mafia_among(self.players, self.mafia)
        if (normal := self.players - mafia - sum(optional.values())) < 0:
            raise InputError(
                f"--roles: {self.players} players with {mafia} mafia leave too few seats for "
                f"{listed(optional)}; drop a role or add players"
            )
        return {"mafia": mafia, "normal": normal}


def _mafia_among(players: int, asked: int | None) -> int:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InputError(
            f"--players {players}: give {MIN_PLAYERS} to {MAX_PLAYERS}, without the game leader"
        )
    most = players // 2  # Any more have won before the first day.
    if asked is not None and not 1 <= asked <= most:
        raise InputError(
            f"--mafia {asked}: {players} players can have from 1 to {most}; "
            f"we advise {advised_mafia(players)}"
        )
    return asked or advised_mafia(players)
