"""The magnetic map: a hard-edged green disc on each snap point. The site misreads hexagons."""

from collections.abc import Iterator
from math import dist, pi, prod

from PIL import Image, ImageDraw

from tabletop.box.components import Board
from tabletop.errors import Finding
from tabletop.phrases import listed
from tabletop.render.paths import Point
from tabletop.render.pixels import Pixels
from tabletop.targets.base.built import Built
from tabletop.targets.tabletopia.islands import islands

GROUND, SNAP = (0, 0, 0), (0, 255, 0)  # Green snaps a piece without turning it over.
GAP_PX = 6


def map_path(board: Board) -> str:
    return f"{board.key}-magnetic-map.png"


def magnetic_map(board: Board, size: Pixels) -> Image.Image:
    image = Image.new("RGB", size, GROUND)
    pen, cell = ImageDraw.Draw(image), int(board.cell_mm * size[0] / board.outline.width)
    for x, y in _centres(board, size).values():
        # A disc that ran off the edge would have another centre.
        across = min(cell - min(GAP_PX, cell // 2), int(2 * min(x, y, size[0] - x, size[1] - y)))
        left, top = round(x - across / 2), round(y - across / 2)
        pen.ellipse((left, top, left + across - 1, top + across - 1), SNAP)
    return image


def check_magnets(built: Built, board: Board, size: Pixels) -> Iterator[Finding]:
    image = built.image(path := map_path(board))
    colours = {colour for _, colour in image.getcolors(2) or [(0, None)]}
    if image.size != size:
        yield built.finding("magnetic-map", path, "differs in size from the board's image")
    elif image.mode != "RGB" or not colours <= {GROUND, SNAP}:
        yield built.finding("magnetic-map", path, "must be RGB, and only pure black and pure green")
    else:
        yield from (built.finding("magnetic-map", path, fault) for fault in _faults(image, board))


def _faults(image: Image.Image, board: Board) -> Iterator[str]:
    cells = islands(image.getchannel("G"))
    centres = [
        cell.centre
        for cell in cells
        # The fewer its pixels, the less round a disc can be.
        if abs(cell.area / prod(cell.size) - pi / 4) < max(0.02, 1 / cell.size[0])
    ]
    if len(cells) != len(board.snaps):
        yield f"has {len(cells)} cells for {len(board.snaps)} snap points"
    wanted = _centres(board, image.size)
    if bare := [name for name, at in wanted.items() if all(dist(at, c) > 1 for c in centres)]:
        yield f"no round cell is centred on {listed(bare[:8])}{' or more' if bare[8:] else ''}"


def _centres(board: Board, size: Pixels) -> dict[str, Point]:
    across, down = (px / mm for px, mm in zip(size, board.outline.size, strict=True))
    return {name: (x * across, y * down) for name, (x, y) in board.snaps.items()}
