"""What a move did and how the game stands, in plain sentences."""

from collections.abc import Iterator

from tabletop.phrases import Phrase, listed, say, say_as, say_n
from tabletop.wars.choices import deadly_weapon
from tabletop.wars.move import Move
from tabletop.wars.names import actor, as_object, called, family_name, victim
from tabletop.wars.pieces import DAGGER, DON, SNIPER, Weapon
from tabletop.wars.position import Position
from tabletop.wars.situation import MOVES_EACH


def narrate(before: Position, move: Move) -> Phrase:
    """A legal move, in its full form, as an onlooker would tell it."""
    if move.is_pass:
        mover = family_name(before.turn, opening=True)
        return say("{family} cannot move, and passes.", family=mover)
    piece, deeds = actor(before.pieces[move.origin]), listed(_deeds(before, move))
    # Translators: the deeds are a list of "steps to {hex}", "shoots {victim} on {hex}" and so on.
    story = say("{piece} {deeds}.", piece=piece, deeds=deeds)
    killed = before.pieces.get(move.target)
    return then(story, _fate(before, killed.family)) if killed and killed.rank is DON else story


def standing(position: Position) -> Phrase:
    """The outcome, or else whose turn it is and how near a stalemate."""
    outcome, family = position.outcome(), family_name(position.turn, opening=True)
    if outcome and outcome.winner:
        winner = family_name(outcome.winner, opening=True)
        return say("{family} wins with the last Don alive.", family=winner)
    if outcome:
        return say("Stalemate: each Don has had {moves} moves without a kill.", moves=MOVES_EACH)
    if not position.turns_left:
        return say("{family} to move.", family=family)
    return say_n(
        "{family} to move; stalemate in {n} turn unless someone kills.",
        "{family} to move; stalemate in {n} turns unless someone kills.",
        position.turns_left,
        family=family,
    )


def threats_told(position: Position) -> list[Phrase]:
    """Who could kill whom, a clause each."""
    return [
        say(
            "{piece} on {origin} threatens {victim} on {hex}",
            piece=called(position.pieces[origin]),
            origin=origin,
            victim=victim(position.pieces[target]),
            hex=target,
        )
        for origin, target in position.threats()
    ]


def then(first: str, second: str) -> Phrase:
    """One sentence after another."""
    return say_as("two sentences", "{first} {second}", first=first, second=second)


def _deeds(before: Position, move: Move) -> Iterator[Phrase]:
    held = before.pieces[move.origin].weapon
    if move.attack:
        killed = victim(before.pieces[move.target])
        if deadly_weapon(before, move) is DAGGER:
            yield say("stabs {victim} on {hex}", victim=killed, hex=move.target)
        else:
            yield say("shoots {victim} on {hex}", victim=killed, hex=move.target)
    if move.step or not move.attack:
        yield say("steps to {hex}", hex=move.step or move.target)
    if move.take:
        yield _taking(held, move.take)


def _taking(held: Weapon, taken: Weapon) -> Phrase:
    old, new = as_object(held), as_object(taken)
    if held is DAGGER and taken is SNIPER:
        return say("picks up the {weapon}", weapon=new)
    if held is DAGGER:
        return say("picks up a {weapon}", weapon=new)
    if taken is SNIPER:
        return say("swaps its {held} for the {weapon}", held=old, weapon=new)
    return say("swaps its {held} for a {weapon}", held=old, weapon=new)


def _fate(before: Position, beaten: str) -> Phrase:
    family = family_name(beaten, opening=True)
    goons = sum(piece.family == beaten for piece in before.pieces.values()) - 1
    if not goons:
        return say("{family} is out.", family=family)
    return say_n(
        "{family} is out, and a goon joins {killer}.",
        "{family} is out, and {n} goons join {killer}.",
        goons,
        family=family,
        killer=family_name(before.turn),
    )
