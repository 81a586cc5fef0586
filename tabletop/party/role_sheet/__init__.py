"""A host's `roles.csv` or `roles.xlsx`, laid over the roles of `roles.json`."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from zlib import crc32

from tabletop.documents import Json, schema_of
from tabletop.errors import InputError
from tabletop.files import slug
from tabletop.party.role_sheet.columns import HEADERS, KEY, NAME, NOTES, value_of
from tabletop.party.role_sheet.rows import Row, read_rows

Check = Callable[[str, Json], Iterator[tuple[str, str]]]  # Each faulty column of an entry, and why.

CELLS = "cells"  # In an entry that has a row: where each of its columns was written.
KEY_LETTERS = 30

_TAKEN = ("back", "none")
_EXAMPLES = (
    {NAME: "# Take the # from a name to use its row, or add rows of your own."},
    {NAME: "# Godfather", NOTES: "One of ours. An empty cell keeps what we have."},
    {NAME: "# Vigilante", "uses": "2", NOTES: "One of ours, changed."},
    {NAME: "# Nurse", "action": "shield", "uses": "2", NOTES: "Actions: check shield shoot block"},
    {NAME: "# Spy", "side": "mafia", "action": "check", NOTES: "Sides: town mafia alone"},
    {NAME: "# Twin", "copies": "2", "colour": "teal", "meets": "yes"},
)


def starter() -> bytes:
    """A `roles.csv` that changes nothing yet. Its byte-order mark tells Excel that it is UTF-8."""
    writer = csv.DictWriter(text := io.StringIO(), HEADERS)
    writer.writeheader()
    writer.writerows(_EXAMPLES)
    return text.getvalue().encode("utf-8-sig")


def with_sheet(
    entries: Mapping[str, Json],
    folder: Path | None,
    known_as: Mapping[str, str],
    checks: Collection[Check],
) -> dict[str, Json]:
    """The entries with the sheet's changes, or an error that lists all its faults.

    `known_as` has the key of each role by the slug of any name that it goes by.
    """
    rows, faults = read_rows(folder)
    changed, seen = dict(entries), dict[str, Row]()
    for row in rows:
        if not (written := row.cells.get(KEY) or row.cells.get(NAME)):
            faults.append(f"{row.where(NAME)}: is empty; give the role a name")
            continue
        key = known_as.get(slug(written)) or _key(written)
        if (first := seen.setdefault(key, row)) is not row:
            faults.append(f"{row.where(NAME)}: row {first.number} is the same role; keep only one")
            continue
        changed[key], unread = _entry(row, entries.get(key, {NAME: written}))
        problems = dict(fault for check in checks for fault in check(key, changed[key])) | unread
        if "action" in unread and "uses" not in unread:
            problems.pop("uses", None)  # Its only fault is the action's.
        faults += [f"{row.where(c)}: {problems[c]}" for c in row.letters if c in problems]
        faults += [f"{row.where(c)}: {why}" for c, why in problems.items() if c not in row.letters]
    faults += _clashes(changed, seen.values())
    if faults:
        raise InputError("\n".join(faults))
    return changed


def _entry(row: Row, before: Json) -> tuple[Json, dict[str, str]]:
    """A role after its row, and what is wrong with each cell that could not be read."""
    entry, unread = {k: v for k, v in before.items() if k != "in_deck"}, {}
    for column, cell in row.cells.items():
        if column in (KEY, NOTES) or (column == NAME and KEY not in row.cells):
            continue  # Without a key, the name only says which role is meant.
        try:
            entry[column] = value_of(column, cell)
        except InputError as error:
            unread[column] = str(error)
    if NAME in row.cells and entry[NAME] == row.cells[NAME]:
        try:
            entry[NAME] = value_of(NAME, entry[NAME])
        except InputError as error:
            unread[NAME] = str(error)
    if entry.get("copies") == 0:
        entry |= {"copies": before.get("copies"), "in_deck": False}
    entry[CELLS] = {column: row.where(column) for column in row.cells}
    return {column: value for column, value in entry.items() if value is not None}, unread


def _key(name: str) -> str:
    """A name as a key, which is ASCII. One in another script gets a number that stays the same."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", slug(name).casefold()))
    if re.fullmatch("[a-z][a-z0-9-]*", bare) and len(bare) <= KEY_LETTERS and bare not in _TAKEN:
        return bare
    return f"role-{crc32((slug(name) or name).encode()):08x}"


def _clashes(entries: Mapping[str, Json], rows: Collection[Row]) -> Iterator[str]:
    most = schema_of("roles")["properties"]["roles"]["maxProperties"]
    if len(entries) > most:
        yield (
            f"{next(iter(rows)).source}: with those of roles.json there are {len(entries)} roles, "
            f"and the limit is {most}; take some out"
        )
    names = [entry[NAME].casefold() for entry in entries.values()]
    for row in rows:
        if KEY in row.cells and names.count(row.cells.get(NAME, "").casefold()) > 1:
            yield f"{row.where(NAME)}: another role has this name; rename one of them"
