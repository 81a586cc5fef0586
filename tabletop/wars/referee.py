"""The referee: fills in what a move leaves out, or says why it is illegal."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.errors import RuleError
from tabletop.phrases import listed, say
from tabletop.wars.move import Move
from tabletop.wars.objections import objections, open_choice
from tabletop.wars.situation import Situation


@dataclass(eq=False)
class IllegalMoveError(RuleError):
    """A move that the referee refuses, why, and what could be played in its place."""

    move: Move
    rule: int | None
    """The published rule's number. Taking turns, passing and winning have none."""
    reason: str
    choices: tuple[Move, ...] = ()
    """If the move left a real choice open: each full move that it could mean."""
    alternatives: tuple[Move, ...] = ()
    """Every legal move of that piece."""
    source: str | None = None
    """In a record: its name, the ply counted from 1, and the line of the file."""
    ply: int | None = None
    line: int | None = None

    @property
    def phrase(self) -> str:
        told = self.reason
        if self.rule:
            told = say("{reason} (rule {rule})", reason=told, rule=self.rule)
        if self.choices:
            told = say("{reason}; write {moves}", reason=told, moves=listed(self.choices, "or"))
        elif self.alternatives:
            moves = listed(self.alternatives, "or")
            told = say("{reason}; that piece could play {moves}", reason=told, moves=moves)
        told = say("{move}: {reason}", move=self.move, reason=told)
        if self.ply:
            told = say("ply {ply}, {refusal}", ply=self.ply, refusal=told)
        if self.line:
            told = say("line {line}, {refusal}", line=self.line, refusal=told)
        return say("{file}, {refusal}", file=self.source, refusal=told) if self.source else told

    def __str__(self) -> str:
        return str(self.phrase)


def judge(position: Situation, move: Move, legal_moves: Sequence[Move]) -> Move:
    """The one legal move that agrees with all that `move` says."""
    own = sorted((m for m in legal_moves if m.origin == move.origin), key=str)
    agreeing = [
        legal
        for legal in own
        if (legal.target, legal.attack) == (move.target, move.attack)
        and move.step in (None, legal.step)
        and move.take in (None, legal.take)
    ]
    # A move that names no weapon takes none, unless it has to.
    meant = [legal for legal in agreeing if legal.take == move.take] or agreeing
    if len(meant) == 1:
        return meant[0]
    rule, reason = open_choice(position, move) if meant else next(objections(position, move))
    raise IllegalMoveError(move, rule, reason, tuple(agreeing), tuple(own))
