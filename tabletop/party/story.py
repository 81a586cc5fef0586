"""A game told as the table heard it."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.language import Language
from tabletop.party.moment import Moment
from tabletop.party.record import Record
from tabletop.party.rules import Votes
from tabletop.party.script import Script
from tabletop.party.speech import announcement, ending
from tabletop.party.views import News, PublicView, public_view, tally
from tabletop.party.wording import ROLE_NAMES
from tabletop.phrases import listed, say, say_as, say_n


def story(record: Record, script: Script) -> Iterator[str]:
    """The lines of a sound record's story. Secrets stay out of it until the game is won."""
    view = public_view(Moment.following(replace(record, winner=record.standing.winner)))
    language = script.language
    yield introduction(view, language)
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
    for role in view.optional_roles:
        holder = record.deal.holder(role)
        yield language(say("The {role}: {name}.", role=ROLE_NAMES[role], name=holder))


def introduction(view: PublicView, language: Language) -> str:
    """Who is in the game, and under which rules."""
    helpers = [say("a {role}", role=ROLE_NAMES[role]) for role in view.optional_roles]
    cast = listed([say_n("{n} mafia", "{n} mafia", view.mafia), *helpers])
    table = say_n(
        "{n} player, with {cast}.", "{n} players, with {cast}.", len(view.players), cast=cast
    )
    return " ".join(map(language, [table, *view.rules.in_words()]))


def scene_title(news: News) -> str:
    day = say("Day {number}", number=news.number)
    return day if news.kind == "day" else say("Night {number}", number=news.number)


def count_told(votes: Votes) -> str:
    """A vote on one line: "Ann 2 (Bo, Cy), Bo 1 (Ann)"."""
    counts = [f"{name} {len(voters)} ({', '.join(voters)})" for name, voters in tally(votes)]
    return ", ".join(counts) or say_as("votes", "none")


def scene_told(news: News, view: PublicView, script: Script) -> Iterator[str]:
    """One scene's votes, and what the leader said of it."""
    yield from (say("Tied: {votes}.", votes=count_told(votes)) for votes in news.ties)
    if news.kind == "day":
        yield say("Votes: {votes}.", votes=count_told(news.votes))
    if news.tied and news.out:
        yield say("A lot decides the tie.")
    yield from (line.text for line in announcement(news, view, script) if line.spoken)
