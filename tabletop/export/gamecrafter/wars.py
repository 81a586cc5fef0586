"""Mafia Wars as a quad-fold board and circle chits."""

from collections.abc import Iterator

from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.tokens import draw_chit
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture, preview_of_page
from tabletop.export.gamecrafter import BLEED_MM, PX_PER_MM, SAFE_MM
from tabletop.export.gamecrafter.limits import check_image, check_safe_zone
from tabletop.export.jobs import Job
from tabletop.export.table import Component, box_contents
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import MM_PER_INCH, to_images

BOARD = "board.png"
BOARD_MM = 18 * MM_PER_INCH
CHITS_MM = {"Large": MM_PER_INCH, "Medium": 0.75 * MM_PER_INCH, "Small": 0.5 * MM_PER_INCH}


def jobs(edition: Edition) -> list[Job]:
    return [Job(_board, seconds=1.0), Job(_chits, seconds=0.2)]


def check(built: Built) -> Iterator[Finding]:
    yield from check_image(built, BOARD, (BOARD_MM, BOARD_MM))
    yield from check_safe_zone(built, BOARD)
    for path, (part, chit) in _orders(built.edition).items():
        yield from check_image(built, path, (CHITS_MM[chit],) * 2)
        yield from check_safe_zone(built, path, disc=True)
        yield from built.check_count(path, part.count)


def _plan(edition: Edition) -> BoardPlan:
    return BoardPlan.of_width(edition.layout.grid, BOARD_MM, square=True)


def _orders(edition: Edition) -> dict[str, tuple[Component, str]]:
    """Each token's file, and the stock chit nearest to the size that this board's hexes allow."""
    kit = edition.kit.with_hex(_plan(edition).hex_mm)
    return {
        f"tokens/{token.slug}.png": (
            part,
            min(CHITS_MM, key=lambda chit: abs(CHITS_MM[chit] - part.size_mm)),
        )
        for token, part in box_contents(edition.layout, kit).items()
    }


def _board(edition: Edition) -> list[File]:
    drawing = draw_board(edition.kit, edition.layout, _plan(edition), BLEED_MM)
    pdf = to_pdf([drawing])
    picture, preview = Picture.of_page(pdf, 0, drawing.size, PX_PER_MM), preview_of_page(pdf, 0)
    about = f"Quad-Fold Board, 18 inches, with bleed. Its hexes are {_plan(edition).hex_mm:.1f} mm."
    return [File(BOARD, picture.png, about, picture.mm, picture.px, count=1, preview=preview)]


def _chits(edition: Edition) -> list[File]:
    orders = _orders(edition)
    drawings = [
        draw_chit(
            edition.kit, part.token, CHITS_MM[chit] + 2 * BLEED_MM, CHITS_MM[chit] - 2 * SAFE_MM
        )
        for part, chit in orders.values()
    ]
    return [
        File.png(
            path,
            Picture.of(image, drawing.size),
            f"{part.name}: {chit} Circle Chit, both faces.",
            part.count,
        )
        for (path, (part, chit)), drawing, image in zip(
            orders.items(), drawings, to_images(drawings, PX_PER_MM), strict=True
        )
    ]
