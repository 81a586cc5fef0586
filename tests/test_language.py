"""Phrases, and the PO files that translate them."""

import pickle

import pytest

from tabletop import InputError
from tabletop.language import Language
from tabletop.phrases import listed, say, say_n
from tabletop.token_files import read_tokens

TWICE = '\nmsgid "Board"\nmsgstr ""\n\nmsgid "Board"\nmsgstr "Plansza"\n'
POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12||n%100>14)?1:2;\n"

msgid "{who} took {n} gun"
msgid_plural "{who} took {n} guns"
msgstr[0] "{n} broń: {who}"
msgstr[1] "{n} bronie: {who}"
msgstr[2] "{n} broni: {who}"

msgid "the Don"
msgstr "Don"

#, fuzzy
msgid "a goon"
msgstr "zbir"

msgctxt "families"
msgid "Blue"
msgstr "Niebiescy"

msgctxt "families"
msgid "Red"
msgstr "Czerwoni"
"""


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, "utf-8")
    return Language.load("PL", tmp_path)


def took(n, who):
    return say_n("{who} took {n} gun", "{who} took {n} guns", n, who=who)


def test_a_phrase_is_english_until_it_is_translated():
    assert (took(1, "{n}"), took(2, "Al")) == ("{n} took 1 gun", "Al took 2 guns")


def test_plurals_word_order_and_lists_belong_to_the_language(polish):
    polish, phrase = pickle.loads(pickle.dumps((polish, took(5, listed([say("the Don"), "Al"])))))
    assert (polish(phrase), polish(took(22, "Al"))) == ("5 broni: Don i Al", "22 bronie: Al")


def test_a_doubtful_translation_and_a_users_own_text_are_left_alone(polish):
    assert (polish(say("a goon")), polish("the Don")) == ("a goon", "the Don")


def test_a_word_that_the_user_changed_is_not_translated(polish, tmp_path):
    (tmp_path / "families.json").write_text('{"families": {"red": {"name": "Rossi"}}}')
    families = read_tokens("families", tmp_path, polish)["families"]
    assert (families["blue"]["name"], families["red"]["name"]) == ("Niebiescy", "Rossi")


def test_an_unknown_placeholder_is_refused_with_its_line(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH.replace("bronie: {who}", "bronie: {kto}"), "utf-8")
    with pytest.raises(InputError, match=r"pl\.po, line 7: the English has no \{kto\}"):
        Language.load("pl", tmp_path)


def test_any_code_has_a_direction_and_anything_else_is_refused():
    assert [Language.load(code).direction for code in ("he", "pt_br", "qqq")] == [
        "rtl",
        "ltr",
        "ltr",
    ]
    with pytest.raises(InputError, match="no language's code"):
        Language.load("../de")


@pytest.mark.parametrize(
    ("sound", "faulty", "remedy"),
    [
        ('"Czerwoni"', "Czerwoni", "line 26: write it as in"),
        ('"Czerwoni"', '"Czerwoni', "line 26: write it as in"),
        ("n==1 ? 0", "n==1 ? 3", "Plural-Forms line will not do"),
        ("n%10>=2", "n%0>=2", "Plural-Forms line will not do"),
        (POLISH, "", "empty"),
        (POLISH, POLISH + TWICE, r"line \d+: msgid 'Board' is also on line \d+; keep only one"),
    ],
    ids=["no quotes", "one quote", "no such form", "by zero", "empty", "twice"],
)
def test_a_slip_in_a_po_file_is_refused_and_not_misread(tmp_path, sound, faulty, remedy):
    (tmp_path / "pl.po").write_text(POLISH.replace(sound, faulty), "utf-8")
    with pytest.raises(InputError, match=remedy):
        Language.load("pl", tmp_path)


def test_a_worker_needs_no_po_file(polish, tmp_path):
    sent = pickle.dumps(polish)
    (tmp_path / "pl.po").unlink()
    assert pickle.loads(sent)(took(2, "Al")) == "2 bronie: Al"
