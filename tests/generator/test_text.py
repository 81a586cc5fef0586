"""Users' text is drawn whole and as text, or refused by name."""

import json
from dataclasses import replace
from xml.etree import ElementTree

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops

from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.errors import InputError
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, texts_in
from tabletop.render.misfits import collecting
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import to_images
from tabletop.render.svg import to_svg
from tabletop.wars import Layout

KIT = Kit.load()


def board_named(name, kit=KIT):
    layout = replace(Layout.load(), name=name)
    return draw_board(kit, layout, BoardPlan(layout.grid, 34))


def test_markup_in_a_name_stays_text_in_svg():
    svg = ElementTree.fromstring(to_svg(board_named('</title><g id="x"/>&')))
    assert svg.find("{*}title").text == '</title><g id="x"/>&'
    assert svg.find(".//*[@id='x']") is None


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(InputError, match=r"no font has '黑' \(U\+9ED1 .* add a font that does"):
        board_named("Port 黑")


def test_a_users_font_supplies_what_ours_lack():
    with pytest.raises(InputError, match="BITCOIN SIGN"):
        board_named("₿ Street")
    kit = Kit.load(fonts=[KIT.fonts.heading.faces[0].path])
    page = pdfium.PdfDocument(to_pdf([board_named("₿ Street", kit)]))[0]
    assert "₿" in page.get_textpage().get_text_bounded()


def test_a_name_that_cannot_fit_is_named():
    with pytest.raises(InputError, match=r"'W{90}' does not fit its .* mm; shorten it"):
        board_named("W" * 90)


def test_a_long_name_keeps_every_word_in_one_face():
    name = "The last night of Казино Royale"
    (title,) = {t.setting for t in texts_in(board_named(name).items) if t.text == name.upper()}
    assert all(map(title.faces[0].has, title.text))


@pytest.mark.parametrize("style", vars(KIT.fonts))
def test_outlined_text_lies_where_live_text_does(style):
    text = getattr(KIT.fonts, style).line("AVA fills Café 19", 50, 8, 9, "#000000", tracking=0.05)
    pages = [Drawing(100, 16, (item,)) for item in (text, text.outlined)]
    live, outlined = (ImageChops.invert(image).getbbox() for image in to_images(pages, 10))
    assert live == pytest.approx(outlined, abs=2)


def test_a_build_names_every_text_that_it_cannot_set_and_writes_nothing(tabletop, tmp_path):
    long = "Viel zu viele Worte. " * 14
    roles = {"mafia": {"night": long, "name": "黑手党"}, "normal": {"goal": f"Nein. {long}"}}
    (tmp_path / "roles.json").write_text(json.dumps({"format": 1, "roles": roles}))
    translated = f'msgctxt "pieces"\nmsgid "Pistol"\nmsgstr "{"Pistole" * 9}"\n'
    (tmp_path / "de.po").write_text(translated)
    board = tmp_path / "long.board"
    board.write_text(json.dumps(Layout.load().to_json() | {"name": "W" * 90}))
    given = "--tokens", tmp_path, "--board", board, "--language", "de", "--only", "gamecrafter"
    run = tabletop("build", *given, "--out", tmp_path / "out")
    assert run.code == 2
    for place in (
        "roles.json: roles.mafia.night: ",
        "roles.json: roles.mafia.name: no font has",
        "roles.json: roles.normal.goal: ",
        "de.po: line 2, msgid 'Pistol': ",
        "long.board: name: ",
    ):
        assert run.err.count(place) == 1
    assert "add a font that does with --font FILE\n" in run.err
    assert not (tmp_path / "out").exists()


def test_after_a_misfit_text_is_still_set_but_no_pixels_are_drawn():
    images = []
    with collecting() as misfits:
        board_named("W" * 90)
        images += to_images([board_named("Port 黑")], 1)
    assert [misfit.text for misfit in misfits][:2] == ["W" * 90, "PORT 黑"]
    assert images == []
