"""What a game file is told when something in it is wrong."""

import pytest
from picture_games import game_file, quartered, svg
from PIL import ImageOps
from pypdf import PdfWriter
from pypdf.generic import NameObject, NumberObject, RectangleObject

from tabletop import InputError, build, verify
from tabletop.games.pictured import PicturedGame
from tabletop.kit import Kit
from tabletop.render.paper import PAPERS
from tabletop.render.pdf_file import on_papers
from tabletop.render.pixels import page_image

PICTURES = {"a.png": quartered((30, 30))}
TOKEN = {"kind": "token", "face": "a.png", "size_mm": [30, 30]}
BOARD = {**TOKEN, "kind": "board"}
DECK = {"kind": "deck", "back": "a.png", "size_mm": [30, 30]}
PLACE = {"component": "man", "at": [0, 0]}


def test_every_faulty_picture_is_listed_at_once_and_nothing_is_written(tabletop, tmp_path):
    files = {"text.png": "words", "bad.svg": "<svg", "bad.pdf": "%PDF-"}
    components = {name: {**TOKEN, "face": name} for name in ("lost.png", "text.png", "bad.svg")}
    components["rules"] = {"kind": "document", "file": "bad.pdf"}
    file = game_file(tmp_path, components, files, setups={"2": {"place": [PLACE]}})
    run = tabletop("build", "--game", file, "--out", tmp_path / "out")
    assert (run.code, (tmp_path / "out").exists()) == (2, False)
    for words in ("5 faults", "lost.png: no such", "text.png: not a", "bad.svg: dam", "bad.pdf"):
        assert words in run.err


@pytest.mark.parametrize(
    ("picture", "code", "words"),
    [
        (quartered((60, 90), 150), "low-resolution", "150 dpi"),
        (quartered((90, 60), 400), "wrong-shape", "turn it"),
        (quartered((66, 96)), "wrong-shape", '"bleed_mm": 3'),
        (quartered((90, 90)), "wrong-shape", "crop it"),
    ],
)
def test_a_doubtful_picture_is_named_in_a_warning(tabletop, tmp_path, picture, code, words):
    file = game_file(tmp_path, {"man": {**TOKEN, "size_mm": [60, 90]}}, {"a.png": picture})
    (finding,) = tabletop("verify", file, "--json").json["findings"]
    assert (finding["code"], finding["severity"]) == (code, "warning")
    assert "a.png: " in finding["message"]
    assert words in finding["message"]


def test_a_build_repeats_the_warnings(tabletop, tmp_path):
    files = {"a.png": quartered((30, 30), 72), "cards/1.png": PICTURES["a.png"], "cards/2.psd": ""}
    file = game_file(tmp_path, {"deck": {**DECK, "cards": "cards"}}, files)
    run = tabletop("build", "--game", file, "--only", "vassal", "--out", tmp_path / "out")
    assert (run.code, "a.png: has 72 dpi" in run.err, "2.psd: not a" in run.err) == (0, True, True)


@pytest.mark.parametrize(
    ("component", "setups", "message"),
    [
        ({**TOKEN, "kind": "tokn"}, {}, 'use "board", "token"'),
        ({**TOKEN, "kind": "TOKEN", "cuont": 2}, {}, "did you mean 'count'"),
        ({**TOKEN, "shape": "circle", "size_mm": [30, 20]}, {}, "is no circle"),
        ({**TOKEN, "shape": "square", "size_mm": [30, 20]}, {}, "is no square"),
        ({**TOKEN, "face": "ж" * 200}, {}, "no such file"),
        ({**BOARD, "snap": [[10, 10], [40, 10]]}, {}, r"not on the board: \[40, 10\]"),
        ({**BOARD, "snap": [[10, 10], [11, 10]]}, {}, "1 mm apart"),
        ({**BOARD, "snap": [[10, 10], [10, 10]]}, {}, "0 mm apart"),
        ({**DECK, "cards": "nowhere"}, {}, "is not a folder"),
        ({**DECK, "cards": [{"face": "a.png", "count": 1000}] * 4}, {}, "limit of 3,000"),
        (TOKEN, {"2": {"place": [PLACE] * 2}}, r"place\[1\]: the box has only 1"),
        (TOKEN, {"2": {"place": [{**PLACE, "component": "men"}]}}, "did you mean 'man'"),
        (BOARD, {"2": {"place": [PLACE]}}, "not a piece to place"),
        (TOKEN, {"3": {"seats": ["A", "B"]}}, "2 seats for 3 players"),
        (TOKEN, {"2": {"seats": ["A", "a"]}}, "two seats have one name"),
        (TOKEN, {"40": {}}, "1 to 10 seats"),
    ],
)
def test_a_fault_says_where_it_is_and_how_to_mend_it(tmp_path, component, setups, message):
    with pytest.raises(InputError, match=message):
        verify(game_file(tmp_path, {"man": component}, PICTURES, setups=setups))


def test_an_option_of_our_own_games_is_refused(tabletop, tmp_path):
    file = game_file(tmp_path, {"man": TOKEN}, PICTURES)
    run = tabletop("build", "--game", file, "--players", 5, "--out", tmp_path / "out")
    assert (run.code, "--players is only for our own games" in run.err) == (2, True)


def faults_of(file):
    with pytest.raises(InputError) as raised:
        verify(file)
    return str(raised.value).splitlines()[1:]


def test_a_mistyped_part_hides_no_other_fault_and_causes_none(tmp_path):
    components = {
        "man": {**TOKEN, "kind": "Token", "cuont": 2, "size_mm": 2},
        "lost": {**TOKEN, "face": "lost.png"},
    }
    setups = {"2": {"place": [PLACE], "seats": ["A"]}, "3": {"seats": "A"}}
    faults = faults_of(game_file(tmp_path, components, PICTURES, setups=setups))
    wanted = "'count'", "least allowed is 5", "setups.3.seats", "lost.png", "1 seats for 2"
    assert [words in fault for words, fault in zip(wanted, faults, strict=True)] == [True] * 5


def test_a_path_may_be_typed_in_any_letter_case(tmp_path):
    files = {"Art/Back.PNG": PICTURES["a.png"], "Art/e\u0301.png": PICTURES["a.png"]}
    deck = {**DECK, "back": "art\\back.png", "cards": "ART"}
    file = game_file(tmp_path, {"deck": deck, "man": {**TOKEN, "face": "art/É.png"}}, files)
    game, warnings = PicturedGame.load(file, Kit.load())
    assert (game.boxes[0].contents[0].count, warnings) == (1, [])


def test_no_key_takes_the_file_of_another_or_one_that_windows_forbids(tmp_path):
    components = {
        "map": {**BOARD, "snap": [[9, 9]]},
        "board magnetic map": BOARD,
        "man back": TOKEN,
        "man": {**TOKEN, "back": "a.png"},
        "NUL": TOKEN,
    }
    file = game_file(tmp_path, components, PICTURES)
    built = build(tmp_path / "out", game=file, only="tabletopia", paper="a4")
    names = {path.stem for path in built.files}
    assert names >= {"board-magnetic-map-2", "man-back", "man-2", "man-2-back", "nul-2"}


def test_a_grid_may_be_as_dense_as_the_limit(tmp_path):
    snap = {"grid": "hex", "pitch_mm": 3, "columns": 9, "rows": 10}
    assert verify(game_file(tmp_path, {"map": {**BOARD, "snap": snap}}, PICTURES)) == []


@pytest.mark.parametrize(
    ("component", "words"),
    [
        ({**TOKEN, "shape": "hexagon"}, "unequal sides"),
        ({**TOKEN, "face": "words.svg"}, "no font has '棋'"),
        ({**DECK, "cards": "cards"}, "2 pictures called 'ace'"),
    ],
)
def test_a_likely_slip_gets_a_warning(tmp_path, component, words):
    files = dict.fromkeys(["a.png", "cards/ace.png", "cards/ace.jpg"], PICTURES["a.png"])
    files["words.svg"] = svg("<text>棋</text>")
    findings = verify(game_file(tmp_path, {"man": component}, files))
    assert words in findings[-1].message


def test_a_locked_document_is_called_locked(tmp_path):
    writer = PdfWriter()
    writer.add_blank_page(595, 842)
    writer.encrypt("word")
    writer.write(tmp_path / "a.pdf")
    components = {"man": TOKEN, "rules": {"kind": "document", "file": "a.pdf"}}
    with pytest.raises(InputError, match=r"a\.pdf: locked"):
        verify(game_file(tmp_path, components, PICTURES))


def test_our_words_are_translated_and_the_names_of_files_are_not(tmp_path):
    file = game_file(tmp_path, {"man": TOKEN}, PICTURES, setups={"2": {}}, credit="Mine")
    (box,) = PicturedGame.load(file, Kit.load(language="ru"))[0].boxes
    (table,) = box.tables
    assert (table.key, table.name, table.seats[0].name) == ("2-players", "2 игрока", "Игрок 1")
    assert box.rules()[0][0] == "Авторы"


def test_a_page_is_measured_in_its_own_unit(tmp_path):
    quartered((50, 50), 72).save(path := tmp_path / "a.pdf")
    writer = PdfWriter(clone_from=path)
    writer.pages[0][NameObject("/UserUnit")] = NumberObject(2)
    writer.write(path)
    (pdf,) = on_papers(path, "Rules", [PAPERS["a4"]])
    left, _, right, _ = ImageOps.invert(page_image(pdf, 0, (210, 297))).getbbox()
    assert right - left == pytest.approx(100, abs=2)


def test_a_page_without_a_size_is_found_before_anything_is_drawn(tmp_path):
    writer = PdfWriter()
    writer.add_blank_page(595, 842).mediabox = RectangleObject([0, 0, 0, 0])
    writer.write(tmp_path / "a.pdf")
    components = {"man": TOKEN, "rules": {"kind": "document", "file": "a.pdf"}}
    with pytest.raises(InputError, match="page 1 has no size"):
        verify(game_file(tmp_path, components, PICTURES))


def test_all_that_is_too_large_for_the_paper_is_named_at_once(tabletop, tmp_path):
    deck = {**DECK, "cards": [{"face": "a.png"}]}
    things = {"ox": TOKEN, "yak": TOKEN, "maps": deck, "plans": deck}
    file = game_file(tmp_path, {k: {**v, "size_mm": 300} for k, v in things.items()}, PICTURES)
    run = tabletop("build", "--game", file, "--paper", "a4", "--out", tmp_path / "out")
    assert (run.code, run.err.count("for a sheet of A4")) == (2, 4)


def test_a_board_with_snap_points_and_no_pieces_verifies(tabletop, tmp_path):
    file = game_file(tmp_path, {"board": {**BOARD, "snap": [[9, 9]]}}, PICTURES)
    tabletop("build", "--game", file, "--only", "virtualtabletop", "--out", tmp_path / "out")
    assert verify(tmp_path / "out") == []
