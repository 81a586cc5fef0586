"""The Workshop's published limits, as checks of finished images."""

from collections.abc import Iterator
from typing import Literal

from PIL import Image, ImageOps

from tabletop.box import Box
from tabletop.box.components import Component
from tabletop.errors import Finding
from tabletop.targets.base.artwork import sides
from tabletop.targets.base.built import Built
from tabletop.targets.base.sprites import pixels_of
from tabletop.targets.tabletopia.islands import islands

# These two are the site's advice, and it takes more.
MAX_FILE_BYTES = 2_000_000
MAX_SETUP_BYTES = 20_000_000


def check_object(built: Built, path: str, component: Component) -> Iterator[Finding]:
    """Faces of two sizes would not stack, and alpha must cut one hard-edged shape."""
    image, outline = built.image(path), component.outline
    yield from check_bytes(built, path, MAX_FILE_BYTES, "warning")
    yield from built.check_pixels(path, image, pixels_of(component))
    if not image.has_transparency_data and outline.is_plain:
        return
    alpha = image.convert("RGBA").getchannel("A")
    if partial := sum(alpha.histogram()[1:255]):
        yield built.finding("alpha", path, f"has {partial:,} half-transparent pixels")
    elif alpha.getpixel((0, 0)) and not outline.is_plain:
        yield built.finding("alpha", path, "has no transparent corners, so it would be a rectangle")
    elif not _is_one_piece(alpha):
        yield built.finding("alpha", path, "is not one shape without holes")


def check_total(built: Built, game: Box) -> Iterator[Finding]:
    paths = (side.path for component in game.components for side in sides(component))
    if (total := sum((built.folder / path).stat().st_size for path in paths)) > MAX_SETUP_BYTES:
        problem = f"{game.name} has {total:,} bytes; the limit is {MAX_SETUP_BYTES:,}"
        yield built.finding("file-size", "", problem, "warning")


def check_bytes(
    built: Built, path: str, limit: int, severity: Literal["error", "warning"] = "error"
) -> Iterator[Finding]:
    if (size := (built.folder / path).stat().st_size) > limit:
        problem = f"has {size:,} bytes; the limit is {limit:,}"
        yield built.finding("file-size", path, problem, severity)


def _is_one_piece(alpha: Image.Image) -> bool:
    around = ImageOps.invert(ImageOps.expand(alpha, 1, 0))  # A hole would be a second island here.
    return len(islands(alpha)) == len(islands(around)) == 1
