"""A user's folder of token files, each laid over ours key by key."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from tabletop.documents import Json, Place, check_document, check_outline, parse_json
from tabletop.errors import InputError, suggestion
from tabletop.files import bundled, read_text, token_file
from tabletop.phrases import listed

THEME = "theme-"
OPTIONS = "options.json"
ROLE_SHEETS = ("roles.csv", "roles.tsv", "roles.xlsx")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
FEWEST_FAMILIES = 3  # Too few for a game can only be meant as additions.
NOT_WORDS = ("colour", "emblem", "picture", "position", "move", "when")
ROLE_CHOICES = ("side", "action", "seems", "wins")
SYSTEM_FILES = ("desktop.ini", "thumbs.db")
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8}){0,3}", re.IGNORECASE)

# What a file had to hold when it could only be whole. These never grow with the schemas:
# a file that is whole today must not turn partial, and get back what it left out.
_FAMILY = ("name", "colour", "emblem")
_ROLE = ("name", "picture", "colour", "goal", "day", "night")
_ROLES = ("mafia", "normal", "leader")
_FIRST_ROLES = (*_ROLES, "detective", "doctor")
_EXAMPLE = ("position", "move", "caption")


class _Language(Protocol):
    """A language reads its names from the token files, so it cannot be imported here."""

    def lookup(self, english: str, context: str | None = None) -> str: ...


def read_tokens(name: str, folder: Path | None = None, language: _Language | None = None) -> Json:
    """Our `<name>.json` with the changes in the folder's, held to its schema.

    Words that are still ours are translated, and those that the user has changed stay as written.
    """
    path = token_file(name, folder)
    schema = "theme" if name.startswith(THEME) else name
    data = check_outline(_parsed(path), schema, str(path))
    if path != (ours := _ours(name, data)):
        data = _laid_over(_parsed(ours), data, (), data, path)
    data = dict(json.loads(_checked(json.dumps(data), schema, path)))
    if schema == "theme" or language is None:
        return data
    translated: Json = _reworded(data, lambda _, text: language.lookup(text, name))
    return translated


def role_sheets(folder: Path | None) -> list[Path]:
    """The folder's spreadsheets of roles, in whatever letter case they are named."""
    return sorted(p for p in folder.glob("*") if p.name.lower() in ROLE_SHEETS) if folder else []


def plain_colour(text: str, where: str) -> str:
    """A colour as CSS writes it, as "#rrggbb"."""
    if re.fullmatch("#[0-9A-Fa-f]{6}", text):
        return text
    from PIL.ImageColor import colormap
    from tinycss2.color4 import Color, parse_color

    colour = parse_color(text.strip().rstrip(";"))
    if not isinstance(colour, Color) or colour.space not in ("srgb", "hsl", "hwb"):
        close = get_close_matches(text.lower(), colormap, n=1, cutoff=0.75)
        if re.fullmatch("([0-9A-Fa-f]{3}){1,2}", text):
            close = [f"#{text}"]
        forms = 'give a colour such as "#c2281f", "teal", "rgb(9 80 200)" or "hsl(30 80% 50%)"'
        remedy = f"did you mean {close[0]!r}?" if close else forms
        raise InputError(f"{where}: {text!r} is not a colour that we can read; {remedy}")
    if colour.alpha < 1:
        raise InputError(f"{where}: {text!r} is see-through, and print is not; give a solid colour")
    shares = (min(1, max(0, share)) for share in colour.to("srgb").coordinates)
    return "#" + bytes(int(255 * share + 0.5) for share in shares).hex()


def our_words() -> list[tuple[str, str, str]]:
    """Each text of our token files that a player sees: its file, its place there and itself."""
    found = []

    def note(name: str, place: Place, text: str) -> str:
        found.append((name, ".".join(map(str, place)), text))
        return text

    for path in sorted(bundled("tokens").glob("*.json")):
        if not path.stem.startswith(THEME):
            _reworded(_parsed(path), partial(note, path.stem))
    return found


def theme_names(folder: Path | None = None) -> list[str]:
    """The themes on offer: each is a file `theme-<name>.json`."""
    folders = [bundled("tokens"), *([folder] if folder else [])]
    found = {path.stem for place in folders for path in place.glob(f"{THEME}*.json")}
    return sorted(stem.removeprefix(THEME) for stem in found)


def unread_token_files(folder: Path | None, used: Iterable[Path] = ()) -> list[str]:
    """A warning for each file in the folder that is neither a token file nor `used`."""
    if folder is None:
        return []
    ours = [path.stem for path in sorted(bundled("tokens").glob("*.json"))]
    names = [*ours, *(THEME + theme for theme in theme_names(folder))]
    named = [folder / OPTIONS, *_named_files(folder), *used]
    # Asking the file system tells whether it takes "Roles.json" for "roles.json".
    read = [*(token_file(name, folder) for name in names), *named, *role_sheets(folder)]
    return [
        f"{path} is not read as a token file; {_remedy(path, folder, ours)}"
        for path in (*sorted(folder.glob("[!.]*")), *_too_deep(folder, names))
        if path.is_file() and path.name.lower() not in SYSTEM_FILES
        if not path.name.startswith("~$")  # Excel's mark on a workbook that is open.
        if not (path.parent == folder and _is_translation(path))
        if not any(file.exists() and path.samefile(file) for file in read)
    ]


def _is_translation(path: Path) -> bool:
    """A translator's tool saves an MO file beside each PO file."""
    return path.suffix in (".po", ".mo") and bool(_LANGUAGE.fullmatch(path.stem))


def _too_deep(folder: Path, names: list[str]) -> Iterator[Path]:
    """From each inner folder, one file that was meant to be read and has no twin that is."""
    has_art = any(folder.glob("[Aa][Rr][Tt]/[!.]*"))
    for inner in sorted(folder.glob("[!.]*")):
        if inner.name.lower() in ("art", "guides") or (inner / "manifest.json").exists():
            continue
        meant = (
            path
            for path in sorted(inner.glob("[!.]*"))
            if (path.suffix == ".json" and (path.stem in names or path.stem.startswith(THEME)))
            or path.suffix == ".po"
            or (path.suffix.lower() in PICTURE_SUFFIXES and not has_art)
        )
        yield from islice((path for path in meant if not (folder / path.name).exists()), 1)


def _remedy(path: Path, folder: Path, ours: list[str]) -> str:
    if path.suffix.lower() in PICTURE_SUFFIXES:
        if folder.name.lower() == "art":
            return f"the token folder is {folder.parent}, which holds art"
        return f"pictures go in {folder / 'art'}"
    if path.parent != folder:
        return f"move it, and any like it, up into {folder}"
    if path.suffix.lower() in (".po", ".pot", ".mo"):
        return "a translation is named by its language's code, such as es.po or pt-BR.po"
    return _right_name(path, ours)


def _named_files(folder: Path) -> Iterator[Path]:
    """The fonts and the board that a theme or the options may name."""
    names: set[str] = set()

    def note(_: Place, text: str) -> str:
        names.add(Path(text).name.lower())
        return text

    for path in (folder / OPTIONS, *folder.glob(f"{THEME}*.json")):
        with suppress(InputError, RecursionError):  # Whoever reads the file tells its faults.
            _reworded(_parsed(path), note)
    return (path for path in folder.glob("*") if path.name.lower() in names)


def _right_name(path: Path, ours: list[str]) -> str:
    stem = path.name.partition(".")[0].lower()
    if path.suffix.lower() in FONT_SUFFIXES:
        return 'name it under "fonts" in a theme'
    if path.suffix.lower() in (".csv", ".xlsx", ".xls", ".ods", ".numbers"):
        return "a sheet of roles is saved as 'roles.csv' or 'roles.xlsx'"
    if stem.startswith(THEME):
        return f"did you mean '{stem}.json'?"
    if close := get_close_matches(stem, [*ours, "options"], n=1, cutoff=0.7):
        return f"did you mean '{close[0]}.json'?"
    kinds = dict.fromkeys(f"{THEME}NAME" if name.startswith(THEME) else name for name in ours)
    return f"those are called {listed(f'{kind}.json' for kind in kinds)}"


def _reworded(value: Any, change: Callable[[Place, str], str], place: Place = ()) -> Any:
    is_condition = "lines" in place and "rules" in place  # The house rules that a line needs.
    is_choice = len(place) == 3 and place[0] == "roles" and place[2] in ROLE_CHOICES
    if is_condition or is_choice or (place and place[-1] in NOT_WORDS):
        return value
    if isinstance(value, dict):
        return {key: _reworded(item, change, (*place, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_reworded(item, change, (*place, n)) for n, item in enumerate(value)]
    return change(place, value) if isinstance(value, str) else value


@lru_cache(maxsize=64)
def _checked(text: str, schema: str, path: Path) -> str:
    """A server reads the same files again and again, and the schema takes most of that time."""
    sound = check_document(json.loads(text), schema, str(path))
    return json.dumps(_with_plain_colours(sound, (), path))


def _with_plain_colours(value: Any, place: tuple[str, ...], path: Path) -> Any:
    if isinstance(value, dict):
        return {key: _with_plain_colours(v, (*place, key), path) for key, v in value.items()}
    if isinstance(value, str) and (place[-1] == "colour" or place[0] == "colours"):
        return plain_colour(value, f"{path}: {'.'.join(place)}")
    return value


def _parsed(path: Path) -> Any:
    return parse_json(read_text(path), str(path))


def _ours(name: str, theirs: Json) -> Path:
    """The file that theirs changes. A new theme starts from the more alike of ours."""
    if (namesake := token_file(name)).exists():
        return namesake
    return token_file(THEME + ("low-ink" if theirs.get("line_art") else "noir"))


def _laid_over(ours: Any, theirs: Any, place: tuple[str, ...], file: Json, path: Path) -> Any:
    """Objects are merged and null takes a key out. Anything else, a list too, replaces ours."""
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return theirs
    given = {_as_ours(key, ours, theirs): value for key, value in theirs.items()}
    merged = {} if ours.keys() <= given.keys() or _is_whole(place, given, file) else dict(ours)
    for key, value in given.items():
        if value is not None:
            merged[key] = _laid_over(ours.get(key), value, (*place, key), file, path)
        elif key in ours:
            merged.pop(key, None)
        else:
            where = ".".join((*place, key[:40]))
            raise InputError(f"{path}: there is no {where} to take out; {suggestion(key, ours)}")
    return merged


def _as_ours(key: str, ours: Json, theirs: Json) -> str:
    """Their "Blue" is our "blue"."""
    return key.lower() if key.lower() in ours and key.lower() not in theirs else key


def _is_whole(place: tuple[str, ...], given: Json, file: Json) -> bool:
    """Whether this object is spelt out in full, so that what it lacks was left out on purpose."""
    entries = [entry for entry in given.values() if entry is not None]
    match place:
        case ("families",):
            return len(entries) >= FEWEST_FAMILIES and all(_has(e, _FAMILY) for e in entries)
        case ("roles",):
            framed = _has(file, ("title", "labels")) and _has(given, _ROLES)
            return framed and all(_has(entry, _ROLE) for entry in entries)
        case ("roles", key) if key not in _FIRST_ROLES:
            # A card of their own from before we had its namesake does not take on our rules.
            return given.keys() - {"copies"} == {*_ROLE}
        case ("examples", _):
            return _has(given, _EXAMPLE)
    return False


def _has(value: Any, keys: Iterable[str]) -> bool:
    return isinstance(value, dict) and all(key in value for key in keys)
