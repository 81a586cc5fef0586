"""The token folder as it is now, whoever changed it, and as it last was when it could be read."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from flask import current_app, request

from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.kit import Kit
from tabletop.kit.options import remembered
from tabletop.web.edition import previews
from tabletop.web.edition.folder import Stamps, document, stamps
from tabletop.web.edition.reading import USUAL, Reading, read
from tabletop.web.site import Site

T = TypeVar("T")

_NEVER: Stamps = (("", 0, 0, 0),)  # No folder's, so that it is read again.


class Follower:
    """Hold `lock` to read the folder and change it as of one moment."""

    def __init__(self, folder: Path, site: Site) -> None:
        self.folder, self.site, self.lock = folder, site, RLock()
        kit = site.default_kit
        self._given = {"theme": kit.theme.name, "language": kit.language.code, "font": site.fonts}
        self._at_start = self._remembered(kit.folder)
        self._worn = stamps(folder) if kit.folder else ()
        self._last: Reading | None = None

    def now(self) -> Reading:
        with self.lock:
            found = stamps(self.folder)
            if not self._last or self._last.stamps != found:
                self._last = self._read(found, self._last)
            return self._last

    def sound_kit(self) -> Kit:
        """For a build, which must never pass off an earlier look as this one."""
        if (reading := self.now()).faults:
            raise InputError("\n".join(reading.faults))
        return reading.kit

    def dress_the_site(self) -> None:
        """The other pages take each look that can be read and whose words fit."""
        if "edition" in request.blueprints or stamps(self.folder) == self._worn:
            return
        with self.lock:
            reading = self.now()
            if reading.stamps != self._worn and not reading.faults and previews.all_fit(reading):
                self.site.wear(reading.kit, reading.revision)
            self._worn = reading.stamps

    def _read(self, found: Stamps, last: Reading | None) -> Reading:
        folder, faults = self.folder if self.folder.is_dir() else None, []

        def tried(attempt: Callable[[], T], otherwise: T) -> T:
            try:
                return attempt()
            except InputError as error:
                faults.append(str(error))
            except OSError as error:  # An editor took the file away while it was being read.
                faults.append(f"{error.filename}: cannot read it ({error.strerror})")
            return otherwise

        reading = tried(partial(self._load, folder), last) or read(None, "noir", "en", ())
        documents = {
            name: tried(partial(document, name, folder), earlier)
            for name, earlier in reading.documents.items()
        }
        told = tuple(dict.fromkeys(faults))
        return replace(reading, stamps=found, documents=documents, faults=told)

    def _load(self, folder: Path | None) -> Reading:
        options = remembered(folder)
        theme, language, fonts = (self._option(name, options) for name in USUAL)
        return read(folder, theme, language, [fonts] if isinstance(fonts, Path) else fonts)

    def _option(self, name: str, options: Json) -> Any:
        """What `serve` was told holds until the folder's own choice changes."""
        if options.get(name) != self._at_start.get(name):
            self._given.pop(name, None)
        return self._given.get(name, options.get(name, USUAL[name]))

    def choose(self, name: str) -> None:
        """Let the folder decide an option from now on, whatever `serve` was told."""
        if self._given.pop(name, None) and self._last:
            self._last, self._worn = replace(self._last, stamps=_NEVER), _NEVER

    def _remembered(self, folder: Path | None) -> Json:
        with suppress(InputError):  # Reading the folder tells of it.
            return remembered(folder)
        return {}


def follower() -> Follower:
    """That of the site that is answering this request."""
    current: Follower = current_app.extensions["edition"]
    return current
