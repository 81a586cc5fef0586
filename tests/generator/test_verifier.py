import pytest


@pytest.fixture
def found(tabletop, saved, board):
    """The messages of each code that the edited board gets."""

    def verify():
        messages = {}
        for finding in tabletop("verify", saved(board), "--json").json["findings"]:
            messages[finding["code"]] = messages.get(finding["code"], "") + finding["message"]
        return messages

    return verify


def test_a_hex_outside_the_radius_is_off_the_board(board, found):
    board["families"]["red"]["goons"][0] = "a9"
    assert "a9 is off the board, and holds a red goon" in found()["off-board"]


def test_two_things_may_not_start_on_one_hex(board, found):
    board["setups"]["3"]["pistols"][0] = "k11"
    assert "setup 3: the blue Don and a pistol start together on k11" in found()["overlap"]


def test_families_may_not_share_a_printed_space_even_in_different_setups(board, found):
    board["families"]["red"]["goons"][0] = "i6"
    assert "a green goon and a red goon start together on i6" in found()["overlap"]


def test_a_setup_names_only_defined_families(board, found):
    board["setups"]["3"]["families"][2] = "gold"
    assert "there is no family 'gold'" in found()["unknown-family"]


@pytest.mark.parametrize("families", [["green", "blue", "pink"], ["green", "blue", "pink", "pink"]])
def test_setup_4_lists_four_different_families(board, found, families):
    board["setups"]["4"]["families"] = families
    assert "list 4 different families" in found()["player-count"]


def test_families_sit_clockwise(board, found):
    board["setups"]["3"]["families"] = ["blue", "red", "pink"]
    assert "list them as blue, pink, red" in found()["not-clockwise"]


def test_clockwise_order_may_start_anywhere(board, found):
    board["setups"]["3"]["families"] = ["red", "blue", "pink"]
    assert found() == {}


def test_nobody_may_kill_on_the_first_turn(board, found):
    board["families"]["green"]["goons"][0] = "k9"
    assert "green on k9" in found()["first-turn-kill"]


def test_families_of_different_sizes_are_uneven(board, found):
    board["families"]["red"]["goons"].pop()
    assert "blue has 4, pink has 4 and red has 3" in found()["uneven-forces"]


def test_a_sniper_nearer_one_family_is_uneven_and_asymmetric(board, found):
    board["setups"]["3"]["snipers"] = ["f5"]
    assert found() == {
        "uneven-weapons": "setup 3: red is nearer than blue to the sniper on f5: "
        "2 steps against 4; move it towards blue",
        "asymmetric": "setup 3: the board looks different to blue than to red: "
        "the sniper on f5 has no twin on e6; move it, or add its twin",
    }


def test_more_pieces_than_the_box_holds_are_noted(board, found):
    board["setups"]["4"]["snipers"] = ["f5", "f7"]
    assert found() == {
        "item-list": "setup 4: it needs more than the published box holds: "
        "2 snipers (the box has 1); print the rest, or use fewer"
    }


def test_one_fault_does_not_hide_another(board, found):
    board["families"]["blue"]["goons"][0] = "z1"
    board["setups"]["4"]["families"] = ["green", "pink", "blue", "gold", "purple"]
    board["setups"]["3"]["snipers"] = ["h4"]
    errors = {"off-board", "unknown-family", "player-count", "not-clockwise", "overlap"}
    assert errors | {"uneven-forces", "uneven-weapons", "asymmetric"} == set(found())


def test_a_warning_fails_only_when_strict(tabletop, saved, board):
    board["setups"]["3"]["snipers"] = ["f5"]
    assert tabletop("verify", saved(board)).code == 0
    strict = tabletop("verify", saved(board), "--strict", "--json")
    assert (strict.code, strict.json["ok"]) == (1, False)


def test_the_table_gives_each_familys_distances(tabletop):
    rows = [" ".join(line.split()) for line in tabletop("verify").out.splitlines()]
    assert "red 2 2 5 5 7 7 3 6 6 -" in rows


def test_build_refuses_a_layout_with_errors(tabletop, saved, board, tmp_path):
    board["setups"]["3"]["snipers"] = ["h4"]
    run = tabletop("build", "--board", saved(board), "--out", tmp_path / "out")
    assert run.code == 1
    assert "[overlap]" in run.err
    assert not (tmp_path / "out").exists()
