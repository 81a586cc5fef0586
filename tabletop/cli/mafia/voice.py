"""How the party game's commands speak to a leader, in the players' language."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from tabletop.cli.players import language_for
from tabletop.errors import TabletopError
from tabletop.language import Language
from tabletop.phrases import say


@contextmanager
def speaking(code: str | None, tokens: Path | None) -> Iterator[Language]:
    """A command's language. A refusal that ends the command is put into it too."""
    language = language_for(code, tokens)
    try:
        yield language
    except TabletopError as error:
        error.args = (language(error.phrase),)
        raise


def advise(advice: str, language: Language) -> None:
    typer.echo(language(say("advice: {advice}", advice=advice)), err=True)


def note(remark: str, language: Language) -> None:
    typer.echo(language(say("note: {remark}", remark=remark)), err=True)


def lead_command(record: Path, language: Language) -> str:
    """What to type to lead this game. A record remembers neither language nor token folder."""
    words = ["tabletop", "mafia", "lead", "--record", str(record)]
    if language != language_for(None, language.folder):
        words += ["--language", language.code]
    if language.folder:
        words += ["--tokens", str(language.folder)]
    return shlex.join(words)
