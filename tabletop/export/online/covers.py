"""Small JPEGs of the two tables, made once for every shelf and for the gallery."""

from tabletop.export import screen
from tabletop.export.edition import Edition
from tabletop.export.file import Picture, preview_of
from tabletop.export.jobs import Job
from tabletop.export.party_table import MATS, SMALL, MatPictures


def wars_cover(edition: Edition, board: Picture) -> bytes:
    return preview_of(board.image())


def party_cover(edition: Edition, mats: MatPictures) -> bytes:
    return preview_of(mats.mats[SMALL].image())


WARS_COVER = Job(wars_cover, (screen.BOARD,))
PARTY_COVER = Job(party_cover, (MATS,))
