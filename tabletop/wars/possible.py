"""Positions that no game can reach, and why."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop.errors import suggestion
from tabletop.hexes import Hex, Terrain
from tabletop.phrases import listed
from tabletop.wars.pieces import DON, GOON, Piece
from tabletop.wars.situation import Situation
from tabletop.wars.terrain import described, in_order

Placed = Sequence[tuple[Hex, Piece]]


def impossibilities(position: Situation, placed: Placed, terrain: Terrain) -> list[str]:
    """Each reason, with its remedy. `placed` and `terrain` are as given, repeats included."""
    unsound = [
        *_misplaced(position, placed, terrain),
        *_on_terrain(position, terrain),
        *_strangers(position),
    ]
    return unsound or [*_leaderless(position), *_out_of_turn(position)]


def _misplaced(position: Situation, placed: Placed, terrain: Terrain) -> Iterator[str]:
    if outside := [
        at for at in {*position.pieces, *position.floor, *terrain.hexes} if at not in position.grid
    ]:
        yield (
            f"a board of radius {position.radius} has no {listed(sorted(outside), 'or')}; "
            "move what is there, or raise the radius"
        )
    for at, count in Counter(at for at, _ in placed).items():
        if count > 1:
            yield f"{count} pieces stand on {at}, and a hex holds one (rule 1); keep only one"


def _on_terrain(position: Situation, terrain: Terrain) -> Iterator[str]:
    if both := in_order(terrain.buildings & terrain.water):
        yield f"the buildings and the water both list {listed(both)}; keep each hex in one list"
    for at, what in described(position.grid.terrain):
        if at in position.pieces or at in position.floor:
            thing = "piece" if at in position.pieces else "weapon"
            yield f"{at} is {what}, where no {thing} can be; move the {thing}, or clear the hex"


def _strangers(position: Situation) -> Iterator[str]:
    order = position.order
    for family, count in Counter(order).items():
        if count > 1:
            yield f"{family} is in the order of play {count} times; list each family once"
    named = dict.fromkeys([*(piece.family for piece in position.pieces.values()), position.turn])
    for family in named:
        if family not in order:
            yield f"{family} is not in the order of play; {suggestion(family, order)}"


def _leaderless(position: Situation) -> Iterator[str]:
    for family in position.order:
        own = [(at, piece.rank) for at, piece in position.pieces.items() if piece.family == family]
        dons = [at for at, rank in own if rank is DON]
        goons = [at for at, rank in own if rank is GOON]
        if len(dons) > 1:
            yield f"{family} has {len(dons)} Dons, on {listed(dons)}; a family has only one"
        if goons and not dons:
            yield (
                f"{family} has no Don, yet has goons ({', '.join(goons)}), who would have joined "
                "the killer (rule 10); add the Don, or give the goons to another family"
            )


def _out_of_turn(position: Situation) -> Iterator[str]:
    left = position.turns_left
    if not position.living:
        yield "no Don is alive, yet the game ends when one is left; add a Don"
    elif position.turn not in position.living:
        yield (
            f"{position.turn} is to move, but is beaten and so is skipped (rule 10); "
            f"give the turn to {listed(position.living, 'or')}"
        )
    elif position.clock and (left is None or len(position.living) == 1):
        yield (
            f"the clock is at {position.clock}, but it runs only while rival Dons are all that "
            "is left (rule 11); set it to 0"
        )
    elif left is not None and left < 0:
        yield (
            f"the clock is at {position.clock}, but the game ends in a stalemate at "
            f"{position.clock + left} (rule 11); set it to that or less"
        )
