import doctest
import re
import shlex
from pathlib import Path

from tabletop.wars.wording import Wording

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "mafia-wars.md").read_text(encoding="utf-8")


def blocks(page, opening):
    return re.findall(rf"^```{opening}\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)


def test_the_python_examples_give_what_they_show():
    examples = "".join(blocks((DOCS / "api.md").read_text(encoding="utf-8"), "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "api.md", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert results.attempted
    assert not results.failed


def test_the_commands_print_what_the_manual_shows(tabletop, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in blocks(MANUAL, r"\w+ (\S+)"):
        Path(name).write_text(text, encoding="utf-8")
    sessions = "".join(blocks(MANUAL, "console")).split("$ tabletop ")[1:]
    assert sessions
    for session in sessions:
        command, _, shown = session.partition("\n")
        run = tabletop(*shlex.split(command))
        assert run.out + run.err == shown


def test_the_manual_gives_the_rules_in_the_rulebooks_words():
    wording = Wording.load()
    rules = [*wording.rules.values(), *wording.house_rules.values()]
    sentences = [wording.goal, wording.turn, wording.passing, wording.credit]
    sentences += [words for rule in rules for words in (rule.text, rule.ruling) if words]
    assert [words for words in sentences if words not in MANUAL] == []
