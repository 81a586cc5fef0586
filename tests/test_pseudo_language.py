"""A whole build in a language that has no Latin letter, so that any English left stands out."""

import json
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path
from string import ascii_lowercase
from xml.etree import ElementTree

import pypdfium2
import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from jobs import unzipped

from tabletop import build, verify
from tabletop.language.catalogue import forms
from tabletop.language.template import phrases
from tabletop.targets import TARGETS, mpc
from tabletop.targets.boxes import shop
from tabletop.targets.gamecrafter.products import BOARDS, CHITS, DECKS

pytestmark = pytest.mark.slow

TINY = Path(__file__).parent / "generator" / "tiny.json"
GREEK = "αβςδεξγηιϊκλμνοπθρστυύώχψζ"
LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), GREEK + GREEK.upper())
NAMES = [
    *json.loads(TINY.read_bytes())["name"].split(),
    "A4",
    *(target.title for target in TARGETS.values() if type(target.title) is str),
    *(product.name for product in (*BOARDS, *CHITS, *DECKS, *mpc.DECKS)),
    *(template.name for template in (*shop.TUCK_BOXES.values(), shop.TOP.template)),
    shop.STANDEE,
    *("PDF/X", "RGB"),
]
FILE, HEX, COLOUR = r"[\w/-]+\.\w{3,4}\b", r"\b[a-k]\d+", r"#[0-9a-f]{6}"
MOVE = rf"{HEX}[-x][a-k]\d+"
FLAG = r"--theme\slow-ink"
NO_WORDS = re.compile("|".join([FILE, COLOUR, MOVE, FLAG, *map(re.escape, NAMES)]), re.IGNORECASE)


def disguised(text):
    return re.sub(r"\{\w+\}|(.)", lambda m: m[1].translate(LETTERS) if m[1] else m[0], text)


def english_in(texts):
    return {word for text in texts for word in re.findall("[A-Za-z]{2,}", NO_WORDS.sub(" ", text))}


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    """The build. The folder of its words is gone."""
    tokens, catalogue = tmp_path_factory.mktemp("tokens"), Catalog("el", fuzzy=False)
    for _, message in phrases():
        words = tuple(map(disguised, forms(message.id)))
        catalogue.add(message.id, words if words[1:] else words[0], context=message.context)
    with (tokens / "el.po").open("wb") as file:
        write_po(file, catalogue)
    (tokens / "pieces.json").write_text('{"pieces": {"goon": {"name": "Μπράβος"}}}', "utf-8")
    out = tmp_path_factory.mktemp("pseudo")
    build(out, board=TINY, language="el", tokens=tokens, paper="a4", players=5, roles="doctor")
    shutil.rmtree(tokens)
    return out


class Page(HTMLParser):
    """The words that a reader sees or hears."""

    def __init__(self, markup):
        super().__init__()
        self.words, self.is_hidden = [], False
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.is_hidden = tag in ("style", "code") or given.get("translate") == "no"
        self.words += [given[key] for key in ("alt", "aria-label", "data-label") if key in given]

    def handle_endtag(self, tag):
        self.is_hidden = False

    def handle_data(self, data):
        self.words += [] if self.is_hidden else [data]


def values_of(data, keys):
    if isinstance(data, dict):
        yield from (v for key, v in data.items() if key in keys and isinstance(v, str))
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from values_of(item, keys)


def assert_translated(texts):
    plain = [words for text in texts for words in Page(text).words]
    assert re.search(f"[{GREEK}]{{4}}", " ".join(plain))
    assert not english_in(plain)


def test_no_english_is_left_on_paper(pseudo):
    texts = []
    for path in pseudo.rglob("*.pdf"):
        pdf = pypdfium2.PdfDocument(path)
        texts += [pdf.get_metadata_value("Title")]
        texts += [page.get_textpage().get_text_bounded() for page in pdf]
    assert_translated(text.replace("<", " ") for text in texts)


@pytest.mark.parametrize("path", ["index.html", "tabletopia/upload-guide.html"])
def test_no_english_is_left_in_a_page(pseudo, path):
    page = (pseudo / path).read_text("utf-8")
    assert '<html lang="el" dir="ltr">' in page
    assert_translated([page])


def test_no_english_is_left_in_virtualtabletop(pseudo):
    keys = {"text", "html", "name", "variant", "description", "ruleText", "helpText", "label"}
    keys |= {"displayEmpty", "title", "confirmButtonText", "cancelButtonText"}
    files = (item for path in pseudo.rglob("*.vtt") for item in unzipped(path).items())
    rooms = [json.loads(data) for name, data in files if name.endswith(".json")]
    assert_translated(re.sub(r"\$\{.*?\}", "", text) for text in values_of(rooms, keys))


def test_no_english_is_left_in_tabletop_simulator(pseudo):
    saves = [json.loads(path.read_bytes()) for path in (pseudo / "tts").glob("*.json")]
    keys = {"SaveName", "Nickname", "Description", "Note", "Rules", "title", "body"}
    seats = "White|Brown|Red|Orange|Yellow|Green|Teal|Blue|Purple|Pink"  # As the game shows them.
    assert_translated(re.sub(seats, "", text) for text in values_of(saves, keys))


def test_no_english_is_left_in_vassal(pseudo):
    keys = {"text", "tooltip", "title", "entryName", "buttonText", "reportFormat"}
    roots = [ElementTree.fromstring(unzipped(p)["buildFile.xml"]) for p in pseudo.rglob("*.vmod")]
    texts = values_of([node.attrib for root in roots for node in root.iter()], keys)
    assert_translated(re.sub(r"\$\w+\$|\{.*\}", "", text) for text in texts)


def test_a_build_passes_verify_when_its_words_are_gone(pseudo):
    assert [finding for finding in verify(pseudo) if finding.severity == "error"] == []
