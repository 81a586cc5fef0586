import io
import json
import os
import shutil
from dataclasses import replace

import numpy as np
import pytest
from jobs import files_of, run_here
from picture_games import game_file, svg
from PIL import Image, ImageCms
from pypdf import PdfReader

import tabletop as library
from tabletop import InputError
from tabletop.kit import Kit
from tabletop.recipes import Recipe
from tabletop.render.cmyk import profile as profiles
from tabletop.render.cmyk.inks import Inks, Proof
from tabletop.render.cmyk.marks import marks_in
from tabletop.render.cmyk.profile import Press, transform
from tabletop.render.cmyk.separation import separate
from tabletop.render.drawing import Drawing, Picture, Shape, place
from tabletop.render.paths import rectangle
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import page_image, texts_within, to_png
from tabletop.targets import press
from tabletop.targets.base.document_check import transparency_in
from tabletop.targets.base.job import Job
from tabletop.wars import Layout
from tabletop.web.edition.packing import Packed

SOLID_K = (0, 0, 0, 1)


@pytest.fixture(scope="module")
def inks(profile):
    return run_here(Job(Inks.of, (Press.load(profile),)))


@pytest.fixture
def separated(inks, tmp_path):
    """Gives the marks that a 40 mm drawing makes in CMYK. Its file is `cmyk.pdf`."""

    def marks(*items):
        (tmp_path / "rgb.pdf").write_bytes(to_pdf([Drawing(40, 40, items)]))
        separate(tmp_path / "rgb.pdf", inks, tmp_path / "cmyk.pdf")
        assert list(transparency_in(tmp_path / "cmyk.pdf")) == []
        (page,) = PdfReader(tmp_path / "cmyk.pdf").pages
        return [m for m in marks_in(page.get_contents(), page["/Resources"]) if m.kind != "setting"]

    return marks


def word(y, size, colour="#12131a", text="Don"):
    return Kit.load().fonts.bold.line(text, 20, y, size, colour)


def test_any_colour_keeps_its_look_within_the_limit(inks):
    rng, proof = np.random.default_rng(1), Proof(inks.press.profile)
    colours = Image.fromarray((255 * rng.random((1, 5000, 3)) ** 2).astype(np.uint8))
    theirs = np.asarray(transform(inks.press.profile, "RGB", "CMYK").apply(colours))[0]
    ours = np.asarray(inks.separated(colours))[0]
    assert theirs.sum(axis=1).max() > 2.8 * 255
    assert ours.sum(axis=1).max() <= 2.4 * 255
    errors = np.linalg.norm(proof.lab(ours) - proof.lab(theirs), axis=1)
    assert errors[theirs.sum(axis=1) > 2.4 * 255].mean() < 2
    assert inks.separated(Image.new("RGB", (1, 1), "white")).tobytes() == bytes(4)


def test_small_black_text_is_on_one_plate_and_large_blacks_are_rich(separated):
    band = Shape(rectangle(0, 0, 40, 10), "#12131a")
    marks = separated(
        band, word(20, 10), word(28, 3), word(32, 3, "#666666"), word(36, 3, "#aa0000")
    )
    assert [mark.kind for mark in marks] == ["path", *["text"] * 4]
    area, title, black, grey, red = (mark.state.fill.values for mark in marks)
    assert area == title
    assert min(area) > 0.2
    assert (black, grey[:3]) == (SOLID_K, (0, 0, 0))
    assert 0.5 < grey[3] < 0.9 < red[1]


def test_text_under_a_clip_is_on_one_plate_and_loses_its_unseen_twin(separated):
    band = Shape(rectangle(0, 0, 40, 10), "#12131a")
    area, letters = separated(band, place([word(11.2, 3)], clip=rectangle(0, 0, 40, 30)))
    assert (letters.kind, letters.state.fill.values) == ("path", SOLID_K)
    assert area.state.fill.values != SOLID_K


def test_a_see_through_picture_takes_in_what_is_under_it_and_not_what_is_over(separated, tmp_path):
    veil = Picture(
        to_png(Image.new("RGBA", (8, 8), (255, 255, 255, 128))), "image/png", (0, 0, 40, 20)
    )
    ground, bar = Shape(rectangle(0, 0, 40, 40), "#c81e28"), Shape(rectangle(0, 0, 9, 9), "#148c46")
    assert [m.kind for m in separated(ground, veil, bar, word(30, 4))] == ["object", "path", "text"]
    assert texts_within(tmp_path / "cmyk.pdf", 0, [(0, 0, 40, 40)]) == ["Don"]
    rgb, cmyk = (
        np.asarray(page_image(tmp_path / f"{f}.pdf", 0, (40, 40)), int) for f in ("rgb", "cmyk")
    )
    assert abs(rgb - cmyk).mean() < 10


def test_black_words_in_a_picture_are_on_one_plate_and_its_black_ground_is_not(in_cmyk):
    (art,) = (
        PdfReader(io.BytesIO(in_cmyk[1]["events.pdf"])).pages[1]["/Resources"]["/XObject"].values()
    )
    (picture,) = (each.get_object() for each in art["/Resources"]["/XObject"].values())
    plates = np.frombuffer(picture.get_data(), np.uint8).reshape(picture["/Height"], -1, 4)
    ground, words = plates[: len(plates) // 4].reshape(-1, 4), plates[len(plates) // 2 :]
    assert words.max(axis=(0, 1)).tolist() == [0, 0, 0, 255]
    assert ground[ground[:, 3] > 240, :3].min() > 50


def test_the_same_order_gives_the_same_bytes(in_cmyk):
    order, files = in_cmyk
    (again,) = (job for job in press.jobs(order) if job.arguments[1].path == "board.pdf")
    draw, inks = again.arguments[2].arguments
    afresh = Job(again.arguments[2].run, (tuple(run_here(draw)), inks))
    job = replace(again, arguments=(*again.arguments[:2], afresh, order.press))
    assert files_of([job]) == {"board.pdf": files["board.pdf"]}


def test_a_remembered_profile_builds_and_may_then_move(tabletop, profile, tmp_path):
    board = {"map": {"kind": "board", "face": "map.svg", "size_mm": 50}}
    game = game_file(tmp_path, board, {"map.svg": svg('<path d="M0 0H10V10H0Z" fill="#200"/>')})
    (tokens := tmp_path / "mine").mkdir()
    shutil.copy(profile, tokens / "shop.icc")
    (tokens / "options.json").write_text('{"icc": "shop.icc", "ink_limit": 300, "only": "press"}')
    run = tabletop("build", "--game", game, "--tokens", tokens, "--out", tmp_path / "out")
    assert run.code == 0, run.err
    shutil.rmtree(tokens)
    assert library.verify(tmp_path / "out") == []
    manifest = (tmp_path / "out/manifest.json").read_text("utf-8")
    assert json.loads(manifest)["targets"]["press"]["press"]["ink_limit"] == 300
    assert str(tmp_path) not in manifest
    assert "No PDF/X validator or shop" in (tmp_path / "out/index.html").read_text("utf-8")


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda data: b"", "not an ICC profile"),
        (lambda data: SRGB, "a profile for 'RGB', not for CMYK"),
        (lambda data: data[:-5000], "its end is missing"),
        (lambda data: data[:12] + b"link" + data[16:], "not a printer's profile"),
        (lambda data: data[:128].ljust(len(data), b"\0"), "cannot be read"),
        (lambda data: data[:50_000].ljust(len(data), b"\x7f"), "damaged"),
    ],
)
def test_a_bad_profile_is_refused_before_anything_is_built(profile, tmp_path, damage, told):
    (tmp_path / "shop.icc").write_bytes(damage(profile.read_bytes()))
    with pytest.raises(InputError, match=rf"shop\.icc: .*{told}.*; ask the shop"):
        library.build(tmp_path / "out", icc=tmp_path / "shop.icc")
    assert not (tmp_path / "out").exists()


def test_a_huge_profile_is_refused(tmp_path):
    (huge := tmp_path / "shop.icc").touch()
    os.truncate(huge, profiles.MAX_BYTES + 1)
    with pytest.raises(InputError, match="over the limit"):
        Press.load(huge)


@pytest.mark.parametrize("limit", [2.4, 401, float("nan"), "240"])
def test_an_ink_limit_is_a_percentage(tmp_path, limit):
    with pytest.raises(InputError, match="give 150 to 400"):
        Press.load(tmp_path / "shop.icc", limit)


def test_an_ink_limit_needs_a_profile(tabletop, tmp_path):
    run = tabletop("build", "--ink-limit", 260, "--out", tmp_path)
    assert (run.code, "--icc too" in run.err) == (2, True)


def test_a_profile_that_is_unused_or_too_new_gets_a_warning(profile, tmp_path):
    def codes(data, *targets, is_asked_for=True):
        (tmp_path / "shop.icc").write_bytes(data)
        recipe = Recipe(None, None, (), (0, 0), None, Press.load(tmp_path / "shop.icc"))
        return [finding.code for finding in recipe.press_warnings(targets, is_asked_for)]

    data = profile.read_bytes()
    assert codes(data, "press") == codes(data, "print", is_asked_for=False) == []
    assert codes(data, "print") == ["unused-profile"]
    assert codes(data[:8] + b"\4" + data[9:], "press") == ["profile-version"]


def test_the_studios_copy_of_a_folder_takes_its_profile_along(tmp_path):
    (tmp_path / "shop.icc").write_bytes(b"theirs")
    (tokens := tmp_path / "mine").mkdir()
    (tokens / "options.json").write_text('{"icc": "../shop.icc"}')
    packed = Packed(Kit.load("noir", tokens), Layout.load())
    name = json.loads((packed.copy / "options.json").read_bytes())["icc"]
    assert (name, (packed.copy / name).read_bytes()) == ("shop.icc", b"theirs")
