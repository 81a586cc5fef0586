"""`tabletop balance`, as a designer runs it."""

import json
import re
import signal
import subprocess
import sys
import tracemalloc
from html import unescape
from threading import Event

import pytest
from jsonschema import validate

from tabletop.documents import schema_of
from tabletop.lab.match import Match
from tabletop.lab.report import measure
from tabletop.lab.selfplay import play_match
from tabletop.lab.settings import Bot
from tabletop.wars import Layout, Record
from tabletop.wars.symmetric import symmetric_layout


def saved(folder, data):
    path = folder / "board.json"
    path.write_text(json.dumps(data))
    return path


@pytest.fixture
def rigged(tmp_path):
    """Every weapon lies at green's feet."""
    data = Layout.load().to_json() | {"name": "<b>Rigged</b> [red]"}
    data["setups"]["4"] |= {"pistols": ["i4", "i5", "j7", "k8"], "snipers": ["h5"]}
    return saved(tmp_path, data)


def test_every_game_is_won_drawn_or_unfinished(tabletop):
    report = tabletop("balance", "--players", 3, "--games", 301, "--max-plies", 150, "--json").json
    validate(report, schema_of("balance"))
    endings = sum(report["wins"].values()), report["stalemates"], report["unfinished"]
    assert min(endings) > 0
    assert sum(endings) == report["games"] == 301
    assert [each["wins"]["red"]["games"] for each in report["by_starter"].values()] == [
        101,
        100,
        100,
    ]


@pytest.mark.parametrize(("bot", "games"), [("random", 2_000), ("greedy", 700), ("search", 9)])
def test_the_seed_decides_the_result_and_the_jobs_do_not(tabletop, bot, games):
    def run(seed, jobs):
        options = "--bot", bot, "--games", games, "--budget", 10, "--seed", seed, "--jobs", jobs
        return tabletop("balance", *options, "--json").json | {"play_seconds": 0, "seed": 0}

    assert run(7, 1) == run(7, 3) != run(8, 3)


def test_a_rigged_layout_is_called_unfair(tabletop, rigged):
    run = tabletop("balance", "--board", rigged, "--games", 400)
    assert run.code == 0
    assert "Unfair" in run.out
    assert "Green wins more often" in run.out
    assert "<b>Rigged</b> [red]: 4 players, 400 games, greedy bots, seed 1" in run.out


def test_a_few_games_are_too_few_to_tell(tabletop):
    run = tabletop("balance", "--games", 20)
    assert "Too few games to tell" in run.out
    assert "use --settle" in run.out


def test_a_mixed_table_tells_of_its_bots_and_does_not_call_the_board_fair(tabletop, tmp_path):
    page = tmp_path / "report.html"
    run = tabletop(
        "balance", "--seats", "greedy,random,random", "--settle", "--html", page, "--json"
    )
    wins = f"{run.json['by_bot']['greedy']['rate']:.1%}"
    assert run.json["verdict"]["text"].startswith("Among these bots, the seats are within")
    assert f"With 1 of the 3 seats, greedy wins {wins}" in run.json["verdict"]["text"]
    assert f"greedy × 1 {wins}" in page.read_text()


@pytest.mark.parametrize("option", [("--budget", 9), ("--theme", "low-ink")])
def test_an_option_that_changes_nothing_is_mentioned(tabletop, option):
    assert f"warning: {option[0]}" in tabletop("balance", "--games", 4, *option).err


def test_the_terminal_the_page_and_the_json_agree_on_a_board_of_stalemates(tabletop, tmp_path):
    data, page = Layout.load().to_json(), tmp_path / "report.html"
    data["setups"]["4"] |= {"pistols": [], "snipers": []}
    options = "--board", saved(tmp_path, data), "--games", 200
    report = tabletop("balance", *options, "--json").json
    terminal = tabletop("balance", *options, "--html", page).out
    even = sum(report["wins"].values()) / 4 / 200
    assert report["by_family"]["even_share"] == pytest.approx(even)
    assert re.search(f"even share +{even:.1%}", terminal)
    assert f"even share is <b>{even:.1%}" in page.read_text()
    for text in (report["verdict"]["text"], terminal, page.read_text()):
        assert ("Too many stalemates" in text, "more plies" in text) == (True, False)


def test_two_boards_are_compared(tabletop, rigged):
    report = tabletop("balance", "--against", rigged, "--games", 800, "--json").json
    validate(report, schema_of("balance"))
    assert report["against"]["comparison"].startswith("Mafia Wars is fairer than")


def test_the_sample_game_passes_the_referee(tabletop, rigged):
    options = "--board", rigged, "--rule", "sniper-sees-through", "--games", 8
    record = rigged.with_name("game.txt")
    record.write_text(tabletop("balance", *options, "--json").json["sample_game"])
    assert Record.load(record).start.rules.sniper_sees_through
    assert tabletop("wars", "check", record, "--json").json["result"]


def test_the_page_needs_no_network_and_keeps_a_name_as_text(tabletop, rigged, tmp_path):
    path = tmp_path / "report.html"
    run = tabletop("balance", "--against", rigged, "--games", 40, "--html", path, "--json")
    page = path.read_text()
    assert "<b>Rigged" not in page
    assert "&lt;b&gt;Rigged" in page
    assert page.count("<iframe") == 2
    assert not re.search(r"""(src=|href=|url\()["']?(https?:)?//""", unescape(page))
    for report in (run.json, run.json["against"]["report"]):
        assert f"green {report['by_family']['wins']['green']['rate']:.1%}" in page


def test_the_largest_board_is_played(tabletop, tmp_path):
    board = saved(tmp_path, symmetric_layout(11).to_json())
    report = tabletop("balance", "--board", board, "--games", 12, "--json").json
    assert len(report["visits"]) == 397
    assert sum(report["wins"].values()) > 6


def test_a_faulty_board_is_played_with_a_warning(tabletop, tmp_path):
    data = Layout.load().to_json()
    data["setups"]["4"]["families"].reverse()
    run = tabletop("balance", "--board", saved(tmp_path, data), "--games", 4)
    assert run.code == 0
    assert "do not sit clockwise" in run.err


@pytest.mark.parametrize(
    ("option", "value", "remedy"),
    [
        ("--players", 5, "choose 3 or 4"),
        ("--games", 0, "from 1 to"),
        ("--seed", -1, "from 0 to"),
        ("--jobs", 0, "from 1 to 256"),
        ("--max-plies", 10**9, "from 1 to 10,000"),
        ("--bot", "serch", "did you mean 'search'"),
        ("--bot", "greedy,random,random", "use --seats"),
        ("--seats", "greedy,random,random,", "a bot for each player"),
        ("--against", "nowhere", "no such board"),
    ],
)
def test_a_wrong_call_is_refused_with_its_remedy(tabletop, option, value, remedy):
    run = tabletop("balance", option, value, "--json")
    assert (run.code, run.out) == (2, "")
    assert remedy in run.err


def test_a_stopped_run_reports_the_first_games():
    stop = Event()
    stopped = measure(Match(Layout.load(), 4, 10**9), 2, lambda *_: stop.set(), stop)
    assert stopped.interrupted
    assert stopped.tally == play_match(Match(Layout.load(), 4, stopped.tally.games))


def test_ctrl_c_reports_what_was_played():
    """The signal is sent on the first line of progress."""
    command = [sys.executable, "-m", "tabletop", "balance", "--games", "12000", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        next(line for line in process.stderr if b" of 12,000" in line)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.stdout.read())
    assert process.returncode == 130
    assert report["interrupted"]
    assert 3_000 <= report["games"] < 12_000


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        play_match(Match(Layout.load(), 4, games, Bot.RANDOM, max_plies=4), crew=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(120_000) < peak(12_000) + 200_000


def test_without_numba_the_command_says_how_to_get_it():
    script = "import sys; sys.modules['numba'] = None; from tabletop.cli import main; main()"
    run = subprocess.run([sys.executable, "-c", script, "balance"], capture_output=True, text=True)
    assert run.returncode == 2
    assert 'pip install ".[lab]"' in run.stderr


def test_a_page_that_cannot_be_written_is_refused_before_any_game(tabletop, tmp_path):
    (tmp_path / "file").touch()
    run = tabletop("balance", "--games", 4, "--html", tmp_path / "file" / "report.html")
    assert (run.code, run.out) == (2, "")
    assert "cannot write it" in run.err


def test_too_few_seats_for_the_board_are_blamed_on_the_option(tabletop):
    run = tabletop("balance", "--seats", "trained,greedy")
    assert run.code == 2
    assert "--seats names 2 bots" in run.err
    assert "name 3 or 4, one for each seat" in run.err
