"""The languages that we ship, held to the phrases that the product says."""

import ast
from collections import defaultdict
from functools import cache

import pytest

from tabletop.files import bundled
from tabletop.language import language_codes
from tabletop.language.catalogue import forms, is_translated, parse_catalogue
from tabletop.language.template import PACKAGE, phrases
from tabletop.phrases import PLACEHOLDER

each_language = pytest.mark.parametrize("code", language_codes()[1:])


@cache
def said():
    domains = defaultdict(set)
    for domain, message in phrases():
        domains[domain].add(key_of(message))
    return domains


@cache
def catalogues(code):
    paths = (bundled("tokens") / "languages" / code).glob("*.po")
    return {path.stem: parse_catalogue(path, path.read_text("utf-8")) for path in paths}


def key_of(message):
    return message.context, *forms(message.id)


def messages(code):
    return [(d, m) for d, catalogue in catalogues(code).items() for m in catalogue if m.id]


def test_german_spanish_and_russian_are_shipped():
    assert {"de", "es", "ru"} <= set(language_codes())


@each_language
def test_a_language_has_every_phrase_and_no_other(code):
    wanted = {(domain, key) for domain, keys in said().items() for key in keys}
    found = {(domain, key_of(m)) for domain, m in messages(code) if is_translated(m)}
    assert found == wanted, "run `python -m tabletop.language.template`, and fill the gaps"


@each_language
def test_a_translation_has_every_form_and_the_placeholders_of_its_english(code):
    for domain, message in messages(code):
        wordings, english = forms(message.string), forms(message.id)[-1]
        assert len(wordings) == (
            catalogues(code)[domain].num_plurals if message.pluralizable else 1
        )
        # A form may spell its number out, or give it as {n} where English writes "1,000".
        count = {"n", "count", "limit"} if message.pluralizable else set()
        for wording in wordings:
            blanks = {*PLACEHOLDER.findall(wording), *count}
            assert blanks == {*PLACEHOLDER.findall(english), *count}, (domain, english)
            assert wording.count("*") == english.count("*"), (domain, english)


@each_language
def test_a_phrase_reads_the_same_in_every_domain(code):
    wordings = defaultdict(dict)
    for domain, message in messages(code):
        wordings[key_of(message)[:2]][domain] = tuple(forms(message.string))
    assert {key: each for key, each in wordings.items() if len(set(each.values())) > 1} == {}


def test_no_phrase_is_formatted_before_it_is_said():
    calls = [
        (f"{path.name}:{node.lineno}", node.args[: 1 if node.func.id == "say" else 2])
        for path in PACKAGE.rglob("*.py")
        if b"say" in (source := path.read_bytes())
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "say_n", "say_as")
    ]
    assert calls
    assert [at for at, words in calls if any(isinstance(w, ast.JoinedStr) for w in words)] == []
