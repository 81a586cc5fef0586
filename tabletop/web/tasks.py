"""Slow work in the background, which a page starts and then asks after."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Thread

from tabletop.documents import Json
from tabletop.errors import TabletopError


class StoppedError(TabletopError):
    """Work that was asked to stop has nothing to show."""


@dataclass
class Task:
    """`about` is what it was started for. Once it ends, it has a result or an error."""

    about: Json
    id: str = field(default_factory=lambda: secrets.token_hex(5))
    replaces: str | None = None  # The id of the task that had to stop for this one.
    stop: Event = field(default_factory=Event)
    ended: Event = field(default_factory=Event)
    done: int = 0
    total: int = 0
    so_far: Json | None = None  # What it has found, while it runs.
    result: Json | None = None
    error: str | None = None

    @property
    def running(self) -> bool:
        return not self.ended.is_set()

    def progress(self, done: int, total: int) -> None:
        self.done, self.total = done, total

    def progress_or_stop(self, done: int, total: int) -> None:
        """For work of which a part is no use."""
        if self.stop.is_set():
            raise StoppedError("it was stopped before it was finished")
        self.progress(done, total)

    def start(self, work: Callable[["Task"], Json], last: "Task | None" = None) -> None:
        """The `last` task writes the same files, so it is stopped, and this one waits for it."""
        if last and last.running:
            self.replaces = last.id
            last.stop.set()
        Thread(target=self._run, args=(work, last), daemon=True).start()

    def to_json(self) -> Json:
        return {
            **self.about,
            "id": self.id,
            "replaces": self.replaces,
            "running": self.running,
            "stopping": self.stop.is_set(),
            "done": self.done,
            "total": self.total,
            "so_far": self.so_far,
            "result": self.result,
            "error": self.error,
        }

    def _run(self, work: Callable[["Task"], Json], last: "Task | None") -> None:
        try:
            if last:
                last.ended.wait()
            self.progress_or_stop(0, 0)
            self.result = work(self)
        except TabletopError as error:
            self.error = str(error)
        except Exception:  # Or the page would show no reason.
            logging.getLogger(__name__).exception("a task failed")
            self.error = "it failed; the terminal that runs the server shows why"
        finally:
            self.so_far = None
            self.ended.set()
