"""What the form offers for the names so far: how many tables and mafia, and which roles."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tabletop.errors import InputError
from tabletop.party import advice
from tabletop.party.cast import check_fit
from tabletop.party.evening import Plan
from tabletop.party.roles import Role
from tabletop.party.rules import MIN_PLAYERS, advised_tables

OFFERED = 4  # As many choices as fit across a phone.
SMALLEST_SPLIT = 6  # No smaller table is offered.


@dataclass(frozen=True)
class Offer:
    """A choice of mafia. Tables may differ by a player, so it has figures for each size."""

    mafia: dict[int, int]
    town_percent: dict[int, int]
    sent: int  # The advice is sent as 0, so that it follows the names as they change.
    is_most_even: bool


@dataclass(frozen=True)
class Advice:
    players: tuple[str, ...]
    plan: Plan
    offered: Mapping[str, Role]

    @property
    def advised_tables(self) -> int:
        return advised_tables(len(self.players))

    @property
    def table_choices(self) -> range:
        most = min(self.advised_tables + 1, max(len(self.players) // SMALLEST_SPLIT, 1))
        return range(max(most - OFFERED, 0) + 1, most + 1)

    @property
    def tables(self) -> int:
        wanted = self.plan.tables or 0
        return wanted if wanted in self.table_choices else self.advised_tables

    @cached_property
    def sizes(self) -> Counter[int]:
        """How many tables there are of each size, the larger first."""
        return Counter(len(self.players[table :: self.tables]) for table in range(self.tables))

    @cached_property
    def misfit(self) -> str | None:
        """Why the roles cannot be dealt, if they cannot."""
        try:
            for size in self.sizes if len(self.players) >= MIN_PLAYERS else ():
                check_fit(size, advice.usual_mafia(size, self.plan.roles), self.plan.roles)
        except InputError as error:
            return error.phrase
        return None

    @cached_property
    def offers(self) -> list[Offer]:
        """The rule of thumb, the most even number and those nearest to them, the fewest first."""
        if len(self.players) < MIN_PLAYERS or self.misfit:
            return []
        roles, rules, smallest = self.plan.roles, self.plan.rules, min(self.sizes)
        usual = {size: advice.usual_mafia(size, roles) for size in self.sizes}
        even = {size: advice.most_even(size, roles, rules) for size in self.sizes}

        def offer(mafia: dict[int, int], sent: int) -> Offer:
            town = {n: advice.odds_as_played(n, mafia[n], roles, rules).percent for n in mafia}
            return Offer(mafia, town, sent, mafia == even)

        def rank(number: int) -> tuple[bool, int]:
            return number not in (even[smallest], self.plan.mafia), abs(number - usual[smallest])

        numbers = [n for n in advice.mafia_numbers(smallest, roles) if {n} != {*usual.values()}]
        fixed = [
            offer(dict.fromkeys(usual, n), n) for n in sorted(numbers, key=rank)[: OFFERED - 1]
        ]
        return sorted([offer(usual, 0), *fixed], key=lambda each: sum(each.mafia.values()))

    @property
    def model(self) -> str:
        return advice.assumptions(self.plan.roles, self.plan.rules)

    @property
    def recommended(self) -> list[tuple[Role, ...]]:
        return advice.recommended(min(self.sizes), self.offered) if self.players else []

    @property
    def chosen(self) -> Offer:
        by_sent = {offer.sent: offer for offer in self.offers}
        return by_sent.get(self.plan.mafia or 0, by_sent[0])
