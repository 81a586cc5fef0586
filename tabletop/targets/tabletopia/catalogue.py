"""The pictures for a game's page in Tabletopia's catalogue."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.box import Box, Covers
from tabletop.errors import Finding
from tabletop.phrases import say
from tabletop.render.pixels import Pixels, to_image, to_jpeg
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.tabletopia.limits import check_bytes


class Listing(NamedTuple):
    path: str
    name: str
    px: Pixels
    max_bytes: int


GALLERY = Listing("catalogue/gallery.jpg", say("First gallery image"), (1920, 1080), 1_500_000)
LISTINGS = (
    Listing("catalogue/box.jpg", say("Box"), (410, 514), 1_000_000),
    Listing("catalogue/banner.jpg", say("Banner"), (1880, 546), 3_000_000),
    GALLERY,
)


def listings(box: Box) -> list[Listing]:
    """A page there needs a picture of the game in play."""
    return list(LISTINGS) if box.covers and box.covers.in_play else []


def jobs(box: Box) -> list[Job]:
    return [Job(_picture, (box.covers, listing), 0.3) for listing in listings(box)]


def check(built: Built, box: Box) -> Iterator[Finding]:
    if listings(box):
        for listing in LISTINGS:
            yield from check_bytes(built, listing.path, listing.max_bytes)
        if not built.image(GALLERY.path).info.get("progressive"):
            yield built.finding("file-type", GALLERY.path, "is not a progressive JPEG")


def _picture(covers: Covers, listing: Listing) -> Iterator[File]:
    width, height = listing.px
    drawing = ((listing == GALLERY and covers.in_play) or covers.cover)(width / height)
    image = to_image(drawing, width / drawing.width)
    yield File(listing.path, to_jpeg(image, 92), say("{name}.", name=listing.name), px=image.size)
