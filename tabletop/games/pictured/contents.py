"""A game file's components, as the things in a box."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from pathlib import PureWindowsPath

from tabletop.box.components import (
    Board,
    Card,
    Component,
    Deck,
    Document,
    Face,
    Landmark,
    Standee,
    Token,
)
from tabletop.documents import Json
from tabletop.games.pictured.keys import Keys
from tabletop.games.pictured.snaps import snaps_of
from tabletop.games.pictured.sources import Sources
from tabletop.language import Language
from tabletop.phrases import say
from tabletop.render.outline import CARD_CORNER_MM, Form, Outline
from tabletop.render.paths import by
from tabletop.render.pdf_file import on_papers
from tabletop.render.picture_file import MISSHAPEN

MAX_PIECES = 3000  # Of every kind together, counting each copy.
LARGE_DECK, LARGE_DECK_DPI = 100, 300  # Any finer, and its PDF would be too large to open.
THICKNESS_MM = {"board": 2.0, "token": 2.0, "standee": 2.0, "deck": 0.2}
HEXAGON = 2 / sqrt(3)  # Its width across the corners, over that across the flats.
LANDMARK = 0.35  # Of a cell: how far round a snap point a seam is unwelcome.

Contents = dict[str, Component | Document]  # By the names that the game file uses.


def contents_of(data: Json, keys: Keys, sources: Sources, language: Language) -> Contents:
    contents: Contents = {}
    kinds: set[str] = set()
    placed: Counter[str] = Counter()  # The most of each that any setup places.
    for setup in (data.get("setups") or {}).values():
        placed |= Counter(each["component"] for each in setup.get("place", []))
    for written, given in data["components"].items():
        kind = given["kind"]
        is_first = kind not in kinds
        kinds.add(kind)
        key = "board" if kind == "board" and is_first else keys.claim(written, kind)
        if kind == "document":
            contents[written] = _document(key, written, given, sources, language, is_first)
        else:
            contents[written] = _component(key, written, given, sources, placed[written])
    total = sum(thing.count for thing in contents.values() if not isinstance(thing, Document))
    if not total and not sources.unread:
        sources.fault("components", "there is nothing to play with; add a board, token or deck")
    elif total > MAX_PIECES:
        sources.fault("components", f"{total:,} pieces are over the limit of {MAX_PIECES:,}")
    return contents


def _component(key: str, written: str, given: Json, sources: Sources, placed: int) -> Component:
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
        if len(given["cards"]) > LARGE_DECK:
            face = partial(face, dpi=LARGE_DECK_DPI)
        return Deck(**common, cards=tuple(_cards(given["cards"], face)), back=face(given["back"]))
    if kind == "board":
        snaps, cell_mm = snaps_of(given.get("snap", []), outline, f"{where}.snap", sources)
        marks = tuple(Landmark(at, LANDMARK * cell_mm) for at in snaps.values())
        return Board(
            **common, face=face(given["face"]), snaps=snaps, cell_mm=cell_mm, landmarks=marks
        )
    sides: Json = {side: face(given[side]) for side in ("face", "back") if side in given}
    count = given.get("count", 1)
    if (needed := given.get("needed", min(placed or count, count))) > count:
        sources.fault(f"{where}.needed", f"{needed} is more than the count of {count}; lower it")
    sort = Standee if kind == "standee" else Token
    return sort(**common, **sides, count=count, spares=count - needed)


def _cards(cards: Sequence[Json], face: Callable[[str], Face]) -> Iterator[Card]:
    keys = Keys(["back"])
    for card in cards:
        stem = PureWindowsPath(card["face"]).stem
        name = card.get("name", _as_name(stem))
        yield Card(keys.claim(stem, "card"), name, face(card["face"]), card.get("count", 1))


def _outline(given: Json, where: str, sources: Sources) -> Outline:
    size, shape = given["size_mm"], given.get("shape", "rectangle")
    if not isinstance(size, list):
        size = [size, size * HEXAGON if shape == "hexagon" else size]
    if shape in ("circle", "square") and size[0] != size[1]:
        sources.fault(f"{where}.size_mm", f"{by(size)} is no {shape}; give the same number twice")
    if shape == "hexagon" and abs(max(size) / min(size) / HEXAGON - 1) > MISSHAPEN:
        problem = f"a hexagon of {by(size)} mm has unequal sides"
        remedy = "for equal ones, give one number, its width across the flats"
        sources.warn("wrong-shape", f"{sources.name}: {where}.size_mm: {problem}; {remedy}")
    form: Form = "rectangle" if shape == "square" else shape
    return Outline(size[0], size[1], form, CARD_CORNER_MM if given["kind"] == "deck" else 0)


def _document(
    key: str, written: str, given: Json, sources: Sources, language: Language, is_first: bool
) -> Document:
    name = given.get("name", _as_name(written))
    about = say(
        "{name}, to read. A page that is larger than the paper is shrunk to fit.", name=name
    )
    return Document(
        key=key,
        name=name,
        about=language(about),
        typeset=partial(on_papers, sources.pdf(given["file"]), name),
        is_rulebook=is_first,
    )


def _as_name(written: str) -> str:
    words = " ".join(written.replace("_", " ").replace("-", " ").split()) or written
    return words[:1].upper() + words[1:]
