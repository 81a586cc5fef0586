"""`tabletop mafia`: the party game's checker and odds, with its other commands."""

import re
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from tabletop import party
from tabletop.cli.console import print_json
from tabletop.cli.mafia import evening, lead
from tabletop.cli.mafia.options import First, Win, amended
from tabletop.cli.mafia.voice import advise, speaking
from tabletop.cli.options import AsJson, LanguageCode, Tokens
from tabletop.errors import InputError
from tabletop.party.odds import Choice, Kill, choices
from tabletop.party.rules import advised_tables

NEAR_THE_ADVICE = 5  # A big table has up to 99 choices, and few are worth a line.
LONGEST_FRACTION = 40

app = typer.Typer(help="Lead, deal and check the Mafia party game.", no_args_is_help=True)
app.command()(lead.lead)
app.command()(evening.deal)
app.command()(evening.score)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A game record (JSON).")],
    tokens: Tokens = None,
    code: LanguageCode = None,
    as_json: AsJson = False,
) -> None:
    """Name a record's faults, or tell its game as the table heard it."""
    from tabletop.party.script import Script
    from tabletop.party.story import story

    with speaking(code, tokens) as language:
        record = party.Record.load(file)
    verdict = party.check(record)
    if as_json:
        findings = {"findings": list(map(asdict, verdict.faults))}
        result = {"winner": verdict.winner} if verdict.ok else findings
        print_json({"ok": verdict.ok, **result})
    elif verdict.ok:
        typer.echo("\n".join(story(record, Script.load(tokens, language))))
    else:
        for fault in verdict.faults:
            typer.echo(f"{file}{f', scene {fault.scene}' if fault.scene else ''}: {fault.message}")
    for advice in verdict.advice:
        advise(advice, language)
    raise typer.Exit(0 if verdict.ok else 1)


@app.command()
def odds(
    players: Annotated[int, typer.Option(metavar="N", help="How many play, up to 200.")],
    mafia: Annotated[
        int | None, typer.Option(metavar="M", help="How many are mafia. Leave it out for advice.")
    ] = None,
    first: First = None,
    win: Win = None,
    kill: Annotated[
        Kill, typer.Option(help="Whether the mafia try each night, or when it helps them.")
    ] = "always",
    agree: Annotated[
        str, typer.Option(metavar="CHANCE", help="How often several mafia agree: 0.6, 60% or 2/3.")
    ] = "1",
    as_json: AsJson = False,
) -> None:
    """Give the normal people's exact chance, or advise a number of mafia."""
    rules, chance = amended(party.HouseRules(), first=first, win=win), _chance(agree)
    if mafia is None:
        _advise(players, choices(players, rules, kill=kill, agree=chance), as_json)
    else:
        _tell(party.town_chance(players, mafia, rules, kill=kill, agree=chance), as_json)
    if not as_json:
        typer.echo(f"The model: random votes, no optional roles, {_nights(kill, chance)}.")


def _tell(town: Fraction, as_json: bool) -> None:
    if as_json:
        print_json({"town": str(town)})
    else:
        typer.echo(f"The normal people's chance is {town} ({float(town):.1%}).")


def _advise(players: int, table: list[Choice], as_json: bool) -> None:
    advised = next(choice.mafia for choice in table if choice.advised)
    even = min(table, key=lambda choice: abs(choice.town - Fraction(1, 2))).mafia
    if as_json:
        rows = [{"mafia": choice.mafia, "town": str(choice.town)} for choice in table]
        print_json({"advised": advised, "most_even": even, "choices": rows})
        return
    typer.echo(f"For {players} players take {advised} mafia: one to about three normal people.")
    if (tables := advised_tables(players)) > 1:
        typer.echo(f"Better still, play at {tables} tables: `tabletop mafia deal` seats them.")
    typer.echo("\nMafia  The normal people win")
    for choice in table:
        if min(abs(choice.mafia - advised), abs(choice.mafia - even)) <= NEAR_THE_ADVICE:
            notes = ["advised"] * choice.advised + ["most even"] * (choice.mafia == even)
            typer.echo(_row(choice, ", ".join(notes)))
    typer.echo()


def _row(choice: Choice, note: str) -> str:
    exact = str(choice.town) if len(str(choice.town)) <= LONGEST_FRACTION else ""
    bar = "#" * round(20 * choice.town)
    return f"{choice.mafia:5}  {float(choice.town):6.1%} {bar:20} {exact:9} {note}".rstrip()


def _nights(kill: Kill, agree: Fraction) -> str:
    plan = {"always": "a kill every night", "best": "a kill when it helps", "never": "no kills"}
    blind = f" if the mafia agree, which several do {agree} of the time"
    return plan[kill] + (blind if agree < 1 and kill != "never" else "")


def _chance(text: str) -> Fraction:
    number = r"\d{1,9}/[1-9]\d{0,8}|\d{1,9}|\d{0,9}[.,]\d{1,9}"
    if not (match := re.fullmatch(rf"\s*({number})\s*(%?)\s*", text)):
        raise InputError(f"--agree {text[:20]!r} is not a chance; give it like 0.6, 60% or 2/3")
    return Fraction(match[1].replace(",", ".")) / (100 if match[2] else 1)
