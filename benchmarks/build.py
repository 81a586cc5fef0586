"""`tabletop build` beside protograf, which needs Python 3.13 and so has its own environment.

    python3.13 -m venv ../peer && ../peer/bin/pip install protograf
    python benchmarks/build.py ../peer/bin/python

The commands take turns for several rounds, each in an empty folder, and the median wall time
counts. Memory is the peak of the largest process, workers included. Linux only.
"""

import compileall
import os
import platform
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import tabletop

ROUNDS = 7
MOST_MB = 400
TABLETOP = str(Path(sys.executable).with_name("tabletop"))
TARGETS = {  # A command, what it is measured against, and the most of that time that it may take.
    "build --only gamecrafter": ("protograf", 0.5),
    "build": ("protograf", 2.5),
    "verify BUILD": ("build", 0.5),
}
OURS = (*TARGETS, "verify standard", "--help")


class Run(NamedTuple):
    seconds: float
    megabytes: float


def peak_megabytes(pid: int) -> float:
    """Workers are grandchildren that nobody waits for, so `getrusage` would miss them."""
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return max([own / 1e6, *(peak_megabytes(int(child)) for child in children)])
    return 0


def run(command: list[str], *, watch: bool = False) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        began, peak = time.perf_counter(), 0.0
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
        while watch and process.poll() is None:
            peak = max(peak, peak_megabytes(process.pid))
            time.sleep(0.005)
        if process.wait():
            sys.exit(f"failed: {' '.join(command)}")
        return Run(time.perf_counter() - began, peak)


def main(peer_python: str, built: str) -> int:
    compileall.compile_dir(tabletop.__path__[0], quiet=1)  # As pip has done for the peer.
    job = Path(__file__).resolve().with_name("protograf_job.py")
    commands = {"protograf": [str(Path(peer_python).absolute()), str(job)]}
    commands |= {name: [TABLETOP, *name.replace("BUILD", built).split()] for name in OURS}
    run([TABLETOP, "build", "--out", built])
    # Watching costs time, so memory has a round of its own, which also warms the caches.
    memory = {name: run(command, watch=True).megabytes for name, command in commands.items()}
    rounds = [{n: run(command).seconds for n, command in commands.items()} for _ in range(ROUNDS)]
    seconds = {name: median(each[name] for each in rounds) for name in commands}
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    missed = 0
    for name in commands:
        other, target = TARGETS.get(name, ("protograf", None))
        ratio = seconds[name] / seconds[other]
        missed += bool(target and (ratio > target or memory[name] > MOST_MB))
        goal = f" of {other} (target {target}×)" if target else ""
        print(f"{name:<26}{seconds[name]:>6.2f} s{memory[name]:>6.0f} MB{ratio:>7.2f}×{goal}")
    return 1 if missed else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(sys.argv[1], folder) if len(sys.argv) == 2 else __doc__)
