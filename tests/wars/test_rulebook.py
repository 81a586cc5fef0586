import io
import json
from dataclasses import replace

import pytest
from jobs import files_of, stock_order, thing
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.generic import DictionaryObject, FloatObject, NameObject

from tabletop import InputError, RuleError
from tabletop.kit import Kit
from tabletop.render.paper import PAPERS
from tabletop.render.pixels import page_image, page_sizes
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.base.document_check import check_document, transparency_in
from tabletop.targets.print import aids
from tabletop.wars import Layout
from tabletop.wars.wording import Wording

STANDARD = stock_order()
ALLEY = {
    "format": 1,
    "name": "Alley #1 *$x$* <b>",
    "radius": 2,
    "families": {
        "green": {"don": "e5", "goons": []},
        "purple": {"don": "a3", "goons": []},
        "red": {"don": "c1", "goons": []},
    },
    "setups": {"3": {"families": ["green", "purple", "red"], "pistols": ["c3", "e3"]}},
}


def text_of(pdf):
    pages = PdfReader(io.BytesIO(pdf)).pages
    return unspaced("".join(page.extract_text() for page in pages))


def unspaced(text):
    return "".join(text.lower().split())


def rulebook(order, paper="a4"):
    return next(iter(thing(order, "rules").typeset([PAPERS[paper]])))


def faults(pdf, folder, order=STANDARD):
    (folder / "print").mkdir(exist_ok=True)
    (folder / "print" / "rules.pdf").write_bytes(pdf)
    built = Built("print", replace(order, out=folder), {})
    return {finding.code for finding in check_document(built, "rules.pdf", thing(order, "rules"))}


def altered(pdf, change):
    writer, written = PdfWriter(clone_from=io.BytesIO(pdf)), io.BytesIO()
    change(writer.pages[-1])
    writer.write(written)
    return written.getvalue()


def reworded(folder, change):
    book = Kit.load().document("rulebook")
    change(book)
    (folder / "rulebook.json").write_text(json.dumps(book))
    return stock_order(tokens=folder)


@pytest.fixture(scope="module")
def rules(built):
    return (built / "print" / "rules-letter.pdf").read_bytes()


@pytest.mark.parametrize(
    ("path", "paper"),
    [("print/rules-a4", "a4"), ("print/rules-letter", "letter"), ("tabletopia/rules", "a4")],
)
def test_the_rulebook_is_four_pages_of_its_paper(built, path, paper):
    sizes = page_sizes((built / f"{path}.pdf").read_bytes())
    assert [same_size(size, PAPERS[paper].size) for size in sizes] == [True] * 4


def test_a_search_finds_every_rule_and_each_ruling_marked_as_ours(rules):
    wording, text = Wording.load(), text_of(rules)
    every = [*wording.rules.values(), *wording.house_rules.values()]
    rulings = [wording.passing, *(rule.ruling for rule in every if rule.ruling)]
    sentences = [wording.goal, wording.turn, wording.credit, *(r.text for r in every)]
    sentences += [f"Our ruling {ruling}" for ruling in rulings]
    sentences += ["3 players Blue Pink Red", "4 players Green Blue Pink Purple", "15 turns"]
    assert [words for words in sentences if unspaced(words) not in text] == []


def test_a_custom_board_gets_its_own_name_box_setup_and_families(tmp_path):
    layout = Layout.from_json(ALLEY)
    pdf = rulebook(alley := stock_order("low-ink", layout=layout))
    text = text_of(pdf)
    for words in (ALLEY["name"], "Don × 3", "Pistol × 2", "c3, e3", "Green stabs a goon"):
        assert unspaced(words) in text
    assert not [words for words in ("4players", "goon×", "sniper×", "blue") if words in text]
    colours = {colour for _, colour in page_image(pdf, 0, (630, 891)).getcolors(10**6)}
    assert (0x45, 0xB9, 0x94) in colours  # Green is drawn, and blue is not.
    assert (0x2F, 0x84, 0xE4) not in colours
    assert faults(pdf, tmp_path, alley) == set()
    assert faults(pdf, tmp_path) == {"rulebook-text"}


def test_longer_wording_runs_on_and_loses_nothing(tmp_path):
    def lengthen(book):
        for number, rule in enumerate(book["rules"]):
            rule["text"] = rule["ruling"] = f"{'Many more words here. ' * 26}End {number}."

    pdf = rulebook(reworded(tmp_path, lengthen), "letter")
    text = text_of(pdf)
    assert [text.count(f"end{number}.") for number in range(11)] == [2] * 11
    assert faults(pdf, tmp_path) == set()


@pytest.mark.parametrize(
    ("move", "error", "message"),
    [
        ("f4xe4", RuleError, r"examples\.sniper: f4xe4: the sniper needs range 3 or more"),
        ("k11-k10", InputError, r"examples\.sniper: k11-k10 would not be in the picture"),
    ],
)
def test_an_example_cannot_show_a_move_that_is_illegal_or_unseen(tmp_path, move, error, message):
    edition = reworded(tmp_path, lambda book: book["examples"]["sniper"].update(move=move))
    with pytest.raises(error, match=message):
        rulebook(edition)


def test_text_that_a_printer_would_cut_off_is_found(rules, tmp_path):
    shifted = altered(
        rules, lambda page: page.add_transformation(Transformation().translate(0, -20))
    )
    assert faults(rules, tmp_path) == set()
    assert faults(shifted, tmp_path) == {"margin"}


def test_tabletopias_copy_has_no_transparency_and_any_would_be_found(built, tmp_path):
    def see_through(page):
        faint = DictionaryObject({NameObject("/ca"): FloatObject(0.5)})
        page["/Resources"][NameObject("/ExtGState")] = DictionaryObject({NameObject("/G"): faint})

    pdf = built / "tabletopia" / "rules.pdf"
    (tmp_path / "rules.pdf").write_bytes(altered(pdf.read_bytes(), see_through))
    assert list(transparency_in(pdf)) == []
    assert list(transparency_in(tmp_path / "rules.pdf")) == ["a see-through colour"]


def test_a_sheet_of_aids_cuts_into_four_equal_cards(built, tmp_path):
    def codes(sheet):
        (tmp_path / "print" / "player-aid-letter.pdf").write_bytes(sheet)
        copy, aid = (
            Built("print", replace(STANDARD, out=tmp_path), {}),
            thing(STANDARD, "player-aid"),
        )
        return [finding.code for finding in aids.check(copy, [aid], PAPERS["letter"])]

    (tmp_path / "print").mkdir()
    sheet = (built / "print" / "player-aid-letter.pdf").read_bytes()
    assert text_of(sheet).count("steporattack") == 4
    assert codes(sheet) == []
    assert codes(altered(sheet, lambda page: page.scale_by(0.8))) == ["player-aid"]


@pytest.mark.parametrize(("board", "per_sheet"), [("duel", [2]), ("big-city", [4, 2])])
def test_each_player_of_the_largest_setup_has_an_aid(board, per_sheet):
    order = stock_order(layout=Layout.load(board))
    (sheets,) = files_of(aids.jobs(order, "", [thing(order, "player-aid")])).values()
    pages = PdfReader(io.BytesIO(sheets)).pages
    assert [unspaced(page.extract_text()).count("steporattack") for page in pages] == per_sheet


def test_words_too_long_for_the_aid_are_refused(tmp_path):
    edition = reworded(tmp_path, lambda book: book["words"].update(aid_countdown="word " * 100))
    with pytest.raises(InputError, match="does not fit"):
        thing(edition, "player-aid").face(0)
