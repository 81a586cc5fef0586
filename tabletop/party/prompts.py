"""What the leader alone is asked and told about the optional roles."""

from tabletop.errors import RuleError
from tabletop.party.moment import Moment
from tabletop.party.roles import Role
from tabletop.party.script import Script
from tabletop.phrases import say


def who_holds(role: Role, script: Script) -> str:
    """What to ask once shuffled cards have given the roles."""
    who = {"role": script.word(role), "copies": role.copies}
    several = say("Which {copies} hold the role {role}?", **who)
    return several if role.copies > 1 else say("Who is the {role}?", **who)


def all_holders(role: Role, names: list[str], script: Script) -> list[str]:
    """The same names, if there is one for each of the role's cards."""
    if len(names) == role.copies:
        return names
    who = {"role": script.word(role), "copies": role.copies}
    one = say("mark the one player who is the {role}", **who)
    raise RuleError(
        say("mark all {copies} who hold the role {role}", **who) if role.copies > 1 else one
    )


def question(now: Moment, script: Script) -> str:
    """Whom the role points to, or why it cannot."""
    name = str(now.actor)
    role = now.record.deal.role_of(name)
    who = {"role": script.word(role), "name": name}
    if name not in now.standing.alive:
        one = say("The {role} is out: wait as long as ever.", **who)
        return say("{name} is out: wait as long as ever.", **who) if role.copies > 1 else one
    if not now.standing.has_a_use(name):
        return say("{name} has no use left: wait as long as ever.", **who)
    if role.copies > 1:
        return say("Whom does {name} point to?", **who)
    return say("Whom does the {role} point to?", **who)


def answer(now: Moment, script: Script) -> str:
    """What comes of the choice that has been entered."""
    actor, name = str(now.actor), now.picked
    action = now.record.deal.role_of(actor).action
    if action == "block":
        return say("{name} is kept busy.", name=name)
    if action == "check":
        return _report(now, actor, script)
    if actor in now.night.blocked:
        return say("{actor} is kept busy, so nothing comes of it. Show nothing.", actor=actor)
    shields = say("{name} is shielded.", name=name)
    return shields if action == "shield" else say("{name} is shot at.", name=name)


def _report(now: Moment, actor: str, script: Script) -> str:
    name, seen = str(now.picked), now.night.answer(actor)
    if seen is None:
        return say("{actor} is kept busy, so no answer: cross your arms.", actor=actor)
    who = {"name": name, "side": script.sides["alone" if seen == "alone" else "mafia"]}
    if seen == "alone":
        return say("{name} seems to be {side}: shrug.", **who)
    is_mafia = name in now.record.deal.mafia
    if seen == "mafia":
        seems = say("{name} only seems to be {side}: nod.", **who)
        return say("{name} is {side}: nod.", **who) if is_mafia else seems
    hidden = say("{name} is {side}, but seems not to be: shake.", **who)
    return hidden if is_mafia else say("{name} is not {side}: shake.", **who)
