"""Names from a table of several columns, under its header."""

from typing import NamedTuple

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
from tabletop.party.name_list.reading import NameList, quoted
from tabletop.party.names import name_key
from tabletop.phrases import say

TITLE_ROWS = 10  # The header is looked for this far down.

Row = tuple[int, list[str]]  # The number of its line, and its cells.


class _Columns(NamedTuple):
    """Where the parts of a name are."""

    player: int | None
    name: int | None
    given: int | None
    surname: int | None
    nickname: int | None

    def name_in(self, cells: list[str]) -> str:
        player, name, given, surname, nickname = (
            undressed(cells[at]) if at is not None and at < len(cells) else "" for at in self
        )
        if self.given is not None and self.surname is not None:
            return player or name or _joined(given or nickname, surname)
        # Beside one part of a name, "Name" is the other part, or else the whole.
        return _joined(player or _joined(given, name) or nickname, surname)


def read_table(text: str, source: str, column: str | None) -> NameList | None:
    """The names under a header, or None if no row of several cells is one."""
    readings = [_filled_rows(text, separator, source) for separator in SEPARATORS]
    headed = [(rows, top) for rows in readings if (top := _header_row(rows, column)) is not None]
    if not headed:
        return None
    rows, top = max(headed, key=lambda reading: len(reading[0][reading[1]][1]))
    found, header = NameList(source), rows[top][1]
    for _, cells in rows[:top]:
        found.pass_over("title", _shown(cells))
    body = _body(rows[top + 1 :], header, found)
    columns = _columns(header, body, column)
    for at, heading in enumerate(header):
        if at not in columns and any(is_worded(c) for _, cells in body for c in cells[at : at + 1]):
            found.pass_over("column", heading or str(at + 1))
    for row in body:
        _read_row(row, columns, found)
    names = (columns.name_in(cells) for _, cells in body if _has_declined(header, cells))
    found.unsure += filter(None, names)
    return found


def _filled_rows(text: str, separator: str, source: str) -> list[Row]:
    rows = rows_of(text, separator, source)
    return [(line, cells) for line, cells in rows if not all(map(is_rule, cells))]


def _header_row(rows: list[Row], column: str | None) -> int | None:
    """The first row that heads a column of names. "Players" alone may be the title above it."""
    heads = [
        (top, cells)
        for top, (_, cells) in enumerate(rows[:-1][:TITLE_ROWS])
        if (_asked_for(cells, column) is not None if column else _is_header(cells))
    ]
    wide = [top for top, cells in heads if sum(map(is_worded, cells)) > 1]
    narrow = [top for top, cells in heads if column or any(cells[1:]) or _is_grid(rows[top:])]
    return wide[0] if wide else max(narrow, default=None)


def _is_header(cells: list[str]) -> bool:
    numbered = cells[0][:1].isdigit()
    return len(cells) > 1 and not numbered and any(cell in words.HEADER for cell in cells)


def _is_grid(rows: list[Row]) -> bool:
    return len({len(cells) for _, cells in rows}) == 1


def _asked_for(header: list[str], column: str) -> int | None:
    """The cell that is spelt so, or else the first that is spelt much like it."""
    for key in (name_key, words.word_key):
        if key(column) and key(column) in (keys := list(map(key, header))):
            return keys.index(key(column))
    return None


def _body(rows: list[Row], header: list[str], found: NameList) -> list[Row]:
    body = []
    for line, cells in rows:
        if cells[0].startswith(("# ", "```")):
            found.pass_over("remark", _shown(cells))
        elif is_count(next(filter(None, cells))):
            found.pass_over("count", _shown(cells))
        elif cells != header:
            body.append((line, cells))
    return body


def _columns(header: list[str], body: list[Row], column: str | None) -> _Columns:
    def under(known: words.Words) -> int | None:
        return next((at for at, cell in enumerate(header) if cell in known), None)

    def filled(at: int | None) -> int:
        """How many different names the column holds; a missing column has the fewest."""
        if at is None:
            return -1
        return len({cell for _, cells in body for cell in cells[at : at + 1] if is_worded(cell)})

    surname = under(words.SURNAME)
    if column:
        at = _asked_for(header, column)
        return _Columns(at, None, None, None if column in words.NICKNAME else surname, None)
    name, given, nickname = under(words.NAME), under(words.GIVEN_NAME), under(words.NICKNAME)
    if given is None and surname is None:
        for chosen in (under(words.PLAYER_NAME), nickname):
            if filled(chosen) == len(body):  # Everyone has chosen a name for the game.
                return _Columns(chosen, None, None, None, None)
    if name is None and given is None:
        player = max(under(words.PLAYER), under(words.PLAYERS), key=filled)
        return _Columns(player, None, None, surname, nickname)
    # Beside a name, a column such as "Guests" or "Member" counts or describes.
    real = _Columns(None, name, given, surname, None)
    everyone = all(real.name_in(cells) for _, cells in body)
    return real if everyone else real._replace(nickname=nickname)


def _read_row(row: Row, columns: _Columns, found: NameList) -> None:
    line, cells = row
    name = columns.name_in(cells)
    if mark := MARK.match(name):
        name = name[mark.end() :]
    if not is_rule(name):
        found.names.append(name)
    elif sum(map(is_worded, cells)) > 1:
        text = quoted(_shown(cells))
        raise found.doubt(line, say("the row {text} has no name; add one", text=text))
    else:
        found.pass_over("nameless row", _shown(cells))


def _has_declined(header: list[str], cells: list[str]) -> bool:
    answers = (cell for top, cell in zip(header, cells, strict=False) if top in words.COMING)
    return any(answer in words.NO or answer in words.ABSENT for answer in answers)


def _joined(first: str, second: str) -> str:
    """Two parts of a name, unless one holds the other."""
    one, other = (f" {name_key(part).replace(',', '')} " for part in (first, second))
    if other != one and (other in one or one in other):
        return max(first, second, key=len)
    return f"{first} {second}".strip()


def _shown(cells: list[str]) -> str:
    return ", ".join(filter(None, cells))
