"""A game from its setup onwards, with every move checked."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

from tabletop.errors import InputError
from tabletop.files import read_text, slug
from tabletop.phrases import listed
from tabletop.wars.house_rules import OUR_RULINGS, HouseRules
from tabletop.wars.layout import Layout, built_in_boards, built_in_layouts, built_in_name
from tabletop.wars.move import Move
from tabletop.wars.position import Position
from tabletop.wars.record_text import transcribe
from tabletop.wars.referee import IllegalMoveError

STANDARD = "standard"

Boards = Callable[[str], Layout]
T = TypeVar("T")


def built_in_board(name: str) -> Layout:
    """A board that comes with Tabletop. No name can make this read any other file."""
    if name.lower() not in (known := built_in_boards()):
        raise InputError(f"no built-in board is called {name[:40]!r}; use {listed(known, 'or')}")
    return Layout.load(name)


@dataclass(frozen=True)
class Record:
    """A legal game, finished or not. Get one from `new`, `parse` or `load`."""

    board: str
    """What the `Board` header calls the layout."""
    layout: Layout
    start: Position
    moves: tuple[Move, ...]
    """In their full forms."""
    position: Position
    """After the last move."""

    @classmethod
    def new(
        cls,
        players: int,
        first: str | None = None,
        rules: HouseRules = OUR_RULINGS,
        *,
        board: str = STANDARD,
        boards: Boards = built_in_board,
    ) -> "Record":
        """A game with no moves yet, on the layout that `boards` gives for the name `board`."""
        if re.search("[#\r\n]", board):
            raise InputError(f"a record cannot name the board {board!r}; rename it without #")
        layout = boards(board)
        start = Position.start(layout, players, first, rules)
        return cls(_header_for(board, layout), layout, start, (), start)

    @classmethod
    def parse(
        cls,
        text: str,
        source: str = "record",
        boards: Boards = built_in_board,
        *,
        up_to: int | None = None,
    ) -> "Record":
        """The game in this text, or its first `up_to` moves, whether or not the rest are legal.

        Only `boards` is asked what its `Board` header names.
        """
        transcript = transcribe(text, source)
        with transcript.header("board") as name:
            board = name or STANDARD
            layout = boards(board)
        with transcript.header("rules") as names:
            rules = _house_rules(names or "")
        with transcript.header("players") as count:
            players = _players(count, layout)
        with transcript.header("first") as first:
            start = Position.start(layout, players, first, rules)
        moves = transcript.moves if up_to is None else _first(transcript.moves, up_to)
        return cls(_header_for(board, layout), layout, start, (), start)._continued(moves, source)

    @classmethod
    def load(cls, path: str | Path, *, up_to: int | None = None) -> "Record":
        """The game in this file. A board file that it names is looked for beside it."""
        file = Path(path)

        def beside(name: str) -> Layout:
            if not name.isprintable():
                raise InputError(f"{name[:40]!r} cannot be a board file's name; type it again")
            return Layout.load(name if name.lower() in built_in_boards() else file.parent / name)

        return cls.parse(read_text(file), str(path), beside, up_to=up_to)

    def play(self, *moves: Move | str) -> "Record":
        """This game with more moves, or else `IllegalMoveError`."""
        return self._continued((None, move) for move in moves)

    def up_to(self, ply: int) -> "Record":
        """This game as it stood after so many moves."""
        return replace(self, moves=(), position=self.start).play(*_first(self.moves, ply))

    def positions(self) -> Iterator[Position]:
        """The setup, and then the position after each move."""
        return accumulate(self.moves, Position.play, initial=self.start)

    def rounds(self) -> list[list[Move]]:
        """The moves, split each time that play comes round to the starter's seat."""
        order = self.start.order
        rounds: list[list[Move]] = []
        last_seat = len(order)
        for position, move in zip(self.positions(), self.moves, strict=False):
            seat = (order.index(position.turn) - order.index(self.start.turn)) % len(order)
            if seat <= last_seat:
                rounds.append([])
            rounds[-1].append(move)
            last_seat = seat
        return rounds

    def __str__(self) -> str:
        headers = {
            "Board": self.board.lower() != STANDARD and self.board,
            "Players": len(self.start.order),
            "First": self.start.turn,
            "Rules": ", ".join(self.start.rules.names()),
        }
        lines = [f"{name}: {value}" for name, value in headers.items() if value]
        rounds = [f"{n}. {' '.join(map(str, moves))}" for n, moves in enumerate(self.rounds(), 1)]
        return "\n".join([*lines, "", *rounds]) + "\n"

    def _continued(
        self, written: Iterable[tuple[int | None, Move | str]], source: str | None = None
    ) -> "Record":
        position, moves = self.position, list(self.moves)
        for line, move in written:
            try:
                moves.append(position.resolve(move))
            except IllegalMoveError as error:
                raise replace(error, source=source, line=line, ply=len(moves) + 1) from None
            position = position.play(moves[-1])
        return replace(self, moves=tuple(moves), position=position)


def _header_for(board: str, layout: Layout) -> str:
    """What to call a layout. Under a built-in board's name, another would read back as that one."""
    built_in = built_in_layouts()
    if built_in.get(board.lower(), layout) == layout:
        return board
    return built_in_name(layout) or f"{slug(layout.name) or 'board'}.json"


def _first(moves: Sequence[T], ply: int) -> Sequence[T]:
    if not 0 <= ply <= len(moves):
        raise InputError(f"this game has no ply {ply}; choose from 0 to {len(moves)}")
    return moves[:ply]


def _players(count: str | None, layout: Layout) -> int:
    choices = {str(players): players for players in sorted(layout.setups)}
    remedy = listed((f"'Players: {players}'" for players in choices), "or")
    if count is None:
        raise InputError(f"the record does not say how many play; begin it with {remedy}")
    if count not in choices:
        raise InputError(f"the board has no setup for {count[:40]!r} players; write {remedy}")
    return choices[count]


def _house_rules(text: str) -> HouseRules:
    """Names apart by commas, or by spaces alone if each name is written as one word."""
    spaced_words = re.search(r"[,;]", text) or not re.search(r"[-_]", text)
    names = re.split(r"[,;]", text) if spaced_words else text.split()
    return HouseRules.from_names(n.strip() for n in names if n.strip().lower() not in ("", "none"))
