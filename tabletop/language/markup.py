"""`say`, `say_n` and `say_as` for a page's template, where they translate at once."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup, escape

from tabletop.language import Language
from tabletop.phrases import Phrase, filled, say, say_as, say_n

_BOLD = re.compile(r"\*([^*]+)\*")


def speaking(language: Language) -> dict[str, Any]:
    """The values that let a template speak this language."""
    makers: tuple[Callable[..., Phrase], ...] = (say, say_n, say_as)
    return {"language": language, **{m.__name__: partial(_markup, language, m) for m in makers}}


def _markup(
    language: Language, make: Callable[..., Phrase], /, *words: Any, **values: Any
) -> Markup:
    return marked_up(language, make(*words, **values))


def marked_up(language: Language, phrase: Phrase) -> Markup:
    """A value may be markup, such as a link. The translation is text, with *stars* round bold."""
    safe = {k: escape(language(v) if isinstance(v, str) else v) for k, v in phrase.values.items()}
    return Markup(filled(_BOLD.sub(r"<b>\1</b>", str(escape(language.wording(phrase)))), safe))
