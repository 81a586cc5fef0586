"""Guests at shared tables, for server.py: they ask and listen as their pages do."""

import asyncio
import json
import random
import secrets
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from itertools import cycle
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright
from websockets.asyncio.client import connect

from tabletop.wars import Record

FAMILIES = Record.new(4).start.order

# The moment of the press that makes a move, and that of the first frame that has it.
WATCH = """() => {
  addEventListener("pointerup", () => (window.pressed = Date.now()), true);
  const rows = document.querySelector("#log").children;
  const note = () => requestAnimationFrame(() => (window.shown = [rows.length, Date.now()]));
  new MutationObserver(note).observe(document.querySelector("#log"), { childList: true });
}"""


def ask(server: HTTPConnection, url: str, body: object = None, cookie: str = "") -> Any:
    method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
    server.request(method, url, text, {"Content-Type": "application/json", "Cookie": cookie})
    answer = json.loads(reply := server.getresponse().read())
    if "error" in answer:
        raise SystemExit(f"{url}: {answer['error']}")
    return {**answer, "bytes": len(reply)}


def to_and_fro() -> Iterator[str]:
    """Moves for four that never end the game."""
    record = Record.new(4)
    for _ in FAMILIES:
        record = record.play(record.position.legal_moves()[0])
    return cycle([*map(str, record.moves), *(f"{m.target}-{m.origin}" for m in record.moves)])


def invitation(server: HTTPConnection) -> str:
    """The link to a new game with four free seats."""
    url = ask(server, "/table/games", {"players": 4, "seats": {}})["url"]
    seen = ask(server, f"{url}/invite", {})["revision"]
    state = ask(server, f"{url}/seats", {"revision": seen, "seats": {FAMILIES[0]: "free"}})
    return str(state["company"]["link"])


class Guest:
    def __init__(self, server: HTTPConnection, link: str, family: str) -> None:
        self.server, self.link, self.path = server, link, urlsplit(link).path
        self.cookie, self.turn = f"tabletop-guest={secrets.token_hex()}", 0
        self.state = ask(
            server, f"{self.path}/join", {"name": family, "family": family}, self.cookie
        )
        self.news, self.arrived = asyncio.Event(), 0.0

    async def connect(self) -> None:
        url, headers = f"{self.link.replace('http', 'ws')}/state", {"Cookie": self.cookie}
        self.socket = await connect(url, additional_headers=headers, proxy=None)
        self.hearing = asyncio.create_task(self._hear())
        await self.news.wait()

    async def move(self, rng: random.Random) -> None:
        """It kills nobody, so that every screen stays in the game."""
        steps = [move["text"] for move in self.state["moves"] if not move["attack"]]
        body = {"revision": self.state["revision"], "move": rng.choice(steps)}
        url = f"{self.path}/move?cursor={self.state['cursor']}"
        answer = await asyncio.to_thread(ask, self.server, url, body, self.cookie)
        self.turn += 1
        await self.socket.send(json.dumps({"turn": self.turn, "cursor": answer["cursor"]}))

    async def sees(self, plies: int) -> float:
        while self.state["plies"] < plies:
            self.news.clear()
            await self.news.wait()
        return self.arrived

    async def _hear(self) -> None:
        async for message in self.socket:
            if answer := json.loads(message).get("answer"):
                self.state, self.arrived = answer, time.perf_counter()
                self.news.set()


async def on_sockets(address: str, tables: int, moves: int, thinking: float) -> list[float]:
    """The milliseconds until a move has reached the last of the other three guests."""

    async def seated() -> list[Guest]:
        link = invitation(server := HTTPConnection(address))
        guests = [Guest(server, link, family) for family in FAMILIES]
        for guest in guests:
            await guest.connect()
        return guests

    async def play(guests: list[Guest], rng: random.Random) -> None:
        for ply, mover in zip(range(1, moves + 1), cycle(guests)):
            await asyncio.sleep(rng.uniform(0, 2 * thinking))
            began = time.perf_counter()
            await mover.move(rng)
            seen = [await guest.sees(ply) for guest in guests if guest is not mover]
            times.append(1000 * (max(seen) - began))

    times, everyone = list[float](), [await seated() for _ in range(tables)]
    await asyncio.gather(*(play(guests, random.Random(n)) for n, guests in enumerate(everyone)))
    await asyncio.gather(*(guest.socket.close() for guests in everyone for guest in guests))
    return times


def in_browsers(address: str, chromium: str, moves: int) -> Iterator[float]:
    """The milliseconds from the host's click until a guest's browser draws the move."""
    server = HTTPConnection(address)
    url = ask(server, "/table/games", {"players": 4, "seats": {}})["url"]
    state = ask(server, f"{url}/invite", {})
    ask(server, f"{url}/seats", {**state, "seats": dict.fromkeys(FAMILIES, "person")})
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        host, guest = browser.new_page(), browser.new_page()
        for page, link in ((host, f"http://{address}{url}"), (guest, state["company"]["link"])):
            page.goto(link, wait_until="networkidle")
            page.evaluate(WATCH)
        guest.keyboard.press("Escape")
        for ply, move in zip(range(1, moves + 1), to_and_fro(), strict=False):
            host.wait_for_timeout(700)  # For the last move to be played out.
            for name in move.split("-"):
                host.click(f'[data-hex="{name}"]')
            while (shown := guest.evaluate("window.shown ?? [0]"))[0] < ply:
                guest.wait_for_timeout(100)
            yield shown[1] - host.evaluate("pressed")
