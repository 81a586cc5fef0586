"""The options that `balance` and `tune` share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop import __version__
from tabletop.cli.console import warn
from tabletop.errors import InputError

if TYPE_CHECKING:
    from tabletop.lab.cluster import Crew

Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Games played at once.  [default: one for each core]"),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        "--cluster", metavar="ADDRESS", help="Play on the workers of this Dask scheduler."
    ),
]
MaxPlies = Annotated[
    int, typer.Option(metavar="N", help="Cut a game off as unfinished after this many turns.")
]
Budget = Annotated[
    int, typer.Option(metavar="N", help="How long search and master think a move over.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="NAME", help="A house rule, such as optional-pickup. Repeatable."
    ),
]


@contextmanager
def crew_for(jobs: int | None, scheduler: str | None) -> Iterator["Crew"]:
    """Who plays the games, by `--jobs` and `--cluster`."""
    from tabletop.lab.cluster import connect

    if scheduler is None:
        yield jobs
        return
    if jobs is not None:
        raise InputError("a cluster plays on all its workers' threads; leave out --jobs")
    with connect(scheduler, __version__, warn) as cluster:
        yield cluster
