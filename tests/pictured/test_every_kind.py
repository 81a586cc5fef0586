"""One game with every kind of component goes to every destination."""

import json
import shutil
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from jobs import unzipped
from picture_games import BLUE, GOLD, GREEN, RED, disc, game_file, is_near, quartered, svg
from PIL import Image

import tabletop as library
from tabletop.render.impose import imprints_in
from tabletop.render.pixels import page_image, page_sizes, pixels, texts_within
from tabletop.targets.virtualtabletop.reader import read_table

CLEAN = {"ok": True, "findings": []}
POKER = [63.5, 88.9]
NAME = '<b>Fair</b> & "${x}" [1]'
COMPONENTS = {
    "map": {
        "kind": "Board",
        "face": "map.jpg",
        "size_mm": [300, 200],
        "snap": {"grid": "hex", "pitch_mm": 40, "columns": 6, "rows": 5},
    },
    "coin": {
        "kind": "token",
        "face": "heads.png",
        "back": "tails.webp",
        "size_mm": [25.4, 25.4],
        "shape": "circle",
        "count": 5,
    },
    "tile": {"kind": "token", "face": "art\\tile.svg", "size_mm": 30, "shape": "hexagon"},
    "hero": {"kind": "standee", "face": "hero.png", "size_mm": [20, 40], "count": 2},
    "events": {"kind": "deck", "back": "cards/back.png", "size_mm": POKER, "cards": "cards"},
    "places": {
        "kind": "deck",
        "back": "wide.png",
        "size_mm": POKER[::-1],
        "cards": [{"face": "wide.png", "count": 3, "name": NAME}],
    },
    "manual": {"kind": "document", "file": "manual.pdf"},
}
SETUPS = {
    "2": {"seats": ["White", NAME], "place": [{"component": "coin", "at": [40, 30.718]}]},
    "Long game": {"place": [{"component": "events", "at": [150, 100]}]},
}


@pytest.fixture(scope="module")
def fair(tabletop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fair")
    pictures = {
        "map.jpg": quartered((300, 200), 200),
        "heads.png": disc(25.4, GOLD),
        "tails.webp": disc(25.4, BLUE),
        "art/tile.svg": svg('<path d="M43 0 86 25V75L43 100 0 75V25Z" fill="#148c46"/>', (86, 100)),
        "hero.png": quartered((20, 40)),
        "wide.png": quartered(POKER[::-1]),
        "manual.pdf": quartered((210, 297), 72),
        **{f"cards/{name}.png": quartered(POKER) for name in ("card 10", "card 2", "back")},
    }
    file = game_file(folder / "source", COMPONENTS, pictures, name=NAME, setups=SETUPS)
    run = tabletop("build", "--game", file, "--out", folder / "out")
    assert (run.code, "warning" in run.err) == (0, False), run.err
    shutil.rmtree(folder / "source")  # `verify` needs only the build.
    return folder / "out"


def sheet(pdf, page=0):
    return page_image(pdf, page, pixels(page_sizes(pdf)[page], 10))


def colour_at(page, at, right, down):
    return page.getpixel((10 * (at[0] + right), 10 * (at[1] + down)))


def test_it_verifies_without_its_pictures(tabletop, fair):
    assert tabletop("verify", fair, "--json").json == CLEAN


def test_files_are_named_as_ours_are(fair):
    wanted = """print/board-a4.pdf print/board-poster.pdf print/board.svg print/tokens-letter.pdf
        print/standees-a4.pdf print/events-a4.pdf print/events-a4-fold.pdf print/manual-letter.pdf
        print/cut/tokens-a4-1.svg tabletopia/board-magnetic-map.png tabletopia/tokens/coin-back.png
        tabletopia/manual.pdf gamecrafter/events/card-2.png virtualtabletop/b-fair-b-x-1.vtt
        vassal/b-fair-b-x-1.vmod tts/b-fair-b-x-1-2-players.json tts/b-fair-b-x-1-long-game.json"""
    assert [path for path in wanted.split() if not (fair / path).is_file()] == []


def test_what_has_no_stock_size_is_left_out_with_a_word(fair):
    assert not (fair / "gamecrafter/board.png").exists()
    assert "Left out, at 300 × 200 mm: Map." in (fair / "index.html").read_text("utf-8")


def test_the_manifest_names_no_folder_of_the_makers(fair):
    assert str(fair.parent) not in (fair / "manifest.json").read_text("utf-8")


def test_the_board_prints_at_true_size_with_its_edge_as_bleed(fair):
    poster = sheet(fair / "print/board-poster.pdf")
    wanted = {(-2.5, 50): RED, (149.6, 50): RED, (150.4, 50): GREEN, (302.5, 202.5): GOLD}
    assert [
        at for at, c in wanted.items() if not is_near(colour_at(poster, (10, 10), *at), c)
    ] == []
    assert colour_at(poster, (10, 10), -3.4, 50) == (255, 255, 255)


def test_round_and_six_sided_tokens_bleed_on_every_side(fair):
    pdf, seen = fair / "print/tokens-a4.pdf", []
    for number, imprints in enumerate(imprints_in(pdf)):
        page = sheet(pdf, number)
        for imprint, _ in imprints:
            (x, y), window = imprint.at, imprint.window
            middle = colour_at(page, imprint.at, 0, 0)
            rim = (colour_at(page, (x, y), 0.97 * (u - x), 0.97 * (v - y)) for u, v in window)
            assert all(is_near(colour, middle, 20) for colour in rim)
            seen.append((number, next(c for c in (GOLD, BLUE, GREEN) if is_near(middle, c))))
    # A setup places one coin, and none places the tile.
    needed, spare = {(0, GOLD): 1, (0, BLUE): 1, (0, GREEN): 1}, {(1, GOLD): 4, (1, BLUE): 4}
    assert Counter(seen) == needed | spare


def test_printed_on_both_sides_a_coin_has_its_own_back(fair):
    pdf = fair / "print/tokens-a4-two-sided.pdf"
    colours = [
        [colour_at(page, imprint.at, 0, 0) for imprint, _ in imprints]
        for number, imprints in enumerate(imprints_in(pdf)[:2])
        for page in [sheet(pdf, number)]
    ]
    for found, wanted in zip(colours, ([GREEN, GOLD], [GREEN, BLUE]), strict=True):
        assert list(map(is_near, found, wanted)) == [True, True]
    assert (fair / "print/cut/tokens-a4-two-sided-1.svg").is_file()


def test_everything_has_the_cards_too_and_offers_no_other_look(fair):
    (opening,) = texts_within(fair / "print/everything-a4.pdf", 0, [(0, 0, 210, 297)])
    assert "<b>Fair</b>" in opening
    assert "events" in opening.lower()
    assert "low-ink" not in opening


def test_a_standee_is_upright_on_both_sides_of_its_fold(fair):
    page = sheet(pdf := fair / "print/standees-a4.pdf")
    (face, _), (back, _), *others = imprints_in(pdf)[0]
    assert (len(others), face.at[1] - back.at[1]) == (2, pytest.approx(40, abs=0.01))
    assert is_near(colour_at(page, face.at, -5, -10), RED)
    assert is_near(colour_at(page, back.at, 5, 10), RED)


def test_a_folder_is_a_deck_in_the_order_that_people_count(fair):
    files = json.loads((fair / "manifest.json").read_bytes())["files"]
    names = [Path(f["path"]).stem for f in files if f["path"].startswith("tabletopia/events/")]
    assert names == ["card-2", "card-10", "back"]


def test_a_wide_card_is_turned_to_suit_the_game_crafter(fair):
    card = Image.open(fair / "gamecrafter/places/wide.png")
    assert card.size == (825, 1125)
    assert is_near(card.getpixel((820, 5)), RED)
    assert is_near(card.getpixel((5, 1120)), GOLD)


def test_a_document_is_shrunk_only_where_the_paper_is_smaller(fair):
    letter, a4 = (sheet(fair / f"print/manual-{paper}.pdf") for paper in ("letter", "a4"))
    assert (letter.size, letter.getpixel((40, 500))) == ((2159, 2794), (255, 255, 255))
    assert is_near(a4.getpixel((10, 500)), RED)


def test_whatever_a_setup_does_not_place_lies_beside_the_board(fair):
    room = read_table(json.loads(unzipped(next(fair.glob("virtualtabletop/*")))["0.json"]))

    def is_beside(found):
        return abs(found.at[0] - room.board_centre[0]) > room.board_width / 2

    assert {(piece.name, is_beside(piece)) for piece in room.pieces} == {
        ("Coin", False),
        ("Tile", True),
    }
    assert sorted(spare.name for spare in room.spares) == ["Coin"] * 4 + ["Hero"] * 2
    assert [is_beside(each) for each in (*room.spares, *room.cards)] == [True] * 11
    assert len(room.snap_points) == 30


def test_names_stay_text(fair):
    for page in ("index.html", "tabletopia/upload-guide.html"):
        assert "<b>Fair" not in (fair / page).read_text("utf-8")
    tree = ElementTree.fromstring(unzipped(next(fair.glob("vassal/*")))["buildFile.xml"])
    assert tree.get("name").replace("\N{ZERO WIDTH SPACE}", "") == NAME


@pytest.mark.slow
def test_a_game_needs_no_board_and_no_setup(tmp_path):
    deck = {"kind": "deck", "back": "a.png", "size_mm": POKER, "cards": [{"face": "a.png"}]}
    file = game_file(tmp_path, {"cards": deck}, {"a.png": quartered(POKER)})
    built = library.build(tmp_path / "out", game=file, paper="a4")
    assert tmp_path / "out/vassal/fair.vmod" in built.files
    assert (built.warnings, library.verify(built.folder)) == ((), [])


@pytest.mark.slow
def test_the_example_builds_with_its_rules_and_no_warning(tmp_path):
    file = Path(__file__).parents[2] / "examples/morris/morris.json"
    built = library.build(tmp_path, game=file, paper="a4")
    assert (built.warnings, library.verify(tmp_path)) == ((), [])
    assert "are a mill" in texts_within(tmp_path / "print/rules-a4.pdf", 0, [(0, 0, 210, 297)])[0]
    assert (tmp_path / "virtualtabletop/nine-mens-morris.vtt").is_file()
