"""When a step ends by itself. The time of day is passed in, in seconds."""

from dataclasses import dataclass, replace
from typing import Self

from tabletop.party.timer import LONGEST, MINUTE

LONGEST_PAUSE = 5 * MINUTE  # Or a host who pauses and goes would stall the game.


@dataclass(frozen=True)
class Deadline:
    """A step of `length` seconds. It is paused until `runs_from`, and unstarted with no `ends`."""

    length: int
    ends: float | None = None
    runs_from: float = 0

    def left(self, now: float) -> float:
        return self.length if self.ends is None else max(self.ends - max(now, self.runs_from), 0)

    def is_paused(self, now: float) -> bool:
        return now < self.runs_from

    def is_running(self, now: float) -> bool:
        return self.ends is not None and not self.is_paused(now)

    def next_change(self, now: float) -> float | None:
        """When the pause or the step is over."""
        return self.runs_from if self.is_paused(now) else self.ends

    def with_left(self, seconds: float, now: float) -> Self:
        return replace(self, ends=max(now, self.runs_from) + seconds)

    def started(self, now: float) -> Self:
        return self.with_left(self.left(now), now)

    def paused(self, now: float) -> Self:
        return replace(self, runs_from=now + LONGEST_PAUSE).with_left(self.left(now), now)

    def resumed(self, now: float) -> Self:
        return replace(self, runs_from=0).with_left(self.left(now), now)

    def longer(self, now: float) -> Self:
        """By a minute."""
        length = min(self.length + MINUTE, LONGEST)
        return replace(self, length=length).with_left(self.left(now) + length - self.length, now)
