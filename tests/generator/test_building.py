"""What a build leaves on the disk: all of it, and nothing harmed."""

import json
import re
import shutil
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

import pytest
from jobs import contents
from PIL import Image

from tabletop.errors import InputError
from tabletop.making.install import install, staging
from tabletop.targets.base.file import Entry


@pytest.fixture
def previous(built, tmp_path):
    return shutil.copytree(built, tmp_path / "build")


def test_the_manifest_lists_every_file_with_its_size(built):
    files = {
        file["path"]: file for file in json.loads((built / "manifest.json").read_bytes())["files"]
    }
    assert {*files, "manifest.json"} == set(contents(built))
    assert files["tabletopia/board.png"]["mm"] == [400, 400]
    assert files["print/board-letter.pdf"]["mm"] == [279.4, 215.9]


@pytest.mark.parametrize(
    ("path", "px"),
    [
        ("tabletopia/board.png", (2000, 2000)),
        ("tabletopia/board-magnetic-map.png", (2000, 2000)),
        ("tabletopia/tokens/red-don.png", (508, 508)),
        ("tabletopia/catalogue/box.jpg", (410, 514)),
        ("tabletopia/catalogue/banner.jpg", (1880, 546)),
        ("tabletopia/catalogue/gallery.jpg", (1920, 1080)),
        ("gamecrafter/board.png", (5475, 5475)),
        ("gamecrafter/tokens/red-don.png", (375, 375)),
        ("gamecrafter/tokens/pistol.png", (300, 300)),
    ],
)
def test_images_have_the_published_pixel_sizes(built, path, px):
    with Image.open(built / path) as image:
        assert image.size == px


@pytest.mark.parametrize("page", ["index.html", "tabletopia/upload-guide.html"])
def test_a_page_links_only_to_files_of_the_build(built, page):
    html = (built / page).read_text("utf-8")
    links = re.findall(r'(?:href|src)="(?!#|data:)([^"]*)"', html)
    assert len(links) > 20
    assert [link for link in links if not ((built / page).parent / unquote(link)).is_file()] == []
    assert "()" not in html


def test_the_guide_gives_what_the_forms_ask(built):
    html = (built / "tabletopia/upload-guide.html").read_text("utf-8")
    words = " ".join(re.sub("<[^>]*>", " ", html).split())
    assert "Game Board 200% 400 × 400 mm 2 mm 1" in words
    assert "Red Goon tokens/red-goon.png Token 50% 25.4 mm 3 mm #c2281f 16" in words
    assert "has not been tried on the site" in words
    assert "Clockwise Strict" in words


def test_a_failed_build_leaves_the_last_one_whole(tabletop, built, previous, saved, board):
    run = tabletop("build", "--board", saved({**board, "name": "黑帮"}), "--out", previous)
    assert run.code == 2
    assert contents(previous) == contents(built)


def test_building_one_target_keeps_the_others(tabletop, built, previous):
    assert tabletop("build", "--out", previous, "--only", "Print", "--paper", "a3").code == 0
    before, after = contents(built), contents(previous)
    assert {"print/board-a3.pdf", "print/board-a4.pdf"} & set(after) == {"print/board-a3.pdf"}
    assert all(after[path] == before[path] for path in before if path.startswith("tabletopia/"))
    assert "tabletopia/board.png" in (previous / "index.html").read_text("utf-8")


def test_a_build_of_the_first_release_is_measured_and_replaced(tabletop, tmp_path):
    """Of that build we keep only the manifest and one cut file."""
    old = shutil.copytree(Path(__file__).parent.parent / "cases/7fce83e/build", tmp_path / "old")
    findings = tabletop("verify", old, "--json").json["findings"]
    assert {finding["code"] for finding in findings} == {"missing"}
    assert not any("tokens-letter-1.svg:" in finding["message"] for finding in findings)
    assert tabletop("build", "--only", "print", "--paper", "a4", "--out", old).code == 0
    assert list(old.rglob("*letter*")) == []
    assert tabletop("verify", old).code == 0


def put(out, files, outdated):
    with staging(out) as folder:
        for name, data in files.items():
            (folder / name).write_bytes(data)
        install(out, {name: folder / name for name in files}, outdated)


def written(out, **files):
    """Manifest lines for files that a build has just put in place."""
    put(out, files, [])
    return [Entry(n, None, "", len(data), sha256(data).hexdigest()) for n, data in files.items()]


def texts(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_an_edited_file_is_kept_whether_or_not_it_is_built_again(tmp_path):
    entries = written(tmp_path, board=b"1", old=b"1", stale=b"1")
    (tmp_path / "board").write_bytes(b"mine")
    (tmp_path / "old").write_bytes(b"mine too")
    put(tmp_path, {"board": b"2"}, entries)
    assert texts(tmp_path) == {"board": b"2", "board.edited-1": b"mine", "old": b"mine too"}


def test_a_file_that_no_build_wrote_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my site")
    with pytest.raises(InputError, match="no build wrote this"):
        put(tmp_path, {"board": b"1", "index.html": b"1"}, [])
    assert texts(tmp_path) == {"index.html": b"my site"}


def test_a_file_that_is_held_open_undoes_the_whole_change(tmp_path, monkeypatch):
    entries, replace = written(tmp_path, board=b"1", tokens=b"1"), Path.replace

    def refusing(path, target):
        if path == tmp_path / "tokens":
            raise PermissionError(13, "in use", str(path))
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(InputError, match="close the file if it is open"):
        put(tmp_path, {"board": b"2", "tokens": b"2"}, entries)
    assert texts(tmp_path) == {"board": b"1", "tokens": b"1"}


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--only", "prints", "did you mean 'print'?"),
        ("--paper", "legal", "use 'a4', 'letter' or 'a3'"),
        ("--back-offset", "0,-7", "print the fold-over cards"),
        ("--hex-size", "300", "give 15 to 80 mm"),
        ("--tokens", "nowhere", "no such folder"),
        ("--font", __file__, "not a font"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_wrong_option_says_what_would_do(tabletop, tmp_path, option, value, message):
    run = tabletop("build", "--out", tmp_path, option, value)
    assert run.code == 2
    assert message in run.err
