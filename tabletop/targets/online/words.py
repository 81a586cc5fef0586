"""The words inside a module."""

from collections.abc import Callable, Iterable
from html import escape

from tabletop.box import Section
from tabletop.language import Language
from tabletop.phrases import PLACEHOLDER, Phrase, say_as

GUARD = "\N{ZERO WIDTH SPACE}"  # It breaks a platform's syntax, and is not seen.


class Blank(str):
    """A phrase's value that is filled in during play. It is written in the platform's own code."""


def with_blanks(phrase: Phrase, language: Language, as_text: Callable[[str], str]) -> str:
    """The translation, with all but its blanks passed through `as_text`."""
    blanks = {name: code for name, code in phrase.values.items() if isinstance(code, Blank)}
    if not blanks:
        return as_text(language(phrase))
    assert len(blanks) == len(phrase.values), "word each number beforehand, as a phrase of its own"
    parts = PLACEHOLDER.split(language.lookup(phrase.template, phrase.context))
    return "".join(blanks[part] if n % 2 else as_text(part) for n, part in enumerate(parts))


def to_move(seat: str) -> Phrase:
    return say_as("status", "{seat} to move", seat=seat)


def in_language(sections: Iterable[Section], language: Language) -> list[Section]:
    return [Section(language(title), [*map(language, texts)]) for title, texts in sections]


def as_html(sections: Iterable[Section], language: Language) -> str:
    """Markup in plain ASCII, which every platform decodes alike."""
    way = ' dir="rtl"' if language.direction == "rtl" else ""
    parts = (
        f"<h3{way}>{escape(title)}</h3>" + "".join(f"<p{way}>{escape(t)}</p>" for t in paragraphs)
        for title, paragraphs in in_language(sections, language)
    )
    # VirtualTabletop would take "${...}" for a property.
    return "".join(parts).replace("$", "&#36;").encode("ascii", "xmlcharrefreplace").decode()
