"""Hints, and the moves at which a game turned."""

import pytest

from tabletop.errors import RuleError
from tabletop.lab.advice import hint, turning_points
from tabletop.lab.match import Match
from tabletop.lab.selfplay import moves_of_game
from tabletop.lab.settings import Bot
from tabletop.wars import Layout, Position, Record


def scene(text):
    return Position.parse(f"radius 5; {text}; turn blue")


def game_from(text, *moves):
    start = scene(text)
    return Record("standard", Layout.load(), start, (), start).play(*moves)


def test_a_hint_takes_a_win_and_knows_it():
    move, chances = hint(scene("blue: Da1 Gf6; pink: Df7 Gk11"))
    assert (str(move), chances) == ("f6xf7", {"blue": 1.0, "pink": 0.0})


def test_a_hint_saves_the_don():
    position = scene("blue: Df6 Ga1; pink: Dk11 Gf8+P")
    after = position.play(hint(position).move)
    assert not any(after.play(move).outcome() for move in after.legal_moves())


def test_the_larger_family_has_the_better_chances():
    position = scene("blue: Da1 Gb1; pink: Dk11 Gk10 Gj10 Gj11+P Gi9+P; red: Df1 Gf2")
    chances = hint(position).chances
    assert chances["pink"] > 0.5 > chances["blue"] + chances["red"]
    assert hint(position).chances == chances


def test_there_is_no_hint_once_the_game_is_over():
    with pytest.raises(RuleError, match="blue wins"):
        hint(scene("blue: Da1; pink: Da2").play("a1xa2"))


def test_a_game_turns_where_a_win_is_thrown_away():
    record = game_from("blue: Da1 Gf6; pink: Df7 Ga2", "f6-f5", "a2xa1")
    (point,) = turning_points(record)
    assert (point.ply, point.mover) == (1, "blue")
    assert (str(point.move), str(point.better)) == ("f6-f5", "f6xf7")
    assert (point.before["blue"], point.after["blue"], point.after["pink"]) == (1, 0, 1)


def test_a_game_that_was_never_in_doubt_has_no_turning_point():
    assert turning_points(game_from("blue: Da1 Gf6; pink: Df7 Ga2", "f6xf7")) == []
    assert turning_points(Record.new(4)) == []


def test_a_whole_game_has_a_few_turning_points_in_order():
    match = Match(Layout.load("harbour"), 3, 1, Bot.GREEDY)
    record = Record.new(3, board="harbour").play(*moves_of_game(match, 0))
    points = turning_points(record)
    assert len(points) == 3
    assert [point.ply for point in points] == sorted({point.ply for point in points})
    for point in points:
        position = record.up_to(point.ply - 1).position
        assert (point.mover, point.move) == (position.turn, record.moves[point.ply - 1])
        assert point.better in (None, *position.legal_moves())
        assert point.better != point.move
