"""The smallest and the largest board go through every target."""

import json
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader

NAME = '<b>"Al" & $x #panic()'
TINY = json.loads((Path(__file__).parent / "tiny.json").read_bytes())
CLEAN = {"ok": True, "findings": []}


@pytest.fixture(scope="module")
def tiny(tabletop, tmp_path_factory):
    """Three lone Dons on 19 hexes, with markup for a name and edited token files."""
    folder = tmp_path_factory.mktemp("tiny")
    (folder / "board.json").write_text(json.dumps({**TINY, "name": NAME}))
    tabletop("tokens", folder)
    pieces = folder / "pieces.json"
    pieces.write_text(pieces.read_text().replace('"D", "size_mm": 25.4', '"B", "size_mm": 30'))
    options = ["--tokens", folder, "--hex-size", 40, "--paper", "letter"]
    run = tabletop("build", "--board", folder / "board.json", "--out", folder / "out", *options)
    assert run.code == 0, run.err
    return folder / "out"


def test_the_smallest_board_verifies(tabletop, tiny):
    assert tabletop("verify", tiny, "--json").json == CLEAN


def test_only_the_pieces_in_use_are_made(tiny):
    names = {path.stem for path in (tiny / "tabletopia/tokens").iterdir()}
    assert names == {"blue-don", "pink-don", "red-don", "pistol"}


def test_the_hex_size_and_token_files_reach_the_paper(tiny):
    trim = PdfReader(tiny / "print/board-poster.pdf").pages[0].trimbox
    assert trim.width * 25.4 / 72 == pytest.approx(5 * 40 * 400 / 374, abs=0.01)
    assert (tiny / "print/cut/tokens-letter-1.svg").read_text().count("A15 15") == 2 * 3


@pytest.mark.parametrize("stem", ["board-poster", "board-letter", "rules-letter"])
def test_markup_in_the_name_stays_text_in_pdf(tiny, stem):
    document = pdfium.PdfDocument(tiny / f"print/{stem}.pdf")
    assert NAME in document.get_metadata_value("Title")
    assert "#PANIC()" in document[0].get_textpage().get_text_bounded().upper().replace(" ", "")


def test_markup_in_the_name_stays_text_in_html(tiny):
    for page in ("index.html", "tabletopia/upload-guide.html"):
        html = (tiny / page).read_text("utf-8")
        assert "&lt;b&gt;" in html
        assert NAME not in html


@pytest.mark.slow
def test_brackets_in_a_name_and_very_small_goons_verify(tabletop, tmp_path):
    (tmp_path / "families.json").write_text('{"families": {"red": {"name": "Red [north]"}}}')
    (tmp_path / "pieces.json").write_text('{"pieces": {"goon": {"size_mm": 8}}}')
    (tmp_path / "role.json").write_text("{}")
    options = ["--tokens", tmp_path, "--paper", "a4", "--hex-size", 29.15]  # Goons of 7.8 mm.
    run = tabletop("build", *options, "--out", tmp_path / "out")
    assert (run.code, "role.json" in run.err) == (0, True)
    assert tabletop("verify", tmp_path / "out", "--json").json == CLEAN


@pytest.mark.slow
def test_the_largest_board_verifies(tabletop, tmp_path):
    tabletop("new", tmp_path / "city.json", "--radius", 11)
    options = ["--theme", "low-ink", "--paper", "a3"]
    run = tabletop("build", "--board", tmp_path / "city.json", "--out", tmp_path / "out", *options)
    assert run.code == 0, run.err
    assert tabletop("verify", tmp_path / "out", "--json").json == CLEAN
