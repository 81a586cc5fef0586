from dataclasses import replace

import pytest
from jobs import run_here, stock_order
from PIL import Image, ImageChops, ImageStat

from tabletop.box.components import Deck
from tabletop.making.manifest import Manifest
from tabletop.targets import mpc
from tabletop.targets.base.built import Built


def test_a_card_has_36_pixels_of_bleed_round_the_same_art_as_the_game_crafters(built):
    ours, theirs = (
        Image.open(built / f"{shop}/roles/mafia.png") for shop in ("mpc", "gamecrafter")
    )
    assert (ours.size, ours.mode) == ((822, 1122), "RGB")
    cards = ours.resize((125, 175), box=(36, 36, 786, 1086))
    same = theirs.resize((125, 175), box=(37.5, 37.5, 787.5, 1087.5))
    assert max(ImageStat.Stat(ImageChops.difference(cards, same)).mean) < 0.6


def test_the_faces_counts_add_up_to_the_backs(built):
    entries = (e for e in Manifest.read(built).entries if e.path.startswith("mpc/roles/"))
    counts = {entry.path.removeprefix("mpc/roles/"): entry.count for entry in entries}
    assert counts.pop("back.png") == sum(counts.values()) > len(counts)


@pytest.mark.parametrize(
    ("size", "px"),
    [("bridge", (747, 1122)), ("euro", (822, 1122)), ("mini", (597, 822)), ("70x120", (897, 1497))],
)
def test_each_size_has_the_shops_pixels(size, px):
    (job,) = mpc.jobs(stock_order(players=3, card_size=size))
    assert job.arguments[1].px == px


def test_a_size_that_the_shop_lacks_is_left_out_with_the_nearest(fair):
    assert list(mpc.jobs(fair)) == [
        "Left out, at 30 × 40 mm: Events. "
        "The nearest stock sizes are 44.45 × 63.5 mm or 63.5 × 88.9 mm."
    ]


def test_a_game_without_cards_is_told_why_it_has_no_images(fair):
    (box,) = fair.boxes
    bare = replace(box, contents=tuple(c for c in box.contents if not isinstance(c, Deck)))
    (note,) = mpc.jobs(replace(fair, boxes=(bare,)))
    assert "the game has none" in note


def test_verify_finds_the_other_shops_images(built, tmp_path):
    (tmp_path / "mpc").symlink_to(built / "gamecrafter")
    (check,) = mpc.checks(Built("mpc", replace(stock_order(), out=tmp_path), {}))
    assert {"pixel-size", "piece-count"} <= {finding.code for finding in run_here(check)}
