"""The leader's own page. The server draws each screen, and a tap sends back one entry."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import SystemRandom
from time import time

from flask import Blueprint, Response, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue

from tabletop.documents import Json
from tabletop.errors import InputError, RuleError, suggestion
from tabletop.party import prompts
from tabletop.party.deal import Deal, seating
from tabletop.party.lead import Lead
from tabletop.party.speech import speech
from tabletop.phrases import listed, say
from tabletop.web.asking import asked, asked_texts
from tabletop.web.leader.evenings import EveningTable, deal_round
from tabletop.web.leader.guests import player_link, screen_link
from tabletop.web.leader.lobbies import lobby_of
from tabletop.web.leader.naming import role_field
from tabletop.web.leader.told import clock, script, table_knows
from tabletop.web.leader.topics import LEADERS, changed
from tabletop.web.links import guest_path, qr_code
from tabletop.web.live.feeds import feed
from tabletop.web.saves import STEADY, changing, require
from tabletop.web.site import site

blueprint = Blueprint("game", __name__, url_prefix="/<id:evening>/<int:number>")

MENDING_SECONDS = 2  # Between looks at a record that cannot be read.


@blueprint.get("")
def page(evening: str, number: int) -> ResponseReturnValue:
    with STEADY:
        table = EveningTable.open(evening, number)
        if elsewhere := _hosts_page(table):
            return redirect(elsewhere)
        return render_template("leader/game.html", table=table)


@blueprint.get("/state")
@feed(LEADERS)
def state(evening: str, number: int) -> Json:
    with STEADY:
        table = EveningTable.open(evening, number)
        if elsewhere := _hosts_page(table):
            return {"elsewhere": elsewhere}
        revision = table.revision
        if table.game.problem:
            site().hub.later(MENDING_SECONDS, partial(changed, evening), ("mending", evening))
            html = render_template("leader/unread.html", table=table)
            return {"revision": revision, "html": html, "clock": None, "roll": None}
        lead = table.lead
        html = render_template(
            "leader/step.html",
            table=table,
            lead=lead,
            now=lead.now,
            speech=speech(lead, script()),
            prompts=prompts,
            screen_link=screen_link(table),
            player_link=player_link,
            lan=site().lan,
            lobby=lobby_of(evening),
            **table_knows(table),
        )
        return {"revision": revision, "html": html, "clock": clock(table), "roll": _roll(lead)}


@blueprint.post("/entry")
def entry(evening: str, number: int) -> Json:
    """An entry as it is saved. A bare "next" draws a lot if one is due."""
    words = asked("entry", str)

    def enter(lead: Lead) -> Lead:
        return lead.advance(SystemRandom()) if words == "next" else lead.play(words)

    return _change(evening, number, enter)


@blueprint.post("/undo")
def undo(evening: str, number: int) -> Json:
    return _change(evening, number, Lead.undo)


@blueprint.post("/cast")
def cast(evening: str, number: int) -> Json:
    """Who turned out to hold which of the shuffled cards."""

    def recast(lead: Lead) -> Lead:
        if not lead.asks_roles:
            raise RuleError(say("roles are marked only for real cards, when the mafia meet"))
        deal, mafia = lead.deal, asked_texts("mafia")
        if len(mafia) != len(deal.mafia):
            raise RuleError(
                say("the cards hold {mafia} mafia; mark each who looked up", mafia=len(deal.mafia))
            )
        holders = [
            (name, role)
            for role in deal.cast
            for name in prompts.all_holders(role, asked_texts(role_field(role)), script())
        ]
        return lead.recast(Deal.named(deal.players, mafia, holders))

    return _change(evening, number, recast)


@blueprint.post("/timer")
def timer(evening: str, number: int) -> Json:
    def set_timer(lead: Lead) -> Lead:
        now, action = time(), asked("action", str)
        after = {
            "start": lead.timer.started(now),
            "pause": lead.timer.paused(now),
            "more": lead.timer.longer(1, now),
            "less": lead.timer.longer(-1, now),
            "rewind": lead.timer.rewound(),
        }
        if action not in after:
            raise InputError(f"a timer has no such action; {suggestion(action, after)}")
        return replace(lead, timer=after[action])

    return _change(evening, number, set_timer)


@blueprint.post("/rematch")
def rematch(evening: str, number: int) -> Json:
    with STEADY:
        table = EveningTable.open(evening, number)
        with changing(*table.paths):
            if table.playing:
                busy = listed(table.playing)
                raise RuleError(say("the game at table {tables} is not over yet", tables=busy))
            staying, lobby = table.evening.staying(), lobby_of(evening)
            players = seating(lobby.names) if lobby else staying.players
            deal_round(evening, replace(staying, players=players), table.way)
        return state(evening, number)


@blueprint.get("/record.json")
def record(evening: str, number: int) -> Response:
    with STEADY:
        table = EveningTable.open(evening, number)
        if table.game.is_running:
            _require_a_leader(table)
        require(table.record_path)
        return send_file(table.record_path, as_attachment=True)


@blueprint.get("/codes/screen.svg")
def screen_code(evening: str, number: int) -> Response:
    return qr_code(screen_link(EveningTable.open(evening, number)))


@blueprint.get("/codes/<who>.svg")
def player_code(evening: str, number: int, who: str) -> Response:
    return qr_code(player_link(evening, who))


def _change(evening: str, number: int, change: Callable[[Lead], Lead]) -> Json:
    with STEADY:
        table = EveningTable.open(evening, number)
        _require_a_leader(table)
        with changing(*table.paths):
            table.save(change(table.lead))
        return state(evening, number)


def _hosts_page(table: EveningTable) -> str | None:
    """Where the server leads, the host has a player's page and no more."""
    if table.game.problem or not table.phone_game:
        return None
    watched = {"table": table.number, "round": request.args.get("round", type=int)}
    return guest_path("leader.phone.page", evening=table.id, **watched if table.games[1:] else {})


def _require_a_leader(table: EveningTable) -> None:
    if table.phone_game:
        raise RuleError(say("the server leads this round, and keeps its secrets from the host too"))


def _roll(lead: Lead) -> Json | None:
    """The name being called and each hand so far, by seat. The page fills these in itself."""
    now = lead.now
    if now.step not in ("vote", "night"):
        return None
    votes = {lead.seat(voter): lead.seat(choice) for voter, choice in now.votes.items()}
    roll = {"called": lead.seat(now.called or now.standing.alive[-1]), "votes": votes}
    weights = now.standing.weights if now.step == "vote" else {}
    return roll | ({"weights": {lead.seat(n): w for n, w in weights.items()}} if weights else {})
