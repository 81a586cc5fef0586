"""Advice for a table: the odds under the rules and roles really chosen, and roles to try."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from math import sqrt
from pathlib import Path
from random import Random

from tabletop.party.cast import check_fit, fits, in_order
from tabletop.party.odds import chances, check_table
from tabletop.party.roles import Role
from tabletop.party.rules import DEFAULT_RULES, HouseRules, advised_mafia
from tabletop.party.simulation import blind_agreement, idle_days, town_wins
from tabletop.phrases import listed, say

GAMES = 1000  # Good to about three points.
SEED = 1
Z_95 = 1.96


@dataclass(frozen=True)
class Odds:
    """The normal people's chance: exact, or else their share of so many simulated `games`."""

    town: float
    games: int = 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        if not self.games:
            return self.town, self.town
        pull = Z_95**2 / self.games
        half = sqrt(pull * self.town * (1 - self.town) + pull**2 / 4)
        low, high = ((self.town + pull / 2 + side) / (1 + pull) for side in (-half, half))
        return max(low, 0), min(high, 1)

    @property
    def percent(self) -> int:
        return round(100 * self.town)


def odds_as_played(
    players: int, mafia: int, roles: Iterable[Role] = (), rules: HouseRules = DEFAULT_RULES
) -> Odds:
    """The odds under the model that `assumptions` puts in words."""
    cast = in_order(roles)
    check_table(players, mafia)
    check_fit(players, mafia, cast)
    return _simulated(players, mafia, cast, rules) if cast else Odds(_exact(players, rules)[mafia])


def mafia_numbers(players: int, roles: Iterable[Role] = ()) -> list[int]:
    """Each number of mafia that leaves them a minority, and every role a seat."""
    cast = in_order(roles)
    return [mafia for mafia in range(1, (players + 1) // 2) if fits(players, mafia, cast)]


def usual_mafia(players: int, roles: Iterable[Role] = ()) -> int:
    """Rule 1's rule of thumb, or the nearest number that seats these roles."""
    advised = advised_mafia(players)
    return min(mafia_numbers(players, roles), key=lambda n: abs(n - advised), default=advised)


def most_even(players: int, roles: Iterable[Role] = (), rules: HouseRules = DEFAULT_RULES) -> int:
    """The number of mafia that brings the normal people's chance nearest to a half."""
    cast = in_order(roles)
    numbers = mafia_numbers(players, cast) or [advised_mafia(players)]

    def edge(mafia: int) -> float:
        return 0.5 - odds_as_played(players, mafia, cast, rules).town

    turn = bisect_left(numbers, 0.0, key=edge)  # Each one more lowers the chance.
    return min(numbers[max(turn - 1, 0) : turn + 1], key=lambda mafia: abs(edge(mafia)))


def assumptions(roles: Iterable[Role] = (), rules: HouseRules = DEFAULT_RULES) -> str:
    """The model, in one line."""
    blind = say("the mafia kill only if their blind, random signals agree")
    parts = [
        say("each day puts out a random player"),
        *([say("one day in four ends in a tie")] if idle_days(rules) else []),
        blind if rules.night == "unanimous" else say("the mafia find a victim every night"),
    ]
    if not tuple(roles):
        return say("Exact, if {assumptions}.", assumptions=listed(parts))
    parts += [say("roles aim at random"), say("the table believes checks and meetings")]
    parts += [say("the mafia go after whoever finds one of them")]
    return say(
        "From {games} simulated games each, good to {points} points (95%), if {assumptions}.",
        games=GAMES,
        points=round(100 * (Odds(0.5, GAMES).interval[1] - 0.5)),
        assumptions=listed(parts),
    )


def recommended(players: int, offered: Mapping[str, Role]) -> list[tuple[Role, ...]]:
    """A few sets of roles that suit a table of this size, the simplest first."""
    by_size = json.loads(Path(__file__).with_name("recommended.json").read_bytes())
    suited = [sets for least, sets in by_size.items() if int(least) <= players][-1:]
    casts = [
        in_order(offered[key] for key in keys)
        for sets in suited
        for keys in sets
        if all(key in offered for key in keys)
    ]
    return [cast for cast in casts if fits(players, advised_mafia(players), cast)]


@lru_cache(maxsize=64)
def _exact(players: int, rules: HouseRules) -> dict[int, float]:
    agreement = partial(blind_agreement, rules=rules)
    found = chances(players, players - 1, rules, "always", agreement, float(idle_days(rules)))
    return {mafia: float(chance) for mafia, chance in found.items()}


@lru_cache(maxsize=1024)
def _simulated(players: int, mafia: int, cast: tuple[Role, ...], rules: HouseRules) -> Odds:
    return Odds(town_wins(players, mafia, cast, rules, GAMES, Random(SEED)) / GAMES, GAMES)
