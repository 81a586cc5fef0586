"""What every screen may show. All of it comes from the public view."""

from functools import lru_cache
from pathlib import Path
from time import time

from tabletop.documents import Json
from tabletop.party.lead import Lead
from tabletop.party.rules import most_voted
from tabletop.party.script import Script
from tabletop.party.speech import ending, latest_news, phase
from tabletop.party.story import introduction, scene_told
from tabletop.party.views import PublicView, public_view, tally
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
    }


def clock(lead: Lead) -> Json | None:
    """The timer, while the table talks."""
    if lead.now.step != "day":
        return None
    timer = lead.timer
    return {"left": timer.left(time()), "length": timer.length, "running": timer.running}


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
