"""A PNG, JPEG or WebP file as pixels in sRGB, in little more memory than one copy of it takes."""

import io
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from tabletop.errors import InputError
from tabletop.render.pixels import Pixels

MAX_PIXELS = 150_000_000
MAX_BYTES = 400_000_000
STARTS = (b"\x89PNG", b"\xff\xd8", b"RIFF")  # Of each format, whatever its file is called.

_FORMATS = ("PNG", "JPEG", "WEBP")
_IN_COLOUR = ("RGB", "RGBA", "P", "CMYK")
_STRIP_PX = 128  # Rows of the large picture.


def decoded(path: Path, most: Pixels) -> Image.Image:
    """The right way up, and no larger than `most`."""
    with opened(path) as image:
        across, down = most[::-1] if is_turned(image) else most
        kept = min(across, image.width), min(down, image.height)
        mode, orientation, to_srgb = _mode(image), _orientation(image), srgb_transform(image)
        image.draft(None, kept)
        is_still_webp = image.format == "WEBP" and not is_animated(image)
        small = _reduced(_webp(path) if is_still_webp else image, kept, mode, to_srgb)
    small.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(small, in_place=True)
    return small


def is_turned(image: Image.Image) -> bool:
    """Whether it is stored on its side."""
    return _orientation(image) in (5, 6, 7, 8)


def is_animated(image: Image.Image) -> bool:
    """A phone's JPEG may have further frames too, but nobody sees those."""
    return image.format != "MPO" and getattr(image, "is_animated", False)


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    too_large = f"{path}: over the limit of {MAX_PIXELS:,} pixels; save it smaller"
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: over the limit of {MAX_BYTES:,} bytes; save it smaller")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise InputError(too_large)
            yield image
    except Image.DecompressionBombError:
        raise InputError(too_large) from None
    except UnidentifiedImageError:
        raise InputError(f"{path}: not a PNG, JPEG, WebP or SVG picture; save it as one") from None
    except ImageCms.PyCMSError:
        raise InputError(f"{path}: its colour profile is damaged; save it as sRGB") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(f"{path}: damaged ({error}); save it again") from None


def _webp(path: Path) -> Image.Image:
    """Pillow would hold four copies of it."""
    import webp

    try:
        rows = webp.WebPData.from_buffer(path.read_bytes()).decode()
    except webp.WebPError as error:
        raise ValueError(error) from None
    return Image.fromarray(rows)


def _reduced(
    image: Image.Image, size: Pixels, mode: str, to_srgb: ImageCms.ImageCmsTransform | None
) -> Image.Image:
    """By strips and through a file, so that the large picture and the small are never both held."""
    step = image.height / size[1]
    with tempfile.TemporaryFile() as file:
        most = ceil(_STRIP_PX / step)
        tops = range(0, size[1], most)
        for top in tops:
            rows = min(most, size[1] - top)
            first, last = top * step, min((top + rows) * step, image.height)
            # A filter reaches into the rows above and below.
            start, end = max(0, int(first - 2 * step)), min(image.height, int(last + 2 * step) + 1)
            strip = _as_rgb(image.crop((0, start, image.width, end)), mode, to_srgb)
            box = (0, first - start, image.width, last - start)
            file.write(strip.resize((size[0], rows), Image.Resampling.HAMMING, box).tobytes())
        image.close()
        file.seek(0)
        small = Image.new(mode, size)
        for top in tops:
            part = size[0], min(most, size[1] - top)
            small.paste(
                Image.frombytes(mode, part, file.read(part[0] * part[1] * len(mode))), (0, top)
            )
    return small


def _orientation(image: Image.Image) -> int:
    """How its camera was held. Asking a PNG for its EXIF would decode it all."""
    exif = Image.Exif()
    exif.load(image.info.get("exif", b""))
    return int(exif.get(ExifTags.Base.Orientation, 1))


def _mode(image: Image.Image) -> str:
    return "RGBA" if image.has_transparency_data else "RGB"


def srgb_transform(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    if not (data := image.info.get("icc_profile")) or image.mode not in _IN_COLOUR:
        return None
    mode = _mode(image)
    theirs, source = io.BytesIO(data), "CMYK" if image.mode == "CMYK" else mode
    return ImageCms.buildTransform(theirs, ImageCms.createProfile("sRGB"), source, mode)


def _as_rgb(
    strip: Image.Image, mode: str, to_srgb: ImageCms.ImageCmsTransform | None
) -> Image.Image:
    if strip.mode == "I;16":
        strip = strip.point(lambda grey: grey / 257)
    return to_srgb.apply(strip.convert(to_srgb.input_mode)) if to_srgb else strip.convert(mode)
