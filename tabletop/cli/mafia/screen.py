"""What the leader's aid shows in a terminal. It is for the leader's eyes: roles and all."""

import shutil
import textwrap

import typer

from tabletop.party.lead import Lead
from tabletop.party.moment import Moment
from tabletop.party.script import Script
from tabletop.party.speech import heading, speech
from tabletop.party.story import count_told
from tabletop.phrases import listed


def prompt(lead: Lead) -> str:
    now = lead.now
    if lead.asks_roles:
        return "Who looked up as mafia?"
    if now.called:
        return f"{'Hands' if now.step == 'vote' else 'Signals'} for {now.called}?"
    if now.step in ("doctor", "detective") and now.pickable() and not now.picked:
        return f"Whom does the {now.step} point to?"
    lot = "the name that your coin chose, or Enter to draw a lot"
    return {
        "vote": "Enter closes the vote:",
        "tie": f"Type again, or {lot if now.record.rules.tie == 'lot' else 'Enter to go on'}:",
        "decided": "Enter ends the game; type play to play on:",
        "end": "Enter quits; or type undo:",
    }.get(now.step, "Enter goes on:")


def show_change(before: Lead, after: Lead, script: Script) -> None:
    if (after.now.step, after.record.scenes) != (before.now.step, before.record.scenes):
        show_step(after, script)
    elif after.now.draft != before.now.draft:
        _show_moved(before.now, after.now)
        _show_draft(after.now)


def show_step(lead: Lead, script: Script) -> None:
    typer.secho(f"\n== {heading(lead, script)} ==", bold=True)
    for line in speech(lead, script).lines:
        if line.spoken:
            typer.secho(_wrapped(f'"{line.text}"'), fg="yellow")
        else:
            typer.secho(_wrapped(f"({line.text})"), dim=True)
    now = lead.now
    if now.step in ("deal", "vote", "night", "end"):
        typer.echo(seats(lead, roles=now.step != "vote"))  # By day, eyes are open.
    if lead.asks_roles and lead.record.leavers:
        gone = listed(lead.record.leavers)
        typer.echo(_wrapped(f"If a card was dealt to {gone}, look at it and count it too."))
    if now.called:
        typer.secho(_wrapped("Type names or seats, Enter for none, or done to stop."), dim=True)
    if now.step in ("doctor", "detective") and not now.pickable():
        typer.echo(f"  The {now.step} is out: wait as long as ever.")
    if now.picked or now.votes:
        _show_draft(now)


def seats(lead: Lead, roles: bool = True) -> str:
    rows = []
    for seat, name in enumerate(lead.deal.players, 1):
        role = lead.deal.role_of(name)
        notes = [str(role)] if roles and role != "normal" and not lead.awaits_cards else []
        notes += [] if name in lead.now.standing.alive else ["out"]
        rows.append(f"{seat:5}  {name}" + (f"  [{', '.join(notes)}]" if notes else ""))
    return "\n".join(rows)


def _show_moved(before: Moment, after: Moment) -> None:
    """A second hand from one player is as often a slip as a change of mind."""
    for voter, choice in after.votes.items():
        if (earlier := before.votes.get(voter, choice)) != choice:
            typer.secho(_wrapped(f"{voter} changes from {earlier} to {choice}."), bold=True)


def _show_draft(now: Moment) -> None:
    if now.step in ("vote", "tie", "night"):
        waiting = [name for name in now.voters if name not in now.votes]
        still = f"Not yet: {listed(waiting)}." if waiting else "That is everyone."
        typer.echo(_wrapped(f"So far: {count_told(now.votes)}. {still}"))
    elif now.picked and now.step == "doctor":
        typer.echo(f"  {now.picked} is shielded.")
    elif now.picked:
        is_mafia = now.picked in now.record.deal.mafia
        typer.echo(f"  {now.picked} is {'mafia: nod' if is_mafia else 'not mafia: shake'}.")


def _wrapped(text: str) -> str:
    width = max(shutil.get_terminal_size().columns - 1, 30)
    return textwrap.fill(text, width, initial_indent="  ", subsequent_indent="   ")
