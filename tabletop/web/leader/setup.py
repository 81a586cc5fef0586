"""Before a round: the names, the advice, the house rules and the deal."""

from dataclasses import replace
from typing import cast, get_args

from flask import Blueprint, render_template, request, url_for

from tabletop.documents import Json
from tabletop.errors import InputError, RuleError, suggestion
from tabletop.kit.options import remembered
from tabletop.party.cast import chosen_roles, deck_roles, in_order, words_in
from tabletop.party.deal import seating
from tabletop.party.evening import Evening, Plan
from tabletop.party.evening_file import load_evening
from tabletop.party.former import FORMER_ROLES
from tabletop.party.lead import Handout
from tabletop.party.name_list import format_names, parse_names, read_names
from tabletop.party.names import new_roster
from tabletop.party.phone_game import Pace
from tabletop.party.role_words import powers
from tabletop.party.roles import Role, load_roles
from tabletop.party.rules import CHOICES, HouseRules
from tabletop.party.timer import LONGEST, MINUTE
from tabletop.party.wording import RULE_WORDS
from tabletop.phrases import listed, say
from tabletop.web.asking import asked, asked_texts, body
from tabletop.web.leader.advice import Advice
from tabletop.web.leader.evenings import (
    EveningTable,
    Way,
    deal_round,
    evening_files,
    evening_path,
    rounds_dealt,
)
from tabletop.web.leader.lobbies import give_a_cookie, lobby_of, lobby_path, required_lobby
from tabletop.web.leader.lobby import NAMES, players_so_far
from tabletop.web.leader.naming import ROLE_FIELD
from tabletop.web.leader.told import script
from tabletop.web.leader.topics import changed
from tabletop.web.saves import STEADY, changing, delete, new_id, revision, shelf
from tabletop.web.site import site

blueprint = Blueprint("setup", __name__)

TALK_MINUTES = (2, 3, 5, 8)  # Those on offer for a day that the server leads.


@blueprint.get("")
def page() -> str:
    undealt = (
        each for each in shelf(lobby_path, _waiting) if not evening_path(each["id"]).exists()
    )
    recent = sorted([*shelf(evening_path, _described), *undealt], key=lambda each: -each["changed"])
    return _first_form(new_id(), "taps", recent)


@blueprint.get("/<id:evening>/next")
def next_round(evening: str) -> str:
    with STEADY:
        if lobby_of(evening):
            give_a_cookie()  # The host may play too.
            if not rounds_dealt(evening):
                return _first_form(evening, "links", recent=[])
        table = EveningTable.open(evening, request.args.get("table", 1, type=int))
        way = "taps" if table.game.problem else table.way
        return _form(evening, table.evening.staying(), way, recent=[], table=table)


@blueprint.post("/<id:evening>/delete")
def forget(evening: str) -> Json:
    with STEADY:
        answer = delete(*evening_files(evening))
    changed(evening)
    return answer


@blueprint.post("/advice")
def advice() -> Json:
    """The choices that these names leave. A list that is half typed is no error."""
    given = problem = note = None
    try:
        found = None if "players" in body() else read_names(asked("names", str), NAMES)
        players = players_so_far(found.names if found else asked_texts("players"))
        given, note = Advice(players, _plan(), _offered()), found and found.note
    except InputError as error:
        problem = error.phrase
    html = render_template(
        "leader/advice.html", words=script(), advice=given, problem=problem, note=note
    )
    sets = render_template("leader/sets.html", words=script(), advice=given)
    return {"html": html, "sets": sets, "ready": bool(given and given.offers)}


@blueprint.post("/<id:evening>/rounds")
def deal(evening: str) -> Json:
    """The "names" as they are typed, or the lobby's "players" as the host saw them."""
    names = (
        asked_texts("players") if "players" in body() else parse_names(asked("names", str), NAMES)
    )
    players, plan, way = seating(new_roster(names)), _plan(), _way()
    number = max(asked("table", int, 1), 1)
    with changing(path := evening_path(evening)):
        before = load_evening(path) if path.exists() else Evening(players)
        if before.rounds and not asked("stop_others", bool, False):
            _spare_other_tables(EveningTable.open(evening, number))
        deal_round(evening, replace(before, players=players, plan=plan), way)
        number = EveningTable.open(evening, number).number
    return {"url": url_for("leader.game.page", evening=evening, number=number)}


def _spare_other_tables(table: EveningTable) -> None:
    """The page puts this refusal as a question, and may then send "stop_others"."""
    if others := [number for number in table.playing if number != table.number]:
        raise RuleError(
            say(
                "The game at table {tables} is not over. "
                "Dealing now stops it, and it counts for nobody.",
                tables=listed(others),
            )
        )


def _first_form(evening_id: str, way: Way, recent: list[Json]) -> str:
    """It starts with the roles of the token folder's deck, as `tabletop mafia` does."""
    folder, plan, fault = site().kit.folder, Plan(), None
    try:
        wanted = words_in(deck_roles(folder, remembered(folder)))
        plan = Plan(roles=chosen_roles(wanted, _offered()))
    except InputError as error:
        fault = error.phrase
    return _form(evening_id, Evening((), plan), way, recent=recent, table=None, fault=fault)


def _form(evening_id: str, evening: Evening, way: Way, **more: object) -> str:
    return render_template(
        "leader/setup.html",
        id=evening_id,
        revision=revision(evening_path(evening_id)),
        names=format_names(evening.players),
        plan=evening.plan,
        handout="links" if isinstance(way, Pace) else way,
        pace=way if isinstance(way, Pace) else None,
        talks=[(minutes, minutes * MINUTE) for minutes in TALK_MINUTES],
        usual_talk=Pace.talk,
        has_lobby=lobby_of(evening_id) is not None,
        roles=[role for role in _offered().values() if role.is_optional],
        powers=powers,
        words=script(),
        house_rules=RULE_WORDS,
        lan=site().lan,
        **more,
    )


def _described(evening_id: str) -> Json:
    evening = load_evening(evening_path(evening_id))
    return {
        "name": say("Round {round}", round=len(evening.rounds)),
        "about": ", ".join(evening.players),
        "tables": len(evening.rounds[-1]) if evening.rounds else 0,
        "url": url_for("leader.game.page", evening=evening_id, number=1),
    }


def _waiting(evening_id: str) -> Json:
    return {
        "name": say("Not dealt yet"),
        "about": ", ".join(required_lobby(evening_id).names),
        "url": url_for("leader.setup.next_round", evening=evening_id),
    }


def _offered() -> dict[str, Role]:
    return load_roles(site().kit.folder)


def _plan() -> Plan:
    """The form's options. A number that is 0 or missing follows the advice."""
    mafia, tables = (max(asked(name, int, 0), 0) or None for name in ("mafia", "tables"))
    rules: Json = {key: asked(key, str, values[0]) for key, values in CHOICES.items()}
    fields = [name for name in body() if name in FORMER_ROLES or name.startswith(ROLE_FIELD)]
    keys = [name.removeprefix(ROLE_FIELD) for name in fields if asked(name, bool)]
    roles = in_order(chosen_roles(keys, _offered()))
    return Plan(mafia, tables, roles, asked("rest", bool, False), HouseRules(**rules))


def _way() -> Way:
    if (leader := asked("leader", str, "host")) not in (leaders := ("host", "server")):
        raise InputError(f"no such leader; {suggestion(leader, leaders)}")
    if leader == "server":
        if not MINUTE <= (talk := asked("talk", int, Pace.talk)) <= LONGEST:
            raise InputError(f"a day's talk takes from {MINUTE} to {LONGEST} seconds")
        return Pace(talk)
    if (handout := asked("handout", str)) not in get_args(Handout):
        raise InputError(f"no such handout; {suggestion(handout, get_args(Handout))}")
    return cast(Handout, handout)
