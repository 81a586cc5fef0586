"""Names that differ to a computer, but that a player could take for one another on a phone."""

import re
from unicodedata import category, normalize

from tabletop.party.names import visible

# The letters of each group look the same: Latin, Cyrillic and Greek, and two digits.
_GROUPS = (
    "AАΑ BВΒ CС EЕΕ HНΗ IІΙӀl1 JЈ KКΚ MМΜ NΝ OОΟ0 PРΡ SЅ TТΤ XХΧ YУΥ ZΖ "  # noqa: RUF001
    "aаα cс eе hһ iіıι jј kкκ oоο pрρ sѕ uυ vν xх yу"  # noqa: RUF001
)
_SHAPES = {letter: group[0] for group in _GROUPS.split() for letter in group}
_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")  # Other marks are vowels, as in Hindi.


def look_alike(one: str, other: str) -> bool:
    """Whether they differ only in case, accents, spaces, punctuation or letters of one shape."""
    ones, others = _letters(one), _letters(other)
    return len(ones) == len(others) and all(map(_same_shape, ones, others))


def _letters(name: str) -> str:
    plain = _ACCENTS.sub("", normalize("NFKD", visible(name)))
    return "".join(each for each in plain if category(each)[0] not in "PZC") or plain


def _same_shape(one: str, other: str) -> bool:
    return one.casefold() == other.casefold() or _SHAPES.get(one, one) == _SHAPES.get(other, other)
