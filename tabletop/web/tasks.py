"""Slow work in the background, which a page starts and then asks after."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Thread

from tabletop.documents import Json
from tabletop.errors import TabletopError


@dataclass
class Task:
    """`about` is what it was started for. Once it ends, it has a result or an error."""

    about: Json
    stop: Event = field(default_factory=Event)
    done: int = 0
    total: int = 0
    result: Json | None = None
    error: str | None = None

    @property
    def running(self) -> bool:
        return self.result is None and self.error is None

    def progress(self, done: int, total: int) -> None:
        self.done, self.total = done, total

    def start(self, work: Callable[["Task"], Json]) -> None:
        def run() -> None:
            try:
                self.result = work(self)
            except TabletopError as error:
                self.error = str(error)
            except Exception:  # Or the page would wait for ever.
                logging.getLogger(__name__).exception("a task failed")
                self.error = "it failed; the terminal that runs the server shows why"

        Thread(target=run, daemon=True).start()

    def to_json(self) -> Json:
        return {
            **self.about,
            "running": self.running,
            "done": self.done,
            "total": self.total,
            "result": self.result,
            "error": self.error,
        }
