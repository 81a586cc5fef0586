"""One scene of a game, and how the game stands between two."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

from tabletop.party import rules as party
from tabletop.party.cast import can_turn_a_game
from tabletop.party.deal import Deal
from tabletop.party.night import Night
from tabletop.party.rules import HouseRules, Phase, Votes, Winner

# Voter and choice in pairs, since a faulty record may list a voter twice. None abstains.
Ballots = tuple[tuple[str, str | None], ...]


def counted(ballots: Ballots) -> dict[str, str]:
    """The choice of each voter who made one."""
    return {voter: choice for voter, choice in ballots if choice is not None}


@dataclass(frozen=True)
class Scene:
    """A day, a night, or a player's leaving. By night the votes are the mafia's signals."""

    kind: Literal["day", "night", "leave"]
    votes: Ballots = ()
    out: tuple[str, ...] = ()
    earlier: tuple[Ballots, ...] = ()
    actions: Ballots = ()  # By name, so that equal nights are equal.
    # A former key's role and target, where they make no action. A check of oneself was once
    # allowed, so it stays no fault.
    idle: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Standing:
    """How a game stands between two scenes."""

    deal: Deal
    rules: HouseRules
    alive: tuple[str, ...]
    due: Phase
    last_actions: Ballots = ()
    spent: tuple[str, ...] = ()  # A name for each use.
    also_won: tuple[str, ...] = ()

    @property
    def mafia(self) -> tuple[str, ...]:
        return tuple(name for name in self.deal.mafia if name in self.alive)

    @property
    def victor(self) -> Winner | None:
        """The side for which the game has ended."""
        return party.victor(len(self.alive) - len(self.mafia), len(self.mafia), self.rules)

    @property
    def winner(self) -> Winner | None:
        """The side that wins if play stops here."""
        rest = [name for name in self.alive if name not in self.deal.mafia]
        if any(can_turn_a_game(self.deal.role_of(n), self.has_a_use(n)) for n in rest):
            return self.victor
        return party.winner(len(rest), len(self.mafia), self.rules)

    @property
    def weights(self) -> Mapping[str, int]:
        """What each hand counts by day, where it is not one."""
        return {name: role.votes for name, role in self.deal.holders if role.votes != 1}

    def has_a_use(self, name: str) -> bool:
        uses = self.deal.role_of(name).uses
        return uses is None or self.spent.count(name) < uses

    def shields_again(self, name: str, target: str) -> bool:
        return self.deal.role_of(name).action == "shield" and (name, target) in self.last_actions

    def targets(self, name: str) -> list[str]:
        """Whom this player may point to tonight: nobody, once out or without a use left."""
        if name not in self.alive or not self.has_a_use(name):
            return []
        allowed = (target for target in self.alive if self.deal.may_aim(name, target))
        return [target for target in allowed if not self.shields_again(name, target)]

    def night(self, signals: Votes, actions: Votes) -> Night:
        return Night(self.deal, self.rules, self.mafia, signals, actions)

    def after(self, scene: Scene) -> Self:
        left = replace(self, alive=tuple(name for name in self.alive if name not in scene.out))
        if scene.kind == "night":
            spent = (*self.spent, *counted(scene.actions))
            return replace(left, due="day", last_actions=scene.actions, spent=spent)
        if scene.kind == "day":
            won = (name for name in scene.out if self.deal.role_of(name).wins)
            return replace(left, due="night", also_won=(*self.also_won, *won))
        return left
