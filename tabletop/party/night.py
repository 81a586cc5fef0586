"""A night happens all at once: blocks first, then shields, then the kills (further roles)."""

from collections.abc import Collection
from dataclasses import dataclass

from tabletop.party.deal import Deal
from tabletop.party.roles import Action, Side
from tabletop.party.rules import HouseRules, Votes, most_voted


@dataclass(frozen=True)
class Night:
    """The signals of the living `mafia`, and the target of each player who acts."""

    deal: Deal
    rules: HouseRules
    mafia: Collection[str]
    signals: Votes
    actions: Votes

    @property
    def blocked(self) -> set[str]:
        """Nothing voids a block."""
        return {at for by, at in self.actions.items() if self.deal.role_of(by).action == "block"}

    def targets(self, action: Action) -> set[str]:
        """Those on whom this action takes effect."""
        acting = (by for by in self.actions if self.deal.role_of(by).action == action)
        return {self.actions[by] for by in acting if by not in self.blocked}

    def answer(self, checker: str) -> Side | None:
        """What a check reports. A voided one gets no answer."""
        return None if checker in self.blocked else self.deal.role_of(self.actions[checker]).appears

    def victims(self) -> list[str | None]:
        """Whom the mafia may kill, None being nobody. A lot chooses among several."""
        heard = {by: at for by, at in self.signals.items() if by not in self.blocked}
        agreed = len(heard) == len(self.mafia) and len(set(heard.values())) == 1  # Rule 7.
        chosen = most_voted(heard) if agreed or self.rules.night == "plurality" else []
        return [None if name in self.targets("shield") else name for name in chosen] or [None]

    def out(self, victim: str | None) -> tuple[str, ...]:
        """The mafia's victim and whoever is shot, in seat order, which tells no cause."""
        dead = {victim, *(self.targets("shoot") - self.targets("shield"))}
        return tuple(name for name in self.deal.players if name in dead)
