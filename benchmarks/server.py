"""How quickly `tabletop serve` answers, and how soon a move shows on another screen.

Run `python benchmarks/server.py`. It starts the real server on loopback, and times whole requests,
saving included. It fails if a target in docs/speed.md is missed.
"""

import asyncio
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from base64 import b64encode
from collections.abc import Iterator
from http.client import HTTPConnection
from itertools import islice
from statistics import median

from shared_tables import FAMILIES, ask, in_browsers, on_sockets, to_and_fro

from tabletop.lab.selfplay import warm_up

REQUESTS = 200
MEDIAN_MS, SHOWN_MS, BOT_MS = 50, 100, 1_000

Row = tuple[str, list[float], bool]  # What was timed, the times, and whether they meet the target.


class Page:
    """One draft or game on the server. `times` holds the milliseconds of each change."""

    def __init__(self, server: HTTPConnection, shelf: str, **options: object) -> None:
        self.server, self.times = server, list[float]()
        self.url = ask(server, shelf, options)["url"].partition("#")[0]
        self.state = ask(server, f"{self.url}/state")

    def change(self, route: str, **body: object) -> None:
        began, url = time.perf_counter(), f"{self.url}/{route}?cursor={self.state.get('cursor')}"
        self.state = ask(self.server, url, {"revision": self.state["revision"], **body})
        self.times.append(1000 * (time.perf_counter() - began))


def moves(server: HTTPConnection) -> list[float]:
    game, rng = Page(server, "/table/games", players=4, seats={}), random.Random(1)
    while len(game.times) < REQUESTS and not game.state["outcome"]:
        game.change("move", move=rng.choice(game.state["moves"])["text"])
    return game.times


def early_and_late(server: HTTPConnection) -> Iterator[Row]:
    """Move 10 of one game and move 4,000 of another, by turns. Each is undone, and made again."""
    games, sizes = {}, {}
    for ply in (10, 4_000):
        *before, move = islice(to_and_fro(), ply)
        record = b64encode(" ".join(["Players: 4\n", *before]).encode()).decode()
        games[ply] = Page(server, "/table/games", files={"game.txt": record}), move
    for _ in range(REQUESTS):
        for ply, (game, move) in games.items():
            game.change("move", move=move)
            sizes[ply] = game.state["bytes"]
            game.change("undo")
    times = {ply: game.times[::2] for ply, (game, _) in games.items()}
    for ply in games:
        met = median(times[ply]) <= 2 * median(times[10]) and sizes[ply] <= 2 * sizes[10]
        yield f"move {ply:,}, in {sizes[ply]:,} bytes", times[ply], met


def shown(address: str) -> Iterator[tuple[str, list[float]]]:
    yield "to 3 guests", asyncio.run(on_sockets(address, 1, REQUESTS, thinking=0.05))
    yield "to 3 guests, 100 tables", asyncio.run(on_sockets(address, 100, 10, thinking=3))
    if chromium := shutil.which("chromium"):
        yield "from click to frame", list(in_browsers(address, chromium, 24))
    else:
        print("Without `chromium` on PATH, no browser is timed.", file=sys.stderr)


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
    seats = dict.fromkeys(FAMILIES, bot)
    game = Page(server, "/table/games", players=4, seats=seats)
    while len(game.times) < REQUESTS and game.state["bot"]:
        game.change("bot")
        if game.state["standIn"]:  # The kernel is still loading, so this was not the bot.
            return replies(server, bot)
    return game.times


def results(address: str) -> Iterator[Row]:
    server = HTTPConnection(address)
    yield "a move", (times := moves(server)), median(times) <= MEDIAN_MS
    yield from early_and_late(server)
    for radius in (5, 11):
        times = edits(server, radius)
        yield f"an edit, radius {radius}", times, median(times) <= MEDIAN_MS
    for bot in ("random", "greedy", "search", "trained"):
        yield f"the {bot} bot", (times := replies(server, bot)), max(times) <= BOT_MS
    for name, times in shown(address):
        yield name, times, median(times) <= SHOWN_MS


def main() -> int:
    warm_up()  # Compiles the kernel, so that the server has only to load it.
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "tabletop", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                address = re.findall(r"http://([\d.:]+)", process.stdout.readline())[0]
                rows = list(results(address))
            finally:
                process.terminate()
    print(f"{'':<30}{'requests':>9}{'median':>11}{'slowest':>11}")
    for name, times, met in rows:
        figures = f"{len(times):>9}{median(times):>8.1f} ms{max(times):>8.1f} ms"
        print(f"{name:<30}{figures}{'' if met else '  missed'}")
    return 0 if all(met for *_, met in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
