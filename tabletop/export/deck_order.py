"""What a user may ask of the party game's deck."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DeckOrder:
    players: int | None = None  # None asks for the deck that serves every table.
    mafia: int | None = None
    roles: tuple[str, ...] | None = None  # The optional roles to include.
    card_size: str = "poker"
    back_offset_mm: tuple[float, float] = (0.0, 0.0)
