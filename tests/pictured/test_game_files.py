"""What a game file is told when something in it is wrong."""

import pytest
from picture_games import game_file, quartered

from tabletop import InputError, verify

PICTURES = {"a.png": quartered((30, 30))}
TOKEN = {"kind": "token", "face": "a.png", "size_mm": [30, 30]}
BOARD = {**TOKEN, "kind": "board"}
DECK = {"kind": "deck", "back": "a.png", "size_mm": [30, 30]}
PLACE = {"component": "man", "at": [0, 0]}


def test_every_faulty_picture_is_listed_at_once_and_nothing_is_written(tabletop, tmp_path):
    files = {"text.png": "words", "bad.svg": "<svg", "bad.pdf": "%PDF-"}
    components = {name: {**TOKEN, "face": name} for name in ("lost.png", "text.png", "bad.svg")}
    components["rules"] = {"kind": "document", "file": "bad.pdf"}
    file = game_file(tmp_path, components, files, setups={"2": {"place": [PLACE]}})
    run = tabletop("build", "--game", file, "--out", tmp_path / "out")
    assert (run.code, (tmp_path / "out").exists()) == (2, False)
    for words in ("5 faults", "lost.png: no such", "text.png: not a", "bad.svg: dam", "bad.pdf"):
        assert words in run.err


@pytest.mark.parametrize(
    ("picture", "code", "words"),
    [
        (quartered((60, 90), 150), "low-resolution", "150 dpi"),
        (quartered((90, 60), 400), "wrong-shape", "turn it"),
        (quartered((66, 96)), "wrong-shape", '"bleed_mm": 3'),
        (quartered((90, 90)), "wrong-shape", "crop it"),
    ],
)
def test_a_doubtful_picture_is_named_in_a_warning(tabletop, tmp_path, picture, code, words):
    file = game_file(tmp_path, {"man": {**TOKEN, "size_mm": [60, 90]}}, {"a.png": picture})
    (finding,) = tabletop("verify", file, "--json").json["findings"]
    assert (finding["code"], finding["severity"]) == (code, "warning")
    assert "a.png: " in finding["message"]
    assert words in finding["message"]


def test_a_build_repeats_the_warnings(tabletop, tmp_path):
    files = {"a.png": quartered((30, 30), 72), "cards/1.png": PICTURES["a.png"], "cards/2.psd": ""}
    file = game_file(tmp_path, {"deck": {**DECK, "cards": "cards"}}, files)
    run = tabletop("build", "--game", file, "--only", "vassal", "--out", tmp_path / "out")
    assert (run.code, "a.png: has 72 dpi" in run.err, "2.psd: not a" in run.err) == (0, True, True)


@pytest.mark.parametrize(
    ("component", "setups", "message"),
    [
        ({**TOKEN, "kind": "tokn"}, {}, 'use "board", "token"'),
        ({**TOKEN, "kind": "TOKEN", "cuont": 2}, {}, "did you mean 'count'"),
        ({**TOKEN, "shape": "circle", "size_mm": [30, 20]}, {}, "is no circle"),
        ({**BOARD, "snap": [[10, 10], [40, 10]]}, {}, r"not on the board: \[40, 10\]"),
        ({**BOARD, "snap": [[10, 10], [11, 10]]}, {}, "1 mm apart"),
        ({**BOARD, "snap": [[10, 10], [10, 10]]}, {}, "0 mm apart"),
        ({**DECK, "cards": "nowhere"}, {}, "is not a folder"),
        ({**DECK, "cards": [{"face": "a.png", "count": 1000}] * 4}, {}, "limit of 3,000"),
        (TOKEN, {"2": {"place": [PLACE] * 2}}, r"place\[1\]: the box has only 1"),
        (TOKEN, {"2": {"place": [{**PLACE, "component": "men"}]}}, "did you mean 'man'"),
        (BOARD, {"2": {"place": [PLACE]}}, "not a piece to place"),
        (TOKEN, {"3": {"seats": ["A", "B"]}}, "2 seats for 3 players"),
        (TOKEN, {"2": {"seats": ["A", "a"]}}, "two seats have one name"),
        (TOKEN, {"40": {}}, "1 to 10 seats"),
    ],
)
def test_a_fault_says_where_it_is_and_how_to_mend_it(tmp_path, component, setups, message):
    with pytest.raises(InputError, match=message):
        verify(game_file(tmp_path, {"man": component}, PICTURES, setups=setups))


def test_an_option_of_our_own_games_is_refused(tabletop, tmp_path):
    file = game_file(tmp_path, {"man": TOKEN}, PICTURES)
    run = tabletop("build", "--game", file, "--players", 5, "--out", tmp_path / "out")
    assert (run.code, "--players is only for our own games" in run.err) == (2, True)
