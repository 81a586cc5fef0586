"""Files in the data folder, which change only for a page that has seen them as they are."""

import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import NoReturn

from flask import abort
from werkzeug.routing import BaseConverter

from tabletop.documents import Json
from tabletop.errors import InputError, TabletopError
from tabletop.files import read_bytes
from tabletop.phrases import say
from tabletop.web.asking import asked, body
from tabletop.web.links import key_for
from tabletop.web.site import site

# Hold it to read several files, or a file and its revision, as of one moment.
STEADY = RLock()


class IdConverter(BaseConverter):
    """`<id:name>` in a route matches only what `new_id` makes, so it is safe in a path."""

    regex = "[0-9a-f]{10}"


def new_id() -> str:
    return secrets.token_hex(5)


def asked_id(name: str) -> str:
    """A member of the request's body that is an id, and so is safe in a path."""
    if not re.fullmatch(IdConverter.regex, given := asked(name, str)):
        raise InputError(f"{name!r} must be the id of something that is saved here")
    return given


def newest(path_of: Callable[[str], Path]) -> list[str]:
    """The ids of the files that `path_of` names, the last changed first."""
    return list(_changed(path_of))


def opening(
    path_of: Callable[[str], Path], read: Callable[[str], object], wanted: str | None = None
) -> tuple[str | None, list[Json]]:
    """What a page opens: the `wanted` id, or else the newest, or None if none can be read.

    With it comes the "file" and the "fault" of each that was passed over, for the page to tell.
    """
    if wanted:
        require(path_of(wanted))
    passed_over: list[Json] = []
    for name in sorted(newest(path_of), key=lambda name: name != wanted):
        try:
            read(name)
        except TabletopError as error:
            passed_over.append({"file": path_of(name).name, "fault": error.phrase})
        else:
            return name, passed_over
    return None, passed_over


def require(path: Path) -> None:
    """A mistyped or outlived address must not pass for something new."""
    if not path.exists():
        gone = say(
            "{file} is not saved here: it was deleted, or the address is mistyped", file=path.name
        )
        abort(404, gone)


def shelf(path_of: Callable[[str], Path], describe: Callable[[str], Json]) -> list[Json]:
    """Every one of those, newest first, each with a "name" and a few words "about" it."""

    def words(name: str) -> Json:
        try:
            return describe(name)
        except TabletopError as error:
            return {
                "name": path_of(name).name,
                "about": say("cannot be read"),
                "fault": error.phrase,
            }

    entries = []
    for name, changed in _changed(path_of).items():
        with STEADY:  # For one at a time, so that a long list holds up no game.
            if path_of(name).exists():
                entries.append({"id": name, "changed": changed, **words(name)})
    return entries


def delete(*paths: Path) -> Json:
    """Remove whichever of these files and folders exist, in order, and answer the request."""
    body()  # No other site's form may ask.
    with STEADY:
        for path in filter(Path.exists, paths):
            try:
                (shutil.rmtree if path.is_dir() else Path.unlink)(path)
            except OSError as error:
                raise InputError(f"{path}: cannot delete it ({error.strerror})") from None
    return {}


def revision(*paths: Path) -> str:
    """A word that changes whenever these files do, whoever changes them."""
    contents = (read_bytes(path) if path.exists() else b"" for path in paths)
    return key_for(site().secret, b"\0".join([b"revision", *contents]))


@contextmanager
def changing(*paths: Path) -> Iterator[None]:
    """The right to change these files, if the request's "revision" is still theirs."""
    seen = asked("revision", str)
    with STEADY:
        if seen != revision(*paths):
            out_of_date()
        yield


def out_of_date() -> NoReturn:
    abort(409, say("this page was out of date, so nothing was changed"))


def _changed(path_of: Callable[[str], Path]) -> dict[str, float]:
    """When each id's file was last changed, the latest first."""
    pattern = path_of("*")
    with STEADY:
        times = {
            found[0]: path.stat().st_mtime
            for path in filter(Path.exists, pattern.parent.glob(pattern.name))
            if (found := re.search(f"{IdConverter.regex}$", path.stem))
            and path_of(found[0]) == path
        }
    return dict(sorted(times.items(), key=lambda pair: -pair[1]))
