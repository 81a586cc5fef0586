"""A game at the table: its record, with every moment kept, so that nothing is worked out twice."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Self
from zlib import crc32

from tabletop.errors import InputError, RuleError, TabletopError
from tabletop.phrases import say_n
from tabletop.wars import Move, Position, Record
from tabletop.wars.record import Boards
from tabletop.wars.record_text import transcribe

MAX_PLIES = 5_000  # Twenty times a long game. Bots alone might otherwise play for ever.
MISSED_PLIES = 20  # Fewer than this, taken back and played otherwise, are only second thoughts.

# To the commands this is a remark, so the file stays a plain record.
_UNDONE = re.compile(r"^# undone: (.*)", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Moment:
    """A position, and all that the table needs to know of the way to it."""

    position: Position
    written: str  # What it adds to the record's text.
    checksum: int  # Of that text so far.
    ply: int = 0
    round: int = 0
    last: tuple[Position, Move] | None = None  # The move that led here, and from where.
    last_turns: Mapping[str, int] = field(default_factory=dict)  # The ply of each family's.
    beaten_by: Mapping[str, str] = field(default_factory=dict)

    def after(self, move: Move) -> "Moment":
        before, position = self.position, self.position.play(move)
        opens_round = self._opens_round()
        written = f"\n{self.round + 1}. {move}" if opens_round else f" {move}"
        beaten = dict.fromkeys(set(before.living) - set(position.living), before.turn)
        return Moment(
            position,
            written,
            crc32(written.encode(), self.checksum),
            self.ply + 1,
            self.round + opens_round,
            (before, move),
            {**self.last_turns, before.turn: self.ply},
            {**self.beaten_by, **beaten},
        )

    def _opens_round(self) -> bool:
        """Whether play has come round to the starter's seat."""
        if not self.last:
            return True
        order, starter = self.position.order, next(iter(self.last_turns))
        mover, previous = (
            (order.index(each.turn) - order.index(starter)) % len(order)
            for each in (self.position, self.last[0])
        )
        return mover <= previous


@dataclass(frozen=True, eq=False)
class Game:
    record: Record
    moments: tuple[Moment, ...]  # The setup, and then one after each move.
    text: str  # The record's, but for its last line break.
    undone: tuple[str, ...] = ()  # The moves that were taken back, the next one first.

    @classmethod
    def of(cls, record: Record) -> Self:
        headers = str(record.up_to(0)).removesuffix("\n")
        setup = Moment(record.start, headers, crc32(headers.encode()))
        moments = tuple(accumulate(record.moves, Moment.after, initial=setup))
        return cls(record, moments, "".join(moment.written for moment in moments))

    @classmethod
    def parse(cls, text: str, source: str, boards: Boards) -> Self:
        if len(transcribe(text, source).moves) > MAX_PLIES:
            raise InputError(f"{source}: over the table's limit of {MAX_PLIES:,} moves")
        game = cls.of(Record.parse(text, source, boards))
        undone = " ".join(_UNDONE.findall(text)).split()[: MAX_PLIES - game.plies]
        with suppress(TabletopError):  # If the moves were edited by hand, it is only a remark.
            onward = game.record.play(*undone).moves[game.plies :]
            game = replace(game, undone=tuple(map(str, onward)))
        return game

    def __str__(self) -> str:
        undone = f"# undone: {' '.join(self.undone)}\n" if self.undone else ""
        return f"{self.text}\n{undone}"

    @property
    def plies(self) -> int:
        return len(self.record.moves)

    @property
    def position(self) -> Position:
        return self.record.position

    def mark(self, ply: int) -> str:
        """Stands for the game up to this ply."""
        return f"{ply}-{self.moments[ply].checksum:x}"

    def ply_of(self, mark: str) -> int | None:
        """The ply that a mark stands for, if this game went that way."""
        found = re.match(r"[0-9]{1,9}", mark)
        ply = min(int(found[0]), self.plies) if found else 0
        return ply if self.mark(ply) == mark else None

    def last_turn(self, families: Collection[str]) -> int | None:
        """The ply at which one of these last moved."""
        turns = self.moments[-1].last_turns
        return max((turns[family] for family in families if family in turns), default=None)

    def play(self, written: str) -> "Game":
        if self.plies >= MAX_PLIES:
            raise RuleError(
                say_n(
                    "the table stops at {n} move; begin a new game",
                    "the table stops at {n} moves; begin a new game",
                    MAX_PLIES,
                )
            )
        now = self.moments[-1].after(move := self.position.resolve(written))
        record = replace(self.record, moves=(*self.record.moves, move), position=now.position)
        undone = self.undone[1:] if self.undone[:1] == (str(move),) else ()
        return Game(record, (*self.moments, now), self.text + now.written, undone)

    def at(self, ply: int) -> Moment:
        if not 0 <= ply <= self.plies:
            raise InputError(f"this game has no ply {ply}; choose from 0 to {self.plies}")
        return self.moments[ply]

    def back_to(self, ply: int) -> "Game":
        """The game at this ply, with the later moves as undone."""
        moves, moments = self.record.moves, self.moments[: ply + 1]
        record = replace(self.record, moves=moves[:ply], position=self.at(ply).position)
        text = "".join(moment.written for moment in moments)
        return Game(record, moments, text, (*map(str, moves[ply:]), *self.undone))

    def rematch(self) -> "Game":
        """A new game, which the next family starts."""
        old, order = self.record, self.position.order
        first = order[(order.index(old.start.turn) + 1) % len(order)]
        rules, board = old.start.rules, old.board
        return Game.of(
            Record.new(len(order), first, rules, board=board, boards=lambda _: old.layout)
        )

    def given_up_for(self, after: "Game") -> Record | None:
        """The game as it was before any undo, if `after` leaves it and it would be missed."""
        if not self.undone or after.undone or after.plies == self.plies:
            return None
        old = self.record.play(*self.undone)
        missed = old.position.outcome() or len(self.undone) >= MISSED_PLIES
        return old if missed and old.moves != after.record.moves else None
