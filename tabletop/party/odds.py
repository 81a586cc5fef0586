"""The normal people's exact chance, when each day puts out a living player at random."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeVar, get_args

from tabletop.errors import InputError, suggestion
from tabletop.party.rules import (
    DEFAULT_RULES,
    MAX_PLAYERS,
    MIN_PLAYERS,
    HouseRules,
    advised_mafia,
    winner,
)

Kill = Literal["always", "best", "never"]
Chance = TypeVar("Chance", Fraction, float)

CERTAIN = Fraction(1)
MAX_DENOMINATOR = 1000  # Exact answers grow by this many digits a night.


@dataclass(frozen=True)
class Choice:
    """One number of mafia for a table, and the normal people's chance against it."""

    mafia: int
    town: Fraction
    advised: bool


def town_chance(
    players: int,
    mafia: int,
    rules: HouseRules = DEFAULT_RULES,
    *,
    kill: Kill = "always",
    agree: Fraction = CERTAIN,
) -> Fraction:
    """The chance that the normal people win, with random votes and no optional roles.

    The mafia try to kill a normal person every night, only when that is `best` for them, or
    never. Two or more of them succeed with the chance `agree`; one alone never misses.
    """
    _check_model(players, kill, agree)
    check_table(players, mafia)
    return chances(players, mafia, rules, kill, _agreeing(agree), Fraction(0))[mafia]


def choices(
    players: int,
    rules: HouseRules = DEFAULT_RULES,
    *,
    kill: Kill = "always",
    agree: Fraction = CERTAIN,
) -> list[Choice]:
    """Every number of mafia that leaves them a minority, with its odds."""
    _check_model(players, kill, agree)
    found = chances(players, (players - 1) // 2, rules, kill, _agreeing(agree), Fraction(0))
    return [Choice(mafia, town, mafia == advised_mafia(players)) for mafia, town in found.items()]


def check_table(players: int, mafia: int = 1) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InputError(f"odds are for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if not 0 < mafia < players:
        raise InputError(f"{mafia} mafia among {players} players; give 1 to {players - 1}")


def _check_model(players: int, kill: Kill, agree: Fraction) -> None:
    check_table(players)
    if kill not in get_args(Kill):
        raise InputError(f"no model kill={kill!r}; {suggestion(kill, get_args(Kill))}")
    if not 0 <= agree <= 1 or Fraction(agree).denominator > MAX_DENOMINATOR:
        raise InputError(
            "the chance of agreeing is from 0 to 1, in thousandths at the finest; "
            "give it like 0.6, 60% or 2/3"
        )


def _agreeing(agree: Fraction) -> Callable[[int, int], Fraction]:
    return lambda _, mafia: CERTAIN if mafia == 1 else Fraction(agree)


def chances(
    players: int,
    most_mafia: int,
    rules: HouseRules,
    kill: Kill,
    agreement: Callable[[int, int], Chance],
    idle: Chance,
) -> dict[int, Chance]:
    """The chance at the start against each number of mafia, built up from the smallest tables.

    `agreement` is the chance of a kill, by the numbers of the rest and the mafia. A share `idle`
    of the days put nobody out.
    """
    day: dict[tuple[int, int], Chance] = {}
    night: dict[tuple[int, int], Chance] = {}
    for mafia in range(most_mafia + 1):
        for town in range(players - mafia + 1):
            if side := winner(town, mafia, rules):
                day[town, mafia] = night[town, mafia] = type(idle)(side == "town")
                continue
            spared = (town * night[town - 1, mafia] + mafia * night[town, mafia - 1]) / (
                town + mafia
            )
            killed = day[town - 1, mafia]
            tries = kill == "always" or (kill == "best" and killed < spared)
            success = agreement(town, mafia) * tries
            # An idle day and a miss bring the same table back, so its chance is on both sides.
            today = ((1 - idle) * spared + idle * success * killed) / (1 - idle * (1 - success))
            day[town, mafia], night[town, mafia] = today, success * killed + (1 - success) * today
    start = day if rules.first == "day" else night
    return {mafia: start[players - mafia, mafia] for mafia in range(1, most_mafia + 1)}
