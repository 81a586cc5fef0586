"""Users' words, kept from being read as markup.

VASSAL reads the same name as HTML in one place and as text in another, so no escape suits both.
A character with no width breaks the markup instead. Words never go into an expression, which
gets them from a property, whose value is not read again.
"""

import re

from tabletop.language import Language
from tabletop.phrases import Phrase
from tabletop.targets.online.words import GUARD, Blank, with_blanks
from tabletop.targets.vassal.sequences import pack

# A tag, an entity, and a backslash, which at the end of a field escapes the delimiter when the
# engine writes a piece out again, however we had quoted it.
_SPECIAL = r"([<&\\])"


def guarded(text: str) -> str:
    """Text that looks the same, and stays whole in any field, label, menu or report."""
    return re.sub(_SPECIAL, rf"\1{GUARD}", text)


def unguarded(text: str) -> str:
    return re.sub(_SPECIAL + GUARD, r"\1", text)


def in_format(text: str) -> str:
    """Text within a `$` format. The chat would take a first `|`, `!`, `?`, `~` or ` as a colour."""
    return GUARD + guarded(text).replace("$", "\N{FULLWIDTH DOLLAR SIGN}")


def blank(name: str) -> Blank:
    """The value of a property, within a format."""
    return Blank(f"${name}$")


def chat_line(phrase: Phrase, language: Language) -> str:
    """A `$` format."""
    return with_blanks(phrase, language, in_format)


def renamed(name: str) -> str:
    """A layer's name that replaces the piece's. A bare `+` would stand for the piece's name."""
    return pack("+", [guarded(name)])


def suffixed(words: str) -> str:
    """A layer's name that follows the piece's."""
    return pack("+", ["", guarded(words)])
