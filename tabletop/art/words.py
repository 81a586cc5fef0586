"""Words that several pictures share."""

from collections.abc import Iterable
from itertools import groupby

from tabletop.kit import Kit
from tabletop.phrases import say_n


def players_label(kit: Kit, players: int) -> str:
    """Such as "4 players". A user's own word for them has only the one form."""
    if (word := kit.words["players"]) != kit.language.lookup("players", "words"):
        return f"{players} {word}"
    return kit.language(say_n("{n} player", "{n} players", players))


def counts_label(counts: Iterable[int]) -> str:
    """Numbers of players in no language, such as "2·5·6" or "3–6"."""
    runs = groupby(enumerate(sorted(counts)), lambda pair: pair[1] - pair[0])
    numbers = ([str(count) for _, count in run] for _, run in runs)
    return "·".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else "·".join(run) for run in numbers)


def weapon_name(kit: Kit, weapon: str) -> str:
    return kit.kinds[weapon].name if weapon in kit.kinds else kit.words[weapon]
