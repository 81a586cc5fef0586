"""What the master makes of a game. It thinks in the background, and every screen is told."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from weakref import WeakKeyDictionary, WeakValueDictionary

from tabletop.documents import Json
from tabletop.errors import RuleError
from tabletop.phrases import say
from tabletop.web import bots
from tabletop.web.saves import STEADY
from tabletop.web.site import site
from tabletop.web.table import games
from tabletop.web.table.game import Game


class Question:
    """One that is answered once for a game, and for one game at a time, however many ask."""

    def __init__(self, think: Callable[[Game], Json]) -> None:
        self._think, self._thread = think, ThreadPoolExecutor(1, "coach")
        self._answers: WeakKeyDictionary[Game, Future[Json]] = WeakKeyDictionary()
        self._latest: WeakValueDictionary[str, Future[Json]] = WeakValueDictionary()

    def ask(self, name: str, game: Game) -> None:
        if bots.missing():
            raise RuleError(say("that needs the bots, and the host has not installed them"))
        tell = partial(site().hub.changed, games.TOPIC.format(name=name))
        with STEADY:
            if game in self._answers:
                return
            if outdated := self._latest.get(name):
                outdated.cancel()  # So that no table has more than one place in the line.
            future = self._thread.submit(self._tried, game)
            self._answers[game] = self._latest[name] = future
        future.add_done_callback(lambda _: tell())

    def answer(self, game: Game) -> Json | None:
        """None if nobody has asked."""
        if not (future := self._answers.get(game)) or future.cancelled():
            return None
        return future.result() if future.done() else {"thinking": True}

    def _tried(self, game: Game) -> Json:
        try:
            return self._think(game)
        except Exception as fault:
            logging.getLogger(__name__).exception("the coach has failed")
            return {"fault": say("the bot has failed ({fault})", fault=type(fault).__name__)}


def _hint(game: Game) -> Json:
    from tabletop.lab.advice import hint

    return {"move": str(hint(game.position).move)}


def _review(game: Game) -> Json:
    from tabletop.lab.advice import turning_points

    return {
        "points": [
            {
                "ply": point.ply,
                "before": dict(point.before),
                "after": dict(point.after),
                "better": point.better and str(point.better),
            }
            for point in turning_points(game.record)
        ]
    }


HINT, REVIEW = Question(_hint), Question(_review)
