import io
from collections import Counter
from dataclasses import replace

import pytest
from jobs import files_of, thing
from PIL import ImageChops, ImageOps
from pypdf import PdfReader, PdfWriter, Transformation

from tabletop.art.party.roles import CARD_SIZES, POKER
from tabletop.render.drawing import Drawing, Shape
from tabletop.render.paper import MARGIN_MM, PAPERS
from tabletop.render.paths import circle
from tabletop.render.pdf import POINTS_PER_MM, to_pdf
from tabletop.render.pixels import page_image, page_sizes, texts_within
from tabletop.targets.base.built import Built
from tabletop.targets.print import card_check, cards
from tabletop.targets.print.card_slots import METHODS, back_slot, deck_path, face_slots

A4, LETTER = PAPERS["a4"], PAPERS["letter"]
FLIPS = {"long-edge": ImageOps.mirror, "short-edge": ImageOps.flip}


def roles_path(paper, method):
    return deck_path("roles", paper, method)


def printed(edition):
    return files_of(cards.jobs(edition, "Mafia", [thing(edition, "roles")]))


def sheets(edition, method="long-edge"):
    return printed(edition)[roles_path(A4, method)]


def picture(pdf, page, paper=A4, px_per_mm=10):
    size = round(paper.width * px_per_mm), round(paper.height * px_per_mm)
    return page_image(pdf, page, size).convert("L")


def card_area(page):
    """Where a page is dark over whole 2 mm squares, which leaves out marks and captions."""
    dark = page.point(lambda grey: 255 * (grey < 235))
    return dark.reduce(8).point(lambda share: 255 * (share > 250))


def ink_box(page):
    return page.point(lambda grey: 255 * (grey < 128)).getbbox()


@pytest.mark.parametrize(
    ("paper", "method"), [(A4, "long-edge"), (LETTER, "short-edge"), (A4, "fold")]
)
def test_all_19_rendered_backs_are_the_same_to_their_edges(built, paper, method):
    pdf = (built / "print" / roles_path(paper, method)).read_bytes()
    pages, backs = range(len(page_sizes(pdf))), []
    for page in pages if method == "fold" else pages[1::2]:
        sheet = picture(pdf, page, paper)
        for face in face_slots(paper, POKER, method)[: 19 - len(backs)]:
            x, y, width, height = (
                int(10 * mm + 0.25) for mm in back_slot(face, paper, method, (0, 0)).rect
            )
            backs.append(sheet.crop((x, y, x + width, y + height)))
    assert len(backs) == 19
    assert backs[0].getextrema()[1] > 200
    assert max(ImageChops.difference(back, backs[0]).getextrema()[1] for back in backs) <= 8


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("method", METHODS)
def test_the_sheets_hold_the_whole_deck_with_the_mafia_spread_out(built, paper, method):
    pdf = (built / "print" / roles_path(paper, method)).read_bytes()
    pages = [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]
    goals = {"Outlast": 4, "Vote out all": 12, "Help to vote": 2, "Run a fair": 1}
    assert {goal: "".join(pages).count(goal) for goal in goals} == goals
    assert max(page.count("Outlast") for page in pages) <= 2


@pytest.mark.parametrize("method", FLIPS)
def test_backs_lie_behind_the_faces_of_a_part_filled_sheet(edition, method):
    pdf = sheets(edition(players=4), method)
    front, back = picture(pdf, 0, A4, 4), FLIPS[method](picture(pdf, 1, A4, 4))
    faces, backs = card_area(front), card_area(back)
    assert faces.histogram()[255] > 6000
    assert ImageChops.subtract(faces, backs).histogram()[255] < 60


def test_a_folded_sheet_puts_its_backs_behind_its_faces(edition):
    page = picture(sheets(edition(players=4), "fold"), 1, A4, 4)
    left, _, right, _ = card_area(page).getbbox()
    assert left + right == page.width // 8


def test_the_offset_moves_the_backs_and_nothing_else(edition):
    plain, moved = (sheets(edition(players=4, back_offset_mm=mm)) for mm in ((0, 0), (1.5, -2)))
    assert picture(plain, 0, A4, 2) == picture(moved, 0, A4, 2)
    before, after = (
        ink_box(picture(pdf, 1, A4, 4).crop((0, 0, 840, 1100))) for pdf in (plain, moved)
    )
    assert [(b - a) / 4 for a, b in zip(before, after, strict=True)] == [1.5, -2, 1.5, -2]


def test_cut_marks_are_a_poker_card_apart(built):
    back = picture((built / "print/roles-a4.pdf").read_bytes(), 1)
    left, top, _, _ = ink_box(back)

    def marks(strip):
        dark = [n for n, grey in enumerate(strip.tobytes()) if grey < 160]
        starts = [n for n in dark if n - 1 not in dark]
        return [(n - starts[0]) / 10 for n in starts]

    assert marks(back.crop((0, top + 5, 2100, top + 6))) == pytest.approx([0, 88.9, 177.8], abs=0.1)
    down = marks(back.crop((left + 5, 0, left + 6, 2970)))
    assert down == pytest.approx([63.5 * n for n in range(5)], abs=0.1)


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize(
    "name", ["roles-{}", "roles-{}-short-edge", "roles-{}-fold", "calibration-{}"]
)
def test_nothing_is_printed_in_the_margin(built, paper, name):
    pdf = (built / "print" / f"{name.format(paper.name)}.pdf").read_bytes()
    for page in (0, 1):
        left, top, right, bottom = (px / 2 for px in ink_box(picture(pdf, page, paper, 2)))
        assert min(left, top, paper.width - right, paper.height - bottom) >= MARGIN_MM - 0.5


@pytest.mark.parametrize("method", FLIPS)
def test_the_calibration_spot_shows_in_the_ring_of_the_right_file(built, method):
    pdf = (built / "print/calibration-a4.pdf").read_bytes()
    front = picture(pdf, 0, A4, 4)
    front.paste(255, (0, 660, *front.size))  # The numbered steps have dark marks too.
    left, top, right, bottom = card_area(FLIPS[method](front)).getbbox()
    x, y = left + right, top + bottom  # Twice the mean, in squares of 2 mm.
    assert texts_within(pdf, 1, [(x - 25, y + 11, 50, 10)])[0].strip() == roles_path(A4, method)


def test_each_tick_of_the_calibration_gauge_lies_where_its_number_says(edition):
    pdf = printed(edition(players=4))["calibration-a4.pdf"]
    front, back = picture(pdf, 0), picture(pdf, 1)
    line = sum(ink_box(front.crop((900, 900, 1200, 901)))[::2]) / 2
    rows = Counter()
    for y in range(450, 1290, 35):
        label = texts_within(pdf, 1, [(98, y / 10 - 1, 24, 2)])[0].split()[0]
        if float(label):  # Zero has the arrow beside it.
            tick = ink_box(back.crop((900, y, 1200, y + 1)))[0] + 1.5
            rows[abs((tick - line) / 10 - float(label)) <= 0.15] += 1
    assert rows == {True: 23}


def findings(edition, folder, long_edge=None):
    """Of an edition's sheets, with this PDF in place of the first."""
    (folder / "print").mkdir(exist_ok=True)
    for path, pdf in printed(edition).items():
        (folder / "print" / path).write_bytes(
            long_edge if long_edge and path == "roles-a4.pdf" else pdf
        )
    built = Built("print", replace(edition, out=folder), {})
    return {finding.code for finding in cards.check(built, [thing(edition, "roles")], A4)}


def altered(pdf, change):
    writer, written = PdfWriter(clone_from=io.BytesIO(pdf)), io.BytesIO()
    change(writer.pages)
    writer.write(written)
    return written.getvalue()


def speck(x, y):
    page = Drawing(*A4.size, (Shape(circle(x, y, 0.4), "#ffffff"),))
    return PdfReader(io.BytesIO(to_pdf([page]))).pages[0]


@pytest.mark.parametrize(
    ("size", "theme"), list(zip(CARD_SIZES, ["low-ink", "noir"] * 3, strict=False))
)
@pytest.mark.slow
def test_verify_accepts_every_size_with_an_offset(edition, tmp_path, size, theme):
    ours = edition(theme, players=5, roles=("doctor",), card_size=size, back_offset_mm=(-1.3, 2.1))
    assert findings(ours, tmp_path) == set()


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda pages: pages[1].merge_page(speck(30, 30)), "back-differs"),
        (lambda pages: pages[0].merge_page(speck(106.5, 50)), "edge-differs"),
        (
            lambda pages: pages[1].add_transformation(
                Transformation().translate(POINTS_PER_MM / 2)
            ),
            "back-position",
        ),
    ],
)
def test_verify_finds_a_speck_or_a_shift_of_half_a_millimetre(edition, tmp_path, change, code):
    ours = edition(players=4)
    assert code in findings(ours, tmp_path, altered(sheets(ours), change))


def swap_in_a_specked_back(pages):
    forms = pages[-1]["/Resources"]["/XObject"]
    name = max(forms)
    copy = forms[name].clone(pages[-1].pdf, force_duplicate=True)
    copy.set_data(b"q " + copy.get_data() + b" Q 1 g 30 30 3 3 re f")
    forms[name] = copy.indirect_reference


def speck_the_stored_back(pages):
    (back,) = (form.get_object() for form in pages[1]["/Resources"]["/XObject"].values())
    back.set_data(b"q " + back.get_data() + b" Q 1 g 30 30 3 3 re f")


def add_a_white_speck(page, x, y):
    """After all else, so that the page still begins as it did."""
    content, at = page.get_contents(), (x * POINTS_PER_MM, (A4.height - y) * POINTS_PER_MM)
    content.set_data(content.get_data() + b" 1 g %f %f 2 2 re f" % at)
    page.replace_contents(content)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda pages: add_a_white_speck(pages[3], 30, 30), "back-differs"),
        (lambda pages: add_a_white_speck(pages[2], 106.5, 50), "edge-differs"),
        (swap_in_a_specked_back, "back-differs"),
        (speck_the_stored_back, "back-differs"),
    ],
)
@pytest.mark.slow
def test_verify_finds_a_speck_among_the_copies_on_a_later_sheet(
    edition, tmp_path, monkeypatch, change, code
):
    monkeypatch.setattr(card_check, "CLOSE_PX_PER_MM", 4)  # Only to be quick.
    ours = edition(players=12)
    assert findings(ours, tmp_path, altered(sheets(ours), change)) == {code}


@pytest.mark.parametrize("method", METHODS)
def test_sound_sheets_need_only_one_of_each_card_rendered(edition, tmp_path, method):
    ours = edition(players=12)
    (pdf := tmp_path / "roles.pdf").write_bytes(sheets(ours, method))
    assert card_check._is_sound(pdf, thing(ours, "roles"), A4, method, (0, 0))


@pytest.mark.parametrize("other", [{"players": 6}, {"players": 5, "mafia": 2}])
def test_verify_finds_the_wrong_cards(edition, tmp_path, other):
    assert findings(edition(players=5), tmp_path, sheets(edition(**other))) >= {"piece-count"}
