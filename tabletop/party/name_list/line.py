"""One line of a list, and what it looks like on its own."""

import re
from dataclasses import dataclass, field
from enum import Enum

from tabletop.party.name_list import words
from tabletop.party.name_list.cells import (
    MARK,
    SEPARATORS,
    is_count,
    is_rule,
    is_worded,
    rows_of,
    undressed,
)

LONGEST_NAME = 6  # In words.

_LABEL = re.compile(r"([^\":,;\t|]{1,60}?)(?<!\d(?=:\d)):(?!//)\s*(.+)")
_WHEN_OR_WHERE = re.compile(r"\d[:./-]\d|\d ?(?:[ap]m|uhr|h\d*)\b|\bat \d|https?://|www\.", re.I)
_BARE_NUMBER = re.compile(r"\d{1,3}(?: +(?!\d)|$)")
_NEXT_NUMBER = re.compile(r"(?<=\S)\s+(?=\d{1,2}[.)](?!\d))")
_LAST_OF_A_RUN = re.compile(rf"(?:^|\s)(?:{words.AND})\s")


class Kind(Enum):
    """What a line is taken for."""

    NAME = "name"
    HEADER = "header"
    HEADING = "heading"
    OPEN_PLACE = "open place"
    COUNT = "count"
    REMARK = "remark"


@dataclass
class Line:
    """A line that has something on it. `cells` are the names, if it is of that kind."""

    number: int
    text: str
    after_gap: bool
    mark: str = ""  # Its number or bullet.
    kind: Kind = Kind.NAME
    label: str = ""  # What stands before a colon.
    cells: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)  # Cells such as an age or an address.
    in_quotes: bool = False
    under_header: bool = False

    @property
    def is_first(self) -> bool:
        return re.findall(r"\d+", self.mark) in (["1"], ["01"])

    @property
    def heads_columns(self) -> bool:
        """Whether half its cells or more are such as "Name" and "Email"."""
        cells = [cell for cell in (self.label, *self.cells) if cell]
        known = sum(cell in words.ANY_HEADER for cell in cells)
        return known > 1 and 2 * known >= len(cells)

    @property
    def is_of_an_occasion(self) -> bool:
        return any(word in words.OCCASION for word in re.findall(r"\w+", self.text))


def lines_of(text: str, source: str) -> list[Line]:
    """The lines that hold more than punctuation."""
    written = [
        (number, part.strip(SEPARATORS + " \xa0"))
        for number, line in enumerate(_without_brackets(text).split("\n"), 1)
        for part in (_NEXT_NUMBER.split(line) if re.match(r"\s*1[.)]", line) else [line])
    ]
    filled = [(number, line.strip()) for number, line in written if not is_rule(line)]
    if all(line.isdigit() for _, line in filled):
        return [Line(number, line, False, cells=[line]) for number, line in filled]
    # "2 Bo" is numbered in a list of such lines, and "50 Cent" is not.
    counted = 2 * sum(bool(_BARE_NUMBER.match(line) or MARK.match(line)) for _, line in filled)
    lines: list[Line] = []
    for number, content in filled:
        line = Line(number, content, after_gap=bool(lines) and number > lines[-1].number + 1)
        mark = MARK.match(content) or (counted > len(filled) and _BARE_NUMBER.match(content))
        line.mark = mark[0] if mark else ""
        lines.append(_sorted(line, content.removeprefix(line.mark), source))
    return lines


def _without_brackets(text: str) -> str:
    """A list copied from a program, such as ["Ann", "Bo"], as a line of names."""
    return re.sub(r'\A\s*+\[(?=")|(?<=")\]\s*\Z', "", text)


def _sorted(line: Line, rest: str, source: str) -> Line:
    """The line with its kind, its label and its cells filled in."""
    line.in_quotes = bool(re.fullmatch(r'"[^"]+"', rest.strip(SEPARATORS + " ")))
    if line.in_quotes:
        line.cells = [rest.strip(SEPARATORS + " ")[1:-1].strip()]
        line.kind = _kind(line)
        return line
    rest = undressed(rest)
    if (labelled := _LABEL.fullmatch(rest)) and not is_rule(labelled[2]):
        line.label, rest = re.sub(r"[\s\d*]+$|^[*\s]+", "", labelled[1]), labelled[2].lstrip("* ")
    cells = _cells(rest, source)
    if len(cells) > 2 and not line.label and cells[0] in words.HEADER:
        line.label = cells.pop(0)
    line.cells = [cell for cell in cells if is_worded(cell)]
    line.details = [cell for cell in cells if not is_worded(cell) and not is_rule(cell)]
    line.kind = _kind(line)
    return line


def _cells(text: str, source: str) -> list[str]:
    text = re.sub("[、，،]", ",", text)  # noqa: RUF001
    readings = (next(rows_of(text, separator, source), (0, []))[1] for separator in SEPARATORS)
    cells = [cell for cell in max(readings, key=len) if cell]
    if len(cells) > 1:
        cells[-1:] = filter(None, _LAST_OF_A_RUN.split(re.sub(r"(?<=\w\w\w)\.$", "", cells[-1]), 1))
    return [undressed(cell) for cell in cells]


def _kind(line: Line) -> Kind:
    only = line.cells[0] if len(line.cells) == 1 else ""
    if line.mark:
        is_open = not line.cells or only in words.OPEN_PLACE
        return Kind.OPEN_PLACE if is_open else Kind.NAME
    if is_count(line.text) or (line.label in words.PLAYERS and not line.cells):
        return Kind.COUNT
    if line.text.startswith(("# ", "## ", "### ", "//")) or _is_sentence(line):
        return Kind.REMARK
    if line.label:
        return Kind.NAME if line.cells else Kind.REMARK
    if only in words.HEADER:
        return Kind.HEADER
    if only in words.ABSENT or line.text.rstrip('*"').endswith(":"):
        return Kind.HEADING
    return Kind.NAME if line.cells else Kind.REMARK


def _is_sentence(line: Line) -> bool:
    """Whether it asks, calls, or tells a time or a place."""
    if len(line.cells) > 2:
        return False
    said = " ".join(line.cells)
    calls = re.search(r"[?!]\W*$", said) and " " in said and not said.istitle()
    return bool(calls or _WHEN_OR_WHERE.search(said) or len(said.split()) > LONGEST_NAME)
