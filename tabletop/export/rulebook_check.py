"""Measuring a finished rulebook."""

import io
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader

from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.rulebook import box_lines, gun_lines
from tabletop.render.paper import MARGIN_MM
from tabletop.render.paths import inset
from tabletop.render.pixels import page_sizes, texts_within


def rulebook_faults(built: Built, path: str) -> Iterator[Finding]:
    """Text must lie where printers reach, and a search must find this board's own facts."""
    pdf, found = (built.folder / path).read_bytes(), ""
    for page, size in enumerate(page_sizes(pdf)):
        sheet = (0, 0, *size)
        whole, printed = map(_unspaced, texts_within(pdf, page, [sheet, inset(sheet, MARGIN_MM)]))
        if whole != printed:
            problem = f"page {page + 1} has text within {MARGIN_MM:g} mm of the edge"
            yield built.finding("margin", path, problem)
        found += whole
    for fact in _facts(built):
        if _unspaced(fact) not in found:
            yield built.finding("rulebook-text", path, f"a search does not find {fact!r}")


def transparency_faults(built: Built, path: str) -> Iterator[Finding]:
    if effect := next(_effects((built.folder / path).read_bytes()), None):
        yield built.finding("transparency", path, f"has {effect}, which Tabletopia refuses")


def _facts(built: Built) -> list[str]:
    """Counts and hexes, which read the same in any translation."""
    kit, layout = built.edition.kit, built.edition.layout
    return [
        *(f"× {count}" for _, _, count in box_lines(kit, layout)),
        *(hexes for players in layout.setups for _, hexes in gun_lines(kit, layout, players)),
    ]


def _unspaced(text: str) -> str:
    return "".join(text.split())


def _effects(pdf: bytes) -> Iterator[str]:
    """Each use of transparency or layers, in any object that the document can reach."""
    waiting: list[Any] = [PdfReader(io.BytesIO(pdf)).trailer]
    seen = set()
    while waiting:
        value = waiting.pop().get_object()
        if id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, dict):
            yield from _effects_of(value)
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def _effects_of(entries: dict[str, Any]) -> Iterator[str]:
    if "/OCProperties" in entries:
        yield "layers"
    if entries.get("/S") == "/Transparency":
        yield "a transparency group"
    if entries.get("/SMask", "/None") != "/None":
        yield "a soft mask"
    if any(entries[key] < 1 for key in ("/ca", "/CA") if key in entries):
        yield "a see-through colour"
    if entries.get("/BM", "/Normal") != "/Normal":
        yield "a blend mode"
