"""What a batch costs on a Dask cluster, over and above its games.

Run `pip install ".[cluster]"`, then `python benchmarks/cluster.py` on an idle machine. A
scheduler and a worker with one thread start on loopback. They play the same batches as one thread
here, and the CPU time of all three processes is set against that thread's. Each side's best
round counts.
"""

import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep
from typing import NamedTuple

import psutil

from tabletop import __version__
from tabletop.lab.batches import cut, worker_batch
from tabletop.lab.cluster import Crew, connect
from tabletop.lab.match import Match
from tabletop.lab.selfplay import play_match, tally_of, warm_up
from tabletop.lab.settings import Bot
from tabletop.lab.tally import Tally
from tabletop.wars import Layout

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from dask_cluster import DaskCluster

ROUNDS = 3
IDLE_SECONDS = 5
USUAL = Match(Layout.load(), 4, 1)
RUNS = {  # Each with its number of batches. Games of one ply leave little but the overhead.
    "one ply": (replace(USUAL, bot=Bot.RANDOM, max_plies=1), 150),
    "greedy": (USUAL, 8),
    "trained": (replace(USUAL, bot=Bot.TRAINED), 4),
}


class Cost(NamedTuple):
    """Milliseconds for each batch."""

    cpu: float
    wall: float
    client: float


def cost(play: Callable[[], object], batches: int, others: list[psutil.Process]) -> Cost:
    def clocks() -> tuple[float, float, float]:
        theirs = sum(sum(process.cpu_times()[:2]) for process in others)
        return process_time() + theirs, perf_counter(), process_time()

    before = clocks()
    play()
    return Cost(*(1_000 * (b - a) / batches for a, b in zip(before, clocks(), strict=True)))


def play_here(match: Match) -> Tally:
    tally = Tally()
    for numbers in cut(match, worker_batch(match)):
        tally.add(tally_of(match, numbers))
    return tally


def compare(name: str, cluster: Crew, nodes: list[psutil.Process]) -> None:
    match, batches = RUNS[name]
    match = replace(match, games=batches * worker_batch(match))
    tallies, heres, theres = [], [], []
    for _ in range(ROUNDS):
        heres.append(cost(lambda: tallies.append(play_here(match)), batches, []))
        theres.append(cost(lambda: tallies.append(play_match(match, cluster)), batches, nodes))
    assert all(tally == tallies[0] for tally in tallies), "the cluster played other games"
    here, there = min(heres), min(theres)
    print(
        f"{name:8} {worker_batch(match):5,} games a batch: {here.cpu:4.0f} ms of CPU here, "
        f"{there.cpu - here.cpu:+5.1f} ms there ({there.client:.1f} in the client); "
        f"by the clock {here.wall:.0f} ms here, {there.wall:.0f} ms there"
    )


if __name__ == "__main__":
    bots = [match.bot for match, _ in RUNS.values()]
    warm_up(bots=bots)
    with TemporaryDirectory() as folder, closing(DaskCluster(folder)) as dask:
        nodes = [psutil.Process(node.process.pid) for node in (dask.scheduler, dask.add_worker())]
        with connect(dask.address, __version__, print) as cluster:
            cluster.wake(bots)
            idle = cost(lambda: sleep(IDLE_SECONDS), IDLE_SECONDS, nodes)
            print(f"idle     {idle.cpu:.0f} ms of CPU a second")
            for name in RUNS:
                compare(name, cluster, nodes)
