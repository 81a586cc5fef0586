import json
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.tokens import TokenFace, draw_token
from tabletop.errors import InputError
from tabletop.kit import Kit
from tabletop.render.colour import channels
from tabletop.render.drawing import texts_in
from tabletop.render.pixels import to_image, to_images
from tabletop.render.svg import to_svg
from tabletop.wars import Layout

KITS = {theme: Kit.load(theme) for theme in ("noir", "low-ink")}
FAMILIES = list(KITS["noir"].liveries)

# Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
EYES = {
    "greyscale": [(0.2126, 0.7152, 0.0722)] * 3,
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}


def as_seen(colour, eye):
    light = [(channel / 255) ** 2.2 for channel in channels(colour)]
    mixed = (sum(a * b for a, b in zip(row, light, strict=True)) for row in EYES[eye])
    return [255 * min(1, max(0, share)) ** (1 / 2.2) for share in mixed]


def ink(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


@pytest.mark.parametrize("eye", EYES)
def test_the_families_colours_stay_apart_for_every_eye(eye):
    seen = [as_seen(livery.colour, eye) for livery in KITS["noir"].liveries.values()]
    gaps = [max(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in combinations(seen, 2)]
    assert len(gaps) == 15
    assert min(gaps) > 20


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("theme", KITS)
def test_yellow_is_not_the_gold_of_weapons_and_frames(theme, eye):
    kit = KITS[theme]
    yellow, gold = (as_seen(c, eye) for c in (kit.livery("yellow").colour, kit.theme.metal))
    assert max(abs(a - b) for a, b in zip(yellow, gold, strict=True)) > 45


def test_a_folder_that_lists_the_first_five_families_whole_still_draws_the_board(tmp_path):
    five = {name: vars(it) for name, it in KITS["noir"].liveries.items() if name != "yellow"}
    (tmp_path / "families.json").write_text(json.dumps({"format": 1, "families": five}))
    kit, layout = Kit.load(folder=tmp_path), Layout.load()
    plan = BoardPlan(layout.grid, 34)
    assert to_svg(draw_board(kit, layout, plan)) == to_svg(draw_board(KITS["noir"], layout, plan))
    with pytest.raises(InputError, match="leaves out the family 'yellow'; write"):
        kit.livery("yellow")


@pytest.mark.parametrize("theme", KITS)
def test_tokens_differ_by_shape_alone(theme):
    """With one colour for every family, only the emblems can tell them apart."""
    kit = KITS[theme]
    grey = {name: replace(it, colour="#999999") for name, it in kit.liveries.items()}
    kit = replace(kit, liveries=grey)
    tokens = [TokenFace(kind, family) for kind in ("don", "goon") for family in FAMILIES]
    images = to_images([draw_token(kit, token) for token in tokens], 10)
    for one, other in combinations([image.convert("L") for image in images], 2):
        changed_mm2 = sum(ImageChops.difference(one, other).histogram()[64:]) / 100
        assert changed_mm2 > 3


def test_the_low_ink_board_takes_little_ink():
    layout = Layout.load()
    noir, light = (
        ink(to_image(draw_board(kit, layout, BoardPlan(layout.grid, 34)), 2))
        for kit in KITS.values()
    )
    assert light < 0.12 < 0.6 < noir


def test_the_board_names_every_hex_and_marks_every_start():
    layout = Layout.load()
    words = [
        t.text for t in texts_in(draw_board(KITS["noir"], layout, BoardPlan(layout.grid, 34)).items)
    ]
    assert all(words.count(name) == 1 for name in layout.grid.hexes)
    assert [words.count(initial) for initial in "DGPS"] == [5, 20, 8, 1]
    assert words.count("4 PLAYERS") == 2


def test_start_spaces_on_the_finished_board_have_their_familys_hue(built):
    layout = Layout.load()
    plan = BoardPlan.of_width(layout.grid, 400, square=True)
    with Image.open(built / "tabletopia/board.png") as image:
        hsv = image.convert("HSV")
    for name, family in layout.families.items():
        wanted = Image.new("RGB", (1, 1), KITS["noir"].livery(name).colour).convert("HSV")
        for x, y in map(plan.centre, family.hexes):
            hue = hsv.getpixel((round((x + 14) * 5), round(y * 5)))[0]
            assert abs((hue - wanted.getpixel((0, 0))[0] + 128) % 256 - 128) < 6
