"""The laid table and the closed boxes, photographed from the artwork that is printed."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tabletop.phrases import say
from tabletop.render.pdf import Page
from tabletop.render.perspective import photograph
from tabletop.render.pixels import to_jpeg
from tabletop.targets.base.file import File
from tabletop.targets.base.job import scratch
from tabletop.targets.boxes.faces import Faces
from tabletop.targets.boxes.laid_table import LaidTable
from tabletop.targets.boxes.models import Pose, folded
from tabletop.targets.boxes.walls import Flat

PHOTO_PX = 1400, 933
PRINTED_PX = 2100, 1400  # The laid table is also on the bottom of the box, at 300 dpi.
MOST_BOXES = 3
GAP_MM = 12.0


class TablePhoto(NamedTuple):
    printed: Path
    shown: Path


def table_photo(table: LaidTable, faces: Faces) -> TablePhoto:
    image = photograph(table.layers(faces, PRINTED_PX[0]), PRINTED_PX, turn=-10, tilt=42)
    smaller = image.resize(PHOTO_PX, Image.Resampling.HAMMING)
    return TablePhoto(scratch(to_jpeg(image, 92, progressive=False)), scratch(to_jpeg(smaller)))


def table_file(photo: TablePhoto) -> Iterator[File]:
    yield File("table.jpg", photo.shown, say("The game, laid out to play."), px=PHOTO_PX)


def box_file(flats: Sequence[Flat], *art: Sequence[Page]) -> Iterator[File]:
    """In a row that comes forward to the right. A box stands up unless it is wider than high."""
    sizes = [flat.net.walls[0].rect[2:] for flat in flats]
    px_per_mm = 0.85 * PHOTO_PX[1] / max(max(size) for size in sizes)
    x, piles = -sum(width for width, _ in sizes) / 2, []
    for n, (flat, pages, (width, height)) in enumerate(zip(flats, art, sizes, strict=True)):
        forward = 0.3 * sizes[0][0] * min(n, 1)
        pose = Pose((x + width / 2 - 0.6 * forward, forward), 0, (0, 30, 8)[n])
        piles.append([folded(flat, pages[0], px_per_mm, pose, upright=height >= width)])
        x += width + GAP_MM
    jpeg = to_jpeg(photograph([piles], PHOTO_PX, turn=-26, tilt=16))
    yield File("box.jpg", jpeg, say("The boxes, as they will look."), px=PHOTO_PX)
