"""What the table's routes answer, and the records that they leave."""

from random import Random

import pytest
from wars_scenes import WON

from tabletop.wars import Record
from tabletop.web.app import create_app
from tabletop.web.table.game import Game

MOVES = WON.split()[2:]


@pytest.fixture
def game(begin):
    return begin("/table/games", players=3, seats={})


def play(game, moves):
    return [game.post("move", move=move) for move in moves][-1].json


def test_a_game_is_saved_as_a_record_that_the_command_reads(game, data, tabletop):
    state = play(game, MOVES)
    (saved,) = data.glob("games/*.txt")
    assert state["outcome"]["winner"] == tabletop("wars", "check", saved, "--json").json["result"]
    assert [seat["beatenBy"] for seat in state["seats"]] == [None, "blue", "blue"]


def test_a_fallen_dons_goons_are_shown_as_recruits(game):
    state = play(game, MOVES[:10])
    assert (state["last"]["beaten"], len(state["last"]["recruits"])) == ("red", 4)
    assert {state["hexes"][at]["family"] for at in state["last"]["recruits"]} == {"blue"}


def test_a_new_server_finds_the_game_as_it_was(game, data):
    state = play(game, MOVES[:5])
    assert create_app(data).test_client().get(f"{game.url}/state").json == state


def test_a_move_sent_twice_plays_once(game):
    asked = {"move": "i9-h8", "revision": game.state["revision"]}
    assert [game.post("move", **asked).status_code for _ in range(2)] == [200, 409]
    assert game.state["plies"] == 1


@pytest.mark.parametrize(
    ("move", "cause"), [("i9-g7", "one hex"), ("c6-c5", "blue"), ("i9xa6", "dagger"), ("?", "move")]
)
def test_a_refused_move_is_explained_and_not_played(game, move, cause):
    verdict = game.post("referee", move=move).json
    assert (verdict["moves"], cause in verdict["reason"]) == ([], True), verdict
    assert "error" in game.post("move", move=move).json
    assert game.state["plies"] == 0


def test_undo_goes_back_past_the_bots_replies(begin):
    game = begin("/table/games", players=3, seats={"pink": "random", "red": "greedy"})
    assert "not a bot's turn" in game.post("bot").json["error"]
    play(game, ["i9-h8"])
    assert "a bot plays pink" in game.post("move", move="c6-c5").json["error"]
    assert [game.post("bot").json["turn"] for _ in range(2)] == ["red", "blue"]
    assert game.post("undo").json["plies"] == 0


@pytest.fixture
def won(begin):
    """Red, the only person, is beaten at move 10, and the bots play on to the end."""
    seats = "# blue is the greedy bot\n# pink is the greedy bot\n"
    return begin("/table/games", {"won.txt": (seats + WON).encode()})


def test_redo_brings_back_all_that_undo_took_even_after_a_restart(won, data, tabletop):
    assert [won.post("undo").json["plies"] for _ in range(2)] == [8, 5]
    (saved,) = data.glob("games/*.txt")
    assert tabletop("wars", "check", saved, "--json").json["result"] is None
    assert "undone" not in won.client.get(f"{won.url}/record").text
    won.client = create_app(data).test_client()
    saved.write_text(saved.read_text() + "\n")  # So that it is read again, and not remembered.
    assert [won.post("redo").json["plies"] for _ in range(2)] == [8, 12]
    assert (won.state["outcome"], won.state["redo"]) == ({"winner": "blue"}, False)
    assert list(data.glob("games/*.txt")) == [saved]


def test_an_ending_that_is_undone_and_played_otherwise_is_kept_as_a_game(won, client):
    won.post("undo")
    state = play(won, ["f1-f2"])
    assert (state["kept"], state["redo"]) == (True, False)
    newest, old = client.get("/table/games").json["games"]
    assert won.url.endswith(newest["id"])
    assert "12 moves. Blue wins" in old["about"]


def test_second_thoughts_leave_no_game_behind(game, data):
    play(game, MOVES[:2])
    game.post("undo")
    assert "kept" not in play(game, ["c6-d6"])
    assert "no move has been taken back" in game.post("redo").json["error"]
    assert len(list(data.glob("games/*.txt"))) == 1


def test_undone_moves_that_no_longer_fit_are_only_a_remark(begin):
    game = begin("/table/games", {"edited.txt": b"Players: 3\n# undone: c6-c5\n"})
    assert (game.state["redo"], play(game, ["i9-h8"])["plies"]) == (False, 1)


def test_a_loaded_record_can_be_stepped_through_and_played_on_from_the_middle(begin, client):
    game = begin("/table/games", {"won.txt": WON.encode()})
    assert client.get(f"{game.url}/state?ply=7").json["hexes"]["f6"]["label"].endswith("a sniper")
    copy = begin(f"{game.url}/branch", ply=7)
    assert (copy.state["plies"], game.state["plies"]) == (7, len(MOVES))


def test_a_game_keeps_its_board_when_the_draft_changes(begin, client):
    draft = begin("/studio/drafts")
    draft.post("edit", action="resize", radius=4)
    game = begin("/table/games", board=draft.url.split("/")[-1], players=4)
    draft.post("edit", action="resize", radius=6)
    files = {part: client.get(f"{game.url}/{part}").data for part in ("record", "board")}
    assert len(begin("/table/games", files).state["stage"]["hexes"]) == 61


def test_a_record_cannot_name_a_file_on_the_server(begin, tmp_path, tabletop):
    tabletop("new", board := tmp_path / "mine.json")
    assert board.exists()
    refusal = begin("/table/games", {"game.txt": f"Board: {board}\nPlayers: 3\n".encode()})
    assert "choose mine.json along with it" in refusal


def test_a_damaged_record_is_reported_and_left_alone(game, data, client):
    (saved,) = data.glob("games/*.txt")
    saved.write_text("Players: 3\ni9-a1")
    assert "i9-a1" in game.state["error"]
    assert client.get("/table/games").json["games"][0]["about"] == "cannot be read"
    assert saved.read_text() == "Players: 3\ni9-a1"


@pytest.mark.parametrize("players", [3, 4])
def test_the_text_that_grows_move_by_move_is_the_records_own(players):
    rng, game = Random(players), Game.of(Record.new(players, "pink"))
    while not game.position.outcome():
        game = game.play(
            str(max(game.position.legal_moves(), key=lambda m: m.attack + rng.random()))
        )
    assert str(game) == str(game.record)
    assert str(game.back_to(50)).startswith(f"{game.record.up_to(50)}# undone: ")
