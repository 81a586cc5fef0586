"""Taking back one edit, while keeping whatever other tabs have done since."""

from collections import Counter
from dataclasses import replace
from typing import TypeVar

from tabletop.errors import RuleError
from tabletop.hexes import Terrain
from tabletop.wars.layout import Layout, Setup
from tabletop.wars.starts import Start, starts
from tabletop.web.studio.edits import reseated
from tabletop.web.studio.things import holding

Value = TypeVar("Value")

CLASH = "another tab has since changed the same part of the board, so that edit stays as it is"


def reverted(now: Layout, before: Layout, after: Layout) -> Layout:
    """The layout as it is `now`, less the edit that turned `before` into `after`."""
    if now == after:
        return before
    both_moved = _placed(before) != _placed(after) != _placed(now)
    if both_moved and not before.radius == after.radius == now.radius:
        raise RuleError(CLASH)  # A hex's name means another place on a board of another size.
    seats = {
        players: _value(*(_seats(layout, players) for layout in (now, before, after)))
        for players in sorted({*now.setups, *before.setups}, reverse=True)
    }
    frame = replace(
        now,
        name=_value(now.name, before.name, after.name),
        radius=_value(now.radius, before.radius, after.radius),
        setups={
            n: Setup(families, (), ()) for n, families in seats.items() if families is not None
        },
    )
    things = _things(*map(_placed, (now, before, after)))
    kinds = (frozenset(t.at for t in things if t.kind == kind) for kind in Terrain._fields)
    layout = holding(replace(frame, terrain=Terrain(*kinds)), list(things.elements()))
    if _placed(layout) != things or not layout.setups or not layout.families:
        raise RuleError(CLASH)  # Something would go with the Don or the setup that it belongs to.
    return reseated(layout)


def _value(now: Value, before: Value, after: Value) -> Value:
    if before == after:
        return now
    if now != after:
        raise RuleError(CLASH)
    return before


def _things(now: Counter[Start], before: Counter[Start], after: Counter[Start]) -> Counter[Start]:
    leaving, returning, newcomers = after - before, before - after, now - after
    if leaving - now or any(_meet(one, other) for one in returning for other in newcomers):
        raise RuleError(CLASH)
    return now - leaving + returning


def _meet(one: Start, other: Start) -> bool:
    """Whether they want one hex in one setup, or are both the Don of one family."""
    apart = one.players and other.players and one.players != other.players
    two_dons = one.kind == other.kind == "don" and one.family == other.family
    return two_dons or (one.at == other.at and not apart)


def _placed(layout: Layout) -> Counter[Start]:
    """Terrain too, since it and a token cannot have one hex."""
    terrain = (Start(kind, at) for kind, hexes in layout.terrain._asdict().items() for at in hexes)
    return Counter([*starts(layout), *terrain])


def _seats(layout: Layout, players: int) -> tuple[str, ...] | None:
    return layout.setups[players].families if players in layout.setups else None
