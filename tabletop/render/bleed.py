"""A user's picture as the face of a piece. Bleed that it lacks is made by extending its edge."""

from itertools import pairwise
from math import ceil, dist, sqrt

from PIL import Image, ImageDraw

from tabletop.render.drawing import Drawing, Item, Picture, place
from tabletop.render.fonts import Fonts
from tabletop.render.outline import Outline
from tabletop.render.paths import Point, Rect, around, polygon, rectangle
from tabletop.render.picture_file import MOST_DPI, PictureFile
from tabletop.render.pixels import to_jpeg, to_png

MOST_LOSSLESS = 1_500_000  # Pixels. Typst decodes a PNG, and passes a JPEG straight through.
EDGE_PX = 2  # Along a curve or a slope, this much is blended with whatever lay outside.
ROUNDEST_MM = 8.0  # The corner of a card. Any rounder is a part of its picture.
SEAM_MM = 0.05  # How far made bleed laps over a vector picture, lest paper show between them.

_COPY = Image.Resampling.NEAREST


def covering(
    file: PictureFile,
    fonts: Fonts,
    outline: Outline,
    has_mm: float,
    bleed_mm: float,
    dpi: int = MOST_DPI,
) -> Drawing:
    """The face with `bleed_mm` all round, from a picture that has `has_mm` of its own."""
    width, height = (side + 2 * bleed_mm for side in outline.size)
    # A hexagon's tips grow faster than its sides, and must stay within the picture.
    share = min(outline.size) / max(outline.size) if outline.form == "hexagon" else 1
    given = outline.grown(has_mm * share)
    size = outline.width + 2 * has_mm, outline.height + 2 * has_mm
    page, missing = around((0, 0), (width, height)), max(0, bleed_mm - has_mm)
    items: list[Item] = []
    if not file.is_vector:
        items.append(_extended(file.image(size, fonts, dpi), size, given, missing, file.is_photo))
    else:
        items.append(Picture(file.svg(), "image/svg+xml", around((0, 0), size)))
        if missing:
            rough = file.image(size, fonts, dpi=min(300, 40_000 / max(size)))
            hole = polygon(reversed(given.grown(-SEAM_MM).points()))
            bleed = _extended(rough, size, given, missing, is_photo=False, hollow=True)
            items.append(place([bleed], clip=rectangle(*page) + hole))
    return Drawing.centred(width, height, [place(items, clip=rectangle(*page))])


def embedded(image: Image.Image, rect: Rect, *, is_photo: bool) -> Picture:
    """Pixels as an item of a drawing."""
    if image.mode == "RGB" and (is_photo or image.width * image.height > MOST_LOSSLESS):
        return Picture(
            to_jpeg(image, 90 if is_photo else 95, progressive=False), "image/jpeg", rect
        )
    return Picture(to_png(image), "image/png", rect)


def _extended(
    image: Image.Image,
    size: tuple[float, float],
    outline: Outline,
    by_mm: float,
    is_photo: bool,
    hollow: bool = False,
) -> Picture:
    """The image, on white and about the origin, with its outline's colours carried outwards."""
    across, down = image.width / size[0], image.height / size[1]
    left, top = ceil(by_mm * across), ceil(by_mm * down)
    canvas = Image.new("RGB", (image.width + 2 * left, image.height + 2 * top), "white")
    has_alpha = image.mode == "RGBA"
    canvas.paste(image, (left, top), image if has_alpha else None)
    scale = across, down
    drawn_corner = _corner_mm(image, scale) if has_alpha and outline.corner else 0
    image.close()
    if by_mm and (outline.form != "rectangle" or drawn_corner):
        edge = outline._replace(corner=max(outline.corner, drawn_corner))
        _extend_outline(canvas, edge, scale)
    elif by_mm:
        extend_sides(canvas, left, top)
    if hollow:  # What is hidden need not be stored.
        inside = outline.grown(-min(2, min(outline.size) / 4))
        ImageDraw.Draw(canvas).polygon(_in_pixels(inside, canvas, scale), "white")
    rect = around((0, 0), (canvas.width / across, canvas.height / down))
    return embedded(canvas, rect, is_photo=is_photo)


def _corner_mm(image: Image.Image, scale: Point) -> float:
    """The radius of a card's see-through corners, measured along the diagonal. 0 if it has none."""
    depth = 1 - sqrt(0.5)  # How far an arc of radius 1 lies from each side, at its middle.
    for tenths in range(int(10 * ROUNDEST_MM) + 1):
        x, y = (int(tenths / 10 * depth * per_mm) for per_mm in scale)
        if image.getpixel((x, y))[3] == 255:  # type: ignore[index]
            return tenths / 10
    return 0


def extend_sides(canvas: Image.Image, left: int, top: int) -> None:
    """Repeat the first and last column of what lies within these margins, and then the rows."""
    width, height = canvas.size
    for source, to in ((left, 0), (width - left - 1, width - left)):
        canvas.paste(
            canvas.crop((source, 0, source + 1, height)).resize((left, height), _COPY), (to, 0)
        )
    for source, to in ((top, 0), (height - top - 1, height - top)):
        canvas.paste(
            canvas.crop((0, source, width, source + 1)).resize((width, top), _COPY), (0, to)
        )


def _extend_outline(canvas: Image.Image, outline: Outline, scale: Point) -> None:
    """A thin wedge runs outwards from each pixel of the outline."""
    edge_mm = min(EDGE_PX / min(scale), min(outline.size) / 8)
    far_mm = max(canvas.size) / min(scale) / 2
    near, far = (_in_pixels(outline.grown(mm), canvas, scale) for mm in (-edge_mm, far_mm))
    wedges = []
    for (a, b), (c, d) in zip(pairwise([*near, near[0]]), pairwise([*far, far[0]]), strict=True):
        steps = max(1, ceil(dist(a, b)))
        for n in range(steps):
            start, end = n / steps, (n + 1) / steps
            corners = [
                _along(a, b, start),
                _along(a, b, end),
                _along(c, d, end),
                _along(c, d, start),
            ]
            x, y = corners[0]
            wedges.append((corners, canvas.getpixel((round(x), round(y)))))
    pen = ImageDraw.Draw(canvas)
    for corners, colour in wedges:
        pen.polygon(corners, colour)


def _in_pixels(outline: Outline, canvas: Image.Image, scale: Point) -> list[Point]:
    middle = (canvas.width - 1) / 2, (canvas.height - 1) / 2
    return [(middle[0] + x * scale[0], middle[1] + y * scale[1]) for x, y in outline.points()]


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
