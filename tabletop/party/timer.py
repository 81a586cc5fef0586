"""The timer for a day's talk. The time of day is passed in, in seconds."""

from dataclasses import dataclass, replace
from typing import Self

MINUTE = 60
LONGEST = 60 * MINUTE


@dataclass(frozen=True)
class Timer:
    """It has run for `used` seconds, and runs on from `since` unless that is None."""

    length: int = 3 * MINUTE
    used: float = 0
    since: float | None = None

    @property
    def running(self) -> bool:
        return self.since is not None

    def left(self, now: float) -> float:
        run = 0 if self.since is None else max(now - self.since, 0)
        return max(self.length - self.used - run, 0)

    def started(self, now: float) -> Self:
        return replace(self.paused(now), since=round(now, 1))

    def paused(self, now: float) -> Self:
        return replace(self, used=round(self.length - self.left(now), 1), since=None)

    def longer(self, minutes: int, now: float) -> Self:
        """With more minutes, or fewer. One that has run out goes on from zero."""
        settled = self.started(now) if self.running else self
        return replace(settled, length=min(max(self.length + minutes * MINUTE, MINUTE), LONGEST))

    def rewound(self) -> Self:
        return type(self)(self.length)
