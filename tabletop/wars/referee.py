"""The referee: fills in what a move leaves out, or says why it is illegal.

The legal moves alone decide. What is here only finds the words.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tabletop.errors import RuleError
from tabletop.phrases import listed
from tabletop.wars.choices import dropped, landing, moves_of
from tabletop.wars.move import Move
from tabletop.wars.pieces import DAGGER, PISTOL, SNIPER, called
from tabletop.wars.reach import PISTOL_RANGE, SNIPER_MIN_RANGE, line_between, pistol_steps, reach
from tabletop.wars.situation import Situation

Objections = Iterator[tuple[int | None, str]]  # A rule's number, if it has one, and a reason.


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

    def __str__(self) -> str:
        where = [self.source, self.line and f"line {self.line}", self.ply and f"ply {self.ply}"]
        rule = f" (rule {self.rule})" if self.rule else ""
        message = f"{', '.join(map(str, filter(None, [*where, self.move])))}: {self.reason}{rule}"
        if self.choices:
            return f"{message}; write {listed(self.choices, 'or')}"
        if self.alternatives:
            return f"{message}; that piece could play {listed(self.alternatives, 'or')}"
        return message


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
    rule, reason = _open_choice(position, move) if meant else next(_objections(position, move))
    raise IllegalMoveError(move, rule, reason, tuple(agreeing), tuple(own))


def _open_choice(position: Situation, move: Move) -> tuple[int, str]:
    if not move.attack:
        return 3, f"a pistol and the sniper both lie on {move.target}, and it must take one"
    steps = pistol_steps(position.grid, move.origin, move.target, position.pieces)
    return 7, f"after the shot it must step to {listed(sorted(steps), 'or')}"


def _objections(position: Situation, move: Move) -> Objections:
    """In the order in which a referee would look. Each assumes that none came before."""
    yield from _to_the_turn(position, move)
    if move.attack:
        yield from _to_the_victim(position, move)
        yield from _to_the_range(position, move)
        yield from _to_the_advance(position, move)
    else:
        yield from _to_the_step(position, move)
    yield from _to_the_taking(position, move)


def _to_the_turn(position: Situation, move: Move) -> Objections:
    turn, piece = position.turn, position.pieces.get(move.origin)
    if outcome := position.outcome():
        yield None if outcome.winner else 11, f"the game is over; {outcome}"
    if move.is_pass:
        example = moves_of(position, turn)[0]
        yield None, f"{turn} may pass only with no legal move, and could play {example}"
    for name in (move.origin, move.target):
        if name not in position.grid:
            yield 2 if move.attack else 1, f"the board has no hex {name}"
    own = listed(sorted(at for at, other in position.pieces.items() if other.family == turn))
    if piece is None:
        yield None, f"no piece stands on {move.origin}; {turn} is to move, from {own}"
    elif piece.family != turn:
        yield None, f"{move.origin} is {called(piece)}, but it is {turn}'s turn; {turn} holds {own}"


def _to_the_step(position: Situation, move: Move) -> Objections:
    distance = position.grid.distance(move.origin, move.target)
    if distance == 0:
        yield 1, "a step must go to another hex"
    if distance > 1:
        yield 1, f"a piece steps one hex, and {move.target} is {distance} from {move.origin}"
    if blocker := position.pieces.get(move.target):
        hint = "" if blocker.family == position.turn else ", and an attack is written with x"
        yield 1, f"{called(blocker)} stands on {move.target}{hint}"


def _to_the_victim(position: Situation, move: Move) -> Objections:
    victim = position.pieces.get(move.target)
    if victim is None:
        yield 2, f"there is nobody on {move.target} to attack"
    elif victim.family == position.turn:
        yield 2, f"only enemies can be attacked, and {move.target} is {called(victim)}"


def _to_the_range(position: Situation, move: Move) -> Objections:
    origin, target, pieces = move.origin, move.target, position.pieces
    weapon, distance = pieces[origin].weapon, position.grid.distance(origin, target)
    if target in reach(position.grid, origin, weapon, pieces, position.rules):
        return
    away = f"and {target} is {distance} from {origin}"
    if weapon is DAGGER:
        yield 2, f"a dagger has range 1, {away}"
    elif weapon is PISTOL and distance > PISTOL_RANGE:
        yield 3, f"a pistol has range {PISTOL_RANGE}, {away}"
    elif weapon is PISTOL:
        yield 7, f"by house rule a pistol needs a free hex next to both {origin} and {target}"
    elif distance < SNIPER_MIN_RANGE:
        yield 3, f"the sniper needs range {SNIPER_MIN_RANGE} or more, {away}"
    elif (between := line_between(position.grid, origin, target)) is None:
        yield 3, f"{origin} cannot see {target}: no straight line of hexes joins them"
    else:
        at = next(at for at in between if at in pieces)
        yield 3, f"{origin} cannot see {target}: {called(pieces[at])} on {at} is in the way"


def _to_the_advance(position: Situation, move: Move) -> Objections:
    if not move.step:
        return
    grid, pieces = position.grid, position.pieces
    weapon = pieces[move.origin].weapon
    if move.target in grid.neighbours[move.origin]:
        rule = 7 if weapon is PISTOL else 6
        yield rule, f"a kill at range 1 ends on {move.target}, with no step of its own"
    elif weapon is SNIPER:
        yield 8, "a sniper kill does not move the attacker"
    elif move.step not in pistol_steps(grid, move.origin, move.target, ()):
        yield 7, f"the step must be next to both {move.origin} and {move.target}"
    elif move.step in pieces:
        yield 7, f"it cannot step to {move.step}: {called(pieces[move.step])} stands there"


def _to_the_taking(position: Situation, move: Move) -> Objections:
    grid, pieces = position.grid, position.pieces
    held, to = pieces[move.origin].weapon, landing(grid, move)
    places = [to] if to else []
    if not to and held is PISTOL:
        places = sorted(pistol_steps(grid, move.origin, move.target, pieces))
    if not places:
        yield 4, f"weapons are taken only on landing, and this shot leaves it on {move.origin}"
    lying = [gun for at in places for gun in position.floor.get(at, ())]
    if to in pieces:
        lying += dropped(pieces[move.target])
    if move.take not in lying:
        yield 3, f"there is no {move.take} on {listed(places, 'or')} to take"
    yield 4, f"it already holds a {held}, and may swap only for a different weapon"
