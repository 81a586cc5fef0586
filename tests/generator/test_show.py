import json
from xml.etree import ElementTree

import pytest
from PIL import Image


def test_the_terminal_shows_each_piece_of_the_setup(tabletop):
    out = tabletop("show", "--players", 3).out
    assert [out.count(piece) for piece in ("reD", "reG", "blG", "grG")] == [1, 4, 4, 0]


def test_sight_lines_skip_the_dead_zone_and_stop_at_a_piece(tabletop):
    line = tabletop("show", "--players", 3, "--sight", "F6").out.splitlines()[-1]
    reached = set(line.removeprefix("a sniper on f6 reaches: ").split())
    assert {name for name in reached if name[0] == "f"} == {"f3", "f9", "f10", "f11"}


def test_a_position_shows_who_threatens_whom(tabletop, tmp_path):
    pieces = {"k11": "blue don", "f6": "pink goon sniper", "a6": "pink don", "a1": "red don"}
    position = {"format": 1, "radius": 5, "order": ["blue", "pink", "red"], "turn": "pink"}
    (tmp_path / "p.json").write_text(json.dumps({**position, "pieces": pieces}))
    out = tabletop("show", tmp_path / "p.json", "--threats").out
    assert out.count("threatens") == 2
    assert "the pink goon on f6 threatens the blue Don on k11" in out


def test_pictures_are_written_as_their_names_ask(tabletop, tmp_path):
    for name in ("a.svg", "a.PNG"):
        assert tabletop("show", "--sight", "f6", "--out", tmp_path / name).code == 0
    _, _, width, height = map(
        float, ElementTree.parse(tmp_path / "a.svg").getroot().get("viewBox").split()
    )
    with Image.open(tmp_path / "a.PNG") as image:
        assert image.width / image.height == pytest.approx(width / height, abs=0.001)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--sight", "z9"], "name one from a1 to k11"),
        (["--players", "5"], "choose 3 or 4"),
        (["--out", "a.bmp"], "end its name in .svg or .png"),
        (["--theme", "lowink"], "did you mean 'low-ink'?"),
    ],
)
def test_a_wrong_option_says_what_would_do(tabletop, arguments, message):
    run = tabletop("show", *arguments)
    assert run.code == 2
    assert message in run.err
