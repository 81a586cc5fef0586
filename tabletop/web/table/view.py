"""One moment of a game, as the page shows it. The page itself knows no rules."""

from functools import lru_cache

from tabletop.art.wars.moves import move_marks
from tabletop.art.wars.positions import threat_marks
from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.hexes import Hex
from tabletop.kit import Kit
from tabletop.phrases import listed, say
from tabletop.wars import IllegalMoveError, Move, Position, Rank, Weapon
from tabletop.wars.choices import landing
from tabletop.wars.commentary import standing, threats_told
from tabletop.wars.names import as_object, as_subject
from tabletop.wars.reach import reach
from tabletop.wars.situation import MOVES_EACH
from tabletop.web import pictures
from tabletop.web.table.game import Moment
from tabletop.web.table.happenings import happening, tokens_on
from tabletop.web.words import translated


@lru_cache(maxsize=512)
def scene(kit: Kit, moment: Moment) -> Json:
    """What every screen that has this kit shows alike, so it is worked out once."""
    position = moment.position
    outcome, left = position.outcome(), position.turns_left
    shown = {
        "ply": moment.ply,
        "turn": position.turn,
        "standing": standing(position),
        "outcome": outcome and {"winner": outcome.winner},
        "countdown": None
        if left is None or len(position.living) == 1
        else {"left": left, "of": MOVES_EACH * len(position.living)},
        "seats": [_force(kit, moment, family) for family in position.order],
        "hexes": {
            at: _hex(kit, position, at) for at in sorted({*position.pieces, *position.floor})
        },
        "lying": sorted(gun for pile in position.floor.values() for gun in pile),
        "moves": [option(position, move) for move in position.legal_moves()],
        "threats": _threats(kit, position),
        "last": moment.last and {**happening(moment), **_marks(kit, *moment.last, position)},
    }
    return {key: translated(value) for key, value in shown.items()}


def ruling(position: Position, words: str) -> Json:
    """The legal moves that some words could mean, or why there are none."""
    try:
        return {"moves": [option(position, position.resolve(words))]}
    except IllegalMoveError as error:
        moves = [option(position, move) for move in error.choices]
        return {"moves": moves, "reason": error.reason, "rule": error.rule}
    except InputError as error:
        return {"moves": [], "reason": error.phrase, "rule": None}


def option(position: Position, move: Move) -> Json:
    """A legal move, with the words for its weapon in case the page must ask."""
    held = None if move.is_pass else position.pieces[move.origin].weapon
    return {
        "text": str(move),
        **move._asdict(),
        "landing": None if move.is_pass else landing(position.grid, move),
        "weapon": _weapon_choice(held, move.take),
        "holding": move.take or held,
    }


def _weapon_choice(held: Weapon | None, taken: Weapon | None) -> str:
    if not taken:
        return say("Keep the {weapon}", weapon=as_object(held)) if held else ""
    if held is Weapon.DAGGER:
        return say("Take the {weapon}", weapon=as_object(taken))
    return say("Swap for the {weapon}", weapon=as_object(taken))


def _force(kit: Kit, moment: Moment, family: str) -> Json:
    position = moment.position
    own = [piece for piece in position.pieces.values() if piece.family == family]
    return {
        "family": family,
        "name": kit.livery(family).name,
        "goons": sum(piece.rank is Rank.GOON for piece in own),
        "weapons": sorted(piece.weapon for piece in own if piece.weapon is not Weapon.DAGGER),
        "beatenBy": moment.beaten_by.get(family),
    }


def _hex(kit: Kit, position: Position, at: Hex) -> Json:
    piece, pile = position.pieces.get(at), position.floor.get(at, ())
    guns = listed(say("a {weapon}", weapon=as_subject(gun)) for gun in pile)
    words = [say("{weapons} on the floor", weapons=guns)] if pile else []
    shown = tokens_on(position, at)
    if piece:
        label = TokenFace(piece.rank, piece.family).label(kit)
        words.insert(
            0, say("{piece} with a {weapon}", piece=label, weapon=as_subject(piece.weapon))
        )
        within = reach(position.grid, at, piece.weapon, position.pieces, position.rules)
        shown |= {"family": piece.family, "reach": within}
    return {**shown, "label": "; ".join(map(kit.language, words))}


def _threats(kit: Kit, position: Position) -> Json:
    return {
        "marks": pictures.marks(threat_marks(kit, position)),
        "words": threats_told(position),
    }


def _marks(kit: Kit, before: Position, move: Move, after: Position) -> Json:
    """What the move that led here leaves to be seen."""
    under, over = move_marks(kit, after.grid, move, played=True)
    beaten = next(iter(set(before.living) - set(after.living)), None)
    return {"beaten": beaten, "under": pictures.marks(under), "over": pictures.marks(over)}
