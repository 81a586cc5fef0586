"""Holding a finished CMYK file to its press and to PDF/X-1a. This is no validator of that."""

import zlib
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from typing import Any

import numpy as np
from pypdf import PdfReader

from tabletop.errors import Finding
from tabletop.render.cmyk.inks import Proof
from tabletop.render.cmyk.marks import SMALL_TEXT_PT, Mark, Paint, State, marks_in
from tabletop.render.cmyk.profile import Press
from tabletop.targets.base.built import Built
from tabletop.targets.base.document_check import transparency_in
from tabletop.targets.press.die import SPOT
from tabletop.targets.press.page_check import Fault, first_of_each
from tabletop.targets.press.pdfx import HEADER, VERSION
from tabletop.targets.press.plans import Plan

CHUNK_BYTES = 4_000_000  # Of a picture, at a time.
_DEVICES = ("/DeviceCMYK", "/DeviceGray")
_FONT_FILES = {"/FontFile", "/FontFile2", "/FontFile3"}


def check_inks(built: Built, plan: Plan, press: Press) -> Iterator[Finding]:
    return first_of_each(built, plan, _faults(built, plan, press))


def _faults(built: Built, plan: Plan, press: Press) -> Iterator[Fault]:
    path = built.folder / plan.path
    yield from (("transparency", f"has {effect}") for effect in transparency_in(path))
    reader = PdfReader(path)
    yield from (("pdfx", f"is not {VERSION}: {problem}") for problem in _unsaid(reader))
    profile = _profile(reader)
    if sha256(profile).hexdigest() != press.sha256:
        yield "output-intent", f"does not hold the profile {press.name!r} as its output intent"
        profile = b""
    meter = _Meter(press, profile)
    for number, (page, plate) in enumerate(zip(reader.pages, plan.plates, strict=False), 1):
        found = meter.faults(page.get_contents(), page["/Resources"], State(), bool(plate.die))
        yield from ((code, f"page {number} {problem}") for code, problem in found)


def _unsaid(reader: PdfReader) -> Iterator[str]:
    info: Any = reader.metadata or {}
    if reader.pdf_header > HEADER:
        yield f"it is PDF {reader.pdf_header[5:]}"
    if not reader.trailer.get("/ID"):
        yield "it has no ID"
    yield from (
        f"it has no {k[1:]}" for k in ("/Title", "/CreationDate", "/ModDate") if not info.get(k)
    )
    for key, wanted in ("/GTS_PDFXVersion", VERSION), ("/Trapped", "/False"):
        if info.get(key) != wanted:
            yield f"its {key[1:]} is not {wanted.lstrip('/')}"


def _profile(reader: PdfReader) -> bytes:
    for intent in (each.get_object() for each in reader.root_object.get("/OutputIntents", ())):
        if intent.get("/S") == "/GTS_PDFX" and "/DestOutputProfile" in intent:
            return bytes(intent["/DestOutputProfile"].get_data())
    return b""


class _Meter:
    """Measures each object once, however many pages show it."""

    def __init__(self, press: Press, profile: bytes) -> None:
        self.limit = press.ink_limit
        self.is_black = cache(Proof(profile).is_black) if profile else None
        self.seen: set[int] = set()

    def faults(self, stream: Any, resources: Any, state: State, is_die: bool) -> Iterator[Fault]:
        marks = list(marks_in(stream, resources, state))
        if all(mark.kind == "setting" for mark in marks):
            yield "blank", "has artwork that shows nothing"
        for mark in marks:
            for paint in mark.paints.values():
                if not (is_die and paint.space[:2] == ["/Separation", SPOT]):
                    yield from self._of_paint(mark, paint)
            for name, _ in mark.operands(b"Tf"):
                if not _is_embedded(resources["/Font"][name]):
                    yield "font", "uses a font that is not embedded"
            if mark.kind == "object":
                yield from self._of_object(mark, resources)

    def _of_paint(self, mark: Mark, paint: Paint) -> Iterator[Fault]:
        if paint.space not in _DEVICES:
            yield "colour-space", f"has a colour in {_named(paint.space)}, not in CMYK"
        elif paint.space == "/DeviceCMYK":
            yield from self._of_total("a colour", sum(paint.values))
            inks = tuple(round(255 * share) for share in paint.values)
            is_small = mark.type_size < SMALL_TEXT_PT
            if any(inks[:3]) and is_small and self.is_black and self.is_black(inks):
                yield "black-text", "has small black text on more plates than K"

    def _of_object(self, mark: Mark, resources: Any) -> Iterator[Fault]:
        if not (names := mark.operands(b"Do")):
            yield "colour-space", "has a gradient or an inline picture, which is not measured"
            return
        thing = resources["/XObject"][names[0][0]]
        if id(thing) in self.seen:
            return
        self.seen.add(id(thing))
        if thing["/Subtype"] == "/Form":
            yield from self.faults(thing, thing.get("/Resources", resources), mark.state, False)
        elif (space := thing["/ColorSpace"]) not in _DEVICES:
            yield "colour-space", f"has a picture in {_named(space)}, not in CMYK"
        elif space == "/DeviceCMYK":
            yield from self._of_total("a picture", _most_ink(thing))

    def _of_total(self, what: str, total: float) -> Iterator[Fault]:
        if round(100 * total, 1) > self.limit:
            yield "ink-limit", f"has {what} with {total:.1%} of ink; the limit is {self.limit:g}%"


def _most_ink(picture: Any) -> float:
    """Of any one pixel, where a solid ink is 1. We store pictures in only one way."""
    inflate, waiting, most = zlib.decompressobj(), picture._data, 0
    while data := inflate.decompress(waiting, CHUNK_BYTES):
        inks = np.frombuffer(data, np.uint8).reshape(-1, 4).T
        most = max(most, int(sum(ink.astype(np.uint16) for ink in inks).max()))  # type: ignore[union-attr]
        waiting = inflate.unconsumed_tail
    return most / 255


def _is_embedded(font: Any) -> bool:
    inner = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
    return "/FontDescriptor" in inner and bool(_FONT_FILES & inner["/FontDescriptor"].keys())


def _named(space: Any) -> str:
    return str(space if isinstance(space, str) else space[0]).lstrip("/")
