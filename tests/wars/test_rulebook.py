import io
import json

import pytest
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.generic import DictionaryObject, FloatObject, NameObject

from tabletop import InputError, RuleError
from tabletop.export.built import Built, same_size
from tabletop.export.edition import Edition
from tabletop.export.jobs import run_here
from tabletop.export.print import rules as printed
from tabletop.export.rulebook import player_aid, rulebook_pdf
from tabletop.export.rulebook_check import rulebook_faults, transparency_faults
from tabletop.kit import Kit
from tabletop.render.paper import PAPERS
from tabletop.render.pixels import page_image, page_sizes
from tabletop.wars import Layout
from tabletop.wars.wording import Wording

STANDARD = Edition(Layout.load(), Kit.load())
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


def faults(check, pdf, folder, layout=STANDARD.layout):
    (folder / "print").mkdir(exist_ok=True)
    (folder / "print" / "rules.pdf").write_bytes(pdf)
    built = Built("print", Edition(layout, STANDARD.kit, out=folder), ())
    return {finding.code for finding in check(built, "rules.pdf")}


def altered(pdf, change):
    writer, written = PdfWriter(clone_from=io.BytesIO(pdf)), io.BytesIO()
    change(writer.pages[-1])
    writer.write(written)
    return written.getvalue()


def reworded(folder, change):
    book = STANDARD.kit.document("rulebook")
    change(book)
    (folder / "rulebook.json").write_text(json.dumps(book))
    return Edition(STANDARD.layout, Kit.load(folder=folder))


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
    pdf = run_here(Edition(layout, Kit.load("low-ink")), rulebook_pdf(PAPERS["a4"]))
    text = text_of(pdf)
    for words in (ALLEY["name"], "Don × 3", "Pistol × 2", "c3, e3", "Green stabs a goon"):
        assert unspaced(words) in text
    assert not [words for words in ("4players", "goon×", "sniper×", "blue") if words in text]
    colours = {colour for _, colour in page_image(pdf, 0, (630, 891)).getcolors(10**6)}
    assert (0x45, 0xB9, 0x94) in colours  # Green is drawn, and blue is not.
    assert (0x2F, 0x84, 0xE4) not in colours
    assert faults(rulebook_faults, pdf, tmp_path, layout) == set()
    assert faults(rulebook_faults, pdf, tmp_path) == {"rulebook-text"}


def test_longer_wording_runs_on_and_loses_nothing(tmp_path):
    def lengthen(book):
        for number, rule in enumerate(book["rules"]):
            rule["text"] = rule["ruling"] = f"{'Many more words here. ' * 26}End {number}."

    pdf = run_here(reworded(tmp_path, lengthen), rulebook_pdf(PAPERS["letter"]))
    text = text_of(pdf)
    assert [text.count(f"end{number}.") for number in range(11)] == [2] * 11
    assert faults(rulebook_faults, pdf, tmp_path) == set()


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
        run_here(edition, rulebook_pdf(PAPERS["a4"]))


def test_text_that_a_printer_would_cut_off_is_found(rules, tmp_path):
    shifted = altered(
        rules, lambda page: page.add_transformation(Transformation().translate(0, -20))
    )
    assert faults(rulebook_faults, rules, tmp_path) == set()
    assert faults(rulebook_faults, shifted, tmp_path) == {"margin"}


def test_tabletopias_copy_has_no_transparency_and_any_would_be_found(built, tmp_path):
    def see_through(page):
        faint = DictionaryObject({NameObject("/ca"): FloatObject(0.5)})
        page["/Resources"][NameObject("/ExtGState")] = DictionaryObject({NameObject("/G"): faint})

    pdf = (built / "tabletopia" / "rules.pdf").read_bytes()
    assert faults(transparency_faults, pdf, tmp_path) == set()
    assert faults(transparency_faults, altered(pdf, see_through), tmp_path) == {"transparency"}


def test_a_sheet_of_aids_cuts_into_four_equal_cards(built, rules, tmp_path):
    def codes(sheet):
        (tmp_path / "print" / "rules-letter.pdf").write_bytes(rules)
        (tmp_path / "print" / "player-aid-letter.pdf").write_bytes(sheet)
        edition = Edition(STANDARD.layout, STANDARD.kit, (PAPERS["letter"],), out=tmp_path)
        return [finding.code for finding in printed.check(Built("print", edition, ()))]

    (tmp_path / "print").mkdir()
    sheet = (built / "print" / "player-aid-letter.pdf").read_bytes()
    assert text_of(sheet).count("steporattack") == 4
    assert codes(sheet) == []
    assert codes(altered(sheet, lambda page: page.scale_by(0.8))) == ["player-aid"]


def test_words_too_long_for_the_aid_are_refused(tmp_path):
    edition = reworded(tmp_path, lambda book: book["words"].update(aid_countdown="word " * 100))
    with pytest.raises(InputError, match="does not fit"):
        run_here(edition, player_aid())
