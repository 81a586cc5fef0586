"""What a build is asked for."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from tabletop.box import Box
from tabletop.box.components import Board, Document
from tabletop.render.cmyk.profile import Press
from tabletop.render.look import Look
from tabletop.render.paper import PAPERS, Paper
from tabletop.render.paths import Point

MAX_OFFSET_MM = 6
MAX_SCREEN_MM = 800.0  # Tabletopia's largest object, and the depth of its table.


@dataclass(frozen=True, eq=False)
class Order:
    boxes: tuple[Box, ...]
    look: Look
    out: Path = Path("build")
    papers: tuple[Paper, ...] = (PAPERS["a4"], PAPERS["letter"])
    bleed_mm: float = 1.5  # Round each token on paper.
    back_offset_mm: Point = (0.0, 0.0)
    base_url: str | None = None  # Where Tabletop Simulator will find the images.
    press: Press | None = None  # A print shop's, if its files are to be in CMYK.

    @cached_property
    def on_screen(self) -> tuple[Box, ...]:
        """The boxes for a virtual table, where a board is best square and not too large."""
        return tuple(
            replace(
                box.squared(min(box.every(Board)[0].outline.width, MAX_SCREEN_MM)), plays=box.plays
            )
            if box.squared
            else box
            for box in self.boxes
        )

    @cached_property
    def in_low_ink(self) -> dict[Box, Box]:
        """The twin of each box that has one. It is made once, so that its faces are drawn once."""
        return {box: _sharing(box, box.lighter()) for box in self.boxes if box.lighter}


def _sharing(box: Box, twin: Box) -> Box:
    light = {document.key: document for document in box.every(Document) if document.is_light}
    return replace(twin, contents=tuple(light.get(each.key, each) for each in twin.contents))
