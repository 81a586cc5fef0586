"""Buildings and water, and two to six players."""

import json
import pickle
from dataclasses import replace

import pytest
from wars_scenes import city, moves, scene

from tabletop import InputError, RuleError
from tabletop.wars import Grid, IllegalMoveError, Layout, Move, Position, Record, Terrain
from tabletop.wars.sight import sight_from
from tabletop.wars.symmetric import symmetric_layout
from tabletop.wars.verifier import distances, verify_layout


def terrain(buildings="", water=""):
    return Terrain(frozenset(buildings.split()), frozenset(water.split()))


def found(buildings="", water=""):
    layout = replace(Layout.load().only_for([3]), terrain=terrain(buildings, water))
    return {finding.code: finding for finding in verify_layout(layout)}


def test_grids_are_equal_by_radius_and_terrain():
    grid = Grid(5, terrain("f5"))
    assert len({grid, pickle.loads(pickle.dumps(grid)), Grid(5, terrain("f5"))}) == 1
    assert len({grid, Grid(5), Grid(6, terrain("f5")), Grid(5, terrain(water="f5"))}) == 4


def test_only_symmetries_that_keep_each_kind_of_terrain_count():
    both, mixed = Grid(5, terrain("f5 f7")), Grid(5, terrain("f5", "f7"))
    assert (len(both.rotations), len(both.symmetries)) == (2, 4)
    assert (len(mixed.rotations), len(mixed.symmetries)) == (1, 2)


def test_a_walk_goes_round_terrain_and_range_does_not():
    grid = Grid(5, terrain("f6", "g6 e5"))
    assert (grid.distance("f5", "f7"), grid.walks("f5")["f7"]) == (2, 5)


@pytest.mark.parametrize(
    ("held", "clauses", "move", "reason"),
    [
        ("", {"buildings": "f5"}, "f4-f5", "f5 is a building"),
        ("", {"water": "f5"}, "f4-f5", "f5 is water"),
        ("+S", {"buildings": "f8"}, "f4xf10", "the building on f8 is in the way"),
        ("+S", {"buildings": "f8", "rules": "sniper-sees-through"}, "f4xf10", "building on f8"),
        ("+P", {"buildings": "f5"}, "f4xf6", "the building on f5 is in the way"),
        ("+P", {"buildings": "f5 g5"}, "f4xg6", "the buildings on f5 and g5 are in the way"),
        ("+P", {"buildings": "f5"}, "f4xg6-f5", "f5 is a building"),
        ("+P", {"water": "f5"}, "f4xf6-f5", "f5 is water"),
        ("+P", {"water": "f5", "rules": "pistol-needs-step"}, "f4xf6", "needs a free hex"),
    ],
)
def test_the_referee_names_the_terrain_that_forbids_a_move(held, clauses, move, reason):
    meant = Move.parse(move)
    position = scene(blue=f"Gf4{held}", pink=f"G{meant.target}" if meant.attack else "", **clauses)
    with pytest.raises(IllegalMoveError, match=reason):
        position.play(move)


def test_guns_fire_across_water_and_the_pistol_stays():
    assert moves(scene(blue="Gf4+P", pink="Gf6", water="f5"), "f4x") == {"f4xf6"}
    assert moves(scene(blue="Gf4+S", pink="Gf9", water="f5 f8"), "f4x") == {"f4xf9"}


def test_sight_ends_at_a_building_and_skips_water():
    sight = sight_from(Grid(5, terrain("f9", "f6")), "f2")
    row = [[at for at in part if at[0] == "f"] for part in sight]
    assert row == [["f5", "f7", "f8"], ["f3", "f4", "f1"], ["f10", "f11"], ["f9", "f1"]]


@pytest.mark.parametrize(
    ("clauses", "reason"),
    [
        ({"water": "k11"}, "k11 is water, where no piece can be"),
        ({"buildings": "f6", "floor": "f6+P"}, "f6 is a building, where no weapon can be"),
        ({"buildings": "f6", "water": "f6"}, "both list f6"),
        ({"water": "a9"}, "has no a9"),
    ],
)
def test_a_position_at_odds_with_its_terrain_is_refused(clauses, reason):
    with pytest.raises(RuleError, match=reason):
        scene(**clauses)


def test_a_second_clause_of_one_kind_is_refused_and_not_dropped():
    with pytest.raises(InputError, match="repeated key 'water'"):
        Position.parse("radius 5; water f5; water f6; blue: Dk11; pink: Da6")


def test_a_board_file_keeps_its_terrain_in_any_letter_case():
    data = Layout.load().to_json()
    assert "terrain" not in data
    layout = Layout.from_json(data | {"terrain": {"water": ["F10 ", "f9", "f9"]}})
    assert layout.to_json()["terrain"] == {"water": ["f9", "f10"]}


def test_a_record_is_played_on_its_boards_terrain(tabletop, tmp_path):
    (tmp_path / "city.json").write_text(json.dumps(city().to_json()))
    (tmp_path / "game.txt").write_text("Board: city.json\nPlayers: 6\nFirst: red\ng3-g4")
    assert "g4 is a building" in tabletop("wars", "check", tmp_path / "game.txt").err
    assert len(Record.load(tmp_path / "game.txt", up_to=0).start.order) == 6


def test_the_terminal_shows_terrain(tabletop, tmp_path):
    (tmp_path / "p.json").write_text(json.dumps(scene(buildings="f5 f6", water="f1").to_json()))
    board = tabletop("show", tmp_path / "p.json").out.split("\n\n")[0]
    assert (board.count("###"), board.count("~~~")) == (2, 1)
    assert tabletop("show", tmp_path / "p.json", "--sight", "f5").code == 2


def test_nothing_may_start_on_terrain():
    assert "f6 is water, so a sniper of setup 3 cannot" in found(water="f6")["overlap"].message
    assert found("f5", "f5")["overlap"].hexes == ("f5",)
    assert "a9 is off the board, and holds a building" in found("a9")["off-board"].message


def test_a_start_space_that_no_walk_reaches_is_an_error():
    finding = found("f5 f7 g6", "g7 e5 e6")["unreachable"]
    assert "no walk leads from a sniper on f6 to the other start spaces; clear e5" in str(finding)
    assert (finding.severity, finding.hexes) == ("error", ("f6", "e5"))


def test_terrain_can_make_a_board_uneven():
    layout = replace(Layout.load(), terrain=terrain("f4"))
    assert [row.snipers for row in distances(layout, 3).values()] == [(3,), (3,), (4,)]
    assert "blue is nearer than red to the sniper on f6" in found("f4")["uneven-weapons"].message
    assert found("f4")["asymmetric"].hexes == ("f4",)
    assert found("f4 h8 d6") == {}


@pytest.mark.parametrize("radius", [4, 5, 6, 11])
def test_symmetric_layouts_are_sound_for_every_number_of_players(radius):
    findings = verify_layout(symmetric_layout(radius, range(2, 7)))
    assert sorted((finding.message[:7], finding.code) for finding in findings) == [
        ("setup 5", "asymmetric"),
        ("setup 5", "item-list"),
        ("setup 6", "item-list"),
    ]


@pytest.mark.parametrize(
    ("options", "setups", "families"),
    [
        (["--players", "2"], [2], 2),
        (["--players", "6, 5"], [6, 5], 6),
        (["--players", "2-4", "--radius", 7], [4, 3, 2], 5),
        (["--board", "tournament", "--players", 3], [3], 3),
    ],
)
def test_new_lays_out_a_board_for_these_players(tabletop, tmp_path, options, setups, families):
    assert tabletop("new", tmp_path / "b.json", *options).code == 0
    layout = Layout.load(tmp_path / "b.json")
    assert (list(layout.setups), len(layout.families)) == (setups, families)


@pytest.mark.parametrize(
    "options",
    [
        *(["--players", text] for text in ("7", "", "two", "4-2", "56")),
        ["--board", "standard", "--players", 2],
        ["--board", "standard", "--radius", 6],
    ],
)
def test_new_refuses_what_it_cannot_lay_out(tabletop, tmp_path, options):
    assert tabletop("new", tmp_path / "b.json", *options).code == 2
    assert not (tmp_path / "b.json").exists()
