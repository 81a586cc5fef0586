"""A game file's components, as the things in a box."""

from collections.abc import Iterable
from functools import partial
from itertools import count
from math import sqrt
from pathlib import PureWindowsPath

from tabletop.box.components import Board, Card, Component, Deck, Document, Standee, Token
from tabletop.documents import Json
from tabletop.files import slug
from tabletop.games.pictured.snaps import snaps_of
from tabletop.games.pictured.sources import Sources
from tabletop.render.outline import CARD_CORNER_MM, Outline
from tabletop.render.paths import by
from tabletop.render.pdf_file import on_papers

MAX_PIECES = 3000  # Of every kind together, counting each copy.
LARGE_DECK, LARGE_DECK_DPI = 100, 300  # Any finer, and its PDF would be too large to open.
THICKNESS_MM = {"board": 2.0, "token": 2.0, "standee": 2.0, "deck": 0.2}
_OUR_FILES = ("board", "tokens", "standees", "calibration", "cut")

Contents = dict[str, Component | Document]  # By the names that the game file uses.


def contents_of(components: Json, sources: Sources) -> Contents:
    contents: Contents = {}
    for written, given in components.items():
        kinds = [components[earlier]["kind"] for earlier in contents]
        taken = [*_OUR_FILES, *(thing.key for thing in contents.values())]
        key = free_key(slug(written) or given["kind"], taken)
        if given["kind"] == "document":
            contents[written] = _document(key, written, given, sources, "document" not in kinds)
        else:
            is_the_board = given["kind"] == "board" and "board" not in kinds
            contents[written] = _component(
                "board" if is_the_board else key, written, given, sources
            )
    total = sum(thing.count for thing in contents.values() if not isinstance(thing, Document))
    if not total:
        sources.fault("components", "there is nothing to play with; add a board, token or deck")
    elif total > MAX_PIECES:
        sources.fault("components", f"{total:,} pieces are over the limit of {MAX_PIECES:,}")
    return contents


def _component(key: str, written: str, given: Json, sources: Sources) -> Component:
    kind, where = given["kind"], f"components.{written}"
    outline = _outline(given, where, sources)
    face = partial(sources.face, outline=outline, bleed_mm=given.get("bleed_mm", 0))
    common: Json = {
        "key": key,
        "name": given.get("name", _as_name(written)),
        "outline": outline,
        "thickness_mm": given.get("thickness_mm", THICKNESS_MM[kind]),
    }
    if kind == "deck":
        cards: dict[str, Card] = {}
        if len(given["cards"]) > LARGE_DECK:
            face = partial(face, dpi=LARGE_DECK_DPI)
        for card in given["cards"]:
            stem = PureWindowsPath(card["face"]).stem
            own = free_key(slug(stem) or "card", ["back", *cards])
            name = card.get("name", _as_name(stem))
            cards[own] = Card(own, name, face(card["face"]), card.get("count", 1))
        return Deck(**common, cards=tuple(cards.values()), back=face(given["back"]))
    if kind == "board":
        snaps, cell_mm = snaps_of(given.get("snap", []), outline, f"{where}.snap", sources)
        return Board(**common, face=face(given["face"]), snaps=snaps, cell_mm=cell_mm)
    sides: Json = {side: face(given[side]) for side in ("face", "back") if side in given}
    return (Standee if kind == "standee" else Token)(**common, **sides, count=given.get("count", 1))


def _outline(given: Json, where: str, sources: Sources) -> Outline:
    size, form = given["size_mm"], given.get("shape", "rectangle").replace("square", "rectangle")
    width, height = size if isinstance(size, list) else (size, size)
    if form == "hexagon" and not isinstance(size, list):
        height = width * 2 / sqrt(3)
    if form == "circle" and width != height:
        sources.fault(f"{where}.size_mm", f"{by(size)} is no circle; give the same number twice")
    return Outline(width, height, form, CARD_CORNER_MM if given["kind"] == "deck" else 0)


def _document(key: str, written: str, given: Json, sources: Sources, is_first: bool) -> Document:
    name = given.get("name", _as_name(written))
    return Document(
        key=key,
        name=name,
        about=f"{name}, to read. A page that is larger than the paper is shrunk to fit.",
        typeset=partial(on_papers, sources.pdf(given["file"]), name),
        is_rulebook=is_first,
    )


def _as_name(written: str) -> str:
    words = " ".join(written.replace("_", " ").replace("-", " ").split()) or written
    return words[:1].upper() + words[1:]


def free_key(key: str, taken: Iterable[str]) -> str:
    """A key that names no other thing's files, even on a disk that ignores letter case."""
    used = set(taken)
    return key if key not in used else next(k for n in count(2) if (k := f"{key}-{n}") not in used)
