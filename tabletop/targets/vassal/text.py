"""Users' words, kept from being read as markup.

VASSAL reads the same name as HTML in one place and as text in another, so no escape suits both.
A character with no width breaks the markup instead. Words never go into an expression or a `$`
format: those get them from a property, whose value is not read again.
"""

import re

from tabletop.targets.vassal.sequences import pack

_GUARD = "\N{ZERO WIDTH SPACE}"
# A tag, an entity, and a backslash, which at the end of a field escapes the delimiter when the
# engine writes a piece out again, however we had quoted it.
_SPECIAL = r"([<&\\])"


def guarded(text: str) -> str:
    """Text that looks the same, and stays whole in any field, label, menu or report."""
    return re.sub(_SPECIAL, rf"\1{_GUARD}", text)


def unguarded(text: str) -> str:
    return re.sub(_SPECIAL + _GUARD, r"\1", text)


def chat_line(pattern: str) -> str:
    """A `$` format. The chat would take a name's first `|`, `!`, `?`, `~` or ` for a colour."""
    return _GUARD + pattern


def renamed(name: str) -> str:
    """A layer's name that replaces the piece's. A bare `+` would stand for the piece's name."""
    return pack("+", [guarded(name)])


def suffixed(words: str) -> str:
    """A layer's name that follows the piece's."""
    return pack("+", ["", guarded(words)])
