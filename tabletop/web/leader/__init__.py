"""/leader: the party game's leader aid, the players' phones and the shared screen."""

from flask import Blueprint

from tabletop.web.leader import game, guests, naming, pictures, setup

blueprint = Blueprint("leader", __name__, url_prefix="/leader", template_folder="templates")
for part in (setup, game, guests, naming, pictures):
    blueprint.register_blueprint(part.blueprint)
