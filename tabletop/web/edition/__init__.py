"""/studio/look: change colours, fonts, words and pictures beside live previews."""

from pathlib import Path

from flask import Blueprint, Flask

from tabletop.web.edition import routes
from tabletop.web.edition.following import Follower
from tabletop.web.site import Site

FOLDER = "look"  # In the data folder, for a server that was given no token folder.

blueprint = Blueprint(
    "edition",
    __name__,
    static_folder="static",
    static_url_path="/static/edition",
    template_folder="templates",
)
blueprint.register_blueprint(routes.blueprint)


def follow(app: Flask, site: Site) -> None:
    """Keep the application's pages in the look that its token folder now has."""
    folder: Path = site.default_kit.folder or site.data / FOLDER
    app.extensions["edition"] = follower = Follower(folder, site)
    app.before_request(follower.dress_the_site)
