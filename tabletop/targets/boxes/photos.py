"""The laid table and the closed boxes, photographed from the artwork that is printed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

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

PHOTO_PX = 1500, 1000
MOST_BOXES = 3
GAP_MM = 24.0


def table_photo(table: LaidTable, faces: Faces) -> Path:
    image = photograph(table.layers(faces, PHOTO_PX[0]), PHOTO_PX, turn=-10, tilt=38)
    return scratch(to_jpeg(image, 92, progressive=False))


def table_file(photo: Path) -> Iterator[File]:
    yield File("table.jpg", photo, say("The game, laid out to play."), px=PHOTO_PX)


def box_file(flats: Sequence[Flat], *art: Sequence[Page]) -> Iterator[File]:
    """In a row that comes forward to the right. A box stands up unless it is wider than high."""
    sizes = [flat.net.walls[0].rect[2:] for flat in flats]
    px_per_mm = 0.75 * PHOTO_PX[1] / max(max(size) for size in sizes)
    x, piles = -sum(width for width, _ in sizes) / 2, []
    for n, (flat, pages, (width, height)) in enumerate(zip(flats, art, sizes, strict=True)):
        forward = 0.3 * sizes[0][0] * min(n, 1)
        pose = Pose((x + width / 2 - 0.45 * forward, forward), 0, (0, 2, 12)[n])
        piles.append([folded(flat, pages[0], px_per_mm, pose, upright=height >= width)])
        x += width + GAP_MM
    jpeg = to_jpeg(photograph([piles], PHOTO_PX, turn=-26, tilt=17), progressive=False)
    yield File("box.jpg", jpeg, say("The boxes, as they will look."), px=PHOTO_PX)
