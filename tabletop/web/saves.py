"""Files in the data folder, which change only for a page that has seen them as they are."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from flask import abort
from werkzeug.routing import BaseConverter

from tabletop.files import read_bytes
from tabletop.web.asking import asked
from tabletop.web.links import key_for
from tabletop.web.site import site

# Hold it to read several files, or a file and its revision, as of one moment.
STEADY = RLock()


class IdConverter(BaseConverter):
    """`<id:name>` in a route matches only what `new_id` makes, so it is safe in a path."""

    regex = "[0-9a-f]{10}"


def new_id() -> str:
    return secrets.token_hex(5)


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
