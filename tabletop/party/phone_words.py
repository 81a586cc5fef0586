"""What phones say in the place of a leader."""

from collections.abc import Iterator

from tabletop.party.cast import night_order
from tabletop.party.lead import Lead
from tabletop.party.phone_views import OwnView, TableView
from tabletop.party.roles import MAFIA
from tabletop.party.script import Script
from tabletop.party.speech import speech
from tabletop.phrases import listed, say, say_n

# The leader's own words at these steps speak of hands and shut eyes.
_INSTEAD = {
    "deal": say("Look at your card where nobody else can see."),
    "vote": say("Time to vote. Tap whom you want out."),
    "night": say("Everyone taps a name, so that nobody can tell who acts."),
}
_VICTIM = {
    "unanimous": say("Your victim. You must all tap the same."),
    "plurality": say("Your victim. The most taps decide."),
}
_TARGET = {
    "block": say("Whom you keep busy."),
    "shield": say("Whom you shield, never twice running."),
    "shoot": say("Whom you shoot, or “Nobody”."),
    "check": say("Whom you check."),
}


def said(lead: Lead, script: Script) -> list[str]:
    """What the whole table is told at this step."""
    if instead := _INSTEAD.get(lead.now.step):
        return [instead]
    is_decided = lead.now.step == "end" and not lead.now.standing.victor
    decided = script.lines("decided", lead.record.rules) if is_decided else []
    return [line.text for line in (*decided, *speech(lead, script).lines) if line.spoken]


def meanings(phones: TableView, script: Script) -> list[list[tuple[str, str]]]:
    """For each of the night's questions, what a tap means to each role. Everyone reads them all."""
    view = phones.table
    signal = [(script.name(script.offered[MAFIA]), _VICTIM[view.rules.night])]
    actions = [(script.name(role), _TARGET[str(role.action)]) for role in night_order(view.cast)]
    idle = (say("Others"), say("Any name. It does nothing."))
    questions = [signal, actions] if phones.questions > 1 else [signal + actions]
    return [[*rows, idle] for rows in questions]


def notes(own: OwnView, script: Script) -> Iterator[str]:
    """What one player alone is told, beside their card. The latest check comes first."""
    for check in reversed(own.checks):
        about = {"night": check.night, "name": check.name}
        if check.seen:
            side = script.sides[check.seen]
            yield say("Night {night}: {name} seems to be {side}.", side=side, **about)
        else:
            yield say("Night {night}: you were kept busy, and learned nothing of {name}.", **about)
    if own.partners:
        yield say("On your side: {names}.", names=listed(own.partners))
    if own.company:
        yield say("With the same card: {names}.", names=listed(own.company))
    if own.uses_left is not None:
        yield say_n("You have {n} use left.", "You have {n} uses left.", own.uses_left)
    if not (own.checks or own.partners or own.company or own.uses_left is not None):
        yield say("You know nothing of the others.")  # Or to have a note would be a sign.
