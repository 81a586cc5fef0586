"""What the leader says at one moment. It is read aloud, so it comes from the public view."""

from tabletop.party.lead import Lead
from tabletop.party.script import Line, Passage, Script, role_id
from tabletop.party.views import News, PublicView, public_view
from tabletop.phrases import say


def speech(lead: Lead, script: Script) -> Passage:
    """The title and the lines of the step that a game is at."""
    view = public_view(lead.now)
    script = script.with_roles(view.cast)
    step: str = lead.handout if lead.now.step == "deal" else lead.now.step
    step = role_id(lead.deal.role_of(lead.now.actor)) if lead.now.actor else step
    just_left = bool(lead.entries) and lead.entries[-1].startswith("leave")
    lines = announcement(view.news[-1], view, script) if just_left else []
    if step in ("verdict", "morning"):
        lines += latest_news(view, script)
    elif step == "end":
        unheard = view.news and not just_left and lead.now.standing.victor
        lines += announcement(view.news[-1], view, script) if unheard else []
        lines = [line for line in lines if line.spoken] + ending(view, script)
    else:
        names = script.listed(view.tied)
        lines += script.lines(step, view.rules, count=str(view.mafia), names=names)
    return Passage(step, script.passages[step].title, tuple(lines))


def heading(lead: Lead, script: Script) -> str:
    """The step's title, with the day or night that it belongs to: "Day 2: The vote"."""
    view, title = public_view(lead.now), speech(lead, script).title
    if not (when := phase(view, script)):
        return title
    if lead.now.step in ("day", "night"):
        return when
    return script.language(say("{phase}: {title}", phase=when, title=title))


def phase(view: PublicView, script: Script) -> str:
    """Such as "Day 2" or "Night 2", and nothing before the first or after the last."""
    title = script.passages["night" if view.step == "night" else "day"].title
    # Translators: such as "Day 2" or "Night 2".
    numbered = say("{phase} {number}", phase=title, number=view.number)
    return script.language(numbered) if view.number else ""


def latest_news(view: PublicView, script: Script) -> list[Line]:
    """How the last day or night ended."""
    played = [news for news in view.news if news.kind != "leave"]
    return announcement(played[-1], view, script)


def announcement(news: News, view: PublicView, script: Script) -> list[Line]:
    """How the leader tells the table of a scene that is over."""
    step = {"day": "verdict", "night": "morning", "leave": "leave"}[news.kind]
    conditions, blanks = [] if news.out else ["nobody"], {"name": script.listed(news.out)}
    if news.revealed:
        conditions.append("reveal")
        blanks |= {"voted": news.revealed[0], "side": script.sides[news.revealed[1]]}
    told = script.with_roles(view.cast)
    return told.lines(step, view.rules, conditions, {"out": news.out}, **blanks)


def ending(view: PublicView, script: Script) -> list[Line]:
    mafia = script.listed(name for name, role in view.roles.items() if role.side == "mafia")
    return script.with_roles(view.cast).lines(
        "end", view.rules, [f"{view.winner}-wins"], {"also-won": view.also_won}, names=mafia
    )
