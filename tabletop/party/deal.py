"""Who plays, and in which role."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from tabletop.errors import InputError
from tabletop.party.advice import usual_mafia
from tabletop.party.cast import check_fit, in_order, night_order
from tabletop.party.names import player_named, roster
from tabletop.party.roles import MAFIA, NORMAL, Role, Side, built_in
from tabletop.party.rules import MAX_PLAYERS, MIN_PLAYERS, advised_mafia, is_wise
from tabletop.phrases import say


@dataclass(frozen=True)
class Deal:
    """The players in seat order, the mafia among them, and who holds an optional role."""

    players: tuple[str, ...]
    mafia: tuple[str, ...]
    holders: tuple[tuple[str, Role], ...] = ()

    @classmethod
    def named(
        cls, players: Iterable[str], mafia: Iterable[str], holders: Iterable[tuple[str, Role]] = ()
    ) -> Self:
        """The deal that these names describe, however they are spelt."""
        seated = seating(players)
        family = [player_named(name, seated) for name in mafia]
        held = [(player_named(name, seated), role) for name, role in holders]
        _check_sides(family, held)
        keys = [role.key for _, role in held]
        roles = {n: replace(r, copies=keys.count(r.key)) for n, r in held if r.is_optional}
        return cls(
            seated,
            tuple(name for name in seated if name in family),
            tuple((name, roles[name]) for name in seated if name in roles),
        )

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
        count = usual_mafia(len(seated), roles) if mafia is None else mafia
        check_count(len(seated), count)
        check_fit(len(seated), count, roles)
        drawn = sorted(rng.sample(seated, len(seated)), key=lambda name: name in resting)
        others = sum(role.copies for role in roles if role.side != "mafia")
        return cls.in_turn(seated, drawn[:count], rng.sample(drawn[count:], others), roles)

    @classmethod
    def in_turn(
        cls, players: Iterable[str], mafia: list[str], rest: list[str], roles: Iterable[Role]
    ) -> Self:
        """Each role goes to the next player of its side."""
        family, others = iter(mafia), iter(rest)
        cards = (role for role in in_order(roles) for _ in range(role.copies))
        holders = [(next(family if role.side == "mafia" else others), role) for role in cards]
        return cls.named(players, mafia, holders)

    @cached_property
    def cast(self) -> tuple[Role, ...]:
        """The optional roles in play. Everybody knows these."""
        return in_order(role for _, role in self.holders)

    @cached_property
    def actors(self) -> list[str]:
        """Those who are woken at night, in turn."""
        return [name for role in night_order(self.cast) for name in self.holding(role)]

    def holding(self, role: Role) -> list[str]:
        return [name for name, held in self.holders if held.key == role.key]

    def role_of(self, name: str) -> Role:
        return dict(self.holders).get(name) or built_in()[MAFIA if name in self.mafia else NORMAL]

    def side_of(self, name: str) -> Side:
        return self.role_of(name).side

    def votes_of(self, voters: Iterable[str]) -> int:
        return sum(self.role_of(name).votes for name in voters)

    def may_aim(self, name: str, target: str) -> bool:
        """Only a shield may be aimed at its own holder."""
        return name != target or self.role_of(name).action == "shield"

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


def _check_sides(family: list[str], held: list[tuple[str, Role]]) -> None:
    holders = [name for name, _ in held]
    outsiders = [name for name, role in held if role.side != "mafia"]
    for names in (holders, family + outsiders):
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise InputError(say("{name} is given a role twice; each player has one", name=twice))
    if not family:
        raise InputError(say("nobody is mafia; name at least one player"))
    for name in (name for name in holders if name not in family + outsiders):
        raise InputError(say("{name} has a mafia role; name them among the mafia too", name=name))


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
