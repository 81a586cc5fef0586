"""Private: what our games do on each platform, such as picking up, recruiting and dealing.

A play knows both a game and a platform. It extends the platform's plain table, which works without
it, and asks the rules for its numbers.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from tabletop.box import Box
from tabletop.errors import Finding
from tabletop.games.party.table import SIZES

_PLAYS = {
    "mafia-wars": (
        "wars",
        {"virtualtabletop": "WarsRoom", "vassal": "WarsModule", "tts": "WarsSave"},
    ),
    "mafia-party": (
        "party",
        {"virtualtabletop": "PartyRoom", "vassal": "PartyModule", "tts": "PartySave"},
    ),
}
_PARTY_SEATS = {"virtualtabletop": max(SIZES), "vassal": max(SIZES), "tts": min(SIZES)}


def too_few_seats(players: int, targets: Iterable[str]) -> Iterator[Finding]:
    """A warning for each of these targets whose largest party table cannot seat the players."""
    for target in targets:
        if (seats := _PARTY_SEATS.get(target, players)) < players:
            yield Finding(
                "small-table",
                f"the party game is for {players} players, but the {target} module seats {seats}; "
                "play there at several tables",
                "warning",
            )


def with_plays(box: Box) -> Box:
    """One of our own games, with what it adds to each platform."""
    game, classes = _PLAYS[box.key]
    plays: dict[str, Any] = {
        target: partial(_make, f"{__name__}.{target}.{game}", name)
        for target, name in classes.items()
    }
    plays["tabletopia"] = Path(__file__).with_name("tabletopia") / f"{game}.html"
    return replace(box, plays=plays)


def _make(module: str, name: str, *arguments: Any) -> Any:
    """A platform's code is imported only by a build for that platform."""
    return getattr(import_module(module), name)(*arguments)
