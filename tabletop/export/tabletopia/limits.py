"""The Workshop's published limits, as checks of finished images."""

import re
from collections.abc import Iterator

from PIL import Image
from shapely import Polygon, box, get_parts, union_all

from tabletop.errors import Finding
from tabletop.export.built import Built, by
from tabletop.export.screen import MAX_PX

MAX_FILE_BYTES = 2_000_000
MAX_SETUP_BYTES = 20_000_000

_RUN = re.compile(b"\xff+")


def check_image(built: Built, path: str) -> Iterator[Finding]:
    """An object's image is within the advised pixels and bytes, and its alpha cuts one shape."""
    image = built.image(path)
    yield from check_bytes(built, path, MAX_FILE_BYTES)
    if max(image.size) > MAX_PX:
        yield built.finding(
            "pixel-size", path, f"is {by(image.size)} px; the most advised is {MAX_PX}"
        )
    if image.has_transparency_data:
        alpha = image.convert("RGBA").getchannel("A")
        if partial := sum(alpha.histogram()[1:255]):
            yield built.finding("alpha", path, f"has {partial:,} half-transparent pixels")
        elif not _is_one_piece(alpha):
            yield built.finding("alpha", path, "is not one shape without holes")


def check_piece(built: Built, path: str) -> Iterator[Finding]:
    """As `check_image`, for a token or a card, whose corners are cut away."""
    yield from check_image(built, path)
    if built.image(path).convert("RGBA").getchannel("A").getpixel((0, 0)):
        yield built.finding("alpha", path, "has no transparent corners, so it would be a rectangle")


def check_bytes(built: Built, path: str, limit: int) -> Iterator[Finding]:
    if (size := (built.folder / path).stat().st_size) > limit:
        yield built.finding("file-size", path, f"has {size:,} bytes; the limit is {limit:,}")


def islands(mask: Image.Image) -> list[Polygon]:
    """The separate shapes in a mask of 0 and 255, to the pixel."""
    data, width = mask.tobytes(), mask.width
    runs = [
        box(run.start() - row * width, row, run.end() - row * width, row + 1)
        for row in range(mask.height)
        for run in _RUN.finditer(data, row * width, (row + 1) * width)
    ]
    return [part for part in get_parts(union_all(runs)) if isinstance(part, Polygon)]


def _is_one_piece(alpha: Image.Image) -> bool:
    shapes = islands(alpha)
    return len(shapes) == 1 and not shapes[0].interiors
