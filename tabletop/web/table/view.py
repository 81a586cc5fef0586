"""A game as the page shows it, at any ply. The page itself knows no rules."""

from tabletop.art.wars.moves import move_marks
from tabletop.art.wars.positions import hex_tokens, threat_marks
from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json
from tabletop.hexes import Hex
from tabletop.phrases import listed, say
from tabletop.wars import Move, Position, Rank, Weapon
from tabletop.wars.choices import landing
from tabletop.wars.commentary import narrate, standing, threats_told
from tabletop.wars.names import as_object, as_subject
from tabletop.wars.reach import reach
from tabletop.wars.situation import MOVES_EACH
from tabletop.web import pictures
from tabletop.web.site import site
from tabletop.web.table.game import PERSON, Game


def view(game: Game, ply: int) -> Json:
    past = game.up_to(ply)
    position, record = past.record.position, game.record
    outcome, left = position.outcome(), position.turns_left
    choosing = ply == game.plies and not game.bot_to_move
    return {
        "stage": pictures.stage(record.layout),
        "first": record.start.turn,
        "rules": record.start.rules.names(),
        "ply": ply,
        "plies": game.plies,
        "turn": position.turn,
        "bot": game.bot_to_move,
        "undo": game.undo_ply is not None,
        "redo": bool(game.undone),
        "standing": standing(position),
        "outcome": outcome and {"winner": outcome.winner},
        "countdown": None
        if left is None or len(position.living) == 1
        else {"left": left, "of": MOVES_EACH * len(position.living)},
        "seats": [_seat(past, family) for family in position.order],
        "hexes": {at: _hex(position, at) for at in sorted({*position.pieces, *position.floor})},
        "lying": sorted(gun for pile in position.floor.values() for gun in pile),
        "moves": [option(position, move) for move in position.legal_moves() if choosing],
        "threats": _threats(position),
        "last": _last(past) if ply else None,
        "log": [
            {"family": before.turn, "move": str(move), "story": narrate(before, move)}
            for before, move in zip(game.positions, record.moves, strict=False)
        ],
    }


def option(position: Position, move: Move) -> Json:
    """A legal move, with the words for its weapon in case the page must ask."""
    held = None if move.is_pass else position.pieces[move.origin].weapon
    return {
        "text": str(move),
        **move._asdict(),
        "weapon": _weapon_choice(held, move.take),
        "holding": move.take or held,
    }


def _weapon_choice(held: Weapon | None, taken: Weapon | None) -> str:
    if not taken:
        return say("Keep the {weapon}", weapon=as_object(held)) if held else ""
    if held is Weapon.DAGGER:
        return say("Take the {weapon}", weapon=as_object(taken))
    return say("Swap for the {weapon}", weapon=as_object(taken))


def _seat(game: Game, family: str) -> Json:
    position = game.record.position
    own = [piece for piece in position.pieces.values() if piece.family == family]
    present = (before.turn for before in reversed(game.positions) if family in before.living)
    return {
        "family": family,
        "name": site().kit.livery(family).name,
        "sitter": game.bots.get(family, PERSON),
        "goons": sum(piece.rank is Rank.GOON for piece in own),
        "weapons": sorted(piece.weapon for piece in own if piece.weapon is not Weapon.DAGGER),
        "beatenBy": None if family in position.living else next(present),
    }


def _hex(position: Position, at: Hex) -> Json:
    piece, pile = position.pieces.get(at), position.floor.get(at, ())
    tokens = list(map(pictures.placed_json, hex_tokens(piece, pile)))
    guns = listed(say("a {weapon}", weapon=as_subject(gun)) for gun in pile)
    words = [say("{weapons} on the floor", weapons=guns)] if pile else []
    shown: Json = {"floor": tokens[: len(pile)], "figure": tokens[len(pile) :]}
    if piece:
        label = TokenFace(piece.rank, piece.family).label(site().kit)
        words.insert(
            0, say("{piece} with a {weapon}", piece=label, weapon=as_subject(piece.weapon))
        )
        within = reach(position.grid, at, piece.weapon, position.pieces, position.rules)
        shown |= {"family": piece.family, "reach": within}
    return {**shown, "label": "; ".join(map(site().kit.language, words))}


def _threats(position: Position) -> Json:
    return {
        "marks": pictures.marks(threat_marks(site().kit, position)),
        "words": threats_told(position),
    }


def _last(game: Game) -> Json:
    """The move that led here, for the page to mark and to animate."""
    (before, after), move = game.positions[-2:], game.record.moves[-1]
    under, over = move_marks(site().kit, after.grid, move, played=True)
    beaten = set(before.living) - set(after.living)
    return {
        "origin": move.origin,
        "landing": None if move.is_pass else landing(after.grid, move),
        "victim": move.target if move.attack else None,
        "recruits": [
            at
            for at, piece in before.pieces.items()
            if piece.family in beaten and piece.rank is Rank.GOON
        ],
        "beaten": next(iter(beaten), None),
        "under": pictures.marks(under),
        "over": pictures.marks(over),
    }
