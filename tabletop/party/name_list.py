"""Names from a list as people type it or a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

from tabletop.errors import InputError, listed
from tabletop.party.names import name_key

Row = list[str]

SEPARATORS = "\t;,|"
TITLE_ROWS = 5  # The header is looked for this far down.
NAME_HEADERS = (
    "player name", "player", "players", "nickname", "name", "names", "full name", "your name",
    "guests", "guest name", "attendee", "participant", "first name", "given name",
)  # fmt: skip
SURNAME_HEADERS = ("last name", "surname", "family name")
TOTALS = ("total", "totals", "grandtotal")

_NUMBER = re.compile(r"\d+[.)]?")
# Several words on a first line, and then the list's only empty line.
_SET_APART = re.compile(r"((?:[^\s#,;]+ )+[^\s,;]*[^\s,;:])(?:\r?\n){2,}(?:[^\r\n]++\r?\n?)++")
_BULLET = re.compile(r"(\d+[.)]|[-*•])\s+")


def parse_names(text: str, source: str, column: str | None = None) -> list[str]:
    """The names in a text: one a line, all on one line, or a column of a table."""
    text = re.sub(r"\A\s*\"?sep=.\"?\s*\n", "", text)  # Excel's hint.
    readings = [_rows(text, separator, source) for separator in SEPARATORS]
    headers = [_header_key(column)] if column else NAME_HEADERS
    headed = [(rows, top) for rows in readings if (top := _header_row(rows, headers)) is not None]
    if headed:
        rows, top = max(headed, key=lambda reading: len(reading[0][reading[1]]))
        return _under_header(rows[top], rows[top + 1 :], headers, source)
    if column:
        raise InputError(f"{source}: no column is headed {column!r}; check its first rows")
    if title := _SET_APART.fullmatch(text.strip()):
        raise InputError(
            f"{source}: is {title[1][:40]!r} a title or a player? Put a line 'Name' under a title, "
            "or take out the empty line under a player"
        )
    return _unheaded(max(readings, key=lambda rows: sum(map(len, rows))), source)


def format_names(names: Sequence[str]) -> str:
    """A list that reads back as these names: one on each line, under a header if need be."""
    plain = "\n".join(names)
    with suppress(InputError):
        if parse_names(plain, "names") == list(names):
            return plain
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows([("Seat", "Player name"), *enumerate(names, 1)])
    return table.getvalue()


def _rows(text: str, separator: str, source: str) -> list[Row]:
    # A quote that is never closed would swallow every name after it.
    quote = None if text.count('"') % 2 else '"'
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True)
    try:
        rows = [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        raise InputError(f"{source}, line {reader.line_num}: {error}; is it a list?") from None
    return [row for row in rows if any(cell.strip(SEPARATORS + " ") for cell in row)]


def _header_key(cell: str) -> str:
    return re.sub(r"[\s_:*-]", "", name_key(cell))


def _column(header: Row, wanted: Sequence[str]) -> int | None:
    keys = [_header_key(cell) for cell in header]
    return next((keys.index(key) for key in map(_header_key, wanted) if key in keys), None)


def _header_row(rows: list[Row], headers: Sequence[str]) -> int | None:
    found = (
        top
        for top, row in enumerate(rows[:TITLE_ROWS])
        if _column(row, headers) is not None and not _NUMBER.fullmatch(row[0])
    )
    # A title may be "Players" too, and then the header is the row after it.
    return max(found, default=None)


def _under_header(header: Row, rows: list[Row], headers: Sequence[str], source: str) -> list[str]:
    columns = [_column(header, headers), _column(header, SURNAME_HEADERS)]
    wanted = [column for column in dict.fromkeys(columns) if column is not None]
    names = []
    for row in (row for row in rows if row != header and not _is_remark(row)):
        if name := " ".join(row[column] for column in wanted if column < len(row)).strip():
            names.append(name)
        elif sum(bool(cell) and not _NUMBER.fullmatch(cell) for cell in row) > 1:
            raise InputError(f"{source}: the row {listed(map(repr, row))} has no name; add one")
    return _without_bullets(names)


def _unheaded(rows: list[Row], source: str) -> list[str]:
    rows = [row for row in rows if not _is_remark(row)]
    if rows and rows[0][0].endswith(":") and not any(rows[0][1:]):
        rows = rows[1:]
    if len(rows) == 1:
        return [cell for cell in rows[0] if cell]
    columns = [[cell for cell in column if cell] for column in zip_longest(*rows)]
    worded = [column for column in columns if not all(map(_NUMBER.fullmatch, column))]
    if len(worded := worded or [column for column in columns if column]) > 1:
        raise InputError(
            f"{source}: cannot tell which column has the names, {worded[0][0][:40]!r} or "
            f"{worded[1][0][:40]!r}; head it 'Name', or put one name on each line"
        )
    return _without_bullets(worded[0]) if worded else []


def _is_remark(row: Row) -> bool:
    return row[0].startswith(("# ", "```")) or _header_key(row[0]) in TOTALS


def _without_bullets(names: list[str]) -> list[str]:
    if all(map(_BULLET.match, names)):
        return [_BULLET.sub("", name, count=1) for name in names]
    return names
