"""A spreadsheet's cells as text, from a workbook or from the CSV that a program saves."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from tabletop.errors import InputError
from tabletop.files import read_bytes, read_start

Rows = list[list[str]]  # From the top left corner, so that a cell keeps its row and column.

SEPARATORS = ",;\t|"
MAX_UNPACKED_BYTES = 20_000_000
MAX_ROWS, MAX_COLUMNS = 5_000, 200

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_UNSEEN = re.compile("[\ufeff\u200b\xad\x1a]")
_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*?(?<!/)>')


def is_workbook(path: Path) -> bool:
    return read_start(path, len(_ZIP)) in (_ZIP, _OLD_EXCEL)


def worksheets(path: Path) -> dict[str, Rows]:
    """Each visible sheet that is not empty, by its name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    data = read_bytes(path)
    try:
        _check_size(data, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        found = {name: book.get_sheet_by_name(name).to_python(False) for name in shown}
    except (CalamineError, BadZipFile):
        raise InputError(
            f"{path}: not a workbook that we can read; save it as .xlsx, without a password"
        ) from None
    return {name: [[*map(_text, row)] for row in rows] for name, rows in found.items() if rows}


def csv_readings(path: Path) -> Iterator[Rows]:
    """The file's rows under each separator. The caller knows which has its headers."""
    text = _decoded(read_bytes(path), path)
    for separator in SEPARATORS:
        lines = io.StringIO(text, newline=None)
        try:
            rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
            yield [[*map(_text, row)] for row in rows]
        except csv.Error as error:
            raise InputError(f"{path}: {error}; look for a quote that is not closed") from None


def column_letter(index: int) -> str:
    """As a spreadsheet heads it: 0 is A, and 26 is AA."""
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def _decoded(data: bytes, path: Path) -> str:
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f'{path}, line {line}: not UTF-8 text; save it as "CSV UTF-8", or as .xlsx'
        ) from None


def _check_size(data: bytes, path: Path) -> None:
    """A sheet is read as a full grid, so one stray cell far away could fill the memory."""
    if not data.startswith(_ZIP):
        return
    with ZipFile(io.BytesIO(data)) as book:
        if sum(part.file_size for part in book.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{path}: unpacks to over {MAX_UNPACKED_BYTES:,} bytes; save less")
        sheets = (book.read(name) for name in book.namelist() if "worksheets/" in name)
        last = column_letter(MAX_COLUMNS - 1)
        for cell in (cell for sheet in sheets for cell in _CELL.finditer(sheet)):
            column, row = cell[1].decode(), cell[2][:9].decode()
            if int(row) > MAX_ROWS or (len(column), column) > (len(last), last):
                raise InputError(
                    f"{path}: the cell {column}{row} lies beyond {last}{MAX_ROWS}; empty it"
                )


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    lines = _UNSEEN.sub("", unicodedata.normalize("NFC", str(value))).strip().splitlines()
    return "\n".join(re.sub("[ \t\xa0]+", " ", line).strip() for line in lines)
