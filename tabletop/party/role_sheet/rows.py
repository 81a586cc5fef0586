"""Finding the table in `roles.csv` or `roles.xlsx`, and its rows under their headers."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tabletop.errors import InputError, suggestion
from tabletop.party.name_list.words import TOTAL
from tabletop.party.role_sheet.columns import (
    HEADERS,
    KEY,
    NAME,
    SPREADSHEET_ERROR,
    header_of,
    is_filled,
)
from tabletop.party.spreadsheet import Rows, column_letter, csv_readings, is_workbook, worksheets
from tabletop.phrases import listed
from tabletop.token_files import role_sheets

MAX_ROWS = 100  # Well past the most roles, so that only a wrong file is refused unread.


@dataclass(frozen=True)
class Row:
    """The filled cells of one role, and the letter of each column, by header."""

    source: str
    number: int
    cells: Mapping[str, str]
    letters: Mapping[str, str]

    def where(self, header: str) -> str:
        column = f", column {self.letters[header]} ({header})" if header in self.letters else ""
        return f"{self.source}, row {self.number}{column}"


def read_rows(folder: Path | None) -> tuple[list[Row], list[str]]:
    """The rows of the folder's sheet, and the faults in its layout."""
    tables = {path: _table(*_sheet(path)) for path in role_sheets(folder)}
    filled = {path: table for path, table in tables.items() if any(table)}
    if len(filled) > 1:
        raise InputError(f"{listed(filled)} both hold roles; keep only one of them")
    return next(iter(filled.values()), ([], []))


def _sheet(path: Path) -> tuple[str, Rows]:
    """The likeliest reading of a file, and its name for messages."""
    if not is_workbook(path):
        return str(path), max(csv_readings(path), key=lambda rows: _header(rows)[0])
    sheets = worksheets(path)
    if len(sheets) < 2:
        return str(path), next(iter(sheets.values()), [])
    known = {name: _header(rows)[0] for name, rows in sheets.items()}
    likely = [name for name in sheets if name.strip().lower() == "roles"]
    likely = likely or [name for name in sheets if known[name] > 1]
    if len(likely) > 1:
        raise InputError(
            f"{path}: the sheets {listed(map(repr, likely))} each hold roles; "
            "call the one that you mean 'Roles'"
        )
    name = likely[0] if likely else max(known, key=known.__getitem__)
    return f"{path}, sheet {name!r}", sheets[name]


def _header(rows: Rows) -> tuple[int, int]:
    """How many of our headers the likeliest row has, and its index. Above it lie titles."""
    known = [len({*map(header_of, filter(None, row))} & {*HEADERS}) for row in rows[:MAX_ROWS]]
    return (max(known), known.index(max(known))) if known else (0, 0)


def _table(source: str, rows: Rows) -> tuple[list[Row], list[str]]:
    if not any(map(any, rows)):
        return [], []
    known, top = _header(rows)
    headers = [header_of(cell) for cell in rows[top]]
    if not known or not {NAME, KEY} & {*headers}:
        raise InputError(f"{source}: no column is headed 'name'; put that above the roles' names")
    letters = {h: column_letter(headers.index(h)) for h in headers if h in HEADERS}
    named = headers.index(NAME if NAME in headers else KEY)
    body = {
        number: row
        for number, row in enumerate(rows[top + 1 :], top + 2)
        if any(map(is_filled, row)) and row != rows[top] and not _is_remark(row, named)
    }
    if len(body) > MAX_ROWS:
        raise InputError(f"{source}: has over {MAX_ROWS} rows; is it the right file?")
    found = [
        Row(source, n, {h: c for h, c in pairs if is_filled(c) and h in letters}, letters)
        for n, row in body.items()
        for pairs in [zip(headers, row, strict=False)]
    ]
    faults = [*_header_faults(rows[top], top + 1), *_row_faults(headers, body)]
    return found, [f"{source}, {fault}" for fault in faults]


def _is_remark(row: list[str], named: int) -> bool:
    """A row that starts with #, a sum of the copies, or the fence round a text from a chat."""
    name, first = "".join(row[named : named + 1]), next(filter(None, row))
    if re.match(r"#(?!\d)", name) and not SPREADSHEET_ERROR.fullmatch(name):
        return True
    is_sum = first in TOTAL and all(cell.isdigit() for cell in row if cell not in ("", first))
    return is_sum or first.startswith(("# ", "```"))


def _header_faults(cells: list[str], number: int) -> Iterator[str]:
    headers = [header_of(cell) for cell in cells]
    for n, header in enumerate(headers):
        where = f"row {number}, column {column_letter(n)}"
        if header and header not in HEADERS:
            yield f"{where}: unknown header {cells[n][:40]!r}; {suggestion(header[:40], HEADERS)}"
        elif header and (first := headers.index(header)) != n:
            yield f"{where}: column {column_letter(first)} is also {header!r}; keep only one"


def _row_faults(headers: list[str], body: Mapping[int, list[str]]) -> Iterator[str]:
    for number, row in body.items():
        for n, cell in enumerate(row):
            if cell and not any(headers[n : n + 1]):
                yield (
                    f"row {number}, column {column_letter(n)}: {cell[:40]!r} has no header above "
                    "it; give it one, or put quotes round a text that holds a comma"
                )
                break
