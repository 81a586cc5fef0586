"""The build options that a token folder remembers."""

import json
from pathlib import Path

import pytest

import tabletop as library
from tabletop.making import build as making
from tabletop.making.build import Made


@pytest.fixture
def build(tabletop, tmp_path, monkeypatch):
    """Runs the command as far as its recipe, and draws nothing."""
    monkeypatch.chdir(tmp_path)
    Path("mine").mkdir()
    monkeypatch.setattr(making, "make", _note)

    def run(*flags):
        done = tabletop("build", "--tokens", "mine", *flags)
        return done, None if done.code else json.loads(Path("recipe.json").read_text())

    return run


def _note(order, targets, recipe, *_):
    Path("recipe.json").write_text(json.dumps(recipe))
    return Made([], [], [], {})


def test_a_folder_remembers_its_options_and_a_flag_still_wins(build, tabletop):
    tabletop("new", "docks.json", "--name", "Docks")
    build("--theme", "low-ink", "--board", "docks.json", "--paper", "a4", "--remember")
    assert json.loads(Path("mine/options.json").read_text())["board"] == "../docks.json"
    run, recipe = build("--theme", "noir")
    assert (recipe["theme"], recipe["board"]["name"], recipe["papers"]) == ("noir", "Docks", ["a4"])
    assert run.err.startswith(f"used {Path('mine/options.json')}: --board ")
    assert "warning" not in run.err


def test_remembering_again_keeps_what_was_there(build):
    build("--players", "9", "--back-offset", "1.5,0", "--remember")
    build("--roles", "doctor", "--remember")
    deck = build()[1]["deck"]
    assert (deck["players"], deck["roles"], deck["back_offset_mm"]) == (9, ["doctor"], [1.5, 0])


def test_a_build_that_fails_remembers_nothing(build):
    assert build("--theme", "nior", "--remember")[0].code == 2
    assert not Path("mine/options.json").exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"theme": "nior"}, "did you mean 'noir'"),
        ({"only": "prnt"}, "did you mean 'print'"),
        ({"papers": "a4"}, "did you mean 'paper'"),
        ({"board": "gone.json"}, "paths start at that folder"),
        ({"players": 2}, "give 3 to 60"),
    ],
)
def test_a_fault_in_the_options_names_their_file(build, options, words):
    Path("mine/options.json").write_text(json.dumps({"format": 1, **options}))
    run, _ = build()
    assert run.err.startswith(f"error: {Path('mine/options.json')}: ")
    assert words in run.err


def test_remembering_needs_a_folder(tmp_path):
    with pytest.raises(library.InputError, match="give `tokens`"):
        library.build(tmp_path, remember=True)
