"""Terrain and two to six players, in the art and in the box."""

import io
import json
from dataclasses import replace
from itertools import combinations
from math import dist
from pathlib import Path

import pytest
from jobs import stock_order, thing
from PIL import Image, ImageChops, ImageStat
from platforms.vassal_stand_in import Game
from platforms.vtt_room import Room
from pypdf import PdfReader
from shapely import box

from tabletop.art.wars.blocks import blocks
from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.legend import FOOTPRINT, legend, masthead
from tabletop.art.wars.positions import on_hexes
from tabletop.art.words import counts_label
from tabletop.hexes import Terrain, grid_of
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Shape, place, texts_in
from tabletop.render.paper import PAPERS
from tabletop.render.paths import hexagon, polygon
from tabletop.render.pixels import to_image
from tabletop.wars import Layout
from tabletop.wars.examples import play_example

FILE = Path(__file__).parent / "docks.json"
DOCKS = Layout.load(FILE)
PLAN = BoardPlan(DOCKS.grid, 34)
NOIR = Kit.load()
SMALL = grid_of(3)
SHAPES = {
    "one hex": ["d4"],
    "a ring": SMALL.ring("d4", 1),
    "the rim": SMALL.ring("d4", 3),
    "a line": ["a4", "b4", "c4", "d4", "e4", "f4", "g4"],
    "half": [name for name in SMALL.hexes if SMALL.point(name)[0] > 0],
}


def patch(image, at, half=9):
    return image.crop([round(side) for side in box(*at, *at).buffer(half).bounds])


def is_blank(drawing):
    return to_image(drawing, 2).convert("L").getextrema()[0] > 250


def prose(pdf):
    pages = PdfReader(io.BytesIO(pdf)).pages
    return ["".join(page.extract_text().lower().split()) for page in pages]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_block_of_any_shape_hides_no_open_ground(shape):
    hexes = SHAPES[shape]
    drawn = blocks(NOIR.theme, SMALL, hexes)
    own = [Shape(hexagon(*(34 * n for n in SMALL.point(at)), 35.2), "#ffffff") for at in hexes]
    assert not is_blank(Drawing.centred(250, 250, drawn))
    assert is_blank(Drawing.centred(250, 250, [*drawn, *own]))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_diagram_shows_water_of_any_shape_and_only_there(shape):
    grid = grid_of(3, Terrain(water=frozenset(SHAPES[shape])))
    image = to_image(on_hexes(NOIR, grid, grid.hexes, []), 1)

    def is_teal(name):
        x, y = (side / 2 + 34 * n for side, n in zip(image.size, grid.point(name), strict=True))
        red, green, _ = ImageStat.Stat(patch(image, (x, y))).median
        return green > 2 * red

    assert set(filter(is_teal, grid.hexes)) == grid.water


@pytest.mark.parametrize("theme", ["noir", "low-ink"])
def test_in_greyscale_every_building_stands_out_from_all_water_and_streets(theme):
    image = to_image(draw_board(Kit.load(theme), DOCKS, PLAN), 1).convert("L")
    street = ImageStat.Stat(patch(image, PLAN.centre("g5"))).median[0]
    bold = image.point(lambda grey: 100 * (abs(grey - street) > 45))
    buildings, water, streets = (
        [ImageStat.Stat(patch(bold, PLAN.centre(name), 11)).mean[0] for name in hexes]
        for hexes in (*DOCKS.grid.terrain, ["h5", "g5", "f7"])
    )
    assert min(buildings) > max(water + streets) + 10  # In hundredths of the hex.


def test_water_at_the_rim_reaches_the_frame_and_spares_the_title_and_legend():
    island = replace(DOCKS, terrain=Terrain(water=frozenset(DOCKS.grid.ring("f6", 5))))
    pond = replace(DOCKS, terrain=Terrain(water=frozenset(["f5"])))
    wet, dry = (
        to_image(draw_board(NOIR, each, BoardPlan(each.grid, 34)), 1) for each in (island, pond)
    )
    sea = ImageStat.Stat(patch(wet, PLAN.centre("a3"))).median
    for corner in ((16, 350), (384, 350), (16, 130), (384, 130)):
        assert ImageStat.Stat(patch(wet, corner, 6)).median == sea
        assert ImageStat.Stat(patch(dry, corner, 6)).median != sea
    for words in ((12, 12, 70, 64), (336, 12, 390, 64)):
        change = ImageChops.difference(wet.crop(words), dry.crop(words))
        assert max(ImageStat.Stat(change).mean) < 4


def test_terrain_has_a_layer_and_only_open_hexes_have_names():
    board = draw_board(NOIR, DOCKS, PLAN)
    words = [text.text for text in texts_in(board.items)]
    assert "Terrain" in [item.layer for item in board.items]
    assert sorted(word for word in words if word in DOCKS.grid) == sorted(DOCKS.grid.open)
    assert {"2·5·6", "3–6", "4 PLAYERS", "Building", "Water"} <= set(words)


@pytest.mark.parametrize(
    ("counts", "label"), [((6, 5), "5·6"), ((2, 3, 4), "2–4"), ((2, 4, 5, 6), "2·4–6")]
)
def test_three_or_more_numbers_of_players_in_a_row_are_a_range(counts, label):
    assert counts_label(counts) == label


@pytest.mark.parametrize("language", ["en", "de", "es", "ru"])
def test_five_setups_of_six_families_and_all_terrain_fit_their_corners(language):
    kit, room = Kit.load("low-ink", language=language), Shape(polygon(FOOTPRINT), "#ffffff")
    corners = [masthead(kit, DOCKS), masthead(kit, DOCKS.only_for([5, 6]))]
    corners.append([place(legend(kit, DOCKS.grid), mirror=True)])
    for items in corners:
        assert is_blank(Drawing(120, 120, (*items, room)))


@pytest.mark.slow
def test_the_rulebook_adds_marked_pages_for_terrain_and_for_many_setups(docks):
    pages = prose((docks / "tabletopia/rules.pdf").read_bytes())
    assert len(pages) == 6
    assert [n for n, page in enumerate(pages, 1) if "ouraddition" in page] == [1, 2, 5]
    assert all(f"{n}players" in pages[0] + pages[1] for n in range(2, 7))
    assert "roundthecorner" in pages[4]


def test_a_duel_by_a_pond_hears_of_no_third_don_and_no_building():
    duel = replace(DOCKS.only_for([2]), terrain=Terrain(water=frozenset(["f5"])))
    pages = prose(*thing(stock_order(layout=duel), "rules").typeset([PAPERS["a4"]]))
    text = "".join(pages)
    assert (len(pages), "twodonsleft" in text, "acrosstheriver" in text) == (5, True, True)
    assert [words for words in ("threedons", "building", "{") if words in text] == []


def test_the_goon_that_takes_cover_in_the_rulebook_is_saved_by_the_building():
    written, sides = NOIR.document("rulebook")["examples"]["cover"], {"blue": "B", "pink": "P"}
    bare = written | {"position": written["position"].replace("buildings f5 g5;", "")}
    assert play_example(written, sides).after.threats() == ()
    assert play_example(bare, sides).after.threats() == (("f4", "f7"),)


@pytest.fixture(scope="module")
def docks(tabletop, tmp_path_factory):
    out, only = tmp_path_factory.mktemp("docks"), "tabletopia,virtualtabletop,vassal,tts"
    run = tabletop("build", "--board", FILE, "--only", only, "--out", out)
    assert run.code == 0, run.err
    return out


def test_the_build_verifies_on_every_platform_for_two_to_six(tabletop, docks):
    assert tabletop("verify", docks, "--json").json["findings"] == []


def test_only_open_hexes_have_a_magnet_or_a_snap_point(docks):
    plan = BoardPlan.of_width(DOCKS.grid, 2000, square=True)
    with Image.open(docks / "tabletopia/board-magnetic-map.png") as image:
        magnets = [at for at in DOCKS.grid.hexes if any(image.getpixel(plan.centre(at)))]
    save = json.loads(next((docks / "tts").rglob("*6-players.json")).read_bytes())
    assert tuple(magnets) == DOCKS.grid.open
    assert len(save["SnapPoints"]) == len(DOCKS.grid.open)


@pytest.mark.parametrize("variant", [0, 1])
def test_seats_trays_and_buttons_for_six_or_five_do_not_overlap_in_a_room(docks, variant):
    room = Room(docks / "virtualtabletop/mafia-wars.vtt", variant)
    parts = ("seat-", "bag-", "recruit-", "moves-", "morgue-label", "next-turn", "status", "board")
    rects = [
        box(it["x"], it["y"], it["x"] + it["width"], it["y"] + it["height"])
        for name, it in room.widgets.items()
        if name.startswith(parts)
    ]
    assert len(rects) == 4 * (6 - variant) + 4
    assert max((one & other).area for one, other in combinations(rects, 2)) == 0


def test_the_sixth_family_recruits_in_vassal_where_no_tray_reaches_the_morgue(docks):
    game = Game(docks / "vassal/mafia-wars.vmod", "6 players").sit("Yellow")
    trays = [piece for piece in game.in_sight() if not piece.name]
    heights = [Image.open(io.BytesIO(tray.images[0])).height for tray in trays]
    assert len(trays) == 7
    for (one, high), (other, tall) in combinations(zip(trays, heights, strict=True), 2):
        assert dist(one.at, other.at) >= (high + tall) / 2
    game.on("f1")[0].choose("Killed by Yellow")
    assert [piece.name for piece in game.on("g2")] == ["Yellow Goon"]
