"""Batches played on other machines, through a Dask scheduler."""

import pickle
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from operator import call
from pkgutil import resolve_name
from threading import Event
from time import monotonic
from typing import Any
from uuid import uuid4

from tabletop.errors import InputError
from tabletop.lab.batches import cut, sent_ahead, worker_batch
from tabletop.lab.edition import edition
from tabletop.lab.match import Match
from tabletop.lab.scheduler import client_of
from tabletop.lab.settings import Bot
from tabletop.lab.tally import Tally

WORKER = "tabletop.lab.worker"  # Sent as a name, which only a worker looks up.
SAME_TABLETOP = 'install this same Tabletop there with pip install ".[cluster]", and restart it'

WORKER_SECONDS = 4.0  # For the first to arrive, if it was started along with us.
FETCH_SECONDS = 10.0
PATIENCE_SECONDS = 0.2
COUNT_SECONDS = 1.0
AHEAD = 3  # Batches under way for each of the workers' threads.


class ClusterError(InputError):
    """A cluster cannot play, or can play no more."""


@contextmanager
def connect(address: str, version: str, warn: Callable[[str], None]) -> Iterator["Cluster"]:
    """The cluster at this address, once its workers are known to have this version too."""
    with client_of(address) as client:  # Closing it cancels whatever is still under way.
        cluster = Cluster(client, address, version, warn)
        cluster.check()
        yield cluster


class Cluster:
    """A scheduler and its workers, who may come and go. Dask replays what a lost one held."""

    def __init__(self, client: Any, address: str, version: str, warn: Callable[[str], None]):
        self._client, self._address, self._version, self._warn = client, address, version, warn
        self._threads, self._next_count = 0, 0.0

    def __str__(self) -> str:
        return f"{self._threads:,} thread{'s' * (self._threads != 1)} at {self._address}"

    def check(self) -> None:
        """Refuse a cluster that has no worker, or has one that would play other games."""
        with self._explaining():
            with suppress(TimeoutError):
                self._client.wait_for_workers(1, WORKER_SECONDS)
            self._count_threads()
            if not self._threads:
                raise ClusterError(
                    f"the scheduler at {self._address} has no workers; "
                    f"start one with: dask worker {self._address}"
                )
            self._check_workers()

    def wake(self, bots: Iterable[Bot]) -> None:
        """Have every worker load these bots, so that the games are timed without that."""
        names = [bot.value for bot in bots]
        with self._explaining():
            waking = [
                self._send("wake", *names, workers=[worker], allow_other_workers=True)
                for worker in self._client.nthreads()
            ]
            for each in waking:
                self._answer(each, Event())

    def tallies(self, matches: Iterable[Match], stop: Event) -> Generator[Tally, None, None]:
        """Each batch's tally, in order. Dask cancels a batch that is no longer referred to."""
        orders = (
            pickle.dumps((m, numbers)) for m in matches for numbers in cut(m, worker_batch(m))
        )
        sending = (self._send("play", edition(), order) for order in orders)
        with self._explaining():
            for batch in sent_ahead(sending, lambda: AHEAD * max(self._threads, 1)):
                if (answer := self._answer(batch, stop)) is None:
                    return
                yield pickle.loads(answer)

    def _send(self, function: str, *arguments: object, **where: object) -> Any:
        from dask.task_spec import Task

        found = Task(None, resolve_name, f"{WORKER}:{function}")
        key = f"tabletop-{function}-{uuid4().hex}"
        return self._client.submit(call, found, *arguments, key=key, **where)

    def _answer(self, sent: Any, stop: Event) -> Any:
        """What a worker answered, or None if `stop` is set first."""
        while not stop.is_set():
            if monotonic() > self._next_count and not sent.cancelled():
                self._count_threads()
            with suppress(TimeoutError):
                return sent.result(FETCH_SECONDS if sent.done() else PATIENCE_SECONDS)
        return None

    def _count_threads(self) -> None:
        threads = sum(self._client.nthreads().values())
        if self._threads and not threads:
            self._warn(f"every worker has left {self._address}; waiting for one, or for Ctrl-C")
        self._threads, self._next_count = threads, monotonic() + COUNT_SECONDS

    def _check_workers(self) -> None:
        versions, editions = (
            self._client.run(resolve_name, name, on_error="return")
            for name in ("tabletop:__version__", f"{WORKER}:EDITION")
        )
        faults = [
            f"the worker at {worker} {fault}; {SAME_TABLETOP}"
            for worker in sorted(versions.keys() & editions.keys())
            if (fault := _fault(self._version, versions[worker], editions[worker]))
        ]
        if faults:
            raise ClusterError("\n".join(faults))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Dask raises whatever went wrong, wherever it did. Find out what to tell the user."""
        try:
            yield
        except ClusterError:
            raise
        except Exception as error:
            if self._client.status != "running" or isinstance(error, OSError):
                raise ClusterError(
                    f"lost the scheduler at {self._address}; start it again, and then this run"
                ) from error
            self._check_workers()
            raise ClusterError(
                f"a batch failed on the cluster at {self._address}: {error}; see its workers' logs"
            ) from error


Crew = int | Cluster | None  # Who plays: so many threads, a cluster, or a thread for each core.


def _fault(version: str, their_version: object, their_edition: object) -> str | None:
    """What is wrong with a worker that gave these answers, either of which may be an error."""
    if isinstance(their_version, OSError) or isinstance(their_edition, OSError):
        return None  # It has just left.
    if isinstance(their_version, Exception):
        return "has no Tabletop"
    if their_version != version:
        return f"has Tabletop {their_version}, and this is {version}"
    if not isinstance(their_edition, dict):
        return f"cannot load the bots ({their_edition})"
    parts = [part for part, digest in edition().items() if their_edition.get(part) != digest]
    return f"has other {' and '.join(parts)} for the bots" if parts else None
