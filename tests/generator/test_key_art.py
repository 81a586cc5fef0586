"""The cover, the standees and the sky."""

from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from tabletop.art import city
from tabletop.art.anatomy import complexion
from tabletop.art.palette import Palette
from tabletop.art.party import scenery
from tabletop.art.wars import key
from tabletop.art.wars.covers import cover
from tabletop.art.wars.key import heavens
from tabletop.art.wars.standing import DON_MM, GOON_MM, draw_standee
from tabletop.art.wars.tokens import TokenFace
from tabletop.kit import Kit
from tabletop.render.colour import channels
from tabletop.render.drawing import Drawing, place
from tabletop.render.own_picture import pixels_of
from tabletop.render.pixels import to_image, to_images
from tabletop.wars import Layout

NOIR, LOW_INK, LAYOUT = Kit.load(), Kit.load("low-ink"), Layout.load()
SIZES = {"don": DON_MM, "goon": GOON_MM}
MAGENTA = (255, 0, 255)


def steps(image):
    """How far each pixel of a row or a column is from the next, in levels."""
    data = image.tobytes()
    pixels = [data[at : at + 3] for at in range(0, len(data), 3)]
    return [max(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in pairwise(pixels)]


def share(image, colour):
    counts = {each: n for n, each in image.getcolors(1 << 24)}
    return counts.get(colour, 0) / (image.width * image.height)


def kit_with(folder, name):
    (folder / "art").mkdir()
    Image.new("RGB", (400, 400), MAGENTA).save(folder / "art" / f"{name}.png")
    return Kit.load(folder=folder)


@pytest.mark.parametrize("x", [2, 50])  # The second is up the middle of a searchlight.
def test_the_sky_has_no_step_over_two_levels(x):
    image = to_image(Drawing(100, 100, tuple(city.sky(NOIR.theme, 100, 100, [((50, 140), 0)]))), 9)
    found = steps(image.crop((9 * x, 0, 9 * x + 1, 900)))
    assert max(found) <= 2
    assert sum(found) > 150


def test_nor_has_the_glow_behind_a_portrait():
    p = Palette.of(NOIR.theme, "#c2281f")
    found = steps(pixels_of(scenery.glow(p, (0, 90)), (0, 5, 1, 60), 12).crop((0, 0, 1, 720)))
    assert max(found) <= 2
    assert sum(found) > 40


def test_nor_has_the_covers_sky_between_its_rays():
    p = Palette.of(NOIR.theme, "#2f84e4")
    found = steps(pixels_of(heavens.sky(p, p, 100, 0), (0, 60, 98, 1), 1470).crop((0, 0, 1470, 1)))
    edges = [at for at, step in enumerate(found) if step > 2]
    assert 1 + sum(b - a > 3 for a, b in pairwise(edges)) <= 16  # Eight rays cross this row.
    assert sum(step for step in found if step <= 2) > 80


@pytest.mark.parametrize("kit", [NOIR, LOW_INK], ids=["noir", "low-ink"])
@pytest.mark.parametrize("back", [False, True])
def test_standees_tell_their_families_in_grey_from_across_a_table(kit, back):
    """At 1.5 m the eye makes out about two pixels to the mm."""
    goons = [
        draw_standee(kit, TokenFace("goon", name), GOON_MM, back=back) for name in kit.liveries
    ]
    emblems = [image.convert("L").crop((13, 53, 31, 72)) for image in to_images(goons, 2)]
    for one, other in combinations(emblems, 2):
        assert sum(ImageChops.difference(one, other).histogram()[48:]) >= 0.08 * 18 * 19


@pytest.mark.parametrize("size", [None, (19.05, 42.5)])
def test_the_don_is_clearly_taller_even_on_a_card_of_a_goons_size(size):
    def stature(kind):
        drawing = draw_standee(NOIR, TokenFace(kind, "purple"), size or SIZES[kind])
        red, green, blue = to_image(drawing, 12).split()
        dark = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: v < 120)
        _, top, _, foot = dark.filter(ImageFilter.MinFilter(7)).getbbox()  # Less the lines.
        return foot - top

    assert stature("don") > 1.3 * stature("goon")


def test_a_standee_has_its_bleed_and_another_back():
    face = TokenFace("don", "blue")
    sides = [draw_standee(NOIR, face, DON_MM, 3, back=back) for back in (False, True)]
    assert [side.size for side in sides] == [(30, 54)] * 2
    front, back = to_images(sides, 2)
    assert front.getpixel((0, 0)) == back.getpixel((59, 107)) == (0x2F, 0x84, 0xE4)
    assert max(ImageStat.Stat(ImageChops.difference(front, back)).mean) > 10


def test_a_users_figure_stands_in_place_of_ours(tmp_path):
    kit = kit_with(tmp_path, "blue-don")
    faces = [TokenFace("don", "blue"), TokenFace("don", "red")]
    blue, red = to_images([draw_standee(kit, face, DON_MM) for face in faces], 4)
    assert share(blue, MAGENTA) > 0.5
    assert share(red, MAGENTA) == 0


def test_a_users_cover_replaces_the_whole_picture(tmp_path):
    image = to_image(cover(kit_with(tmp_path, "cover"), LAYOUT, 1), 1)
    assert share(image.crop((15, 70, 185, 185)), MAGENTA) == 1


@pytest.mark.parametrize("size", [(196, 356), (196, 246), (200, 200), (450, 200), (510, 200)])
def test_nobody_stands_in_the_title(size):
    stage = key.Stage(*size)
    behind_title = pixels_of([place(key.cast(NOIR, LAYOUT, stage))], stage.title, 100)
    assert share(behind_title, (255, 255, 255)) == 1


@pytest.mark.parametrize(("glow", "ink"), [("#ffd97a", "#16365a"), ("#4f8f84", "#0d1c1e")])
@pytest.mark.parametrize("depth", [0, 1, 2])
def test_skin_stays_warm_under_any_lamp(glow, ink, depth):
    p = Palette.of(replace(NOIR.theme, glow=glow, ink=ink), "#2f84e4")
    for red, green, blue in map(channels, complexion(p, depth)):
        assert red > 1.1 * max(green, blue)


def test_the_low_ink_cover_is_light():
    grey = to_image(cover(LOW_INK, LAYOUT, 1), 2).convert("L")
    assert ImageStat.Stat(grey).mean[0] > 0.8 * 255
