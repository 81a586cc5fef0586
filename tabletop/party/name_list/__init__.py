"""Names from a list as people type it, paste it from a chat or save it from a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tabletop.errors import InputError
from tabletop.files import read_text
from tabletop.party.name_list.cells import rows_of
from tabletop.party.name_list.lines import read_lines
from tabletop.party.name_list.reading import NameList, quoted
from tabletop.party.name_list.table import read_table
from tabletop.party.name_list.words import ANSWER
from tabletop.party.names import visible
from tabletop.party.spreadsheet import is_workbook, worksheets
from tabletop.phrases import say

MAX_LINES = 2_000
MAX_CHARACTERS = 200_000

_OUR_HEADER = '"Seat","Player name"\n'  # Under it, every name is taken as it stands.
_NUMBERS_SUMMARY = "Export Summary"  # Numbers puts this before the sheets that it exports.
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_EXCELS_HINT = re.compile(r'\A(\s*)"?sep=."?[ \t]*(?=\n)')


def read_names(text: str, source: str, column: str | None = None) -> NameList:
    """The names in a text, and what was passed over. A doubt is an `InputError` that asks."""
    if text.count("\n") > MAX_LINES or len(text) > MAX_CHARACTERS:
        raise InputError(
            say(
                "{source}: over the limit of {lines} lines or {characters} characters "
                "for a list of names; is it the right file?",
                source=source,
                lines=format(MAX_LINES, ","),
                characters=format(MAX_CHARACTERS, ","),
            )
        )
    text = _EXCELS_HINT.sub(r"\1", visible(_LINE_END.sub("\n", text)))
    if not column and text.startswith(_OUR_HEADER):
        rows = [cells for _, cells in rows_of(text, ",", source) if cells]
        if all(len(cells) == 2 and cells[1] for cells in rows):
            return NameList(source, [name for _, name in rows[1:]])
    found = _read(text, source, column)
    if 2 * len(answers := [name for name in found.names if name in ANSWER]) > len(found.names):
        raise InputError(
            say(
                "{source}: found answers such as {answer} in place of names; "
                "give the names a column, and head it 'Name'",
                source=source,
                answer=quoted(answers[0]),
            )
        )
    return found


def _read(text: str, source: str, column: str | None) -> NameList:
    if (table := read_table(text, source, column)) is not None:
        return table
    if column:
        raise InputError(
            say(
                "{source}: no column is headed {header}; check its first rows",
                source=source,
                header=repr(column),
            )
        )
    return read_lines(text, source)


def read_name_file(path: Path, column: str | None = None) -> NameList:
    """The names in a text file, or in the first sheet of a workbook."""
    if not is_workbook(path):
        return read_names(read_text(path), str(path), column)
    sheets = worksheets(path)
    if len(sheets) > 1:
        sheets.pop(_NUMBERS_SUMMARY, None)
    first, *others = sheets or [""]
    rows = ([" ".join(cell.split()) for cell in row] for row in sheets.get(first, []))
    csv.writer(text := io.StringIO(), delimiter="\t", lineterminator="\n").writerows(rows)
    found = read_names(text.getvalue(), str(path), column)
    for name in others:
        found.pass_over("sheet", name)
    return found


def parse_names(text: str, source: str, column: str | None = None) -> list[str]:
    """The names alone, for a caller that has told what is passed over, or need not."""
    return read_names(text, source, column).names


def format_names(names: Sequence[str]) -> str:
    """A list that reads back as these names: one on each line, or in a table if need be."""
    plain = "\n".join(names)
    with suppress(InputError):
        if parse_names(plain, "names") == list(names):
            return plain
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(enumerate(names, 1))
    return _OUR_HEADER + table.getvalue()
