"""Players' names: any script, matched regardless of case, spacing and Unicode form."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from tabletop.errors import InputError

MAX_LENGTH = 100

# Controls, which a terminal would obey, and marks that turn the text after a name around.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    folded = normalize("NFKC", normalize("NFKC", _INVISIBLE.sub("", name)).casefold())
    return " ".join(folded.split())


def roster(names: Iterable[str]) -> tuple[str, ...]:
    """The names as they will be shown, refusing any two that would match."""
    typed: dict[str, str] = {}
    for place, name in enumerate(names, 1):
        _check_name(" ".join(name.split()), place)
        if (key := name_key(name)) in typed:
            raise InputError(
                f"{typed[key]!r} and {name!r} count as the same name; add an initial to one"
            )
        typed[key] = name
    return tuple(" ".join(name.split()) for name in typed.values())


def find(name: str, players: Iterable[str]) -> str | None:
    """The player who goes by this name, if there is one."""
    key = name_key(name)
    return next((player for player in players if name_key(player) == key), None)


def player_named(name: str, players: Sequence[str]) -> str:
    """The player who goes by this name."""
    if player := find(name, players):
        return player
    raise InputError(no_such_player(name, players))


def no_such_player(name: str, players: Iterable[str]) -> str:
    by_key = {name_key(player): player for player in players}
    close = get_close_matches(name_key(name[:MAX_LENGTH]), by_key, n=1)
    remedy = f"did you mean {by_key[close[0]]!r}?" if close else "check the list of players"
    return f"no player is called {name[:MAX_LENGTH]!r}; {remedy}"


def _check_name(name: str, place: int) -> None:
    if len(name) > MAX_LENGTH:
        raise InputError(
            f"name {place}, {name[:20]!r}..., is over {MAX_LENGTH} characters; shorten it"
        )
    if _UNSAFE.search(name):
        raise InputError(f"name {place}, {name!r}, has a control character; type it again")
    if not name_key(name):
        raise InputError(f"name {place} is empty; fill it in or take it out")
