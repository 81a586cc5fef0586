"""Reading a token folder, and changing one value in it while all else stays as it means."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tabletop.documents import FORMAT, Json, format_json, parse_json, read_document
from tabletop.errors import InputError
from tabletop.files import read_text, token_file, write_whole
from tabletop.kit.pictures import ART
from tabletop.token_files import OPTIONS, THEME, read_tokens

WORDED = ("words", "pieces", "families", "roles", "rulebook", "party-sheets", "script")

Stamps = tuple[tuple[str, int, int, int], ...]
Keys = tuple[str | int, ...]


class Word(str):
    """A text of a token file that players read."""


class _Marking:
    def lookup(self, english: str, context: str | None = None) -> str:
        return Word(english)


def stamps(folder: Path) -> Stamps:
    """It changes when any file does. Hidden files are editors' own, or half written."""
    paths = sorted(folder.glob("[!.]*"))
    art = [each for path in paths if path.name.lower() == ART for each in path.glob("[!.]*")]
    return tuple(stamp for path in (*paths, *sorted(art)) if (stamp := stamp_of(path)))


def stamp_of(path: Path) -> tuple[str, int, int, int] | None:
    with suppress(OSError):
        if path.is_file():
            found = path.stat()
            return str(path), found.st_mtime_ns, found.st_ino, found.st_size
    return None


def digest(*values: object) -> str:
    return sha256(repr(values).encode()).hexdigest()[:16]


def document(name: str, folder: Path | None) -> Json:
    """A token file laid over ours, with each `Word` marked. It is shared: do not change it."""
    near = sorted(folder.glob(f"{name}.*")) if folder else []
    return _document(name, folder if near else None, tuple(map(stamp_of, near)))


def our_document(name: str, theirs: Json) -> Json:
    """What their file is laid over."""
    if name.startswith(THEME) and not token_file(name).exists():
        name = THEME + ("low-ink" if theirs["line_art"] else "noir")
    return document(name, None)


def leaves(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*keys, key))
    else:
        yield keys, value


def reworded(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: reworded(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [reworded(item, change) for item in value]
    return change(str(value)) if isinstance(value, Word) else value


def value_at(data: Any, keys: Keys) -> Any:
    with suppress(LookupError, TypeError):
        for key in keys:
            data = data[key]
        return data
    return None


def set_token(folder: Path, name: str, keys: Keys, value: object) -> None:
    """Change only this value. One that is ours again goes, unless the file is a full copy."""
    path = folder / f"{name}.json"
    text = read_text(path) if path.exists() else None
    theirs = parse_json(text, str(path)) if text is not None else {"format": FORMAT}
    document(name, folder)  # A file that cannot be read is never written over.
    before = _meaning(name, theirs, path)
    if value_at(before, keys) is None:
        raise InputError(f"this is not written in {path.name}; change it in its own file")
    spelt = _with(theirs, before, keys, value)
    written = _meaning(name, spelt, path)
    wanted = _with(before, before, keys, value_at(written, keys))
    is_copy = any(_is_ours(name, before, each) for each in _places(theirs) if each != keys)
    # A file that lists three families in full means "only these", so a key more or less can tell.
    shorter = _without(spelt, keys) if _is_ours(name, written, keys) and not is_copy else spelt
    for data in (shorter, spelt, _naming_all(spelt, before, str(keys[0]))):
        if _meaning(name, data, path) == wanted:
            return _replace(path, text, data, may_go=token_file(name).exists())
    raise InputError(f"{path}: that would change more than was asked; edit the file itself")


def set_option(folder: Path, name: str, value: str | None) -> None:
    path = folder / OPTIONS
    text = read_text(path) if path.exists() else None
    options = {"format": FORMAT} if text is None else dict(read_document(path, "options"))
    changed = {key: each for key, each in {**options, name: value}.items() if each is not None}
    _replace(path, text, changed, may_go=True)


@lru_cache(maxsize=64)
def _document(name: str, folder: Path | None, stamped: object) -> Json:
    return read_tokens(name, folder, _Marking())


def _meaning(name: str, data: Any, path: Path) -> Json:
    """What a build would make of this file, or the error that it would give."""
    return _meaning_of_text(name, format_json(data), path)


@lru_cache(maxsize=16)
def _meaning_of_text(name: str, text: str, path: Path) -> Json:
    with TemporaryDirectory() as trial:
        Path(trial, path.name).write_bytes(text.encode())
        try:
            return read_tokens(name, Path(trial))
        except InputError as error:
            raise InputError(str(error).replace(trial, str(path.parent))) from None


def _with(theirs: Any, whole: Any, keys: Keys, value: object) -> Any:
    """A list is replaced whole, so the first change to one copies it."""
    if not keys:
        return value
    key, rest = keys[0], keys[1:]
    if isinstance(key, int):
        items = deepcopy(whole if theirs is None else theirs)
        items[key] = _with(items[key], whole[key], rest, value)
        return items
    data = dict(theirs or {})
    spelling = _spelling(data, key)
    is_new = spelling not in data
    data[spelling] = _with(data.get(spelling), whole[key], rest, value)
    order = {name: n for n, name in enumerate(whole)}  # That of the families and roles shows.
    pairs = sorted(data.items(), key=lambda pair: order.get(pair[0].lower(), -1))
    return dict(pairs) if is_new else data


def _without(theirs: Json, keys: Keys) -> Json:
    data, spelling = dict(theirs), _spelling(theirs, str(keys[0]))
    inner = _without(data[spelling], keys[1:]) if isinstance(data[spelling], dict) else None
    return data | {spelling: inner} if inner else {k: v for k, v in data.items() if k != spelling}


def _is_ours(name: str, whole: Json, keys: Keys) -> bool:
    to_list = next((keys[:n] for n, key in enumerate(keys) if isinstance(key, int)), keys)
    value = value_at(whole, to_list)
    return value is not None and value == value_at(our_document(name, whole), to_list)


def _places(theirs: Json) -> Iterator[Keys]:
    """Those at which a file of changes alone would differ from ours."""
    return (keys for keys, _ in leaves(theirs) if keys[0] not in ("format", "$schema", "line_art"))


def _spelling(theirs: Json, key: str) -> str:
    """Their "Blue" is our "blue"."""
    return key if key in theirs else next((each for each in theirs if each.lower() == key), key)


def _naming_all(theirs: Json, whole: Json, group: str) -> Json:
    if not isinstance(given := theirs.get(group), dict):
        return theirs
    named: Json = {_spelling(given, key): {} for key in whole[group]}
    return {**theirs, group: named | given}


def _replace(path: Path, was: str | None, data: Json, *, may_go: bool) -> None:
    if (read_text(path) if path.exists() else None) != was:
        raise InputError(f"{path}: it was saved elsewhere just now; try again")
    if may_go and list(data) == ["format"] and not path.is_symlink():
        path.unlink(missing_ok=True)
    else:
        write_whole(path.resolve(), format_json(data))
