"""Each platform's files, read back with no client and held to the board file."""

import html
import io
import json
from dataclasses import replace
from math import dist
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jobs import files_of, stock_order, unzipped
from PIL import Image, ImageStat

from tabletop.kit import Kit
from tabletop.render.colour import channels
from tabletop.targets import tts, vassal, virtualtabletop
from tabletop.targets.vassal.sequences import pack, unpack
from tabletop.targets.vassal.traits import Piece, marker
from tabletop.wars import Layout
from tabletop.wars.symmetric import symmetric_layout
from tabletop.wars.wording import Wording

BOARD = Layout.load().to_json()
NAME = '<html>"Al"; ${x} a/b [b]'


def from_virtualtabletop(built, players):
    entries = unzipped(built / "virtualtabletop/mafia-wars.vtt")
    room = json.loads(entries[f"{4 - players}.json"])
    return virtualtabletop.reader.read_table(room), entries[room["board"]["image"][1:]]


def from_vassal(built, players):
    with ZipFile(built / "vassal/mafia-wars.vmod") as archive:
        module = vassal.reader.Opened(archive)
        seats = [family.title() for family in BOARD["setups"][str(players)]["families"]]
        found = vassal.reader.read_table(module, module.boards[4 - players], seats)
        return found, archive.read("images/board.png")


def from_tts(built, players):
    save = json.loads((built / f"tts/mafia-wars-{players}-players.json").read_bytes())
    address = save["ObjectStates"][0]["CustomImage"]["ImageURL"]
    return tts.reader.read_table(save), tts.images.local_path(address).read_bytes()


@pytest.fixture(params=[from_virtualtabletop, from_vassal, from_tts])
def read(request, built):
    return lambda players: request.param(built, players)


def hexes_by_point(snap_points):
    """Names the points by counting, with no geometry: a is the bottom row, and 1 the first hex."""
    rows = sorted({round(y, 2) for _, y in snap_points}, reverse=True)
    names = {}
    for n, row in enumerate(rows):
        points = sorted(point for point in snap_points if round(point[1], 2) == row)
        first = max(1, n - len(rows) // 2 + 1)
        names |= {point: f"{chr(ord('a') + n)}{first + k}" for k, point in enumerate(points)}
    return names


@pytest.mark.parametrize("players", [3, 4])
def test_every_piece_stands_on_the_snap_point_of_its_hex(read, players):
    found, _ = read(players)
    names, setup = hexes_by_point(found.snap_points), BOARD["setups"][str(players)]
    wanted = dict.fromkeys(setup["pistols"], "Pistol") | dict.fromkeys(setup["snipers"], "Sniper")
    for family in setup["families"]:
        wanted[BOARD["families"][family]["don"]] = f"{family.title()} Don"
        wanted |= {at: f"{family.title()} Goon" for at in BOARD["families"][family]["goons"]}
    assert len(names) == 91
    assert {names[piece.at]: piece.name for piece in found.pieces} == wanted
    assert [seat.lower() for seat in found.seats] == setup["families"]


def test_the_picture_under_each_figure_is_a_space_of_its_colour(read):
    found, png = read(4)
    board, liveries = Image.open(io.BytesIO(png)).convert("RGB"), Kit.load().liveries.values()
    scale = board.width / found.board_width

    def tint(colour):
        return [part / sum(colour) for part in colour]

    figures = [piece for piece in found.pieces if " " in piece.name]
    for name, at in figures:
        centre = zip(at, found.board_centre, strict=True)
        x, y = (round((a - b) * scale + board.width / 2) for a, b in centre)
        seen = tint(ImageStat.Stat(board.crop((x - 50, y - 50, x + 50, y + 50))).median)
        nearest = min(liveries, key=lambda livery: dist(tint(channels(livery.colour)), seen))
        assert nearest.name == name.split()[0]
    assert len(figures) == 20


def test_the_bags_on_the_left_hold_all_that_a_family_could_recruit(read):
    found, _ = read(3)
    left = found.board_centre[0] - found.board_width / 2
    bagged = sorted(name for name, (x, _) in found.spares if x < left)
    assert bagged == ["Blue Goon"] * 12 + ["Pink Goon"] * 12 + ["Red Goon"] * 12


def test_every_platform_gets_the_one_rendering_of_the_board(built, read):
    assert read(4)[1] == (built / "tabletopia/board.png").read_bytes()


@pytest.mark.parametrize(
    "path",
    ["virtualtabletop/mafia-{}.vtt", "vassal/mafia-{}.vmod"],
)
def test_the_rules_and_the_script_are_inside(built, path):
    def words(game):
        packed = b"".join(unzipped(built / path.format(game)).values())
        return html.unescape(packed.decode(errors="replace"))

    wars, party, rules = words("wars"), words("party"), Wording.load().rules.values()
    sentences = [text for rule in rules for text in (rule.text, rule.ruling) if text]
    assert [text for text in sentences if text in wars and text not in party] == sentences != []
    assert "Night falls" in party


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    """The Mafia Wars files of a small board whose name is full of each format's syntax."""
    edition = stock_order(layout=replace(symmetric_layout(4), name=NAME))
    folder = tmp_path_factory.mktemp("named")
    for platform in (virtualtabletop, vassal, tts):
        (path, data), *_ = files_of([next(platform.jobs(edition))]).items()
        (folder / path).write_bytes(data)
    return folder


def test_the_name_stays_out_of_virtualtabletops_routines_and_markup(named):
    room = json.loads(unzipped(named / "mafia-wars.vtt")["0.json"])
    assert room["_meta"]["info"].pop("name") == NAME
    assert "${x}" not in json.dumps(room)


def test_the_name_stays_text_in_vassal(named):
    entries = unzipped(named / "mafia-wars.vmod")
    shown = ElementTree.fromstring(entries["buildFile.xml"]).get("name")
    assert shown.replace("\N{ZERO WIDTH SPACE}", "") == NAME
    assert "<html>" not in shown  # Java would draw the rest as HTML.
    assert ElementTree.fromstring(entries["moduledata"]).findtext("name") == shown


def test_the_name_holds_no_formatting_in_tabletop_simulator(named):
    save = json.loads((named / "mafia-wars-4-players.json").read_bytes())
    assert save["SaveName"] == '<html>"Al"; ${x} a/b (b), 4 players'


def test_a_vassal_piece_is_written_as_the_engine_writes_it():
    piece = Piece("A;b/c", "goon.png", [marker("Kind", "x")])
    assert piece.encoded() == "+/null/mark;Kind\tpiece;;;goon.png;A\\;b\\/c/x\tnull;0;0;;0"


@given(st.lists(st.text(";/'\\\ta", max_size=5), min_size=1, max_size=4))
def test_vassals_nested_lists_read_back(fields):
    inner, last = unpack("/", pack("/", [pack(";", fields), "end"]))
    assert (unpack(";", inner), last) == (fields, "end")


def test_a_base_url_replaces_every_local_address(tabletop, tmp_path):
    url = "https://example.org/my games/"
    assert tabletop("build", "--only", "tts", "--base-url", url, "--out", tmp_path).code == 0
    for save in (tmp_path / "tts").glob("*.json"):
        assert "file:" not in save.read_text()
        assert '"https://example.org/my%20games/' in save.read_text()
    assert tabletop("verify", tmp_path).code == 0


@pytest.mark.parametrize("url", ["example.org/x", "ftp://example.org", "https://example.org/?a=1"])
def test_a_base_url_must_be_a_web_folder(tabletop, tmp_path, url):
    run = tabletop("build", "--only", "tts", "--base-url", url, "--out", tmp_path / "out")
    assert (run.code, (tmp_path / "out").exists()) == (2, False)
    assert "give the web address of the folder" in run.err
