"""The rulebook for Tabletopia's catalogue, which refuses transparency, and the player aid."""

import io
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader

from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture
from tabletop.export.jobs import Job
from tabletop.export.paper import Paper
from tabletop.export.rulebook import player_aid, rulebook_faults, rulebook_pdf
from tabletop.render.pixels import cut_out, to_image

RULES = "rules.pdf"
PX_PER_MM = 10
CORNER_MM = 3.175


def jobs(edition: Edition) -> Iterator[Job]:
    paper = edition.papers[0]
    yield Job(_rules, (paper, rulebook_pdf(paper)))
    yield Job(_aid)


def check(built: Built) -> Iterator[Finding]:
    yield from rulebook_faults(built, RULES)
    if effect := next(_effects((built.folder / RULES).read_bytes()), None):
        yield built.finding("transparency", RULES, f"has {effect}, which Tabletopia refuses")


def _rules(edition: Edition, paper: Paper, pdf: bytes) -> list[File]:
    about = "The rulebook, without transparency or layers. Attach it to the game as its rules."
    return [File.pdf(RULES, pdf, about, paper.size)]


def _aid(edition: Edition) -> list[File]:
    aid = player_aid(edition)
    picture = Picture.of(cut_out(to_image(aid, PX_PER_MM), CORNER_MM * PX_PER_MM), aid.size)
    about = "Optional: the rules on one card. Use it for both faces of a Card, one for each seat."
    return [File.png("player-aid.png", picture, about)]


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
