"""The columns of a sheet of roles, and what their cells mean. The limits are the schema's."""

import re
from typing import Any

from tabletop.documents import schema_faults, schema_of
from tabletop.errors import InputError, suggestion
from tabletop.party.name_list.words import NO, YES, Words
from tabletop.token_files import plain_colour

NAME, KEY, NOTES = "name", "key", "notes"
HEADERS = (
    *(NAME, "copies", "picture", "colour", "goal", "day", "night"),
    *("side", "action", "uses", "seems", "votes", "meets", "wins", KEY, NOTES),
)
SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!|ERROR!|NUM!)")

_SYNONYMS = {
    **dict.fromkeys(("role", "role-name"), NAME),
    **dict.fromkeys(("count", "quantity", "qty"), "copies"),
    **dict.fromkeys(("note", "comment", "comments", "remark", "remarks"), NOTES),
    "color": "colour",
    "image": "picture",
    "team": "side",
}
_YES, _NO = YES | Words("y"), NO | Words("n")
_TICKS = ("x", "\N{CYRILLIC SMALL LETTER HA}", "1", "1.0", "✓", "✔")
_NO_LIMIT = ("unlimited", "every-night", "∞")


def header_of(cell: str) -> str:
    """The column that a cell would head."""
    word = _word(cell.rstrip(":*").lstrip("#"))
    return _SYNONYMS.get(word, word)


def is_filled(cell: str) -> bool:
    """A dash or "n/a" only shows that the cell was not forgotten."""
    return _word(cell) not in ("", "n/a")


def value_of(column: str, cell: str) -> Any:
    """What a filled cell gives its role, where None takes a value out."""
    rule, word = schema_of("roles")["$defs"]["role"]["properties"][column], _word(cell)
    if SPREADSHEET_ERROR.fullmatch(cell):
        raise InputError(f"holds the spreadsheet's error {cell}; type the text again, after a '")
    if column != NAME and (word == "none" or (column == "uses" and word in _NO_LIMIT)):
        return None
    if "enum" in rule:
        return _choice(column, cell, rule["enum"])
    if column == "colour":
        written = f"#{cell}" if re.fullmatch("[0-9A-Fa-f]{6}", cell) else cell
        try:
            return plain_colour(written[: rule["maxLength"]], "")
        except InputError as error:
            raise InputError(str(error).removeprefix(": ")) from None
    if rule.get("type") == "integer":
        return _number(cell, 0 if column == "copies" else rule["minimum"], rule["maximum"])
    if rule.get("type") == "boolean":
        if (answer := _answer(word)) is None:
            raise InputError(f"{cell[:40]!r} is neither yes nor no; give one of them")
        return answer
    return _text(column, " ".join(cell.split()) if column == NAME else cell)


def _word(cell: str) -> str:
    return re.sub(r"[-\s_–—]+", "-", cell.lower()).strip("-")


def _answer(word: str) -> bool | None:
    if word in _YES or word in _TICKS:
        return True
    return False if word in _NO or word in ("0", "0.0") else None


def _choice(column: str, cell: str, choices: list[str]) -> str | None:
    word = _word(cell)
    if _answer(word) is False and column in ("action", "wins"):
        return None
    for choice in choices:
        if word in (choice, f"{choice}s") or (_answer(word) and len(choices) == 1):
            return choice
    raise InputError(f"{cell[:40]!r} will not do; {suggestion(word[:40], choices)}")


def _number(cell: str, least: int, most: int) -> int:
    """Both 2.0 and 2,00 are two, but 2.000 could be two thousand."""
    found = re.fullmatch(r"['+]?(\d{1,4})(?:[.,]0{1,2})?", cell)
    if not found or not least <= int(found[1]) <= most:
        raise InputError(f"{cell[:40]!r} will not do; give a whole number from {least} to {most}")
    return int(found[1])


def _text(column: str, cell: str) -> str:
    for place, fault in schema_faults({"roles": {"role": {column: cell}}}, "roles"):
        if place == ("roles", "role", column):
            raise InputError(fault.replace(f" in roles.role.{column}", ""))
    return cell
