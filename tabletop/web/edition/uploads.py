"""Pictures and fonts on their way into a token folder, or out of it.

Each is kept in the data folder under a name made from its contents, so that Undo can bring it back
and nothing that was put in the token folder by hand is ever lost.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tabletop.errors import InputError
from tabletop.files import slug, write_whole
from tabletop.kit.pictures import ART, picture_name
from tabletop.render.picture_file import SUFFIXES, PictureFile
from tabletop.render.typeface import Typeface
from tabletop.token_files import FONT_SUFFIXES
from tabletop.web.edition.folder import stamp_of

_PICTURES = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"RIFF": ".webp", b"<": ".svg"}
_FONTS = {b"\0\1\0\0": ".ttf", b"true": ".ttf", b"OTTO": ".otf", b"ttcf": ".ttc"}
_OUR_NAME = re.compile(r"([a-z0-9-]+-)?[0-9a-f]{12}\.[a-z]{3,4}")
_TRIAL = "that file"


@dataclass(frozen=True)
class Uploads:
    kept: Path
    folder: Path  # The token folder.

    def take_picture(self, data: bytes) -> str:
        """The name under which a picture is kept, once it is known to be one."""
        start = data.removeprefix(b"\xef\xbb\xbf")[:1000].lstrip()
        suffix = _suffix(start, _PICTURES, "a picture; give a PNG, JPEG, WebP or SVG")
        with TemporaryDirectory() as trial:
            (path := Path(trial, _TRIAL + suffix)).write_bytes(data)
            try:
                PictureFile.open(path)
            except InputError as error:
                raise InputError(str(error).replace(str(path), _TRIAL)) from None
        return self._keep(_mark(data) + suffix, data)

    def take_font(self, data: bytes) -> str:
        wanted = "a font; give a .ttf, .otf or .ttc file"
        suffix = _suffix(data, _FONTS, wanted)
        with TemporaryDirectory() as trial:
            (path := Path(trial, _TRIAL)).write_bytes(data)
            try:
                family = slug(Typeface.load(path).family).encode("ascii", "ignore").decode()
            except InputError:
                raise InputError(f"{_TRIAL} is damaged, or is not {wanted}") from None
        return self._keep(f"{family.strip('-') or 'font'}-{_mark(data)}{suffix}", data)

    def has(self, name: str, suffixes: Iterable[str]) -> bool:
        is_ours = _OUR_NAME.fullmatch(name) and name.endswith(tuple(suffixes))
        return bool(is_ours) and (self.kept / name).is_file()

    def pictures(self) -> dict[str, str]:
        """For each picture in the token folder, the name under which it would be kept."""
        stamped = ((path, stamp_of(path)) for path in self._art())
        return {picture_name(path.name): _kept_name(path, at) for path, at in stamped if at}

    def put_picture(self, slot: str, name: str | None) -> None:
        if name and not self.has(name, SUFFIXES):
            raise InputError("that picture is no longer kept; drop its file again")
        old = [path for path in self._art() if picture_name(path.name) == slot]
        for path in old:
            self._keep(_kept_name(path, stamp_of(path)), path.read_bytes())
        art = next(iter(self._art_folders()), self.folder / ART)
        new = art / (slot + Path(name or "").suffix)
        if name:
            write_whole(new, (self.kept / name).read_bytes())
        for path in old:
            if not (name and path.samefile(new)):
                path.unlink()

    def put_font(self, name: str) -> None:
        if not (self.folder / name).exists():
            write_whole(self.folder / name, (self.kept / name).read_bytes())

    def drop_unused_fonts(self) -> None:
        """Only those that came from here, and that no file names any more."""
        named = b"".join(path.read_bytes().lower() for path in self.folder.glob("*.json"))
        for path in self.folder.glob("*"):
            is_spare = self.has(path.name, FONT_SUFFIXES) and path.name.encode() not in named
            if is_spare and path.read_bytes() == (self.kept / path.name).read_bytes():
                path.unlink()

    def _art_folders(self) -> list[Path]:
        return [path for path in sorted(self.folder.glob("*")) if path.name.lower() == ART]

    def _art(self) -> list[Path]:
        found = (path for art in self._art_folders() for path in sorted(art.glob("[!.]*")))
        return [path for path in found if path.suffix.lower() in SUFFIXES and path.is_file()]

    def _keep(self, name: str, data: bytes) -> str:
        if not (self.kept / name).exists():
            write_whole(self.kept / name, data)
        return name


def _suffix(data: bytes, starts: dict[bytes, str], wanted: str) -> str:
    for start, suffix in starts.items():
        if data.startswith(start):
            return suffix
    raise InputError(f"{_TRIAL} is not {wanted}")


def _mark(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


@lru_cache(maxsize=256)
def _kept_name(path: Path, stamp: object) -> str:
    try:
        return _mark(path.read_bytes()) + path.suffix.lower()
    except OSError:  # Reading the folder tells of it.
        return "unreadable"
