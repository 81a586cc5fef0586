"""The party game on paper: role cards, a calibration sheet, the leader's sheet and how to play."""

from collections.abc import Iterator

from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.jobs import Job
from tabletop.export.print.calibration import calibration
from tabletop.export.print.imposition import METHODS
from tabletop.export.print.party_sheets import check_party_sheets, how_to_play, leader_sheet
from tabletop.export.print.role_check import check_role_sheets
from tabletop.export.print.role_sheets import role_sheets
from tabletop.export.screen_cards import ARTWORK


def jobs(edition: Edition) -> Iterator[Job]:
    for paper in edition.papers:
        yield from (Job(role_sheets, (ARTWORK, paper, method), 0.15) for method in METHODS)
        yield Job(calibration, (paper,))
        yield Job(leader_sheet, (paper,), 0.2)
        yield Job(how_to_play, (ARTWORK, paper), 0.2)


def check(built: Built) -> Iterator[Finding]:
    for paper in built.edition.papers:
        yield from check_party_sheets(built, paper)
        for method in METHODS:
            yield from check_role_sheets(built, paper, method)
