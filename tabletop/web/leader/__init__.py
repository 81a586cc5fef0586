"""/leader: the party game's leader aid, the players' phones and the shared screen."""

from flask import Blueprint

from tabletop.web.leader import game, guests, lobby, naming, phone, pictures, setup

blueprint = Blueprint("leader", __name__, url_prefix="/leader", template_folder="templates")
for part in (setup, lobby, game, guests, phone, naming, pictures):
    blueprint.register_blueprint(part.blueprint)
