import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat
from wars_scenes import WON, scene

from tabletop.art.wars.field import spot
from tabletop.art.wars.moves import move_stamps
from tabletop.reports.animation import END_MS, MAX_PLIES
from tabletop.wars import Layout, Position, Record


@pytest.fixture
def replay(tabletop, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*options, text=WON):
        (tmp_path / "game.txt").write_text(text)
        return tabletop("wars", "replay", "game.txt", *options)

    return run


def worst_patch(one, other):
    """How unlike two pictures are where they differ most, from 0 to 255, ignoring fine detail."""
    small = [image.convert("RGB").resize((38, 40), Image.Resampling.BOX) for image in (one, other)]
    return max(high for _, high in ImageStat.Stat(ImageChops.difference(*small)).extrema)


@pytest.mark.parametrize(
    ("position", "move", "marks"),
    [
        (scene("Gf6"), "f6-f7", {"mover": "f7", "step": "f6"}),
        (scene("Gf6", "Gf7"), "f6xf7", {"victim": "f7", "cross": "f7", "step": "f6"}),
        (scene("Gf6+S", "Gf9"), "f6xf9", {"mover": "f6", "victim": "f9", "cross": "f9"}),
        (
            scene("Gf6+P", "Gf8"),
            "f6xf8-f7",
            {"mover": "f7", "victim": "f8", "cross": "f8", "step": "f6"},
        ),
    ],
)
def test_a_move_is_marked_where_it_starts_kills_and_ends(position, move, marks):
    stamps = list(move_stamps(position.grid, position.resolve(move)))
    drawn = {motif.kind: (x, y) for _, x, y, motif in stamps if motif.kind != "dot"}
    assert drawn == {kind: spot(position.grid, at) for kind, at in marks.items()}
    is_shot = position.pieces["f6"].weapon != "dagger"
    assert any(stamp.motif.kind == "dot" for stamp in stamps) == is_shot


def test_the_cross_is_never_drawn_on_the_killer():
    stab = scene("Gf6", "Gf7")
    stamps = move_stamps(stab.grid, stab.resolve("f6xf7"), played=True)
    assert {stamp.motif.kind for stamp in stamps} == {"victim", "step"}


def test_the_animation_loops_and_runs_from_the_setup_to_the_last_position(replay):
    replay("--out", "game.gif", "--seconds", 0.5)
    replay("--out", "start.png", "--ply", 0)
    replay("--out", "end.png")
    with (
        Image.open("game.gif") as gif,
        Image.open("start.png") as start,
        Image.open("end.png") as end,
    ):
        assert gif.info["loop"] == 0
        assert worst_patch(gif, start) < 25 < 60 < worst_patch(gif, end)
        lasts = sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif))
        assert worst_patch(gif, end) < 25
    assert lasts == 500 * (1 + 10 + 2) + END_MS  # The setup, ten steps, a kill, and the end.


def test_one_position_tells_its_move(replay):
    assert replay("--out", "ten.SVG", "--ply", 10).code == 0
    title = ElementTree.parse("ten.SVG").find("{*}title").text
    assert title == "The blue goon shoots the red Don on f1. Red is out, and 4 goons join blue."


def test_the_position_before_a_refused_move_can_be_had(replay, tmp_path):
    text = "Players: 3\ni9-h8 c6-d6 f3-f9"
    refused = replay(text=text)
    assert (refused.code, (tmp_path / "game.html").exists()) == (1, False)
    assert "line 2, ply 3" in refused.err
    assert replay("--ply", 2, "--out", "two.json", text=text).code == 0
    assert Position.load("two.json") == Record.new(3).play("i9-h8", "c6-d6").position


def test_the_page_needs_no_other_file_and_a_boards_name_stays_text(replay, tmp_path):
    board = Layout.load().to_json() | {"name": "</title><script>x()</script>"}
    (tmp_path / "board.json").write_text(json.dumps(board))
    replay(text=f"Board: board.json\n{WON}")
    page = (tmp_path / "game.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;x()" in page
    assert page.count("<script") == 1
    assert re.findall(r"""(?:src="|href="|url\()(?!data:|#)""", page) == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--out", "game.mp4"], "end its name in .html, .gif, .png, .svg or .json"),
        (["--ply", 13], "choose from 0 to 12"),
        (["--ply", -1], "choose from 0 to 12"),
        (["--seconds", "nan"], "choose from 0.05 to 30"),
        (["--out", "board.json"], "the game is read from this file"),
    ],
)
def test_a_wrong_call_exits_2_and_writes_nothing(replay, tmp_path, options, message):
    board = json.dumps(Layout.load().to_json())
    (tmp_path / "board.json").write_text(board)
    run = replay(*options, text=f"Board: board.json\n{WON}")
    assert (run.code, message in run.err) == (2, True)
    assert {path.name for path in tmp_path.iterdir()} == {"board.json", "game.txt"}
    assert (tmp_path / "board.json").read_text() == board


def test_an_animation_past_the_limit_is_refused(replay):
    shuffle = "i9-h8 c6-d6 f3-f4 h8-i9 d6-c6 f4-f3 " * (MAX_PLIES // 6 + 1)
    run = replay("--out", "game.gif", text=f"Players: 3\n{shuffle}")
    assert (run.code, "stop sooner with --ply" in run.err) == (2, True)
