"""How the templates name players and roles."""

from collections.abc import Iterable

from flask import Blueprint
from markupsafe import Markup

from tabletop.party.wording import ROLE_NAMES
from tabletop.phrases import listed
from tabletop.web.words import spoken

blueprint = Blueprint("naming", __name__)


@blueprint.app_template_global()
def role_name(role: str) -> str:
    return ROLE_NAMES[role]


@blueprint.app_template_global()
def name_of(player: str) -> Markup:
    """A name keeps its own direction, whatever the page's."""
    return Markup("<bdi>{}</bdi>").format(player)


@blueprint.app_template_global()
def names_of(players: Iterable[str]) -> Markup:
    return Markup(spoken()(listed(map(name_of, players))))
