"""How the templates name players and roles."""

from collections.abc import Iterable

from flask import Blueprint
from markupsafe import Markup, escape

from tabletop.party.former import FORMER_ROLES
from tabletop.party.roles import Role
from tabletop.phrases import Phrase, filled, listed
from tabletop.web.leader.told import script
from tabletop.web.words import spoken

blueprint = Blueprint("naming", __name__)

ROLE_FIELD = "role-"
LONG_WORD = 8
PLAYERS = ("name", "actor")


@blueprint.app_template_global()
def role_name(role: Role) -> str:
    return script().word(role)


@blueprint.app_template_global()
def has_a_card(role: Role) -> bool:
    return role.key in script().offered


@blueprint.app_template_filter()
@blueprint.app_template_global()
def role_field(role: Role) -> str:
    """A role's member in a request. A home-made role may be called "names" or "rest"."""
    return role.key if role.key in FORMER_ROLES else ROLE_FIELD + role.key


@blueprint.app_template_global()
def name_of(player: str) -> Markup:
    """A name keeps its own direction, whatever the page's."""
    return Markup("<bdi>{}</bdi>").format(player)


@blueprint.app_template_test()
def long_name(player: str) -> bool:
    """Whether a word of it would break in a third of a small phone."""
    return max(map(len, player.split())) > LONG_WORD


@blueprint.app_template_global()
def names_of(players: Iterable[str]) -> Markup:
    return Markup(spoken()(listed(map(name_of, players))))


@blueprint.app_template_global()
def with_names(phrase: Phrase) -> Markup:
    """A prompt as a heading, with the players in it set as names."""
    values = {k: name_of(str(v)) if k in PLAYERS else escape(v) for k, v in phrase.values.items()}
    return Markup(filled(str(escape(spoken().wording(phrase).removesuffix("."))), values))
