"""How much of a page its ink covers, from a coarse picture of it."""

from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from tabletop.render.pixels import page_image, page_sizes, pixels

COARSE_PX = 1200  # Along the longer side. With fewer, a hairline is drawn too wide.


def coarse(pdf: bytes | Path, page: int, trim_mm: float = 0) -> Image.Image:
    """A page, counted from 0, less `trim_mm` all round."""
    width, height = (side - 2 * trim_mm for side in page_sizes(pdf)[page])
    return page_image(pdf, page, pixels((width, height), COARSE_PX / max(width, height)), trim_mm)


def coverage(picture: Image.Image) -> float:
    """From 0 for bare paper to 1 for solid colour. A tint counts as its strongest ink's share."""
    red, green, blue = picture.split()
    return 1 - ImageStat.Stat(ImageChops.darker(ImageChops.darker(red, green), blue)).mean[0] / 255
