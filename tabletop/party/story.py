"""A game told as the table heard it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from tabletop.party.moment import Moment
from tabletop.party.record import Record
from tabletop.party.roles import Role
from tabletop.party.rules import Votes, vote_counts
from tabletop.party.script import Script
from tabletop.party.speech import announcement, ending
from tabletop.party.views import News, PublicView, public_view, tally
from tabletop.phrases import listed, say, say_as, say_n


def story(record: Record, script: Script) -> Iterator[str]:
    """The lines of a sound record's story. Secrets stay out of it until the game is won."""
    view = public_view(Moment.following(replace(record, winner=record.standing.winner)))
    script, language = script.with_roles(view.cast), script.language
    yield introduction(view, script)
    for news in view.news:
        yield ""
        if news.kind != "leave":
            yield language(scene_title(news))
        yield from (f"  {language(line)}" for line in scene_told(news, view, script))
    yield ""
    if not view.winner:
        yield language(say("The game goes on with {names}.", names=listed(view.alive)))
        return
    if not record.standing.victor:
        yield from (line.text for line in script.lines("decided", view.rules) if line.spoken)
    yield from (line.text for line in ending(view, script) if line.spoken)
    for role in view.cast:
        holders = listed(record.deal.holding(role))
        yield language(say("The {role}: {name}.", role=script.word(role), name=holders))


def introduction(view: PublicView, script: Script) -> str:
    """Who is in the game, and under which rules."""
    mafia: str = say_n("{n} mafia", "{n} mafia", view.mafia)
    if family := [_counted(role, script) for role in view.cast if role.side == "mafia"]:
        mafia = say("{mafia} (among them {roles})", mafia=mafia, roles=listed(family))
    cast = listed([mafia, *(_counted(role, script) for role in view.cast if role.side != "mafia")])
    table = say_n(
        "{n} player, with {cast}.", "{n} players, with {cast}.", len(view.players), cast=cast
    )
    return " ".join(map(script.language, [table, *view.rules.in_words()]))


def _counted(role: Role, script: Script) -> str:
    word = script.word(role)
    if role.copies > 1:
        return say("{n} × {role}", n=role.copies, role=word)
    return f"a {word}" if word == role.key else word  # Only our English names are their keys.


def scene_title(news: News) -> str:
    day = say("Day {number}", number=news.number)
    return day if news.kind == "day" else say("Night {number}", number=news.number)


def count_told(votes: Votes, weights: Mapping[str, int] | None = None) -> str:
    """A vote on one line: "Ann 2 (Bo, Cy), Bo 1 (Ann)". Without `weights` it counts hands."""
    totals = vote_counts(votes, weights)
    ranked = sorted(tally(votes), key=lambda each: -totals[each[0]])
    counts = [f"{name} {totals[name]} ({', '.join(voters)})" for name, voters in ranked]
    return ", ".join(counts) or say_as("votes", "none")


def scene_told(news: News, view: PublicView, script: Script) -> Iterator[str]:
    """One scene's votes, and what the leader said of it."""
    weights = {name: role.votes for name, role in view.roles.items()}  # Known only at the end.
    yield from (say("Tied: {votes}.", votes=count_told(votes, weights)) for votes in news.ties)
    if news.kind == "day":
        yield say("Votes: {votes}.", votes=count_told(news.votes, weights))
    if news.tied and news.out:
        yield say("A lot decides the tie.")
    yield from (line.text for line in announcement(news, view, script) if line.spoken)
