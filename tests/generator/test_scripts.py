"""Any script is shaped, ordered and wrapped alike in PDF, pixels and SVG."""

# ruff: noqa: RUF001

import io
import json
from functools import cache
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageFilter
from pypdf import PdfReader

from tabletop.games.styled import typeset_styled
from tabletop.kit import Kit
from tabletop.language import Language
from tabletop.render.drawing import Drawing, Shape, place
from tabletop.render.fonts import Fonts
from tabletop.render.paper import PAPERS
from tabletop.render.paths import circle, rectangle
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import to_image, to_images

CASES = json.loads((Path(__file__).parents[1] / "cases/text.json").read_bytes())
CASES += [
    {"language": "ar", "text": "في الليل (3) تختار Mafia", "font": "NotoSansArabic-Regular.ttf"},
    {"language": "ta", "text": "இரவில் எல்லோரும்", "font": "NotoSansTamil-Regular.ttf"},
]
TEXT = {case["language"]: case for case in reversed(CASES)}
INK = "#000000"


def font_file(name):
    if not (path := next(Path("/usr/share/fonts").rglob(name), None)):
        pytest.skip(f"{name} is not installed; .ci/run names its package")
    return path


@cache
def fonts(code, name=None):
    return Fonts.load([font_file(name)] if name else [], Language.load(code))


def case_in(code):
    return fonts(code, TEXT[code]["font"]).body, TEXT[code]["text"]


def boxed(font, text, width=38):
    return Drawing(60, 30, tuple(font.paragraph(text, (5, 2, width, 26), 4, INK)))


def text_page(drawing):
    return pdfium.PdfDocument(to_pdf([drawing]))[0].get_textpage()


def lines_of(drawing):
    return text_page(drawing).get_text_range().replace("\ufffe", "-\n").splitlines()


def left_of(drawing, character):
    page = text_page(drawing)
    return page.get_charbox(page.get_text_range().index(character))[0]


def ink_box(drawing):
    return [side / 10 for side in ImageChops.invert(to_image(drawing, 10)).getbbox()]


def look_alike(*drawings):
    one, other = (image.filter(ImageFilter.BoxBlur(2)) for image in to_images(drawings, 16))
    return ImageChops.difference(one, other).convert("L").getextrema()[1] < 90


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["language"])
def test_outlines_look_like_the_live_text_and_both_stay_in_their_box(case):
    live = boxed(fonts(case["language"], case["font"]).body, case["text"])
    assert look_alike(live, Drawing(*live.size, tuple(text.outlined for text in live.items)))
    left, _, right, _ = ink_box(live)
    assert 4.7 <= left < right <= 43.3


def test_hebrew_is_flush_right_with_its_full_stop_at_the_left():
    font, _ = case_in("he")
    drawing = boxed(font, "אב 1920.")
    assert ink_box(drawing)[2] == pytest.approx(43, abs=0.5)
    assert sorted(".190בא", key=lambda character: left_of(drawing, character)) == list(".190בא")


def test_thai_wraps_without_spaces():
    assert len(lines_of(boxed(*case_in("th")))) > 2


@pytest.mark.parametrize("width", range(24, 44, 4))
def test_no_chinese_line_begins_with_punctuation(width):
    starts = [line[0] for line in lines_of(boxed(*case_in("zh"), width))]
    assert len(starts) > 2
    assert not set(starts) & set("，。")


def test_no_line_breaks_at_a_no_break_space():
    assert lines_of(boxed(*case_in("fr")))[1].startswith("«")


@pytest.mark.parametrize("text", [TEXT["de"]["text"], "Donaudampfschifffahrtsgesellschaft"])
def test_a_long_word_is_hyphenated_before_it_shrinks(text):
    assert boxed(fonts("de").body, text, 26).items[0].size == 4


def test_a_newline_starts_a_line():
    font, text = fonts("en").body, "One line\nand another"
    assert lines_of(boxed(font, text, 50)) == text.splitlines()
    assert lines_of(Drawing(60, 30, (font.line(text, 30, 15, 6, INK),))) == text.splitlines()


def test_an_emoji_keeps_its_colours():
    drawing = boxed(fonts("en", "NotoColorEmoji.ttf").body, "Mafia 🍎")
    red, green, _ = to_image(drawing, 10).split()
    assert ImageChops.subtract(red, green).getextrema()[1] > 100


@pytest.mark.parametrize("code", ["ar", "hi", "ta", "th"])
def test_joined_letters_are_never_spaced(code):
    font, text = case_in(code)
    assert font.width(text, 5, tracking=0.2) == font.width(text, 5)
    assert font.width("Don", 5, tracking=0.2) == pytest.approx(font.width("Don", 5) + 2)


@pytest.mark.parametrize(
    ("code", "text", "capitals"),
    [
        ("tr", "Şehir çetesi kapı", "ŞEHİR ÇETESİ KAPI"),
        ("de", "Große Familie", "GROSSE FAMILIE"),
        ("el", "Μάιος ή νύχτα, café", "ΜΑΪΟΣ Ή ΝΥΧΤΑ, CAFÉ"),
        ("el", "είναι αύριο", "ΕΙΝΑΙ ΑΥΡΙΟ"),
    ],
)
def test_capitals_follow_the_language(code, text, capitals):
    assert fonts(code).title.upper(text) == capitals


def test_groups_move_clip_and_cover_live_text_as_they_do_shapes():
    def scene(word):
        turned = place([place([word], 3, 1, turn=20, mirror=True)], 15, 15, turn=-40, scale=0.8)
        clipped = place([word], 45, 8, clip=circle(0, 0, 5))
        covered = place([word, Shape(rectangle(-3, -5, 6, 10), "#ffffff")], 45, 22)
        return Drawing(60, 30, (turned, clipped, covered))

    word = fonts("en").bold.line("Fjord", 0, 0, 9, INK)
    assert look_alike(scene(word), scene(word.outlined))
    assert text_page(scene(word)).get_text_range().count("Fjord") == 3


def test_a_chosen_font_leads_its_style_and_stands_behind_the_others():
    chosen = Fonts.load(chosen={"title": font_file("DejaVuSans.ttf")})
    for font, text, is_used in (chosen.title, "A", True), (chosen.body, "A", False):
        assert (b"DejaVu" in to_pdf([boxed(font, text)])) == is_used
    assert b"DejaVu" in to_pdf([boxed(chosen.body, "א")])


def test_a_pdf_states_its_language_and_a_document_runs_its_way(tmp_path):
    (template := tmp_path / "t.typ").write_text('#import "style.typ": *\n#show: book\n#data.word')
    kit = Kit.load(fonts=[font_file("DejaVuSans.ttf")], language="he-IL")
    document = typeset_styled(template, kit, PAPERS["a4"], "", {"word": "אב"}, {})
    for pdf in document, to_pdf([boxed(kit.fonts.body, "אב")]):
        assert PdfReader(io.BytesIO(pdf)).root_object["/Lang"] == "he-IL"
    page = pdfium.PdfDocument(document)[0].get_textpage()
    assert page.get_charbox(page.get_text_range().index("א"))[0] > 500
