"""The work of a build, shared among the cores. Equal jobs are done once."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tabletop.export.edition import Edition

MAX_WORKERS = 4

# A plain fork would inherit Typst's thread pool without its threads, and hang.
_FORK_SERVER = "forkserver" in multiprocessing.get_all_start_methods()


@dataclass(frozen=True)
class Job:
    """A call of `run(edition, *arguments)`. An argument that is a job stands for its result."""

    run: Callable[..., Any]
    arguments: tuple[Hashable, ...] = ()
    seconds: float = field(default=0.1, compare=False)  # A guess: the slowest start first.

    @property
    def needs(self) -> list["Job"]:
        return [argument for argument in self.arguments if isinstance(argument, Job)]


def warm_up(modules: Iterable[str]) -> None:
    """Have the workers import these modules while the caller is still reading its input."""
    if _FORK_SERVER:
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload(list(modules))
        forkserver.ensure_running()


def run_here(edition: "Edition", job: Job) -> Any:
    """One job's result, worked out in this process."""
    return job.run(
        edition, *(run_here(edition, a) if isinstance(a, Job) else a for a in job.arguments)
    )


def run_all(
    edition: "Edition", jobs: Sequence[Job], progress: Callable[[int, int], None]
) -> dict[Job, Any]:
    """The result of each job, and of each job that it needs."""
    waiting = _slowest_first(jobs)
    total, workers = len(waiting), min(os.cpu_count() or 1, MAX_WORKERS, len(waiting))
    results: dict[Job, Any] = {}
    running: dict[Future[Any], Job] = {}
    context = multiprocessing.get_context("forkserver" if _FORK_SERVER else "spawn")
    with ProcessPoolExecutor(max(workers, 1), context, _follow_parent) as pool:
        while waiting or running:
            ready = [job for job in waiting if all(need in results for need in job.needs)]
            for job in ready[: workers - len(running)]:
                waiting.remove(job)
                given = (results[a] if isinstance(a, Job) else a for a in job.arguments)
                running[pool.submit(job.run, edition, *given)] = job
            for finished in wait(running, return_when=FIRST_COMPLETED).done:
                results[running.pop(finished)] = finished.result()
                progress(len(results), total)
    return results


def _slowest_first(jobs: Sequence[Job]) -> list[Job]:
    """Every job once. One that others wait for counts their time as well as its own."""

    def chains(job: Job, later: float) -> Iterator[tuple[float, Job]]:
        yield job.seconds + later, job
        for need in job.needs:
            yield from chains(need, job.seconds + later)

    timed = [pair for job in jobs for pair in chains(job, 0)]
    return list(dict.fromkeys(job for _, job in sorted(timed, key=lambda pair: -pair[0])))


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
