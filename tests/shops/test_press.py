"""The pages of a print shop's files, whatever their colours."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from picture_games import BLUE, GOLD, GREEN, RED, is_near
from pypdf import PdfReader
from shapely import box

from tabletop.render.impose import imprints_in
from tabletop.render.pixels import page_image, page_sizes, pixels, texts_within
from tabletop.targets.press.punchboard import punchboards

WHITE = (255, 255, 255)


def page(pdf, number):
    """At 4 pixels to the mm."""
    return page_image(pdf, number, pixels(page_sizes(pdf)[number], 4))


def test_our_deck_has_a_back_and_then_a_face_for_every_copy(built):
    pdf = built / "press/roles.pdf"
    arts = [imprint.art for ((imprint, _),) in imprints_in(pdf)]
    backs, faces = set(arts[::2]), arts[1::2]
    assert (len(backs), backs & set(faces), len(faces), len(set(faces))) == (1, set(), 19, 5)
    assert "MAFIA" in texts_within(pdf, 1, [(0, 0, 70, 96)])[0]
    for each in PdfReader(pdf).pages:
        assert list(each["/TrimBox"]) == pytest.approx([9, 9, 189, 261])
        assert list(each["/BleedBox"]) == pytest.approx([0, 0, 198, 270], abs=0.001)


def test_a_game_files_pdfs_are_named_by_their_keys(in_rgb):
    pages = {name: len(page_sizes(pdf)) for name, pdf in in_rgb[1].items()}
    assert pages == {"board.pdf": 1, "tokens.pdf": 3, "events.pdf": 6}


def test_a_board_bleeds_to_the_edge_of_its_page(in_rgb):
    board = page(in_rgb[1]["board.pdf"], 0)
    assert board.size == pixels((66.35, 56.35), 4)
    corners = [board.getpixel((x, y)) for y in (0, -1) for x in (0, -1)]
    assert all(map(is_near, corners, (RED, GREEN, BLUE, GOLD)))


def test_a_tokens_back_and_its_die_line_lie_where_its_face_does(in_rgb, tmp_path):
    (pdf := tmp_path / "tokens.pdf").write_bytes(in_rgb[1]["tokens.pdf"])
    front, back, die = (page(pdf, number) for number in range(3))
    x, y = imprints_in(pdf)[0][-1][0].at
    assert abs(x - front.width / 8) > 20  # Or a mirror would not show.

    def at(image, right):
        return image.getpixel((int(4 * right), int(4 * y)))

    assert is_near(at(front, x + 12.6), GOLD)
    assert at(front, x + 13.4) == WHITE
    assert is_near(at(back, back.width / 4 - x - 12.6), BLUE)
    inked = [n / 4 for n in range(52) if at(die, x + n / 4) != WHITE]
    assert inked
    assert all(abs(mm - 10) <= 0.3 for mm in inked)


@settings(max_examples=20)
@given(st.lists(st.tuples(st.floats(5, 320), st.floats(5, 320)), min_size=1, max_size=12))
def test_pieces_keep_6_mm_from_each_other_and_10_from_the_edge(sizes):
    (width, height), sheets = punchboards(sizes)
    assert sorted(n for sheet in sheets for n in sheet) == list(range(len(sizes)))
    for sheet in sheets:
        halves = [(x, y, sizes[n][0] / 2, sizes[n][1] / 2) for n, (x, y) in sheet.items()]
        pieces = [box(x - u, y - v, x + u, y + v) for x, y, u, v in halves]
        assert all(a.distance(b) > 5.999 for a, b in combinations(pieces, 2))
        assert all(map(box(9.999, 9.999, width - 9.999, height - 9.999).contains, pieces))
