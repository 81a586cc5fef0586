"""A save holds only the addresses of its images, which lie in a folder beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, sqrt
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from PIL import Image

from tabletop.errors import InputError
from tabletop.phrases import say
from tabletop.render.pixels import Pixels, to_jpeg
from tabletop.targets.base.file import File, digest
from tabletop.targets.base.job import scratch
from tabletop.targets.base.order import Order
from tabletop.targets.base.sprites import Sprite

FOLDER = "images"
LOCAL = "file:///"
MAX_PX = 4096
MAX_SHEET = (10, 7)  # Cards across and down.


class CardSheet(NamedTuple):
    url: str
    columns: int
    rows: int
    cards: int


@dataclass
class Images:
    """Gives each image its address, and collects the files."""

    base: str
    files: dict[str, File] = field(default_factory=dict)
    _sheets: dict[str, list[CardSheet]] = field(default_factory=dict)

    def whole(self, name: str, sprite: Sprite) -> str:
        return self._add(name, sprite.suffix, sprite.light, sprite.px)

    def square(self, name: str, sprite: Sprite) -> str:
        """The game's rule for an oblong image is unclear, so a tile stretches a square one."""
        if sprite.px[0] == sprite.px[1]:
            return self.whole(name, sprite)
        side = max(sprite.px)
        return self.jpeg(name, sprite.image().resize((side, side), Image.Resampling.HAMMING))

    def jpeg(self, name: str, image: Image.Image) -> str:
        return self._add(name, "jpg", scratch(to_jpeg(image, 90)), image.size)

    def card_sheets(self, name: str, faces: Sequence[Sprite]) -> list[CardSheet]:
        """The faces in grids. The game wants two or more columns, and rows."""
        if name not in self._sheets:
            self._sheets[name] = list(self._card_sheets(name, faces))
        return self._sheets[name]

    def _card_sheets(self, name: str, faces: Sequence[Sprite]) -> Iterator[CardSheet]:
        width, height = faces[0].px
        across, down = (min(n, MAX_PX // px) for n, px in zip(MAX_SHEET, faces[0].px, strict=True))
        for some in (faces[n : n + across * down] for n in range(0, len(faces), across * down)):
            columns = max(2, min(across, ceil(sqrt(len(some) * 1.4))), ceil(len(some) / down))
            rows = max(2, ceil(len(some) / columns))
            sheet = Image.new("RGB", (columns * width, rows * height))
            for cell, face in enumerate(some):
                sheet.paste(face.image(), (cell % columns * width, cell // columns * height))
            yield CardSheet(self.jpeg(name, sheet), columns, rows, len(some))

    def _add(self, name: str, suffix: str, data: Path, px: Pixels) -> str:
        """The game caches an address for ever, so a changed image needs a new name."""
        file = f"{name}-{digest(data)[:8]}.{suffix}"
        about = say("An image that the saves load. Keep its name.")
        self.files[file] = File(f"{FOLDER}/{file}", data, about, px=px)
        return f"{self.base}/{file}"


def address_of(order: Order) -> str:
    """Where the saves will look for their images."""
    if order.base_url is not None:
        return _web_folder(order.base_url)
    # Not percent-encoded: the game takes what follows for a plain path.
    return LOCAL + (order.out.resolve() / "tts" / FOLDER).as_posix().lstrip("/")


def local_path(address: str) -> Path:
    """The file that a `LOCAL` address names."""
    path = Path(address.removeprefix(LOCAL))
    return path if path.drive else Path("/", path)


def _web_folder(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        is_folder = bool(parts.hostname) and not set("?#") & set(url)
        if parts.scheme in ("http", "https") and is_folder:
            return parts.geturl().rstrip("/").replace(" ", "%20")
    except ValueError:
        pass
    raise InputError(
        f"`base_url` {url}: give the web address of the folder that will hold the files of "
        f"tts/{FOLDER}, such as https://example.org/mafia, with no ? or # in it"
    )
