"""What is wrong with a vote, a signal or an action, whatever comes of it."""

from collections import Counter
from collections.abc import Iterator

from tabletop.party.former import FORMER_ROLES
from tabletop.party.names import no_such_player
from tabletop.party.scene import Ballots, Scene, Standing, counted
from tabletop.phrases import say

Flaws = Iterator[tuple[str, str]]  # A code and a message each.


def ballot_flaws(standing: Standing, ballots: Ballots, phase: str) -> Flaws:
    """What is wrong with these votes or signals, whatever comes of them."""
    verb, rule = ("votes", 4) if phase == "day" else ("signals", 7)
    for voter, times in Counter(voter for voter, _ in ballots).items():
        if times > 1:
            who = shown(standing, voter)
            yield "voter-twice", f"{who} is listed {times} times; each {verb} once (rule {rule})"
    for voter, choice in counted(ballots).items():
        pair = {"voter": shown(standing, voter), "name": shown(standing, choice)}
        vote, signal = (
            say("{voter} votes for {name}", **pair),
            say("{voter} signals for {name}", **pair),
        )
        for name in dict.fromkeys((voter, choice)):
            yield from absent(standing, name, vote if phase == "day" else signal)
        if phase == "night" and voter in standing.alive and voter not in standing.mafia:
            yield "not-mafia", say("{deed}, but only the mafia signal (rule 7)", deed=signal)


def action_flaws(standing: Standing, actions: Ballots) -> Flaws:
    for actor, times in Counter(actor for actor, _ in actions).items():
        if times > 1:
            who = shown(standing, actor)
            yield "voter-twice", f"{who} is listed {times} times; each acts once (further roles)"
    for actor, target in counted(actions).items():
        yield from _action_flaws(standing, actor, target)


def idle_flaws(standing: Standing, scene: Scene) -> Flaws:
    """What is wrong with a former key that makes no action."""
    for key, target in scene.idle:
        deed = f"the {key} {FORMER_ROLES[key]} {shown(standing, target)}"
        if all(role.key != key for role in standing.deal.cast):
            yield "no-such-role", f"{deed}, but this game has no {key} (optional roles)"
        yield from absent(standing, target, deed)


def _action_flaws(standing: Standing, actor: str, target: str) -> Flaws:
    action = standing.deal.role_of(actor).action
    pair = {"actor": shown(standing, actor), "name": shown(standing, target)}
    deed = {
        "block": say("{actor} keeps {name} busy", **pair),
        "shield": say("{actor} shields {name}", **pair),
        "shoot": say("{actor} shoots {name}", **pair),
        "check": say("{actor} checks {name}", **pair),
        None: say("{actor} points to {name}", **pair),
    }[action]
    for name in dict.fromkeys((actor, target)):
        yield from absent(standing, name, deed)
    if actor not in standing.alive:
        return
    if not action:
        yield "no-action", f"{deed}, but has no role that acts at night (further roles)"
    elif not standing.has_a_use(actor):
        yield "no-use-left", say("{deed}, but has no use left (further roles)", deed=deed)
    elif not standing.deal.may_aim(actor, target):
        yield "self-target", say("{deed}, but must choose another (further roles)", deed=deed)
    elif target in standing.alive and standing.shields_again(actor, target):
        yield "shield-twice", say("{deed} two nights running (optional roles)", deed=deed)


def shown(standing: Standing, name: str) -> str:
    """A stranger's name has passed no check, so it goes in quotes with its controls escaped."""
    return name if name in standing.deal.players else repr(name[:40])


def absent(standing: Standing, name: str, deed: str) -> Flaws:
    if name not in standing.deal.players:
        fault = no_such_player(name, standing.deal.players)
        yield "unknown-player", say("{deed}, but {fault}", deed=deed, fault=fault)
    elif name not in standing.alive:
        fault = say("{name} is already out (rule 8)", name=name)
        yield "already-out", say("{deed}, but {fault}", deed=deed, fault=fault)
