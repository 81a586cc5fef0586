"""Pictures in a token folder's `art/`."""

import io
import json
from xml.etree.ElementTree import fromstring

import pytest
from jobs import run_here, stock_order, thing
from PIL import Image, ImageChops, ImageDraw, ImageStat

from tabletop import InputError
from tabletop.art.findings import findings
from tabletop.art.party.roles import Roles
from tabletop.art.slots import slots
from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.covers import cover
from tabletop.art.wars.rulebook import banner, family_badge, fan
from tabletop.art.wars.tokens import TokenFace, draw_token
from tabletop.kit import Kit
from tabletop.render.colour import channels
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import page_image, to_image, to_images
from tabletop.render.svg import to_svg
from tabletop.targets.base.artwork import artwork
from tabletop.targets.base.document_check import transparency_in
from tabletop.wars import Layout

LAYOUT = Layout.load()
PLAN = BoardPlan(LAYOUT.grid, 34)
MAGENTA, LIME = (255, 0, 255), (0, 255, 0)
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M2 2H7V7H2Z"/></svg>'


@pytest.fixture
def kit_with(tmp_path):
    def load(pictures, **files):
        (tmp_path / "art").mkdir(exist_ok=True)
        for name, picture in pictures.items():
            path = tmp_path / "art" / name
            path.write_text(picture) if isinstance(picture, str) else picture.save(path)
        for name, data in files.items():
            (tmp_path / f"{name}.json").write_text(json.dumps(data))
        return Kit.load(folder=tmp_path)

    return load


def plain(colour, size=(500, 480)):
    return Image.new("RGB", size, colour)


def cut_out(colour):
    image = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(image).ellipse((90, 90, 210, 210), (*colour, 255), (0, 0, 0, 128), 9)
    return image


def near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 12


def shows(image, colour):
    return any(count > 9 and near(seen, colour) for count, seen in image.getcolors(10**6))


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))


def test_a_familys_figure_wins_over_everyones_whatever_the_letter_case(kit_with):
    kit = kit_with({"DON.PNG": plain(LIME), "Blue-Don.jpeg": plain(MAGENTA)})
    faces = [TokenFace("don", "blue"), TokenFace("don", "red"), TokenFace("goon", "red")]
    blue, red, goon = to_images([draw_token(kit, face) for face in faces], 4)
    assert near(middle(blue), MAGENTA)
    assert near(middle(red), LIME)
    assert not shows(goon, LIME)
    assert shows(red, channels(kit.livery("red").colour))


def test_a_see_through_figure_stands_before_our_backdrop(kit_with):
    goon = TokenFace("goon", "blue")
    kits = kit_with({"goon.webp": cut_out(LIME)}), Kit.load()
    theirs, ours = to_images([draw_token(kit, goon) for kit in kits], 10)
    assert near(middle(theirs), LIME)
    assert near(theirs.getpixel((48, 115)), ours.getpixel((48, 115)))


def test_a_picture_that_is_saved_again_is_drawn_anew(kit_with):
    for colour in (LIME, MAGENTA):
        token = draw_token(kit_with({"don.png": plain(colour)}), TokenFace("don", "red"))
        assert near(middle(to_image(token, 2)), colour)


def test_the_backdrop_leaves_the_hexes_and_the_legend_as_they_were(kit_with):
    kits = kit_with({"board.png": plain("white")}), Kit.load()
    theirs, ours = to_images([draw_board(kit, LAYOUT, PLAN) for kit in kits], 1)
    hexes = (110, 60, 290, 310)
    assert near(theirs.getpixel((30, 330)), (255, 255, 255))
    assert ImageChops.difference(theirs.crop(hexes), ours.crop(hexes)).getbbox() is None
    assert ImageStat.Stat(theirs.crop((340, 12, 388, 60)).convert("L")).mean[0] < 70


def test_black_silhouettes_show_on_a_dark_board(kit_with):
    kit = kit_with({"pistol.svg": SQUARE, "logo.svg": SQUARE})
    x, y = PLAN.centre(LAYOUT.setup(3).pistols[0])
    board = to_image(draw_board(kit, LAYOUT, PLAN), 1)
    assert near(board.getpixel((round(x), round(y - 2))), channels(kit.theme.metal))
    assert near(board.getpixel((45, 32)), channels(kit.theme.text))


def test_the_rulebooks_pictures_show_theirs_with_no_transparency(kit_with, tmp_path):
    own = {"logo.png": cut_out(MAGENTA), "don.png": cut_out(LIME), "heart.svg": SQUARE}
    kit = kit_with(own)
    dons = fan(kit, [TokenFace("don", "pink")])
    pdf = tmp_path / "pictures.pdf"
    pdf.write_bytes(to_pdf([banner(kit, LAYOUT, "Rules"), dons, family_badge(kit, "pink")]))
    assert list(transparency_in(pdf)) == []
    assert shows(page_image(pdf, 0, (372, 132)), MAGENTA)
    assert shows(page_image(pdf, 1, (90, 90)), LIME)
    front = to_image(cover(kit, LAYOUT, 0.8), 1)
    assert shows(front, MAGENTA)
    assert shows(front, LIME)


def test_no_card_is_told_by_its_darkness_its_edge_or_its_way_up(kit_with, tmp_path):
    back = plain(LIME, (825, 1125))
    back.paste(MAGENTA, (0, 700, 825, 1125))
    roles = {"roles": {"doctor": {"picture": "art/Witch.png"}}}
    own = {"gangster.png": plain("white"), "witch.png": plain("black"), "card-back.png": back}
    kit = kit_with(own, roles=roles)
    pages = run_here(artwork([thing(stock_order(tokens=tmp_path), "roles")]))
    *faces, back = (page_image(*page[:2], (140, 190)) for page in pages)
    greys = [ImageStat.Stat(face.convert("L")).mean[0] for face in faces]
    assert max(greys) - min(greys) < 0.05 * 255
    assert len({face.crop((0, 0, 12, 190)).tobytes() for face in faces}) == 1
    assert near(back.getpixel((70, 170)), LIME)
    told = sorted(finding.code for finding in findings(kit))
    assert told == ["one-way-back", "uneven-portrait", "uneven-portrait"]


def test_portraits_that_match_and_a_two_way_back_are_left_alone(kit_with):
    pale = {f"{name}.png": plain("#ddd") for name in ("gangster", "flapper", "sleuth", "physician")}
    assert findings(kit_with(pale | {"card-back.png": plain(LIME, (750, 1050))})) == []


@pytest.mark.parametrize(
    ("name", "size", "code", "words"),
    [
        ("pistole.png", (400, 400), "unknown-picture", "did you mean 'pistol'?"),
        ("don_blue.png", (400, 400), "unknown-picture", "did you mean 'blue-don'?"),
        ("detective.png", (400, 400), "unknown-picture", "did you mean 'sleuth'"),
        ("don.gif", (400, 400), "unread-file", "save it as PNG"),
        ("don.png", (60, 60), "low-resolution", "80 dpi"),
        ("don.png", (800, 400), "wrong-shape", "50% of it is cut off"),
    ],
)
def test_a_doubtful_picture_gets_a_warning(kit_with, name, size, code, words):
    (finding,) = findings(kit_with({name: plain(LIME, size)}))
    assert (finding.code, finding.severity) == (code, "warning")
    assert name in finding.message
    assert words in finding.message


def test_every_fault_of_the_pictures_is_told_at_once(kit_with):
    own = {"don.png": plain(LIME), "Don.jpg": plain(LIME), "goon.png": "no", "logo.svg": "<svg"}
    with pytest.raises(InputError) as refusal:
        kit_with(own)
    twice, goon, logo = str(refusal.value).splitlines()
    assert "keep only one" in twice
    assert ("goon.png" in goon, "logo.svg" in logo) == (True, True)


def test_a_letter_in_an_svg_that_no_font_has_is_refused(kit_with):
    with pytest.raises(InputError, match=r"logo\.svg: no font has"):
        kit_with({"logo.svg": SQUARE.replace("<path", '<text y="5">&#x9ed1;</text><path')})


def test_a_role_cannot_name_a_picture_that_is_not_there(kit_with):
    kit = kit_with({"witch.png": plain(LIME)}, roles={"roles": {"doctor": {"picture": "wich"}}})
    with pytest.raises(InputError, match=r"roles\.doctor\.picture: .*did you mean 'witch'"):
        Roles.load(kit)


def test_a_new_folder_has_a_guide_for_each_picture_and_words_to_correct(tabletop, tmp_path):
    assert tabletop("tokens", tmp_path, "--language", "DE").code == 0
    kit, listed = Kit.load(folder=tmp_path, language="de"), tmp_path / "guides/pictures.txt"
    for name, slot in slots(kit).items():
        assert f"\n{name} " in listed.read_text("utf-8")
        assert (
            Image.open(io.BytesIO((tmp_path / f"guides/{name}.png").read_bytes())).size == slot.px
        )
    assert (dict(kit.pictures), findings(kit)) == ({}, [])
    assert 'msgid "Goon"\nmsgstr "Handlanger"' in (tmp_path / "de.po").read_text("utf-8")


def test_the_boards_svg_is_all_in_layers_at_its_top_level():
    root = fromstring(to_svg(draw_board(Kit.load(), LAYOUT, PLAN)))
    drawn = [each for each in root if not each.tag.endswith(("defs", "title"))]
    names = [each.get("{http://www.inkscape.org/namespaces/inkscape}label") for each in drawn]
    assert names == ["Ground", "Backdrop", "Hexes", "Frame", "Title", "Legend", "Spaces and names"]
