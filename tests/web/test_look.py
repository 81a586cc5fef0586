"""The studio's look: what it saves, what it leaves alone, and who follows it."""

import json
import re
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from tabletop.art.party.face import draw_face
from tabletop.art.party.roles import POKER, Roles
from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.cli.players import kit_for
from tabletop.files import bundled, write_whole
from tabletop.kit import Kit
from tabletop.kit.themes import our_fonts
from tabletop.render.drawing import Drawing
from tabletop.render.svg import to_svg
from tabletop.token_files import our_words
from tabletop.wars import Layout
from tabletop.web.app import create_app
from tabletop.web.limits import UPLOAD_BYTES
from tabletop.web.studio import work

TAGLINE, SKY = "words:words.tagline", "theme-noir:colours.sky"
RAW = "application/octet-stream"


class Page:
    """The look, asked as its page would ask."""

    def __init__(self, data, folder=None, **more):
        self.client = create_app(data, folder and Kit.load(folder=folder), **more).test_client()
        self.folder = folder or data / "look"
        self.draft = re.search(r'data-draft="(\w+)"', self.client.get("/studio/look").text)[1]
        self.url = f"/studio/look/{self.draft}"

    @property
    def state(self):
        return self.client.get(f"{self.url}/state").json

    def own(self, name):
        return next(field["own"] for field in self.state["fields"] if field["id"] == name)

    def edit(self, field, value, **seen):
        asked = {"field": field, "value": value, **(seen or {"was": self.own(field)})}
        return self.client.post(f"{self.url}/edit", json=asked)

    def upload(self, kind, data):
        return self.client.post(f"/studio/look/{kind}", data=data, content_type=RAW)

    def put(self, field, kind, data):
        return self.edit(field, self.upload(kind, data).json["value"])

    def drawn(self, name):
        return self.client.post(f"{self.url}/draw", json={"names": [name]}).json["drawn"][name]

    def file(self, name):
        return json.loads((self.folder / name).read_bytes())

    def files(self):
        return sorted(path.name for path in self.folder.rglob("*") if path.is_file())


@pytest.fixture
def page(data):
    return Page(data)


@pytest.fixture
def mine(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    return folder


def png(colour="teal", size=(40, 40)):
    Image.new("RGB", size, colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def test_every_word_that_a_player_sees_has_a_field(page):
    texts = {field["id"] for field in page.state["fields"] if field["kind"] == "text"}
    assert texts == {"board:name", *(f"{file}:{key}" for file, key, _ in our_words())}


def test_the_folder_holds_only_what_was_changed(page):
    changes = {
        TAGLINE: "Trust nobody",
        "rulebook:rules.1.title": "Knives",
        "options:language": "de",
    }
    for field, value in changes.items():
        assert page.edit(field, value).status_code == 200
    assert page.file("words.json") == {"format": 1, "words": {"tagline": "Trust nobody"}}
    rules = Kit.load(folder=page.folder, language="de").document("rulebook")["rules"]
    ours = Kit.load(language="de").document("rulebook")["rules"]
    assert [rule["title"] for rule in rules[:2]] == [ours[0]["title"], "Knives"]
    for field in changes:
        page.edit(field, None)
    assert page.files() == []


def test_changing_families_in_full_neither_drops_nor_reorders_any(page):
    for family in ("red", "pink", "blue"):
        for key, value in (("name", f"The {family}s"), ("colour", "teal"), ("emblem", "bolt")):
            assert (
                page.edit(f"families:families.{family}.{key}", value, was=None).status_code == 200
            )
    assert list(Kit.load(folder=page.folder).liveries) == list(Kit.load().liveries)


def test_a_hand_made_file_keeps_its_meaning(data, mine):
    families = json.loads((bundled("tokens") / "families.json").read_bytes())
    del families["families"]["yellow"]
    families["families"]["red"]["colour"] = "crimson"
    families["families"]["Blue"] = families["families"].pop("blue") | {"name": "Navy"}
    (mine / "families.json").write_text(json.dumps(families))
    page = Page(data, mine)
    page.edit("families:families.blue.name", None)
    liveries = Kit.load(folder=mine).liveries
    assert (liveries["blue"].name, "yellow" in liveries) == ("Blue", False)
    families["families"]["Blue"]["name"] = "Blue"
    assert page.file("families.json") == families


@pytest.mark.parametrize(
    "broken", ["", '{"format": 1, "words": {"tag', '{"format": 1, "wrods": 1}']
)
def test_a_broken_file_is_named_and_never_written_over(data, mine, broken):
    page = Page(data, mine)
    page.edit(TAGLINE, "Trust nobody")
    (mine / "words.json").write_text(broken)
    assert [(n["level"], n["text"][:10]) for n in page.state["notes"]] == [("fault", "words.json")]
    assert page.own(TAGLINE) == "Trust nobody"
    assert page.edit(TAGLINE, "Another").status_code == 400
    assert (mine / "words.json").read_text() == broken
    assert page.client.get("/studio").status_code == 200
    (mine / "words.json").write_text('{"format": 1, "words": {"tagline": "By hand"}}')
    assert (page.own(TAGLINE), page.state["notes"]) == ("By hand", [])


def test_a_stale_tab_changes_other_fields_but_not_the_same_one(page):
    page.edit(TAGLINE, "First tab", was=None)
    assert page.edit(TAGLINE, "Second tab", was=None).status_code == 409
    assert page.edit("words:words.turn", "Go", was=None).status_code == 200
    assert page.file("words.json")["words"] == {"tagline": "First tab", "turn": "Go"}


@pytest.mark.parametrize(
    ("field", "value"),
    [(SKY, "bleu"), (SKY, 7), (TAGLINE, " "), ("theme-noir:fonts.body", "../secret")],
)
def test_a_bad_value_is_refused_and_nothing_is_saved(page, field, value):
    assert (page.edit(field, value).status_code, page.files()) == (400, [])


def test_a_misfit_is_told_at_its_field_and_other_pages_keep_the_last_look(page):
    page.edit(SKY, "#123456")
    assert "#123456" in page.client.get("/theme.css").text
    page.edit(TAGLINE, "W" * 40)
    page.edit(SKY, "#654321")
    board = page.drawn("board")
    assert [note["fields"] for note in board["notes"]] == [[TAGLINE]]
    assert "#123456" in page.client.get("/theme.css").text


def test_warnings_are_told_at_their_fields(page):
    page.edit(SKY, "ivory")
    notes = page.put("art:card-back", "picture", png()).json["notes"]
    assert any("contrast" in note["text"] and SKY in note["fields"] for note in notes)
    assert any("dpi" in note["text"] and note["fields"] == ["art:card-back"] for note in notes)


def test_only_what_shows_a_change_gets_a_new_key(page):
    before = page.state["previews"]
    after = page.edit("roles:roles.doctor.goal", "Keep them alive.").json["previews"]
    assert [each["name"] for each in after if each not in before] == ["role-doctor"]


def test_the_board_is_shown_as_it_is_printed_even_with_its_city_kept(page):
    page.drawn("board")
    page.edit(TAGLINE, "Trust nobody")
    answer = page.client.post(f"{page.url}/draw", json={"names": ["board"]}).json
    kit, layout = Kit.load(folder=page.folder), Layout.load()
    board = draw_board(kit, layout, BoardPlan(layout.grid, kit.hex_mm))
    printed = [to_svg(Drawing(board.width, board.height, (layer,))) for layer in board.items]
    assert [answer["svgs"][layer] for layer in answer["drawn"]["board"]["layers"]] == printed


def test_a_restarted_server_wears_the_saved_look(page, data):
    page.edit(SKY, "#123456")
    page.edit("options:language", "de")
    client = create_app(data).test_client()
    assert "#123456" in client.get("/theme.css").text
    assert 'lang="de"' in client.get("/table").text


def test_a_picture_put_there_by_hand_can_be_brought_back(data, mine):
    (mine / "art").mkdir()
    Image.new("RGB", (30, 30), "red").save(mine / "art" / "Don.JPG")
    theirs, page = (mine / "art" / "Don.JPG").read_bytes(), Page(data, mine)
    was = page.own("art:don")
    page.put("art:don", "picture", png())
    assert page.files() == ["don.png"]
    page.edit("art:don", was)
    assert (page.files(), (mine / "art" / "don.jpg").read_bytes()) == (["don.jpg"], theirs)


@pytest.mark.parametrize("kind", ["picture", "font"])
def test_an_upload_must_be_what_it_is_for(page, data, kind):
    for sent in (b"", png()[:50], b"<html></html>", b"OTTO, but no font"):
        answer = page.upload(kind, sent)
        assert (answer.status_code, "that file" in answer.json["error"]) == (400, True)
    assert not (data / "look-files").exists()


def test_uploads_are_limited_and_closed_to_guests_and_forms(page, data):
    assert page.upload("picture", bytes(UPLOAD_BYTES + 1)).status_code == 413
    assert page.client.post("/studio/look/picture", data={"a": "b"}).status_code == 415
    guest = create_app(data, lan="127.0.0.1").test_client()
    assert guest.post("/studio/look/picture", data=png(), content_type=RAW).status_code == 403


def a_card(tokens):
    """As a command that is given only this folder draws it."""
    roles = Roles.load(kit := kit_for(None, tokens, None, None))
    return to_svg(draw_face(kit, roles, roles.cards["mafia"], POKER))


def test_the_download_holds_a_look_that_draws_the_same(data, mine, tmp_path, monkeypatch):
    def build_a_card(out, tokens, images_url, progress):
        write_whole(out / "card.svg", a_card(tokens))
        return ["card.svg"]

    monkeypatch.setattr(work, "_build_into", build_a_card)
    outside = shutil.copyfile(our_fonts()["Source Sans Pro Light"], tmp_path / "thin.ttf")
    (mine / "theme-noir.json").write_text(
        json.dumps({"format": 1, "fonts": {"body": str(outside)}})
    )
    (mine / "options.json").write_text('{"format": 1, "players": 5, "language": "es"}')
    (mine / "diary.txt").write_text("Not for players")
    page = Page(data, mine)
    page.edit("options:language", "de")
    page.put("theme-noir:fonts.title", "font", our_fonts()["Bebas Neue"].read_bytes())
    page.put("art:gangster", "picture", png())
    card = a_card(mine)
    studio = f"/studio/{page.draft}"
    revision = page.client.get(f"{studio}/state").json["revision"]
    page.client.post(f"{studio}/build", json={"revision": revision})
    page.edit("roles:roles.mafia.name", "Too late")
    task = page.client.application.extensions["site"].tasks[page.draft, "build"]
    assert (task.ended.wait(), task.error) == (True, None)

    zipped = ZipFile(BytesIO(page.client.get(f"{studio}/build/file").data))
    assert not [name for name in zipped.namelist() if str(tmp_path).encode() in zipped.read(name)]
    assert {"tokens/art/gangster.png", "tokens/thin.ttf"} <= set(zipped.namelist())
    assert "tokens/diary.txt" not in zipped.namelist()
    assert json.loads(zipped.read("tokens/options.json"))["language"] == "de"
    zipped.extractall(tmp_path / "unpacked")
    assert (
        a_card(tmp_path / "unpacked" / "tokens") == zipped.read("build/card.svg").decode() == card
    )


def test_what_the_spreadsheet_sets_is_shown_and_left_to_it(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "roles.csv").write_text("key,name,action\ndetective,Seer,\n,Witch,shoot", "utf-8")
    page = Page(tmp_path / "data", folder)
    assert page.own("roles:roles.detective.name") == "Seer"
    assert "shoot" in page.own("roles:roles.witch.night").lower()
    refused = page.edit("roles:roles.detective.name", "Oracle")
    assert refused.json["error"] == "Change it in roles.csv, row 2, column B (name)."
    assert page.edit("roles:roles.witch.goal", "Brew.").json["error"].endswith("roles.csv, row 3.")
    assert not (folder / "roles.json").exists()
    page.edit("roles:roles.detective.goal", "Find them.")
    assert Roles.load(Kit.load(folder=folder)).cards["detective"].goal == "Find them."
