import copy
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tabletop import InputError, files, party
from tabletop.wars import Layout

SORTS = {
    "a board file": json.dumps(Layout.load().to_json()),
    "a game record": "Players: 3\n",
    "another of Tabletop's files": '{"format": 1, "words": {}}',
    "a file of another sort": "my notes",
}


@pytest.fixture(autouse=True)
def _beside_a_record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.txt").write_text("Players: 3\n")


@pytest.mark.parametrize("sort", SORTS)
@pytest.mark.parametrize(
    "command",
    [
        "wars replay game.txt --out kept.json",
        "wars replay game.txt --out kept.html",
        "show --out kept.svg",
        "balance --html kept.json",
    ],
)
def test_no_output_replaces_a_file_of_another_sort(tabletop, command, sort):
    (kept := Path(command.split()[-1])).write_text(SORTS[sort])
    run = tabletop(*command.split())
    assert (run.code, kept.read_text()) == (2, SORTS[sort])
    assert f"{kept}: this would replace {sort} with " in run.err


def test_tune_is_not_forced_over_a_record(tabletop):
    assert "would replace a game record" in tabletop("tune", "game.txt", "--force").err


@pytest.mark.parametrize("ending", ["json", "html", "svg", "png", "gif"])
def test_an_output_replaces_an_empty_file_and_then_itself(tabletop, ending):
    Path(out := f"out.{ending}").touch()
    runs = [tabletop("wars", "replay", "game.txt", "--out", out) for _ in range(2)]
    assert [run.code for run in runs] == [0, 0]


def test_reading_parsed_json_leaves_it_as_it_was():
    record = {"format": 1, "players": ["A", "B", "C"], "mafia": ["A"], "scenes": []}
    given = record | {"rules": {"win": "Parity", "tie": " NOBODY"}}
    before = copy.deepcopy(given)
    assert party.Record.from_json(given).to_json()["rules"] == {"win": "parity", "tie": "nobody"}
    assert given == before


def test_a_pipe_that_lacks_a_letter_gets_its_number():
    command = [sys.executable, "-m", "tabletop", "mafia", "deal", "Łukasz", "Zoë", "Bo"]
    out = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert {"\\u0141ukasz", "Zoë"} <= set(out.decode("cp1252").replace(",", " ").split())


def in_use(monkeypatch, method, times):
    """As Windows answers while another program has the file open."""
    real, refusals = getattr(Path, method), [PermissionError(13, "Access is denied")] * times

    def refusing(*call, **options):
        if refusals:
            raise refusals.pop()
        return real(*call, **options)

    monkeypatch.setattr(Path, method, refusing)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)


def test_a_file_that_is_briefly_in_use_is_waited_for(monkeypatch):
    in_use(monkeypatch, "replace", 3)
    files.write_whole(Path("game.txt"), "new")
    in_use(monkeypatch, "open", 3)
    assert files.read_text(Path("game.txt")) == "new"


def test_a_file_that_stays_in_use_is_named_and_kept(monkeypatch):
    in_use(monkeypatch, "replace", 99)
    with pytest.raises(InputError, match=r"game\.txt: cannot write it \(Access is denied\)"):
        files.write_whole(Path("game.txt"), "new")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {
        "game.txt": "Players: 3\n"
    }
