"""The shared screen and the players' own phones. Their templates are given no secret but a role."""

from functools import lru_cache

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from tabletop.documents import Json
from tabletop.errors import InputError, TabletopError
from tabletop.kit import Kit
from tabletop.party.names import name_key
from tabletop.party.views import player_view
from tabletop.phrases import say
from tabletop.web.guards import COOKIE_SECONDS
from tabletop.web.leader.deadlines import keep_deadline
from tabletop.web.leader.evenings import EveningTable, opened
from tabletop.web.leader.reading import Overview
from tabletop.web.leader.told import clock, table_knows
from tabletop.web.leader.topics import GUESTS
from tabletop.web.links import guest_link, guest_path, guests, key_for
from tabletop.web.live.feeds import feed
from tabletop.web.saves import STEADY
from tabletop.web.site import site
from tabletop.web.words import COOKIE, spoken

blueprint = Blueprint("guests", __name__, url_prefix="/<id:evening>")

SCREEN = "leader/{evening}/screen"
PLAYER = "leader/{evening}/player/{who}"
JOIN = "leader/{evening}/join"
UNSHOWN = say("this game cannot be shown just now; the leader’s page says why")


def screen_link(table: EveningTable) -> str:
    return guest_link(
        "leader.guests.screen", evening=table.id, number=table.number, language=_leaders_language()
    )


def player_link(evening: str, who: str) -> str:
    return guest_link(
        "leader.guests.player", evening=evening, who=who, language=_leaders_language()
    )


@blueprint.app_template_global()
def join_link(evening: str) -> str:
    return guest_link("leader.phone.page", evening=evening, language=_leaders_language())


@blueprint.app_template_global()
def place_path(evening: str) -> str:
    return guest_path("leader.phone.place", evening=evening)


def _leaders_language() -> str | None:
    """It goes in the link, since an evening's files hold no language."""
    return None if spoken() == site().default_kit.language else spoken().code


@blueprint.app_template_filter()
def player_id(name: str) -> str:
    """Stands for a name in a link. Unlike a seat, it stays when others come and go."""
    return key_for(site().secret, f"name/{name_key(name)}".encode())[:10]


@blueprint.errorhandler(TabletopError)
def _fault(_: TabletopError) -> tuple[Json, int]:
    """The real message is for the leader: it may name the host's files, or a role."""
    return {"error": UNSHOWN}, 400


@blueprint.get("/screen/<int:number>/<key>")
@guests(SCREEN)
def screen(evening: str, number: int) -> ResponseReturnValue:
    return guest_page("leader/guest.html", kind="screen")


@blueprint.get("/screen/<int:number>/<key>/state")
@guests(SCREEN)
@feed(GUESTS, shows_company=False)
def screen_state(evening: str, number: int) -> Json:
    with STEADY:
        return _public(EveningTable.open(evening, number))


@blueprint.get("/player/<who>/<key>")
@guests(PLAYER)
def player(evening: str, who: str) -> ResponseReturnValue:
    return guest_page("leader/guest.html", kind="player")


@blueprint.get("/player/<who>/<key>/state")
@guests(PLAYER)
@feed(GUESTS, shows_company=False)
def player_state(evening: str, who: str) -> Json:
    with STEADY:
        table, name = _seat_of(evening, who)
        lead, way, public = table.lead, table.way, _public(table)
    # A link that has been passed around must not spoil a round that is dealt another way.
    role = player_view(lead.now, name).role if way == "links" else None
    card = render_template("leader/own-card.html", name=name, role=role, round=table.round)
    return {**public, "card": card}


def guest_page(template: str, **values: str) -> ResponseReturnValue:
    """A link's language is taken once and dropped, so that the guest can choose another."""
    if (code := request.args.get("language", "")) not in site().languages:
        return render_template(template, **values)
    onward = redirect(request.path)
    onward.set_cookie(COOKIE, code, max_age=COOKIE_SECONDS, samesite="Lax")
    return onward


def _public(table: EveningTable) -> Json:
    """There is no revision here: it would change with each secret entry of the night."""
    if game := table.phone_game:
        keep_deadline(table, game)
    return {"html": _drawn(table, site().kit), "clock": clock(table)}


@lru_cache(maxsize=256)  # Once for all the phones at a table.
def _drawn(table: EveningTable, _: Kit) -> str:
    return render_template("leader/public.html", **table_knows(table))


def _seat_of(evening_id: str, who: str) -> tuple[EveningTable, str]:
    read = opened(evening_id)
    if seat := _seats(read.overview).get(who):
        return EveningTable.open(evening_id, seat[0]), seat[1]
    if not all(game.record for game in read.evening.rounds[-1]):
        raise InputError("a table of this round cannot be read")
    raise NotFound(say("you are not in this round"))


@lru_cache(maxsize=256)
def _seats(overview: Overview) -> dict[str, tuple[int, str]]:
    return {player_id(name): (table, name) for table, name in overview.seats.values()}
