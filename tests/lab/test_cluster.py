"""`--cluster`, against a real scheduler and real workers on loopback."""

import json
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from dask_cluster import WITHOUT_TABLETOP, DaskCluster
from distributed import Client

import tabletop as package
from tabletop.lab.cluster import ClusterError, connect
from tabletop.lab.match import Match
from tabletop.lab.report import measure
from tabletop.lab.selfplay import play_match, play_matches
from tabletop.wars import Layout

QUICK = Match(Layout.load(), 4, 40_000, max_plies=6)  # Twenty batches.
BRIEF_TUNING = (
    *("--players", 3, "--candidates", 2, "--games", 3, "--final-games", 3, "--budget", 1),
    *("--confirm-greedy", 6, "--confirm-search", 3, "--max-plies", 200),
)


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    """It has a sound worker, and whichever others a test adds until it ends."""
    with closing(DaskCluster(tmp_path_factory.mktemp("dask"))) as cluster:
        cluster.add_worker(threads=2)
        yield cluster


@pytest.fixture
def observer(dask):
    with Client(dask.address, set_as_default=False) as client:
        yield client


@pytest.fixture
def add_worker(dask, observer):
    yield dask.add_worker
    while len(dask.workers) > 1:
        dask.workers.pop().kill()
    while len(observer.nthreads()) > 1:
        pass


def connected(dask, warn=pytest.fail):
    return connect(dask.address, package.__version__, warn)


def figures(run):
    assert run.code == 0, run.err
    return run.json | {"play_seconds": 0}


@pytest.mark.parametrize(
    "options",
    [
        ("--settle", "--seed", 3),
        ("--seats", "trained,greedy,random", "--board", "harbour", "--games", 500),
    ],
    ids=["settled", "mixed"],
)
def test_a_cluster_gives_the_figures_that_this_machine_does(tabletop, dask, options):
    here = figures(tabletop("balance", *options, "--json"))
    assert figures(tabletop("balance", *options, "--json", "--cluster", dask.address)) == here
    assert here["stop"] == ("settled" if "--settle" in options else "planned")


def test_matches_played_at_once_keep_their_own_games(dask):
    matches = [replace(QUICK, games=games, seed=games) for games in (2_500, 7, 4_000, 300)]
    with connected(dask) as cluster:
        assert list(play_matches(matches, cluster)) == list(map(play_match, matches))


def test_a_cluster_tunes_a_board_as_this_machine_does(tabletop, dask, observer, tmp_path):
    def tuned(*options):
        (out := tmp_path / "tuned.json").unlink(missing_ok=True)
        run = tabletop("tune", out, *BRIEF_TUNING, *options)
        assert run.code == 0, run.err
        return out.read_text(), run.out

    def batches_played():
        return observer.run(lambda dask_worker: dask_worker.state.executed_count).popitem()[1]

    before = batches_played()
    assert tuned("--cluster", dask.address) == tuned()
    assert batches_played() > before + 3


def test_a_worker_killed_halfway_changes_nothing(dask, observer, add_worker):
    doomed, held = add_worker(), []

    def kill_halfway(done, total):
        if 2 * done >= total and not held:
            held.extend(observer.has_what()[doomed.address])
            held.extend(observer.processing()[doomed.address])
            if held:
                doomed.kill()

    with connected(dask) as cluster:
        cluster.wake(QUICK.bots)
        assert play_match(QUICK, cluster, kill_halfway) == play_match(QUICK)
    assert held, "the worker took no batch with it"


def test_ctrl_c_reports_the_games_so_far_and_cancels_the_rest(dask, observer):
    options = "--settle", "--board", "tournament", "--json"
    command = [sys.executable, "-m", "tabletop", "balance", *options, "--cluster", dask.address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        next(line for line in process.stderr if b" of 960,000" in line)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, json.loads(out)["stop"]) == (130, "interrupted")
    assert b"Traceback" not in err
    assert observer.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.tasks)) == []


def test_a_worker_without_tabletop_is_named_even_if_it_joins_late(tabletop, dask, add_worker):
    with connected(dask) as cluster:
        complaint = f"the worker at {add_worker(WITHOUT_TABLETOP).address} has no Tabletop"
        with pytest.raises(ClusterError, match=complaint):
            play_match(QUICK, cluster)
    run = tabletop("balance", "--cluster", dask.address)
    assert (run.code, run.out) == (2, "")
    assert complaint in run.err


def test_a_worker_with_other_weights_plays_no_game(dask, add_worker, tmp_path):
    ours = Path(package.__file__).parent
    copy = shutil.copytree(ours, tmp_path / "tabletop", ignore=shutil.ignore_patterns("*.nb?"))
    np.save(copy / "lab/weights.npy", np.load(copy / "lab/weights.npy") / 2)
    with connected(dask) as cluster:
        worker = add_worker(f"sys.path.insert(0, {str(tmp_path)!r})")
        with pytest.raises(ClusterError, match=f"{worker.address} has other weights"):
            play_match(QUICK, cluster)


def test_a_worker_of_another_version_is_refused(tabletop, dask, monkeypatch):
    monkeypatch.setattr("tabletop.cli.balance.options.__version__", "9.0")
    run = tabletop("balance", "--cluster", dask.address)
    assert run.code == 2
    assert f"has Tabletop {package.__version__}, and this is 9.0" in run.err


def test_a_cluster_needs_workers_and_its_loss_keeps_the_games_played(tmp_path, monkeypatch):
    warnings = []

    def kill_the_scheduler(warning):
        warnings.append(warning)
        dask.scheduler.kill()

    with closing(DaskCluster(tmp_path)) as dask:
        with monkeypatch.context() as patch:
            patch.setattr("tabletop.lab.cluster.WORKER_SECONDS", 0.1)
            with pytest.raises(ClusterError, match="has no workers"), connected(dask):
                pass
        worker = dask.add_worker()
        with connected(dask, kill_the_scheduler) as cluster:
            report = measure(QUICK, cluster, lambda _: worker.kill(), Event())
    assert "every worker has left" in warnings[0]
    assert "lost the scheduler" in str(report.failure)
    assert report.tally == play_match(replace(QUICK, games=report.tally.games))


def test_a_workers_address_is_not_taken_for_the_schedulers(tabletop, dask):
    run = tabletop("balance", "--cluster", dask.workers[0].address)
    assert "a Dask worker, not a scheduler, answers" in run.err


@pytest.mark.parametrize("is_open", [False, True])
def test_a_port_that_is_closed_or_silent_is_refused(tabletop, monkeypatch, is_open):
    monkeypatch.setattr("tabletop.lab.scheduler.CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if is_open:
            ours.listen()
        run = tabletop("balance", "--cluster", f"127.0.0.1:{ours.getsockname()[1]}")
    assert run.code == 2
    assert "no Dask scheduler answers at 127.0.0.1:" in run.err


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--cluster", ""], "is not a scheduler's address"),
        (["--cluster", "127.0.0.1"], "such as tcp://127.0.0.1:8786"),
        (["--cluster", "http://127.0.0.1:1"], "is not a scheduler's address"),
        (["--cluster", "127.0.0.1:65536"], "is not a scheduler's address"),
        (["--cluster", "127.0.0.1:1", "--jobs", 2], "leave out --jobs"),
        (["--cluster", "127.0.0.1:1"], 'pip install ".[cluster]"'),
    ],
)
def test_a_wrong_call_is_refused_before_dask_is_needed(tabletop, monkeypatch, options, remedy):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = tabletop("balance", *options)
    assert (run.code, run.out) == (2, "")
    assert remedy in run.err
