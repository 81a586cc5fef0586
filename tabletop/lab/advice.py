"""What the master bot makes of a position, and of a whole game. Its chances are estimates."""

from collections.abc import Mapping
from typing import NamedTuple

from tabletop.errors import RuleError
from tabletop.lab.encoding import decode, encode
from tabletop.lab.kernel.bots import address_of, think
from tabletop.lab.kernel.master import ROOT
from tabletop.lab.kernel.mind import Mind
from tabletop.lab.kernel.net import STALEMATE
from tabletop.lab.learned import learned_mind
from tabletop.lab.settings import Bot
from tabletop.wars import Move, Position, Record
from tabletop.wars.move import PASS

HINT_BUDGET = 4_000
SKIM_BUDGET = 8_000  # Shared among all the positions of a game.
CLOSE_BUDGET = 500  # For each position round a move that the skim picked out.
SHORTLIST = 3  # For each turning point that is asked for.
LEAST_SWING = 0.1
LEAST_MISTAKE = 0.05  # What a move must cost its family before another is called better.

Chances = Mapping[str, float]
"""Each family's chance to win, from 0 to 1. What is left is the chance of a stalemate."""


class Hint(NamedTuple):
    """A good move, and how things stand if it is made."""

    move: Move
    chances: Chances


class TurningPoint(NamedTuple):
    """A move that changed the chances."""

    ply: int
    """From 1, so `record.up_to(ply)` ends with this move."""
    mover: str
    move: Move
    before: Chances
    after: Chances
    better: Move | None

    @property
    def swing(self) -> float:
        """The most that any family gained or lost."""
        return max(abs(self.after[family] - chance) for family, chance in self.before.items())


def hint(position: Position) -> Hint:
    """The move to make here. The same position gives the same hint."""
    if outcome := position.outcome():
        raise RuleError(f"there is no move to make: {outcome}")
    return _ponder(position, learned_mind(position.grid), HINT_BUDGET)


def turning_points(record: Record, most: int = 3) -> list[TurningPoint]:
    """The moves that changed the chances most, in the order of play. There may be none."""
    positions, mind = list(record.positions()), learned_mind(record.start.grid)

    def weighed(plies: list[int], budget: int) -> list[TurningPoint]:
        wanted = {*plies, *(ply - 1 for ply in plies)}
        hints = {ply: _ponder(positions[ply], mind, budget) for ply in wanted}
        points = [
            _point(ply, positions[ply - 1].turn, record.moves[ply - 1], hints) for ply in plies
        ]
        return sorted(points, key=lambda point: -point.swing)

    glance = min(1 + SKIM_BUDGET // len(positions), CLOSE_BUDGET)
    skimmed = weighed(list(range(1, len(positions))), glance)
    points = weighed([point.ply for point in skimmed[: SHORTLIST * most]], CLOSE_BUDGET)
    return sorted(point for point in points[:most] if point.swing >= LEAST_SWING)


def _point(ply: int, mover: str, move: Move, hints: Mapping[int, Hint]) -> TurningPoint:
    (best, before), (_, after) = hints[ply - 1], hints[ply]
    is_mistake = best != move and before[mover] - after[mover] >= LEAST_MISTAKE
    return TurningPoint(ply, mover, move, before, after, best if is_mistake else None)


def _ponder(position: Position, mind: Mind, budget: int) -> Hint:
    if outcome := position.outcome():
        return Hint(PASS, {family: float(family == outcome.winner) for family in position.order})
    mind["dice"] = 0
    move = think(address_of(Bot.MASTER), encode(position), mind, budget)
    root = mind["lines"][ROOT]
    lines = mind["lines"][root["first_child"] :][: root["children"]]
    (chances,) = lines["chances"][lines["move"] == move].astype(float)
    shares = chances / chances[: STALEMATE + 1].sum()  # Delay is no result.
    return Hint(
        decode(move, position.grid), dict(zip(position.order, shares.tolist(), strict=False))
    )
