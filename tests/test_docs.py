"""The manual's examples give what they show."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tabletop.wars.wording import Wording

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def text_of(page):
    return PAGES[page].read_text("utf-8")


def blocks(page, opening):
    return re.findall(rf"^```{opening}\n(.*?)^```$", text_of(page), re.MULTILINE | re.DOTALL)


def pages_with(opening):
    return [page for page in PAGES if blocks(page, opening)]


@pytest.fixture(autouse=True)
def _beside_the_pages_files(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in blocks(page, r"\w+ (\S+)"):
        Path(name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("page", pages_with("console"))
def test_the_commands_print_what_is_shown(tabletop, page):
    examples = "".join(blocks(page, "console")).split("$ tabletop ")[1:]
    assert examples
    for example in examples:
        command, _, shown = example.partition("\n")
        run = tabletop(*shlex.split(command))
        assert re.sub(" +\n", "\n", run.out + run.err) == shown


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_the_python_examples_give_what_is_shown(page):
    test = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page, None, 0)
    assert test.examples
    assert doctest.DocTestRunner().run(test) == (0, len(test.examples))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings_that_exist(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists()
        if heading:
            titles = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", ["mafia-wars.md"])
def test_the_rules_are_given_in_the_rulebooks_words(page):
    wording = Wording.load()
    rules = [*wording.rules.values(), *wording.house_rules.values()]
    sentences = [wording.goal, wording.turn, wording.passing, wording.credit]
    sentences += [words for rule in rules for words in (rule.text, rule.ruling) if words]
    assert [words for words in sentences if words not in text_of(page)] == []
