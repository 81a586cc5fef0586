"""What every screen may show. All of it comes from the public view."""

from functools import lru_cache
from pathlib import Path
from time import time

from tabletop.documents import Json
from tabletop.party.lead import Lead
from tabletop.party.rules import most_voted
from tabletop.party.script import Script
from tabletop.party.sitting import Sitting
from tabletop.party.speech import ending, latest_news, phase
from tabletop.party.story import introduction, scene_told
from tabletop.party.views import PublicView, public_view, tally
from tabletop.phrases import listed
from tabletop.web.leader.evenings import EveningTable
from tabletop.web.site import site


def script() -> Script:
    return _script(site().kit.folder)


def table_knows(table: EveningTable, lead: Lead) -> Json:
    """The values for a template that anyone may see."""
    view, words = public_view(lead.now), script()
    return {
        "view": view,
        "round": table.round,
        "table_number": table.number if len(table.tables) > 1 else None,
        "phase": phase(view, words),
        "title": words.passages[view.step].title if view.step != "deal" else "The deal",
        "announced": _announced(view, words),
        "introduction": introduction(view),
        "story": [(news, list(scene_told(news, view, words))) for news in view.news],
        "tally": dict(tally(view.votes)),
        "last_tally": tally(view.news[-1].votes) if view.news else [],
        "scores": table.evening.scoreboard(),
        "uncounted": sorted({number for number, _ in table.evening.unread()}),
        "moves": table.evening.moves() if view.step == "deal" else {},
        "results": _results(table, view),
    }


def clock(lead: Lead) -> Json | None:
    """The timer, while the table talks."""
    if lead.now.step != "day":
        return None
    timer = lead.timer
    return {"left": timer.left(time()), "length": timer.length, "running": timer.running}


def _results(table: EveningTable, view: PublicView) -> list[tuple[str, str]]:
    """How other games stand: at a deal the round before, and at the end the other tables."""
    if view.step == "deal" and table.round > 1:
        games = table.evening.rounds[-2]
        name = f"Round {table.round - 1}" + (", table {}" if games[1:] else "")
        return [(name.format(n), _result(game, "stopped")) for n, game in enumerate(games, 1)]
    others = [n for n in table.tables if n != table.number and view.step == "end"]
    return [(f"Table {n}", _result(table.games[n - 1], "still playing")) for n in others]


def _result(game: Sitting, unfinished: str) -> str:
    if not game.winner:
        return "its record cannot be read." if game.problem else f"{unfinished}."
    side = "mafia" if game.winner == "mafia" else "normal people"
    return f"the {side} won. Mafia: {listed(game.deal.mafia)}."


def _announced(view: PublicView, words: Script) -> list[str]:
    """The news that a shared screen repeats. At night it has none, and so stays still."""
    if view.step == "end":
        lines = ending(view, words)
    elif view.step in ("verdict", "morning"):
        lines = latest_news(view, words)
    elif view.step in ("tie", "decided"):
        lines = words.lines(view.step, view.rules, names=words.listed(most_voted(view.votes)))
    else:
        lines = []
    return [line.text for line in lines if line.spoken]


@lru_cache(maxsize=1)
def _script(tokens: Path | None) -> Script:
    return Script.load(tokens)
