"""`tabletop mafia`: the party game's checker, with its other commands."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tabletop import party
from tabletop.cli.console import print_json
from tabletop.cli.mafia import evening, lead, odds
from tabletop.cli.mafia.voice import advise, speaking
from tabletop.cli.options import AsJson, LanguageCode, Tokens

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
        lone = {"also_won": verdict.also_won} if verdict.also_won else {}
        result = {"winner": verdict.winner, **lone} if verdict.ok else findings
        print_json({"ok": verdict.ok, **result})
    elif verdict.ok:
        typer.echo("\n".join(story(record, Script.load(tokens, language))))
    else:
        for fault in verdict.faults:
            typer.echo(f"{file}{f', scene {fault.scene}' if fault.scene else ''}: {fault.message}")
    for advice in verdict.advice:
        advise(advice, language)
    raise typer.Exit(0 if verdict.ok else 1)


app.command()(odds.odds)
