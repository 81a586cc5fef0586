import pickle

import pytest
from wars_scenes import scene

from tabletop import InputError
from tabletop.wars import IllegalMoveError, Move
from tabletop.wars.commentary import narrate, standing

SNIPER = scene("Gf6+S Gf8", "Gf10 Gf4 Gg9")
PISTOL = scene("Gh7+P Gh8", "Gf6 Gh9 Gh4 Gi7", floor="g6+S")
DAGGER = scene("Gf5 Gf4", "Ge5+P Gf7", floor="f6+P+S")


def refusal(position, move):
    with pytest.raises(IllegalMoveError) as caught:
        position.play(move)
    return caught.value


@pytest.mark.parametrize(
    ("position", "move", "rule", "reason"),
    [
        (DAGGER, "f5-f8", 1, "a piece steps one hex, and f8 is 3 from f5"),
        (DAGGER, "f5-f5", 1, "a step must go to another hex"),
        (DAGGER, "f5-f4", 1, "the blue goon stands on f4"),
        (DAGGER, "f5-e5", 1, "the pink goon stands on e5, and an attack is written with x"),
        (DAGGER, "k11-k12", 1, "the board has no hex k12"),
        (DAGGER, "f5xf7", 2, "a dagger has range 1, and f7 is 2 from f5"),
        (DAGGER, "f5xg5", 2, "there is nobody on g5 to attack"),
        (DAGGER, "f5xf4", 2, "only enemies can be attacked, and f4 is the blue goon"),
        (DAGGER, "f5-g5+P", 3, "there is no pistol on g5 to take"),
        (DAGGER, "f5xe5+S", 3, "there is no sniper on e5 to take"),
        (DAGGER, "f5xe5-e4", 6, "a kill at range 1 ends on e5"),
        (DAGGER, "c3-c4", None, "no piece stands on c3; blue is to move, from f4, f5 and k11"),
        (DAGGER, "f7-f8", None, "f7 is the pink goon, but it is blue's turn"),
        (DAGGER, "pass", None, "blue may pass only with no legal move"),
        (PISTOL, "h7xh4", 3, "a pistol has range 2, and h4 is 3 from h7"),
        (PISTOL, "h7xf6-h6", 7, "the step must be next to both h7 and f6"),
        (PISTOL, "h7xh9-h8", 7, "it cannot step to h8: the blue goon stands there"),
        (PISTOL, "h7xi7-h6", 7, "a kill at range 1 ends on i7"),
        (PISTOL, "h7xh9+S", 4, "weapons are taken only on landing"),
        (PISTOL, "h7xf6-g7+S", 3, "there is no sniper on g7 to take"),
        (scene("Gf5+P", floor="f6+P"), "f5-f6+P", 4, "it already holds a pistol"),
        (SNIPER, "f6xf10", 3, "f6 cannot see f10: the blue goon on f8 is in the way"),
        (SNIPER, "f6xf4", 3, "the sniper needs range 3 or more, and f4 is 2 from f6"),
        (SNIPER, "f6xg9", 3, "f6 cannot see g9: no straight line of hexes joins them"),
        (SNIPER, "f6xa6-e6", 8, "a sniper kill does not move the attacker"),
        (scene("Gf6+P Gf7", "Gf8", rules="pistol-needs-step"), "f6xf8", 7, "by house rule"),
        (scene(clock=15), "k11-k10", 11, "the game is over; stalemate"),
        (scene("", None, None), "k11-k10", None, "the game is over; blue wins"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule_and_reason(position, move, rule, reason):
    error = refusal(position, move)
    assert error.rule == rule
    assert error.reason.startswith(reason)


def test_a_refusal_says_what_that_piece_could_do():
    assert str(refusal(scene("Da1 Ga2"), "a1-a3")) == (
        "a1-a3: a piece steps one hex, and a3 is 2 from a1 (rule 1); "
        "that piece could play a1-b1 or a1-b2"
    )


@pytest.mark.parametrize(
    ("position", "move", "ending"),
    [
        (PISTOL, "h7xf6", "(rule 7); write h7xf6-g6, h7xf6-g6+S or h7xf6-g7"),
        (DAGGER, "f5-f6", "(rule 3); write f5-f6+P or f5-f6+S"),
    ],
)
def test_a_move_that_leaves_a_real_choice_open_lists_the_choices(position, move, ending):
    assert str(refusal(position, move)).endswith(ending)


@pytest.mark.parametrize(
    ("position", "written", "full"),
    [
        (scene("Gf5", floor="f6+S"), "F5-F6", "f5-f6+S"),
        (scene("Gf6+P", "Gf8", floor="f7+S"), "f6xf8", "f6xf8-f7"),
        (PISTOL, "h7xf6+s", "h7xf6-g6+S"),
        (DAGGER, "f5xe5", "f5xe5"),
    ],
)
def test_what_is_forced_may_be_left_out_and_what_is_optional_is_not_assumed(
    position, written, full
):
    assert str(position.resolve(written)) == full


@pytest.mark.parametrize("text", ["", "f6", "f6f7", "f6-f7-f8", "f6-f7+D", "f6-f7 f7-f8", "f٦-f7"])
def test_text_that_is_no_move_is_unreadable_rather_than_illegal(text):
    with pytest.raises(InputError, match="write moves like"):
        Move.parse(text)


def test_a_refusal_can_cross_between_processes():
    error = refusal(SNIPER, "f6xf10")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(
    ("position", "move", "story"),
    [
        (DAGGER, "f5-f6+S", "The blue goon steps to f6 and picks up the sniper."),
        (DAGGER, "f5xe5+P", "The blue goon stabs the pink goon on e5 and picks up a pistol."),
        (
            PISTOL,
            "h7xf6-g6+S",
            "The blue goon shoots the pink goon on f6, steps to g6 "
            "and swaps its pistol for the sniper.",
        ),
        (
            SNIPER,
            "f6xa6",
            "The blue goon shoots the pink Don on a6. Pink is out, and 3 goons join blue.",
        ),
        (scene("Da1+S", "Ga2 Gb1 Gb2"), "pass", "Blue cannot move, and passes."),
    ],
)
def test_a_move_is_told_in_a_sentence(position, move, story):
    assert narrate(position, Move.parse(move)) == story


def test_the_standing_warns_of_the_countdown():
    assert standing(scene(clock=14)) == "Blue to move; stalemate in 1 turn unless someone kills."
