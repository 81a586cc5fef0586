"""Players' names: any script, matched regardless of case, spacing and Unicode form."""

import re
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from tabletop.errors import InputError
from tabletop.phrases import say

MAX_LENGTH = 100

# Controls, which a terminal would obey, and marks that turn the text after a name around.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SPACELESS = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
# Chat programs add these: marks of direction, word joiners, and letters that are blank.
_INVISIBLE = re.compile(
    r"[\u00ad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_BLANK = re.compile(r"[\u2800\u3164\uffa0]")
# These shape the letter or emoji beside them, and are nothing on their own.
_SHAPERS = r"[\u200c\u200d\ufe00-\ufe0f]"
_STRAY_SHAPERS = re.compile(rf"(?<!\S){_SHAPERS}+|(?<=[!-~])[\u200c\u200d]+")


def visible(text: str) -> str:
    """The text without the characters that cannot be seen."""
    return _STRAY_SHAPERS.sub("", _BLANK.sub(" ", _INVISIBLE.sub("", text)))


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    key = _spelling(re.sub(_SHAPERS, "", visible(name)))
    # Turkish gives i and its dotless twin each a capital of its own, and others give both "I".
    return key.replace("i\u0307", "i").replace("\u0131", "i")


def roster(names: Iterable[str]) -> tuple[str, ...]:
    """The names as they will be shown. A stored game may hold any that are spelt differently."""
    return _distinct(names, _spelling)


def new_roster(names: Iterable[str]) -> tuple[str, ...]:
    """The same for names that have just been given, refusing any two that could be one."""
    return _distinct(map(visible, names), name_key)


def find(name: str, players: Iterable[str]) -> str | None:
    """The player who goes by this name, if there is one."""
    alike = [player for player in players if name_key(player) == name_key(name)]
    return min(alike, key=lambda player: _spelling(player) != _spelling(name), default=None)


def player_named(name: str, players: Sequence[str]) -> str:
    """The player who goes by this name."""
    if player := find(name, players):
        return player
    raise InputError(no_such_player(name, players))


def no_such_player(name: str, players: Iterable[str]) -> str:
    by_key = {name_key(player): player for player in players}
    close = get_close_matches(name_key(name[:MAX_LENGTH]), by_key, n=1)
    typed = repr(name[:MAX_LENGTH])
    if not close:
        return say("no player is called {typed}; check the list of players", typed=typed)
    meant = repr(by_key[close[0]])
    return say("no player is called {typed}; did you mean {name}?", typed=typed, name=meant)


def _spelling(name: str) -> str:
    folded = normalize("NFKC", normalize("NFKC", _SPACELESS.sub("", name)).casefold())
    return " ".join(folded.split())


def _distinct(names: Iterable[str], key_of: Callable[[str], str]) -> tuple[str, ...]:
    typed: dict[str, str] = {}
    for place, name in enumerate(names, 1):
        _check_name(" ".join(name.split()), place)
        if (key := key_of(name)) in typed:
            raise InputError(
                say(
                    "{one} and {other} count as the same name; add an initial to one",
                    one=repr(typed[key]),
                    other=repr(name),
                )
            )
        typed[key] = name
    return tuple(" ".join(name.split()) for name in typed.values())


def _check_name(name: str, place: int) -> None:
    if len(name) > MAX_LENGTH:
        raise InputError(
            say(
                "name {place}, {name}..., is over {most} characters; shorten it",
                place=place,
                name=repr(name[:20]),
                most=MAX_LENGTH,
            )
        )
    if _UNSAFE.search(name):
        raise InputError(
            say(
                "name {place}, {name}, has a control character; type it again",
                place=place,
                name=repr(name),
            )
        )
    if not _spelling(name):
        raise InputError(say("name {place} is empty; fill it in or take it out", place=place))
