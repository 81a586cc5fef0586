"""The magnetic map: a hard-edged green disc on each hex, since the site misreads hexagons."""

from collections.abc import Iterator
from math import dist, pi

from PIL import Image, ImageDraw

from tabletop.art.wars.board import BoardPlan
from tabletop.errors import Finding, listed
from tabletop.export.built import Built
from tabletop.export.tabletopia.limits import islands
from tabletop.hexes import Hex
from tabletop.render.paths import Point
from tabletop.render.pixels import Pixels

GROUND, SNAP = (0, 0, 0), (0, 255, 0)  # Green snaps a piece without turning it over.
GAP_PX = 6


def magnetic_map(plan: BoardPlan, size: Pixels) -> Image.Image:
    image = Image.new("RGB", size, GROUND)
    pen = ImageDraw.Draw(image)
    across = int(plan.hex_mm * size[0] / plan.width) - GAP_PX
    for x, y in _centres(plan, size).values():
        left, top = round(x - across / 2), round(y - across / 2)
        pen.ellipse((left, top, left + across - 1, top + across - 1), SNAP)
    return image


def check_magnets(built: Built, path: str, plan: BoardPlan, size: Pixels) -> Iterator[Finding]:
    image = built.image(path)
    colours = {colour for _, colour in image.getcolors(2) or [(0, None)]}
    if image.size != size:
        yield built.finding("magnetic-map", path, "differs in size from the board's image")
    elif image.mode != "RGB" or not colours <= {GROUND, SNAP}:
        yield built.finding("magnetic-map", path, "must be RGB, and only pure black and pure green")
    else:
        yield from (built.finding("magnetic-map", path, fault) for fault in _faults(image, plan))


def _faults(image: Image.Image, plan: BoardPlan) -> Iterator[str]:
    cells = islands(image.getchannel("G"))
    centres = [
        cell.centroid.coords[0]
        for cell in cells
        for left, top, right, bottom in [cell.bounds]
        if abs(cell.area / ((right - left) * (bottom - top)) - pi / 4) < 0.02
    ]
    if len(cells) != len(plan.grid.hexes):
        yield f"has {len(cells)} cells for {len(plan.grid.hexes)} hexes"
    wanted = _centres(plan, image.size)
    if bare := [name for name, at in wanted.items() if all(dist(at, c) > 1 for c in centres)]:
        yield f"no round cell is centred on {listed(bare[:8])}{' or more' if bare[8:] else ''}"


def _centres(plan: BoardPlan, size: Pixels) -> dict[Hex, Point]:
    scale = size[0] / plan.width
    return {
        name: (x * scale, y * scale) for name in plan.grid.hexes for x, y in [plan.centre(name)]
    }
