"""/table: Mafia Wars, refereed, for bots and for people at one screen or at their own."""

from flask import Blueprint

from tabletop.web.table import guests, playing, routes

blueprint = Blueprint(
    "table",
    __name__,
    template_folder="templates",
    static_folder="static",
    static_url_path="/static/table",
)
for part in (routes, playing, guests):
    blueprint.register_blueprint(part.blueprint)
