"""What every screen may show. All of it comes from the public view."""

from functools import lru_cache
from time import time

from tabletop.documents import Json
from tabletop.kit import Kit
from tabletop.party.phone_views import table_view
from tabletop.party.script import Script
from tabletop.party.sitting import Sitting
from tabletop.party.speech import ending, latest_news, phase
from tabletop.party.story import introduction, scene_title, scene_told
from tabletop.party.views import News, PublicView, public_view, tally
from tabletop.phrases import listed, say
from tabletop.web.leader.evenings import EveningTable
from tabletop.web.site import site


def script() -> Script:
    return _script(site().kit)


def table_knows(table: EveningTable) -> Json:
    """The values for a template that anyone may see."""
    view = table_view(game).table if (game := table.phone_game) else public_view(table.lead.now)
    words = script().with_roles(view.cast)
    return {
        "view": view,
        "words": words,
        "round": table.round,
        "table_number": table.number if len(table.tables) > 1 else None,
        "phase": phase(view, words),
        "title": words.passages[view.step].title if view.step != "deal" else say("The deal"),
        "announced": _announced(view, words),
        "introduction": introduction(view, words),
        "story": [_scene(news, view, words) for news in view.news],
        "tally": dict(tally(view.votes)),
        "last_tally": tally(view.news[-1].votes) if view.news else [],
        "scores": table.overview.scores,
        "uncounted": sorted({number for number, _ in table.overview.unread}),
        "moves": table.overview.moves if view.step == "deal" else {},
        "results": _results(table, view),
    }


def clock(table: EveningTable) -> Json | None:
    """The leader's timer while the table talks, or the deadline of a step that the server leads."""
    now, timer = time(), table.lead.timer
    if game := table.phone_game:
        deadline = game.deadline
        left, length, running = deadline.left(now), deadline.length, deadline.is_running(now)
    else:
        left, length, running = timer.left(now), timer.length, timer.running
    is_timed = length if game else table.lead.now.step == "day"
    return {"left": round(left, 1), "length": length, "running": running} if is_timed else None


def _scene(news: News, view: PublicView, words: Script) -> tuple[str | None, str]:
    """Its title, if it has one, and what was told of it."""
    title = None if news.kind == "leave" else scene_title(news)
    return title, " ".join(map(words.language, scene_told(news, view, words)))


def _results(table: EveningTable, view: PublicView) -> list[str]:
    """How other games stand: at a deal the round before, and at the end the other tables."""
    if view.step == "deal" and table.round > 1:
        games, last = table.evening.rounds[-2], table.round - 1
        if not games[1:]:
            return [_result(say("Round {round}", round=last), games[0], stopped=True)]
        return [
            _result(say("Round {round}, table {table}", round=last, table=n), game, stopped=True)
            for n, game in enumerate(games, 1)
        ]
    others = [n for n in table.tables if n != table.number and view.step == "end"]
    return [_result(say("Table {table}", table=n), table.games[n - 1]) for n in others]


def _result(name: str, game: Sitting, stopped: bool = False) -> str:
    if game.problem:
        return say("{game}: its record cannot be read.", game=name)
    if not game.winner:
        return (
            say("{game}: stopped.", game=name)
            if stopped
            else say("{game}: still playing.", game=name)
        )
    mafia = listed(game.deal.mafia)
    if game.winner == "nobody":
        return say("{game}: nobody was left. Mafia: {names}.", game=name, names=mafia)
    if game.winner == "mafia":
        return say("{game}: the mafia won. Mafia: {names}.", game=name, names=mafia)
    return say("{game}: the normal people won. Mafia: {names}.", game=name, names=mafia)


def _announced(view: PublicView, words: Script) -> list[str]:
    """The news that a shared screen repeats. At night it has none, and so stays still."""
    if view.step == "end":
        lines = ending(view, words)
    elif view.step in ("verdict", "morning"):
        lines = latest_news(view, words)
    elif view.step in ("tie", "decided"):
        lines = words.lines(view.step, view.rules, names=words.listed(view.tied))
    else:
        lines = []
    return [line.text for line in lines if line.spoken]


@lru_cache(maxsize=8)
def _script(kit: Kit) -> Script:
    return Script.load(kit.folder, kit.language)
