"""What a home printer cuts out and folds, measured in the finished files."""

import re
import shutil
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import atan2, cos, degrees, hypot, radians, sin
from xml.etree import ElementTree

import pytest
from jobs import files_of, run_here, stock_order, thing
from pypdf import PdfReader, PdfWriter
from shapely import Polygon

from tabletop.box.components import Collar, Standee, Token
from tabletop.games.wars import wars_box
from tabletop.games.wars.contents import collars_a_family
from tabletop.kit import Kit
from tabletop.making.manifest import Manifest
from tabletop.render.impose import imprints_in
from tabletop.render.ink import coverage
from tabletop.render.pixels import page_image, page_sizes, pixels, texts_within
from tabletop.targets import print as print_target
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.print import everything, tokens
from tabletop.targets.print.parts import Part
from tabletop.wars import Layout

each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


def words(pdf, page):
    return " ".join(texts_within(pdf, page, [(0, 0, 500, 500)])[0].lower().split())


def paths(svg, colour="#ff0000"):
    """Each path of a cut file that has this colour, as its points."""
    found = ElementTree.parse(svg).getroot().iterfind(f"*[@stroke='{colour}']")
    numbers = ([*map(float, re.findall(r"[\d.]+", path.get("d")))] for path in found)
    return [list(zip(each[::2], each[1::2], strict=False)) for each in numbers]


@each_paper
def test_the_first_sheet_has_what_it_takes_to_start_and_the_rest_are_optional(built, paper):
    first, *rest = imprints_in(pdf := built / f"print/tokens-{paper}.pdf")
    # Five families of a Don and four goons, then the pistols and the sniper.
    assert list(Counter(imprint.art for imprint, _ in first).values()) == [1, 4] * 5 + [8, 1]
    assert "every token that you need to start is on this sheet" in words(pdf, 0)
    assert ["optional" in words(pdf, page) for page in range(3)] == [False, True, True]
    assert sum(map(len, rest)) == 60


def test_backs_lie_behind_their_faces_and_follow_the_offset(tmp_path):
    order = stock_order(back_offset_mm=(1.5, -0.5))
    pieces = (thing(order, "blue-don"), thing(order, "pistol"))
    pdf = tmp_path / "tokens.pdf"
    pdf.write_bytes(files_of(tokens.jobs(order, "", pieces))["tokens-a4-two-sided.pdf"])
    front, back = imprints_in(pdf)
    assert len(front) == 9
    for (face, _), (behind, _) in zip(front, back, strict=True):
        assert behind.art == face.art
        assert behind.at == pytest.approx((210 - face.at[0] + 1.5, face.at[1] - 0.5), abs=0.01)


@each_paper
def test_collars_fit_a_hex_and_no_straight_cut_runs_into_one(built, paper):
    collars = paths(built / f"print/cut/collars-{paper}-1.svg")
    assert len(collars) == 20
    for collar in collars:
        assert 25.4 + 6 < max(y for _, y in collar) - min(y for _, y in collar) < 34
        for (x, y), (u, v) in zip(collar, [*collar[1:], collar[0]], strict=True):
            angle = radians(round(degrees(atan2(v - y, u - x))))
            for other in collars:
                sides = [(b - y) * cos(angle) - (a - x) * sin(angle) for a, b in other]
                assert min(sides) > -0.05 or max(sides) < 0.05


def test_no_collars_bleed_lies_on_another(built):
    (sheet,) = imprints_in(built / "print/collars-a4.pdf")
    windows = [Polygon(imprint.window) for imprint, _ in sheet]
    assert max(one.intersection(other).area for one, other in combinations(windows, 2)) < 0.01


@pytest.mark.parametrize(("board", "collars"), [("duel", 0), ("standard", 4), ("big-city", 6)])
def test_a_family_has_collars_for_half_of_those_it_could_recruit_in_time(board, collars):
    assert collars_a_family(Layout.load(board)) == collars


def test_collars_and_standees_stay_off_the_virtual_tables(built):
    wars, _ = stock_order().boxes
    assert {Collar, Standee} <= set(map(type, wars.extras))
    assert not set(wars.extras) & {*wars.on_tables, *wars.components}
    assert not [path for path in (built / "tabletopia").rglob("*") if "collar" in path.name]


@each_paper
def test_standees_fold_to_a_base_that_fits_a_hex_and_the_don_is_taller(built, paper):
    heights, flags = Counter(), 0
    for svg in built.glob(f"print/cut/standees-{paper}-*.svg"):
        for strip, folds in zip(paths(svg), paths(svg, "#0000ff"), strict=False):
            (left, top), _, (right, bottom), _ = strip
            creases = [y for _, y in folds[::2]]
            assert creases[len(creases) // 2] == pytest.approx((top + bottom) / 2)
            if len(creases) == 1:
                flags += 1
                continue
            base = creases[0] - top + bottom - creases[2]
            height = round(creases[1] - creases[0])
            assert hypot(right - left, base) < 34
            assert degrees(atan2(base, height)) > 15  # The lean at which it would fall.
            heights[height] += 1
    assert (heights, flags) == ({58: 5, 46: 20}, 9)
    assert "hang it over the head" in words(built / f"print/standees-{paper}.pdf", 0)


@pytest.mark.parametrize("hex_mm", [15, 25, 55, 80])
def test_bases_and_collars_follow_the_hex_and_fit_the_paper(hex_mm):
    kit = Kit.load().with_hex(hex_mm)
    box = wars_box(Layout.load(), kit)
    for each in box.extras:
        if isinstance(each, Standee):
            assert 0.55 * hex_mm < hypot(each.outline.width, 2 * each.foot_mm) < hex_mm
        elif isinstance(each, Collar):
            assert box.every(Token)[1].outline.width < each.outline.height < hex_mm
    order = stock_order(paper="letter")
    assert list(print_target.jobs(replace(order, boxes=(box,))))


@each_paper
def test_everything_opens_with_the_pages_to_print(built, paper):
    pdf = built / f"print/everything-{paper}.pdf"
    opening = words(pdf, 0)
    assert "print pages 2–10" in opening
    wanted = {"2–5 board": "board, sheet", "6 tokens": "every token", "11 collars": "collars"}
    wanted |= {"12–14 standees": "standees, sheet", "18–19 spare tokens": "optional: spares"}
    for row, printed in wanted.items():
        pages, name = row.split(maxsplit=1)
        assert pages in opening.split()
        assert name in opening
        assert all(printed in words(pdf, int(page) - 1) for page in pages.split("–"))
    assert len(page_sizes(pdf)) == 19
    assert PdfReader(pdf).viewer_preferences["/PrintScaling"] == "/None"


@pytest.mark.parametrize(("last", "code"), [(1, "page-order"), (None, "page-count")])
def test_verify_holds_everything_to_its_parts(built, tmp_path, last, code):
    shutil.copytree(built / "print", tmp_path / "print")
    writer = PdfWriter(clone_from=(path := tmp_path / "print/everything-a4.pdf"))
    if last:
        writer.add_page(writer.pages[last])
    else:
        writer.remove_page(5)
    writer.write(path)
    entries = {each.path.removeprefix("print/"): each for each in Manifest.read(built).entries}
    checks = print_target.checks(Built("print", replace(stock_order(), out=tmp_path), entries))
    (check,) = (job for job in checks if job.run is everything.check)
    assert [finding.code for finding in run_here(check)] == [code]


def test_a_file_that_is_too_large_to_join_is_named_on_the_opening_page(built, monkeypatch):
    paths = ("collars-a4.pdf", "standees-a4.pdf")
    files = [File(path, built / "print" / path, "", pages=1) for path in paths]
    monkeypatch.setattr(everything, "MOST_BYTES", files[1].data.stat().st_size)
    order, parts = stock_order(), tuple(Part("A part", path, "Card", "Cut.") for path in paths)
    box = replace(order.boxes[0], contents=(), lighter=None)
    (job,) = everything.jobs(order, box, {order.papers[0]: parts}, [Job(list, (tuple(files),))])
    (pdf,) = files_of([job]).values()
    assert len(page_sizes(pdf)) == 2
    assert "print standees-a4.pdf" in words(pdf, 0)


def test_everything_is_hardly_larger_than_its_parts(built):
    stems = ("board", "tokens", "collars", "standees", "rules", "diagrams", "player-aid")
    parts = sum((built / f"print/{stem}-a4.pdf").stat().st_size for stem in stems)
    assert (built / "print/everything-a4.pdf").stat().st_size < parts + 300_000


def test_the_opening_page_gives_each_looks_ink_as_a_fine_picture_has_it(built):
    opening = words(built / "print/everything-a4.pdf", 0)
    dark, light = map(int, re.findall(r"(?<!at )\b(\d+)%", opening))
    poster = built / "print/board-poster.pdf"
    board = page_image(poster, 0, pixels(page_sizes(poster)[0], 5)).crop((50, 50, 2050, 1900))
    assert dark == pytest.approx(100 * coverage(board), abs=1)
    assert 0 < light < dark / 4
    assert "low-ink look" in opening
    assert "print-and-play.zip" in opening.replace("- ", "-")


def test_the_rulebook_lists_what_a_player_needs_and_then_the_spares(built):
    page = words(built / "print/rules-a4.pdf", 0).replace(" ", "")
    places = [page.find(line) for line in ("goon×20", "collars×20", "sparegoons×60")]
    assert 0 < places[0] < places[1] < places[2]
