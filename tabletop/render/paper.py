"""The papers that home printers take, and the part of a sheet that all of them can reach."""

from typing import NamedTuple

MM_PER_INCH = 25.4
MARGIN_MM = 10.0
CLEAR_MM = MM_PER_INCH / 4  # A sheet that needs more room still has no ink this near its edge.


class Paper(NamedTuple):
    name: str  # As it stands in file names.
    width: float
    height: float

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def turned(self) -> "Paper":
        return Paper(self.name, self.height, self.width)


PAPERS = {
    paper.name: paper
    for paper in (Paper("a4", 210, 297), Paper("letter", 215.9, 279.4), Paper("a3", 297, 420))
}
