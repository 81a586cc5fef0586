"""The print files, measured as a printer would put them on paper."""

import re
from xml.etree import ElementTree

import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from tabletop.render.paper import PAPERS
from tabletop.targets.print.tiling import tile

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


@each_paper
def test_four_sheets_cut_and_glued_make_the_poster(built, paper):
    sheets = list(pictures(built / f"print/board-{paper}.pdf"))
    assert len(sheets) == 4
    board = Image.new("RGB", (400 * PX_PER_MM, 370 * PX_PER_MM))
    for n, sheet in enumerate(sheets):
        row, column = divmod(n, 2)
        left, top = 10 + 5 * column, 10 + 5 * row  # Half of each overlap is cut off.
        piece = sheet.crop([PX_PER_MM * mm for mm in (left, top, 215, 200)])
        board.paste(piece, (200 * PX_PER_MM * column, 185 * PX_PER_MM * row))
    poster = next(pictures(built / "print/board-poster.pdf"))
    poster = poster.crop([PX_PER_MM * mm for mm in (10, 10, 410, 380)])
    soft = [image.filter(ImageFilter.BoxBlur(2)) for image in (board, poster)]
    assert ImageChops.difference(*soft).convert("L").getextrema()[1] < 50


@given(st.floats(80, 1900), st.sampled_from(list(PAPERS.values())))
def test_tiles_cover_any_board_within_the_margins(width, paper):
    tiling = tile(width, width * 0.925, paper)
    across = [each.window for each in tiling.tiles if each.row == 0]
    assert sum(window[2] for window in across) - 10 * (len(across) - 1) == pytest.approx(width)
    for _, _, wide, high in (each.window for each in tiling.tiles):
        assert wide <= tiling.sheet.width - 20 + 1e-6
        assert high <= tiling.sheet.height - 20 + 1e-6
    x, y, wide, high = tiling.tiles[-1].window
    assert (x + wide, y + high) == pytest.approx((width, width * 0.925))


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
