"""One font file: which letters it has, how wide they are, and their outlines."""

import tempfile
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self

import uharfbuzz as hb

from tabletop.errors import InputError
from tabletop.files import read_bytes
from tabletop.render.paths import number

MAX_FONT_BYTES = 60_000_000


@dataclass(frozen=True)
class Typeface:
    """One font file, and the name by which Typst knows it."""

    path: Path
    family: str
    weight: int = 400
    style: str = "normal"

    @classmethod
    def load(cls, path: Path) -> Self:
        """The face in a user's font file."""
        import typst

        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "font.ttf").write_bytes(read_bytes(path, MAX_FONT_BYTES))
            found = typst.Fonts(False, False, [folder]).fonts()
        if not found:
            raise InputError(f"{path}: not a font; give a .ttf or .otf file")
        return cls(path.resolve(), found[0].family, found[0].weight, found[0].style)

    def covers(self, text: str) -> bool:
        return all(glyph for glyph, _, _ in _shaped(self.path, text, 0)[0])

    def width(self, text: str, tracking: float = 0.0) -> float:
        """The line's width at size 1."""
        return _shaped(self.path, text, tracking)[1]

    @property
    def cap_height(self) -> float:
        """The height of a capital at size 1."""
        font = _font(self.path)
        return float(font.get_glyph_extents(font.get_nominal_glyph(ord("H")) or 0).y_bearing) / 1000

    def outline(self, text: str, x: float, y: float, size: float, tracking: float) -> str:
        """A line as path data, starting at x on the baseline y."""
        scale = size / 1000
        parts = []
        for glyph, right, up in _shaped(self.path, text, tracking)[0]:
            left, base = x + right * size, y - up * size
            for verb, points in _contours(self.path, glyph):
                xys = (f"{number(left + u * scale)} {number(base - v * scale)}" for u, v in points)
                parts.append(verb + " ".join(xys))
        return "".join(parts)


@cache
def _font(path: Path) -> Any:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(str(path))))
    font.scale = (1000, 1000)
    return font


@lru_cache(maxsize=4096)
def _shaped(path: Path, text: str, tracking: float) -> tuple[list[tuple[int, float, float]], float]:
    """Each glyph with its place, and the width of them all, at size 1."""
    if not text:
        return [], 0.0
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(_font(path), buffer)
    glyphs, pen = [], 0.0
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((info.codepoint, pen + at.x_offset / 1000, at.y_offset / 1000))
        pen += at.x_advance / 1000 + (tracking if at.x_advance else 0)
    return glyphs, pen - tracking


@cache
def _contours(path: Path, glyph: int) -> list[tuple[str, list[tuple[float, float]]]]:
    steps: list[tuple[str, list[tuple[float, float]]]] = []

    def record(verb: str) -> Any:
        return lambda *xy: steps.append((verb, list(zip(xy[:-1:2], xy[1::2], strict=True))))

    pen = hb.DrawFuncs()
    pen.set_move_to_func(record("M"))
    pen.set_line_to_func(record("L"))
    pen.set_quadratic_to_func(record("Q"))
    pen.set_cubic_to_func(record("C"))
    pen.set_close_path_func(record("Z"))
    _font(path).draw_glyph(glyph, pen, None)
    return steps
