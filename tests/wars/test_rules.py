"""The published rules by number, and our rulings on them. `None` is a beaten family."""

import pytest
from wars_scenes import after, moves, scene

from tabletop.wars import Layout, Outcome, Position, Weapon

SHUFFLE = "k11-k10 a6-a5 k6-k7 k10-k11 a5-a6 k7-k6 "


def test_play_goes_clockwise_from_whoever_starts():
    position = Position.start(Layout.load(), 4, first="pink")
    turns = []
    for _ in range(5):
        turns.append(position.turn)
        position = position.play(position.legal_moves()[0])
    assert turns == ["pink", "purple", "green", "blue", "pink"]


def test_rule_1_a_piece_steps_one_hex_in_any_direction():
    assert moves(scene("Gf6"), "f6") == {"f6-f5", "f6-f7", "f6-e5", "f6-e6", "f6-g6", "f6-g7"}


def test_rule_1_friends_enemies_and_the_edge_block_a_step():
    assert moves(scene("Gf1 Gf2", "Ge1"), "f1-") == {"f1-g2"}


def test_rule_2_every_piece_starts_with_a_dagger():
    pieces = Position.start(Layout.load(), 3).pieces.values()
    assert {piece.weapon for piece in pieces} == {Weapon.DAGGER}


def test_rule_2_a_dagger_reaches_only_enemies_beside_it():
    assert moves(scene("Gf6 Gf5", "Gf7 Gd6"), "f6x") == {"f6xf7"}


def test_rule_2_a_dagger_is_never_dropped():
    assert not after(scene("Gf6", "Gf7"), "f6xf7").floor
    assert not after(scene("Gf6", floor="f7+P"), "f6-f7+P").floor


def test_rule_3_a_dagger_piece_that_steps_onto_a_weapon_must_take_it():
    position = scene("Gf5", floor="f6+S")
    assert moves(position, "f5-f6") == {"f5-f6+S"}
    assert after(position, "f5-f6") == scene("Gf6+S", turn="pink")


def test_rule_3_a_piece_takes_one_weapon_from_a_pile():
    position = scene("Gf5", floor="f6+P+P+S")
    assert moves(position, "f5-f6") == {"f5-f6+P", "f5-f6+S"}
    assert after(position, "f5-f6+P") == scene("Gf6+P", floor="f6+P+S", turn="pink")


def test_rule_3_a_pistol_reaches_one_or_two_hexes_in_any_direction():
    position = scene("Gf6+P", "Gf5 Gf8 Gh7 Gf9")
    assert {move[3:5] for move in moves(position, "f6x")} == {"f5", "f8", "h7"}


def test_rule_3_a_pistol_needs_no_line_of_sight():
    assert "f6xf8" in moves(scene("Gf6+P Gf7", "Gf8"))


@pytest.mark.parametrize("victim", ["f9", "f1", "c6", "j6", "i9", "a1"])
def test_rule_3_the_sniper_fires_in_six_directions_at_range_three_or_more(victim):
    assert moves(scene("Gf6+S", f"G{victim}", "Dk7"), f"f6x{victim}") == {f"f6x{victim}"}


@pytest.mark.parametrize("victim", ["f7", "f8", "g9"])
def test_rule_3_the_sniper_cannot_hit_at_one_or_two_or_off_its_lines(victim):
    assert not moves(scene("Gf6+S", f"G{victim}"), f"f6x{victim}")


@pytest.mark.parametrize(("friend", "enemy"), [("Gf7", ""), ("Gf9", ""), ("", "Gf8"), ("", "Gf9")])
def test_rule_3_any_piece_blocks_the_sniper(friend, enemy):
    assert "f6xf10" not in moves(scene(f"Gf6+S {friend}", f"Gf10 {enemy}"))


def test_rule_3_weapons_on_the_floor_do_not_block_the_sniper():
    assert "f6xf10" in moves(scene("Gf6+S", "Gf10", floor="f8+P"))


def test_rule_4_a_piece_may_swap_and_its_own_weapon_stays_on_that_hex():
    position = scene("Gf5+P", floor="f6+S")
    assert after(position, "f5-f6+S") == scene("Gf6+S", floor="f6+P", turn="pink")
    assert after(position, "f5-f6") == scene("Gf6+P", floor="f6+S", turn="pink")


def test_rule_4_like_for_like_is_not_a_move_of_its_own():
    assert moves(scene("Gf5+P", floor="f6+P"), "f5-f6") == {"f5-f6"}


def test_rule_4_nothing_is_taken_without_landing():
    assert not any("+" in move for move in moves(scene("Gf6+S", "Gf10+P", floor="f6+P")))


def test_rule_5_the_dead_drop_their_weapon_where_they_fall_and_piles_grow():
    position = after(scene("Gf6+S", "Gf10+P", floor="f10+P"), "f6xf10")
    assert position.floor == {"f10": (Weapon.PISTOL, Weapon.PISTOL)}


def test_rule_6_a_dagger_kill_moves_the_attacker_onto_the_victims_hex():
    assert after(scene("Gf6", "Gf7"), "f6xf7") == scene("Gf7", turn="pink")


def test_rule_6_the_attacker_may_take_whatever_lies_there_or_nothing():
    position = scene("Gf6", "Gf7+P", floor="f7+S")
    assert moves(position, "f6x") == {"f6xf7", "f6xf7+P", "f6xf7+S"}
    assert after(position, "f6xf7+P") == scene("Gf7+P", floor="f7+S", turn="pink")


def test_rule_7_a_pistol_kill_at_range_one_ends_on_the_victims_hex():
    position = after(scene("Gf6+P", "Gf7+S"), "f6xf7+S")
    assert position == scene("Gf7+S", floor="f7+P", turn="pink")


def test_rule_7_a_pistol_kill_at_range_two_moves_one_hex_towards_the_victim():
    assert after(scene("Gf6+P", "Gf8"), "f6xf8") == scene("Gf7+P", turn="pink")


def test_rule_7_the_attacker_chooses_between_two_steps_and_may_swap_there():
    position = scene("Gh7+P", "Gf6", floor="g6+S")
    assert moves(position, "h7x") == {"h7xf6-g6", "h7xf6-g6+S", "h7xf6-g7"}


def test_rule_7_with_no_free_step_the_shot_stands_and_the_attacker_stays():
    assert after(scene("Gf6+P Gf7", "Gf8"), "f6xf8") == scene("Gf6+P Gf7", turn="pink")


def test_rule_8_a_sniper_kill_does_not_move_the_attacker():
    assert after(scene("Gf6+S", "Gf10"), "f6xf10") == scene("Gf6+S", turn="pink")


def test_rule_9_one_hit_kills_even_a_don():
    assert after(scene("Gf6", "Df7"), "f6xf7").living == ("blue", "red")


def test_rule_10_a_dead_dons_goons_join_the_killer_with_their_hexes_and_weapons():
    position = after(scene("Gf6", "Df7 Gc3+P Gd4"), "f6xf7")
    assert position == scene("Gf7 Gc3+P Gd4", None, turn="red")


def test_rule_10_a_beaten_player_is_skipped():
    assert after(scene("Gf6", None), "f6-f7").turn == "red"


def test_rule_11_the_clock_stands_still_while_a_goon_lives():
    position = after(scene("Gf6"), SHUFFLE * 5)
    assert (position.clock, position.turns_left, position.outcome()) == (0, None, None)


def test_rule_11_the_count_starts_on_the_turn_after_the_last_goon_dies():
    position = after(scene("Df6", "Gf7"), "f6xf7")
    assert (position.clock, after(position, "a6-a5").clock) == (0, 1)


def test_rule_11_five_moves_each_without_a_kill_is_a_stalemate():
    nearly = after(scene(), SHUFFLE * 2 + "k11-k10 a6-a5")
    assert nearly.outcome() is None
    assert after(nearly, "k6-k7").outcome() == Outcome(None, "stalemate")
    assert not after(nearly, "k6-k7").legal_moves()


def test_rule_11_a_kill_on_the_last_move_restores_five_moves_each():
    assert after(scene("Df6", "Df7", clock=14), "f6xf7").turns_left == 10


def test_a_player_passes_only_with_no_legal_move():
    assert moves(scene("Da1+S", "Ga2 Gb1 Gb2")) == {"pass"}
    assert "pass" not in moves(scene("Da1", "Ga2 Gb1 Gb2"))


def test_a_pass_counts_under_rule_11():
    position = scene("Da1+S", "Da2", "Db1", **{"green:": "Db2"}, clock=3)
    assert (after(position, "pass").clock, after(position, "pass").turn) == (4, "pink")


def test_the_last_don_alive_wins_and_nothing_follows():
    position = after(scene("Gf6", "Df7 Gc3", None), "f6xf7")
    assert position.outcome() == Outcome("blue", "last-don")
    assert not position.legal_moves()


def test_threats_are_listed_for_every_family_whoever_is_to_move():
    assert scene("Gf6", "Gf8+P", "Gf9").threats() == (("f8", "f6"), ("f8", "f9"), ("f9", "f8"))


def test_house_rule_picking_up_is_always_optional():
    position = scene("Gf5", floor="f6+S", rules="optional-pickup")
    assert moves(position, "f5-f6") == {"f5-f6", "f5-f6+S"}
    assert after(position, "f5-f6").floor == position.floor


def test_house_rule_a_pistol_needs_a_free_hex_to_step_to():
    position = scene("Gf6+P Gf7", "Gf8 Gf4", rules="pistol-needs-step")
    assert moves(position, "f6x") == {"f6xf4-f5"}


def test_house_rule_pieces_do_not_block_the_sniper():
    position = scene("Gf6+S Gf7", "Da5 Gf8 Gf9 Gf10", "Dk7", rules="sniper-sees-through")
    assert moves(position, "f6x") == {"f6xf9", "f6xf10"}


def test_house_rule_the_snipers_carrier_keeps_its_dagger():
    position = scene("Gf6+S", "Da5 Gf7+P Gf4 Gc3", "Dk7", rules="sniper-keeps-dagger")
    assert moves(position, "f6x") == {"f6xf7", "f6xf7+P", "f6xc3"}
    swapped = after(position, "f6xf7+P")
    assert (str(swapped.pieces["f7"]), swapped.floor) == ("blue goon pistol", {"f7": ("sniper",)})
