"""A game laid out for play. Places are centres, measured from the board's top left corner."""

from dataclasses import dataclass
from typing import NamedTuple

from tabletop.box.components import Board, Component, Deck, Token
from tabletop.render.colour import Colour
from tabletop.render.paths import Point, Rect, Size, around, bounds

BAG_MM = 60.0


class Seat(NamedTuple):
    key: str
    name: str
    colour: Colour
    bearing: float  # From the middle of the table, clockwise from the top.


class Placement(NamedTuple):
    """One piece, or a whole deck face down. `snap` names the snap point that it stands on."""

    component: Component
    at: Point
    snap: str | None = None

    @property
    def rect(self) -> Rect:
        return around(self.at, self.component.outline.size)


class Bag(NamedTuple):
    """Spare copies of one token, beside the board."""

    token: Token
    copies: int
    at: Point
    colour: Colour | None = None

    @property
    def rect(self) -> Rect:
        return around(self.at, bag_size(self.token))


@dataclass(frozen=True, eq=False, kw_only=True)
class Table:
    """One setup. Seats run clockwise, and a later placement lies on top of an earlier one.

    Where there is a deck, each seat has a hand that the others cannot see into.
    """

    key: str
    name: str
    players: range
    seats: tuple[Seat, ...]
    size: Size  # Of the board, or of the room to play in if there is none.
    board: Board | None = None
    placements: tuple[Placement, ...] = ()
    bags: tuple[Bag, ...] = ()

    @property
    def components(self) -> list[Component]:
        placed = [each.component for each in self.placements]
        everything = [self.board, *placed, *(bag.token for bag in self.bags)]
        return [thing for thing in dict.fromkeys(everything) if thing]

    @property
    def decks(self) -> list[Deck]:
        return [thing for thing in self.components if isinstance(thing, Deck)]

    @property
    def bounds(self) -> Rect:
        """The board and everything beside it."""
        things: list[Placement | Bag] = [*self.placements, *self.bags]
        return bounds([(0, 0, *self.size), *(thing.rect for thing in things)])

    def from_centre(self, at: Point) -> Point:
        """The same place, measured from the board's centre."""
        return at[0] - self.size[0] / 2, at[1] - self.size[1] / 2


def bag_size(token: Token) -> Size:
    width, height = (max(BAG_MM, side + 8) for side in token.outline.size)
    return width, height
