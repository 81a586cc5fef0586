"""What a room of phones costs the server, in the first round of an evening and in the 13th.

Run `python benchmarks/phones.py`, on Linux. It starts the real server on loopback and reads its CPU
time. 200 players sit at 20 tables, and each follows on a socket. The targets are a tenth of a core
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
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from websockets.sync.client import connect

from tabletop.party.evening import Evening
from tabletop.party.evening_file import save_evening
from tabletop.party.lead import Lead
from tabletop.party.sitting import Sitting

PLAYERS, TABLES, ROUNDS = 200, 20, (1, 13)
IDLE_SECONDS = 40  # Two heartbeats.
REQUESTS, TAPS = 1000, 10
IDLE_CORES, DEARER = 0.1, 1.25


class Cost(NamedTuple):
    idle_cores: float
    phone_ms: float
    leader_ms: float
    tap_ms: float


class Server:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdout
        self.pid, self.cookie = process.pid, ""
        self.address, link = re.findall(r"http://([\d.:]+)(\S+)", process.stdout.readline())[0]
        self.http = HTTPConnection(self.address)
        self.http.request("GET", link)
        with self.http.getresponse() as answer:
            self.cookie = answer.headers["Set-Cookie"].partition(";")[0]
            answer.read()

    def ask(self, path: str, body: object = None) -> Any:
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        headers = {"Content-Type": "application/json", "Cookie": self.cookie}
        self.http.request(method, path, text, headers)
        if "error" in (answer := json.load(self.http.getresponse())):
            sys.exit(f"{path}: {answer['error']}")
        return answer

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


def write_evening(data: Path, rounds: int) -> str:
    """An evening whose last round is at its first vote. It gives the leader's address."""
    rng, evening = Random(1), Evening(tuple(f"Player {n}" for n in range(PLAYERS)))
    for _ in range(rounds - 1):
        *earlier, games = evening.dealt(rng).rounds
        evening = replace(evening, rounds=(*earlier, tuple(played_out(g, rng) for g in games)))
    path = data / "leader" / f"evening-{rounds:010}.json"
    for game in save_evening(evening.dealt(rng), path).rounds[-1]:
        assert game.record
        lead = Lead.begin(game.record, "links").play("next").play("next").play("next")
        lead.save(path.with_name(str(game.file)))
    return f"/leader/{rounds:010}"


def measure(server: Server, evening: str) -> Cost:
    pages = (server.ask(f"{evening}/{table}/state")["html"] for table in range(1, TABLES + 1))
    links = re.findall(r'data-link="http://[^/]+([^"]+)"', "".join(pages))
    assert len(links) == PLAYERS

    def tap(number: int) -> None:
        seen = server.ask(f"{evening}/1/state")["revision"]
        server.ask(f"{evening}/1/entry", {"revision": seen, "entry": f"vote {number + 1} 1"})
        server.settled()

    with ExitStack() as room:
        for link in links:
            address = f"ws://{server.address}{link}/state"
            # A browser sends no pings of its own.
            phone = connect(address, proxy=None, ping_interval=None, max_queue=None)
            room.enter_context(phone).recv()
        return Cost(
            server.ms_each(IDLE_SECONDS, lambda _: time.sleep(1)) / 1000,
            server.ms_each(REQUESTS, lambda n: server.ask(f"{links[n % PLAYERS]}/state")),
            server.ms_each(REQUESTS // 10, lambda _: server.ask(f"{evening}/1/state")),
            server.ms_each(TAPS, tap),
        )


def main() -> int:
    with tempfile.TemporaryDirectory() as data:
        evenings = [write_evening(Path(data), rounds) for rounds in ROUNDS]
        command = [sys.executable, "-m", "tabletop", "serve", "--port", "0", "--data", data]
        command += ["--lan", "--address", "127.0.0.1"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                server = Server(process)
                first, last = costs = [measure(server, evening) for evening in evenings]
            finally:
                process.terminate()
    print("round   idle cores   a phone's state   the leader's   a raised hand, pushes included")
    for number, (idle, phone, leader, tap) in zip(ROUNDS, costs, strict=True):
        print(f"{number:>5}{idle:>13.4f}{phone:>15.2f} ms{leader:>12.1f} ms{tap:>13.0f} ms")
    is_flat = last.phone_ms <= DEARER * first.phone_ms
    return 0 if is_flat and max(first.idle_cores, last.idle_cores) < IDLE_CORES else 1


if __name__ == "__main__":
    sys.exit(main())
