"""What a move did, told so that a page can act it out without knowing a rule."""

from functools import lru_cache

from tabletop.art.wars.positions import hex_tokens
from tabletop.documents import Json
from tabletop.hexes import Hex
from tabletop.wars import Move, Position, Rank
from tabletop.wars.choices import deadly_weapon, landing
from tabletop.web import pictures
from tabletop.web.table.game import Game, Moment

MOST_ACTED = 4  # A page that is further behind than this jumps to the position.
FIGURE_SCALE = 0.92  # Clear of the hex's name.


def happenings(game: Game, ply: int) -> list[Json]:
    """The moves that led to this ply, oldest first."""
    moments = game.moments[max(0, ply + 1 - MOST_ACTED) : ply + 1]
    return [happening(moment) for moment in moments if moment.last]


@lru_cache(maxsize=2048)
def happening(moment: Moment) -> Json:
    """The move that led here. `was` has each hex that it touched, as that looked before."""
    assert moment.last, "no move led to the setup"
    before, move = moment.last
    to = None if move.is_pass else landing(before.grid, move)
    recruits = _recruits(before, move, moment.position)
    touched = (move.origin, move.target, to, *recruits)
    return {
        "origin": move.origin,
        "landing": to,
        "victim": move.target if move.attack else None,
        "weapon": deadly_weapon(before, move) if move.attack else None,
        "recruits": recruits,
        "was": {at: tokens_on(before, at) for at in touched if at},
    }


def tokens_on(position: Position, at: Hex) -> Json:
    """The guns on this hex's `floor`, and its `figure` followed by any gun that it carries."""
    pile = position.floor.get(at, ())
    tokens = hex_tokens(position.pieces.get(at), pile)
    standing = (
        each._replace(**{n: round(getattr(each, n) * FIGURE_SCALE, 2) for n in ("x", "y", "size")})
        for each in tokens[len(pile) :]
    )
    return {
        "floor": list(map(pictures.placed_json, tokens[: len(pile)])),
        "figure": list(map(pictures.placed_json, standing)),
    }


def _recruits(before: Position, move: Move, after: Position) -> list[Hex]:
    """Nearest their Don first, as the news spreads."""
    goons = (
        at
        for at, piece in before.pieces.items()
        if piece.rank is Rank.GOON and piece.family not in after.living
    )
    return sorted(goons, key=lambda at: (before.grid.distance(move.target, at), at))
