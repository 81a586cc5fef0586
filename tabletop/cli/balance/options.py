"""The options that `balance` and `tune` share."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop import __version__
from tabletop.cli.console import warn
from tabletop.errors import InputError
from tabletop.lab.settings import USUAL_BUDGET

if TYPE_CHECKING:
    from tabletop.lab.cluster import Crew
    from tabletop.lab.match import Match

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


def check_writable(path: Path) -> None:
    """Find out now, rather than after a long run, that its result could not be kept."""
    folder = next(each for each in path.absolute().parents if os.path.lexists(each))
    try:
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(
            f"{path}: cannot write it ({error.strerror}); choose another place"
        ) from None


def has_idle_budget(matches: Sequence["Match"]) -> bool:
    """Whether `--budget` was given, though none of these bots has one."""
    is_used = any(bot.has_budget for match in matches for bot in match.bots)
    return matches[0].budget != USUAL_BUDGET and not is_used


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
