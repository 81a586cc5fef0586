"""True words for a role, made from its columns. Each function gives whole sentences."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from tabletop.party.roles import Role
from tabletop.phrases import say, say_n

_GOALS = {
    "town": say("Help to vote out all of the mafia."),
    "mafia": say("Outlast the normal people."),
    "alone": say("You are on nobody’s side."),
}
_DAYS = {
    "town": say("Talk and vote, and work out who is lying."),
    "mafia": say("You are mafia. Pass for a normal person."),
    "alone": say("Talk and vote. You share nobody’s win."),
}
_YOU_SEEM = {
    "town": say("A check finds you innocent."),
    "mafia": say("A check takes you for mafia."),
    "alone": say("A check finds you on no side."),
}
_YOU_ACT = {
    "check": say("When called, point to another player to learn their side."),
    "shield": say("Shield one player, but not the same twice running."),
    "shoot": say("When called, you may point to another player to shoot them."),
    "block": say("Point to another player to stop what they do tonight."),
}
_SEEMS = {
    "town": say("Looks innocent to a check."),
    "mafia": say("Looks like mafia to a check."),
    "alone": say("A check finds no side."),
}
_ACTS = {
    "check": say("Learns one player’s side at night."),
    "shield": say("Shields one player at night, never the same twice running."),
    "shoot": say("May shoot one player at night."),
    "block": say("Stops what one player does at night."),
}


def goal(role: Role) -> Iterator[str]:
    yield say("Get yourself voted out.") if role.wins else _GOALS[role.side]


def day(role: Role) -> Iterator[str]:
    if role.side == "mafia" or not (role.votes != 1 or _has_company(role) or role.wins):
        yield _DAYS[role.side]
    if role.wins:
        yield say("Voted out, you win, and the rest play on.")
    if role.votes != 1:
        yield say_n("Your hand counts as {n} vote.", "Your hand counts as {n} votes.", role.votes)
    if _has_company(role):
        yield say_n(
            "At the start you meet {n} more with this card.",
            "At the start you meet {n} more with this card.",
            role.copies - 1,
        )
    if _is_disguised(role):
        yield _YOU_SEEM[role.appears]


def night(role: Role) -> Iterator[str]:
    if role.side == "mafia":
        yield say("Eyes shut, signal with the mafia.")
    elif not role.action:
        yield say("Eyes shut, keep still as the names are called.")
    if role.action:
        yield _YOU_ACT[role.action]
    yield from _uses(role)


def powers(role: Role) -> Iterator[str]:
    """What sets it apart from the rest of its side, for the others to read."""
    if role.action:
        yield _ACTS[role.action]
    yield from _uses(role)
    if _is_disguised(role):
        yield _SEEMS[role.appears]
    if role.votes != 1:
        yield say_n("Has {n} vote.", "Has {n} votes.", role.votes)
    if _has_company(role):
        yield say("They see each other at the start.")
    if role.wins:
        yield say("Wins by being voted out, and the game goes on.")


CARD_WORDS: Mapping[str, Callable[[Role], Iterator[str]]] = {
    "goal": goal,
    "day": day,
    "night": night,
}


def _uses(role: Role) -> Iterator[str]:
    if role.uses:
        yield say_n("{n} use in a game.", "{n} uses in a game.", role.uses)


def _has_company(role: Role) -> bool:
    return role.meets and role.copies > 1


def _is_disguised(role: Role) -> bool:
    return role.appears != replace(role, seems=None).appears
