"""Each check of a print shop's files finds its fault, and only that."""

import io
import zlib
from dataclasses import replace

import pytest
from jobs import run_here
from pypdf import PdfReader, PdfWriter

from tabletop.render.pdf_objects import as_pdf
from tabletop.targets import press
from tabletop.targets.base.built import Built


def codes(made, folder, damage=None):
    """What the checks find in the token sheet, whose pages are a front, a back and a die."""
    order, files = made
    reader = PdfReader(io.BytesIO(files["tokens.pdf"]))
    pdf = PdfWriter(clone_from=reader)
    pdf.pdf_header = reader.pdf_header
    if damage:
        damage(pdf)
    (folder / "press").mkdir()
    pdf.write(folder / "press/tokens.pdf")
    checks = press.checks(Built("press", replace(order, out=folder), {}))
    ours = (check for check in checks if check.arguments[1].path == "tokens.pdf")
    return {finding.code for check in ours for finding in run_here(check)}


def edit(page, change):
    def damage(pdf):
        content = pdf.pages[page].get_contents()
        content.set_data(change(content.get_data()))
        pdf.pages[page].replace_contents(content)

    return damage


def add(operations, resources=None):
    """On the die's page, which has a font."""

    def damage(pdf):
        edit(2, lambda data: data + b"\n" + operations)(pdf)
        pdf.pages[2]["/Resources"].update(as_pdf(resources or {}))

    return damage


def art(pdf):
    return pdf.pages[0]["/Resources"]["/XObject"]["/Art0"]


def picture(pdf):
    return art(pdf)["/Resources"]["/XObject"]["/p0"]


def blot(pdf):
    picture(pdf)._data = zlib.compress(picture(pdf).get_data()[:-4] + bytes([154] * 4))


def font(pdf):
    return pdf.pages[2]["/Resources"]["/Font"]["/f0"]["/DescendantFonts"][0]["/FontDescriptor"]


def intent(pdf):
    return pdf.root_object["/OutputIntents"][0]


BOX = b" 0 0 9 9 re f"
WORD = b" BT /f0 8 Tf (\\0\\1) Tj ET"


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda pdf: pdf.remove_page(1), "page-count"),
        (lambda pdf: pdf.pages[1].pop("/TrimBox"), "page-box"),
        (lambda pdf: setattr(pdf.pages[0], "bleedbox", pdf.pages[0].trimbox), "page-box"),
        (edit(0, lambda data: data.partition(b"\n")[2]), "piece-count"),
        (edit(1, lambda data: b"1 0 0 1 1 0 cm " + data), "piece-count"),
        (edit(2, lambda data: data.replace(b"/Die CS 1 SCN", b"1 0 1 RG")), "die-line"),
        (edit(2, lambda data: b" l ".join(data.rsplit(b" m ", 1))), "die-line"),
    ],
)
def test_a_fault_in_the_pages_is_found(in_rgb, tmp_path, damage, code):
    assert codes(in_rgb, tmp_path, damage) == {code}


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (add(b"1 0 0 rg" + BOX), "colour-space"),
        (add(b"/Glow sh"), "colour-space"),
        (lambda pdf: picture(pdf).update(as_pdf({"/ColorSpace": "/DeviceRGB"})), "colour-space"),
        (add(b".6 .4 .41 1 k" + BOX), "ink-limit"),
        (add(b"1 1 1 0 K 0 0 9 9 re S 0 g"), "ink-limit"),
        (blot, "ink-limit"),
        (add(b".6 .4 .4 1 k" + WORD), "black-text"),
        (add(b"/Veil gs", {"/ExtGState": {"/Veil": {"/ca": 0}}}), "transparency"),
        (lambda pdf: art(pdf).set_data(b"q Q"), "blank"),
        (lambda pdf: font(pdf).pop("/FontFile2"), "font"),
        (lambda pdf: pdf.root_object.pop("/OutputIntents"), "output-intent"),
        (lambda pdf: intent(pdf)["/DestOutputProfile"].set_data(b"other"), "output-intent"),
        (lambda pdf: setattr(pdf, "pdf_header", "%PDF-1.5"), "pdfx"),
        *(
            (lambda pdf, key=key: pdf._info.pop(key), "pdfx")
            for key in ("/Title", "/ModDate", "/Trapped", "/GTS_PDFXVersion")
        ),
    ],
)
def test_a_fault_in_cmyk_is_found(in_cmyk, tmp_path, damage, code):
    assert codes(in_cmyk, tmp_path, damage) == {code}


def test_a_file_without_an_id_is_found(in_cmyk, tmp_path):
    order, files = in_cmyk
    nameless = {"tokens.pdf": files["tokens.pdf"].replace(b"/ID [", b"/No [")}
    assert codes((order, nameless), tmp_path) == {"pdfx"}


def test_what_is_just_allowed_is_no_fault(in_cmyk, tmp_path):
    large = WORD.replace(b" 8 ", b" 18 ")
    assert codes(in_cmyk, tmp_path, add(b".6 .4 .4 1 k" + BOX + large + b" 0 g" + WORD)) == set()


def test_a_game_with_gradients_and_alpha_passes_every_check(in_cmyk, tmp_path):
    order, files = in_cmyk
    (tmp_path / "press").mkdir()
    for name, data in files.items():
        (tmp_path / "press" / name).write_bytes(data)
    checks = list(press.checks(Built("press", replace(order, out=tmp_path), {})))
    assert [run_here(check) for check in checks] == [[]] * 6
