"""One font file, and what Typst does not tell of it: its letters and the height of its capitals."""

import tempfile
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import uharfbuzz as hb

from tabletop.errors import InputError
from tabletop.files import read_bytes

MAX_FONT_BYTES = 60_000_000
USUAL_CAP_HEIGHT = 0.7  # For a script without capitals.


@dataclass(frozen=True)
class Typeface:
    """One font file, and the name by which Typst knows it."""

    path: Path
    family: str
    weight: int | None = 400  # A variable font has whichever is asked for.
    style: str = "normal"
    index: int = 0  # In a .ttc file, which holds several.
    checksum: int = 0  # So that a file that was replaced is another face to every cache.
    is_extra: bool = False  # It was given to supply what the others lack.

    @classmethod
    def load(cls, path: Path, *, is_extra: bool = False) -> Self:
        """The face in a user's font file."""
        import typst

        data = read_bytes(path, MAX_FONT_BYTES)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "font.ttf").write_bytes(data)
            found = typst.Fonts(False, False, [folder]).fonts()
        if not found:
            raise InputError(f"{path}: not a font; give a .ttf, .otf or .ttc file")
        first = found[0]
        is_variable = any(axis.tag == "wght" for axis in hb.Face(data, first.index).axis_infos)
        weight = None if is_variable else first.weight
        named = first.family, weight, first.style, first.index
        return cls(path.resolve(), *named, crc32(data), is_extra)

    def has(self, character: str) -> bool:
        return _has(self, character)

    @property
    def cap_height(self) -> float:
        """The height of a capital at size 1."""
        font = _font(self)
        if not (glyph := font.get_nominal_glyph(ord("H"))):
            return USUAL_CAP_HEIGHT
        return float(font.get_glyph_extents(glyph).y_bearing / font.face.upem)


@lru_cache(maxsize=32)
def _font(face: Typeface) -> Any:
    return hb.Font(hb.Face(read_bytes(face.path, MAX_FONT_BYTES), face.index))


@lru_cache(maxsize=1 << 16)
def _has(face: Typeface, character: str) -> bool:
    """Shaping also finds a letter that the font builds from parts, and a mark that never shows."""
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    hb.shape(_font(face), buffer)
    return all(glyph.codepoint for glyph in buffer.glyph_infos)
