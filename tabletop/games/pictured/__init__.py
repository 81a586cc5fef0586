"""The box of any game that a game file describes by pictures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, Self

from tabletop.box import Box, Section
from tabletop.box.components import Document
from tabletop.documents import Json, check_document
from tabletop.errors import Finding
from tabletop.games.pictured.contents import contents_of
from tabletop.games.pictured.covers import covers_of
from tabletop.games.pictured.game_file import SCHEMA, read_game
from tabletop.games.pictured.keys import OUR_FILES, Keys
from tabletop.games.pictured.sources import Sources
from tabletop.games.pictured.tables import tables_of
from tabletop.games.styled import typeset_styled
from tabletop.kit import Kit
from tabletop.language import Language
from tabletop.phrases import say
from tabletop.render.paper import Paper


@dataclass(frozen=True, eq=False)
class PicturedGame:
    data: Json  # The game file, with each folder of cards written out as a list.
    boxes: tuple[Box, ...]

    @classmethod
    def load(cls, path: Path, kit: Kit) -> tuple[Self, list[Finding]]:
        """The game and its warnings, or one error that lists every fault."""
        sources = Sources(str(path), kit.fonts, path.parent)
        data = read_game(path, sources)
        box = _box(data, sources, kit)
        sources.stop_at_faults()
        return cls(data, (box,)), list(sources.warnings)

    def to_json(self) -> Json:
        """What it takes to measure a finished build, which is no file and no folder's name."""
        return {"game": _without_folders(self.data)}

    @classmethod
    def from_json(cls, data: Json, kit: Kit, source: str) -> Self:
        game = check_document(data["game"], SCHEMA, source)
        return cls(game, (_box(game, Sources(source, kit.fonts, None), kit),))


def _box(data: Json, sources: Sources, kit: Kit) -> Box:
    keys = Keys(OUR_FILES)
    contents = contents_of(data, keys, sources, kit.language)
    things = list(contents.values())
    if "rules" in data and not any(isinstance(thing, Document) for thing in things):
        things.append(_rule_sheets(keys.claim("rules", "rules"), data, kit))
    tables = tuple(tables_of(data, contents, sources, kit.language))
    return Box(
        key=Keys().claim(re.sub("['’]", "", data["name"]), "game"),
        name=data["name"],
        contents=tuple(things),
        tables=tables,
        summary=data.get("summary", ""),
        credit=data.get("credit", ""),
        covers=covers_of(data, things, tables, sources, kit),
        is_heavy=True,
        rules=partial(list, tuple(_sections(data, kit.language))),
    )


def _rule_sheets(key: str, data: Json, kit: Kit) -> Document:
    """A game that brings no document gets its rules set in our type."""
    return Document(
        key=key,
        name=kit.language(say("Rules")),
        about=kit.language(say("The rules.")),
        typeset=partial(_typeset, kit, data),
        is_rulebook=True,
        is_flat=True,
    )


def _typeset(kit: Kit, data: Json, papers: Sequence[Paper]) -> Iterator[bytes]:
    template = Path(__file__).with_name("rules.typ")
    words = {key: data.get(key, "") for key in ("summary", "rules", "credit")}
    return (typeset_styled(template, kit, paper, data["name"], words, {}) for paper in papers)


def _sections(data: Json, language: Language) -> Iterator[Section]:
    if "rules" in data:
        yield Section(language(say("The rules")), data["rules"])
    if "credit" in data:
        yield Section(language(say("Credit")), [data["credit"]])


def _without_folders(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _without_folders(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_folders(item) for item in value]
    return PureWindowsPath(value).name if key in ("face", "back", "file", "cover") else value
