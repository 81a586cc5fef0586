"""The build options that a token folder remembers, in its `options.json`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tabletop.documents import FORMAT, Json, check_document, format_json, parse_json
from tabletop.errors import InputError
from tabletop.files import bundled, read_text, write_whole
from tabletop.token_files import OPTIONS

OUR_GAMES_ONLY = ("board", "hex_size", "spares", "players", "mafia", "roles", "card_size", "names")
_PATHS = ("game", "board", "font", "names", "icc")


def remembered(folder: Path | None, given: Mapping[str, Any] | None = None) -> Json:
    """The folder's options, as arguments of `build`, less those that `given` overrules."""
    if folder is None or not (folder / OPTIONS).exists():
        return {}
    overruled = {"format", "$schema", *(given or ())}
    if overruled & set(OUR_GAMES_ONLY):
        overruled.add("game")
    if "game" in (given or ()):
        overruled.update(OUR_GAMES_ONLY)
    return {
        name: _found(name, value, folder) if name in _PATHS else value
        for name, value in _read(folder / OPTIONS).items()
        if name not in overruled
    }


def options_file(folder: Path, options: Mapping[str, Any]) -> str:
    """The text of an `options.json` that holds these arguments of `build`."""
    data = {
        name: _from_folder(name, value, folder) if name in _PATHS else value
        for name, value in options.items()
    }
    return format_json(check_document({"format": FORMAT, **data}, "options", str(folder / OPTIONS)))


def remember(folder: Path, options: Mapping[str, Any]) -> None:
    write_whole(folder / OPTIONS, options_file(folder, options))


def _read(path: Path) -> Json:
    """Like the token files beside it, it need not state its format."""
    data = parse_json(read_text(path), str(path))
    whole = {"format": FORMAT} | data if isinstance(data, dict) else data
    return check_document(whole, "options", str(path))


def _found(name: str, value: str | list[str], folder: Path) -> Any:
    if isinstance(value, list):
        return [_found(name, each, folder) for each in value]
    if (path := folder / value.replace("\\", "/")).is_file():
        return path
    if name == "board" and _is_our_board(value):
        return value
    raise InputError(f"{folder / OPTIONS}: {name}: there is no {path}; paths start at that folder")


def _from_folder(name: str, value: Any, folder: Path) -> Any:
    if isinstance(value, list):
        return [_from_folder(name, each, folder) for each in value]
    if not isinstance(value, str | os.PathLike):
        raise InputError(f"`remember` needs `{name}` as a file; save it as one")
    if not Path(value).is_file():
        return str(value)
    path = Path(value).resolve()
    on_one_drive = path.anchor == folder.resolve().anchor
    return Path(os.path.relpath(path, folder.resolve()) if on_one_drive else path).as_posix()


def _is_our_board(name: str) -> bool:
    return name.lower() in (path.stem for path in bundled("boards").glob("*.json"))
