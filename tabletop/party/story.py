"""A game told as the table heard it."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.party.moment import Moment
from tabletop.party.record import Record
from tabletop.party.rules import Votes
from tabletop.party.script import Script
from tabletop.party.speech import announcement, ending
from tabletop.party.views import News, PublicView, public_view, tally
from tabletop.phrases import listed


def story(record: Record, script: Script) -> Iterator[str]:
    """The lines of a sound record's story. Secrets stay out of it until the game is won."""
    view = public_view(Moment.following(replace(record, winner=record.standing.winner)))
    yield introduction(view)
    for news in view.news:
        yield ""
        if news.kind != "leave":
            yield f"{news.kind.title()} {news.number}"
        yield from (f"  {line}" for line in scene_told(news, view, script))
    yield ""
    if not view.winner:
        yield f"The game goes on with {listed(view.alive)}."
        return
    if not record.standing.victor:
        yield from (line.text for line in script.lines("decided", view.rules) if line.spoken)
    yield from (line.text for line in ending(view, script) if line.spoken)
    yield from (f"The {role}: {record.deal.holder(role)}." for role in view.optional_roles)


def introduction(view: PublicView) -> str:
    """Who is in the game, and under which rules."""
    cast = listed([f"{view.mafia} mafia", *(f"a {role}" for role in view.optional_roles)])
    return " ".join([f"{len(view.players)} players, with {cast}.", *view.rules.in_words()])


def count_told(votes: Votes) -> str:
    """A vote on one line: "Ann 2 (Bo, Cy), Bo 1 (Ann)"."""
    counts = [f"{name} {len(voters)} ({', '.join(voters)})" for name, voters in tally(votes)]
    return ", ".join(counts) or "none"


def scene_told(news: News, view: PublicView, script: Script) -> Iterator[str]:
    """One scene's votes, and what the leader said of it."""
    yield from (f"Tied: {count_told(votes)}." for votes in news.ties)
    if news.kind == "day":
        yield f"Votes: {count_told(news.votes)}."
    if news.tied and news.out:
        yield "A lot decides the tie."
    yield from (line.text for line in announcement(news, view, script) if line.spoken)
