"""A game with no code of its own, played from its finished modules."""

import pytest
from picture_games import BLUE, GOLD, disc, game_file, quartered
from platforms.vassal_stand_in.game import Game
from platforms.vtt_room import Room

from tabletop.render.colour import contrast

ODD = '<b>$x$ "${y}"'
COMPONENTS = {
    "map": {"kind": "board", "face": "map.png", "size_mm": [90, 60], "snap": [[20, 30], [70, 30]]},
    "coin": {"kind": "token", "face": "a.png", "back": "b.png", "size_mm": 20, "count": 3},
}


@pytest.fixture(scope="module")
def plain(tabletop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    pictures = {"map.png": quartered((90, 60)), "a.png": disc(20, GOLD), "b.png": disc(20, BLUE)}
    file = game_file(folder, COMPONENTS, pictures, setups={"2": {"seats": ["Black", ODD]}})
    run = tabletop(
        "build", "--game", file, "--only", "virtualtabletop,vassal", "--out", folder / "o"
    )
    assert run.code == 0, run.err
    return folder / "o"


@pytest.fixture
def room(plain):
    return Room(plain / "virtualtabletop/fair.vtt")


@pytest.fixture
def game(plain):
    return Game(plain / "vassal/fair.vmod", "2 players")


def test_a_rooms_tray_counts_what_is_taken_and_put_back(room):
    counts = [room.get("count-0", "text")]
    for coin, to in [(1, (700, 500)), (2, (800, 500)), (1, "bag-coin")]:
        room.drag(f"coin-spare-{coin}", to)
        counts.append(room.get("count-0", "text"))
    assert list(map(int, counts)) == [3, 2, 1, 2]


def test_reset_refills_a_rooms_tray_and_gives_the_first_seat_the_turn(room):
    room.sit("Ann", "seat-black")
    room.sit("Ben", "seat-2")
    room.drag("coin-spare-1", (700, 500))
    room.set("coin-spare-1", "activeFace", 1)
    room.click("next-turn")
    assert room.find(turn=True) == ["seat-2"]
    room.click("reset")
    assert (room.find(turn=True), room.get("count-0", "text")) == (["seat-black"], 3)
    assert len(room.find(parent="bag-coin", activeFace=0)) == 3


def test_a_black_seat_has_an_edge_that_shows_on_a_dark_table(room):
    edge = room.get("seat-black", "css")["default"]["--color"].split()[0]
    assert contrast(edge, room.get("table", "css")["background"]) >= 3


def written(game):
    return [piece.words for piece in game.in_sight() if piece.words]


def take_coin(game, to):
    coin = next(piece for piece in game.pieces if piece.pile)
    coin.drag(to)
    return coin


def test_vassal_counts_a_tray_and_names_it_plainly_in_the_chat(game):
    coin = take_coin(game, "2")
    assert (game.chat, written(game)[0]) == (["Coin: tray to 2"], "2")
    coin.choose("Put back")
    assert written(game)[0] == "3"


def test_vassals_turn_goes_round_the_seats(game):
    turns = []
    for _ in range(3):
        turns.append(written(game)[-1])
        game.press("Next turn")
    assert turns == ["Black to move", f"{ODD} to move", "Black to move"]


def test_reset_in_vassal_turns_pieces_back_and_refills_the_tray(game):
    coin = take_coin(game, "1")
    face = coin.images
    coin.choose("Flip")
    assert coin.images != face
    game.press("Next turn")
    game.press("Reset")
    assert (coin.images, written(game)) == (face, ["3", "Black to move"])
