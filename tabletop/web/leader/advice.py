"""What the form offers for the names so far: how many tables, and how many mafia at each."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from tabletop.party.evening import Plan
from tabletop.party.odds import choices
from tabletop.party.rules import MIN_PLAYERS, advised_mafia, advised_tables

OFFERED = 4  # As many choices as fit across a phone.
SMALLEST_SPLIT = 6  # No smaller table is offered.


@dataclass(frozen=True)
class Offer:
    """A choice of mafia. Tables may differ by a player, so it has figures for each size."""

    mafia: dict[int, int]
    town_percent: dict[int, int]
    sent: int  # The advice is sent as 0, so that it follows the names as they change.


@dataclass(frozen=True)
class Advice:
    players: tuple[str, ...]
    plan: Plan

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
    def offers(self) -> list[Offer]:
        """The advice and the numbers of mafia nearest to it, the fewest first."""
        if len(self.players) < MIN_PLAYERS:
            return []
        odds = {size: choices(size, self.plan.rules) for size in self.sizes}

        def offer(mafia: dict[int, int], sent: int) -> Offer:
            town = {size: round(100 * odds[size][mafia[size] - 1].town) for size in mafia}
            return Offer(mafia, town, sent)

        advice = offer({size: advised_mafia(size) for size in self.sizes}, 0)
        fixed = [offer(dict.fromkeys(odds, each.mafia), each.mafia) for each in odds[min(odds)]]
        offers = [advice, *(other for other in fixed if other.mafia != advice.mafia)]
        offers.sort(key=lambda each: sum(each.mafia.values()))
        first = max(offers.index(advice) + 2 - OFFERED, 0)
        return offers[first : first + OFFERED]

    @property
    def chosen(self) -> Offer:
        by_sent = {offer.sent: offer for offer in self.offers}
        return by_sent.get(self.plan.mafia or 0, by_sent[0])
