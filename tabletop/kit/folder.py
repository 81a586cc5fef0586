"""A token folder as a whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from tabletop.errors import InputError
from tabletop.files import bundled, token_file
from tabletop.kit import Kit
from tabletop.token_files import THEME, read_tokens


@contextmanager
def every_fault(folder: Path | None) -> Iterator[None]:
    """An error in the block also tells of the other token files that cannot be read."""
    try:
        yield
    except InputError as first:
        faults = [str(first)]
        for name in _names():
            try:
                read_tokens(name, folder)
            except InputError as error:
                faults.append(str(error))
        raise InputError("\n".join(dict.fromkeys(faults))) from None


def fingerprint(kit: Kit) -> str:
    """Tells one edition from another without saying where either lies. Ours has none."""
    pictures = (picture.file.path for picture in kit.pictures.values())
    translations = (path for path in kit.language.files if path.parent == kit.folder)
    files = [*_changed(kit), *translations, *pictures, *kit.fonts.users_files]
    parts = (path.name.encode(errors="replace") + path.read_bytes() for path in files)
    return sha256(b"".join(sha256(p).digest() for p in parts)).hexdigest()[:16] if files else ""


def _changed(kit: Kit) -> Iterator[Path]:
    for name in (*_names(), THEME + kit.theme.name):
        theirs, ours = token_file(name, kit.folder), token_file(name)
        if theirs.is_file() and not (ours.exists() and ours.read_bytes() == theirs.read_bytes()):
            yield theirs


def _names() -> list[str]:
    stems = sorted(path.stem for path in bundled("tokens").glob("*.json"))
    return [stem for stem in stems if not stem.startswith(THEME)]
