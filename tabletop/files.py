"""Finding the bundled data, and reading and writing users' files without losing any."""

import secrets
import time
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tabletop.errors import InputError

MAX_BYTES = 1_000_000
SLUG_LETTERS = 60  # At three bytes a letter, this fits any file system's 255 bytes.
PAUSES_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # Between tries at a file that is in use.

T = TypeVar("T")

_PACKAGE = Path(__file__).parent


def bundled(folder: str) -> Path:
    """`boards`, `tokens` or `schemas`: inside the package in a wheel, beside it in a clone."""
    inside = _PACKAGE / "_bundled" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def token_file(name: str, folder: Path | None = None) -> Path:
    """The `<name>.json` to name in an error: the user's if there is one, or else ours."""
    if folder and folder.is_file():
        raise InputError(f"{folder}: is a file; give the folder that holds it, {folder.parent}")
    if folder and not folder.is_dir():
        raise InputError(f"{folder}: no such folder; `tabletop tokens {folder}` makes one to edit")
    theirs = folder / f"{name}.json" if folder else None
    return theirs if theirs and theirs.exists() else bundled("tokens") / f"{name}.json"


def slug(name: str) -> str:
    """A name as part of a file name, in its own script: "Sévérine's" gives "sévérine-s"."""
    # Marks are kept with letters and numbers, since they are the vowels of Hindi and Thai.
    text = unicodedata.normalize("NFC", name.lower())
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    return "-".join(words)[:SLUG_LETTERS].rstrip("-")


def read_start(path: Path, size: int) -> bytes:
    """A file's first `size` bytes."""
    try:
        with _patiently(lambda: path.open("rb")) as file:
            return file.read(size)
    except OSError as error:
        raise InputError(f"{path}: cannot read it ({error.strerror}); check the path") from None


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """A file's contents, refused unread if there are more than `limit` bytes."""
    data = read_start(path, limit + 1)
    if len(data) > limit:
        raise InputError(f"{path}: over the limit of {limit:,} bytes; is it the right file?")
    return data


def decode(data: bytes, source: str) -> str:
    """UTF-8 as text, with or without a byte-order mark."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{source}, line {line}: not UTF-8 text; save it as UTF-8") from None


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """A text file's contents."""
    return decode(read_bytes(path, limit), str(path))


def write_whole(path: Path, data: bytes | str) -> None:
    """Replace a file in one step, so that a killed process leaves the old one or the new."""
    draft = path.parent / f".{secrets.token_hex(6)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data.encode() if isinstance(data, str) else data)
            replace_file(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"{path}: cannot write it ({error.strerror}); choose another place"
        ) from None


def replace_file(source: Path, target: Path) -> None:
    """Rename a file over another, waiting for whoever is reading that one."""
    _patiently(lambda: source.replace(target))


def _patiently(act: Callable[[], T]) -> T:
    """Windows refuses to replace a file that is open, or to open one that is being replaced."""
    for pause in PAUSES_S:
        try:
            return act()
        except PermissionError:
            time.sleep(pause)
    return act()
