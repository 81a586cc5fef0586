"""A game at the table: its record, and who sits in each seat."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from tabletop.errors import InputError, RuleError, TabletopError, suggestion
from tabletop.lab.settings import Bot
from tabletop.phrases import say, say_n
from tabletop.wars import Position, Record
from tabletop.wars.record import Boards
from tabletop.wars.record_text import transcribe

PERSON = "person"
SITTERS = (PERSON, *map(str, Bot))
MAX_PLIES = 5_000  # Twenty times a long game. Bots alone might otherwise play for ever.
MISSED_PLIES = 20  # Fewer than this, taken back and played otherwise, are only second thoughts.

# To the commands these are remarks, so the file stays a plain record.
_BOT_SEAT = re.compile(rf"^# ([a-z]+) is the ({'|'.join(Bot)}) bot\s*$", re.MULTILINE)
_UNDONE = re.compile(r"^# undone: (.*)", re.MULTILINE)


@dataclass(frozen=True)
class Game:
    record: Record
    positions: tuple[Position, ...]  # The setup, and then one after each move.
    bots: Mapping[str, str]  # By family. People play the rest.
    undone: tuple[str, ...] = ()  # The moves that were taken back, the next one first.

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record, tuple(record.positions()), {})

    @classmethod
    def parse(cls, text: str, source: str, boards: Boards) -> Self:
        if len(transcribe(text, source).moves) > MAX_PLIES:
            raise InputError(f"{source}: over the table's limit of {MAX_PLIES:,} moves")
        game = cls.of(Record.parse(text, source, boards))
        undone = " ".join(_UNDONE.findall(text)).split()[: MAX_PLIES - game.plies]
        with suppress(TabletopError):  # If the moves were edited by hand, it is only a remark.
            onward = game.record.play(*undone).moves[game.plies :]
            game = replace(game, undone=tuple(map(str, onward)))
        order = game.record.start.order
        return game.seated({name: bot for name, bot in _BOT_SEAT.findall(text) if name in order})

    def __str__(self) -> str:
        seats = "".join(f"# {family} is the {bot} bot\n" for family, bot in self.bots.items())
        undone = f"# undone: {' '.join(self.undone)}\n" if self.undone else ""
        return seats + str(self.record) + undone

    @property
    def plies(self) -> int:
        return len(self.record.moves)

    @property
    def bot_to_move(self) -> str | None:
        position = self.record.position
        return None if position.outcome() else self.bots.get(position.turn)

    def seated(self, seats: Mapping[str, object]) -> Self:
        """The game with these seats changed, each to a person or a bot."""
        order = self.record.start.order
        for family, sitter in seats.items():
            if family not in order:
                raise InputError(f"{family[:40]!r} is not playing; {suggestion(family, order)}")
            if sitter not in SITTERS:
                raise InputError(f"who plays {family}? {suggestion(str(sitter), SITTERS)}")
        sitters = {**self.bots, **seats}
        return replace(self, bots={f: str(sitters[f]) for f in order if sitters.get(f) in set(Bot)})

    def play(self, move: str) -> Self:
        if self.plies >= MAX_PLIES:
            raise RuleError(
                say_n(
                    "the table stops at {n} move; begin a new game",
                    "the table stops at {n} moves; begin a new game",
                    MAX_PLIES,
                )
            )
        record = self.record.play(self.record.position.resolve(move))
        undone = self.undone[1:] if self.undone[:1] == (str(record.moves[-1]),) else ()
        positions = (*self.positions, record.position)
        return replace(self, record=record, positions=positions, undone=undone)

    def up_to(self, ply: int) -> Self:
        if not 0 <= ply <= self.plies:
            raise InputError(f"this game has no ply {ply}; choose from 0 to {self.plies}")
        record = replace(self.record, moves=self.record.moves[:ply], position=self.positions[ply])
        return replace(self, record=record, positions=self.positions[: ply + 1], undone=())

    @property
    def undo_ply(self) -> int | None:
        """Where undo goes: to before a person's last move, or the bots would play it all again."""
        plies = reversed(range(self.plies))
        return next((ply for ply in plies if self.positions[ply].turn not in self.bots), None)

    def undo(self) -> Self:
        if (ply := self.undo_ply) is None:
            raise RuleError(say("no person has a move to take back"))
        return replace(self.up_to(ply), undone=(*map(str, self.record.moves[ply:]), *self.undone))

    def redo(self) -> Self:
        """The game with what one undo took: a person's move, and the bots' replies."""
        if not self.undone:
            raise RuleError(say("no move has been taken back"))
        game = self.play(self.undone[0])
        while game.undone and game.bot_to_move:
            game = game.play(game.undone[0])
        return game

    def given_up_for(self, after: Self) -> Self | None:
        """The game as it was before any undo, if `after` leaves it and it would be missed."""
        if not self.undone or after.undone or after.plies == self.plies:
            return None
        old = self
        while old.undone:
            old = old.redo()
        missed = old.record.position.outcome() or len(self.undone) >= MISSED_PLIES
        return old if missed and old.record.moves != after.record.moves else None
