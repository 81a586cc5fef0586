"""Jobs, shared among the cores."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType
from typing import Any

from tabletop.errors import InputError
from tabletop.making.signals import uninterrupted
from tabletop.render.misfits import Misfit, collecting, refuse
from tabletop.targets.base.job import Job

MAX_WORKERS = 4

Progress = Callable[[int, int], None]  # Told how many jobs are done, and how many there are.

# A plain fork would inherit Typst's thread pool without its threads, and hang.
_FORK_SERVER = "forkserver" in multiprocessing.get_all_start_methods()
_starting = threading.Lock()


def preload(modules: Iterable[str]) -> None:
    """Have the workers import these modules while the caller is still reading its input.

    Only a process's first call counts. Whatever else a worker needs, it imports for itself.
    """
    if _FORK_SERVER:
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload(["tabletop.making.nursery", *modules])
        forkserver.ensure_running()


def run_all(
    jobs: Sequence[Job],
    scratch: Path | None = None,
    progress: Progress | None = None,
    *,
    is_heavy: bool = False,
    meanwhile: Callable[[], object] | None = None,
) -> dict[Job, Any]:
    """The result of each job, and of each that it needs. Temporary files go in `scratch`.

    Each heavy job has a new worker, since Typst and PDFium never give back all that a picture took.
    Text that a job could not set is refused here, so the caller may be `collecting` it.
    After that the jobs only set their text, to find the rest, and some have no result.
    `meanwhile` is the caller's own work, which is done as soon as a core has no job left to take.
    """
    waiting = _slowest_first(jobs)
    total, most = len(waiting), min(os.cpu_count() or 1, MAX_WORKERS)
    results: dict[Job, Any] = {}
    running: dict[Future[Any], tuple[Job, Executor]] = {}
    idle: list[Executor] = []
    misfits: list[Misfit] = []
    with _hiring(scratch) as hire:
        while (ready := [j for j in waiting if all(n in results for n in j.needs)]) or running:
            for job in ready[: most - len(running)]:
                waiting.remove(job)
                given = (results[a] if isinstance(a, Job) else a for a in job.arguments)
                with uninterrupted(), _no_script():
                    worker = idle.pop() if idle else hire()
                    running[worker.submit(_collecting, misfits[:1], job.run, *given)] = job, worker
            if meanwhile and not waiting and len(running) < most:
                meanwhile()
                meanwhile = None
            for finished in wait(running, return_when=FIRST_COMPLETED).done:
                job, worker = running.pop(finished)
                result, found = finished.result()
                results.update((job, each) for each in result)
                misfits += found
                if is_heavy:
                    worker.shutdown()
                else:
                    idle.append(worker)
                if progress and not misfits:
                    progress(len(results), total)
    for misfit in misfits:
        refuse(*misfit)
    return results


def _collecting(
    known: list[Misfit], run: Callable[..., Any], *given: Any
) -> tuple[list[Any], list[Misfit]]:
    """A job's result, unless a misfit cut it short, and its misfits."""
    result = []
    with collecting(known) as misfits:
        result.append(run(*given))
    return result, misfits


@contextmanager
def _hiring(scratch: Path | None) -> Iterator[Callable[[], Executor]]:
    """A function that starts a worker. All of them end with the block."""
    context = multiprocessing.get_context("forkserver" if _FORK_SERVER else "spawn")
    listening, lifeline = context.Pipe(duplex=False)
    workers: list[Executor] = []

    def hire() -> Executor:
        workers.append(ProcessPoolExecutor(1, context, _serve, (listening, scratch)))
        return workers[-1]

    try:
        yield hire
    except (BrokenExecutor, BrokenPipeError):
        raise InputError(
            "a worker was stopped before it finished, most likely for lack of memory; "
            "nothing was changed, so close other programs and try again"
        ) from None
    finally:
        with uninterrupted():
            lifeline.close()  # The workers end at once, so this never waits for a slow job.
            for worker in workers:
                worker.shutdown(cancel_futures=True)
            listening.close()


@contextmanager
def _no_script() -> Iterator[None]:
    """A new worker would run the caller's script again, and so start a build of its own."""
    with _starting:
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = script


def _serve(lifeline: Connection, scratch: Path | None) -> None:
    """A worker leaves Ctrl-C to its parent, and ends when that lets go of the line or dies."""

    def end_with_parent() -> None:
        try:
            lifeline.recv_bytes()
        finally:
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    gc.freeze()  # So that collecting never looks through what was imported.
    if scratch:
        tempfile.tempdir = str(scratch)


def _slowest_first(jobs: Sequence[Job]) -> list[Job]:
    """Every job once. One that others wait for counts their time as well as its own."""

    def chains(job: Job, later: float) -> Iterator[tuple[float, Job]]:
        yield job.seconds + later, job
        for need in job.needs:
            yield from chains(need, job.seconds + later)

    timed = [pair for job in jobs for pair in chains(job, 0)]
    return list(dict.fromkeys(job for _, job in sorted(timed, key=lambda pair: -pair[0])))
