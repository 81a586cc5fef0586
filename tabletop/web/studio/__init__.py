"""/studio: design a layout, with the verifier looking on."""

from flask import Blueprint

from tabletop.web.studio import downloads, routes

# Its scripts answer beside the shared ones, which they import.
blueprint = Blueprint(
    "studio",
    __name__,
    static_folder="static",
    static_url_path="/static/studio",
    template_folder="templates",
)
for part in (routes, downloads):
    blueprint.register_blueprint(part.blueprint)
