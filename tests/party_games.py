"""Small party games for tests. Players are letters, and "A>B C>B" is two votes for B."""

import json
from random import Random

from tabletop.party import HouseRules, Record
from tabletop.party.deal import Deal
from tabletop.party.lead import Lead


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


def led(entries="", players="ABCDEFG", mafia="AB", detective=None, doctor=None, **rules):
    """A game at its first day or night, and then after entries such as "next, vote A B"."""
    lead = Lead.begin(Record(Deal.named(players, mafia, detective, doctor), HouseRules(**rules)))
    return then(lead, f"next, next, {entries}")


def then(lead, entries):
    for words in filter(None, map(str.split, entries.split(","))):
        lead = lead.advance(Random(0)) if words == ["next"] else lead.enter(*words)
    return lead
