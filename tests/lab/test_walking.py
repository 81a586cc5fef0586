"""The bots and their reports among buildings and water."""

import json

import pytest
from wars_scenes import city

from tabletop.documents import check_document
from tabletop.lab.selfplay import bot_move
from tabletop.wars import Position


@pytest.mark.parametrize("kind", ["buildings", "water"])
def test_greedy_walks_away_from_a_weapon_to_get_round_a_wall(kind):
    """The pistol is two hexes off, behind a wall that is open only at its far end."""
    wall = "f1 f2 f3 f4 f5 f6 f7"
    position = Position.parse(f"radius 5; {kind} {wall}; blue: De2; pink: Dk11 Gk6; floor g3+P")
    for seed in range(30):
        position = position.play(bot_move(position, "greedy", seed))
        if not position.floor:
            break
        position = position.play("k11-k10" if "k11" in position.pieces else "k10-k11")
    assert not position.floor


def test_greedy_gives_up_a_weapon_that_no_walk_reaches():
    position = Position.parse("radius 5; water f2 g2 e1; blue: Df3; pink: Df11; floor f1+P")
    walked = [bot_move(position, "greedy", seed).target for seed in range(40)]
    assert max(set(walked), key=walked.count) == "f4"


def test_greedy_knows_that_buildings_are_cover_and_water_is_none():
    def stays_in_line(kind):
        line = f"radius 5; {kind} f5; blue: Df3; pink: Df11+S; floor f4+P"
        return {str(bot_move(Position.parse(line), "greedy", seed)) for seed in range(10)}

    assert stays_in_line("buildings") == {"f3-f4+P"}
    assert "f3-f4+P" not in stays_in_line("water")


def test_balance_reports_on_six_players_among_terrain(tabletop, tmp_path):
    board, page = tmp_path / "city.json", tmp_path / "city.html"
    board.write_text(json.dumps(city().only_for([6]).to_json()))
    report = tabletop("balance", "--board", board, "--games", 24, "--json", "--html", page).json
    check_document(report, "balance", "report")
    assert list(report["by_place"]["wins"])[-1] == "sixth"
    assert sum(report["wins"].values()) > 12
    assert set(report["visits"]) == set(city().grid.open)
    assert "sixth" in page.read_text(encoding="utf-8")
