"""What a room of phones costs the server, in the first round of an evening and in the 13th.

Run `python benchmarks/phones.py`, on Linux. It starts the real server on loopback and reads its CPU
time. 200 players join, sit at 20 tables and follow on sockets. The targets are a tenth of a core
for the idle room, and a state request that is no dearer in the later round, give or take a quarter.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from http.client import HTTPConnection, HTTPResponse
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from websockets.sync.client import connect

from tabletop.documents import Json
from tabletop.party.deadline import Deadline
from tabletop.party.evening import Evening
from tabletop.party.evening_file import save_evening
from tabletop.party.lead import Lead
from tabletop.party.phone_game import Pace, PhoneGame
from tabletop.party.record import Record
from tabletop.party.sitting import Sitting
from tabletop.party.timer import LONGEST

PLAYERS, ROUNDS = 200, (1, 13)
NAMES = tuple(f"Player {number}" for number in range(PLAYERS))
LEADERS = {False: "a person", True: "the server"}
IDLE_SECONDS = 20  # One heartbeat.
TURNS, TAPS = 6, 5
IDLE_CORES, DEARER = 0.1, 1.25


class Cost(NamedTuple):
    idle_cores: float
    state_ms: float
    tap_ms: float


class Server:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdout
        self.address, link = re.findall(r"http://([\d.:]+)(\S+)", process.stdout.readline())[0]
        self.pid, self.http = process.pid, HTTPConnection(self.address)
        self.hosts_cookie = self.get(link, cookie="")[0]

    def get(self, path: str, cookie: str | None = None) -> tuple[str, str]:
        """The cookie that a page sets, and its text."""
        answer = self._answer(path, None, cookie)
        return answer.headers["Set-Cookie"].partition(";")[0], answer.read().decode()

    def ask(self, path: str, body: object = None, cookie: str | None = None) -> Any:
        if "error" in (answer := json.load(self._answer(path, body, cookie))):
            sys.exit(f"{path}: {answer['error']}")
        return answer

    def _answer(self, path: str, body: object, cookie: str | None) -> HTTPResponse:
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        sent = self.hosts_cookie if cookie is None else cookie
        self.http.request(method, path, text, {"Content-Type": "application/json", "Cookie": sent})
        return self.http.getresponse()

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def settled(self) -> float:
        """The CPU time, once every push is done."""
        before = -1.0
        while before != (now := self.cpu_seconds()):
            before = now
            time.sleep(0.3)
        return now

    def ms_each(self, times: int, work: Callable[[int], object]) -> float:
        before = self.settled()
        for number in range(times):
            work(number)
        return 1000 * (self.settled() - before) / times


def played_out(game: Sitting, rng: Random) -> Sitting:
    assert game.record
    lead = Lead.begin(game.record)
    while (now := lead.now).step != "end":
        for voter in now.voters if now.step in ("vote", "night") else ():
            lead = lead.enter("vote", voter, rng.choice(now.standing.alive))
        lead = lead.advance(rng)
    return Sitting(lead.record)


def write_evening(path: Path, rounds: int, server_leads: bool) -> None:
    """An evening whose last round is at its first vote, with time to spare."""
    rng, evening = Random(1), Evening(NAMES)
    for _ in range(rounds - 1):
        *earlier, games = evening.dealt(rng).rounds
        evening = replace(evening, rounds=(*earlier, tuple(played_out(g, rng) for g in games)))

    def at_the_vote(record: Record) -> Json:
        if record.winner:
            return record.to_json()
        game = PhoneGame.begin(record, Pace(), now := time.time()).skipped(now).skipped(now)
        return (game.paced(Deadline(LONGEST).started(now)) if server_leads else game.lead).to_json()

    save_evening(evening.dealt(rng), path, at_the_vote)


class Room:
    """An evening that all have joined, each with a cookie of their own."""

    def __init__(self, server: Server, data: Path, rounds: int, server_leads: bool) -> None:
        name = f"{rounds:05}{server_leads:05}"
        self.server, self.url, self.server_leads = server, f"/leader/{name}", server_leads
        server.ask(f"{self.url}/lobby/open", {})
        self.link = re.findall(f'({self.url}/join/[^"]+)"', server.get(f"{self.url}/next")[1])[0]
        self.cookies = [server.get(self.link, cookie="")[0] for _ in NAMES]
        for player, cookie in zip(NAMES, self.cookies, strict=True):
            server.ask(f"{self.link}/place", {"action": "join", "name": player}, cookie)
        write_evening(data / "leader" / f"evening-{name}.json", rounds, server_leads)

    def state(self, player: int) -> Any:
        return self.server.ask(f"{self.link}/state", cookie=self.cookies[player])

    def raise_a_hand(self, player: int) -> None:
        if self.server_leads:
            tap = {"turn": self.state(player)["turn"], "seat": 1}
            self.server.ask(f"{self.link}/tap", tap, self.cookies[player])
        else:
            seen = self.server.ask(f"{self.url}/1/state")["revision"]
            entry = {"revision": seen, "entry": f"vote {player + 1} 1"}
            self.server.ask(f"{self.url}/1/entry", entry)
        self.server.settled()

    def followed(self) -> tuple[float, float]:
        """The cores that it takes while idle, and the milliseconds of a raised hand."""
        address = f"ws://{self.server.address}{self.link}/state"
        quiet: Any = {"proxy": None, "ping_interval": None, "max_queue": None}  # As a browser is.
        with ExitStack() as phones:
            for cookie in self.cookies:
                phone = connect(address, additional_headers={"Cookie": cookie}, **quiet)
                phones.enter_context(phone).recv()
            idle = self.server.ms_each(IDLE_SECONDS, lambda _: time.sleep(1)) / 1000
            return idle, self.server.ms_each(TAPS, self.raise_a_hand)


def measure(server: Server, data: Path) -> dict[tuple[int, bool], Cost]:
    """The rooms take turns at the state requests, and each one's best turn counts."""
    rooms = {case: Room(server, data, *case) for case in product(ROUNDS, LEADERS)}
    followed = {case: room.followed() for case, room in rooms.items()}
    turns = [
        {case: server.ms_each(PLAYERS, room.state) for case, room in rooms.items()}
        for _ in range(TURNS)
    ]
    return {
        case: Cost(idle, min(turn[case] for turn in turns), tap)
        for case, (idle, tap) in followed.items()
    }


def main() -> int:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "tabletop", "serve", "--port", "0", "--data", data]
        command += ["--lan", "--address", "127.0.0.1"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                costs = measure(Server(process), Path(data))
            finally:
                process.terminate()
    print("round  led by      idle cores   a state request   a raised hand, pushes included")
    for (number, server_leads), (idle, state, tap) in costs.items():
        leader = LEADERS[server_leads]
        print(f"{number:>5}  {leader:<10}{idle:>12.4f}{state:>15.2f} ms{tap:>13.0f} ms")
    first, last = ROUNDS
    is_flat = all(costs[last, by].state_ms <= DEARER * costs[first, by].state_ms for by in LEADERS)
    return 0 if is_flat and all(cost.idle_cores < IDLE_CORES for cost in costs.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
