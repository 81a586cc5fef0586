"""A theme's colours, fonts and scenery, and the warnings about a look."""

import json
import shutil

import pytest

from tabletop import InputError
from tabletop.art.findings import findings
from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.tokens import TokenFace
from tabletop.art.words import players_label
from tabletop.kit import Kit
from tabletop.kit.themes import our_fonts
from tabletop.render.pixels import to_image
from tabletop.wars import Layout


@pytest.fixture
def themed(tmp_path):
    def load(**theme):
        (tmp_path / "theme-mine.json").write_text(json.dumps(theme))
        return Kit.load("mine", tmp_path)

    return load


@pytest.mark.parametrize(
    "written", ["Red", "#F00", " rgb(255, 0, 0);", "rgb(100% 0% 0%)", "hsl(360deg 100% 50%)"]
)
def test_a_colour_is_written_as_in_css(themed, written):
    assert themed(colours={"danger": written}).theme.danger == "#ff0000"


@pytest.mark.parametrize(
    ("written", "remedy"),
    [
        ("crimsen", "did you mean 'crimson'"),
        ("#f008", "solid"),
        ("", "such as"),
        ("#12", "such as"),
    ],
)
def test_what_is_no_solid_colour_is_refused_by_its_key(themed, written, remedy):
    with pytest.raises(InputError, match=rf"theme-mine\.json: colours\.danger: .*{remedy}"):
        themed(colours={"danger": written})


def test_a_theme_chooses_a_font_by_file_or_by_name(themed, tmp_path):
    shutil.copy(our_fonts()["Bebas Neue"], tmp_path / "Mine.ttf")
    kit = themed(fonts={"title": "Mine.ttf", "heading": "abril fatface"})
    assert kit.fonts.title.faces[0].family == "Bebas Neue"
    assert kit.fonts.heading.faces[0].family == "Abril Fatface"
    assert kit.themed("noir").fonts.faces == Kit.load().fonts.faces
    assert findings(kit) == []
    with pytest.raises(InputError, match=r"fonts\.body: .*did you mean 'mine\.ttf'"):
        themed(fonts={"body": "min.ttf"})


def test_without_scenery_the_board_has_a_plain_sky(themed):
    layout = Layout.load()
    board = draw_board(themed(scenery=False), layout, BoardPlan(layout.grid, 34))
    assert len(to_image(board, 1).crop((15, 300, 65, 355)).getcolors()) == 1


@pytest.mark.parametrize("theme", ["noir", "low-ink"])
def test_our_themes_get_no_warning(theme):
    assert findings(Kit.load(theme)) == []


@pytest.mark.parametrize(
    ("colours", "pair"),
    [
        ({"ground": "ivory"}, "text (#f4ead2) on ground (#fffff0)"),
        ({"hex": "#2f80e0"}, "the family blue (#2f84e4) is lost on hex (#2f80e0)"),
    ],
)
def test_what_cannot_be_made_out_is_named_as_a_pair(themed, colours, pair):
    assert any(pair in finding.message for finding in findings(themed(colours=colours)))


def test_only_a_language_with_few_translations_gets_a_warning():
    told = {code: findings(Kit.load(language=code)) for code in ("en-GB", "de-AT", "ru", "fr")}
    assert {code: [f.code for f in found] for code, found in told.items() if found} == {
        "fr": ["untranslated"]
    }


def test_plurals_and_word_order_on_the_pieces_belong_to_the_language():
    kit = Kit.load(language="ru")
    assert [players_label(kit, n) for n in (4, 5)] == ["4 игрока", "5 игроков"]
    assert TokenFace("don", "blue").label(kit) == f"Дон ({kit.livery('blue').name})"
