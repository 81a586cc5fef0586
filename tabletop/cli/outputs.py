"""What a command may write over: an earlier file of the sort that it is writing."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from tabletop.errors import InputError
from tabletop.files import MAX_BYTES, read_start

BOARD, POSITION, PAGE = "a board file", "a position file", "a web page"
UNKNOWN = "a file of another sort"
BY_ENDING = {
    ".gif": "a GIF picture",
    ".html": PAGE,
    ".json": POSITION,
    ".png": "a PNG picture",
    ".svg": "an SVG picture",
}
_BEGINNINGS = {
    ".gif": rb"GIF8",
    ".png": rb"\x89PNG",
    ".html": rb"(?i)\W*(!doctype html|html)",
    ".svg": rb"(?s)[^<]{0,9}(<[?!].{0,999})?<svg",
}


def check_replaceable(path: Path, *sorts: str) -> None:
    """Refuse to write over anything but an empty file, or one of these sorts."""
    if (there := _sort_of(path)) and there not in sorts:
        raise InputError(f"{path}: this would replace {there} with {sorts[0]}; choose another name")


def _sort_of(path: Path) -> str | None:
    """What is there, judged by its contents, since a name can mislead."""
    if not os.path.lexists(path):  # `Path.exists` would raise for a name that is too long.
        return None
    if not path.is_file():
        return "a folder" if path.is_dir() else "something that is no file"
    if not (start := read_start(path, MAX_BYTES)):
        return None
    for ending, beginning in _BEGINNINGS.items():
        if re.match(beginning, start):
            return BY_ENDING[ending]
    with suppress(ValueError, RecursionError):
        match json.loads(start):
            case {"families": _, "setups": _}:
                return BOARD
            case {"order": _, "pieces": _}:
                return POSITION
            case {"format": _}:
                return "another of Tabletop's files"
    return "a game record" if re.search(rb"(?im)^\W*players\s*[:=]", start) else UNKNOWN
