import json
from dataclasses import replace

import pytest
from wars_scenes import WON

from tabletop import InputError
from tabletop.files import MAX_BYTES
from tabletop.wars import HouseRules, IllegalMoveError, Layout, Record
from tabletop.wars.symmetric import symmetric_layout

CLEAN = """\
Players: 3
First: pink

1. c6-d6 f3-f4 i9-h8
2. d6-e6 f4-f5 h8-g7
3. e6-f6+S f5xf6+S
"""


@pytest.fixture
def check(tabletop, tmp_path):
    def run(text, *options):
        file = tmp_path / "game.txt"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return tabletop("wars", "check", file, *options)

    return run


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.upper(),
        CLEAN.lower(),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n\n" + CLEAN.replace("\n", "  \n\n\t"),
        CLEAN.replace(" f", ", f").replace("h8\n", "h8;\n"),
        CLEAN.replace("-", " - ").replace("x", " x ").replace("+", " + "),
        CLEAN.replace("-", "–").replace("x", "×"),
        CLEAN.replace("-", "\xa0—\xa0"),
        CLEAN.replace(". ", "."),
        CLEAN.replace(". ", ") "),
        CLEAN.replace(". ", "\t"),
        CLEAN.replace("\n", " # remark\u2028"),
        "Board game night\n" + CLEAN,
        CLEAN.replace("f6+S f", "f6 f"),
        CLEAN.replace("\n", "  # a1-a2, Players: 9\n"),
        CLEAN.replace(": ", " = "),
        "Friday at Ada's\n\n" + CLEAN,
        "Board: Standard\nHouse rules: none\n" + CLEAN,
    ],
)
def test_a_record_as_people_type_it_reads_the_same_as_a_clean_one(check, typed):
    assert check(typed, "--json").json == check(CLEAN, "--json").json
    assert str(Record.parse(typed)) == CLEAN


def test_an_unfinished_game_is_legal_and_has_no_result(check):
    assert check(CLEAN).out == "8 moves, all legal. Blue to move.\n"
    assert check(CLEAN, "--json").json["result"] is None


def test_an_illegal_move_exits_1_with_its_ply_line_rule_and_alternatives(check):
    run = check(CLEAN + "\ng7-g8 a6-a4", "--json")
    error = run.json["error"]
    assert (run.code, run.json["ok"]) == (1, False)
    assert (error["ply"], error["line"], error["rule"], error["move"]) == (10, 8, 1, "a6-a4")
    assert "game.txt, line 8, ply 10, a6-a4: a piece steps one hex" in error["message"]
    assert error["message"] in run.err


def test_a_move_after_the_end_exits_1(check):
    assert check(WON, "--json").json["result"] == "blue"
    run = check(WON + "f6-f7", "--json")
    assert (run.code, run.json["error"]["ply"]) == (1, 13)
    assert "the game is over" in run.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the record does not say how many play"),
        ("i9-h8\nPlayers: 3", "line 2: the Players header follows a move"),
        ("\nPlayers: 5", "line 2: the board has no setup for '5' players"),
        ("First pink\nPlayers: 3", "line 1: a header needs a colon"),
        (
            "Rules optional-pickup, sniper-sees-through\nPlayers: 3",
            "line 1: a header needs a colon",
        ),
        ("Players: 3, First: pink", "line 1: each header needs a line of its own"),
        ('{"format": 1}', "this is JSON"),
        ("Players: 3\ni9-h8 7 c6-d6", "line 2: cannot read '7'"),
        ("Players: 3\nplayers: 4", "line 2: a second Players header"),
        ("Players: 3\nFrist: pink", "line 2: unknown header 'Frist'; did you mean 'first'?"),
        ("Players: 3\nFirst: green", "line 2: 'green' is no family in the game for 3"),
        ("Players: 3\nRules: no snipers", "line 2: unknown house rule"),
        ("Players: 3\nBoard: gone.json", "gone.json: cannot read it"),
        ("Players: 3\nBoard: a\0b", "line 2: 'a\\x00b' cannot be a board file's name"),
        ("Players: 3\n\ni9-h8 oops", "line 3: cannot read 'oops' as a move"),
        ("Players: 3\ni9-h8c6-d6", "line 2: cannot read 'i9-h8c6-d6'"),
        ("Players: 3\ni9-a1\n\x1b[2J", "line 3: cannot read '\\x1b[2j'"),
        (b"Players: 3\n\xff", "line 2: not UTF-8"),
    ],
)
def test_unreadable_text_exits_2_with_its_line(check, text, message):
    run = check(text, "--json")
    assert (run.code, run.out) == (2, "")
    assert message in run.err


@pytest.mark.parametrize(
    "header",
    [
        "Rules: optional-pickup, sniper-sees-through",
        "rules: sniper_sees_through OPTIONAL-PICKUP",
        "House rules: Optional pick-up; sniper sees through",
    ],
)
def test_house_rules_are_named_in_a_header_and_written_back(header):
    record = Record.parse(f"{header}\n{CLEAN.replace('f6+S f5xf6+S', 'f6')}")
    assert record.start.rules == HouseRules(optional_pickup=True, sniper_sees_through=True)
    assert record.position.floor["f6"] == ("sniper",)
    assert Record.parse(str(record)) == record


def test_a_board_file_is_looked_for_beside_the_record(check, tmp_path):
    board = Layout.load().to_json()
    board["setups"]["3"]["snipers"] = ["h8"]
    (tmp_path / "My Board.json").write_text(json.dumps(board))
    position = check("Board: My Board.json\nPlayers: 3\ni9-h8", "--json").json["position"]
    assert position["pieces"]["h8"] == "blue goon sniper"


def test_parsed_text_cannot_name_a_file_unless_the_caller_allows_it(tmp_path):
    (tmp_path / "board.json").write_text(json.dumps(Layout.load().to_json()))
    text = f"Board: {tmp_path / 'board.json'}\nPlayers: 3\n"
    with pytest.raises(InputError, match="line 1: no built-in board"):
        Record.parse(text)
    assert Record.parse(text, boards=Layout.load).layout == Layout.load()


def test_a_record_grows_and_is_taken_back_without_changing():
    record = Record.new(3, "pink").play("c6-d6", "f3-f4")
    assert record == Record.parse(CLEAN).up_to(2)
    with pytest.raises(IllegalMoveError, match=r"^ply 3, i9-i7"):
        record.play("i9-i7")
    assert [position.turn for position in record.positions()] == ["pink", "red", "blue"]


def test_the_moves_of_a_record_are_those_of_its_last_position(tabletop, tmp_path):
    (tmp_path / "game.txt").write_text(CLEAN)
    listed = tabletop("wars", "moves", tmp_path / "game.txt", "--json").json
    assert listed == sorted(map(str, Record.parse(CLEAN).position.legal_moves()))
    assert "g7xf6+S" in listed


def test_a_game_far_longer_than_any_real_one_is_read(check):
    shuffle = "i9-h8 c6-d6 f3-f4 h8-i9 d6-c6 f4-f3 "
    assert check("Players: 3\n" + shuffle * 3000, "--json").json["plies"] == 18_000


def test_a_record_past_the_limit_is_refused(check):
    text = CLEAN + " " * MAX_BYTES
    assert "over the limit" in check(text).err
    with pytest.raises(InputError, match="over the limit"):
        Record.parse(text)


@pytest.mark.parametrize("board", ["standard", "Tournament"])
def test_a_game_on_another_layout_does_not_pass_for_a_built_in_one(tmp_path, board):
    docks = replace(symmetric_layout(6), name="The Docks")
    new = Record.new(3, board=board, boards=lambda _: docks)
    assert str(new).startswith("Board: the-docks.json\n")
    assert Record.parse(f"Board: {board}\nPlayers: 3", boards=lambda _: docks) == new
    (tmp_path / "the-docks.json").write_text(json.dumps(docks.to_json()))
    (tmp_path / "game.txt").write_text(str(new))
    assert Record.load(tmp_path / "game.txt") == new


def test_a_built_in_layout_goes_by_its_own_name():
    new = Record.new(3, boards=lambda _: Layout.load("tournament"))
    assert Record.parse(str(new)) == new
