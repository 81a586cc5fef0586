"""Pictures as people's tools save them."""

import io

import pytest
from picture_games import BLUE, GOLD, GREEN, RED, is_near, quartered, svg
from PIL import Image, ImageCms, ImageDraw, ImageOps

from tabletop import InputError
from tabletop.render.bleed import covering
from tabletop.render.fonts import Fonts
from tabletop.render.outline import CARD_CORNER_MM, Outline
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


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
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


def test_an_svgs_font_may_be_given_in_shorthand(tmp_path):
    (tmp_path / "a.svg").write_text(svg('<text y="18" style="font:22px Nowhere">Hill</text>', SIZE))
    assert sum(face(tmp_path / "a.svg").convert("L").histogram()[:60]) > 5000


def test_a_picture_is_known_by_what_is_in_it(tmp_path):
    quartered(SIZE).save(tmp_path / "a.svg", "PNG")
    (tmp_path / "a.png").write_text(svg('<rect width="40" height="20" fill="#c81e28"/>', SIZE))
    assert is_quartered(face(tmp_path / "a.svg"))
    assert is_near(face(tmp_path / "a.png").getpixel((99, 99)), RED)


@pytest.mark.parametrize("size", ['width="50mm"', 'height="9pt"', 'width="100%" height="30"'])
def test_an_svg_with_half_a_size_has_the_shape_of_its_view(tmp_path, size):
    (tmp_path / "a.svg").write_text(svg("", SIZE).replace("<svg", f"<svg {size}"))
    assert PictureFile.open(tmp_path / "a.svg").misfit(SIZE) < 0.001


SQUARE = '<rect width="9" height="9"/>'


@pytest.mark.parametrize(
    ("inside", "words"),
    [
        ("", "shows nothing"),
        ('<rect x="99" width="9" height="9"/>', "shows nothing"),
        (f"{SQUARE}<flowRoot><flowPara>Hill</flowPara></flowRoot>", "a text box"),
        (f"{SQUARE}<meshgradient/>", "mesh gradient"),
        (f"{SQUARE}<style>rect {{ fill: var(--red) }}</style>", "CSS variables"),
        (f'{SQUARE}<image href="data:image/tiff;base64,AAAA"/>', "embed that as PNG"),
    ],
)
def test_what_an_svg_will_lose_is_told(tmp_path, inside, words):
    (tmp_path / "a.svg").write_text(svg(inside))
    (warning,) = PictureFile.open(tmp_path / "a.svg").warnings(SIZE)
    assert words in warning.message


def test_what_drawing_programs_leave_behind_is_no_cause_for_a_warning(tmp_path):
    illustrator = f"<switch><foreignObject>private</foreignObject>{SQUARE}</switch>"
    (tmp_path / "a.svg").write_text(svg(f"{illustrator}<flowRoot/><text><tspan/></text>"))
    file = PictureFile.open(tmp_path / "a.svg")
    assert (file.is_vector, list(file.warnings(SIZE))) == (True, [])


@pytest.mark.parametrize("name", ["a.png", "a.webp"])
def test_an_animation_gives_its_first_frame_and_a_warning(tmp_path, name):
    first = quartered(SIZE)
    first.save(tmp_path / name, save_all=True, append_images=[first.rotate(180)])
    (warning,) = PictureFile.open(tmp_path / name).warnings(SIZE)
    assert "first frame" in warning.message
    assert is_quartered(face(tmp_path / name))


def test_a_damaged_profile_is_found_before_anything_is_drawn(tmp_path):
    quartered(SIZE).save(tmp_path / "a.png", icc_profile=b"not a profile")
    with pytest.raises(InputError, match="colour profile is damaged"):
        PictureFile.open(tmp_path / "a.png")


def test_a_card_with_rounder_corners_than_ours_still_bleeds_there(tmp_path):
    card = Image.new("RGBA", (400, 200))
    ImageDraw.Draw(card).rounded_rectangle((0, 0, 399, 199), 55, RED)
    card.save(tmp_path / "a.png")
    outline = Outline(*SIZE, corner=CARD_CORNER_MM)
    drawn = covering(PictureFile.open(tmp_path / "a.png"), Fonts.load(), outline, 0, 3)
    assert [c for _, c in to_image(drawn, 10).getcolors() if not is_near(c, RED)] == []


def test_a_hexagon_that_brings_some_bleed_has_no_white_tips(tmp_path):
    Image.new("RGB", (360, 406), RED).save(tmp_path / "a.png")
    outline = Outline(30, 34.64, "hexagon")
    drawn = covering(PictureFile.open(tmp_path / "a.png"), Fonts.load(), outline, 3, 3.2)
    image = to_image(drawn, 10)
    assert all(is_near(image.getpixel((182, y)), RED) for y in range(image.height))
