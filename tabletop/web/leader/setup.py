"""Before a round: the names, the advice, the house rules and the deal."""

from dataclasses import replace
from typing import cast, get_args

from flask import Blueprint, render_template, request, url_for

from tabletop.documents import Json
from tabletop.errors import InputError, RuleError, suggestion
from tabletop.party.cast import chosen_roles, in_order
from tabletop.party.deal import seating
from tabletop.party.evening import Evening, Plan
from tabletop.party.evening_file import load_evening
from tabletop.party.former import FORMER_ROLES
from tabletop.party.lead import Handout
from tabletop.party.name_list import format_names, parse_names, read_names
from tabletop.party.names import new_roster
from tabletop.party.role_words import powers
from tabletop.party.roles import Role, load_roles
from tabletop.party.rules import CHOICES, MIN_PLAYERS, HouseRules
from tabletop.party.wording import RULE_WORDS
from tabletop.phrases import listed, say
from tabletop.web.asking import asked, body
from tabletop.web.leader.advice import Advice
from tabletop.web.leader.evenings import (
    EveningTable,
    changed,
    deal_round,
    evening_files,
    evening_path,
)
from tabletop.web.leader.naming import ROLE_FIELD
from tabletop.web.leader.told import script
from tabletop.web.saves import STEADY, changing, delete, new_id, revision, shelf
from tabletop.web.site import site

blueprint = Blueprint("setup", __name__)

NAMES = say("the names")


@blueprint.get("")
def page() -> str:
    recent = shelf(evening_path, _described)
    return _form(new_id(), Evening(()), "taps", recent=recent, table=None)


@blueprint.get("/<id:evening>/next")
def next_round(evening: str) -> str:
    with STEADY:
        table = EveningTable.open(evening, request.args.get("table", 1, type=int))
        handout = "taps" if table.game.problem else table.lead.handout
        return _form(evening, table.evening.staying(), handout, recent=[], table=table)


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
        found = read_names(asked("names", str), NAMES)
        given, note = Advice(_players_so_far(found.names), _plan(), _offered()), found.note
    except InputError as error:
        problem = error.phrase
    html = render_template(
        "leader/advice.html", words=script(), advice=given, problem=problem, note=note
    )
    sets = render_template("leader/sets.html", words=script(), advice=given)
    return {"html": html, "sets": sets, "ready": bool(given and given.offers)}


@blueprint.post("/<id:evening>/rounds")
def deal(evening: str) -> Json:
    players, plan = seating(new_roster(parse_names(asked("names", str), NAMES))), _plan()
    if (handout := asked("handout", str)) not in get_args(Handout):
        raise InputError(f"no such handout; {suggestion(handout, get_args(Handout))}")
    number = max(asked("table", int, 1), 1)
    with changing(path := evening_path(evening)):
        before = load_evening(path) if path.exists() else Evening(players)
        if before.rounds and not asked("stop_others", bool, False):
            _spare_other_tables(EveningTable.open(evening, number))
        deal_round(evening, replace(before, players=players, plan=plan), cast(Handout, handout))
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


def _form(evening_id: str, evening: Evening, handout: Handout, **more: object) -> str:
    return render_template(
        "leader/setup.html",
        id=evening_id,
        revision=revision(evening_path(evening_id)),
        names=format_names(evening.players),
        plan=evening.plan,
        handout=handout,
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


def _players_so_far(names: list[str]) -> tuple[str, ...]:
    players = new_roster(names)
    return players if len(players) < MIN_PLAYERS else seating(players)
