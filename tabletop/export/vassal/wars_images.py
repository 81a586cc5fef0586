"""The images of the Mafia Wars module. VASSAL draws each at its size in pixels."""

from collections.abc import Iterator, Mapping, Sequence

from PIL import Image, ImageDraw

from tabletop.art.party.markers import BADGE_SCALE, POOL, POOL_ALPHA
from tabletop.art.wars import plaques
from tabletop.art.wars.tokens import TokenFace
from tabletop.export.file import Picture
from tabletop.export.table import Table
from tabletop.export.vassal.tree import image_of
from tabletop.kit import Kit
from tabletop.render.colour import Colour, channels
from tabletop.render.pixels import to_images, to_png

BOARD_UNITS = 1000
_SMOOTHING = 3  # Pillow's circles are jagged, so they are drawn this much larger.


def wars_images(
    kit: Kit, tables: Sequence[Table], board: Picture, tokens: Mapping[TokenFace, Picture]
) -> dict[str, bytes]:
    per_mm = board.px[0] / board.mm[0]
    images = dict(_tokens(kit, tokens, per_mm, tables[0].plan.hex_mm))
    images |= _plaques(kit, tables, board.px[0] / BOARD_UNITS)
    return {image_of("board"): board.png} | {name: to_png(i) for name, i in images.items()}


def _tokens(
    kit: Kit, tokens: Mapping[TokenFace, Picture], per_mm: float, hex_mm: float
) -> Iterator[tuple[str, Image.Image]]:
    for token, picture in tokens.items():
        image, size = picture.image(), picture.mm[0] * per_mm
        if token.family:
            yield image_of(token.slug), _shrunk(image, size)
            continue
        pool, badge, metal = hex_mm * POOL * per_mm, size * BADGE_SCALE, kit.theme.metal
        yield image_of(token.slug, "lying"), _ringed(_shrunk(image, size), pool, metal)
        yield image_of(token.slug, "badge"), _ringed(_shrunk(image, badge), badge + 8, metal)


def _plaques(kit: Kit, tables: Sequence[Table], scale: float) -> dict[str, Image.Image]:
    drawings = {
        image_of("morgue"): plaques.draw_morgue(kit),
        image_of("beaten"): plaques.draw_beaten_seat(kit),
        image_of("next-turn"): plaques.draw_button(kit, "Next turn"),
    }
    for family in dict.fromkeys(seat.family for table in tables for seat in table.seats):
        drawings[image_of(family, "seat")] = plaques.draw_seat(kit, family, to_move=False)
        drawings[image_of(family, "to-move")] = plaques.draw_seat(kit, family, to_move=True)
    for bag in {bag.token: bag for table in tables for bag in table.bags}.values():
        drawings[image_of(bag.token.slug, "tray")] = plaques.draw_tray(kit, bag.name, bag.colour)
    return dict(zip(drawings, to_images(list(drawings.values()), scale), strict=True))


def _shrunk(image: Image.Image, size: float) -> Image.Image:
    """To an even size, which has a centre between pixels as VASSAL expects."""
    side = 2 * round(size / 2)
    return image.resize((side, side), Image.Resampling.HAMMING)


def _ringed(disc: Image.Image, size: float, colour: Colour) -> Image.Image:
    """The disc in a pool of light with a bright edge."""
    side = 2 * round(size / 2) * _SMOOTHING
    pool = Image.new("RGBA", (side, side))
    light = (*channels(colour), POOL_ALPHA)
    ImageDraw.Draw(pool).ellipse((0, 0, side - 1, side - 1), light, colour, 4 * _SMOOTHING)
    pool = pool.reduce(_SMOOTHING)
    corner = (pool.width - disc.width) // 2
    pool.alpha_composite(disc, (corner, corner))
    return pool
