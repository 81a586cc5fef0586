"""What a move did and how the game stands, in plain sentences."""

from collections.abc import Iterator

from tabletop.phrases import listed
from tabletop.wars.choices import landing
from tabletop.wars.move import Move
from tabletop.wars.pieces import DAGGER, DON, SNIPER, Weapon, called
from tabletop.wars.position import Position


def narrate(before: Position, move: Move) -> str:
    """A legal move, in its full form, as an onlooker would tell it."""
    if move.is_pass:
        return _sentence(f"{before.turn} cannot move, and passes")
    story = _sentence(f"{called(before.pieces[move.origin])} {listed(_deeds(before, move))}")
    victim = before.pieces.get(move.target)
    if not victim or victim.rank is not DON:
        return story
    goons = sum(piece.family == victim.family for piece in before.pieces.values()) - 1
    recruits = f"{goons} goons join" if goons > 1 else "a goon joins"
    fate = f"{victim.family} is out" + (f", and {recruits} {before.turn}" if goons else "")
    return f"{story} {_sentence(fate)}"


def standing(position: Position) -> str:
    """The outcome, or else whose turn it is and how near a stalemate."""
    if outcome := position.outcome():
        return _sentence(str(outcome))
    left = position.turns_left
    countdown = f"; stalemate in {left} {'turn' if left == 1 else 'turns'} unless someone kills"
    return _sentence(f"{position.turn} to move{countdown if left else ''}")


def _deeds(before: Position, move: Move) -> Iterator[str]:
    held = before.pieces[move.origin].weapon
    if move.attack:
        stabs = held is DAGGER or (held is SNIPER and landing(before.grid, move))
        victim = called(before.pieces[move.target])
        yield f"{'stabs' if stabs else 'shoots'} {victim} on {move.target}"
    if move.step or not move.attack:
        yield f"steps to {move.step or move.target}"
    if move.take:
        taken = _a(move.take)
        yield f"picks up {taken}" if held is DAGGER else f"swaps its {held} for {taken}"


def _a(gun: Weapon) -> str:
    return f"the {gun}" if gun is SNIPER else f"a {gun}"


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
