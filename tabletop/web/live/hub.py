"""Who listens to which topic, and work that waits for its time. Any thread may call it."""

import logging
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from threading import RLock, Timer
from time import monotonic

from tabletop.web import limits

LISTENER = "tabletop.listener"  # In the WSGI environment, when it is a socket that asks.
POLLER_SECONDS = 10  # How long a page with no socket counts as present after it asks.


@dataclass(eq=False)
class Listener:
    """One socket. `wake` must return at once."""

    wake: Callable[[], object]
    asked: bool = True  # Whether its page wanted this asking, or only a change did.
    address: str | None = None  # A guest's.
    topic: str | None = None
    who: str | None = None
    gone: bool = False
    shows_company: bool = True  # Whether to wake it when someone comes or goes.


class Hub:
    def __init__(self, context: Callable[[], AbstractContextManager[object]]) -> None:
        self._context, self._lock = context, RLock()
        self._listeners: dict[str, set[Listener]] = {}
        self._pollers: dict[str, dict[str, float]] = {}  # By topic, until when each is present.
        self._waiting: dict[Hashable, tuple[float, Timer]] = {}

    def changed(self, topic: str) -> None:
        """Have every feed of this topic asked again. Call it after saving."""
        with self._lock:
            for listener in self._listeners.get(topic, ()):
                listener.wake()

    def present(self, topic: str) -> set[str]:
        """Everyone connected whom a feed of this topic has named."""
        with self._lock:
            named = {each.who for each in self._listeners.get(topic, ()) if each.who is not None}
            return named.union(self._pollers.get(topic, ()))

    def later(self, seconds: float, work: Callable[[], object], key: Hashable) -> None:
        """Run `work` in a thread, with an app context but no request.

        Of two that wait under one key, only the sooner runs. So `work` should look at the game
        afresh, and ask again if its time has not come.
        """

        def run() -> None:
            with self._lock:
                if self._waiting.get(key) != entry:
                    return
                del self._waiting[key]
            try:
                with self._context():
                    work()
            except Exception:
                logging.getLogger(__name__).exception("work that was put off has failed")

        entry = due, timer = monotonic() + seconds, Timer(seconds, run)
        with self._lock:
            if other := self._waiting.get(key):
                if other[0] <= due:
                    return
                other[1].cancel()
            self._waiting[key] = entry
        timer.daemon = True
        timer.start()

    def join(self, listener: Listener, topic: str, address: str | None) -> None:
        with self._lock:
            if listener.gone or listener.topic:  # A socket may close while its feed is asked.
                return
            if address is not None:
                self.check_games(topic)
                guests = self._guests()
                limits.SOCKETS.check(len(guests))
                limits.SOCKETS_A_TOPIC.check(sum(each.topic == topic for each in guests))
                limits.SOCKETS_AN_ADDRESS.check(sum(each.address == address for each in guests))
            listener.topic, listener.address = topic, address
            self._listeners.setdefault(topic, set()).add(listener)

    def check_games(self, topic: str) -> None:
        """Refuse a guest who would make one game too many."""
        with self._lock:
            if topic not in (games := {each.topic for each in self._guests()}.union(self._pollers)):
                limits.GAMES.check(len(games))

    def name(self, listener: Listener, who: str | None) -> None:
        with self._lock:
            if listener.topic is not None and who != listener.who:
                before = self.present(listener.topic)
                if listener.address is not None and who not in {None, *before}:
                    limits.GUESTS.check(len(before))
                listener.who = who
                self._tell_of_company(listener.topic, before)

    def leave(self, listener: Listener) -> None:
        with self._lock:
            self.name(listener, None)
            topic, listener.topic, listener.gone = listener.topic, None, True
            if topic is not None:
                self._listeners[topic].remove(listener)
                if not self._listeners[topic]:
                    del self._listeners[topic]

    def polled(self, topic: str, who: str, guest: bool) -> None:
        """Count someone who has no socket as present, for a while."""
        with self._lock:
            if who not in (before := self.present(topic)) and guest:
                limits.GUESTS.check(len(before))
            self._pollers.setdefault(topic, {})[who] = monotonic() + POLLER_SECONDS
            self._tell_of_company(topic, before)
            self._forget_pollers(topic)

    def _guests(self) -> list[Listener]:
        everyone = chain.from_iterable(self._listeners.values())
        return [each for each in everyone if each.address is not None]

    def _forget_pollers(self, topic: str) -> None:
        with self._lock:
            before, now = self.present(topic), monotonic()
            if left := {who: end for who, end in self._pollers.pop(topic, {}).items() if end > now}:
                self._pollers[topic] = left
                again = partial(self._forget_pollers, topic)
                self.later(min(left.values()) - now, again, key=(Hub, topic))
            self._tell_of_company(topic, before)

    def _tell_of_company(self, topic: str, before: set[str]) -> None:
        if self.present(topic) != before:
            for listener in self._listeners.get(topic, ()):
                if listener.shows_company:
                    listener.wake()
