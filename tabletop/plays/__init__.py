"""Private: what our games do on each platform, such as picking up, recruiting and dealing.

A play knows both a game and a platform. It extends the platform's plain table, which works without
it, and asks the rules for its numbers.
"""

from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from tabletop.box import Box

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
