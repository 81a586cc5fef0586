"""Before a round: the names, the advice, the house rules and the deal."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast, get_args

from flask import Blueprint, render_template, url_for

from tabletop.documents import Json
from tabletop.errors import InputError, suggestion
from tabletop.party.deal import seating
from tabletop.party.evening import Evening, Plan
from tabletop.party.evening_file import load_evening
from tabletop.party.lead import Handout
from tabletop.party.name_list import format_names, parse_names
from tabletop.party.names import roster
from tabletop.party.odds import Choice, choices
from tabletop.party.rules import (
    CHOICES,
    MIN_PLAYERS,
    OPTIONAL_ROLES,
    HouseRules,
    advised_mafia,
    advised_tables,
)
from tabletop.web.asking import asked
from tabletop.web.leader.evenings import EveningTable, deal_round, evening_path
from tabletop.web.saves import STEADY, changing, new_id, revision, shelf
from tabletop.web.site import site

blueprint = Blueprint("setup", __name__)

OFFERED = 4  # As many choices as fit across a phone.
SMALLEST_SPLIT = 6  # No smaller table is offered.
NAMES = "the names"


@dataclass(frozen=True)
class Advice:
    """What follows from the names so far. The odds are those of the smallest table."""

    players: tuple[str, ...]
    plan: Plan

    @property
    def advised_tables(self) -> int:
        return advised_tables(len(self.players))

    @property
    def table_choices(self) -> range:
        most = min(self.advised_tables + 1, max(len(self.players) // SMALLEST_SPLIT, 1))
        return range(max(most - OFFERED, 0) + 1, most + 1)

    @property
    def tables(self) -> int:
        wanted = self.plan.tables or 0
        return wanted if wanted in self.table_choices else self.advised_tables

    @cached_property
    def choices(self) -> list[Choice]:
        """The numbers of mafia nearest to the advice."""
        if len(self.players) < MIN_PLAYERS:
            return []
        size = len(self.players) // self.tables
        first = max(advised_mafia(size) + 1 - OFFERED, 0)
        return choices(size, self.plan.rules)[first : first + OFFERED]


@blueprint.get("")
def page() -> str:
    recent = shelf(evening_path, _described)
    return _form(new_id(), Evening(()), "taps", recent=recent, table=None)


@blueprint.get("/<id:evening>/next")
def next_round(evening: str) -> str:
    with STEADY:
        table = EveningTable.open(evening)
        return _form(evening, table.evening, table.lead.handout, recent=[], table=table)


@blueprint.post("/advice")
def advice() -> Json:
    """The choices that these names leave. A list that is half typed is no error."""
    try:
        given, problem = Advice(_players_so_far(), _plan()), None
    except InputError as error:
        given, problem = None, str(error)
    html = render_template("leader/advice.html", advice=given, problem=problem)
    return {"html": html, "ready": bool(given and given.choices)}


@blueprint.post("/<id:evening>/rounds")
def deal(evening: str) -> Json:
    players, plan = seating(parse_names(asked("names", str), NAMES)), _plan()
    if (handout := asked("handout", str)) not in get_args(Handout):
        raise InputError(f"no such handout; {suggestion(handout, get_args(Handout))}")
    with changing(path := evening_path(evening)):
        before = load_evening(path) if path.exists() else Evening(players)
        deal_round(evening, replace(before, players=players, plan=plan), cast(Handout, handout))
    return {"url": url_for("leader.game.page", evening=evening, number=1)}


def _form(evening_id: str, evening: Evening, handout: Handout, **more: object) -> str:
    return render_template(
        "leader/setup.html",
        id=evening_id,
        revision=revision(evening_path(evening_id)),
        names=format_names(evening.players),
        plan=evening.plan,
        handout=handout,
        house_rules=CHOICES,
        lan=site().lan,
        **more,
    )


def _described(evening_id: str) -> Json:
    evening = load_evening(evening_path(evening_id))
    return {"name": f"Round {len(evening.rounds)}", "about": ", ".join(evening.players)}


def _plan() -> Plan:
    """The form's options. A number that is 0 or missing follows the advice."""
    mafia, tables = (max(asked(name, int, 0), 0) or None for name in ("mafia", "tables"))
    rules: Json = {key: asked(key, str, values[0]) for key, values in CHOICES.items()}
    roles = tuple(role for role in OPTIONAL_ROLES if asked(role, bool, False))
    return Plan(mafia, tables, roles, asked("rest", bool, False), HouseRules(**rules))


def _players_so_far() -> tuple[str, ...]:
    names = parse_names(asked("names", str), NAMES)
    return roster(names) if len(names) < MIN_PLAYERS else seating(names)
