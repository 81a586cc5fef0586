"""Private: the narrow waist of a build. A game gives a box, and each destination translates it.

Everything here is a value, measured in mm with y running down. Whatever is slow to make, such as a
face or a rulebook, is a function, so that it is made only if it is needed, and by a worker.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from tabletop.box.components import Component, Document, Single
from tabletop.box.tables import Table
from tabletop.render.drawing import Drawing, Item
from tabletop.render.paths import Rect

Sort = TypeVar("Sort", bound=Component | Document)


class Section(NamedTuple):
    """Words to read at a virtual table."""

    title: str
    paragraphs: Sequence[str]


class Covers(NamedTuple):
    """What a box and a catalogue show. A picture is drawn to any ratio of width to height."""

    cover: Callable[[float], Drawing]
    title: Callable[
        [Rect], list[Item]
    ]  # The name or logo, as large as fits, for the theme's ground.
    players: Sequence[int] = ()  # Each number that can play, if that is known.
    in_play: Callable[[float], Drawing] | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Box:
    """One game. `key` names its files."""

    key: str
    name: str
    contents: tuple[Component | Document, ...]
    tables: tuple[Table, ...]
    # Optional, and only for paper: other ways to show what `contents` already has.
    extras: tuple[Single, ...] = ()
    summary: str = ""
    credit: str = ""
    advice: tuple[str, ...] = ()  # What to know before printing it.
    rules: Callable[[], Sequence[Section]] = tuple
    covers: Covers | None = None
    is_heavy: bool = False  # It has users' pictures, which may take much memory to draw.
    # A game that draws its own art can be drawn again, to suit a square board of this side.
    squared: Callable[[float], "Box"] | None = None
    # The same game in the low-ink look, unless it is that already or is made of pictures.
    lighter: Callable[[], "Box"] | None = None
    # By destination: what the game adds to a plain table there. Only that destination looks inside.
    plays: Mapping[str, Any] = field(default_factory=dict)

    def every(self, sort: type[Sort]) -> list[Sort]:
        return [thing for thing in self.contents if isinstance(thing, sort)]

    @property
    def components(self) -> tuple[Component, ...]:
        return tuple(thing for thing in self.contents if not isinstance(thing, Document))

    @property
    def rulebook(self) -> Document | None:
        return next((document for document in self.every(Document) if document.is_rulebook), None)

    @property
    def on_tables(self) -> list[Component]:
        """Whatever any table holds, in the box's order."""
        laid = {thing.key: thing for table in self.tables for thing in table.components}
        keys = [thing.key for thing in self.contents if thing.key in laid]
        return [laid[key] for key in dict.fromkeys([*keys, *laid])]
