"""The shared screen and the players' own phones. Their templates are given no secret but a role."""

from flask import Blueprint, render_template
from werkzeug.exceptions import NotFound

from tabletop.documents import Json
from tabletop.errors import InputError, TabletopError
from tabletop.party.names import name_key
from tabletop.party.views import player_view
from tabletop.web.leader.evenings import EveningTable
from tabletop.web.leader.told import clock, table_knows
from tabletop.web.links import guest_link, guests, key_for
from tabletop.web.saves import STEADY
from tabletop.web.site import site

blueprint = Blueprint("guests", __name__, url_prefix="/<id:evening>")

SCREEN = "leader/{evening}/screen"
PLAYER = "leader/{evening}/player/{who}"


def screen_link(table: EveningTable) -> str:
    return guest_link("leader.guests.screen", evening=table.id, number=table.number)


def player_link(evening: str, who: str) -> str:
    return guest_link("leader.guests.player", evening=evening, who=who)


@blueprint.app_template_filter()
def player_id(name: str) -> str:
    """Stands for a name in a link. Unlike a seat, it stays when others come and go."""
    return key_for(site().secret, f"name/{name_key(name)}".encode())[:10]


@blueprint.errorhandler(TabletopError)
def _fault(_: TabletopError) -> tuple[Json, int]:
    """The real message is for the leader: it may name the host's files, or a role."""
    return {"error": "this game cannot be shown just now; the leader’s page says why"}, 400


@blueprint.get("/screen/<int:number>/<key>")
@guests(SCREEN)
def screen(evening: str, number: int) -> str:
    return render_template("leader/guest.html", kind="screen")


@blueprint.get("/screen/<int:number>/<key>/state")
@guests(SCREEN)
def screen_state(evening: str, number: int) -> Json:
    with STEADY:
        return _public(EveningTable.open(evening, number))


@blueprint.get("/player/<who>/<key>")
@guests(PLAYER)
def player(evening: str, who: str) -> str:
    return render_template("leader/guest.html", kind="player")


@blueprint.get("/player/<who>/<key>/state")
@guests(PLAYER)
def player_state(evening: str, who: str) -> Json:
    with STEADY:
        table, name = _seat_of(evening, who)
        lead, public = table.lead, _public(table)
    # A link that has been passed around must not spoil a round that is dealt another way.
    role = player_view(lead.now, name).role if lead.handout == "links" else None
    card = render_template("leader/own-card.html", name=name, role=role, round=table.round)
    return {**public, "card": card}


def _public(table: EveningTable) -> Json:
    """There is no revision here: it would change with each secret entry of the night."""
    lead = table.lead
    html = render_template("leader/public.html", **table_knows(table, lead))
    return {"html": html, "clock": clock(lead)}


def _seat_of(evening_id: str, who: str) -> tuple[EveningTable, str]:
    evening = EveningTable.open(evening_id).evening
    for number, game in enumerate(evening.rounds[-1], 1):
        for name in game.players:
            if player_id(name) == who:
                return EveningTable(evening_id, evening, number), name
    if not all(game.record for game in evening.rounds[-1]):
        raise InputError("a table of this round cannot be read")
    raise NotFound("you are not in this round")
