"""The zip to hand on."""

import io
import re
import shutil
from dataclasses import replace
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

import pytest
from jobs import files_of, run_here, stock_order, unzipped
from picture_games import GOLD, disc, game_file, quartered
from pypdf import PdfReader, PdfWriter

from tabletop.games.pictured import PicturedGame
from tabletop.kit import Kit
from tabletop.making.manifest import Manifest
from tabletop.recipes import Recipe, reorder
from tabletop.render.ink import coarse, coverage
from tabletop.render.paper import PAPERS
from tabletop.targets import boxes, bundle
from tabletop.targets import print as print_target
from tabletop.targets.base.built import Built
from tabletop.targets.base.job import Job
from tabletop.targets.bundle.contents import contents

ZIP = "bundle/print-and-play.zip"


def words(pdf):
    (page,) = PdfReader(io.BytesIO(pdf)).pages
    return " ".join(page.extract_text().split())


def needed_by(jobs):
    jobs = [job for job in jobs if isinstance(job, Job)]
    return {*jobs, *(need for job in jobs for need in needed_by(job.needs))}


@pytest.fixture(scope="module")
def files(built):
    return unzipped(built / ZIP)


def test_it_holds_a_folder_for_each_look_and_paper_and_only_what_is_printed(files):
    folders = {f"{look}-{p}" for look in ("low-ink", "full-colour") for p in ("a4", "letter")}
    tops = {name.split("/")[0] for name in files}
    assert tops == {"start-here.pdf", "credit.txt", "boxes", *folders}
    assert [name for name in files if not name.endswith(".pdf")] == ["credit.txt"]
    assert not [name for name in files if re.search("poster|calibration|short-edge", name)]
    assert b"ashietta.itch.io/mafia-wars" in files["credit.txt"]


def test_the_full_look_is_prints_own_and_is_stored(built, files):
    board = files["full-colour-letter/mafia-wars/board-letter.pdf"]
    assert board == (built / "print/board-letter.pdf").read_bytes()
    sheets = [each for each in ZipFile(built / ZIP).infolist() if each.filename.endswith(".pdf")]
    assert {each.compress_type for each in sheets} == {ZIP_STORED}


@pytest.mark.parametrize("name", ["mafia-wars/board-a4.pdf", "mafia/role-cards-a4.pdf"])
def test_the_low_ink_look_takes_under_half_of_the_ink(files, name):
    light, full = (files[f"{look}-a4/{name}"] for look in ("low-ink", "full-colour"))
    assert coverage(coarse(light, 0)) < coverage(coarse(full, 0)) / 2


def test_the_guide_is_one_page_and_names_only_what_is_there(files):
    guide = words(files["start-here.pdf"])
    names = re.findall(r"[\w-]+(?:\.pdf|/(?!\w))", guide)
    assert {"low-ink-letter/", "everything-a4.pdf", "boxes/"} <= set(names)
    assert [name for name in names if not any(f"/{name}" in f"/{path}" for path in files)] == []
    assert "ashietta.itch.io" in guide


def test_beside_print_and_boxes_it_draws_and_typesets_only_the_low_ink_look():
    order = stock_order()
    theirs = needed_by([*print_target.jobs(order), *boxes.jobs(order)])
    full = {face for box in order.boxes for thing in box.components for face in thing.faces}
    full |= {thing for box in order.boxes for thing in box.contents}
    extra = needed_by(bundle.jobs(order)) - theirs
    given = [each for job in extra for each in job.arguments]
    given += [one for each in given if type(each) is tuple for one in each]
    assert extra
    assert full.isdisjoint(given)


def test_the_makers_back_offset_is_not_handed_on():
    order = stock_order(back_offset_mm=(2.5, -1))
    given = [each for job in needed_by(bundle.jobs(order)) for each in job.arguments]
    assert (0, 0) in given
    assert (2.5, -1) not in given


def test_a_theme_that_is_light_already_has_one_look():
    paths = [item.path for item in contents(stock_order("low-ink"), ())]
    assert {path.split("/")[0] for path in paths} == {"start-here.pdf", "credit.txt", "a4"}


def test_names_are_in_the_players_language():
    order = stock_order()
    order = replace(order, look=Kit.load("noir", None, [], "ru"))
    paths = {item.path for item in contents(order, ())}
    assert {"начните-отсюда.pdf", "экономный-a4/mafia-wars/вся-игра-a4.pdf"} <= paths


def test_a_game_file_of_many_parts_with_awkward_names_loses_none(tmp_path):
    deck = {"kind": "deck", "back": "a.png", "size_mm": [30, 40], "cards": [{"face": "a.png"}]}
    names = ["../Same", "same!", "?", *(f"Deck {n}" for n in range(3))]
    parts = {f"d{n}": {**deck, "name": name} for n, name in enumerate(names)}
    parts["coin"] = {"kind": "token", "face": "b.png", "size_mm": 20, "shape": "circle"}
    pictures = {"a.png": quartered((30, 40)), "b.png": disc(20, GOLD)}
    game, _ = PicturedGame.load(game_file(tmp_path, parts, pictures, summary="黑帮"), Kit.load())
    jobs = list(bundle.jobs(Recipe(game, Kit.load(), (PAPERS["a4"],), (0, 0), None).order(Path())))
    files = unzipped(io.BytesIO(files_of(jobs)["print-and-play.zip"]))
    assert len([name for name in files if name.startswith("a4/")]) == 1 + 2 * len(parts)
    assert not [name for name in files if ".." in name or name.count("/") > 1]
    assert "And 9 more files." in words(files["start-here.pdf"])
    assert [note for note in jobs if isinstance(note, str) and "黑帮" in note]


def _doubled(pdf):
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    writer.add_blank_page(100, 100)
    writer.write(written := io.BytesIO())
    return written.getvalue()


@pytest.mark.parametrize(
    ("name", "change", "code"),
    [
        ("low-ink-letter/mafia-wars/rules-letter.pdf", None, "missing"),
        ("credit.txt", None, "missing"),
        ("start-here.pdf", _doubled, "page-count"),
        ("boxes/tuck-box-a4.pdf", _doubled, "page-size"),
        ("notes.txt", bytes, "stray-file"),
    ],
)
def test_verify_opens_the_zip(built, tmp_path, name, change, code):
    shutil.copytree(built / "bundle", tmp_path / "bundle")
    with ZipFile(built / ZIP) as old, ZipFile(tmp_path / ZIP, "w") as new:
        entries = {entry.filename: (entry, old.read(entry)) for entry in old.infolist()}
        entry, data = entries.pop(name, (name, b"mine"))
        for each in [*entries.values(), *([(entry, change(data))] if change else [])]:
            new.writestr(*each)
    manifest = Manifest.read(built)
    listed = {each.path.removeprefix("bundle/"): each for each in manifest.entries}
    (check,) = bundle.checks(Built("bundle", reorder(manifest.recipes["bundle"], tmp_path), listed))
    assert [finding.code for finding in run_here(check)] == [code]
