"""Small party games for tests. Players are letters, and "A>B C>B" is two votes for B."""

import json
from random import Random

from tabletop.party import HouseRules, Record
from tabletop.party.deal import Deal
from tabletop.party.lead import Lead
from tabletop.party.roles import built_in
from tabletop.party.rules import CHOICES


def votes(text):
    return dict(pair.split(">") for pair in text.split())


def day(cast="", out=None, **more):
    return {"kind": "day", "votes": votes(cast), "out": out, **more}


def night(signals="", out=None, **more):
    return {"kind": "night", "votes": votes(signals), "out": out, **more}


def record(*scenes, players="ABCDEFG", mafia="AB", **more):
    return {"format": 1, "players": [*players], "mafia": [*mafia], "scenes": [*scenes], **more}


def saved(folder, data):
    path = folder / "game.json"
    path.write_text(data if isinstance(data, str) else json.dumps(data), encoding="utf-8")
    return path


def dealt(players, mafia, **holders):
    """A deal in which each of our roles named has one holder, or a list of them."""
    lists = {key: [held] if isinstance(held, str) else held for key, held in holders.items()}
    pairs = [(name, built_in()[key]) for key, names in lists.items() for name in names]
    return Deal.named(players, mafia, pairs)


def led(entries="", players="ABCDEFG", mafia="AB", **more):
    """A game at its first day or night, and then after entries such as "next, vote A B".

    `more` has house rules, and the holders of roles.
    """
    rules = HouseRules(**{key: more.pop(key) for key in CHOICES if key in more})
    lead = Lead.begin(Record(dealt(players, mafia, **more), rules))
    return then(lead, f"next, next, {entries}")


def then(lead, entries):
    for words in filter(None, map(str.split, entries.split(","))):
        lead = lead.advance(Random(0)) if words == ["next"] else lead.enter(*words)
    return lead
