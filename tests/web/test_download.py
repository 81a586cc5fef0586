"""The studio's download, which names no place on the computer that made it."""

import contextlib
import io
import json
import re
import shutil
import tempfile
import zlib
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from jobs import unzipped
from picture_games import quartered

import tabletop
from tabletop.kit import Kit
from tabletop.web.app import create_app

PROFILE = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
TINY = Path(__file__).parent.parent / "generator/tiny.json"
ODD = "Zq7xé odd"


def unpacked(name, data):
    """A file, and all that is compressed within it, however deep."""
    yield name, data
    if data.startswith(b"PK"):
        for inner, content in unzipped(io.BytesIO(data)).items():
            yield from unpacked(f"{name}/{inner}", content)
    elif data.startswith(b"%PDF"):
        for start in re.finditer(rb"(?<!end)stream\r?\n", data):
            with contextlib.suppress(zlib.error):
                yield name, zlib.decompressobj().decompress(memoryview(data)[start.end() :])


@pytest.mark.slow
def test_it_names_no_folder_and_its_saves_find_their_images_in_the_studio(tmp_path):
    data, tokens, shop = (tmp_path / f"{ODD} {name}" for name in ("data", "tokens", "shop"))
    (tokens / "art").mkdir(parents=True)
    quartered((20, 20)).save(tokens / "art/pistol.png")
    shop.mkdir()
    options = {"format": 1, "paper": ["a4"], "players": 4, "roles": []}
    if PROFILE.exists():
        options["icc"] = str(shutil.copy(PROFILE, shop))
    (tokens / "options.json").write_text(json.dumps(options))
    client = create_app(data, Kit.load(folder=tokens)).test_client()
    board = {f"{ODD}.json": b64encode(TINY.read_bytes()).decode()}
    studio = client.post("/studio/drafts", json={"files": board}).json["url"]
    client.post(
        f"{studio}/build", json={"revision": client.get(f"{studio}/state").json["revision"]}
    )
    (task,) = client.application.extensions["site"].tasks.values()
    assert (task.ended.wait(), task.error) == (True, None)

    files = list(unpacked("", client.get(f"{studio}/build/file").data))
    places = [ODD[:4], str(tmp_path), f"{tempfile.gettempdir()}/", tabletop.__path__[0], "file:///"]
    signs = [place.encode(code) for place in places for code in ("utf-8", "utf-16-be")]
    assert {name for name, content in files for sign in signs if sign in content} == set()
    names = dict(files)
    assert "/build/bundle/print-and-play.zip/start-here.pdf" in names
    assert "/build/vassal/mafia-party.vmod/buildFile.xml" in names

    url = re.search(r'"(http://127[^"]*)"', names["/build/tts/mafia-party.json"].decode())[1]
    image = names[f"/build/tts/images/{url.rsplit('/', 1)[1]}"]
    assert client.get(urlsplit(url).path).data == image
