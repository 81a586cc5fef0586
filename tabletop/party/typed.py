"""What a leader types, read as players: names, their beginnings, or seat numbers."""

import re
from collections.abc import Sequence

from tabletop.errors import InputError
from tabletop.party.names import find, name_key, no_such_player
from tabletop.phrases import listed, say


def player_typed(text: str, players: Sequence[str]) -> str:
    """The one player meant. A name wins over a seat number, should they look alike."""
    if player := find(text, players):
        return player
    key = name_key(text)
    if not key:
        raise InputError(say("a player is missing; give a name or a seat number"))
    if re.fullmatch(r"\d{1,9}", key):
        if not 1 <= int(key) <= len(players):
            raise InputError(
                say(
                    "there is no seat {seat}; the seats are 1 to {last}",
                    seat=key,
                    last=len(players),
                )
            )
        return players[int(key) - 1]
    begun = [player for player in players if name_key(player).startswith(key)]
    if len(begun) > 1:
        typed, names = repr(text.strip()), listed(begun, "or")
        raise InputError(say("{typed} could be {names}; type more of it", typed=typed, names=names))
    if not begun:
        raise InputError(no_such_player(text.strip(), players))
    return begun[0]


def players_typed(text: str, players: Sequence[str]) -> list[str]:
    """The players in a line, set apart by commas or else by spaces."""
    if player := find(text, players):
        return [player]
    parts = text.split(",") if "," in text else _phrases(text.split(), players)
    return list(dict.fromkeys(player_typed(part, players) for part in parts if part.strip()))


def _phrases(words: list[str], players: Sequence[str]) -> list[str]:
    """The words, with those joined again that make one player's name."""
    longest = max(len(player.split()) for player in players)
    phrases = []
    while words:
        whole = (n for n in range(longest, 1, -1) if find(" ".join(words[:n]), players))
        length = next(whole, 1)
        phrases.append(" ".join(words[:length]))
        words = words[length:]
    return phrases
