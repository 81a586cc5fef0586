"""The built-in boards are sound, and the city maps are good places for a fight."""

from statistics import median

import pytest

from tabletop.hexes import grid_of
from tabletop.wars.layout import Layout, built_in_boards

PLAYERS = {"duel": [2], "harbour": [3, 4], "downtown": [3, 4], "big-city": [5, 6]}
FORCED_WARNINGS = {5: ["asymmetric", "item-list"], 6: ["item-list"]}


@pytest.fixture(params=PLAYERS)
def grid(request):
    return Layout.load(request.param).grid


@pytest.mark.parametrize("name", built_in_boards())
def test_a_built_in_board_has_only_the_warnings_that_its_players_force(tabletop, name):
    findings = tabletop("verify", name, "--json").json["findings"]
    setups = Layout.load(name).setups
    forced = [(f"setup {n}", code) for n in setups for code in FORCED_WARNINGS.get(n, [])]
    assert sorted((f["message"].split(":")[0], f["code"]) for f in findings) == sorted(forced)


def test_the_maps_seat_two_to_six():
    assert {name: sorted(Layout.load(name).setups) for name in PLAYERS} == PLAYERS


def test_no_piece_can_bar_the_only_way_to_anywhere(grid):
    for barred in grid.open:
        rest = grid_of(grid.radius, grid.terrain._replace(water=grid.water | {barred}))
        assert len(rest.walks(rest.open[0])) == len(rest.open), barred


def test_no_building_and_no_water_is_a_lone_hex(grid):
    for kind in grid.terrain:
        assert [name for name in kind if kind.isdisjoint(grid.neighbours[name])] == []


def test_the_sniper_has_long_avenues_but_most_lines_are_short(grid):
    lines = [sum(map(grid.is_open, ray)) for at in grid.open for ray in grid.clear_rays[at]]
    assert max(lines) > grid.radius
    assert median(lines) < 3
