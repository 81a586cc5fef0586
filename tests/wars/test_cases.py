"""The answers in tests/cases come from a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

from tabletop.wars import Layout, Position

CASES = Path(__file__).parents[1] / "cases"
POSITIONS = json.loads((CASES / "wars-positions.json").read_bytes())
TERRAIN = json.loads((CASES / "wars-terrain.json").read_bytes())
GAMES = json.loads((CASES / "wars-games.json").read_bytes())


@pytest.mark.parametrize("case", POSITIONS + TERRAIN)
def test_legal_moves_and_move_counts_match(case):
    position = Position.from_json(case["position"])
    assert sorted(map(str, position.legal_moves())) == case["moves"]
    assert [position.perft(depth + 1) for depth in range(len(case["perft"]))] == case["perft"]


@pytest.mark.parametrize("case", POSITIONS)
def test_a_position_is_written_as_it_was_read(case):
    position = Position.from_json(case["position"])
    assert position.to_json() == case["position"]
    assert Position.parse(str(position)) == position


@pytest.mark.parametrize("case", TERRAIN)
def test_terrain_is_kept_in_both_written_forms(case):
    position = Position.from_json(case["position"])
    for kind, hexes in case["position"]["terrain"].items():
        assert sorted(position.to_json()["terrain"].get(kind, ())) == sorted(hexes)
    assert Position.parse(str(position)) == position == Position.from_json(position.to_json())


@pytest.mark.parametrize(("players", "case"), [(4, POSITIONS[0]), (3, POSITIONS[1])])
def test_the_standard_board_sets_up_as_in_the_cases(players, case):
    assert Position.start(Layout.load(), players).to_json() == case["position"]


@pytest.mark.parametrize("case", GAMES)
def test_a_recorded_game_ends_as_it_did(tabletop, tmp_path, case):
    (tmp_path / "game.txt").write_text(case["record"])
    answer = tabletop("wars", "check", tmp_path / "game.txt", "--json").json
    assert (answer["ok"], answer["result"]) == (True, case["result"])
    assert answer["position"] == case["position"]
