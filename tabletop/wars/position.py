"""A position: its legal moves, what a move does to it, and its written forms."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any

from tabletop.documents import Json, parse_json
from tabletop.errors import RuleError
from tabletop.files import read_text
from tabletop.hexes import Hex, grid_of
from tabletop.wars import position_json, position_text
from tabletop.wars.choices import dropped, landing, moves_of
from tabletop.wars.house_rules import OUR_RULINGS, HouseRules
from tabletop.wars.layout import Layout
from tabletop.wars.move import PASS, Move
from tabletop.wars.pieces import DON, Piece, Weapon
from tabletop.wars.possible import impossibilities
from tabletop.wars.referee import judge
from tabletop.wars.situation import Floor, Situation


@dataclass(frozen=True, repr=False)
class Position(Situation):
    """One moment of a game. It never changes: `play` returns the next.

    Get one from `start`, `from_json` or `parse`, which refuse what no game could reach.
    """

    @classmethod
    def start(
        cls, layout: Layout, players: int, first: str | None = None, rules: HouseRules = OUR_RULINGS
    ) -> "Position":
        """A board's setup for this many players. Its first family starts, unless `first` does."""
        return cls._checked(position_json.setup(layout, players, first, rules), layout.name)

    @classmethod
    def from_json(cls, data: Any, source: str = "position") -> "Position":
        """The position in a parsed position file. Errors begin with `source`."""
        return cls._checked(position_json.read(data, source), source)

    @classmethod
    def load(cls, path: str | Path) -> "Position":
        """The position in this position file."""
        return cls.from_json(parse_json(read_text(Path(path)), str(path)), str(path))

    @classmethod
    def parse(cls, text: str) -> "Position":
        """The position whose `str` is this line of text."""
        return cls.from_json(position_text.read(text))

    def to_json(self) -> Json:
        """The contents of this position's file."""
        return position_json.write(self)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every move in its full form: a lone pass if nothing can move, none after the end."""
        return self._legal_moves

    def resolve(self, move: Move | str) -> Move:
        """The legal move that is meant, forced parts filled in, or else `IllegalMoveError`."""
        if isinstance(move, str):
            move = Move.parse(move)
        return move if move in self._legal_moves else judge(self, move, self._legal_moves)

    def play(self, move: Move | str) -> "Position":
        """The position after this move, or else `IllegalMoveError`."""
        return self._after(self.resolve(move))

    def threats(self) -> tuple[tuple[Hex, Hex], ...]:
        """Each attacker's hex with each hex that it could kill on, whoever's turn it is."""
        moves = [] if self.outcome() else [m for f in self.living for m in moves_of(self, f)]
        return tuple(sorted({(move.origin, move.target) for move in moves if move.attack}))

    def perft(self, depth: int) -> int:
        """The number of move sequences of exactly this length."""
        if depth <= 1:
            return len(self._legal_moves) if depth == 1 else int(depth == 0)
        return sum(self._after(move).perft(depth - 1) for move in self._legal_moves)

    def __str__(self) -> str:
        return position_text.write(self)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def __hash__(self) -> int:
        return hash((self.turn, self.clock, frozenset(self.pieces.items())))

    def __reduce__(self) -> tuple[Any, ...]:
        """Read-only mappings cannot be pickled as they are."""
        return Position.from_json, (self.to_json(),)

    @classmethod
    def _checked(cls, draft: position_json.Draft, source: str) -> "Position":
        radius, terrain, order, turn, placed, floor, clock, rules = draft
        pieces = MappingProxyType(dict(placed))
        dons = {piece.family for piece in pieces.values() if piece.rank is DON}
        living = tuple(family for family in order if family in dons)
        grid = grid_of(radius, terrain)
        position = cls(grid, order, living, turn, pieces, MappingProxyType(floor), clock, rules)
        if reasons := impossibilities(position, placed, terrain):
            raise RuleError(f"{source}: " + f"\n{source}: ".join(reasons))
        return position

    @cached_property
    def _legal_moves(self) -> tuple[Move, ...]:
        return () if self.outcome() else tuple(moves_of(self, self.turn)) or (PASS,)

    def _after(self, move: Move) -> "Position":
        """What a legal move does."""
        pieces, floor, living = self.pieces.copy(), self.floor, self.living
        if move.attack:
            victim = pieces.pop(move.target)  # Rule 9: every hit kills.
            floor = _exchange(floor, move.target, victim)  # Rule 5.
            if victim.rank is DON:
                pieces = _recruit(pieces, victim.family, self.turn)
                living = tuple(family for family in living if family != victim.family)
        if not move.is_pass and (to := landing(self.grid, move)):
            pieces[to] = piece = pieces.pop(move.origin)
            if move.take:  # Rules 3 and 4.
                floor = _exchange(floor, to, piece, move.take)
                pieces[to] = piece._replace(weapon=move.take)
        turn = living[(living.index(self.turn) + 1) % len(living)]  # The beaten are skipped.
        clock = 0 if move.attack or self.turns_left is None else self.clock + 1  # Rule 11.
        return Position(
            self.grid, self.order, living, turn, MappingProxyType(pieces), floor, clock, self.rules
        )


def _recruit(pieces: Mapping[Hex, Piece], beaten: str, killer: str) -> dict[Hex, Piece]:
    """Rule 10: the goons change family, and keep their hexes and weapons."""
    return {
        at: piece._replace(family=killer) if piece.family == beaten else piece
        for at, piece in pieces.items()
    }


def _exchange(floor: Floor, at: Hex, piece: Piece, taken: Weapon | None = None) -> Floor:
    """The floor once `piece` has let go of its weapon on this hex, and perhaps taken another."""
    pile = sorted(floor.get(at, ()) + dropped(piece))
    if taken:
        pile.remove(taken)
    piles = {**floor, at: tuple(pile)}
    return MappingProxyType({name: weapons for name, weapons in piles.items() if weapons})
