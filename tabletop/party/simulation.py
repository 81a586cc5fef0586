"""Quick games among players who aim at random, for the odds that no formula gives."""

from collections.abc import Collection
from random import Random

from tabletop.party.cast import can_turn_a_game, night_order, role_counts
from tabletop.party.roles import MAFIA, NORMAL, Role, built_in
from tabletop.party.rules import HouseRules, victor


def blind_agreement(town: int, mafia: int, rules: HouseRules) -> float:
    """The chance of a victim, when each mafia member signals for any one of the rest (rule 7)."""
    return 1 if rules.night == "plurality" else float(town) ** (1 - mafia)


def idle_days(rules: HouseRules) -> float:
    """The share of days that put nobody out. Real tables tie about one day in four."""
    return 0.25 if rules.tie == "nobody" else 0


def town_wins(
    players: int, mafia: int, roles: Collection[Role], rules: HouseRules, games: int, rng: Random
) -> int:
    """How many of so many games the normal people win."""
    by_key = {key: built_in()[key] for key in (MAFIA, NORMAL)} | {r.key: r for r in roles}
    counts = role_counts(players, mafia, roles)
    seats = [by_key[key] for key, count in counts.items() for _ in range(count)]
    actors = [n for role in night_order(roles) for n, held in enumerate(seats) if held is role]
    return sum(_Game(seats, actors, rules, rng).winner() == "town" for _ in range(games))


class _Game:
    """Players are seat numbers. It changes in place and checks nothing, to be quick."""

    def __init__(self, seats: list[Role], actors: list[int], rules: HouseRules, rng: Random):
        self.seats, self.rules, self.rng = seats, rules, rng
        self.mafia = [n for n, role in enumerate(seats) if role.side == "mafia"]
        self.rest = [n for n, role in enumerate(seats) if role.side != "mafia"]
        self.uses = {n: seats[n].uses or -1 for n in actors}  # Below zero it never runs out.
        self.checks: dict[int, set[int]] = {n: set() for n in actors if seats[n].action == "check"}
        self.last_shield: dict[int, int] = {}
        self.exposed: int | None = None  # Whoever last told the table of a find.
        self.lodge = [n for n in self.rest if seats[n].meets]
        self.weighted = {n: role.votes for n, role in enumerate(seats) if role.votes != 1}

    def winner(self) -> str:
        is_day = self.rules.first == "day"
        while not (side := victor(len(self.rest), len(self.mafia), self.rules)):
            if len(self.mafia) > len(self.rest) and not any(map(self._can_turn_it, self.rest)):
                return "mafia"
            for seat in self._day() if is_day else self._night():
                (self.rest if seat in self.rest else self.mafia).remove(seat)
                self.uses.pop(seat, None)
                self.checks.pop(seat, None)
            is_day = not is_day
        return side

    def _can_turn_it(self, seat: int) -> bool:
        return can_turn_a_game(self.seats[seat], self.uses.get(seat) != 0)

    def _day(self) -> list[int]:
        if self.rng.random() < idle_days(self.rules):
            return []
        if self._hands(self.mafia) > self._hands(self.rest):
            return [self.rng.choice(self.rest)]
        alive = self.mafia + self.rest
        for seat, seen in self.checks.items():
            found = [n for n in alive if n in seen and self.seats[n].appears == "mafia"]
            if found and self.seats[seat].side == "town":
                self.exposed = seat
                return found[:1]
        lodge = [self.seats[n].key for n in self.lodge if n in self.rest]
        vouched = [n for n in self.lodge if lodge.count(self.seats[n].key) > 1]
        return [self.rng.choice([n for n in alive if n not in vouched])]

    def _hands(self, side: list[int]) -> int:
        return len(side) + sum(votes - 1 for n, votes in self.weighted.items() if n in side)

    def _night(self) -> set[int]:
        aimed: dict[str | None, set[int]] = {"block": set(), "shield": set(), "shoot": set()}
        for seat, uses in self.uses.items():
            if uses == 0 or not (targets := self._targets(seat)):
                continue
            target, action = self.rng.choice(targets), self.seats[seat].action
            self.uses[seat] = uses - 1
            if action == "shield":
                self.last_shield[seat] = target
            if action == "block" or seat not in aimed["block"]:
                aimed.get(action, self.checks.get(seat, set())).add(target)
        heard = [seat for seat in self.mafia if seat not in aimed["block"]]
        is_spoilt = not heard or (self.rules.night == "unanimous" and heard != self.mafia)
        chance = blind_agreement(len(self.rest), len(self.mafia), self.rules)
        if not is_spoilt and self.exposed in self.rest:
            aimed["shoot"].add(self.exposed)
        elif not is_spoilt and self.rng.random() < chance:
            aimed["shoot"].add(self.rng.choice(self.rest))
        return aimed["shoot"] - aimed["shield"]

    def _targets(self, seat: int) -> list[int]:
        role = self.seats[seat]
        if role.action == "shield":
            own = self.mafia if role.side == "mafia" else self.mafia + self.rest
            return [n for n in own if n != self.last_shield.get(seat)]
        others = self.rest if role.side == "mafia" else self.mafia + self.rest
        return [n for n in others if n != seat and n not in self.checks.get(seat, ())]
