"""/table: Mafia Wars, refereed, for people at one screen and bots."""

from flask import Blueprint

from tabletop.web.table import routes

blueprint = Blueprint(
    "table",
    __name__,
    template_folder="templates",
    static_folder="static",
    static_url_path="/static/table",
)
blueprint.register_blueprint(routes.blueprint)
