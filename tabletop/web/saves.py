"""Files in the data folder, which change only for a page that has seen them as they are."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from flask import abort
from werkzeug.routing import BaseConverter

from tabletop.documents import Json
from tabletop.errors import InputError, TabletopError
from tabletop.files import read_bytes
from tabletop.web.asking import asked
from tabletop.web.links import key_for
from tabletop.web.site import site

SHELF = 20  # How many saved things a page offers.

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
    pattern = path_of("*")
    paths = sorted(pattern.parent.glob(pattern.name), key=lambda path: -path.stat().st_mtime_ns)
    ids = ((re.search(f"{IdConverter.regex}$", path.stem), path) for path in paths)
    return [found[0] for found, path in ids if found and path_of(found[0]) == path]


def shelf(path_of: Callable[[str], Path], describe: Callable[[str], Json]) -> list[Json]:
    """The latest of those, each with a "name" and a few words "about" it."""

    def entry(name: str) -> Json:
        try:
            words = describe(name)
        except TabletopError:
            words = {"name": path_of(name).name, "about": "cannot be read"}
        return {"id": name, "changed": path_of(name).stat().st_mtime, **words}

    return [entry(name) for name in newest(path_of)[:SHELF]]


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
            abort(409, "this page was out of date, so nothing was changed")
        yield
