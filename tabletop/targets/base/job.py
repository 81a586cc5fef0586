"""A piece of work, described here and done by a worker. Equal jobs are done once."""

import tempfile
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Job:
    """A call of `run(*arguments)`. An argument that is a job stands for its result."""

    run: Callable[..., Any]
    arguments: tuple[Hashable, ...] = ()
    seconds: float = field(default=0.1, compare=False)  # A guess: the slowest start first.

    @property
    def needs(self) -> list["Job"]:
        return [argument for argument in self.arguments if isinstance(argument, Job)]


def joined(jobs: Iterable[Job]) -> Job:
    """The job whose result is all of these jobs' lists, end to end."""
    parts = tuple(jobs)
    return parts[0] if len(parts) == 1 else Job(_end_to_end, parts, 0)


def listed_files(job: Job) -> Job:
    """The job whose result is a list of what this one yields, which several others can share."""
    return Job(_listed, (job.run, *job.arguments), job.seconds)


def scratch(data: bytes = b"") -> Path:
    """A file that lasts as long as the build. Large results pass between jobs as these."""
    with tempfile.NamedTemporaryFile(delete=False) as file:
        file.write(data)
    return Path(file.name)


def _listed(run: Callable[..., Iterable[Any]], *given: Any) -> list[Any]:
    return list(run(*given))


def _end_to_end(*lists: list[Any]) -> list[Any]:
    return [item for each in lists for item in each]
