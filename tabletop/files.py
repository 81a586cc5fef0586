"""Finding the bundled data, and reading and writing users' files without losing any."""

import secrets
import unicodedata
from pathlib import Path

from tabletop.errors import InputError

MAX_BYTES = 1_000_000
SLUG_LETTERS = 60  # At three bytes a letter, this fits any file system's 255 bytes.

_PACKAGE = Path(__file__).parent


def bundled(folder: str) -> Path:
    """`boards`, `tokens` or `schemas`: inside the package in a wheel, beside it in a clone."""
    inside = _PACKAGE / "_bundled" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def token_file(name: str, folder: Path | None = None) -> Path:
    """The `<name>.json` to name in an error: the user's if there is one, or else ours."""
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


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """A file's contents, refused unread if there are more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read it ({error.strerror}); check the path") from None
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
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"{path}: cannot write it ({error.strerror}); choose another place"
        ) from None
