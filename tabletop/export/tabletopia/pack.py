"""The Mafia Wars objects for Tabletopia, and the pictures for its catalogue."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.art.wars import covers
from tabletop.art.wars.tokens import TokenFace
from tabletop.errors import Finding
from tabletop.export import screen
from tabletop.export.built import Built, by
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture
from tabletop.export.jobs import Job
from tabletop.export.table import box_contents, table_kit, table_plan
from tabletop.export.tabletopia.limits import MAX_SETUP_BYTES, check_bytes, check_image, check_piece
from tabletop.export.tabletopia.magnets import check_magnets, magnetic_map
from tabletop.render.pixels import Pixels, to_image, to_jpeg, to_png

BOARD, MAGNETS = "board.png", "board-magnetic-map.png"


class Listing(NamedTuple):
    path: str
    name: str
    px: Pixels
    max_bytes: int


BOX = Listing("catalogue/box.jpg", "Box", (410, 514), 1_000_000)
BANNER = Listing("catalogue/banner.jpg", "Banner", (1880, 546), 3_000_000)
GALLERY = Listing("catalogue/gallery.jpg", "First gallery image", (1920, 1080), 1_500_000)
CATALOGUE = (BOX, BANNER, GALLERY)


def jobs(edition: Edition) -> list[Job]:
    listings = [Job(_listing, (listing,), 0.3) for listing in CATALOGUE]
    return [Job(_board, (screen.BOARD,)), Job(_tokens, (screen.TOKENS,), 0), *listings]


def token_path(token: TokenFace) -> str:
    return f"tokens/{token.slug}.png"


def check(built: Built) -> Iterator[Finding]:
    layout, kit = built.edition.layout, built.edition.kit
    yield from check_image(built, BOARD)
    yield from check_magnets(built, MAGNETS, table_plan(layout, kit), built.image(BOARD).size)
    for token, part in box_contents(layout, table_kit(layout, kit)).items():
        path, side = token_path(token), round(part.size_mm * screen.TOKEN_PX_PER_MM)
        yield from check_piece(built, path)
        yield from built.check_count(path, part.count)
        if (size := built.image(path).size) != (side, side):
            yield built.finding("pixel-size", path, f"is {by(size)} px, not {by((side, side))}")
    for listing in CATALOGUE:
        yield from check_bytes(built, listing.path, listing.max_bytes)
    if not built.image(GALLERY.path).info.get("progressive"):
        yield built.finding("file-type", GALLERY.path, "is not a progressive JPEG")
    objects = [BOARD, MAGNETS, *built.listed("tokens/*")]
    if (total := sum((built.folder / path).stat().st_size for path in objects)) > MAX_SETUP_BYTES:
        yield built.finding(
            "file-size", "", f"a setup has {total:,} bytes; the limit is {MAX_SETUP_BYTES:,}"
        )


def _board(edition: Edition, board: Picture) -> list[File]:
    magnets = to_png(magnetic_map(table_plan(edition.layout, edition.kit), board.px))
    return [
        File.png(BOARD, board, "The Game Board's image.", 1),
        File(
            MAGNETS,
            magnets,
            "The board's magnetic map, which snaps pieces to hexes.",
            board.mm,
            board.px,
        ),
    ]


def _tokens(edition: Edition, pictures: dict[TokenFace, Picture]) -> list[File]:
    return [
        File.png(token_path(token), pictures[token], f"{part.name}.", part.count)
        for token, part in box_contents(edition.layout, edition.kit).items()
    ]


def _listing(edition: Edition, listing: Listing) -> list[File]:
    draw = covers.game_in_play if listing == GALLERY else covers.cover
    width, height = listing.px
    drawing = draw(edition.kit, edition.layout, width / height)
    image = to_image(drawing, width / drawing.width)
    return [File(listing.path, to_jpeg(image, 92), f"{listing.name}.", px=image.size)]
