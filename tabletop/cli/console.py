"""What every command prints with. Results go to standard output, all else to standard error."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import signature
from typing import TYPE_CHECKING, Any, Protocol

import typer

from tabletop import build

if TYPE_CHECKING:
    from rich.console import Console

# The library's remedies know no flags. These are the same for someone at the command line.
WITH_FLAGS = {
    "add a font that does": "add a font that does with --font FILE",
    "set the numbers of players and mafia": "use --players and --mafia",
    "your own folder of token files": "a copy from `tabletop tokens DIR`, and pass --tokens DIR",
    "or stop sooner": "or stop sooner with --ply",
    "give an address": "give --address",
    "choose another port": "choose another --port",
}


class Advance(Protocol):
    """Told how far some work has got, and perhaps what it has found."""

    def __call__(self, done: int, total: int, news: str = "") -> None: ...


def console(*, stderr: bool = False) -> "Console":
    """A console that reads no markup, so that users' text stays text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(value: Any) -> None:
    typer.echo(json.dumps(value))


def complain(problem: object) -> None:
    typer.echo(f"error: {with_flags(str(problem))}", err=True)


def warn(problem: object) -> None:
    typer.echo(f"warning: {problem}", err=True)


@contextmanager
def progress(label: str) -> Iterator[Advance]:
    """A bar on a terminal, or a few lines in a log."""
    errors = console(stderr=True)
    if not errors.is_terminal:
        yield _by_lines(label)
        return
    from rich.progress import Progress

    with Progress(console=errors, transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total, news="": bar.update(
            task, completed=done, total=total, description=f"{label}, {news}" if news else label
        )


def with_flags(message: str) -> str:
    for argument in signature(build).parameters:
        message = message.replace(f"`{argument}`", f"--{argument.replace('_', '-')}")
    for remedy, flagged in WITH_FLAGS.items():
        message = re.sub(f"(?m){re.escape(remedy)}$", flagged, message)
    return message


def _by_lines(label: str) -> Advance:
    told = {0}

    def tell(done: int, total: int, news: str = "") -> None:
        # Work that has news may end far short of its total, so it tells of each doubling.
        if (stage := done.bit_length() if news else 4 * done // max(total, 1)) not in told:
            told.add(stage)
            typer.echo(f"{label}: {done:,} of {total:,}{news and ', '}{news}", err=True)

    return tell
