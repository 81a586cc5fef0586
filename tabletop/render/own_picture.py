"""A user's picture as a part of one of our drawings. It is cropped or fitted, never stretched."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import hypot

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from tabletop.render.bleed import embedded
from tabletop.render.colour import Colour, contrast
from tabletop.render.drawing import Drawing, Item, Picture, place
from tabletop.render.fonts import Fonts
from tabletop.render.paths import Rect, Size, around, circle, rectangle
from tabletop.render.picture_file import MOST_DPI, PictureFile
from tabletop.render.pixels import to_image

GLANCE_PX = 128  # Enough to judge a picture's colours by.
ROUGH_DPI = 40  # For a glance at a large drawing, whose pixels nothing else needs.
ONE_COLOUR = 14  # Of 255: how far the pixels of a stencil may stray from their mean.
LOST = 1.8  # A contrast.


@dataclass(frozen=True)
class OwnPicture:
    """`stamp` changes when the file does, so that nothing stale is drawn."""

    file: PictureFile
    stamp: tuple[int, ...]


@dataclass(frozen=True)
class Print:
    """A picture, to be printed at about this size. Equal ones share one decoding."""

    picture: OwnPicture
    size_mm: Size
    fonts: Fonts = field(hash=False)  # Slow to hash, and every emblem is looked up.
    dpi: int = MOST_DPI

    @property
    def file(self) -> PictureFile:
        return self.picture.file

    @property
    def image(self) -> Image.Image:
        """Its pixels, with alpha only if some are see-through. They are shared: change a copy."""
        return _decoded(self)

    @property
    def is_cut_out(self) -> bool:
        return _glance(self).mode == "RGBA"

    def fitted(self, box: Rect) -> Item:
        """All of it, as large as fits the box."""
        return Picture(*_encoded(self), self._scaled(box, whole=True))

    def filling(self, box: Rect) -> Item:
        """As much of its middle as fills the box."""
        picture = Picture(*_encoded(self), self._scaled(box, whole=False))
        return place([picture], clip=rectangle(*box))

    def sign(self, box: Rect, colour: Colour) -> Item:
        """A small mark, in the circle within a box, for a ground on which `colour` shows.

        One in a single colour is a stencil, and takes `colour`. Any other cut-out is edged with it
        if need be, and a picture with a ground of its own becomes a disc.
        """
        x, y, width, height = box
        centre, marked = (x + width / 2, y + height / 2), _as_sign(self, colour)
        if not (marked or self.is_cut_out):
            return place([self.filling(box)], clip=circle(*centre, width / 2))
        side = width / max(1, _reach(self))
        rect = self._scaled(around(centre, (side, side)), whole=True)
        return Picture(*(marked or _encoded(self)), rect)

    def lettering(self, box: Rect, ground: Colour, colour: Colour) -> Item:
        """All of it. A cut-out that would be lost on the ground takes `colour`, as a sign does."""
        is_lost = self.is_cut_out and contrast(_ink(_glance(self))[0], ground) < LOST
        marked = _as_sign(self, colour) if is_lost else None
        return Picture(*(marked or _encoded(self)), self._scaled(box, whole=True))

    def colours_in(self, part: Rect, box: Rect, ground: Colour) -> list[Colour]:
        """Samples of what lies in one part of a box that it is `filling`."""
        rough = replace(self, dpi=ROUGH_DPI) if self.file.is_vector else self
        glance = on_ground(_glance(rough), ground)
        left, top, width, _ = self._scaled(box, whole=False)
        x, y, across, down = part
        edges = (x - left, y - top, x + across - left, y + down - top)
        a, b, c, d = (max(0, round(edge * glance.width / width)) for edge in edges)
        data = glance.crop((a, b, max(c, a + 1), max(d, b + 1))).resize((16, 16)).tobytes()
        return ["#" + data[at : at + 3].hex() for at in range(0, len(data), 3)]

    def _scaled(self, box: Rect, *, whole: bool) -> Rect:
        (x, y, width, height), (across, down) = box, self.file.size
        scale = (min if whole else max)(width / across, height / down)
        return around((x + width / 2, y + height / 2), (across * scale, down * scale))


def on_ground(image: Image.Image, ground: Colour) -> Image.Image:
    """A copy with no alpha."""
    flat = Image.new("RGB", image.size, ground)
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    return flat


def _has_pictures(items: Iterable[Item]) -> bool:
    return any(
        isinstance(item, Picture) or _has_pictures(getattr(item, "items", ())) for item in items
    )


def pixels_of(items: list[Item], box: Rect, across_px: int) -> Image.Image:
    """What these items show within a box."""
    x, y, width, height = box
    return to_image(Drawing(width, height, (place(items, -x, -y),)), across_px / width)


def flattened(
    items: list[Item], box: Rect, across_px: int, outline: str | None = None
) -> list[Item]:
    """The items as one opaque picture, if any is a user's: those may be see-through."""
    if not _has_pictures(items):
        return items
    return [place([_flat(tuple(items), box, across_px)], clip=outline)]


@lru_cache(maxsize=64)
def _flat(items: tuple[Item, ...], box: Rect, across_px: int) -> Picture:
    return embedded(pixels_of(list(items), box, across_px), box, is_photo=True)


@lru_cache(maxsize=32)
def _decoded(wanted: Print) -> Image.Image:
    *_, width, height = wanted._scaled((0, 0, *wanted.size_mm), whole=False)
    image = wanted.file.image((width, height), wanted.fonts, wanted.dpi)
    if image.mode != "RGBA":
        return image
    # An SVG's outermost pixels are only partly covered.
    inner = image.getchannel("A").crop((1, 1, max(2, image.width - 1), max(2, image.height - 1)))
    return image if any(inner.histogram()[:250]) else image.convert("RGB")


@lru_cache(maxsize=64)
def _glance(wanted: Print) -> Image.Image:
    scale = GLANCE_PX / max(wanted.image.size)
    width, height = (max(1, round(side * scale)) for side in wanted.image.size)
    return wanted.image.resize((width, height), Image.Resampling.BOX)


@lru_cache(maxsize=64)
def _encoded(wanted: Print) -> tuple[bytes, str]:
    if wanted.file.is_vector:
        return wanted.file.svg(), "image/svg+xml"
    return _data(wanted.image, is_photo=wanted.file.is_photo)


def _data(image: Image.Image, *, is_photo: bool = False) -> tuple[bytes, str]:
    picture = embedded(image, (0, 0, 1, 1), is_photo=is_photo)
    return picture.data, picture.media_type


@lru_cache(maxsize=256)
def _as_sign(wanted: Print, colour: Colour) -> tuple[bytes, str] | None:
    image = wanted.image
    if wanted.is_cut_out:
        mean, spread = _ink(image)
        if spread < ONE_COLOUR:
            return _data(_stencilled(image.getchannel("A"), colour))
        if contrast(mean, colour) > 3:
            return _data(_edged(image, colour))
    elif _is_ink_on_paper(_glance(wanted)):
        shape = ImageOps.autocontrast(ImageOps.invert(image.convert("L")), cutoff=1)
        return _data(_stencilled(shape, colour))
    return None


@lru_cache(maxsize=64)
def _reach(wanted: Print) -> float:
    """How far a sign's marks go from its middle, where half of its longer side is 1."""
    glance = _glance(wanted)
    marks = glance.getchannel("A") if wanted.is_cut_out else ImageOps.invert(glance.convert("L"))
    width, height = marks.size
    inked = (divmod(at, width) for at, level in enumerate(marks.tobytes()) if level > 127)
    far = max((hypot(x + 0.5 - width / 2, y + 0.5 - height / 2) for y, x in inked), default=0)
    return far / (GLANCE_PX / 2)


def _ink(cut_out: Image.Image) -> tuple[Colour, float]:
    """The mean colour of what is not see-through, and how far its pixels stray from that."""
    solid = cut_out.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    seen = ImageStat.Stat(cut_out.convert("RGB"), solid if solid.getbbox() else None)
    return "#" + bytes(map(round, seen.mean)).hex(), max(seen.stddev)


def _is_ink_on_paper(image: Image.Image) -> bool:
    """Black on white, as a scan or a JPEG of a silhouette is."""
    grey = image.convert("L")
    tint = max(ImageStat.Stat(ImageChops.difference(image, grey.convert("RGB"))).mean)
    counts = grey.histogram()
    dark, light = sum(counts[:64]), sum(counts[224:])
    is_stark = dark > 0 and dark + light > 0.9 * sum(counts)
    return tint < 3 and is_stark and grey.tobytes()[0] >= 224


def _stencilled(shape: Image.Image, colour: Colour) -> Image.Image:
    stencil = Image.new("RGBA", shape.size, colour)
    stencil.putalpha(shape)
    return stencil


def _edged(image: Image.Image, colour: Colour) -> Image.Image:
    width = max(image.size) / 50
    room = ImageOps.expand(image, tuple(round(side * 0.04) for side in image.size))
    spread = room.getchannel("A").filter(ImageFilter.GaussianBlur(width * 0.7))
    edge = _stencilled(spread.point(lambda alpha: min(255, max(0, alpha - 12) * 12)), colour)
    return Image.alpha_composite(edge, room)
