"""Mafia Wars, and names full of syntax: finished `.vmod` files, played in a stand-in for VASSAL."""

import io
import json
from collections import Counter
from math import dist
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image, ImageStat
from platforms.vassal_stand_in import Game

TOKENS = Path(__file__).parents[2] / "tokens"
FAMILIES = json.loads((TOKENS / "families.json").read_bytes())["families"]


def names(game, place):
    return sorted(piece.name for piece in game.on(place))


def figure(game, place):
    (found,) = (piece for piece in game.on(place) if piece.menu)
    return found


def walk(game, *places):
    piece = figure(game, places[0])
    for place in places[1:]:
        piece.drag(place)
    return piece


def to_move(game):
    """The one seat that is lit in its family's colour."""

    def is_lit(seat):
        ground = ImageStat.Stat(Image.open(io.BytesIO(seat.images[-1])).convert("RGB")).median
        return dist(ground, bytes.fromhex(FAMILIES[seat.name.lower()]["colour"][1:])) < 20

    (lit,) = (p.name for p in game.in_sight() if p.name in game.sides and is_lit(p))
    return lit


def turns(game, count):
    seen = []
    for _ in range(count):
        game.press("Next turn")
        seen.append(to_move(game))
    return seen


def view(game):
    return Counter((piece.name, piece.at, *piece.images) for piece in game.pieces)


@pytest.fixture
def wars(built):
    return Game(built / "vassal/mafia-wars.vmod", "4 players").sit("Green")


def test_a_piece_snaps_to_the_nearest_hex_and_its_move_is_told(wars):
    x, y = wars.regions["h6"]
    figure(wars, "i6").drag((x + 20, y - 20))
    assert figure(wars, "h6").at == (x, y)
    assert wars.chat == ["Green Goon: i6 to h6"]


@pytest.mark.parametrize(("start", "who"), [("i6", "Green Goon"), ("k11", "Blue Don")])
def test_a_figure_with_a_dagger_takes_the_weapon_it_lands_on_and_carries_it(wars, start, who):
    unarmed = figure(wars, start).images
    pistol, sniper = walk(wars, start, "h7", "g7"), walk(wars, "j5", "f6")
    assert (names(wars, "h7"), names(wars, "g7")) == ([], [f"{who} (Pistol)"])
    assert names(wars, "f6") == ["Green Goon (Sniper)"]
    assert pistol.images[:-1] == unarmed
    assert pistol.images[-1] != sniper.images[-1]
    assert Counter(piece.name for piece in wars.in_sight())["Pistol"] == 7


def test_an_armed_figure_swaps_only_when_asked(wars):
    goon = walk(wars, "i6", "h7", "f6")
    assert names(wars, "f6") == ["Green Goon (Pistol)", "Sniper"]
    goon.choose("Swap")
    assert names(wars, "f6") == ["Green Goon (Sniper)", "Pistol"]
    assert wars.chat[-1] == "Ann changes weapons on f6: Green Goon (Sniper)"


def test_a_weapon_that_was_put_down_stays_until_it_is_taken_again(wars):
    goon = walk(wars, "i6", "h7", "g7")
    goon.choose("Swap")
    goon.drag("g7")
    assert names(wars, "g7") == ["Green Goon", "Pistol"]
    goon.choose("Swap")
    assert names(wars, "g7") == ["Green Goon (Pistol)"]


def test_a_victim_drops_its_weapon_and_of_two_on_a_hex_one_is_taken(wars):
    victim = walk(wars, "i6", "h7", "j8")
    victim.choose("Kill")
    assert names(wars, "j8") == ["Pistol", "Pistol"]
    assert (victim.name, victim.place) == ("Green Goon", "offboard")
    assert wars.chat[-1] == "Green Goon (Pistol) is killed"
    walk(wars, "i9", "j8")
    assert names(wars, "j8") == ["Blue Goon (Pistol)", "Pistol"]


def test_a_figure_that_is_dragged_off_the_board_leaves_its_weapon(wars):
    goon = walk(wars, "i6", "f6", "g7", (50, 50))
    assert (goon.name, names(wars, "g7")) == ("Green Goon", ["Sniper"])


def test_the_dead_lie_apart_where_all_can_see_them(wars):
    goons = [piece for piece in wars.in_sight() if piece.name.endswith("Goon")]
    for goon in goons:
        goon.choose("Kill")
    assert {goon.place for goon in goons} == {"offboard"}
    assert len({goon.at for goon in goons if goon in wars.in_sight()}) == 16


@pytest.mark.parametrize(
    ("setup", "order"),
    [("4 players", ["Green", "Blue", "Pink", "Purple"]), ("3 players", ["Blue", "Pink", "Red"])],
)
def test_turns_go_clockwise_by_the_toolbar_or_the_button(built, setup, order):
    game = Game(built / "vassal/mafia-wars.vmod", setup)
    assert [to_move(game), *turns(game, len(order))] == [*order, order[0]]
    next(piece for piece in game.in_sight() if piece.name == "Next turn").click()
    assert to_move(game) == order[1]


def test_killing_a_don_recruits_his_living_goons_with_their_weapons(wars):
    dead, armed = figure(wars, "a5"), walk(wars, "c6", "d5")
    dead.choose("Kill")
    walk(wars, "a6", "f6").choose("Killed by Blue")
    assert (names(wars, "f6"), armed.name) == (["Sniper"], "Blue Goon (Pistol)")
    assert figure(wars, "b6").images[-1] == figure(wars, "i9").images[-1]
    assert (dead.name, names(wars, "b1")) == ("Pink Goon", ["Purple Goon"])
    assert {piece.name for piece in wars.pieces if piece.pile} >= {"Pink Goon"}
    assert wars.chat[-1] == "Pink Don is killed, and his goons are recruited"


def test_recruited_goons_are_recruited_again(wars):
    figure(wars, "a6").choose("Killed by Blue")
    figure(wars, "k11").choose("Killed by Purple")
    assert names(wars, "b6") == names(wars, "i9") == ["Purple Goon"]


def test_only_a_living_rival_can_kill_a_don_and_only_once(wars):
    def killers(don):
        return [words.split()[-1] for words in don.menu if words.startswith("Kill")]

    pink = figure(wars, "a6")
    assert killers(pink) == ["Green", "Blue", "Purple"]
    pink.choose("Killed by Green")
    assert (killers(pink), killers(figure(wars, "k11"))) == ([], ["Green", "Purple"])


def test_a_beaten_seat_is_skipped(wars):
    figure(wars, "k11").choose("Killed by Green")
    assert [to_move(wars), *turns(wars, 3)] == ["Green", "Pink", "Purple", "Green"]
    figure(wars, "k6").choose("Killed by Purple")
    assert [to_move(wars), *turns(wars, 2)] == ["Pink", "Purple", "Pink"]


def test_a_spare_goon_plays_like_any_other(wars):
    next(piece for piece in wars.pieces if piece.pile and piece.name == "Blue Goon").drag("f6")
    figure(wars, "k11").choose("Killed by Pink")
    assert names(wars, "f6") == ["Pink Goon (Sniper)"]


def test_reset_puts_everything_back(wars):
    before = view(wars)
    walk(wars, "i6", "h7", "f6").choose("Swap")
    walk(wars, "i9", "j8", "i6").choose("Kill")
    next(piece for piece in wars.pieces if piece.pile).drag("d5")
    figure(wars, "a6").choose("Killed by Blue")
    wars.press("Next turn")
    wars.press("Reset")
    assert view(wars) == before
    assert turns(wars, 2) == ["Blue", "Pink"]
    assert walk(wars, "i6", "f6").name == "Green Goon (Sniper)"


ODD = {
    "green": "!A+B &amp; $Turn$",
    "blue": "<html><b>P;a,b/c\\",
    "pink": "'{1+1}' \\+ \"x\":|",
    "purple": "+",
    "red": "Red [north]",
}
ODD_PISTOL, ODD_ROLE = "'C++, $x$ <i>\\", '<html>Doc, "M.D." $Mafia$+\\'


@pytest.fixture(scope="module")
def odd(tabletop, tmp_path_factory):
    """A build with 7.8 mm goons, whose names are full of each format's syntax."""
    folder = tmp_path_factory.mktemp("odd")
    changes = {
        "families": {family: {"name": name} for family, name in ODD.items()},
        "pieces": {"pistol": {"name": ODD_PISTOL}, "goon": {"size_mm": 8}},
        "roles": {"doctor": {"name": ODD_ROLE, "copies": 3}},
    }
    (folder / "tokens").mkdir()
    for name, changed in changes.items():
        (folder / f"tokens/{name}.json").write_text(json.dumps({"format": 1, name: changed}))
    options = ["--tokens", folder / "tokens", "--hex-size", 29.14, "--only", "vassal,tts"]
    run = tabletop("build", *options, "--out", folder / "build")
    assert run.code == 0, run.err
    return folder / "build"


def test_verify_accepts_odd_names_and_small_goons(tabletop, odd):
    assert '"size_mm": 7.8,' in (odd / "manifest.json").read_text(encoding="utf-8")
    assert tabletop("verify", odd, "--json").json == {"ok": True, "findings": []}


@pytest.mark.parametrize(
    ("family", "don", "goon", "rival"),
    [
        ("green", "k6", "i6", "blue"),
        ("blue", "k11", "i9", "pink"),
        ("pink", "a6", "c6", "purple"),
        ("purple", "a1", "c3", "green"),
    ],
)
def test_a_name_stays_whole_on_pieces_in_menus_and_in_the_chat(odd, family, don, goon, rival):
    game, name = Game(odd / "vassal/mafia-wars.vmod", "4 players"), ODD[family]
    assert sorted(game.sides) == sorted(ODD.values())
    assert names(game, "h7") == [ODD_PISTOL]
    armed = walk(game, goon, "h7", "g7")
    figure(game, don).choose(f"Killed by {ODD[rival]}")
    armed.choose("Kill")
    assert game.chat == [
        f"{name} Goon: {goon} to h7",
        f"{name} Goon ({ODD_PISTOL}): h7 to g7",
        f"{name} Don is killed, and his goons are recruited",
        f"{ODD[rival]} Goon ({ODD_PISTOL}) is killed",
    ]


def test_a_roles_name_stays_whole_and_roles_that_do_not_fit_are_refused(odd):
    game = Game(odd / "vassal/mafia-party.vmod", "Up to 10 players").sit("Leader")
    desk = {piece.words: piece for piece in game.in_sight()}
    desk["8 players"].choose("3 players")
    desk["Extra roles"].choose(f"Add: {ODD_ROLE}")
    assert f"+ {ODD_ROLE}" in [piece.words for piece in game.in_sight()]
    desk["Deal"].click()
    assert "Card" not in [piece.name for piece in game.in_sight()]
    assert game.chat == ["Those roles do not fit these players. Change the numbers."]


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        (b"immob;", b"rotate;", "unknown trait 'rotate'"),
        (b".Zoomer", b".Flare", "unknown component Flare"),
        (b"Weapon==0", b"Weapon=~0", "cannot read an expression"),
    ],
)
def test_the_stand_in_refuses_what_it_does_not_know(wars, tmp_path, old, new, failure):
    with ZipFile(tmp_path / "new.vmod", "w") as archive:
        for name, data in wars.files.items():
            archive.writestr(name, data.replace(old, new) if name.endswith(".xml") else data)
    with pytest.raises(AssertionError, match=failure):
        walk(Game(tmp_path / "new.vmod", "4 players"), "i6", "h7")
