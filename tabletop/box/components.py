"""The things in a box. A `key` names a thing in files, and its `name` to the players."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tabletop.render.colour import Colour
from tabletop.render.drawing import Drawing
from tabletop.render.outline import Outline
from tabletop.render.paper import Paper
from tabletop.render.paths import Point

Face = Callable[[float], Drawing]  # Draws one side at true size, with this much bleed all round.


@dataclass(frozen=True, eq=False, kw_only=True)
class _Cut:
    key: str
    name: str
    outline: Outline
    thickness_mm: float = 0.2
    plain_edge_mm: float = 0.0  # A promise that this much of a face's edge is one colour.
    remark: str = ""  # For whoever prints it.


@dataclass(frozen=True, eq=False, kw_only=True)
class Single(_Cut):
    """A component whose copies are all alike."""

    face: Face
    back: Face | None = None
    count: int = 1  # Enough for any table.

    @property
    def faces(self) -> tuple[Face, ...]:
        """Every side that differs, with the back last."""
        return (self.face, self.back) if self.back else (self.face,)


class Landmark(NamedTuple):
    """A round part of a board's picture that a seam would spoil."""

    at: Point
    radius: float


@dataclass(frozen=True, eq=False, kw_only=True)
class Board(Single):
    """A piece that is dropped within half a `cell_mm` of a snap point comes to rest on it."""

    snaps: Mapping[str, Point] = field(default_factory=dict)
    cell_mm: float = 0.0
    landmarks: tuple[Landmark, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Token(Single):
    """`chit` draws it for a printer whose cut wanders, given the page's side and a safe width."""

    chit: Callable[[float, float], Drawing] | None = None
    spares: int = 0  # How many of its count no game needs at the start.

    @property
    def needed(self) -> int:
        return self.count - self.spares


@dataclass(frozen=True, eq=False, kw_only=True)
class Standee(Token):
    """A token that stands upright. On paper it has a foot before it and a foot behind."""

    foot_mm: float | None = None  # The depth of each, if a quarter of its height will not do.
    foot_colour: Colour | None = None
    stands_for: str = ""  # The key of the token whose place it can take.


@dataclass(frozen=True, eq=False, kw_only=True)
class Flag(Token):
    """It folds like a standee but has no feet, and hangs over a standee's head."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Collar(Single):
    """A hexagon with a corner at each side, for a piece to sit on. A box's are all of one size."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Aid(Single):
    """A card of reminders for each player, the same on both sides."""


class Card(NamedTuple):
    key: str
    name: str
    face: Face
    copies: int = 1
    is_secret: bool = True


@dataclass(frozen=True, eq=False, kw_only=True)
class Deck(_Cut):
    """Cards with one back. `hides_roles` promises a back that is the same upside down."""

    cards: tuple[Card, ...]
    back: Face
    hides_roles: bool = False

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def faces(self) -> tuple[Face, ...]:
        return (*(card.face for card in self.cards), self.back)


Component = Single | Deck  # Whatever is printed and cut out.


@dataclass(frozen=True, eq=False, kw_only=True)
class Document:
    """Pages to read. `typeset` gives a PDF for each of the papers, and `figures` loose pictures."""

    key: str
    name: str
    about: str
    typeset: Callable[[Sequence[Paper]], Iterable[bytes]]
    figures: Callable[[], Mapping[str, Drawing]] | None = None
    is_rulebook: bool = False
    is_optional: bool = False
    is_light: bool = False  # It takes so little ink that it needs no low-ink twin.
    # Promises, which `verify` measures.
    facts: Mapping[str, str] = field(default_factory=dict)  # Words to find, and the fault's code.
    pages: int | None = None
    is_flat: bool = False  # No transparency, and no text where a printer cannot reach.
