"""The printer's requirements, as checks of finished images."""

from collections.abc import Iterator

from PIL import ImageDraw

from tabletop.errors import Finding
from tabletop.export.built import Built, by
from tabletop.export.file import Size
from tabletop.export.gamecrafter import BLEED_MM, PX_PER_MM, SAFE_MM


def check_image(built: Built, path: str, trim_mm: Size) -> Iterator[Finding]:
    """The image is RGB, and the product's size with its bleed."""
    image = built.image(path)
    wanted = tuple(round((side + 2 * BLEED_MM) * PX_PER_MM) for side in trim_mm)
    if image.size != wanted:
        yield built.finding("pixel-size", path, f"is {by(image.size)} px, not {by(wanted)}")
    if image.mode != "RGB":
        yield built.finding("alpha", path, f"is {image.mode}; the printer takes RGB without alpha")


def check_safe_zone(built: Built, path: str, *, disc: bool = False) -> Iterator[Finding]:
    """Whatever a wandering cut could reach is one plain colour."""
    image, edge = built.image(path), (BLEED_MM + SAFE_MM) * PX_PER_MM
    safe = (edge, edge, image.width - edge - 1, image.height - edge - 1)
    pen, colour = ImageDraw.Draw(image), image.getpixel((0, 0))
    (pen.ellipse if disc else pen.rectangle)(safe, colour)
    if image.getcolors(1) is None:
        yield built.finding("safe-zone", path, "has art outside the safe zone")
