"""VASSAL's way of packing a list into one string, which nests to any depth."""

import re
from collections.abc import Iterable

Field = str | int | float | bool


def word(field: Field) -> str:
    """A value as Java writes it."""
    return str(field).lower() if isinstance(field, bool) else str(field)


def pack(delimiter: str, fields: Iterable[Field]) -> str:
    """The fields as one string, from which `unpack` gets them back."""
    return delimiter.join(_escaped(word(field), delimiter) for field in fields)


def unpack(delimiter: str, packed: str) -> list[str]:
    parts = re.split(rf"(?<!\\){re.escape(delimiter)}", packed)
    return [_unquoted(part.replace("\\" + delimiter, delimiter)) for part in parts]


def _escaped(text: str, delimiter: str) -> str:
    escaped = text.replace(delimiter, "\\" + delimiter)
    # Unquoted, a last backslash would escape the delimiter after it.
    needs_quotes = text.startswith("\\") or text.endswith("\\") or _is_quoted(text)
    return f"'{escaped}'" if needs_quotes else escaped


def _unquoted(text: str) -> str:
    return text[1:-1] if _is_quoted(text) else text


def _is_quoted(text: str) -> bool:
    return len(text) > 1 and text[0] == text[-1] == "'"
