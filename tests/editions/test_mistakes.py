"""A token folder as people really keep one."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

import tabletop as library
from tabletop import InputError
from tabletop.kit import Kit
from tabletop.kit.folder import fingerprint
from tabletop.kit.themes import our_fonts
from tabletop.making import build as making
from tabletop.making.manifest import MANIFEST, Manifest

PO = 'msgid "Pistol"\nmsgstr "Pistolet"\n'
SVG = '<svg viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
MORRIS = Path(__file__).parents[2] / "examples" / "morris" / "morris.json"


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Saves files in `mine`, builds as far as the manifest, and gives the warnings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(making, "make", _write_manifest)
    Path("mine").mkdir()

    def run(files=(), tokens="mine", only="print", **options):
        for name, text in dict(files).items():
            Path("mine", name).parent.mkdir(exist_ok=True)
            Path("mine", name).write_text(text)
        built = library.build("out", tokens=tokens, only=only, **options)
        return [warning.message.replace("\\", "/") for warning in built.warnings]

    return run


def _write_manifest(order, targets, recipe, *_):
    order.out.mkdir(exist_ok=True)
    before = Manifest.read(order.out).recipes if (order.out / MANIFEST).exists() else {}
    manifest = Manifest({**before, **{target.name: recipe for target in targets}})
    (order.out / MANIFEST).write_bytes(manifest.to_bytes())
    return SimpleNamespace(recipes=manifest.recipes, files=(), notes=(), set_aside=())


@pytest.mark.parametrize(
    ("name", "text", "remedy"),
    [
        ("images/don.svg", SVG, "pictures go in mine/art"),
        ("mine/words.json", "{}", "up into mine"),
        ("languages/pl.po", PO, "up into mine"),
        ("art/words.json", "{}", "up into mine"),
        ("art/rifle.svg", SVG, "did you mean 'sniper'?"),
        ("polish.po", PO, "its language's code"),
        ("pl.po", PO, "give `language` pl"),
        ("theme-dusk.json", "{}", "give `theme` dusk or noir"),
    ],
)
def test_a_file_that_changes_nothing_is_named_with_its_remedy(build, name, text, remedy):
    (warning,) = build({name: text})
    assert warning.startswith(f"mine/{name}")
    assert remedy in warning


def test_drafts_backups_and_what_was_passed_over_on_purpose_get_no_warning(build):
    kept = {"art/don.svg": SVG, "drafts/goon.svg": SVG, "words.json": "{}", "old/words.json": "{}"}
    assert build(kept | {"theme-dusk.json": "{}", "pl.po": PO}, theme="noir", language="en") == []


def test_a_font_or_a_board_that_a_flag_names_may_lie_in_the_folder(build, tabletop):
    tabletop("new", "mine/docks.json")
    shutil.copy(our_fonts()["Bebas Neue"], "mine/Mine.ttf")
    assert build(board="mine/docks.json", font="mine/Mine.ttf") == []
    assert len(build()) == 2


def test_a_dialect_s_file_is_not_passed_over_in_silence(build):
    assert build({"es_ES.po": PO}, language="es") == [
        "mine/es_ES.po is not used; give `language` es-ES"
    ]


@pytest.mark.parametrize("written", ["Dusk", "dusk", "theme-Dusk.json"])
def test_a_theme_is_found_in_any_letter_case_and_by_its_file(build, written):
    assert build({"theme-Dusk.json": "{}"}, theme=written) == []
    assert Manifest.read(Path("out")).recipes["print"]["theme"] == "Dusk"


def test_every_unreadable_token_file_is_told_at_once(build):
    pasted = json.dumps({"families": {"red": {"colour": "c44227"}}})
    with pytest.raises(InputError, match=r"(?s)did you mean '#c44227'.*roles\.json.*words\.json"):
        build({"families.json": pasted, "roles.json": "", "words.json": "{a"})


def test_a_remembered_option_that_clashes_with_a_flag_is_traced_to_its_file(build):
    with pytest.raises(InputError, match=r"options\.json: 2 mafia among 4 players"):
        build({"options.json": '{"players": 9, "mafia": 2}'}, players=4)


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        ({"game": MORRIS}, "another game"),
        ({"theme": "low-ink"}, "another theme"),
        ({"files": {"art/don.svg": SVG}}, "other token files, pictures or fonts"),
    ],
)
def test_targets_left_from_another_game_or_edition_are_named(build, change, difference):
    build(only="print,tts,vassal")
    assert build(paper="a4", back_offset=(1, 0)) == []
    (warning,) = build(**change)
    assert f"out still holds tts and vassal from an earlier build, with {difference}" in warning
    assert build(only="tts,vassal", **change) == []


def test_a_recipe_is_the_same_wherever_its_token_folder_lies(build):
    role = json.dumps({"roles": {"mafia": {"picture": "art/boss.svg"}}})
    build({"roles.json": role, "art/boss.svg": SVG})
    first = Path("out", MANIFEST).read_bytes()
    build(tokens=Path(shutil.copytree("mine", "elsewhere")).resolve())
    assert Path("out", MANIFEST).read_bytes() == first
    assert fingerprint(Kit.load()) == "" != fingerprint(Kit.load(folder=Path("mine")))


def test_only_large_pictures_cost_a_new_worker_for_each_job(tmp_path):
    (tmp_path / "art").mkdir()
    for side, is_heavy in ((900, False), (4000, True)):
        Image.new("1", (side, side)).save(tmp_path / "art" / "board.png")
        assert Kit.load(folder=tmp_path).is_heavy == is_heavy


def test_verify_says_all_that_a_missing_name_could_have_been(tabletop):
    done = tabletop("verify", "no-such-folder")
    assert done.code == 2
    assert "give a build's folder, a game file, a board file" in done.err
