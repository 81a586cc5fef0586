"""Holding a finished document to its promises."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from tabletop.box.components import Document
from tabletop.errors import Finding
from tabletop.render.paper import MARGIN_MM
from tabletop.render.paths import inset
from tabletop.render.pixels import page_sizes, texts_within
from tabletop.render.sheet import RULER_MM
from tabletop.targets.base.built import Built

FAR_MM = 5000  # Beyond any page.
RULER_NUMBERS = " ".join(map(str, range(10, RULER_MM, 10)))  # The same in any language.


def check_document(built: Built, path: str, document: Document) -> Iterator[Finding]:
    pdf, found = built.folder / path, ""
    sizes = page_sizes(pdf)
    if document.pages not in (None, len(sizes)):
        yield built.finding("page-count", path, f"has {len(sizes)} pages, not {document.pages}")
    for page, size in enumerate(sizes if document.facts or document.is_flat else ()):
        sheet = (0, 0, *size)
        whole, printed = map(_unspaced, texts_within(pdf, page, [sheet, inset(sheet, MARGIN_MM)]))
        if document.is_flat and whole != printed:
            problem = f"page {page + 1} has text within {MARGIN_MM:g} mm of the edge"
            yield built.finding("margin", path, problem)
        found += whole
    for fact, code in document.facts.items():
        if not has_words(found, fact):
            yield built.finding(code, path, f"a search does not find {fact!r}")


def has_words(text: str, words: str) -> bool:
    """In either order, since a line of Hebrew or Arabic is read out from its other end."""
    return any("".join(words.split()[::step]) in _unspaced(text) for step in (1, -1))


def has_ruler(pdf: Path) -> bool:
    (words,) = texts_within(pdf, 0, [(0, 0, FAR_MM, FAR_MM)])
    return has_words(words, RULER_NUMBERS)


def _unspaced(text: str) -> str:
    return "".join(text.split())


def transparency_in(pdf: Path) -> Iterator[str]:
    """Each use of transparency or layers, in any object that the document can reach."""
    waiting: list[Any] = [PdfReader(pdf).trailer]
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
