"""The print files, measured as a printer would put them on paper."""

import re
from dataclasses import replace
from functools import partial
from xml.etree import ElementTree

import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jobs import files_of, stock_order, thing
from PIL import Image, ImageChops, ImageFilter, ImageOps
from pypdf import PdfReader

from tabletop.box.components import Landmark
from tabletop.render.drawing import Drawing
from tabletop.render.impose import imprints_in
from tabletop.render.paper import PAPERS
from tabletop.targets.print import board as print_board
from tabletop.targets.print.tiling import tile
from tabletop.wars.layout import Layout, built_in_boards
from tabletop.wars.starts import starts

MM = 25.4 / 72
PX_PER_MM = 4
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
each_paper = pytest.mark.parametrize("paper", SIZES)


def pictures(path, px_per_mm=PX_PER_MM):
    for page in pdfium.PdfDocument(path):
        width, height = (side * MM * px_per_mm for side in page.get_size())
        picture = page.render(scale=MM * px_per_mm).to_pil().convert("RGB")
        yield picture.resize((round(width), round(height)))


def centre_of(page, word):
    text = page.get_textpage()
    start, end = re.search(r"\s*".join(word), text.get_text_range()).span()
    left, bottom, _, top = text.get_charbox(start, loose=True)
    right = text.get_charbox(end - 1, loose=True)[2]
    return (left + right) / 2 * MM, (top + bottom) / 2 * MM


def test_the_posters_hexes_are_34_mm_apart(built):
    page = pdfium.PdfDocument(built / "print/board-poster.pdf")[0]
    assert centre_of(page, "f9")[0] - centre_of(page, "f2")[0] == pytest.approx(238, abs=0.05)
    assert centre_of(page, "k8")[1] - centre_of(page, "a3")[1] == pytest.approx(294.45, abs=0.05)


def test_the_poster_says_where_to_trim_and_not_to_scale(built):
    reader = PdfReader(built / "print/board-poster.pdf")
    trim, bleed = reader.pages[0].trimbox, reader.pages[0].bleedbox
    sizes = [side * MM for side in (trim.width, trim.height, bleed.width)]
    assert sizes == pytest.approx([400, 370, 406], abs=0.01)
    assert reader.viewer_preferences["/PrintScaling"] == "/None"


@pytest.mark.parametrize("stem", ["board", "tokens", "diagrams"])
@each_paper
def test_every_sheet_is_vector_at_true_size_with_a_ruler(built, stem, paper):
    for page in pdfium.PdfDocument(built / f"print/{stem}-{paper}.pdf"):
        assert sorted(side * MM for side in page.get_size()) == pytest.approx(
            SIZES[paper], abs=0.01
        )
        assert not list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
        (x1, y1), (x2, y2) = centre_of(page, "20"), centre_of(page, "90")
        assert abs(x2 - x1) + abs(y2 - y1) == pytest.approx(70, abs=0.05)
        assert "100%" in page.get_textpage().get_text_bounded()


@pytest.mark.parametrize(("paper", "seam"), [("a4", 174), ("letter", 172)])
def test_four_sheets_cut_and_glued_make_the_poster(built, paper, seam):
    sheets = list(pictures(built / f"print/board-{paper}.pdf"))
    assert len(sheets) == 4
    board = Image.new("RGB", (400 * PX_PER_MM, 370 * PX_PER_MM))
    for n, sheet in enumerate(sheets):
        row, column = divmod(n, 2)
        left, top = 10 + column, 6.5 + row  # The dashed lines go, with 1 mm of the board.
        piece = sheet.crop([PX_PER_MM * mm for mm in (left, top, 240, 205)])
        board.paste(piece, (187 * PX_PER_MM * column, seam * PX_PER_MM * row))
    poster = next(pictures(built / "print/board-poster.pdf"))
    poster = poster.crop([PX_PER_MM * mm for mm in (10, 10, 410, 380)])
    soft = [image.filter(ImageFilter.BoxBlur(2)) for image in (board, poster)]
    within_the_trim_line = ImageOps.crop(ImageChops.difference(*soft), PX_PER_MM)
    assert within_the_trim_line.convert("L").getextrema()[1] < 50


@given(st.floats(80, 1900), st.sampled_from(list(PAPERS.values())), st.lists(st.floats(0, 1)))
def test_tiles_cover_any_board_within_the_margins(width, paper, shares):
    marks = [Landmark((width * share, width * share**2), 11) for share in shares]
    tiling = tile(width, width * 0.925, paper, marks)
    assert len(tiling.tiles) == len(tile(width, width * 0.925, paper).tiles)
    across = [each.window for each in tiling.tiles if each.row == 0]
    assert sum(window[2] for window in across) - 10 * (len(across) - 1) == pytest.approx(width)
    for x, y, wide, high in (each.place for each in tiling.tiles):
        assert min(x, y, tiling.sheet.width - x - wide, tiling.sheet.height - y - high) > 6.35
    x, y, wide, high = tiling.tiles[-1].window
    assert (x + wide, y + high) == pytest.approx((width, width * 0.925))


# How often a seam must cross a start space's ring, on A4 and Letter, unless a sheet is added.
CROSSINGS = {"big-city": (3, 12), "downtown": (0, 2), "harbour": (2, 1)}


@pytest.mark.parametrize("name", built_in_boards())
@each_paper
def test_seams_miss_the_start_spaces_and_ink_keeps_a_quarter_inch_clear(name, paper, tmp_path):
    order = stock_order(layout=(layout := Layout.load(name)), paper=paper)
    board = thing(order, "board")
    board = replace(board, face=partial(black, board.outline))
    path = tmp_path / "board.pdf"
    path.write_bytes(files_of([next(print_board.jobs(order, name, [board]))])[f"board-{paper}.pdf"])
    seams = set()
    for ((imprint, _),) in imprints_in(path):
        for axis, side in enumerate(board.outline.size):
            start = min(point[axis] for point in imprint.window) - imprint.at[axis] + side / 2
            seams |= {(axis, round(start + 1, 2))} if start > 1 else set()
    spaces = {board.snaps[start.at] for start in starts(layout)}
    ring = 10.9 * board.cell_mm / 34
    crossed = sum(abs(at[axis] - seam) < ring for at in spaces for axis, seam in seams)
    assert crossed <= CROSSINGS.get(name, (0, 0))[paper == "letter"]
    for sheet in pictures(path):
        left, top, right, bottom = ImageChops.invert(sheet).getbbox()
        assert min(left, top, sheet.width - right, sheet.height - bottom) >= 25  # 6.35 mm.


def black(outline, bleed_mm):
    return Drawing(*outline.size, ()).bled(bleed_mm, "#000000")


@each_paper
def test_every_cut_runs_through_a_tokens_bleed(built, paper):
    sizes = []
    for number, sheet in enumerate(pictures(built / f"print/tokens-{paper}.pdf", 8), 1):
        svg = ElementTree.parse(built / f"print/cut/tokens-{paper}-{number}.svg").getroot()
        assert {element.tag.split("}")[1] for element in svg.iter()} <= {"svg", "defs", "path"}
        assert svg.get("width") == f"{SIZES[paper][0]}mm"
        for cut in svg.iterfind("*[@stroke='#ff0000']"):
            left, y, radius = map(float, re.findall(r"[\d.]+", cut.get("d"))[:3])
            sizes.append(2 * radius)
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                bleed, beyond = (
                    sheet.getpixel((8 * (left + radius + dx * r), 8 * (y + dy * r)))
                    for r in (radius + 1.3, radius + 1.8)
                )
                assert (min(bleed) < 200, min(beyond) > 240) == (True, True)
    # Five Dons; each family's 4 goons and 12 spares; 8 pistols and the sniper.
    assert sorted(sizes) == [19.05] * 9 + [25.4] * 85


def test_every_pdf_declares_a_version_that_has_its_features(built):
    assert {path.read_bytes()[:8] for path in built.rglob("*.pdf")} == {b"%PDF-1.7"}


def test_the_boards_svg_needs_no_fonts(built):
    svg = ElementTree.parse(built / "print/board.svg").getroot()
    assert (svg.get("width"), svg.get("height"), svg.get("viewBox")) == (
        "400mm",
        "370mm",
        "0 0 400 370",
    )
    assert svg.find(".//{*}text") is None
