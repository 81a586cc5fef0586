"""Words that several pictures share."""

from tabletop.kit import Kit
from tabletop.phrases import say_n


def players_label(kit: Kit, players: int) -> str:
    """Such as "4 players". A user's own word for them has only the one form."""
    if (word := kit.words["players"]) != kit.language.lookup("players", "words"):
        return f"{players} {word}"
    return kit.language(say_n("{n} player", "{n} players", players))


def weapon_name(kit: Kit, weapon: str) -> str:
    return kit.kinds[weapon].name if weapon in kit.kinds else kit.words[weapon]
