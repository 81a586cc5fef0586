"""Who plays, and in which role."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from tabletop.errors import InputError
from tabletop.party.names import player_named, roster
from tabletop.party.rules import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    OPTIONAL_ROLES,
    Role,
    Side,
    advised_mafia,
    is_wise,
)
from tabletop.phrases import say


@dataclass(frozen=True)
class Deal:
    """The players in seat order, and those among them who are not plain normal people."""

    players: tuple[str, ...]
    mafia: tuple[str, ...]
    detective: str | None = None
    doctor: str | None = None

    @classmethod
    def named(
        cls,
        players: Iterable[str],
        mafia: Iterable[str],
        detective: str | None = None,
        doctor: str | None = None,
    ) -> Self:
        """The deal that these names describe, however they are spelt."""
        seated = seating(players)
        family = [player_named(name, seated) for name in mafia]
        helpers = [name and player_named(name, seated) for name in (detective, doctor)]
        cast = [*family, *filter(None, helpers)]
        if twice := next((name for name in cast if cast.count(name) > 1), None):
            raise InputError(say("{name} is given a role twice; each player has one", name=twice))
        if not family:
            raise InputError(say("nobody is mafia; name at least one player"))
        return cls(seated, tuple(name for name in seated if name in family), *helpers)

    @classmethod
    def shuffled(
        cls,
        players: Iterable[str],
        rng: Random,
        mafia: int | None = None,
        roles: Collection[Role] = (),
        resting: Collection[str] = (),
    ) -> Self:
        """A random deal. Those resting are mafia only if there are too few others."""
        seated = seating(players)
        count = advised_mafia(len(seated)) if mafia is None else mafia
        check_count(len(seated), count)
        drawn = sorted(rng.sample(seated, len(seated)), key=lambda name: name in resting)
        holders = dict(zip(sorted(roles), rng.sample(drawn[count:], len(roles)), strict=True))
        return cls.named(seated, drawn[:count], holders.get("detective"), holders.get("doctor"))

    @property
    def optional_roles(self) -> tuple[Role, ...]:
        return tuple(role for role in OPTIONAL_ROLES if self.holder(role))

    def holder(self, role: str) -> str | None:
        """Who is the detective, or the doctor."""
        return self.detective if role == "detective" else self.doctor

    def role_of(self, name: str) -> Role:
        if name in self.mafia:
            return "mafia"
        return next((role for role in OPTIONAL_ROLES if self.holder(role) == name), "normal")

    def side_of(self, name: str) -> Side:
        return "mafia" if name in self.mafia else "town"

    def advice(self) -> list[str]:
        """What a seasoned leader would say about this number of mafia, if anything."""
        players, mafia = len(self.players), len(self.mafia)
        if is_wise(players, mafia):
            return []
        usual = advised_mafia(players)
        figures = {"mafia": mafia, "players": players, "usual": usual}
        many = say(
            "{mafia} mafia among {players} players is many; rule 1 suggests {usual}", **figures
        )
        few = say(
            "{mafia} mafia among {players} players is few; rule 1 suggests {usual}", **figures
        )
        return [many if mafia > usual else few]


def seating(names: Iterable[str]) -> tuple[str, ...]:
    """The players of one game or one evening."""
    typed: Sequence[str] = list(names)
    if not MIN_PLAYERS <= len(typed) <= MAX_PLAYERS:
        raise InputError(
            say(
                "the game is for {fewest} to {most} players, not {given}; give one name for each",
                fewest=MIN_PLAYERS,
                most=MAX_PLAYERS,
                given=len(typed),
            )
        )
    return roster(typed)


def most_mafia(players: int) -> int:
    """The mafia start as a minority."""
    return (players - 1) // 2


def check_count(players: int, mafia: int) -> None:
    """Refuse to start a game in which the mafia are not a minority."""
    if not 0 < mafia <= most_mafia(players):
        raise InputError(
            say(
                "{mafia} mafia among {players} players leaves no game; "
                "choose from 1 to {most} ({usual} is advised)",
                mafia=mafia,
                players=players,
                most=most_mafia(players),
                usual=advised_mafia(players),
            )
        )
