"""The box of any game that a game file describes by pictures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PureWindowsPath
from typing import Any, Self

from tabletop.box import Box, Section
from tabletop.box.components import Document
from tabletop.documents import Json, check_document, read_document
from tabletop.errors import Finding, InputError
from tabletop.files import slug
from tabletop.games.pictured.contents import Contents, contents_of, free_key
from tabletop.games.pictured.sources import Sources
from tabletop.games.pictured.tables import tables_of
from tabletop.games.styled import typeset_styled
from tabletop.kit import Kit
from tabletop.render.paper import Paper

SCHEMA = "game"


@dataclass(frozen=True, eq=False)
class PicturedGame:
    data: Json  # The game file, with each folder of cards written out as a list.
    sources: Sources
    kit: Kit

    @classmethod
    def load(cls, path: Path, kit: Kit) -> tuple[Self, list[Finding]]:
        """The game and its warnings, or one error that lists every fault."""
        # What a component needs depends on its kind, which the first reading puts in lower case.
        data = check_document(read_document(path, SCHEMA), SCHEMA, str(path))
        sources = Sources(str(path), kit.fonts, path.parent)
        components = {key: sources.listed(key, each) for key, each in data["components"].items()}
        game = cls({**data, "components": components}, sources, kit)
        if game.boxes and (faults := list(sources.faults)):
            heading = [f"{path} has {len(faults)} faults:"] if faults[1:] else []
            raise InputError("\n".join([*heading, *faults]))
        return game, list(sources.warnings)

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        data, contents = self.data, contents_of(self.data["components"], self.sources)
        box = Box(
            key=slug(re.sub("['’]", "", data["name"])) or "game",
            name=data["name"],
            contents=(*contents.values(), *self._rule_sheets(contents)),
            tables=tuple(tables_of(data, contents, self.sources)),
            summary=data.get("summary", ""),
            credit=data.get("credit", ""),
            is_heavy=True,
            rules=partial(list, tuple(_sections(data))),
        )
        return (box,)

    def _rule_sheets(self, contents: Contents) -> Iterator[Document]:
        """A game that brings no document gets its rules set in our type."""
        if "rules" in self.data and not any(isinstance(t, Document) for t in contents.values()):
            yield Document(
                key=free_key("rules", (thing.key for thing in contents.values())),
                name="Rules",
                about="The rules.",
                typeset=partial(_typeset, self.kit, self.data),
                is_rulebook=True,
                is_flat=True,
            )

    def to_json(self) -> Json:
        """What it takes to measure a finished build, which is no file and no folder's name."""
        return {"game": _without_folders(self.data)}

    @classmethod
    def from_json(cls, data: Json, kit: Kit, source: str) -> Self:
        return cls(
            check_document(data["game"], SCHEMA, source), Sources(source, kit.fonts, None), kit
        )


def _typeset(kit: Kit, data: Json, papers: Sequence[Paper]) -> Iterator[bytes]:
    template = Path(__file__).with_name("rules.typ")
    words = {key: data.get(key, "") for key in ("summary", "rules", "credit")}
    return (typeset_styled(template, kit, paper, data["name"], words, {}) for paper in papers)


def _sections(data: Json) -> Iterator[Section]:
    if "rules" in data:
        yield Section("The rules", data["rules"])
    if "credit" in data:
        yield Section("Credit", [data["credit"]])


def _without_folders(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _without_folders(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_folders(item) for item in value]
    return PureWindowsPath(value).name if key in ("face", "back", "file") else value
