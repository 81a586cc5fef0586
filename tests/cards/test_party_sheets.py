import io
from dataclasses import replace

import pytest
from jobs import thing
from pypdf import PdfReader

from tabletop.errors import InputError
from tabletop.party.roles import built_in
from tabletop.party.script import Script
from tabletop.render.paper import PAPERS
from tabletop.targets.base.built import Built
from tabletop.targets.print import documents

A4, LETTER = PAPERS["a4"], PAPERS["letter"]


def pages(pdf):
    """Each page's text without its white space, which a PDF does not keep faithfully."""
    return [squeezed(page.extract_text()) for page in PdfReader(io.BytesIO(pdf)).pages]


def typeset(edition, key, paper):
    return next(iter(thing(edition, key).typeset([paper])))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_first_page_has_every_word_of_the_script_in_order(built, paper):
    rest, _, _ = pages((built / f"print/leader-{paper}.pdf").read_bytes())
    cast = [built_in()[key] for key in ("detective", "doctor")]
    for passage in Script.load().with_roles(cast).sheet(blank=""):
        for words in (passage.title, *(line.text for line in passage.lines)):
            _, found, rest = rest.partition(squeezed(words))
            assert found, words


def test_the_chart_labels_both_numbers_of_mafia_and_names_its_model(built):
    first = pages((built / "print/leader-a4.pdf").read_bytes())[0]
    # A lone mafia member never misses, so five players have the published 7/15.
    assert squeezed("Rule of thumb 1 47% 1 69% 2 36%") in first
    assert squeezed("Most even 1 47% 2 36% 1 54%") in first
    assert squeezed("Exact, if each day puts out a random player and the mafia kill only") in first


def test_there_is_a_tally_for_16_and_a_score_sheet_for_ten_rounds(built):
    _, tally, scores = pages((built / "print/leader-a4.pdf").read_bytes())
    assert tally.count("".join(map(str, range(1, 17)))) == 2
    assert "12345678910" + "".join(map(str, range(1, 17))) in scores


def test_an_exact_deck_gets_its_own_odds_seats_and_roles(edition):
    first, tally, _ = pages(typeset(edition(players=30, roles=("doctor",)), "leader", LETTER))
    assert squeezed("Players This deck Rule of thumb Most even 30 7") in first
    assert "Doctor,wakeup" in first
    assert "etective" not in first
    assert "282930" in tally


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_how_to_play_is_one_page_with_tips_for_each_side(built, paper):
    (page,) = pages((built / f"print/how-to-play-{paper}.pdf").read_bytes())
    assert "Tipsforthemafia" in page
    assert "Tipsfornormalpeople" in page
    assert "Mafia112222333344" in page


def test_a_users_words_stay_text_on_the_leaders_sheet(edition, reworded):
    words = '#panic("x") *Tag* $1 <b>'
    tokens = reworded("script", lambda data: data["steps"]["day"]["lines"][0].update(say=words))
    assert squeezed(words) in pages(typeset(edition(tokens=tokens), "leader", A4))[0]


def test_wording_too_long_for_one_page_is_refused(edition, reworded):
    steps = [{"title": "Step", "text": "Many more words. " * 35}] * 8
    tokens = reworded("party-sheets", lambda data: data["how_to_play"].update(steps=steps))
    with pytest.raises(InputError, match=r"party-sheets\.json: how_to_play does not fit one page"):
        typeset(edition(tokens=tokens), "how-to-play", LETTER)


def test_verify_finds_the_two_sheets_swapped(built, edition, tmp_path):
    (tmp_path / "print").mkdir()
    names = ["print/leader-a4.pdf", "print/how-to-play-a4.pdf"]
    for name, other in zip(names, reversed(names), strict=True):
        (tmp_path / name).write_bytes((built / other).read_bytes())
    sheets = [thing(edition(), key) for key in ("leader", "how-to-play")]
    found = documents.check(Built("print", replace(edition(), out=tmp_path), {}), sheets, A4)
    assert {finding.code for finding in found} == {"page-count", "odds"}
