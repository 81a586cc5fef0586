"""The first page: a door to each of the others."""

from flask import Blueprint, render_template

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    return render_template("base.html")
