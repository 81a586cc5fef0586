import json
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError, replace

import pytest
from wars_scenes import scene

from tabletop import InputError, RuleError
from tabletop.wars import Layout, Position
from tabletop.wars.layout import Family, Setup

SOUND = {
    "format": 1,
    "radius": 5,
    "order": ["blue", "pink", "red"],
    "turn": "pink",
    "clock": 0,
    "pieces": {"k11": "blue don", "f6": "pink goon sniper", "a6": "pink don"},
    "floor": {"h4": ["pistol", "pistol"]},
}
DONS = {"k11": "blue don", "a6": "pink don"}


@pytest.fixture
def wars(tabletop, tmp_path):
    def run(command, position, *options):
        file = tmp_path / "position.json"
        file.write_text(position if isinstance(position, str) else json.dumps(position))
        return tabletop("wars", command, file, *options)

    return run


def test_moves_lists_each_piece_on_a_line_or_all_as_json(wars):
    assert wars("moves", SOUND).out.splitlines()[0] == "a6-a5 a6-b6 a6-b7"
    assert wars("moves", SOUND, "--json").json[-2:] == ["f6-g7", "f6xk11"]


def test_a_finished_game_has_no_moves(wars):
    over = SOUND | {"pieces": DONS, "clock": 10}
    assert wars("moves", over, "--json").json == []
    assert "stalemate" in wars("moves", over).err


@pytest.mark.parametrize(("depth", "nodes"), [(0, 1), (1, 10), (2, 27)])
def test_perft_counts_sequences_of_exactly_that_length(wars, depth, nodes):
    assert wars("perft", SOUND, "--depth", depth, "--json").json == {"nodes": nodes}


@pytest.mark.parametrize("depth", [-1, 1000])
def test_perft_refuses_a_depth_out_of_range(wars, depth):
    assert wars("perft", SOUND, "--depth", depth).code == 2


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"pieces": DONS | {"c3": "red goon"}}, "red has no Don, yet has goons (c3)"),
        ({"pieces": DONS | {"c3": "pink don"}}, "pink has 2 Dons, on a6 and c3"),
        ({"pieces": DONS | {"c3": "pinc don"}}, "pinc is not in the order of play; did you mean"),
        ({"pieces": DONS | {"A6": "red don"}}, "2 pieces stand on a6"),
        ({"pieces": DONS | {"a7": "red don"}}, "a board of radius 5 has no a7"),
        ({"floor": {"z1": ["pistol"]}}, "a board of radius 5 has no z1"),
        ({"pieces": {}}, "no Don is alive"),
        ({"turn": "red"}, "red is to move, but is beaten"),
        ({"order": ["blue", "pink", "blue"]}, "blue is in the order of play 2 times"),
        ({"clock": 3}, "runs only while rival Dons are all that is left"),
        ({"pieces": DONS, "clock": 11}, "ends in a stalemate at 10"),
    ],
)
def test_an_impossible_position_exits_1_with_the_reason(wars, change, reason):
    run = wars("moves", SOUND | change, "--json")
    assert (run.code, run.json["ok"]) == (1, False)
    assert reason in run.json["error"]["message"]


def test_a_hex_named_twice_holds_two_pieces(wars):
    run = wars("moves", json.dumps(SOUND).replace('"k11"', '"a6"'))
    assert run.code == 1
    assert "2 pieces stand on a6" in run.err


@pytest.mark.parametrize(
    ("position", "remedy"),
    [
        ("{", "line 1, column 2"),
        (SOUND | {"peices": {}}, "did you mean 'pieces'?"),
        (SOUND | {"pieces": {"a6": "pink boss"}}, "then don or goon"),
        (SOUND | {"floor": {"a1": ["dagger"]}}, '"pistol" or "sniper"'),
        (SOUND | {"radius": 12}, "the most allowed is 11"),
        (SOUND | {"rules": ["optional-pikcup"]}, "did you mean 'optional-pickup'?"),
    ],
)
def test_an_unreadable_position_exits_2_with_a_remedy(wars, position, remedy):
    run = wars("moves", position, "--json")
    assert (run.code, run.out) == (2, "")
    assert remedy in run.err


def test_letter_case_and_stray_spaces_change_nothing():
    pieces = {"K11": "Blue  Don dagger", " f6": "PINK GOON SNIPER ", "a6": "pink don"}
    typed = SOUND | {"turn": "Pink", "pieces": pieces, "floor": {"H4": ["Pistol"] * 2, "a1": []}}
    assert Position.from_json(typed).to_json() == SOUND


def test_house_rules_travel_with_a_position():
    position = Position.from_json(SOUND | {"rules": ["sniper-keeps-dagger"]}).play("a6-a5")
    assert position.to_json()["rules"] == ["sniper-keeps-dagger"]
    assert Position.parse(str(position)).rules.sniper_keeps_dagger


def test_a_position_never_changes():
    position = Position.from_json(SOUND)
    position.play("f6xk11")
    with pytest.raises(TypeError):
        position.pieces["a1"] = position.pieces["a6"]
    with pytest.raises(FrozenInstanceError):
        position.turn = "blue"
    assert position.to_json() == SOUND


def test_equal_positions_are_one_key_and_list_their_moves_alike():
    one, other = scene("Gf6 Gc3"), scene("Gc3 Gf6")
    assert len({one, other, pickle.loads(pickle.dumps(one))}) == 1
    assert one.legal_moves() == other.legal_moves()


@pytest.mark.parametrize("text", ["", "radius five", "radius 5; blue: Xf6", "radius 5; floor f6"])
def test_text_that_is_no_position_is_unreadable(text):
    with pytest.raises(InputError):
        Position.parse(text)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"families": Layout.load().families | {"red": Family("a6", ())}}, "2 pieces stand on a6"),
        ({"setups": {3: Setup(("blue", "pink", "teal"), (), ())}}, "must list 3 of the board's"),
    ],
)
def test_a_board_that_cannot_be_set_up_is_refused(change, reason):
    with pytest.raises(RuleError, match=reason):
        Position.start(replace(Layout.load(), **change), 3)


def test_importing_the_rules_loads_no_heavy_library():
    script = "import sys, tabletop.wars; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"jsonschema", "numpy", "shapely", "PIL", "typst", "rich"} & set(loaded)
