"""Pictures as people's tools save them."""

import io

import pytest
from picture_games import BLUE, GOLD, GREEN, RED, is_near, quartered, svg
from PIL import Image, ImageCms, ImageOps

from tabletop import InputError
from tabletop.render.bleed import covering
from tabletop.render.fonts import Fonts
from tabletop.render.outline import Outline
from tabletop.render.picture_file import PictureFile
from tabletop.render.pixels import to_image

SIZE = (40, 20)


def face(path, has_mm=0):
    """At 10 px to the mm, with 3 mm of bleed."""
    return to_image(covering(PictureFile.open(path), Fonts.load(), Outline(*SIZE), has_mm, 3), 10)


def is_quartered(image, within=12):
    corners = {(5, 5): RED, (455, 5): GREEN, (5, 255): BLUE, (455, 255): GOLD}
    middle = {(226, 126): RED, (234, 134): GOLD}
    return all(is_near(image.getpixel(at), c, within) for at, c in (corners | middle).items())


@pytest.mark.parametrize(
    ("name", "mode", "dpi"),
    [
        ("a.png", "RGB", 300),
        ("a.png", "RGBA", 2400),
        ("a.JPG", "RGB", 2400),
        ("a.jpeg", "CMYK", 300),
        ("a.webp", "RGB", 300),
    ],
)
def test_any_format_covers_its_piece_and_its_edge_becomes_the_bleed(tmp_path, name, mode, dpi):
    quartered(SIZE, dpi, mode).save(tmp_path / name)
    assert is_quartered(face(tmp_path / name))


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_a_photograph_is_turned_as_its_camera_says(tmp_path, name):
    exif = Image.Exif()
    exif[0x0112] = 6
    quartered(SIZE, 900).rotate(90, expand=True).save(tmp_path / name, exif=exif)
    assert PictureFile.open(tmp_path / name).misfit(SIZE) < 0.01
    assert is_quartered(face(tmp_path / name))


def test_sixteen_bits_of_grey_keep_their_shade(tmp_path):
    Image.new("I;16", (400, 200), 0x8080).save(tmp_path / "a.png")
    assert face(tmp_path / "a.png").getcolors() == [(460 * 260, (128, 128, 128))]


def test_a_colour_profile_is_obeyed(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"tXYZ").replace(b"bXYZ", b"rXYZ").replace(b"tXYZ", b"bXYZ")
    Image.new("RGB", (400, 200), RED).save(tmp_path / "a.png", icc_profile=swapped)
    assert is_near(face(tmp_path / "a.png").getpixel((99, 99)), RED[::-1])


def test_a_pictures_own_bleed_is_used_and_the_rest_is_made(tmp_path):
    ImageOps.expand(quartered(SIZE, 254), 20, "black").save(tmp_path / "a.png")
    row = [face(tmp_path / "a.png", has_mm=2).getpixel((x, 60)) for x in (0, 28, 32)]
    assert row == [(0, 0, 0), (0, 0, 0), RED]


def test_an_svgs_text_is_drawn_though_its_font_is_unknown(tmp_path):
    words = '<text y="18" font-size="22" style="font-family:Nowhere">Hill</text>'
    (tmp_path / "a.svg").write_text(svg(words, SIZE))
    assert sum(face(tmp_path / "a.svg").convert("L").histogram()[:60]) > 5000
    (warning,) = PictureFile.open(tmp_path / "a.svg").warnings(SIZE)
    assert "turn the text into paths" in warning.message


@pytest.mark.parametrize(
    "inside",
    [
        '<image width="9" height="9" href="mine.png"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="../mine.png"/>',
        '<use href="other.svg#a"/>',
        '<style>@import "other.css";</style>',
        '<rect style="fill: URL( other.svg#a )"/>',
    ],
)
def test_an_svg_cannot_pull_in_another_file(tmp_path, inside):
    (tmp_path / "a.svg").write_text(svg(inside))
    with pytest.raises(InputError, match="cannot pull in other files"):
        PictureFile.open(tmp_path / "a.svg")


def test_nor_can_it_through_an_entity(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    entity = '<!DOCTYPE svg [<!ENTITY e SYSTEM "mine.txt">]>'
    (tmp_path / "a.svg").write_text(entity + svg("<text>&e;</text>"))
    with pytest.raises(InputError, match="damaged"):
        PictureFile.open(tmp_path / "a.svg")


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_half_a_picture_is_found_before_anything_is_drawn(tmp_path, kind):
    Image.effect_noise((300, 300), 50).save(whole := io.BytesIO(), kind)
    (path := tmp_path / f"a.{kind}").write_bytes(whole.getvalue()[: whole.tell() // 2])
    with pytest.raises(InputError, match=f"a.{kind}: damaged"):
        PictureFile.open(path)


def test_a_picture_past_the_limit_is_refused(tmp_path):
    Image.new("1", (13_000, 12_000)).save(tmp_path / "a.png")
    with pytest.raises(InputError, match="over the limit of 150,000,000 pixels"):
        PictureFile.open(tmp_path / "a.png")
