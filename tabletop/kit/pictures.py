"""The pictures in a token folder's `art/`, by name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from tabletop.errors import InputError
from tabletop.phrases import listed
from tabletop.render.fonts import Fonts
from tabletop.render.own_picture import OwnPicture
from tabletop.render.picture_file import SUFFIXES, PictureFile
from tabletop.token_files import SYSTEM_FILES

ART = "art"
MAX_PICTURES = 200
HEAVY_PX = 12_000_000  # In all the pictures together.
PX_A_BYTE = 10  # That an SVG may hide, since it can hold a JPEG.


def picture_name(written: str) -> str:
    """The name of a file, or of the picture that a role names: "art/Witch.PNG" gives "witch"."""
    name = written.strip().lower().replace("\\", "/").removeprefix(f"{ART}/")
    return next((name.removesuffix(end) for end in SUFFIXES if name.endswith(end)), name)


def load_pictures(folder: Path | None, fonts: Fonts) -> dict[str, OwnPicture]:
    """Every picture, or an error that tells all their faults."""
    named: dict[str, list[Path]] = defaultdict(list)
    for path in filter(_is_picture, _entries(folder)):
        named[picture_name(path.name)].append(path)
    if len(named) > MAX_PICTURES:
        raise InputError(f"{folder}: over {MAX_PICTURES} pictures in {ART}; keep only those in use")
    pictures, faults = {}, []
    for name, paths in named.items():
        if paths[1:]:
            faults.append(f"{listed(paths)} are each the picture {name!r}; keep only one")
        for path in paths:
            try:
                pictures[name] = _opened(path, _stamp(path), fonts)
            except InputError as error:
                faults.append(str(error))
    if faults:
        raise InputError("\n".join(faults))
    return pictures


def are_heavy(pictures: Iterable[OwnPicture]) -> bool:
    def pixels(file: PictureFile) -> float:
        return PX_A_BYTE * file.path.stat().st_size if file.is_svg else file.size[0] * file.size[1]

    return sum(pixels(picture.file) for picture in pictures) > HEAVY_PX


def other_files(folder: Path | None) -> list[Path]:
    """Whatever else lies in `art/`."""
    return [path for path in _entries(folder) if not _is_picture(path)]


def _entries(folder: Path | None) -> Iterator[Path]:
    for inner in sorted(folder.glob("*")) if folder else ():
        if inner.name.lower() == ART:
            found = sorted(inner.glob("[!.]*"))
            yield from (path for path in found if path.name.lower() not in SYSTEM_FILES)


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.is_dir()


def _stamp(path: Path) -> tuple[int, ...]:
    found = path.is_file() and path.stat()
    return (found.st_mtime_ns, found.st_ctime_ns, found.st_size) if found else ()


@lru_cache(maxsize=MAX_PICTURES)
def _opened(path: Path, stamp: tuple[int, ...], fonts: Fonts) -> OwnPicture:
    file = PictureFile.open(path)
    try:
        fonts.body.check(file.text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return OwnPicture(file, stamp)
