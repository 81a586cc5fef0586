"""Why a move is illegal, in words. The legal moves alone decide that it is."""

from collections.abc import Iterator

from tabletop.hexes import Grid, Hex
from tabletop.phrases import Phrase, listed, say
from tabletop.wars.choices import dropped, landing, moves_of
from tabletop.wars.move import Move
from tabletop.wars.names import as_object, as_subject, called, family_name
from tabletop.wars.pieces import DAGGER, PISTOL, SNIPER
from tabletop.wars.reach import (
    PISTOL_RANGE,
    SNIPER_MIN_RANGE,
    beside_both,
    line_between,
    pistol_steps,
    reach,
)
from tabletop.wars.situation import Situation

Objections = Iterator[tuple[int | None, Phrase]]  # A rule's number, if it has one, and a reason.


def open_choice(position: Situation, move: Move) -> tuple[int, Phrase]:
    """What a move that could mean several has left unsaid."""
    if not move.attack:
        return 3, say(
            "a {pistol} and the {sniper} both lie on {hex}, and it must take one",
            pistol=as_subject(PISTOL),
            sniper=as_subject(SNIPER),
            hex=move.target,
        )
    steps = pistol_steps(position.grid, move.origin, move.target, position.pieces)
    return 7, say("after the shot it must step to {hexes}", hexes=listed(sorted(steps), "or"))


def objections(position: Situation, move: Move) -> Objections:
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
        reason = say("the game is over; {outcome}", outcome=outcome.phrase)
        yield None if outcome.winner else 11, reason
    own = listed(sorted(at for at, other in position.pieces.items() if other.family == turn))
    facts = {"family": family_name(turn), "hexes": own, "hex": move.origin}
    if move.is_pass:
        facts["move"] = str(moves_of(position, turn)[0])
        yield None, say("{family} may pass only with no legal move, and could play {move}", **facts)
    for name in (move.origin, move.target):
        if name not in position.grid:
            yield 2 if move.attack else 1, say("the board has no hex {hex}", hex=name)
    if piece is None:
        yield None, say("no piece stands on {hex}; {family} is to move, from {hexes}", **facts)
    elif piece.family != turn:
        facts["piece"] = called(piece)
        reason = say("{hex} is {piece}, but it is {family}'s turn; {family} holds {hexes}", **facts)
        yield None, reason


def _to_the_step(position: Situation, move: Move) -> Objections:
    distance = position.grid.distance(move.origin, move.target)
    facts = {"origin": move.origin, "hex": move.target, "distance": distance}
    if distance == 0:
        yield 1, say("a step must go to another hex")
    if distance > 1:
        yield 1, say("a piece steps one hex, and {hex} is {distance} from {origin}", **facts)
    yield from _to_the_ground(position.grid, move.target, 1)
    if blocker := position.pieces.get(move.target):
        facts["piece"] = called(blocker)
        if blocker.family == position.turn:
            yield 1, say("{piece} stands on {hex}", **facts)
        yield 1, say("{piece} stands on {hex}, and an attack is written with x", **facts)


def _to_the_ground(grid: Grid, to: Hex, rule: int) -> Objections:
    if to in grid.buildings:
        yield rule, say("{hex} is a building, and no piece can enter one", hex=to)
    if to in grid.water:
        yield rule, say("{hex} is water, and no piece can stand on it", hex=to)


def _to_the_victim(position: Situation, move: Move) -> Objections:
    piece = position.pieces.get(move.target)
    if piece is None:
        yield 2, say("there is nobody on {hex} to attack", hex=move.target)
    elif piece.family == position.turn:
        facts = {"hex": move.target, "piece": called(piece)}
        yield 2, say("only enemies can be attacked, and {hex} is {piece}", **facts)


def _to_the_range(position: Situation, move: Move) -> Objections:
    origin, target, grid, pieces = move.origin, move.target, position.grid, position.pieces
    weapon, distance = pieces[origin].weapon, grid.distance(origin, target)
    if target in reach(grid, origin, weapon, pieces, position.rules):
        return
    limit = {DAGGER: 1, PISTOL: PISTOL_RANGE, SNIPER: SNIPER_MIN_RANGE}[weapon]
    facts = {"origin": origin, "hex": target, "distance": distance}
    facts |= {"weapon": as_subject(weapon), "range": limit}
    if weapon is not SNIPER and distance > limit:
        far = say("a {weapon} has range {range}, and {hex} is {distance} from {origin}", **facts)
        yield 2 if weapon is DAGGER else 3, far
    elif weapon is PISTOL and grid.buildings.issuperset(walls := beside_both(grid, origin, target)):
        yield 3, _behind_buildings(origin, target, sorted(walls))
    elif weapon is PISTOL:
        hemmed_in = say(
            "by house rule a {weapon} needs a free hex next to both {origin} and {hex}", **facts
        )
        yield 7, hemmed_in
    elif distance < limit:
        near = say(
            "the {weapon} needs range {range} or more, and {hex} is {distance} from {origin}",
            **facts,
        )
        yield 3, near
    elif (between := line_between(grid, origin, target)) is None:
        yield 3, say("{origin} cannot see {hex}: no straight line of hexes joins them", **facts)
    elif walls := [at for at in between if at in grid.buildings]:
        yield 3, _behind_buildings(origin, target, walls[:1])
    else:
        at = next(at for at in between if at in pieces)
        facts |= {"piece": called(pieces[at]), "between": at}
        yield 3, say("{origin} cannot see {hex}: {piece} on {between} is in the way", **facts)


def _behind_buildings(origin: Hex, target: Hex, walls: list[Hex]) -> Phrase:
    facts = {"origin": origin, "hex": target, "between": listed(walls)}
    if len(walls) == 1:
        return say("{origin} cannot see {hex}: the building on {between} is in the way", **facts)
    return say("{origin} cannot see {hex}: the buildings on {between} are in the way", **facts)


def _to_the_advance(position: Situation, move: Move) -> Objections:
    if not move.step:
        return
    grid, pieces = position.grid, position.pieces
    weapon = pieces[move.origin].weapon
    facts = {"origin": move.origin, "hex": move.target, "weapon": as_subject(weapon)}
    if move.target in grid.neighbours[move.origin]:
        rule = 7 if weapon is PISTOL else 6
        yield rule, say("a kill at range 1 ends on {hex}, with no step of its own", **facts)
    elif weapon is SNIPER:
        yield 8, say("a {weapon} kill does not move the attacker", **facts)
    elif move.step not in beside_both(grid, move.origin, move.target):
        yield 7, say("the step must be next to both {origin} and {hex}", **facts)
    elif move.step in pieces:
        piece = called(pieces[move.step])
        yield 7, say("it cannot step to {hex}: {piece} stands there", hex=move.step, piece=piece)
    yield from _to_the_ground(grid, move.step, 7)


def _to_the_taking(position: Situation, move: Move) -> Objections:
    grid, pieces = position.grid, position.pieces
    held, to = pieces[move.origin].weapon, landing(grid, move)
    places = [to] if to else []
    if not to and held is PISTOL:
        places = sorted(pistol_steps(grid, move.origin, move.target, pieces))
    facts = {"hex": move.origin, "hexes": listed(places, "or"), "held": as_object(held)}
    if not places:
        yield 4, say("weapons are taken only on landing, and this shot leaves it on {hex}", **facts)
    lying = [gun for at in places for gun in position.floor.get(at, ())]
    if to in pieces:
        lying += dropped(pieces[move.target])
    if move.take and move.take not in lying:
        facts["weapon"] = as_subject(move.take)
        yield 3, say("there is no {weapon} on {hexes} to take", **facts)
    yield 4, say("it already holds a {held}, and may swap only for a different weapon", **facts)
