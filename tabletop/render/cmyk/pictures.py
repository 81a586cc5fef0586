"""Pictures in CMYK, and the fine black detail that is better left to one plate.

Plates never line up exactly, so a thin line in four inks has coloured fringes. A large area in K
alone looks grey, though, and so does anything in K alone that lies beside one.
"""

import io
import zlib
from math import sqrt
from typing import Any

import numpy as np
from PIL import Image, ImageChops, ImageFilter
from pypdf.generic import EncodedStreamObject

from tabletop.render.cmyk.inks import BLACK, Inks
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Size
from tabletop.render.pdf_objects import as_pdf
from tabletop.render.picture_file import MOST_DPI, MOST_KEPT
from tabletop.render.pixels import STRIP_PX

LEAST_DPI = 300
ENOUGH_PIXELS = 1_500_000  # CMYK is stored without loss, since a JPEG's noise adds ink.
FINE_MM = 1.5  # Thinner than this is detail, such as the strokes of a letter.
FRINGE_MM, AROUND_MM = 0.3, 2.5
DARK = 100  # Of 255.
TINGE, GREY = 20, 6  # The most that the channels differ by, in a black and in its soft edge.


def px_per_mm(size: Size) -> float:
    """The resolution for a picture of this size: a small one can afford more."""
    least, most = LEAST_DPI / MM_PER_INCH, MOST_DPI / MM_PER_INCH
    enough, kept = (sqrt(count / (size[0] * size[1])) for count in (ENOUGH_PIXELS, MOST_KEPT))
    return min(max(enough, least), most, kept)


def is_plain(image: Any) -> bool:
    """Whether this object of a PDF is an opaque picture in sRGB."""
    return (
        image["/Subtype"] == "/Image"
        and not {"/SMask", "/Mask", "/Decode", "/DecodeParms"} & image.keys()
        and image.get("/Filter") in ("/DCTDecode", "/FlateDecode")
        and image["/BitsPerComponent"] == 8
        and is_srgb(image["/ColorSpace"])
    )


def is_srgb(space: Any) -> bool:
    if space[0] != "/ICCBased":
        return False
    return "sRGB".encode("utf-16-be") in space[1].get_object().get_data()


def decoded(image: Any, size: Size) -> Image.Image:
    """A plain picture's pixels, and no more of them than it needs at this size."""
    px = image["/Width"], image["/Height"]
    data = image._data  # pypdf would keep the pixels, and refuses as many as a board has.
    if image["/Filter"] == "/DCTDecode":
        found: Image.Image = Image.open(io.BytesIO(data))
    else:
        found = Image.frombytes("RGB", px, zlib.decompress(data))
    most = (max(1, round(side * px_per_mm(size))) for side in size)
    width, height = (has if has < 1.1 * need else need for has, need in zip(px, most, strict=True))
    return (
        found if (width, height) == px else found.resize((width, height), Image.Resampling.LANCZOS)
    )


def in_inks(image: Image.Image, width_mm: float, inks: Inks) -> EncodedStreamObject:
    """An RGB image as a CMYK picture for a PDF."""
    scale, deflate, parts = image.width / width_mm, zlib.compressobj(4), []
    solid = near_solid(image, scale)
    for top in range(0, image.height, STRIP_PX):
        box = 0, top, image.width, min(top + STRIP_PX, image.height)
        separated = inks.separated(strip := image.crop(box))
        separated.paste(inks.in_black(strip), mask=_fine_black(strip, solid.crop(box), scale))
        parts.append(deflate.compress(separated.tobytes()))
    stream = EncodedStreamObject()
    stream._data = b"".join([*parts, deflate.flush()])
    kind = {"/Subtype": "/Image", "/ColorSpace": "/DeviceCMYK", "/BitsPerComponent": 8}
    size = {"/Width": image.width, "/Height": image.height}
    stream.update(as_pdf({**kind, **size, "/Filter": "/FlateDecode"}))
    return stream


def is_black(colour: tuple[int, ...]) -> bool:
    return max(colour) < BLACK and max(colour) - min(colour) <= TINGE


def near_solid(image: Image.Image, scale: float) -> Image.Image:
    """A mask of the dark areas that are more than detail, and what lies beside them."""
    dark = image.convert("L").point(lambda level: 255 * (level < DARK))
    cores = _where_more(dark, max(1, scale * FINE_MM / 2), 0.98)
    between_pale_letters = _where_more(dark, scale * AROUND_MM, 0.55)
    return ImageChops.lighter(_where_more(cores, scale * FINE_MM, 0), between_pale_letters)


def _fine_black(image: Image.Image, solid: Image.Image, scale: float) -> Image.Image:
    channels = np.array(image.split())
    brightest, is_clear = channels.max(axis=0), np.asarray(solid) == 0
    tinge = brightest - channels.min(axis=0)
    black = (brightest < BLACK) & (tinge <= TINGE) & is_clear
    fringe = np.asarray(_where_more(Image.fromarray(black).convert("L"), scale * FRINGE_MM, 0)) > 0
    return Image.fromarray(black | (fringe & (tinge <= GREY) & is_clear))


def _where_more(mask: Image.Image, px: float, share: float) -> Image.Image:
    """Where a mask covers more than this share of all within `px`."""
    return mask.filter(ImageFilter.BoxBlur(px)).point(lambda level: 255 * (level > 255 * share))
