from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.hexes import grid_of

GRID = grid_of(5)
hexes = st.sampled_from(GRID.hexes)


@pytest.mark.parametrize(("radius", "count"), [(2, 19), (5, 91), (11, 397)])
def test_every_hex_has_a_name_of_its_own(radius, count):
    assert len(set(grid_of(radius).hexes)) == count


def test_the_corners_run_clockwise_from_the_bottom_left():
    assert [GRID.rotated("a1", n) for n in range(6)] == ["a1", "f1", "k6", "k11", "f11", "a6"]
    assert [GRID.bearing(name) for name in ("k11", "f11", "a6", "f1")] == [30, 90, 150, 270]


def test_neighbours_of_the_centre():
    assert set(GRID.neighbours["f6"]) == {"f5", "f7", "e5", "e6", "g6", "g7"}


@given(hexes, hexes)
def test_neighbours_are_one_hex_width_apart_and_all_others_further(one, other):
    apart = dist(GRID.point(one), GRID.point(other))
    assert (apart == pytest.approx(1)) == (other in GRID.neighbours[one])


@given(hexes)
def test_a_ray_runs_step_by_step_to_the_edge(start):
    for ray in filter(None, GRID.rays[start]):
        assert [GRID.distance(start, name) for name in ray] == list(range(1, len(ray) + 1))
        assert GRID.distance(GRID.centre, ray[-1]) == GRID.radius


@given(hexes, hexes, st.sampled_from(GRID.symmetries))
def test_symmetries_keep_distances(one, other, move):
    assert GRID.distance(move[one], move[other]) == GRID.distance(one, other)


def test_the_twelve_symmetries_differ():
    assert len({move["b3"] + move["a1"] for move in GRID.symmetries}) == 12
