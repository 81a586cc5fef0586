"""Words for players. Each is English text that remembers its parts, so a front can translate it.

Give `say` a whole sentence as a literal, with each changing part as a `{name}`. Joining, slicing or
formatting a phrase gives plain text, which stays English.
"""

import re
from collections.abc import Iterable, Mapping

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Phrase(str):
    template: str
    plural: str | None  # Its template for many, where the value `n` decides.
    context: str | None
    values: Mapping[str, object]


class Listing(str):
    """Words as prose: "a, b and c"."""

    words: tuple[object, ...]
    conjunction: str


class Name(str):
    """A family or a kind of piece, which the token files may call otherwise."""

    file: str  # "families" or "pieces".
    key: str
    ours: str  # If this is a phrase, it is the form of our own name that the sentence needs.


def say(template: str, /, **values: object) -> Phrase:
    return _phrase(template, template, None, None, values)


def say_n(one: str, many: str, n: int, /, **values: object) -> Phrase:
    """Words that depend on the number `{n}`."""
    return _phrase(one if n == 1 else many, one, many, None, {**values, "n": n})


def say_as(context: str, template: str, /, **values: object) -> Phrase:
    """Words that English uses in more than one sense. `context` tells a translator which."""
    return _phrase(template, template, None, context, values)


def listed(words: Iterable[object], conjunction: str = "and") -> Listing:
    """The words as prose: "a, b and c"."""
    given = tuple(words)
    *others, last = [str(word) for word in given] or [""]
    listing = Listing(f"{', '.join(others)} {conjunction} {last}" if others else last)
    listing.words, listing.conjunction = given, conjunction
    return listing


def named(file: str, key: str, ours: str) -> Name:
    name = Name(ours)
    name.file, name.key, name.ours = file, key, ours
    return name


def filled(template: str, values: Mapping[str, object]) -> str:
    """Unlike `format`, this lets a translator's text reach nothing but the values."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), template)


def _phrase(
    english: str, template: str, plural: str | None, context: str | None, values: dict[str, object]
) -> Phrase:
    phrase = Phrase(filled(english, values))
    phrase.template, phrase.plural, phrase.context = template, plural, context
    phrase.values = values
    return phrase
