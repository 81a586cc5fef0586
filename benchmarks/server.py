"""How quickly `tabletop serve` answers a move, an edit and a bot's turn.

Run `python benchmarks/server.py`. It starts the real server on loopback, and times whole requests,
saving included. The targets are 50 ms at the median for a move or an edit, and one second for the
slowest reply of a bot.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from statistics import median
from typing import Any

from tabletop.lab.selfplay import warm_up

REQUESTS = 200
MEDIAN_MS, BOT_MS = 50, 1_000


class Page:
    """One draft or game on the server. `times` holds the milliseconds of each change."""

    def __init__(self, server: HTTPConnection, shelf: str, **options: object) -> None:
        self.server, self.times = server, list[float]()
        self.url = self._ask(shelf, options)["url"]
        self.state = self._ask(f"{self.url}/state")

    def change(self, route: str, **body: object) -> None:
        began = time.perf_counter()
        self.state = self._ask(f"{self.url}/{route}", {"revision": self.state["revision"], **body})
        self.times.append(1000 * (time.perf_counter() - began))

    def _ask(self, url: str, body: object = None) -> Any:
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        self.server.request(method, url, text, {"Content-Type": "application/json"})
        answer = json.load(self.server.getresponse())
        if "error" in answer:
            sys.exit(f"{url}: {answer['error']}")
        return answer


def moves(server: HTTPConnection) -> list[float]:
    game, rng = Page(server, "/table/games", players=4, seats={}), random.Random(1)
    while len(game.times) < REQUESTS and not game.state["outcome"]:
        game.change("move", move=rng.choice(game.state["moves"])["text"])
    return game.times


def edits(server: HTTPConnection, radius: int) -> list[float]:
    """A pistol goes to and fro with its twins."""
    draft = Page(server, "/studio/drafts")
    draft.change("edit", action="resize", radius=radius)
    taken = {thing["at"] for thing in draft.state["things"]}
    here = draft.state["board"]["setups"]["3"]["pistols"][0]
    there = next(at for at in draft.state["stage"]["hexes"] if at not in taken)
    for _ in range(REQUESTS):
        draft.change("edit", action="move", players=3, symmetric=True, at=there, **{"from": here})
        here, there = there, here
    return draft.times[1:]


def replies(server: HTTPConnection, bot: str) -> list[float]:
    seats = dict.fromkeys(("green", "blue", "pink", "purple"), bot)
    game = Page(server, "/table/games", players=4, seats=seats)
    while len(game.times) < REQUESTS and game.state["bot"]:
        game.change("bot")
        if game.state["standIn"]:  # The kernel is still loading, so this was not the bot.
            return replies(server, bot)
    return game.times


def results(server: HTTPConnection) -> Iterator[tuple[str, list[float], bool]]:
    yield "a move", (times := moves(server)), median(times) <= MEDIAN_MS
    for radius in (5, 11):
        times = edits(server, radius)
        yield f"an edit, radius {radius}", times, median(times) <= MEDIAN_MS
    for bot in ("random", "greedy", "search"):
        yield f"the {bot} bot", (times := replies(server, bot)), max(times) <= BOT_MS


def main() -> int:
    warm_up()  # Compiles the kernel, so that the server has only to load it.
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "tabletop", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                address = re.findall(r"http://([\d.:]+)", process.stdout.readline())[0]
                rows = list(results(HTTPConnection(address)))
            finally:
                process.terminate()
    print(f"{'':<22}{'requests':>9}{'median':>11}{'slowest':>11}")
    for name, times, _ in rows:
        print(f"{name:<22}{len(times):>9}{median(times):>8.1f} ms{max(times):>8.1f} ms")
    return 0 if all(met for *_, met in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
