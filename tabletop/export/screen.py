"""The board and the tokens as pictures, rendered once for every virtual table."""

from math import ceil

from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.tokens import TokenFace, draw_token
from tabletop.export.edition import Edition
from tabletop.export.file import Picture
from tabletop.export.jobs import Job
from tabletop.export.table import box_contents, table_kit, table_plan
from tabletop.render.pixels import cut_out, to_image, to_images

# Tabletopia is the strictest platform, so its figures serve for all.
MAX_PX = 2000
PX_PER_MM = 10  # At a scale of 100%.
LEAST_SCALE = 50
TOKEN_PX_PER_MM = PX_PER_MM * 100 / LEAST_SCALE


def board_scale(plan: BoardPlan) -> int:
    """The smallest whole percentage, and so the sharpest picture, within the pixel limit."""
    return max(LEAST_SCALE, ceil(round(plan.width * PX_PER_MM * 100 / MAX_PX, 6)))


def board_picture(edition: Edition) -> Picture:
    plan = table_plan(edition.layout, edition.kit)
    drawing = draw_board(edition.kit, edition.layout, plan)
    return Picture.of(to_image(drawing, PX_PER_MM * 100 / board_scale(plan)), drawing.size)


def token_pictures(edition: Edition) -> dict[TokenFace, Picture]:
    """Each token as a disc that fills its picture."""
    kit = table_kit(edition.layout, edition.kit)
    drawings = {token: draw_token(kit, token) for token in box_contents(edition.layout, kit)}
    images = to_images(list(drawings.values()), TOKEN_PX_PER_MM)
    return {
        token: Picture.of(cut_out(image, image.width / 2), drawing.size)
        for (token, drawing), image in zip(drawings.items(), images, strict=True)
    }


BOARD = Job(board_picture, seconds=0.7)
TOKENS = Job(token_pictures, seconds=0.4)
