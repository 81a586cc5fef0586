"""The number of spare goons, on every table."""

import json

import pytest
from platforms.vassal_stand_in import Game
from platforms.vtt_room import Room

import tabletop as library
from tabletop.errors import InputError
from tabletop.games.wars import wars_box
from tabletop.kit import Kit
from tabletop.wars import Layout

BOARD = {
    "format": 1,
    "name": "Alley",
    "radius": 3,
    "families": {
        "blue": {"don": "g7", "goons": ["g6"]},
        "pink": {"don": "a4", "goons": ["a3"]},
        "red": {"don": "d1", "goons": ["e2"]},
    },
    "setups": {"3": {"families": ["blue", "pink", "red"], "pistols": [], "snipers": ["d4"]}},
}


@pytest.fixture(scope="module")
def bare(tabletop, tmp_path_factory):
    """A build with no spares, which a token folder asks for."""
    folder = tmp_path_factory.mktemp("bare")
    (folder / "tokens").mkdir()
    (folder / "tokens/options.json").write_text('{"spares": 0, "roles": "none", "paper": "a4"}')
    (folder / "alley.json").write_text(json.dumps(BOARD))
    given = (
        "--board",
        folder / "alley.json",
        "--tokens",
        folder / "tokens",
        "--out",
        folder / "out",
    )
    run = tabletop("build", *given, "--only", "vassal,virtualtabletop")
    assert run.code == 0, run.err
    return folder / "out"


def test_verify_knows_the_number(tabletop, bare):
    assert tabletop("verify", bare, "--json").json == {"ok": True, "findings": []}


def test_vassal_recruits_with_no_spares(bare):
    game = Game(bare / "vassal/mafia-wars.vmod", "3 players").sit("Blue")
    assert not [piece for piece in game.pieces if piece.pile]
    game.on("a4")[0].choose("Killed by Red")
    ((recruit,), (goon,)) = game.on("a3"), game.on("e2")
    assert (recruit.name, recruit.images[-1]) == ("Red Goon", goon.images[-1])


def test_virtualtabletop_recruits_with_no_spares(bare):
    room = Room(bare / "virtualtabletop/mafia-wars.vtt")
    assert len(room.find(kind="goon")) == 3
    room.click("recruit-pink", {"killer": "red-don-d1"})
    assert room.get("pink-goon-a3", "image") == room.get("red-goon-e2", "image")


@pytest.mark.parametrize(("spares", "bagged"), [(None, 84), (4, 28), (0, 0)])
def test_each_bag_holds_the_spares_on_a_square_board_too(spares, bagged):
    box = wars_box(Layout.load(), Kit.load(), spares).squared(400)
    assert sum(bag.copies for table in box.tables for bag in table.bags) == bagged


def test_the_upload_guide_counts_them(built):
    assert "take 84 spare goons" in (built / "tabletopia/upload-guide.html").read_text("utf-8")


def test_a_don_who_starts_alone_keeps_one_to_show_his_recruits():
    families = BOARD["families"] | {"red": {"don": "d1", "goons": []}}
    (table,) = wars_box(
        Layout.from_json(BOARD | {"families": families}, "alley"), Kit.load(), 0
    ).tables
    assert [(bag.token.key, bag.copies) for bag in table.bags] == [("red-goon", 1)]


@pytest.mark.parametrize("spares", [-1, 201, 2.5, True])
def test_any_other_number_is_refused(spares, tmp_path):
    with pytest.raises(InputError, match="from 0 to 200"):
        library.build(tmp_path, spares=spares)
