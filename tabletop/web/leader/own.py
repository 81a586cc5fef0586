"""The part of an answer that is one player's alone. It is as long for one as for another."""

from flask import json

from tabletop.documents import Json
from tabletop.party.phone_views import OwnView
from tabletop.party.phone_words import notes
from tabletop.party.script import Script
from tabletop.party.views import PublicView

SENTENCE_BYTES, CHARACTER_BYTES = 500, 12  # As JSON, where a Cyrillic letter takes 6, an emoji 12.
FIXED_SENTENCES = 5  # Room for the role, its company, its uses and the taps.


def own_part(name: str, own: OwnView, view: PublicView, words: Script) -> Json:
    seats = {player: seat for seat, player in enumerate(view.players, 1)}
    part = {
        "name": name,
        "seat": seats[name],
        "role": own.role.key,
        "notes": list(notes(own, words)),
        "taps": {question: seats.get(choice or "", 0) for question, choice in own.taps},
        "barred": own.is_barred,
    }
    return part | {"padding": " " * (_room(view) - len(json.dumps(part, separators=(",", ":"))))}


def _room(view: PublicView) -> int:
    """Enough for any role in play. It goes by what is public, or it would tell what is not."""
    nights = sum(news.kind == "night" for news in view.news)
    checks = nights if any(role.action == "check" for role in view.cast) else 0
    names = 1 + view.mafia + max((role.copies for role in view.cast), default=1) + checks
    longest = CHARACTER_BYTES * (max(map(len, view.players)) + 1)
    return (FIXED_SENTENCES + checks) * SENTENCE_BYTES + names * longest
