"""Boxes: their nets fold and close, and their pictures show what is printed."""

import re
import shutil
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jobs import files_of, stock_order
from picture_games import BLUE, GOLD, GREEN, RED, game_file, is_near, quartered
from PIL import Image, ImageChops, ImageStat
from shapely import Polygon, box

from tabletop.box.components import Card, Deck, Token
from tabletop.games.pictured import PicturedGame
from tabletop.kit import Kit
from tabletop.making.manifest import Manifest
from tabletop.render.drawing import texts_in
from tabletop.render.outline import Outline
from tabletop.render.paper import PAPERS
from tabletop.render.paths import corners
from tabletop.render.perspective import Print, Solid, photograph
from tabletop.render.pixels import page_image, pixels, texts_within, to_image
from tabletop.targets import boxes
from tabletop.targets.base.built import Built
from tabletop.targets.base.order import Order
from tabletop.targets.boxes import cartons, home, labels, shop
from tabletop.targets.boxes.folding import faults, fold_up
from tabletop.targets.boxes.laid_table import LaidTable
from tabletop.targets.boxes.nets import DOWN, RIGHT, UP, chest, tuck_box

A4, POKER, TAROT = PAPERS["a4"], (63.5, 88.9), (69.85, 120.65)
INSIDE = 66.0, 91.0, 12.0
papers = st.sampled_from(list(PAPERS.values()))
order = cache(stock_order)


def faults_of(panels, contents):
    folds = [panel.fold for panel in panels if panel.fold]
    return list(faults([Polygon(panel.outline) for panel in panels], folds, contents))


def deck_of(count, size=POKER):
    cards = (Card("card", "Card", None, count),)
    return Deck(key="deck", name="Deck", outline=Outline(*size), cards=cards, back=None)


def token_of(width, height, thickness, count):
    outline = Outline(width, height)
    return Token(key="a", name="A", outline=outline, face=None, thickness_mm=thickness, count=count)


def assert_closes_on_one_sheet(carton, paper):
    assert faults_of(carton.net.panels, carton.holds) == []
    assert all(
        net <= room
        for net, room in zip(
            sorted(carton.net.size), sorted(cartons.room_on(paper)[2:]), strict=True
        )
    )


@given(st.integers(1, 600), st.floats(20, 75), st.floats(20, 125), st.booleans(), papers)
def test_tuck_boxes_close_round_any_deck(count, width, height, sleeved, paper):
    carton = cartons.for_deck(deck_of(count, (width, height)), paper, sleeved=sleeved)
    if carton is None:
        assert count > 300
        return
    assert_closes_on_one_sheet(carton, paper)
    assert carton.inside[0] > min(width, height) + 3 * sleeved
    assert carton.inside[1] > max(width, height) + 3 * sleeved
    assert carton.inside[2] * carton.copies > count * (0.6 if sleeved else 0.4)


sides = st.floats(8, 60)
kinds = st.builds(token_of, sides, sides, st.floats(0.3, 12), st.integers(1, 12))


@given(st.lists(kinds, min_size=1, max_size=4), papers)
def test_token_boxes_close_round_any_tokens(tokens, paper):
    carton = cartons.for_tokens(tokens, paper)
    assert_closes_on_one_sheet(carton, paper)
    volumes = (prod(each.outline.size) * each.thickness_mm * each.count for each in tokens)
    assert prod(carton.holds) * carton.copies >= sum(volumes) - 1e-6
    for token in tokens:
        one = sorted((*token.outline.size, token.thickness_mm))
        assert all(a < b for a, b in zip(one, sorted(carton.inside), strict=True))


@pytest.mark.parametrize("count", [1, 18, 94, 300])
def test_like_tokens_go_in_as_whole_stacks(count):
    carton = cartons.for_tokens([token_of(25.4, 25.4, 3, count)], A4)
    room = prod(
        int(inside / one) for inside, one in zip(carton.inside, (25.4, 25.4, 3), strict=True)
    )
    assert count <= room * carton.copies < 2 * count + 4


def without(role):
    panels = list(tuck_box(INSIDE).panels)
    panels.remove(next(panel for panel in panels if panel.role == role))
    return panels


def with_glue_tab(depth):
    *panels, _ = tuck_box(INSIDE).panels
    return [*panels, panels[3].flap(RIGHT, depth, "glue")]


def with_lids(depth):
    front, *others = tuck_box(INSIDE).panels
    lids = [front.wall(end, depth, "end") for end in (UP, DOWN)]
    kept = [panel for panel in others if panel.role not in ("end", "tongue")]
    return [front, *kept, *lids, lids[0].tongue(UP, 14), lids[1].tongue(DOWN, 14)]


@pytest.mark.parametrize(
    ("panels", "fault"),
    [
        (without("tongue"), "leaves 1 of its 6 sides open"),
        (without("glue"), "no fold or flap along 1 of its 12 edges"),
        (without("flap"), "no fold or flap along 1 of its 12 edges"),
        (without("end"), "do not join them"),
        (with_lids(10), "across the inside"),
        (with_lids(14), "sides open"),
        (with_glue_tab(20), "sticks out"),
        ([*without("glue"), tuck_box(INSIDE).panels[0].flap(UP, 8)], "overlap"),
        (tuck_box((66, 91, 9)).panels, "does not hold"),
        (chest((66, 80, 14)).panels, "does not hold"),
    ],
)
def test_a_wrong_net_is_found_out(panels, fault):
    assert faults_of(with_lids(12), INSIDE) == faults_of(with_glue_tab(8), INSIDE) == []
    assert fault in " ".join(faults_of(panels, INSIDE))


@pytest.mark.parametrize(
    ("net", "upwards"),
    [(shop.TOP.flat.net, -1), (shop.BOTTOM.flat.net, 1), (chest((100, 50, 30)), -1)],
)
def test_every_wall_reads_the_right_way_up_when_folded(net, upwards):
    """Depth runs away from the first panel: down from a lid, and up from a base."""
    places = fold_up([Polygon(panel.outline) for panel in net.panels], net.folds)
    tops = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}
    rises = [
        places[n]((x + tops[wall.turn][0], y + tops[wall.turn][1], 0))[2] - places[n]((x, y, 0))[2]
        for n, wall in enumerate(net.panels)
        if wall.role in ("spine", "end")
        for x, y in wall.outline[:1]
    ]
    assert rises == pytest.approx([upwards] * 4)


def test_a_large_deck_is_shared_out_and_a_huge_card_is_left_out_with_a_word():
    many, _ = home.deck_sheets(deck_of(500), "", A4)
    assert many.carton.copies == 7
    assert many.fit == "For 72 cards of up to 63.5 × 88.9 mm, each 0.4 mm thick. Boxes to make: 7."
    assert [each.carton.copies for each in home.deck_sheets(deck_of(19, TAROT), "", A4)] == [1, 1]
    for note in home.deck_sheets(deck_of(10, (148, 210)), "", A4):
        assert note.startswith("Left out: Deck, Tuck box")
    note, sheet = home.token_sheets([token_of(150, 150, 2, 1), token_of(20, 20, 2, 5)], "", A4)
    assert note.startswith("Left out of the token box")
    assert sheet.fit == "For 5 tokens, each 2 mm thick."


@pytest.mark.parametrize(
    ("count", "px", "copies"),
    [(36, (2100, 1800), 1), (37, (2325, 1950), 1), (55, (2100, 1800), 2), (108, (2325, 1950), 2)],
)
def test_the_shops_tuck_box_goes_by_the_count(count, px, copies):
    upload = shop.tuck_box_for(deck_of(count), "")
    assert (upload.template.px, upload.copies) == (px, copies)
    assert "left out" in shop.tuck_box_for(deck_of(count, TAROT), "")


def test_the_shops_folds_are_where_its_template_has_them():
    walls = shop.TUCK_BOXES[36].flat.net.walls
    edges = sorted({round(x * shop.PX_PER_MM) for wall in walls for x, _ in corners(wall.rect)})
    assert edges == pytest.approx([37.5, 202.5, 961, 1126, 1884], abs=1)


def findings(folder):
    entries = {e.path.removeprefix("boxes/"): e for e in Manifest.read(folder).entries}
    checks = boxes.checks(Built("boxes", replace(order(), out=folder), entries))
    return {finding.code for job in checks for finding in job.run(*job.arguments)}


@pytest.mark.parametrize(
    ("pattern", "instead", "codes"),
    [
        ("^", "", set()),
        (r'<path d="M[^"Z]*" fill="none" stroke="#0000ff"[^>]*>', "", {"open-box"}),
        ("#ff0000", "#000000", {"cut-file"}),
        (r'(<path d="M[^L]*)(L[^"]*" fill="none" stroke="#ff0000")', r"\1L1 1\2", {"cut-file"}),
    ],
)
def test_verify_folds_the_finished_cut_files(built, tmp_path, pattern, instead, codes):
    shutil.copytree(built / "boxes", tmp_path / "boxes")
    shutil.copy(built / "manifest.json", tmp_path)
    path = tmp_path / "boxes/cut/tuck-box-a4.svg"
    path.write_text(re.sub(pattern, instead, path.read_text(), count=1))
    found = findings(tmp_path)
    assert found >= codes if codes else not found


@pytest.mark.parametrize("stem", ["tuck-box", "sleeved-tuck-box", "token-box"])
def test_the_print_lies_under_the_cut_file(built, stem):
    svg = (built / f"boxes/cut/{stem}-a4.svg").read_text()
    path = re.search(r'd="([^"]*)" fill="none" stroke="#ff0000"', svg)[1]
    cut = Polygon([(float(x), float(y)) for x, y in re.findall(r"[ML](\S+) ([^LZ]+)", path)])
    page = page_image(built / f"boxes/{stem}-a4.pdf", 0, pixels(A4.size, 2)).convert("L")
    x, y, width, height = cartons.room_on(A4)
    spots = product(range(int(x), int(x + width), 3), range(int(y), int(y + height), 3))
    inked = {at: page.getpixel((2 * at[0], 2 * at[1])) < 250 for at in spots}
    near, inside = cut.buffer(3), [at for at in inked if cut.contains(box(*at, *at).centroid)]
    assert all(near.contains(box(*at, *at).centroid) for at in inked if inked[at])
    assert sum(inked[at] for at in inside) > 0.88 * len(inside)  # Glue tabs are bare.


def test_a_sheet_says_what_it_holds(built):
    count = sum(token.count for token in order().boxes[0].every(Token))
    (words,) = texts_within(built / "boxes/token-box-letter.pdf", 0, [(0, 0, 300, 300)])
    assert f"For {count} tokens" in words


def test_the_lid_has_the_cover_and_four_walls_alike(built):
    with Image.open(built / "boxes/gamecrafter/box-top.png") as lid:
        assert (lid.size, lid.mode) == ((5925, 5925), "RGB")
        small = lid.reduce(15)
    cover = order().boxes[0].covers.cover(1)
    face = small.resize((20, 20), box=[px / 15 for px in (1294, 1294, 4631, 4631)])
    wanted = to_image(cover, 1000 / cover.width).resize((20, 20))
    assert max(ImageStat.Stat(ImageChops.difference(face, wanted)).mean) < 4
    walls = [small.rotate(turn).crop((86, 310, 309, 372)) for turn in (0, 90, 180, 270)]
    assert max(ImageStat.Stat(walls[0]).stddev) > 20
    assert all(max(ImageStat.Stat(ImageChops.difference(walls[0], w)).mean) < 3 for w in walls)


def test_a_photograph_neither_mirrors_a_print_nor_shows_one_from_behind():
    def seen(outline):
        printed = Print(quartered((10, 10)), (outline[0], outline[1], outline[3]), outline)
        return photograph([[[Solid(outline, "#000000", [printed])]]], (120, 120), 0, 80)

    outline = [(x, y, 0) for x, y in corners((-50, -50, 100, 100))]
    photo, spots = seen(outline), [(40, 35), (80, 35), (40, 85), (80, 85)]
    assert all(map(is_near, map(photo.getpixel, spots), (RED, GREEN, BLUE, GOLD)))
    assert seen(outline[::-1]).getpixel(spots[0]) == (0, 0, 0)


def test_standees_take_their_tokens_places_in_the_photograph():
    wars = order().boxes[0]
    placed = Counter(type(thing).__name__ for thing, _ in LaidTable.of(wars).placed)
    assert placed == {"Standee": 20, "Token": 9}


def pictured(folder, components, **more):
    kit, pictures = Kit.load(), {"a.png": quartered((20, 40)), "lid.png": quartered((50, 50))}
    game, warnings = PicturedGame.load(game_file(folder, components, pictures, **more), kit)
    return Order(game.boxes, kit, papers=(A4,)), warnings


DECK = {"kind": "deck", "back": "a.png", "size_mm": [40, 80], "cards": [{"face": "a.png"}]}
STANDEE = {"kind": "standee", "face": "a.png", "size_mm": [20, 40], "count": 3}


def test_a_game_files_own_cover_is_used_whole(tmp_path):
    made, warnings = pictured(tmp_path, {"one": DECK}, cover="lid.png")
    cover = made.boxes[0].covers.cover(1)
    image = to_image(cover, 100 / cover.width)
    assert all(map(is_near, map(image.getpixel, [(2, 2), (97, 97)]), (RED, GOLD)))
    upright = made.boxes[0].covers.cover(0.7)
    assert "FAIR" in {text.text for text in texts_in(upright.items)}
    assert any("lid.png: has" in warning.message for warning in warnings)


def test_each_deck_has_its_box_and_no_words_stop_a_build(tmp_path):
    words = {"name": "W" * 80, "summary": "A long tale. " * 300, "credit": "黑帮"}
    made, _ = pictured(tmp_path, {"one": DECK, "two": DECK}, **words)
    jobs = list(boxes.jobs(made))
    assert {"tuck-box-a4.pdf", "tuck-box-two-a4.pdf", "box.jpg", "table.jpg"} < set(files_of(jobs))
    notes = " ".join(job for job in jobs if isinstance(job, str))
    assert "only the start of “A long tale." in notes
    assert "Left off the boxes: “黑帮”" in notes


def test_a_standee_is_on_the_shops_template_above_its_slot(tmp_path):
    made, _ = pictured(tmp_path, {"hero": STANDEE}, name="黑帮")
    files = files_of(boxes.jobs(made))
    assert set(files) == {f"gamecrafter/standees/hero{side}.png" for side in ("", "-back")}
    (tmp_path / "hero.png").write_bytes(files["gamecrafter/standees/hero.png"])
    image, spots = Image.open(tmp_path / "hero.png"), [(5, 5), (200, 200), (100, 400), (295, 745)]
    assert image.size == (300, 750)
    assert all(map(is_near, map(image.getpixel, spots), (RED, GREEN, BLUE, GOLD)))


@pytest.mark.parametrize(
    ("players", "words"),
    [((), ""), ((2, 2), "2 players"), ((4, 3), "3–4 players"), ((2, 4, 6), "2, 4 or 6 players")],
)
def test_a_box_claims_only_the_numbers_that_can_play(players, words):
    wars = order().boxes[0]
    assert (
        labels.label_of(wars, wars.covers._replace(players=players), order().look).players == words
    )
