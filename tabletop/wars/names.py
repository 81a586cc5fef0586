"""Families, figures and weapons as prose names them. The token files may call them otherwise."""

from functools import lru_cache

from tabletop.phrases import Name, Phrase, named, say_as
from tabletop.wars.pieces import DAGGER, DON, GOON, PISTOL, SNIPER, Piece, Rank, Weapon

_OPENING = {DON: say_as("opening a sentence", "Don"), GOON: say_as("opening a sentence", "goon")}
_SUBJECTS: dict[Rank | Weapon, Phrase] = {
    DON: say_as("subject", "Don"),
    GOON: say_as("subject", "goon"),
    # Translators: a weapon takes its article with it, if that depends on the weapon.
    DAGGER: say_as("subject", "dagger"),
    PISTOL: say_as("subject", "pistol"),
    SNIPER: say_as("subject", "sniper"),
}
_OBJECTS: dict[Rank | Weapon, Phrase] = {
    DON: say_as("object", "Don"),
    GOON: say_as("object", "goon"),
    DAGGER: say_as("object", "dagger"),
    PISTOL: say_as("object", "pistol"),
    SNIPER: say_as("object", "sniper"),
}


def family_name(family: str, *, opening: bool = False) -> Name:
    return named("families", family, family[:1].upper() + family[1:] if opening else family)


def as_subject(kind: Rank | Weapon) -> Name:
    return named("pieces", kind, _SUBJECTS[kind])


def as_object(kind: Rank | Weapon) -> Name:
    return named("pieces", kind, _OBJECTS[kind])


@lru_cache
def actor(piece: Piece) -> Phrase:
    """A piece that opens a sentence: "The blue goon"."""
    rank, family = named("pieces", piece.rank, _OPENING[piece.rank]), family_name(piece.family)
    return say_as("opening a sentence", "The {family} {rank}", family=family, rank=rank)


def called(piece: Piece) -> Phrase:
    """A piece within a sentence: "the blue goon", "the pink Don"."""
    rank, family = as_subject(piece.rank), family_name(piece.family)
    return say_as("subject", "the {family} {rank}", family=family, rank=rank)


def victim(piece: Piece) -> Phrase:
    """The same, when something is done to it."""
    rank, family = as_object(piece.rank), family_name(piece.family)
    return say_as("object", "the {family} {rank}", family=family, rank=rank)
