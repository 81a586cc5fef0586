"""However a build is stopped, the last one stays whole and the next one runs."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from jobs import contents

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")

REBUILD = ["build", "--theme", "low-ink", "--only", "tabletopia", "--out"]
KILLED_AT_A_RENAME = """
import itertools, os, sys
import tabletop
from tabletop.making import install

count, rename = itertools.count(1), install.replace_file
install.replace_file = lambda *paths: os._exit(9) if next(count) == 12 else rename(*paths)
tabletop.build(sys.argv[1], only="tabletopia", theme="low-ink")
"""


@pytest.fixture
def previous(built, tmp_path):
    return shutil.copytree(built, tmp_path / "build")


@pytest.fixture
def building(previous, tmp_path):
    """A build that is a quarter done. It has a folder of its own for temporary files."""
    (tmp_path / "tmp").mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "tabletop", *REBUILD, previous],
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "TMPDIR": str(tmp_path / "tmp")},
    ) as process:
        assert process.stderr.readline().startswith("building")
        yield process
        process.kill()


def children(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return [int(child) for task in tasks for child in (task / "children").read_text().split()]


def test_two_ctrl_cs_end_a_build_and_leave_nothing(built, previous, building, tmp_path):
    for _ in range(2):
        building.send_signal(signal.SIGINT)
        time.sleep(0.15)
    assert "Traceback" not in building.communicate(timeout=60)[1]
    assert building.returncode != 0
    assert contents(previous) == contents(built)
    assert [*previous.glob(".*"), *(tmp_path / "tmp").iterdir()] == []


def test_a_dead_worker_is_an_error_in_words(built, previous, building):
    workers = [worker for server in children(building.pid) for worker in children(server)]
    os.kill(workers[0], signal.SIGKILL)
    _, said = building.communicate(timeout=60)
    assert building.returncode == 2
    assert "a worker was stopped" in said
    assert "Traceback" not in said
    assert contents(previous) == contents(built)


@pytest.mark.slow
def test_the_next_build_clears_up_after_a_kill(tabletop, built, previous, building):
    building.kill()
    building.communicate(timeout=60)
    assert contents(built).items() <= contents(previous).items()
    assert tabletop("build", "--only", "vassal", "--out", previous).code == 0
    assert list(previous.glob(".*")) == []


def test_a_second_build_in_the_same_folder_is_refused(tabletop, previous, building):
    building.send_signal(signal.SIGSTOP)
    run = tabletop("build", "--only", "vassal", "--out", previous)
    assert (run.code, "another build is filling it" in run.err) == (2, True)


@pytest.mark.slow
def test_a_kill_among_the_renames_is_made_good(tabletop, built, previous, tmp_path):
    (script := tmp_path / "unguarded.py").write_text(KILLED_AT_A_RENAME)
    assert subprocess.run([sys.executable, script, previous]).returncode == 9
    assert tabletop("verify", previous, "--json").json == {"ok": True, "findings": []}
    assert contents(previous).keys() == contents(built).keys()
    assert contents(previous)["tabletopia/board.png"] != contents(built)["tabletopia/board.png"]
