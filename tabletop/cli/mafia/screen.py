"""What the leader's aid shows in a terminal. It is for the leader's eyes: roles and all."""

import shutil
import textwrap
from typing import Any

import typer

from tabletop.cli.mafia.commands import COMMANDS
from tabletop.language import Language
from tabletop.party.lead import Lead
from tabletop.party.moment import Moment
from tabletop.party.prompts import answer, question
from tabletop.party.roles import NORMAL
from tabletop.party.script import Script
from tabletop.party.speech import heading, speech
from tabletop.party.story import count_told
from tabletop.party.wording import OUT
from tabletop.phrases import listed, say, say_as


def prompt(lead: Lead, script: Script) -> str:
    now = lead.now
    if lead.asks_roles:
        return say("Who looked up as mafia?")
    if now.called:
        hands = say("Hands for {name}?", name=now.called)
        return hands if now.step == "vote" else say("Signals for {name}?", name=now.called)
    if now.pickable() and not now.picked:
        return question(now, script)
    if now.step == "tie" and now.record.rules.tie == "lot":
        return say(
            "Type {again}, or the name that your coin chose, or Enter to draw a lot:", **COMMANDS
        )
    return {
        "vote": say("Enter closes the vote:"),
        "tie": say("Type {again}, or Enter to go on:", **COMMANDS),
        "decided": say("Enter ends the game; type {play} to play on:", **COMMANDS),
        "end": say("Enter quits; or type {undo}:", **COMMANDS),
    }.get(now.step, say("Enter goes on:"))


def show_change(before: Lead, after: Lead, script: Script) -> None:
    was, now = ((lead.now.step, lead.now.actor, lead.record.scenes) for lead in (before, after))
    if now != was:
        show_step(after, script)
    elif after.now.draft != before.now.draft:
        _show_moved(before.now, after.now, script.language)
        _show_draft(after.now, script)


def show_step(lead: Lead, script: Script) -> None:
    now, language = lead.now, script.language
    typer.secho(f"\n== {heading(lead, script)} ==", bold=True)
    for line in speech(lead, script).lines:
        if line.spoken:
            _show(say_as("said aloud", '"{words}"', words=line.text), language, fg="yellow")
        else:
            _show(f"({line.text})", language, dim=True)
    if now.step == "deal" and lead.awaits_cards:
        cards = (say("{n} × {role}", n=count, role=script.word(role)) for role, count in lead.pack)
        _show(listed(cards), language)
    if now.step in ("deal", "vote", "night", "end"):
        typer.echo(seats(lead, script, roles=now.step != "vote"))  # By day, eyes are open.
    if lead.asks_roles and lead.record.leavers:
        gone = listed(lead.record.leavers)
        _show(
            say("If a card was dealt to {names}, look at it and count it too.", names=gone),
            language,
        )
    if now.called:
        hint = say("Type names or seats, Enter for none, or {done} to stop.", **COMMANDS)
        _show(hint, language, dim=True)
    if now.actor and not now.pickable():
        _show(question(now, script), language)
    if now.picked or now.votes:
        _show_draft(now, script)


def seats(lead: Lead, script: Script, roles: bool = True) -> str:
    rows, language = [], script.language
    for seat, name in enumerate(lead.deal.players, 1):
        role = lead.deal.role_of(name)
        is_told = roles and role.key != NORMAL and not lead.awaits_cards
        notes = [script.word(role)] if is_told else []
        notes += [] if name in lead.now.standing.alive else [OUT]
        rows.append(
            f"{seat:5}  {name}" + (f"  [{', '.join(map(language, notes))}]" if notes else "")
        )
    return "\n".join(rows)


def _show_moved(before: Moment, after: Moment, language: Language) -> None:
    """A second hand from one player is as often a slip as a change of mind."""
    for voter, choice in after.votes.items():
        if (earlier := before.votes.get(voter, choice)) != choice:
            who = {"voter": voter, "earlier": earlier, "name": choice}
            _show(say("{voter} changes from {earlier} to {name}.", **who), language, bold=True)


def _show_draft(now: Moment, script: Script) -> None:
    language = script.language
    if now.step in ("vote", "tie", "night"):
        votes = count_told(now.votes, None if now.step == "night" else now.standing.weights)
        waiting = [name for name in now.voters if name not in now.votes]
        some = say("So far: {votes}. Not yet: {names}.", votes=votes, names=listed(waiting))
        _show(some if waiting else say("So far: {votes}. That is everyone.", votes=votes), language)
    elif now.picked:
        _show(answer(now, script), language)


def _show(words: str, language: Language, **style: Any) -> None:
    width = max(shutil.get_terminal_size().columns - 1, 30)
    text = textwrap.fill(language(words), width, initial_indent="  ", subsequent_indent="   ")
    typer.secho(text, **style)
