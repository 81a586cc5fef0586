"""A save holds only the addresses of its images, which lie in a folder beside it."""

from dataclasses import dataclass, field
from hashlib import sha256
from math import ceil, sqrt
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from PIL import Image

from tabletop.errors import InputError
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture
from tabletop.render.pixels import Pixels, to_jpeg

FOLDER = "images"
LOCAL = "file:///"
MAX_PX = 4096
MAX_SHEET = (10, 7)  # Cards across and down.


@dataclass
class Images:
    """Gives each image its address, and collects the files."""

    base: str
    files: dict[str, File] = field(default_factory=dict)

    @classmethod
    def of(cls, edition: Edition) -> Self:
        if edition.base_url is not None:
            return cls(_web_folder(edition.base_url))
        # Not percent-encoded: the game takes what follows for a plain path.
        return cls(LOCAL + (edition.out.resolve() / "tts" / FOLDER).as_posix().lstrip("/"))

    def png(self, name: str, picture: Picture) -> str:
        return self._add(name, "png", picture.png, picture.px)

    def jpeg(self, name: str, image: Image.Image) -> str:
        return self._add(name, "jpg", to_jpeg(image, 90), image.size)

    def _add(self, name: str, suffix: str, data: bytes, px: Pixels) -> str:
        """The game caches an address for ever, so a changed image needs a new name."""
        file = f"{name}-{sha256(data).hexdigest()[:8]}.{suffix}"
        about = "An image that the saves load. Keep its name."
        self.files[file] = File(f"{FOLDER}/{file}", data, about, px=px)
        return f"{self.base}/{file}"


def local_path(address: str) -> Path:
    """The file that a `LOCAL` address names."""
    path = Path(address.removeprefix(LOCAL))
    return path if path.drive else Path("/", path)


def card_sheet(faces: list[Picture]) -> tuple[Image.Image, int, int]:
    """The faces in a grid, and its columns and rows. The game wants two or more of each."""
    columns = max(2, ceil(sqrt(len(faces) * 1.4)))
    rows, (width, height) = max(2, ceil(len(faces) / columns)), faces[0].px
    sheet = Image.new("RGB", (columns * width, rows * height))
    for cell, face in enumerate(faces):
        sheet.paste(face.image(), (cell % columns * width, cell // columns * height))
    return sheet, columns, rows


def _web_folder(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        is_folder = bool(parts.hostname) and not set("?#") & set(url)
        if parts.scheme in ("http", "https") and is_folder:
            return parts.geturl().rstrip("/").replace(" ", "%20")
    except ValueError:
        pass
    raise InputError(
        f"--base-url {url}: give the web address of the folder that will hold the files of "
        f"tts/{FOLDER}, such as https://example.org/mafia, with no ? or # in it"
    )
