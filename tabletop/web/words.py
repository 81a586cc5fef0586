"""The language of each request, and the one place where its phrases are translated.

A view hands phrases to a template, puts them in its JSON or raises them, and does no more.
"""

import json
from collections.abc import Callable, Iterator
from functools import cache, wraps
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, g, request
from flask.json.provider import DefaultJSONProvider
from markupsafe import Markup

from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.language import Language
from tabletop.language.markup import marked_up
from tabletop.phrases import Listing, Phrase, listed, say, say_as, say_n
from tabletop.web.guards import OPEN_TO_ALL
from tabletop.web.site import site

COOKIE = "tabletop-language"  # A browser's choice, which static/words.js sets.
HEADER = "Tabletop-Language"  # A script's, so that an open page keeps to one language.
COUNTS = 200  # Above this, plurals go by the last two digits.

blueprint = Blueprint("words", __name__)


class _Translated(dict[str, Any]):
    """An object with no phrase left in it, which need not be searched again."""


_FINAL = {str, int, float, bool, type(None), _Translated}


def teach(app: Flask) -> None:
    """Make the application's templates and JSON answers speak each request's language."""
    app.json = _TranslatedJson(app)
    app.jinja_env.finalize = translated
    for phrase in (say, say_n, say_as):
        app.jinja_env.globals[phrase.__name__] = _for_templates(phrase)
    app.jinja_env.globals.update(listed=listed, spoken=spoken, languages=_on_offer)


def choose_language() -> None:
    code = request.headers.get(HEADER) or request.cookies.get(COOKIE)
    if code and code in site().languages:
        try:
            g.kit = site().kit_in(code)
        except InputError as fault:
            g.unspoken = fault


def refuse_a_broken_language() -> None:
    """Only after the guards, since the fault names a file. Its page offers the other languages."""
    if "unspoken" in g and request.endpoint not in OPEN_TO_ALL:
        raise g.unspoken


def spoken() -> Language:
    """The language of this request."""
    return site().kit.language


def translated(value: Any) -> Any:
    """The same value, with every phrase in it in this request's language."""
    if type(value) in _FINAL:
        return value
    if isinstance(value, Phrase | Listing):
        return spoken()(value)
    if isinstance(value, dict):
        return _Translated({key: translated(each) for key, each in value.items()})
    if isinstance(value, list | tuple):
        return [translated(each) for each in value]
    return value


@blueprint.get("/translations.js")
def translations() -> Response:
    """The scripts' phrases, for static/words.js."""
    found = dict(_script_words(spoken())) if spoken().files else {}
    return Response(f"export default {json.dumps(found)};", mimetype="text/javascript")


class _TranslatedJson(DefaultJSONProvider):
    sort_keys = False

    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return super().dumps(translated(obj), **kwargs)


def _for_templates(make: Callable[..., Phrase]) -> Callable[..., str]:
    """The words are plain text, fit for JSON too, unless a value is markup."""

    @wraps(make)
    def translate(*words: Any, **values: object) -> str:
        phrase = make(*words, **values)
        if any(isinstance(value, Markup) for value in values.values()):
            return marked_up(spoken(), phrase)
        return spoken()(phrase)

    return translate


def _on_offer() -> list[Language]:
    return [Language(code) for code in site().languages]


def _script_words(language: Language) -> Iterator[tuple[str, str | Json]]:
    """A plural comes with the form that each count takes, so scripts need no rule of their own."""
    for text, context in _script_phrases():
        if isinstance(text, str):
            yield f"{context}\x04{text}" if context else text, language.lookup(text, context)
        else:
            one, many = text
            each = [language.wording(say_n(one, many, n)) for n in range(COUNTS)]
            forms = list(dict.fromkeys(each))
            yield f"{one}\0", {"forms": forms, "taken": [forms.index(form) for form in each]}


@cache
def _script_phrases() -> list[tuple[Any, str | None]]:
    from tabletop.language.template import phrases_in

    scripts = sorted(Path(__file__).parent.rglob("*.js"))
    return [(message.id, message.context) for path in scripts for message in phrases_in(path)]
