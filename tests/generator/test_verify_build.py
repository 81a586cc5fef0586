"""One copy of the build is damaged in many ways, and `verify` must report each."""

import json
import shutil

import pytest
from PIL import Image, ImageChops, ImageDraw
from pypdf import PdfWriter, Transformation


def image(change):
    def damage(path):
        with Image.open(path) as before:
            after = before.copy()
        (change(after) or after).save(path)

    return damage


def pdf(change):
    def damage(path):
        writer = PdfWriter(clone_from=path)
        change(writer)
        writer.write(path)

    return damage


def text(old, new):
    return lambda path: path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def dab(box, colour):
    return image(lambda picture: ImageDraw.Draw(picture).rectangle(box, colour))


def pad(path):
    path.write_bytes(path.read_bytes() + bytes(2_000_000))


def shrink_art(writer):
    writer.pages[0].add_transformation(Transformation().scale(0.97))


def move_up(writer):
    writer.pages[1].add_transformation(Transformation().translate(0, 2))


DAMAGE = [
    ("print/board-a4.pdf", "scale", pdf(shrink_art)),
    ("print/board-letter.pdf", "page-count", pdf(lambda writer: writer.remove_page(3))),
    ("print/diagrams-a4.pdf", "page-size", pdf(lambda writer: writer.pages[0].scale_by(0.99))),
    ("print/tokens-a4.pdf", "piece-count", pdf(lambda writer: writer.remove_page(1))),
    ("print/cut/tokens-letter-1.svg", "cut-file", text("A12.7 12.7", "A12.5 12.5")),
    ("print/board-a4.pdf", "margin", pdf(move_up)),
    ("print/standees-a4.pdf", "piece-count", pdf(shrink_art)),
    ("print/cut/standees-a4-1.svg", "cut-file", text('stroke="#0000ff"', 'stroke="#000000"')),
    ("print/collars-a4.pdf", "piece-count", pdf(shrink_art)),
    ("print/tokens-letter-two-sided.pdf", "piece-count", pdf(move_up)),
    ("print/board.svg", "page-size", text("400mm", "400px")),
    ("print/diagrams-letter.pdf", "unreadable", lambda path: path.write_bytes(b"%PDF-")),
    ("print/diagrams/pistol.svg", "missing", lambda path: path.unlink()),
    ("print/diagrams/dagger.svg", "changed", text("<title>", "<title>My ")),
    ("tabletopia/board.png", "file-size", pad),
    ("tabletopia/catalogue/box.jpg", "file-size", pad),
    ("tabletopia/catalogue/gallery.jpg", "file-type", image(lambda it: it.info.clear())),
    ("tabletopia/tokens/red-don.png", "alpha", dab((250, 250, 251, 251), (0, 0, 0, 128))),
    ("tabletopia/tokens/red-goon.png", "alpha", dab((250, 250, 251, 251), (0, 0, 0, 0))),
    ("tabletopia/tokens/pistol.png", "alpha", image(lambda it: it.convert("RGB"))),
    ("tabletopia/tokens/sniper.png", "pixel-size", image(lambda it: it.resize((380, 380)))),
    ("tabletopia/upload-guide.html", "guide", lambda path: path.write_text("<p>Upload them.")),
    ("gamecrafter/board.png", "safe-zone", dab((60, 2000, 62, 2002), "white")),
    ("gamecrafter/tokens/pistol.png", "pixel-size", image(lambda it: it.resize((375, 375)))),
    ("gamecrafter/tokens/red-don.png", "alpha", image(lambda it: it.convert("RGBA"))),
]


def only_targets(built, folder, *targets):
    """A copy of a build, as if only these targets had been made."""
    shutil.copytree(built, folder, dirs_exist_ok=True)
    manifest = json.loads((folder / "manifest.json").read_bytes())
    manifest["files"] = [file for file in manifest["files"] if file["target"] in targets]
    manifest["targets"] = {name: manifest["targets"][name] for name in targets}
    return manifest


def verify(tabletop, folder, manifest):
    (folder / "manifest.json").write_text(json.dumps(manifest))
    run = tabletop("verify", folder, "--json")
    assert run.code == 1
    return [(finding["code"], finding["message"]) for finding in run.json["findings"]]


@pytest.fixture(scope="module")
def findings(tabletop, built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("damaged")
    manifest = only_targets(built, folder, "print", "tabletopia", "gamecrafter")
    for path, _, damage in DAMAGE:
        damage(folder / path)
    for file in manifest["files"]:
        if file["path"] == "gamecrafter/tokens/blue-goon.png":
            file["count"] = 4
    return verify(tabletop, folder, manifest)


def test_a_fresh_build_has_no_findings(tabletop, built):
    assert tabletop("verify", built, "--json").json == {"ok": True, "findings": []}


@pytest.mark.parametrize(("path", "code"), [row[:2] for row in DAMAGE])
def test_damage_is_caught(findings, path, code):
    assert code in [found for found, message in findings if message.startswith(f"{path}: ")]


def test_a_wrong_count_is_caught(findings):
    message = "gamecrafter/tokens/blue-goon.png: is listed 4 times; a set needs 16"
    assert ("piece-count", message) in findings


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (dab((900, 900, 1100, 1100), "black"), "no round cell is centred on"),
        (image(lambda it: ImageChops.offset(it, 2, 0)), "no round cell is centred on a1, a2"),
        (dab((10, 10, 30, 30), "#00ff00"), "has 92 cells for 91 snap points"),
        (dab((1000, 1000, 1000, 1000), "#008000"), "only pure black and pure green"),
    ],
    ids=["lost", "shifted", "extra", "blurred"],
)
def test_each_hex_needs_one_hard_magnetic_cell_at_its_centre(
    tabletop, built, tmp_path, damage, message
):
    manifest = only_targets(built, tmp_path, "tabletopia")
    damage(tmp_path / "tabletopia/board-magnetic-map.png")
    assert any(
        code == "magnetic-map" and message in text
        for code, text in verify(tabletop, tmp_path, manifest)
    )


def test_a_folder_that_is_no_build_is_refused(tabletop, tmp_path):
    run = tabletop("verify", tmp_path)
    assert run.code == 2
    assert "no manifest.json here" in run.err
